"""``iworld scene import``."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from interactive_world.cli import options, output


def import_scene(
    file: Annotated[Path, typer.Argument(help="A BEHAVIOR-1K scene JSON.", metavar="FILE")],
    out: Annotated[Path, typer.Option(help="The scene file to write.", metavar="FILE")],
    as_json: options.AsJson = False,
) -> None:
    """Turn a BEHAVIOR-1K scene into a scene file. Needs the behavior extra."""
    from interactive_world.authoring.behavior_import import import_file

    with output.announcing_compilation():
        report = import_file(file, out)
    cut_off = [room for room in report.rooms if room not in report.reachable_rooms]
    for note in (*report.notes, *(f"No way leads into {room}." for room in cut_off)):
        print(output.plain(note), file=sys.stderr)
    counts = {
        "rooms": len(report.rooms),
        "reachable_rooms": len(report.reachable_rooms),
        "objects": report.objects,
        "stand_ins": report.stand_ins,
    }
    if as_json:
        output.print_json(counts)
    else:
        summary = (
            "{reachable_rooms} of {rooms} rooms reachable, {objects} objects, {stand_ins} stand-ins"
        )
        print(f"Wrote {output.plain(str(out))}: {summary.format(**counts)}.")
