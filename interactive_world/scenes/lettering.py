"""Wrapping and fitting text to a label."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from PIL import ImageFont

from interactive_world.errors import InputError
from interactive_world.scenes.entries import Mark

CAP_HEIGHT_EM = 0.7
LINE_PITCH_EM = 1.2
_MEAN_ADVANCE_EM = 0.52
_MEASURING_PX = 200
_MOST_ON_A_SCREEN = 2000


@dataclass(frozen=True)
class Lettering:
    lines: tuple[str, ...]
    caps_mm: float


@lru_cache(maxsize=128)
def font(size_px: int) -> ImageFont.FreeTypeFont:
    """PT Sans Bold. The basic layout engine is the one that every Pillow build has."""
    path = files("fontpkg_pt_sans") / "files" / "PT_Sans-Web-Bold.ttf"
    return ImageFont.truetype(str(path), size_px, layout_engine=ImageFont.Layout.BASIC)


def fit(text: str, mark: Mark, picture_m: tuple[float, float]) -> Lettering:
    """The largest lettering that fits the mark's box, within its limits for capitals."""
    if not text:
        return Lettering((), mark.caps_mm[0])
    width_mm, height_mm = _room_mm(mark, picture_m)
    paragraphs = [
        [(word, sum(map(_advance_em, word))) for word in paragraph.split()]
        for paragraph in text.split("\n")
    ]
    if len(paragraphs) > mark.lines:
        raise InputError(f"it has {len(paragraphs)} lines. Use at most {mark.lines}.")
    smallest, caps_mm = mark.caps_mm
    caps_mm = max(smallest, min(caps_mm, height_mm * CAP_HEIGHT_EM / LINE_PITCH_EM))
    while True:
        em_mm = caps_mm / CAP_HEIGHT_EM
        lines = _wrapped(paragraphs, width_mm / em_mm)
        if lines is not None and len(lines) * LINE_PITCH_EM * em_mm <= height_mm + 1e-6:
            return Lettering(tuple(lines), caps_mm)
        if caps_mm <= smallest:
            rows, characters = capacity(mark, picture_m)
            raise InputError(
                f"it does not fit in capitals {smallest:g} mm high. Shorten it to at most {rows} "
                f"line{'s' * (rows != 1)} of about {characters} characters. `iworld objects` lists "
                "what each field holds."
            )
        caps_mm = max(smallest, caps_mm * 0.95)


def capacity(mark: Mark, picture_m: tuple[float, float]) -> tuple[int, int]:
    """How many lines a mark holds in its smallest lettering, and about how many characters each."""
    (width_mm, height_mm), em_mm = _room_mm(mark, picture_m), mark.caps_mm[0] / CAP_HEIGHT_EM
    return int(height_mm / em_mm / LINE_PITCH_EM + 1e-6), int(width_mm / em_mm / _MEAN_ADVANCE_EM)


def shrink(text: str, mark: Mark, picture_m: tuple[float, float]) -> Lettering:
    """Like ``fit``, but as small as it takes: for stock text on a thing that was made smaller."""
    with suppress(InputError):
        return fit(text, mark, picture_m)
    return squeeze(text, mark.model_copy(update={"caps_mm": (0.2, mark.caps_mm[0])}), picture_m)


def squeeze(text: str, mark: Mark, picture_m: tuple[float, float]) -> Lettering:
    """Like ``fit``, for a screen, which refuses nothing: it breaks long words, and ends with an
    ellipsis where the rest would not fit.
    """
    text = unicodedata.normalize("NFC", text[:_MOST_ON_A_SCREEN]).strip()
    paragraphs = [
        "".join(each if each.isprintable() else " " for each in line) for line in text.splitlines()
    ]
    with suppress(InputError):
        return fit("\n".join(paragraphs), mark, picture_m)
    width_mm, height_mm = _room_mm(mark, picture_m)
    em_mm = mark.caps_mm[0] / CAP_HEIGHT_EM
    width_em = width_mm / em_mm - _advance_em("…")
    words = [
        [bit for word in line.split() for bit in _broken(word, width_em)] for line in paragraphs
    ]
    lines = _wrapped(words, width_em) or []
    most = max(int(height_mm / em_mm / LINE_PITCH_EM), 1)
    if len(lines) > most:
        lines = [*lines[: most - 1], lines[most - 1] + "…"]
    return Lettering(tuple(lines), mark.caps_mm[0])


def check_letters(text: str) -> None:
    """Refuses characters that would print as empty boxes."""
    for character in text:
        if character not in " \n" and not (character.isprintable() and _has_glyph(character)):
            raise InputError(f"the label font has no {character!r}. Use Latin or Cyrillic letters.")


def _room_mm(mark: Mark, picture_m: tuple[float, float]) -> tuple[float, float]:
    left, top, right, bottom = mark.box
    return (right - left) * picture_m[0] * 1000, (bottom - top) * picture_m[1] * 1000


def _broken(word: str, width_em: float) -> Iterator[tuple[str, float]]:
    """Stretches of a word that each fit a line, with their lengths."""
    bit, length = "", 0.0
    for character in word:
        if bit and length + _advance_em(character) > width_em:
            yield bit, length
            bit, length = "", 0.0
        bit, length = bit + character, length + _advance_em(character)
    yield bit, length


def _wrapped(paragraphs: list[list[tuple[str, float]]], width_em: float) -> list[str] | None:
    lines, space = [], _advance_em(" ")
    for words in paragraphs:
        line: list[str] = []
        used = 0.0
        for word, length in words:
            if length > width_em:
                return None
            if used + length > width_em:
                lines.append(" ".join(line))
                line, used = [], 0.0
            line.append(word)
            used += length + space
        lines.append(" ".join(line))
    return lines


@lru_cache(maxsize=2048)
def _advance_em(character: str) -> float:
    return font(_MEASURING_PX).getlength(character) / _MEASURING_PX


@lru_cache(maxsize=2048)
def _has_glyph(character: str) -> bool:
    return character.isascii() or _glyph(character) != _glyph("\U0010fffd")


def _glyph(character: str) -> bytes:
    return bytes(font(16).getmask(character))
