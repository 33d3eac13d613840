"""``iworld task generate``."""

from pathlib import Path
from typing import Annotated

import typer

from interactive_world.cli import options, output
from interactive_world.cli.tasks import print_report
from interactive_world.errors import Outage

Url = Annotated[str | None, typer.Option(metavar="URL", help="The server of a local: model.")]
Settings = Annotated[list[str] | None, typer.Option(metavar="K=V", help="One of its settings.")]


def generate(
    idea: Annotated[str, typer.Argument(metavar="IDEA", help="The task, in a sentence or two.")],
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The pack to write. Its name gives the id.")
    ] = Path("generated.yaml"),
    author: Annotated[str, typer.Option(metavar="MODEL", help="What writes it.")] = "claude",
    author_url: Url = None,
    author_arg: Settings = None,
    reviewer: Annotated[
        str | None, typer.Option(metavar="MODEL", help="What criticises it, if not the author.")
    ] = None,
    reviewer_url: Url = None,
    reviewer_arg: Settings = None,
    revisions: Annotated[
        int, typer.Option(min=0, max=8, metavar="N", help="How many may follow the first draft.")
    ] = 8,
) -> None:
    """Have a model write a pack, and revise it until the gate and a reviewer model accept it."""
    from interactive_world.models.connect import connect

    authors = options.parse_pairs(author_arg, "--author-arg")
    reviewers = options.parse_pairs(reviewer_arg, "--reviewer-arg")
    if reviewer is None:
        reviewer, reviewer_url, reviewers = author, reviewer_url or author_url, authors | reviewers
    writer = connect(author, "author", author_url, authors)
    critic = connect(reviewer, "reviewer", reviewer_url, reviewers)

    from interactive_world.authoring import generation

    try:
        with output.announcing_compilation():
            for draft in generation.generate(idea, out, writer, critic, revisions):
                if draft.report and not draft.findings:
                    print_report(draft.report)
                    print(output.plain(f"Draft {draft.number} is approved, and frozen as {out}."))
                    return
                print(output.plain("\n  ".join((f"{draft.path}:", *draft.findings))), flush=True)
    except Outage as outage:
        typer.echo(f"Error: {output.plain(str(outage))}", err=True)
    else:
        print("No draft was accepted. Mend the last yourself, with `iworld task check`.")
    raise typer.Exit(1)
