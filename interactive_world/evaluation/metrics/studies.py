"""Which runs to set against which: the paper's other studies, found from settings alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import Literal

from interactive_world.evaluation.metrics.likeness import (
    is_static,
    settings_except,
    settings_under,
    shared,
)
from interactive_world.evaluation.metrics.pairs import (
    Agreement,
    Difference,
    Outcomes,
    agreement,
    both_scored,
    paired_test,
)
from interactive_world.evaluation.runs import Run

Study = Literal["runs", "memory", "form"]

MOST_FOR_ALL_PAIRS = 4


@dataclass(frozen=True)
class Comparison:
    """``first`` and ``second`` are places among the runs. An incomplete pair has no result."""

    study: Study
    first: int
    second: int
    result: Difference | None


@dataclass(frozen=True)
class Accord:
    first: int
    second: int
    result: Agreement


def comparisons(runs: Sequence[Run]) -> list[Comparison]:
    """Beyond a few runs, each is compared only with the first, and in any study it fits."""
    studies = _memory_pairs(runs) | _form_pairs(runs)
    for earlier, later in combinations(range(len(runs)), 2):
        is_wanted = earlier == 0 or len(runs) <= MOST_FOR_ALL_PAIRS
        is_like = is_static(runs[earlier]) == is_static(runs[later])
        if is_wanted and is_like and (earlier, later) not in studies:
            studies.setdefault((later, earlier), "runs")
    return [
        Comparison(study, first, second, paired_test(runs[first], runs[second]))
        for (first, second), study in studies.items()
        if shared(runs[first], runs[second])
    ]


def accords(runs: Sequence[Run]) -> list[Accord]:
    """How often one assistant has the same outcome with two people."""
    return [
        Accord(first, second, result)
        for first, second in _people_pairs(runs)
        if (result := agreement(both_scored(runs[first], runs[second])))
    ]


def pooled_accords(runs: Sequence[Run]) -> dict[str, Agreement]:
    """The paper's two figures, each over all its pairs where there are several."""
    names = {1: "Real with simulated people", 2: "Real people with each other"}
    found: dict[str, list[list[Outcomes]]] = {name: [] for name in names.values()}
    for first, second in _people_pairs(runs):
        real = _has_real_person(runs[first]) + _has_real_person(runs[second])
        ordered = sorted((runs[first], runs[second]), key=_has_real_person)
        if real and (pairs := both_scored(*ordered)):
            found[names[real]].append(pairs)
    return {
        name: result
        for name, lists in found.items()
        if len(lists) > 1 and (result := agreement([pair for pairs in lists for pair in pairs]))
    }


def _people_pairs(runs: Sequence[Run]) -> list[tuple[int, int]]:
    assistants = [settings_under(run, "assistant", "scene") for run in runs]
    people = [settings_under(run, "human") for run in runs]
    places = [place for place, run in enumerate(runs) if not is_static(run)]
    return [
        (first, second)
        for first, second in combinations(places, 2)
        if assistants[first] == assistants[second] and people[first] != people[second]
    ]


def _has_real_person(run: Run) -> bool:
    return bool(run.settings["human"]["settings"].get("played_by") == "person")


def _memory_pairs(runs: Sequence[Run]) -> dict[tuple[int, int], Study]:
    rest = [settings_except(run, "assistant.memory") for run in runs]
    is_on = [bool(settings_under(run, "assistant.memory")) for run in runs]
    return {
        (on, off): "memory"
        for on, off in permutations(range(len(runs)), 2)
        if is_on[on] and not is_on[off] and rest[on] == rest[off]
    }


def _form_pairs(runs: Sequence[Run]) -> dict[tuple[int, int], Study]:
    """A question has no person, and a prompt of its own."""
    unlike = ("form", "human", "assistant.prompt_version")
    rest = [settings_except(run, *unlike) for run in runs]
    return {
        (static, live): "form"
        for static, live in permutations(range(len(runs)), 2)
        if is_static(runs[static]) and not is_static(runs[live]) and rest[static] == rest[live]
    }
