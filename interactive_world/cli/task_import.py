"""``iworld task import``."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from interactive_world.cli import options, output


def import_task(
    source: Annotated[
        str,
        typer.Argument(metavar="FILE|NAME", help="A BDDL problem file, or an activity's name."),
    ],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The pack to write. By default, the activity's name."),
    ] = None,
    scene: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="Where to set it. By default, by its rooms."),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Turn a BEHAVIOR activity into a pack that the oracle passes. Needs the behavior extra."""
    from interactive_world.authoring.activities.saving import import_to_file
    from interactive_world.authoring.activities.writing import UNCHECKED

    with output.keeping_stdout_for(as_json), output.announcing_compilation():
        path, imported = import_to_file(source, out, scene)
    for note in imported.notes:
        print(output.plain(note), file=sys.stderr)
    if as_json:
        facts = {"id": imported.id, "path": str(path), "scene": imported.scene}
        more = {"oracle_steps": imported.steps, "checked": False, "notes": imported.notes}
        output.print_json(facts | more)
        return
    steps = f"{imported.steps} step{'s' * (imported.steps != 1)}"
    print(output.plain(f"Wrote {path}, which the oracle passes in {steps} in {imported.scene}."))
    print(UNCHECKED)
    print(output.plain(f"Try: iworld run --task {shlex.quote(str(path))} --assistant oracle"))
