"""Tables that set runs against each other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from interactive_world.evaluation.metrics.likeness import (
    is_static,
    settings_except,
    settings_under,
)
from interactive_world.evaluation.metrics.pairs import Agreement, Difference
from interactive_world.evaluation.metrics.studies import Study, pooled_accords
from interactive_world.evaluation.reports.labels import names_for
from interactive_world.evaluation.reports.report import Report
from interactive_world.evaluation.reports.table import Cell, Table, rate_cell
from interactive_world.evaluation.reports.wording import NONE, percent, points, span

_TITLES: dict[Study, str] = {
    "runs": "Paired tests",
    "memory": "Memory on against off",
    "form": "Static questions against interaction",
}
_PAIRED = (
    "The first run's Pass less the second's, in points, on the instances that they share. "
    "Clustered by task, and not adjusted for the number of tests."
)


def study_tables(report: Report) -> Iterator[Table]:
    for study, title in _TITLES.items():
        rows = [
            [*(_run(report, place) for place in (each.first, each.second)), *_test(each.result)]
            for each in report.comparisons
            if each.study == study
        ]
        yield Table(study, title, ("Run", "Against", "Shared", "Difference", "p"), rows, _PAIRED, 2)
    yield from _grid(report)
    yield _agreement(report)


def _run(report: Report, place: int) -> Cell:
    return Cell(report.labels[place], marks=report.marks(place, but="Ceiling"))


def _test(result: Difference | None) -> list[Cell]:
    if result is None:
        return [Cell("incomplete"), Cell(NONE), Cell(NONE)]
    low, high = map(points, result.interval)
    return [
        Cell(f"{result.instances:,}"),
        Cell(points(result.difference), f"({low}, {high})"),
        Cell("<0.001" if result.p < 0.001 else f"{result.p:.3f}"),
    ]


def _grid(report: Report) -> Iterator[Table]:
    places = [place for place, run in enumerate(report.runs) if not is_static(run)]
    assistants, rows = _distinct([settings_except(report.runs[i], "human") for i in places])
    people, columns = _distinct([settings_under(report.runs[i], "human") for i in places])
    cells: dict[tuple[int, int], Cell] = {}
    for place, spot in zip(places, zip(rows, columns, strict=True), strict=True):
        if spot not in cells or cells[spot].text == NONE:
            cell = rate_cell(report.summaries[place], "pass")
            cells[spot] = replace(cell, marks=report.marks(place, but="Person"))
    if len(assistants) > 1 and len(cells) > len(assistants):
        body = [
            [Cell(name), *(cells.get((row, column), Cell(NONE)) for column in range(len(people)))]
            for row, name in enumerate(names_for(assistants))
        ]
        yield Table(
            "grid", "Pass, by assistant and person", ("Assistant", *names_for(people)), body
        )


def _distinct(every: Sequence[Mapping[str, Any]]) -> tuple[list[Mapping[str, Any]], list[int]]:
    """The different ones, and where each of those given is among them."""
    kinds = [each for place, each in enumerate(every) if each not in every[:place]]
    return kinds, [kinds.index(each) for each in every]


def _names(every: Sequence[Mapping[str, Any]]) -> list[str]:
    kinds, places = _distinct(every)
    names = names_for(kinds)
    return [names[place] for place in places]


def _agreement(report: Report) -> Table:
    assistants = _names([settings_under(run, "assistant", "scene") for run in report.runs])
    people = _names([settings_under(run, "human") for run in report.runs])
    rows = [
        [
            Cell(assistants[each.first]),
            Cell(f"{people[each.first]} and {people[each.second]}"),
            *_alike(each.result),
        ]
        for each in report.accords
    ]
    rows += [
        [Cell("All"), Cell(name), *_alike(result)]
        for name, result in pooled_accords(report.runs).items()
    ]
    headings = ("Assistant", "People", "Shared", "Alike", "Kappa")
    caption = "How often one assistant has the same outcome with two people, and Cohen's kappa."
    return Table("agreement", "Agreement between people", headings, rows, caption, 2)


def _alike(result: Agreement) -> list[Cell]:
    return [
        Cell(f"{result.instances:,}"),
        Cell(percent(result.share), span(result.interval)),
        Cell(NONE if result.kappa is None else f"{result.kappa:.2f}"),
    ]
