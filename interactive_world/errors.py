"""The two ways in which work stops without the assistant being at fault."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Something the user gave is wrong. The message names the cause and the mend."""


class Outage(RuntimeError):
    """A service could not answer, even after retries. The episode is invalid, never failed."""


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest name or lists a few."""
    by_lower = {choice.lower(): choice for choice in sorted(known)}
    if close := get_close_matches(name.lower()[:80], by_lower, n=1):
        return f" Did you mean {by_lower[close[0]]}?"
    if 0 < len(by_lower) <= 12:
        return f" Choose from {', '.join(by_lower.values())}."
    return ""
