"""``iworld sim``."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from interactive_world.cli import options, output
from interactive_world.errors import InputError

if TYPE_CHECKING:
    from interactive_world.episode.episode import Episode


def sim(
    scene: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="A scene such as home_01, or its file.")
    ] = None,
    do: Annotated[
        list[str] | None,
        typer.Option(metavar="COMMAND", help="A command such as '[Open] <fridge>'. Repeatable."),
    ] = None,
    script: Annotated[
        str | None,
        typer.Option(metavar="FILE|-", help="Commands, one a line, to run before any --do."),
    ] = None,
    task: Annotated[
        str | None, typer.Option(metavar="ID|FILE", help="Start where this task's request is made.")
    ] = None,
    seed: options.Seed = 0,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Leave frames, a video, outcomes and poses here."),
    ] = None,
    fps: Annotated[
        int, typer.Option(min=1, max=60, metavar="N", help="The rate of the video and the poses.")
    ] = 20,
    renderer: options.RendererName = "raster",
    size: options.Size = "640x480",
    fov: options.Fov = 90,
    quality: options.Quality = "fine",
    exposure_ms: options.Exposure = 0,
    noise: options.Noise = 0,
    height: options.Height = None,
    skin: options.Skin = None,
    body: options.BodyFile = None,
    shape: options.Shape = None,
    as_json: options.AsJson = False,
) -> None:
    """Drive the person by commands. With none, list the things in the scene."""
    from interactive_world.cli.script import read_script
    from interactive_world.evaluation.storage import SIM_OUTPUTS, claim_folder, require_unused
    from interactive_world.rendering.choice import check_renderer

    if scene is None and task is None:
        raise InputError("Name a place with --scene, such as --scene home_01, or a --task.")
    if seed and task is None:
        raise InputError("--seed picks an instance of a task. Add --task, or leave it out.")
    check_renderer(renderer)
    looks = options.appearance(height, skin, body, shape)
    optics = options.optics(size, fov, quality, exposure_ms, noise)
    commands = [*(read_script(script) if script is not None else ()), *(do or ())]
    if out and min(optics.width, optics.height) < 2:
        raise InputError("A video needs a --size of at least 2x2.")
    if out:
        require_unused(out, SIM_OUTPUTS)
    from interactive_world.episode import driving, loop
    from interactive_world.episode.film import Film
    from interactive_world.evaluation.driven import drive_through, write_footage

    if len(commands) > driving.MAX_COMMANDS:
        raise InputError(f"One run takes at most {driving.MAX_COMMANDS} commands. Split them up.")
    with output.keeping_stdout_for(as_json), output.announcing_compilation():
        if task is None:
            opening = driving.open_scene(scene or "", looks)
        else:
            opening = loop.start(task, seed, scene, appearance=looks)
        episode, report = drive_through(opening, commands)
        if not as_json:
            _print(opening, report)
        if out:
            claim_folder(out)
            write_footage(out, episode, report, Film(renderer, optics), fps)
            print(f"\nFrames, video, outcomes and poses: {out}")
    if as_json:
        output.print_json(report)


def _print(opening: "Episode", report: dict[str, Any]) -> None:
    from interactive_world.evaluation.inventory import inventory

    things = [_thing_row(each) for each in report["objects"]]
    if opening.instance.request:
        print(output.plain(f"Request: {opening.instance.request}\n"))
    if report["outcomes"]:
        output.print_table(("Time", "Command", "Outcome"), [*map(_outcome_row, report["outcomes"])])
        before = {(_thing_row(each), *each["position"]) for each in inventory(opening.world)}
        places = (each["position"] for each in report["objects"])
        things = [row for row, at in zip(things, places, strict=True) if (row, *at) not in before]
    if things:
        first = "Changed" if report["outcomes"] else "Key"
        print("\n" * bool(report["outcomes"]), end="")
        output.print_table((first, "Category", "Room", "Where", "State"), things)
    if "findings" in report:
        print()
        rows = [(f["kind"], "yes" if f["met"] else "no", f["means"]) for f in report["findings"]]
        output.print_table(("Check", "Met", "Meaning"), rows)


def _outcome_row(outcome: dict[str, Any]) -> tuple[str, ...]:
    verdict = "ok" if outcome["ok"] else f"{outcome['reason']}: {outcome['detail']}"
    return f"{outcome['start_ms'] / 1000:.1f}s", outcome["command"][:200], verdict


def _thing_row(thing: dict[str, Any]) -> tuple[str, ...]:
    relation = {"part": "part of"}.get(thing["relation"], thing["relation"])
    where = " ".join(filter(None, (relation, thing["parent"])))
    contents = (f"{ml} ml {substance}" for substance, ml in thing["contents"].items())
    state = ", ".join([*thing["states"], *contents])
    return thing["key"], thing["category"], thing["room"], where, state
