"""``iworld report``."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from interactive_world.cli import options, output
from interactive_world.errors import InputError

if TYPE_CHECKING:
    from interactive_world.evaluation.reports.report import Report
    from interactive_world.evaluation.runs import Run

COMPARISON_FILE = "comparison.html"

_BY_SUFFIX = {".md": "markdown", ".tex": "latex", ".csv": "csv", ".json": "json", ".html": "html"}


def report(
    folders: Annotated[
        list[Path],
        typer.Argument(metavar="DIR...", help="Runs, or folders of runs or of episodes."),
    ],
    format_name: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="F",
            help="terminal, markdown, latex, csv, json or html. "
            "The default follows the ending of --out, or is terminal.",
        ),
    ] = None,
    episodes: Annotated[
        bool, typer.Option("--episodes", help="Give a CSV with a row for each episode.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write this file instead of printing.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let --out replace a file that exists.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Print the scores of stored runs, compare them, and leave a page with charts."""
    from interactive_world.evaluation.reports import FORMATS
    from interactive_world.evaluation.reports.report import Report

    render = _renderer(format_name, episodes, out, as_json)
    if out:
        _require_free(out, replace)
    findings = Report(_runs_in(folders))
    if out:
        _write(out, render(findings))
    try:
        if as_json or not out:
            print((FORMATS["json"] if as_json else render)(findings), end="", flush=True)
    finally:
        # Also when a reader such as `head` has left.
        _leave_page(findings, folders, out)


def _renderer(
    name: str | None, episodes: bool, out: Path | None, as_json: bool
) -> Callable[["Report"], str]:
    from interactive_world.evaluation.reports import renderer_for
    from interactive_world.evaluation.reports.sheets import episodes_as_csv

    name = name.lower() if name else _BY_SUFFIX.get(out.suffix.lower()) if out else None
    render = renderer_for(name or "terminal")
    if episodes and name not in (None, "csv"):
        raise InputError("--episodes gives only CSV. Drop it, or use --format csv.")
    if as_json and not out and (episodes or name not in (None, "json")):
        raise InputError("--json prints only JSON. Drop it, or add --out FILE for the rest.")
    return episodes_as_csv if episodes else render


def _runs_in(folders: Sequence[Path]) -> list["Run"]:
    """A run that two of the folders lead to is given once."""
    from interactive_world.evaluation.runs import load_runs

    found: dict[tuple[Path, str, str], Run] = {}
    for folder in folders:
        for run in load_runs(folder):
            found.setdefault((run.folder.resolve(), run.protocol, repr(run.settings)), run)
    return list(found.values())


def _require_free(out: Path, replace: bool) -> None:
    if out.is_dir():
        raise InputError(f"{out} is a folder. Give --out the name of a file.")
    if out.exists() and not out.is_file():
        raise InputError(f"{out} is not an ordinary file. Drop --out to print the report.")
    if (out.exists() or out.is_symlink()) and not replace:
        raise InputError(f"{out} already exists. Choose another --out, or add --replace.")


def _write(out: Path, text: str) -> None:
    from interactive_world.evaluation.storage import write_atomically

    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(out.resolve(), text.encode(errors="replace"))
    except OSError as fault:
        raise InputError(f"Cannot write {out}: {fault.strerror}. Choose another --out.") from None
    _tell(f"Wrote {out}")


def _leave_page(findings: "Report", folders: Sequence[Path], out: Path | None) -> None:
    """A comparison has a name of its own, so that it does not replace the first run's report."""
    from interactive_world.evaluation.reports.page import PAGE_FILE, save_page

    is_one = len({folder.resolve() for folder in folders}) == 1
    path = folders[0] / (PAGE_FILE if is_one else COMPARISON_FILE)
    if out and out.resolve() == path.resolve():
        return
    elsewhere = "--format html --out FILE writes it elsewhere."
    try:
        _tell(f"Page: {save_page(findings, path)}")
    except InputError as fault:
        _tell(f"No page: {fault} {elsewhere}")
    except OSError as fault:
        _tell(f"No page: cannot write {path}: {fault.strerror}. {elsewhere}")


def _tell(message: str) -> None:
    print(output.plain(message), file=sys.stderr)
