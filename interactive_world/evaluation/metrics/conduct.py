"""How episodes went and what they cost. None of this is a score, so a part of a run has it too."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any

import numpy as np

from interactive_world.evaluation.analysis.verdicts import ERROR_TYPES
from interactive_world.evaluation.rows import Row, Spent

_COUNTS = (
    *("input_tokens", "output_tokens", "cached_tokens", "cache_write_tokens"),
    *("reasoning_tokens", "requests"),
)


def conduct_of(rows: Sequence[Row]) -> dict[str, Any]:
    """Tokens and times include invalid episodes, which were paid for all the same."""
    scored = [row for row in rows if row.is_scored]
    return {
        "turns": sum(row.turns for row in scored),
        "interruptions": fmean(row.interruptions for row in scored) if scored else None,
        "not_understood": sum(len(row.analysis.not_understood) for row in scored),
        "faults": {
            "assistant": _faults(row.assistant_totals for row in scored),
            "human": _faults(row.human_totals for row in scored),
        },
        "tokens": {
            "assistant": _tokens(row.assistant_totals for row in rows),
            "human": _tokens(row.human_totals for row in rows),
        },
        "response_s": _response_times(rows),
        "first_errors": _first_errors([row for row in rows if row.status == "failed"]),
    }


def _faults(totals: Iterable[Spent | None]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for spent in totals:
        if spent and spent["faults"]:
            counts.update(spent["faults"])
    return dict(sorted(counts.items()))


def _tokens(totals: Iterable[Spent | None]) -> dict[str, int] | None:
    reported: list[Any] = [spent for spent in totals if spent]
    return {name: sum(spent[name] for spent in reported) for name in _COUNTS} if reported else None


def _response_times(rows: Sequence[Row]) -> dict[str, float] | None:
    if not (times := [time for row in rows for time in row.responses_s]):
        return None
    median, slow = np.percentile(times, (50, 95))
    return {"median": float(median), "p95": float(slow), "replies": len(times)}


def _first_errors(failures: Sequence[Row]) -> dict[str, Any]:
    errors = [error for row in failures if (error := row.analysis.first_error)]
    types = Counter(error.type for error in errors)
    return {
        "estimate": True,
        "by": dict(Counter(error.by for error in errors).most_common()),
        "types": {name: types[name] for name in ERROR_TYPES},
        "untyped": len(failures) - len(errors),
    }
