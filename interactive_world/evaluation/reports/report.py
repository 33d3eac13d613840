"""Everything that is known of some runs, before it takes a format."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from interactive_world.errors import InputError
from interactive_world.evaluation.metrics import studies
from interactive_world.evaluation.metrics.likeness import is_static, settings_under
from interactive_world.evaluation.metrics.summary import summary_of
from interactive_world.evaluation.reports.labels import labels_of
from interactive_world.evaluation.reports.notes import notes_on
from interactive_world.evaluation.reports.wording import (
    counted,
    in_ranges,
    listed,
    one_line,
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
        """What most of the runs had. The notes give the exceptions."""
        each = [_conditions(*pair) for pair in zip(self.runs, self.summaries, strict=True)]
        tallies = [Counter(filter(None, column)) for column in zip(*each, strict=True)]
        usual = ", ".join(tally.most_common(1)[0][0][0] for tally in tallies if tally)
        return f"{usual}{', unless noted' * any(len(tally) > 1 for tally in tallies)}."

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


def _conditions(run: Run, summary: dict[str, Any]) -> list[tuple[str, str] | None]:
    """Each in words, and in full, so that the commonest is the one that the notes go by."""
    settings, seeds = summary["settings"], summary["seeds"]
    person = (
        value_in_words(settings[key]) for key in ("human", "human.persona") if key in settings
    )
    size = "×".join(value_in_words(settings.get(f"optics.{side}")) for side in ("width", "height"))

    def full(*names: str) -> str:
        return repr(sorted(settings_under(run, *names).items()))

    frames = full("frames", "assistant.max_frames", "assistant.frame_size")
    return [
        (counted(summary["tasks"], "task"), repr(sorted(run.tasks))),
        (f"seed{'s' * (len(seeds) != 1)} {in_ranges(seeds)}", repr(seeds)),
        None if is_static(run) else (f"person {' '.join(person)}", full("human")),
        (f"frames {value_in_words(settings['frames'])}", frames) if "frames" in settings else None,
        (f"{size} pixels", full("optics", "renderer")) if "optics.width" in settings else None,
    ]
