"""Options that several commands share."""

from typing import Annotated

import typer

from interactive_world.errors import InputError

Task = Annotated[
    str, typer.Option("--task", metavar="ID|FILE", help="A task such as FIND_03, or a TaskPack.")
]
Seed = Annotated[
    int,
    typer.Option("--seed", min=0, max=2**63 - 1, metavar="N", help="Which instance of the task."),
]
SceneName = Annotated[
    str | None, typer.Option("--scene", metavar="NAME|FILE", help="Play in this scene instead.")
]
Frames = Annotated[
    str, typer.Option("--frames", metavar="paper|new|stream:FPS", help="Which frames are sent.")
]
RendererName = Annotated[
    str, typer.Option("--renderer", metavar="NAME", help="What draws the frames.")
]
HumanUrl = Annotated[
    str | None, typer.Option("--human-url", metavar="URL", help="The server of a local: person.")
]
HumanArgs = Annotated[
    list[str] | None, typer.Option("--human-arg", metavar="K=V", help="A setting of the person's.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]


def parse_pairs(pairs: list[str] | None, flag: str) -> dict[str, str]:
    settings: dict[str, str] = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals or not name.strip():
            raise InputError(f"{flag} takes NAME=VALUE, such as {flag} max_tokens=2000.")
        if name.strip() in settings:
            raise InputError(f"{flag} sets '{name.strip()}' twice. Keep one.")
        settings[name.strip()] = value
    return settings
