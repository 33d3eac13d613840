"""A report as plain text that fits 80 columns."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells

from interactive_world.evaluation.reports.report import Report
from interactive_world.evaluation.reports.table import Cell, Table
from interactive_world.evaluation.reports.tables import tables_of

WIDTH = 80

_GAP = 2
_WIDEST_STUB, _NARROWEST_STUB, _STUB_OF_SPLIT_TABLE = 40, 16, 26
_WIDEST_HEADING = 20

Column = list[str]
"""A heading, and then a text for each row."""


def as_text(report: Report) -> str:
    lines = [*_wrapped(report.citation), *_wrapped(report.conditions)]
    for table in tables_of(report):
        if not table.is_detail:
            lines += ["", table.title, *_table(table.narrowed()), *_wrapped(table.caption)]
        if table.name == "overall":
            for number, note in enumerate(report.notes, start=1):
                lines += _wrapped(f"[{number}] {note}", indent="    ")
    return "\n".join(lines) + "\n"


def _table(table: Table) -> Iterator[str]:
    """Names are folded to make room. A table that is still too wide goes on beneath."""
    columns = [
        [heading, *_aligned(cells, is_stub=place < table.stubs)]
        for place, (heading, *cells) in enumerate(zip(table.headings, *table.rows, strict=True))
    ]
    stubs, figures = columns[: table.stubs], columns[table.stubs :]
    widths = [_width(column) for column in figures]
    stub_widths = _stub_widths(stubs, WIDTH - sum(widths) - _GAP * (len(columns) - 1))
    for block in _blocks(widths, WIDTH - sum(stub_widths) - _GAP * (len(stubs) - 1)):
        shown = [*stubs, *(figures[place] for place in block)]
        sizes = [*stub_widths, *(widths[place] for place in block)]
        headings, *rows = zip(*shown, strict=True)
        yield from [""] * (block[0] > 0)
        yield from _row(headings, sizes, len(stubs), is_heading=True)
        yield "-" * (sum(sizes) + _GAP * (len(sizes) - 1))
        for row in rows:
            yield from _row(row, sizes, len(stubs))


def _aligned(cells: Sequence[Cell], is_stub: bool) -> list[str]:
    marks = [f"[{','.join(map(str, cell.marks))}]" if cell.marks else "" for cell in cells]
    tails = [f"{cell.aside} {mark}".strip() for cell, mark in zip(cells, marks, strict=True)]
    width = 0 if is_stub else max(map(len, tails))
    return [
        f"{cell.text} {tail:<{width}}" if tail or width else cell.text
        for cell, tail in zip(cells, tails, strict=True)
    ]


def _width(column: Column) -> int:
    word = max(map(cell_len, column[0].split()), default=1)
    return max(min(word, _WIDEST_HEADING), *map(cell_len, column[1:]))


def _stub_widths(stubs: Sequence[Column], room: int) -> list[int]:
    """As wide as the room beside the figures allows, unless that is too narrow to read."""
    wanted = [max(map(cell_len, column)) for column in stubs]
    limits = range(_WIDEST_STUB, _NARROWEST_STUB - 1, -1)
    fitting = (limit for limit in limits if sum(min(limit, each) for each in wanted) <= room)
    limit = next(fitting, _STUB_OF_SPLIT_TABLE)
    return [min(limit, each) for each in wanted]


def _blocks(widths: Sequence[int], room: int) -> list[list[int]]:
    blocks: list[list[int]] = [[]]
    for place, width in enumerate(widths):
        if blocks[-1] and sum(widths[each] + _GAP for each in blocks[-1]) + width + _GAP > room:
            blocks.append([])
        blocks[-1].append(place)
    return blocks


def _row(
    texts: Sequence[str], widths: Sequence[int], stubs: int, is_heading: bool = False
) -> Iterator[str]:
    folded = [
        [text] if cell_len(text) <= width else _wrapped(text, width, "" if is_heading else " ")
        for text, width in zip(texts, widths, strict=True)
    ]
    if is_heading:
        height = max(map(len, folded))
        folded = [[""] * (height - len(lines)) + lines for lines in folded]
    for parts in zip_longest(*folded, fillvalue=""):
        padded = []
        for place, (part, width) in enumerate(zip(parts, widths, strict=True)):
            padding = " " * (width - cell_len(part))
            padded.append(part + padding if place < stubs else padding + part)
        yield (" " * _GAP).join(padded).rstrip()


def _wrapped(text: str, width: int = WIDTH, indent: str = "") -> list[str]:
    lines = textwrap.wrap(text, width, subsequent_indent=indent, break_on_hyphens=False)
    # Some characters take two columns.
    return [part for line in lines for part in chop_cells(line, width)]
