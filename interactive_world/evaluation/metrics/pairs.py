"""Two runs, instance by instance: whether one passes more, and how often they agree."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from interactive_world.evaluation.metrics.intervals import Z, clusters, pooled
from interactive_world.evaluation.metrics.likeness import outcomes, shared
from interactive_world.evaluation.runs import Run

Outcomes = tuple[str, bool, bool]
"""A task, and whether each of two runs passed one instance of it."""


@dataclass(frozen=True)
class Difference:
    """The first run's share of passes less the second's."""

    instances: int
    tasks: int
    difference: float
    interval: tuple[float, float]
    p: float


@dataclass(frozen=True)
class Agreement:
    """``kappa`` is undefined when every outcome of both is the same."""

    instances: int
    share: float
    interval: tuple[float, float]
    kappa: float | None


def both_scored(first: Run, second: Run) -> list[Outcomes]:
    ours, theirs = outcomes(first), outcomes(second)
    keys = (key for key in shared(first, second) if key in ours and key in theirs)
    return [(key[0], ours[key], theirs[key]) for key in keys]


def paired_test(first: Run, second: Run) -> Difference | None:
    """None unless they share instances and both have a score for every one."""
    pairs = both_scored(first, second)
    if not pairs or len(pairs) < len(shared(first, second)):
        return None
    groups = clusters((task, ours - theirs) for task, ours, theirs in pairs)
    leads = [int(sum(group)) for group in groups]
    difference = sum(leads) / len(pairs)
    low, high = _agresti_min(leads, [len(group) for group in groups])
    interval = max(-1.0, min(low, difference)), min(1.0, max(high, difference))
    tasks = len({task for task, _, _ in pairs})
    return Difference(len(pairs), tasks, difference, interval, _sign_flip_p(leads))


def agreement(pairs: Sequence[Outcomes]) -> Agreement | None:
    groups = clusters((task, ours == theirs) for task, ours, theirs in pairs)
    alike = pooled([(sum(group), len(group)) for group in groups])
    if not (alike and alike.interval):
        return None
    first, second = (sum(pair[side] is True for pair in pairs) / len(pairs) for side in (1, 2))
    by_luck = first * second + (1 - first) * (1 - second)
    kappa = (alike.value - by_luck) / (1 - by_luck) if by_luck < 1 else None
    return Agreement(len(pairs), alike.value, alike.interval, kappa)


def _agresti_min(leads: Sequence[int], sizes: Sequence[int]) -> tuple[float, float]:
    """Wald's interval after adding half a task won, half a task lost and a task drawn."""
    usual = sum(sizes) / len(sizes)
    count = len(sizes) + 2
    centre = sum(leads) / usual / count
    pairs = zip(leads, sizes, strict=True)
    spread = math.fsum(((lead - centre * size) / usual) ** 2 for lead, size in pairs)
    reach = Z * math.sqrt(spread + 1 + 2 * centre**2) / count
    return centre - reach, centre + reach


def _sign_flip_p(leads: Sequence[int]) -> float:
    """The exact chance of a lead this large, either way, if each task's went by a coin's toss."""
    sizes = [abs(lead) for lead in leads if lead]
    chances = np.zeros(sum(sizes) + 1)
    chances[0] = 1.0
    for size in sizes:
        chances[size:] += chances[:-size].copy()
        chances /= 2
    fewer = (sum(sizes) - abs(sum(leads))) // 2
    return min(1.0, 2 * math.fsum(chances[: fewer + 1]))
