"""A table of plain text, which each format escapes and lays out in its own way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from interactive_world.evaluation.reports.wording import percent, span

_MOST_WITH_ASIDES = 7


@dataclass(frozen=True)
class Cell:
    """``aside`` is secondary, such as an interval. ``marks`` are the numbers of notes."""

    text: str
    aside: str = ""
    marks: tuple[int, ...] = ()


@dataclass(frozen=True)
class Table:
    """The first ``stubs`` columns name a row. A ``detail`` is too long for a terminal."""

    name: str
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    caption: str = ""
    stubs: int = 1
    is_detail: bool = False

    def narrowed(self) -> "Table":
        """Without its asides if it has many columns, for a medium that cannot scroll."""
        if len(self.headings) <= _MOST_WITH_ASIDES:
            return self
        return replace(self, rows=[[replace(cell, aside="") for cell in row] for row in self.rows])


def rate_cell(figures: Mapping[str, Any], name: str) -> Cell:
    return Cell(percent(figures.get(name)), span(figures.get(f"{name}_interval")))
