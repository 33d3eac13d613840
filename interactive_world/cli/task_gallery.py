"""``iworld task gallery``: a page of tasks."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from interactive_world.cli import output


def gallery(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where index.html is written.")],
    tasks: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID|GLOB|FILE]...", help="Which packs. [default: all bundled]"),
    ] = None,
) -> None:
    """Write a page that shows tasks, with filters by category and capability."""
    from interactive_world.authoring.gallery import card_of, gallery_page, is_gallery
    from interactive_world.evaluation import storage
    from interactive_world.tasks.pack import matching_tasks

    packs = {pack.reference: pack for each in tasks or ["*"] for pack in matching_tasks(each)}
    page = out / storage.PAGE_FILE
    storage.require_unused(out, [] if is_gallery(page) else [page.name])
    cards = []
    with output.announcing_compilation():
        for number, pack in enumerate(packs.values(), start=1):
            cards.append(card_of(pack))
            progress = f"{number}/{len(packs)} {pack.id} {cards[-1].fault}"
            print(output.plain(progress.strip()), file=sys.stderr, flush=True)
    out.mkdir(parents=True, exist_ok=True)
    storage.write_atomically(page, gallery_page(cards).encode(errors="replace"))
    print(output.plain(f"Page: {page}"))
    raise typer.Exit(int(any(card.fault for card in cards)))
