"""What the oracle passes with a run's person: no assistant should be expected to do better."""

from collections.abc import Sequence
from typing import NamedTuple

from interactive_world.evaluation.metrics.likeness import (
    is_static,
    outcomes,
    settings_under,
    shared,
)
from interactive_world.evaluation.runs import Key, Run

_CONDITIONS = ("human", "appearance", "scene", "form", "protocol")


class Ceiling(NamedTuple):
    """``source`` is "episodes", where each holds the oracle's outcome, or a run's folder."""

    outcomes: dict[Key, bool]
    source: str


def ceiling_of(run: Run, others: Sequence[Run] = ()) -> Ceiling | None:
    if is_static(run):
        return None
    if settings_under(run, "human") == {"human": "literal"}:
        scored = (row for row in run.rows if row.is_scored)
        return Ceiling({(r.task, r.seed): r.oracle_actions is not None for r in scored}, "episodes")
    conditions = settings_under(run, *_CONDITIONS)
    oracles = [run.ceiling] if run.ceiling else []
    oracles += [
        other
        for other in (run, *others)
        if other.settings["assistant"]["name"] == "oracle"
        and settings_under(other, *_CONDITIONS) == conditions
    ]
    found = (Ceiling(_on_instances_of(run, oracle), str(oracle.folder)) for oracle in oracles)
    return max(found, key=lambda ceiling: len(ceiling.outcomes), default=None)


def _on_instances_of(run: Run, oracle: Run) -> dict[Key, bool]:
    known = outcomes(oracle)
    return {key: known[key] for key in shared(run, oracle) if key in known}
