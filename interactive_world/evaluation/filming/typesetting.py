"""Anybody's text as lines that the font can draw and the picture can hold."""

import functools
import math
import unicodedata

from interactive_world.errors import InputError
from interactive_world.scenes.lettering import check_letters, font

SMALLEST_PX = 11
MISSING = "\ufffd"
"""Stands for a character that the font lacks, and is drawn as a box."""

_MOST_CHARACTERS = 4000


def type_px(size: tuple[int, int]) -> int:
    """The size of captions in a picture, from which all other lettering is measured."""
    width, height = size
    # Small pictures get larger type for their size, since they are not shown enlarged.
    fitting = min(4 + math.sqrt(width * height) / 33, width / 16, height / 10)
    return max(round(fitting), SMALLEST_PX)


def drawable(text: str) -> str:
    """On one line, with nothing invisible."""
    letters = map(_drawn, unicodedata.normalize("NFC", text[:_MOST_CHARACTERS]))
    return " ".join("".join(letters).split())


def wrapped(text: str, size_px: int, width_px: float) -> list[str]:
    """A word that is longer than a line is broken."""
    length, lines = font(size_px).getlength, [""]
    for word in drawable(text).split():
        if lines[-1] and length(f"{lines[-1]} {word}") <= width_px:
            lines[-1] += f" {word}"
            continue
        lines += [""] * bool(lines[-1])
        for letter in word:
            if lines[-1] and length(lines[-1] + letter) > width_px:
                lines.append("")
            lines[-1] += letter
    return lines


def shortened(text: str, size_px: int, width_px: float, most_lines: int) -> list[str]:
    """Wrapped, and ending in an ellipsis if there is more."""
    lines = wrapped(text, size_px, width_px)
    if len(lines) <= most_lines:
        return lines
    last = lines[most_lines - 1]
    while last and font(size_px).getlength(last + "…") > width_px:
        last = last[:-1]
    return [*lines[: most_lines - 1], last.rstrip() + "…"]


@functools.lru_cache(maxsize=4096)
def _drawn(character: str) -> str:
    kind = unicodedata.category(character)
    if character.isspace() or kind == "Cc":
        return " "
    if kind in ("Cf", "Mn", "Me"):
        return ""
    plain = unicodedata.normalize("NFKD", character)
    unaccented = "".join(each for each in plain if not unicodedata.combining(each))
    likenesses = (character, _LOOK_ALIKES.get(character, unaccented))
    return next(filter(_has_glyphs, likenesses), MISSING)


_LOOK_ALIKES = {"‐": "-", "‑": "-", "→": "->", "←": "<-", "⇒": "=>"}


def _has_glyphs(text: str) -> bool:
    try:
        check_letters(text)
    except InputError:
        return False
    return True
