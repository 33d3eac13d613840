"""95% intervals that take the task as the unit, since the seeds of one task are alike."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)

Sample = tuple[str, float]
"""A task's id, and a figure from one of its episodes."""

_PRIOR_SPREAD = 0.5
"""That of two more tasks, one always passed and one always failed."""


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None


def by_task(samples: Iterable[Sample]) -> list[list[float]]:
    groups: dict[str, list[float]] = defaultdict(list)
    for task, value in samples:
        groups[task].append(value)
    return list(groups.values())


def clusters(samples: Iterable[Sample]) -> list[list[float]]:
    """One task alone says nothing of others, so then its episodes are the units."""
    groups = by_task(samples)
    return [[value] for value in groups[0]] if len(groups) == 1 else groups


def rate(samples: Iterable[Sample]) -> Estimate | None:
    """The mean, for each task and then over tasks, of figures from 0 to 1."""
    return pooled([(fmean(group), 1) for group in clusters(samples)])


def pooled(units: Sequence[tuple[float, float]]) -> Estimate | None:
    """Total hits over total tries, from each unit's: Wilson's interval at the effective size."""
    if not units:
        return None
    total = math.fsum(tries for _, tries in units)
    share = math.fsum(hits for hits, _ in units) / total
    usual = total / len(units)
    squares = math.fsum((tries / usual) ** 2 for _, tries in units)
    spread = math.fsum(((hits - share * tries) / usual) ** 2 for hits, tries in units)
    # A few tasks that happen to score alike are weak evidence that all do.
    of_widest = (spread + _PRIOR_SPREAD) / (squares * share * (1 - share) + _PRIOR_SPREAD)
    return Estimate(share, _wilson(share, len(units) ** 2 / squares / of_widest))


def positive_mean(samples: Iterable[Sample]) -> Estimate | None:
    """The mean for each task and then over tasks, with Student's interval."""
    means = [fmean(group) for group in clusters(samples)]
    if len(means) < 2:
        return Estimate(means[0], None) if means else None
    from scipy.special import stdtrit

    mean = fmean(means)
    reach = float(stdtrit(len(means) - 1, 0.975)) * stdev(means) / math.sqrt(len(means))
    return Estimate(mean, (max(0.0, mean - reach), mean + reach))


def _wilson(share: float, size: float) -> tuple[float, float]:
    pull = Z * Z / size
    centre = (share + pull / 2) / (1 + pull)
    reach = Z * math.sqrt((share * (1 - share) + pull / 4) / size) / (1 + pull)
    return (centre - reach if share > 0 else 0.0), (centre + reach if share < 1 else 1.0)
