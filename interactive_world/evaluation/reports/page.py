"""A report as one HTML file, with no script and nothing to fetch."""

import shlex
from collections import Counter
from itertools import chain, islice, zip_longest
from pathlib import Path

from interactive_world.errors import InputError
from interactive_world.evaluation.analysis.verdicts import ERROR_TYPES
from interactive_world.evaluation.reports import charts, wording
from interactive_world.evaluation.reports.report import Report
from interactive_world.evaluation.reports.table import Table
from interactive_world.evaluation.reports.tables import estimated_by, tables_of
from interactive_world.evaluation.rows import Row
from interactive_world.evaluation.runs import Run
from interactive_world.evaluation.storage import write_atomically
from interactive_world.evaluation.templating import page_environment

PAGE_FILE = "report.html"

_SIGNATURE = b'<meta name="generator" content="iworld report">'
_MOST_EXAMPLES = 12


def as_html(report: Report) -> str:
    environment = page_environment(Path(__file__).parent / "templates")
    environment.filters |= {
        "percent": wording.percent,
        "span": wording.span,
        "line": wording.one_line,
        "setting": wording.value_in_words,
        "coverage": wording.coverage_in_words,
        "quoted": lambda path: shlex.quote(wording.one_line(str(path))),
        "at": lambda share: f"{100 * share:.4g}%",
    }
    tables: dict[str, list[Table]] = {}
    for table in tables_of(report):
        tables.setdefault(table.name, []).append(table)
    return environment.get_template("report.html.jinja").render(
        report=report,
        tables=tables,
        charts=charts,
        error_types=ERROR_TYPES,
        estimated_by=estimated_by(report),
        examples=_examples,
        causes=_causes,
    )


def save_page(report: Report, path: Path) -> Path:
    if path.exists() or path.is_symlink():
        with path.open("rb") as stream:
            if _SIGNATURE not in stream.read(1024):
                raise InputError(f"{path} is not a report, so it is left as it is. Move it.")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, as_html(report).encode(errors="replace"))
    return path


def _examples(run: Run) -> list[Row]:
    """A few failures, of each type in turn and of different tasks."""
    by_type: dict[str, dict[str, Row]] = {name: {} for name in ERROR_TYPES}
    for row in run.rows:
        if row.status == "failed" and (error := row.analysis.first_error):
            by_type[error.type].setdefault(row.task, row)
    in_turn = chain.from_iterable(zip_longest(*(rows.values() for rows in by_type.values())))
    return list(islice(filter(None, in_turn), _MOST_EXAMPLES))


def _causes(run: Run) -> list[tuple[str, int]]:
    """The commonest reasons for invalid episodes."""
    reasons = (row.error or row.ended_by for row in run.rows if not row.is_scored)
    return Counter(wording.one_line(reason, 300) for reason in reasons).most_common(5)
