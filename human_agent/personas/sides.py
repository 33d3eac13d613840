"""Hearing left for right."""

import re
from itertools import islice

from interactive_world.language.parser import parse
from interactive_world.language.syntax import REMARKS

_SIDE = re.compile(r"\b(left|right)(?=most|wards?|\b)", re.IGNORECASE)
_SIDE_OR_SIGN = re.compile(r"left|right|-(?=\d)", re.IGNORECASE)
_TEXT_AS_SAID = re.compile(r"""\btext=('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")
_MOST_SWAPS = 12


def with_sides_swapped(words: str) -> str:
    """Only where the word is a direction: "that's right" and "you left it" stay as they are."""
    reading, heard = _reading(words), words
    for found in reversed(list(islice(_SIDE.finditer(words), _MOST_SWAPS))):
        other = "right" if found[1].lower() == "left" else "left"
        swapped = _reading(words[: found.start()] + other + words[found.end() :])
        if swapped != reading and _mirrored(swapped, reading):
            heard = heard[: found.start()] + other + heard[found.end() :]
    return heard


def _reading(words: str) -> str:
    steps = [step for step in parse(words) if step.verb not in (*REMARKS, "UseComputer")]
    return _TEXT_AS_SAID.sub("", repr(steps))


def _mirrored(one: str, other: str) -> bool:
    return _SIDE_OR_SIGN.sub("", one) == _SIDE_OR_SIGN.sub("", other)
