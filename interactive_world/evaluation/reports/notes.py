"""Footnotes: every reason why one row of a table may not compare with the others."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from interactive_world.evaluation.metrics.likeness import flat, is_static
from interactive_world.evaluation.reports.wording import (
    counted,
    coverage_in_words,
    in_ranges,
    listed,
    one_line,
    value_in_words,
)
from interactive_world.evaluation.runs import Run

Summary = Mapping[str, Any]
Remark = tuple[int, str, str]
"""A run's place, a topic and what there is to say."""

_T = TypeVar("_T", bound=Hashable)
_STATIC = (
    "static questions of up to four options, with scripted turns. "
    "The assistant guess measures their chance rate."
)
_TOPICS = {
    "human": "Person",
    "assistant.max_frames": "Frames",
    "assistant.frame_size": "Frames",
    "renderer": "Optics",
}


@dataclass(frozen=True)
class Note:
    topic: str
    text: str
    places: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.topic}: {self.text}"


def notes_on(runs: Sequence[Run], summaries: Sequence[Summary]) -> list[Note]:
    """A difference is from what most runs have, or on a tie from the earliest."""
    remarks = [*_gaps(runs, summaries), *_settings(runs), *_tasks(runs), *_limits(runs, summaries)]
    places: dict[tuple[str, str], list[int]] = {}
    for place, topic, text in sorted(remarks, key=lambda remark: remark[0]):
        places.setdefault((one_line(topic), one_line(text)), []).append(place)
    return [Note(topic, text, tuple(where)) for (topic, text), where in places.items()]


def _gaps(runs: Sequence[Run], summaries: Sequence[Summary]) -> Iterator[Remark]:
    for place, (run, summary) in enumerate(zip(runs, summaries, strict=True)):
        if not summary["complete"]:
            causes = Counter(row.error or row.ended_by for row in run.rows if not row.is_scored)
            cause = f" Commonest cause: “{one_line(_usual(causes), 160)}”" if causes else ""
            yield place, "No score", f"only {coverage_in_words(summary)}. {summary['mend']}{cause}"


def _settings(runs: Sequence[Run]) -> Iterator[Remark]:
    grouped = [_by_topic(run) for run in runs]
    for topic in dict.fromkeys(topic for each in grouped for topic in each):
        # A question is put to no person.
        places = [i for i, run in enumerate(runs) if topic != "Person" or not is_static(run)]
        values = {place: grouped[place].get(topic, {}) for place in places}
        for place, usual in _unusual({i: repr(sorted(own.items())) for i, own in values.items()}):
            yield place, topic, _contrast(values[place], values[usual])


def _by_topic(run: Run) -> dict[str, dict[str, Any]]:
    topics: dict[str, dict[str, Any]] = {}
    for key, value in flat(run).items():
        group = key.partition(".")[0]
        if key in _TOPICS or group not in ("assistant", "form"):
            topic = _TOPICS.get(key) or _TOPICS.get(group) or group.capitalize()
            topics.setdefault(topic, {})[key] = value
    return topics


def _contrast(own: Mapping[str, Any], usual: Mapping[str, Any]) -> str:
    keys = [key for key in {**own, **usual} if own.get(key) != usual.get(key)]
    if "human" in keys:
        return f"{_person(own)}, not {_person(usual)}."
    parts = []
    for key in keys:
        ours, theirs = (value_in_words(each.get(key, "the default")) for each in (own, usual))
        name = "renderer" if key == "renderer" else key.partition(".")[2]
        parts.append(f"{name} {ours}, not {theirs}".lstrip())
    return f"{'; '.join(parts)}."


def _person(settings: Mapping[str, Any]) -> str:
    own = (
        f"{name} {value_in_words(value)}"
        for key, value in settings.items()
        if (name := key.partition(".")[2]) not in ("", "player", "played_by")
    )
    details = ", ".join(own)
    return value_in_words(settings["human"]) + (f" ({details})" if details else "")


def _tasks(runs: Sequence[Run]) -> Iterator[Remark]:
    for place, usual in _unusual({i: frozenset(run.tasks) for i, run in enumerate(runs)}):
        ours, theirs = runs[place].tasks.keys(), runs[usual].tasks.keys()
        changes = (("without", sorted(theirs - ours)), ("with", sorted(ours - theirs)))
        told = "; ".join(f"{word} {listed(tasks)}" for word, tasks in changes if tasks)
        yield place, "Tasks", f"{counted(len(ours), 'task')}, {told}."
    seeds = [tuple(sorted({seed for _, seed in run.planned})) for run in runs]
    for place, usual in _unusual(dict(enumerate(seeds))):
        yield place, "Seeds", f"{in_ranges(seeds[place])}, not {in_ranges(seeds[usual])}."
    versions: dict[str, Counter[str]] = {}
    for run in runs:
        for task, entry in run.tasks.items():
            versions.setdefault(task, Counter())[entry.fingerprint] += 1
    for place, run in enumerate(runs):
        if (count := len(run.planned)) < len(run.tasks) * len(seeds[place]):
            yield place, "Seeds", f"not every task has every seed, so {count:,} instances in all."
        tasks = run.tasks.items()
        if edited := [t for t, entry in tasks if entry.fingerprint != _usual(versions[t])]:
            yield place, "Tasks", f"another version of {listed(edited)}, by its fingerprint."
        if ungated := [task for task, entry in tasks if entry.chance is None]:
            mend = "`iworld task freeze` checks a pack and measures its chance rate"
            yield place, "Tasks", f"the gate has not passed {listed(ungated)}. {mend}."


def _limits(runs: Sequence[Run], summaries: Sequence[Summary]) -> Iterator[Remark]:
    for place, (run, summary) in enumerate(zip(runs, summaries, strict=True)):
        if is_static(run):
            yield place, "Form", _STATIC
        elif summary["complete"] and summary["ceiling"] is None:
            yield (
                place,
                "Ceiling",
                "unknown with this person. `iworld bench --ceiling` measures it.",
            )


def _unusual(values: Mapping[int, Hashable]) -> list[tuple[int, int]]:
    """Each place whose value is not the commonest, with a place that has the commonest."""
    counts = Counter(values.values())
    usual = max(values, key=lambda place: counts[values[place]], default=0)
    return [(place, usual) for place, value in values.items() if value != values[usual]]


def _usual(counts: Counter[_T]) -> _T:
    return counts.most_common(1)[0][0]
