"""Everything that is known of some runs, before it takes a format."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from interactive_world.errors import InputError
from interactive_world.evaluation.metrics import studies
from interactive_world.evaluation.metrics.likeness import is_static
from interactive_world.evaluation.metrics.summary import summary_of
from interactive_world.evaluation.reports.labels import labels_of
from interactive_world.evaluation.reports.notes import notes_on
from interactive_world.evaluation.reports.wording import (
    counted,
    listed,
    one_line,
    seeds_in_words,
    value_in_words,
)
from interactive_world.evaluation.runs import Run


class Report:
    """``runs``, ``labels`` and ``summaries`` are in the order given. Notes count from 1."""

    def __init__(self, runs: Sequence[Run]) -> None:
        if not runs:
            raise InputError("There is no run to report on. Name the --out of a run.")
        self.runs = runs
        self.labels = labels_of(runs)
        self.summaries = [summary_of(run, runs) for run in runs]
        self.notes = notes_on(runs, self.summaries)
        self.comparisons = studies.comparisons(runs)
        self.accords = studies.accords(runs)

    def marks(self, place: int, but: str = "") -> tuple[int, ...]:
        """The numbers of the notes on a run, but for those on one topic."""
        numbered = enumerate(self.notes, start=1)
        return tuple(n for n, note in numbered if place in note.places and note.topic != but)

    @property
    def citation(self) -> str:
        protocols = dict.fromkeys(one_line(run.protocol, 60) for run in self.runs)
        versions = dict.fromkeys(one_line(run.version, 60) for run in self.runs)
        return f"Protocol {listed(protocols)} (InteractiveWorld {listed(versions)})"

    @property
    def conditions(self) -> str:
        """What all the runs have in common. The notes give the rest."""
        each = [_conditions(*pair) for pair in zip(self.runs, self.summaries, strict=True)]
        return ", ".join(
            next(iter(values))
            for column in zip(*each, strict=True)
            if len(values := set(column) - {""}) == 1
        )

    def as_data(self) -> list[dict[str, Any]]:
        """A summary for each run, with how it stands to the others."""
        return [
            {
                "label": self.labels[place],
                **summary,
                "notes": [str(note) for note in self.notes if place in note.places],
                "comparisons": [
                    {"with": self.labels[each.second], "study": each.study, **asdict(each.result)}
                    for each in self.comparisons
                    if each.first == place and each.result
                ],
                "agreements": [
                    {"with": self.labels[each.second], **asdict(each.result)}
                    for each in self.accords
                    if each.first == place
                ],
            }
            for place, summary in enumerate(self.summaries)
        ]


def _conditions(run: Run, summary: dict[str, Any]) -> tuple[str, ...]:
    settings = summary["settings"]
    size = [settings.get(f"optics.{side}") for side in ("width", "height")]
    person = [
        value_in_words(settings[key]) for key in ("human", "human.persona") if key in settings
    ]
    return (
        counted(summary["tasks"], "task"),
        seeds_in_words(summary["seeds"]),
        "" if is_static(run) else f"person {' '.join(person)}",
        f"frames {value_in_words(settings['frames'])}" if "frames" in settings else "",
        one_line(f"{size[0]}×{size[1]} pixels") if all(size) else "",
    )
