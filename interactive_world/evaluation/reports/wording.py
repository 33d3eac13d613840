"""Figures and settings in words, the same in every format."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

NONE = "–"

# Control characters, those that reverse the direction of text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str, most: int | None = None) -> str:
    """Text that can neither break a row nor restyle a terminal."""
    line = _UNSAFE.sub("", " ".join(text.split()))
    return line if most is None or len(line) <= most else f"{line[: most - 1]}…"


def percent(share: float | None) -> str:
    return NONE if share is None else f"{100 * share:.1f}%"


def span(interval: Sequence[float] | None) -> str:
    return f"({100 * interval[0]:.0f}–{100 * interval[1]:.0f})" if interval else ""


def points(share: float) -> str:
    return f"{100 * share:+.1f}".replace("-0.0", "+0.0")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(names: Iterable[str], most: int = 5) -> str:
    every = list(names)
    rest = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(every[:most]) + rest


def in_ranges(seeds: Sequence[int]) -> str:
    """Seeds that follow each other are given as a range."""
    stretches = []
    for _, group in groupby(enumerate(seeds), lambda pair: pair[1] - pair[0]):
        first, *rest = (seed for _, seed in group)
        stretches.append(f"{first}–{rest[-1]}" if rest else str(first))
    return listed(stretches, 8)


def value_in_words(value: Any, most: int = 60) -> str:
    text = value if isinstance(value, str) else json.dumps(value, sort_keys=True)
    return one_line(text, most)


def coverage_in_words(figures: Mapping[str, Any]) -> str:
    lost = [f"{figures[name]:,} {name}" for name in ("invalid", "missing") if figures[name]]
    scored = figures["episodes"] - figures["invalid"]
    whole = f"{scored:,} of {counted(figures['planned'], 'episode')} scored"
    return f"{whole} ({', '.join(lost)})" if lost else whole
