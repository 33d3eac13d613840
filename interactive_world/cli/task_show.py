"""``iworld task show``: a task's storyboard."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from interactive_world.cli import options, output
from interactive_world.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

_SIGNATURE = "InteractiveWorld storyboard"
_SUFFIXES = (".png", ".jpg", ".jpeg")


def show(
    task: Annotated[str, typer.Argument(metavar="ID|FILE")],
    seed: options.Seed = 0,
    scene: options.SceneName = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A PNG or JPEG. [default: ID.png]")
    ] = None,
    columns: Annotated[
        int | None,
        typer.Option(min=2, max=6, metavar="N", help="With 3, frames have their true size."),
    ] = None,
) -> None:
    """Draw a storyboard of the warm-up and of the oracle's play, on one sheet."""
    from interactive_world.authoring.oracle_run import run_oracle
    from interactive_world.authoring.story import tell
    from interactive_world.authoring.storyboard import draw_storyboard, unseen_evidence, verdict
    from interactive_world.evaluation import storage
    from interactive_world.tasks.pack import load_task

    pack = load_task(task)
    out = out or Path(f"{pack.id}.png")
    if out.suffix.lower() not in _SUFFIXES:
        raise InputError(f"--out must name a file that ends in {' or '.join(_SUFFIXES)}.")
    storage.require_unused(out.parent, [] if _is_storyboard(out) else [out.name])
    with output.announcing_compilation():
        story = tell(run_oracle(pack, seed, scene))
        _save(draw_storyboard(story, columns), out)
    print(f"{pack.id} seed {seed}: {verdict(story)}")
    for warning in (story.first_trouble, story.unseen and unseen_evidence(story)):
        if warning:
            print(output.plain(warning))
    print(output.plain(f"Storyboard: {out}"))


def _is_storyboard(path: Path) -> bool:
    """An author draws one after every edit, so an earlier one may be replaced, and nothing else."""
    from PIL import Image

    try:
        with Image.open(path) as picture:
            return picture.info.get("comment") in (_SIGNATURE, _SIGNATURE.encode())
    except (OSError, ValueError, Image.DecompressionBombError):
        return False


def _save(sheet: "Image", out: Path) -> None:
    from PIL.PngImagePlugin import PngInfo

    from interactive_world.evaluation import storage

    signed = PngInfo()
    signed.add_text("comment", _SIGNATURE)
    out.parent.mkdir(parents=True, exist_ok=True)
    with storage.replacing(out) as scratch:
        sheet.save(scratch, quality=88, comment=_SIGNATURE, pnginfo=signed, compress_level=3)
