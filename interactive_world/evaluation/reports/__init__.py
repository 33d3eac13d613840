"""Tables and a page about stored runs, in several formats."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from interactive_world.errors import InputError, did_you_mean
from interactive_world.evaluation.reports.latex import as_latex
from interactive_world.evaluation.reports.markdown import as_markdown
from interactive_world.evaluation.reports.page import PAGE_FILE, as_html, save_page
from interactive_world.evaluation.reports.report import Report
from interactive_world.evaluation.reports.sheets import runs_as_csv
from interactive_world.evaluation.reports.terminal import as_text
from interactive_world.evaluation.runs import Run

FORMATS: dict[str, Callable[[Report], str]] = {
    "terminal": as_text,
    "markdown": as_markdown,
    "latex": as_latex,
    "csv": runs_as_csv,
    "json": lambda report: json.dumps(report.as_data(), indent=2) + "\n",
    "html": as_html,
}


def renderer_for(format: str) -> Callable[[Report], str]:
    if format not in FORMATS:
        raise InputError(f"There is no format '{format[:40]}'.{did_you_mean(format, FORMATS)}")
    return FORMATS[format]


def render(runs: Sequence[Run], format: str) -> str:
    """The text ends with a newline."""
    return renderer_for(format)(Report(runs))


def write_page(runs: Sequence[Run], folder: Path) -> Path:
    """Write ``report.html``. It replaces an earlier report, and no other file."""
    return save_page(Report(runs), folder / PAGE_FILE)
