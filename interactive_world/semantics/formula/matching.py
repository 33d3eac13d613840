"""Pairing the members of two groups, each at most once."""

from collections.abc import Iterable


def most_pairs(allowed: Iterable[tuple[object, object]]) -> int:
    """The size of a largest matching, by augmenting paths: cubic in the groups' size at worst."""
    choices: dict[object, list[object]] = {}
    for first, second in allowed:
        choices.setdefault(first, []).append(second)
    partner_of: dict[object, object] = {}

    def pair(first: object, tried: set[object]) -> bool:
        for second in choices[first]:
            if second not in tried:
                tried.add(second)
                if second not in partner_of or pair(partner_of[second], tried):
                    partner_of[second] = first
                    return True
        return False

    return sum(pair(first, set()) for first in choices)
