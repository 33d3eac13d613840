"""A report as GitHub's Markdown."""

import re
from collections.abc import Iterable

from interactive_world.evaluation.reports.report import Report
from interactive_world.evaluation.reports.table import Cell, Table
from interactive_world.evaluation.reports.tables import tables_of

# The last three keep an address from becoming a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#!@]|:(?=//)|(?<=www)\.", re.IGNORECASE)


def as_markdown(report: Report) -> str:
    parts = [_escaped(f"{report.citation}. {report.conditions}".strip())]
    for table in tables_of(report):
        parts += [f"### {_escaped(table.title)}", _table(table), _escaped(table.caption)]
        if table.name == "overall":
            notes = enumerate(report.notes, start=1)
            parts.append("\n".join(f"{number}. {_escaped(str(note))}" for number, note in notes))
    return "\n\n".join(filter(None, parts)) + "\n"


def _table(table: Table) -> str:
    rules = ["---"] * table.stubs + ["--:"] * (len(table.headings) - table.stubs)
    body = (map(_cell, row) for row in table.rows)
    return "\n".join(map(_row, (map(_escaped, table.headings), rules, *body)))


def _row(texts: Iterable[str]) -> str:
    return f"| {' | '.join(texts)} |"


def _cell(cell: Cell) -> str:
    marks = f"<sup>{','.join(map(str, cell.marks))}</sup>" if cell.marks else ""
    return _escaped(f"{cell.text} {cell.aside}".strip()) + marks


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
