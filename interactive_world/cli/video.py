"""``iworld video``."""

import dataclasses
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from interactive_world.cli import options, output
from interactive_world.errors import InputError

T = TypeVar("T")


def video(
    episode: Annotated[
        Path, typer.Argument(metavar="EPISODE", help="An episode's folder, or its episode.json.")
    ],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="An .mp4 or .gif. By default, a new MP4 in that folder."),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace --out if it exists.")
    ] = False,
    view: Annotated[
        str, typer.Option(metavar="first|third", help="The head camera, or one that follows.")
    ] = "first",
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="Up to 4096 a side. 1280x720, or 480x270 for a GIF."),
    ] = None,
    fps: Annotated[
        int | None, typer.Option(metavar="N", help="Frames a second: 30, or 12 for a GIF.")
    ] = None,
    turns: Annotated[
        str | None,
        typer.Option(metavar="A-B", help="Only these turns, as in 3, 3-6 or 1-. 0 is the warm-up."),
    ] = None,
    from_s: Annotated[
        float | None, typer.Option("--from", metavar="S", help="Start at this simulated second.")
    ] = None,
    to_s: Annotated[
        float | None, typer.Option("--to", metavar="S", help="End at this simulated second.")
    ] = None,
    speed: Annotated[
        float, typer.Option(metavar="X", help="How fast the world runs. Words keep their time.")
    ] = 1,
    warmup_speed: Annotated[
        float | None, typer.Option(metavar="X", help="By default, 1.5 times --speed.")
    ] = None,
    captions: Annotated[bool, typer.Option(help="Speech, turns and the first error.")] = True,
    cards: Annotated[bool, typer.Option(help="A title card and an end card.")] = True,
    marks: Annotated[bool, typer.Option(help="Brackets round the deciding evidence.")] = True,
    inset: Annotated[bool, typer.Option(help="The head camera, within the third view.")] = True,
    fov: Annotated[
        float | None,
        typer.Option(metavar="DEGREES", help="The first view's horizontal field of view."),
    ] = None,
    quality: Annotated[
        str | None,
        typer.Option(metavar="fine|medium|fast", help="Fine up to 640x480, and medium above."),
    ] = None,
    renderer: options.RendererName = "raster",
    as_json: options.AsJson = False,
) -> None:
    """Film a stored episode as a captioned MP4 or GIF, with no model."""
    from interactive_world.evaluation.filming import files
    from interactive_world.evaluation.filming.treatment import FORMATS, Treatment
    from interactive_world.rendering.choice import check_renderer

    source = files.record_path(episode)
    if out is None:
        names = files.names_like(source.with_name("film.mp4"))
        out = next(name for name in names if overwrite or not os.path.lexists(name))
    files.check_out(out, overwrite)
    usual = FORMATS[suffix := out.suffix.lower()]
    if fps is not None and not 1 <= fps <= usual.most_fps:
        raise InputError(f"--fps is {fps}. A {suffix} file takes from 1 to {usual.most_fps}.")
    treatment = Treatment(
        *(usual.size if size is None else _sides(size)),
        fps=fps or usual.fps,
        view=view.lower(),
        speed=speed,
        warmup_speed=warmup_speed,
        captions=captions,
        cards=cards,
        marks=marks,
        inset=inset,
        fov_deg=fov,
        quality=quality and quality.lower(),
        renderer=renderer,
    )
    check_renderer(renderer)
    from interactive_world.evaluation.filming.making import make_film
    from interactive_world.evaluation.record import FORMAT
    from interactive_world.evaluation.rows import as_judged
    from interactive_world.evaluation.storage import read_json

    record = as_judged(source.parent, read_json(source, FORMAT))
    if suffix == ".mp4" and any(side % 2 for side in treatment.size):
        note = "An odd side needs 4:4:4 H.264, which some players cannot show. Even sides do not."
        print(note, file=sys.stderr)
    with output.keeping_stdout_for(as_json), output.announcing_compilation():
        made = make_film(
            record,
            out,
            treatment,
            turns=turns,
            from_s=from_s,
            to_s=to_s,
            overwrite=overwrite,
            watch=_with_progress,
        )
    if as_json:
        output.print_json(dataclasses.asdict(made))
    else:
        facts = f"{made.duration_s:.1f} s at {made.width}x{made.height}, {made.bytes / 1e6:.1f} MB"
        print(f"{output.plain(made.out)}: {facts}")


def _sides(size: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"\s*(\d{1,9})\s*[x×,]\s*(\d{1,9})\s*", size.lower())):
        raise InputError("--size takes a width and a height, such as --size 1920x1080.")
    return int(sides[1]), int(sides[2])


def _with_progress(frames: Iterable[T], total: int) -> Iterator[T]:
    """A bar in a terminal, and a line for each tenth in a log."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        yield from track(frames, "Drawing", total, console=Console(stderr=True), transient=True)
        return
    for done, frame in enumerate(frames, start=1):
        yield frame
        if done * 10 // total > (done - 1) * 10 // total:
            print(f"Frame {done} of {total}", file=sys.stderr, flush=True)
