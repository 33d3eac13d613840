"""What the page's charts draw. The templates turn shares of 1 into positions."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from interactive_world.evaluation.analysis.verdicts import CAPABILITIES
from interactive_world.evaluation.metrics.likeness import outcomes
from interactive_world.evaluation.reports.report import Report
from interactive_world.evaluation.reports.tables import categories_in
from interactive_world.evaluation.reports.wording import coverage_in_words, one_line

COLOURS = 8
MOST_DRAWN = 16
"""Runs in the charts that repeat for each category, capability or task."""
MOST_TASKS = 60
"""Tasks of one category in the grid."""


@dataclass(frozen=True)
class Bar:
    """Without a ``value``, ``lack`` says why."""

    label: str
    colour: int
    value: float | None
    interval: list[float] | None
    lack: str
    chance: float | None = None
    ceiling: float | None = None
    marks: tuple[int, ...] = ()


@dataclass(frozen=True)
class Square:
    """One task in one run. ``planned`` is 0 where the run does not have it."""

    passed: int
    scored: int
    planned: int


@dataclass(frozen=True)
class Block:
    """The tasks of a category, as ids with titles, and each run's squares for them."""

    category: str
    tasks: dict[str, str]
    left_out: int
    rows: dict[str, list[Square]] = field(default_factory=dict)


def pass_bars(report: Report) -> list[Bar]:
    return [
        _pass_bar(report.labels[place], place, summary, report.marks(place))
        for place, summary in enumerate(report.summaries)
    ]


def category_panels(report: Report) -> dict[str, list[Bar]]:
    return _merged_if_alone(
        {
            name.capitalize(): [
                _pass_bar(report.labels[place], place, summary["categories"][name])
                for place, summary in enumerate(report.summaries[:MOST_DRAWN])
                if name in summary["categories"]
            ]
            for name in categories_in(report)
        },
        report,
    )


def capability_panels(report: Report) -> dict[str, list[Bar]]:
    panels = {}
    for name, title in CAPABILITIES.items():
        bars = []
        for place, summary in enumerate(report.summaries[:MOST_DRAWN]):
            own, lack = summary["capabilities"][name], "no score"
            if summary["complete"]:
                lack = "not tested"
            label, colour = report.labels[place], place % COLOURS
            bars.append(Bar(label, colour, own["score"], own["score_interval"], lack))
        if any(bar.value is not None for bar in bars):
            panels[title] = bars
    return _merged_if_alone(panels, report)


def task_blocks(report: Report) -> list[Block]:
    runs = dict(zip(report.labels, report.runs[:MOST_DRAWN], strict=False))
    titles: dict[str, dict[str, str]] = defaultdict(dict)
    for run in runs.values():
        for task, entry in run.tasks.items():
            titles[entry.category].setdefault(task, one_line(entry.title, 80))
    blocks = []
    for category in categories_in(report):
        if tasks := sorted(titles[category].items()):
            shown = dict(tasks[:MOST_TASKS])
            blocks.append(Block(category.capitalize(), shown, len(tasks) - len(shown)))
    for label, run in runs.items():
        known = outcomes(run)
        results: dict[str, list[bool | None]] = defaultdict(list)
        for key in run.planned:
            results[key[0]].append(known.get(key))
        for block in blocks:
            if block.tasks.keys() & run.tasks.keys():
                block.rows[label] = [_square(results[task]) for task in block.tasks]
    return blocks


def _square(results: list[bool | None]) -> Square:
    return Square(results.count(True), len(results) - results.count(None), len(results))


def _pass_bar(
    label: str, place: int, figures: Mapping[str, Any], marks: tuple[int, ...] = ()
) -> Bar:
    estimate = figures["pass"], figures["pass_interval"], coverage_in_words(figures)
    return Bar(label, place % COLOURS, *estimate, figures["chance"], figures["ceiling"], marks)


def _merged_if_alone(panels: dict[str, list[Bar]], report: Report) -> dict[str, list[Bar]]:
    """One run needs no panels of one bar each."""
    if len(report.runs) > 1 or not panels:
        return {title: bars for title, bars in panels.items() if bars}
    return {"": [replace(bars[0], label=title) for title, bars in panels.items()]}
