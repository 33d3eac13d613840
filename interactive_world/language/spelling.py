"""Mending slips of the fingers, and leaving real words alone."""

import gzip
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from string import ascii_lowercase

from interactive_world.language.lexicon import is_function_word, singular, tables, vocabulary

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_VOWELS = "aeiou"


@lru_cache(maxsize=4096)
def respell(word: str) -> str:
    """The one known word that is a slip away from ``word``, unless ``word`` is English as it is."""
    if listed := tables()["spelling"].meanings.get(word):
        return listed
    known = vocabulary()
    plain = 3 <= len(word) <= 16 and word.isascii() and word.isalpha()
    if not plain or word in known or singular(word) in known:
        return word
    for slips in (_likely_slips, _other_slips, _partings):
        if mended := {slip for slip in slips(word) if slip in known or " " in slip}:
            return mended.pop() if len(mended) == 1 and not _is_english(word) else word
    return word


def _likely_slips(word: str) -> Iterator[str]:
    """Two letters swapped, one doubled, or one left out."""
    for at in range(1, len(word) + 1):
        before, after = word[:at], word[at:]
        if after and len(word) > 3:
            yield before[:-1] + after[0] + before[-1] + after[1:]
        if after[:1] == before[-1]:
            yield before + after[1:]
        for letter in ascii_lowercase:
            yield before + letter + after


def _other_slips(word: str) -> Iterator[str]:
    """A neighbouring key, as well as the right one or instead of it, or the wrong vowel."""
    for at, letter in enumerate(word if len(word) > 3 else ""):
        before, after = word[:at], word[at + 1 :]
        if len(word) > 5 or set(before[-1:] + after[:1]) & set(_neighbours(letter)):
            yield before + after
        for other in _neighbours(letter) + _VOWELS * (letter in _VOWELS and len(word) > 5):
            yield before + other + after


def _partings(word: str) -> Iterator[str]:
    """A space left out, as in "thefridge" and "butterknife"."""
    known = tables()
    for at in range(2, len(word) - 1):
        first, second = word[:at], word[at:]
        small = any(
            is_function_word(part) or part in known["relation"] or part in known["direction"]
            for part in (first, second)
        )
        if f"{first} {second}" in known["noun"] or (small and {first, second} <= vocabulary()):
            yield f"{first} {second}"


@cache
def _neighbours(letter: str) -> str:
    row, column = next(
        (n, keys.index(letter)) for n, keys in enumerate(_KEYBOARD) if letter in keys
    )
    steps = ((0, -1), (0, 1), (-1, 0), (-1, 1), (1, -1), (1, 0))
    places = ((row + down, column + across) for down, across in steps)
    return "".join(_KEYBOARD[r][c : c + 1] for r, c in places if 0 <= r < 3 and c >= 0)


def _is_english(word: str) -> bool:
    return not {word, singular(word)}.isdisjoint(_english(word[:2]))


@cache
def _english(start: str) -> frozenset[str]:
    return frozenset(re.findall(f'"({start}[a-z]*)"', _dictionary()))


@cache
def _dictionary() -> str:
    # Searched as text: building pyspellchecker's own table takes far more time and memory.
    packed = files("spellchecker") / "resources" / "en.json.gz"
    return gzip.decompress(packed.read_bytes()).decode("ascii", "ignore")
