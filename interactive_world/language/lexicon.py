"""The words that the person knows, read from the files in ``words/``."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


class Table:
    """Phrases and their meanings, matched longest first."""

    def __init__(self, entry: str | Mapping[str, str]) -> None:
        groups = entry.items() if isinstance(entry, Mapping) else [("", entry)]
        self.meanings = {
            phrase: meaning or phrase for meaning, listed in groups for phrase in _split(listed)
        }
        self._by_first: dict[str, list[tuple[tuple[str, ...], str]]] = {}
        for phrase in sorted(self.meanings, key=lambda phrase: -phrase.count(" ")):
            words = tuple(phrase.split())
            self._by_first.setdefault(words[0], []).append((words, self.meanings[phrase]))

    def __contains__(self, phrase: str) -> bool:
        return phrase in self.meanings

    def match(self, words: tuple[str, ...], at: int) -> tuple[str, int]:
        """The meaning and length of the phrase that starts at ``at``, or "" and 0."""
        if at < len(words):
            for phrase, meaning in self._by_first.get(words[at], ()):
                if words[at : at + len(phrase)] == phrase:
                    return meaning, len(phrase)
        return "", 0


def _split(listed: str) -> list[str]:
    return [phrase.strip() for phrase in listed.split(",")]


@cache
def _load(name: str) -> Any:
    text = (files("interactive_world.language") / "words" / f"{name}.yaml").read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def tables() -> Mapping[str, Table]:
    """Every class of words, by its name in the files."""
    nouns = _load("nouns")
    return {
        "verb": Table(_load("verbs")),
        "room": Table(", ".join(nouns["rooms"])),
        "noun": Table(", ".join([nouns["known"], *nouns["synonyms"]])),
        **{
            name: Table(entry)
            for file in ("clauses", "phrases", "motion")
            for name, entry in _load(file).items()
        },
    }


@cache
def ordinals() -> Sequence[str]:
    return list(tables()["ordinal"].meanings)


def singular(word: str) -> str:
    if irregular := _load("nouns")["plurals"].get(word):
        return str(irregular)
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("xes", "shes", "ches", "sses", "toes")) else word[:-1]


def stem(name: str) -> str:
    """A name with every word in the singular, for comparing."""
    return " ".join(singular(word) for word in name.split())


def verb_of_gerund(word: str) -> str:
    """The verb that "taking" or "putting" comes from, or ""."""
    if not word.endswith("ing"):
        return ""
    forms = (word[:-3], word[:-3] + "e", word[:-4])
    return next((form for form in forms if form in tables()["verb"]), "")


def synonyms(name: str) -> frozenset[str]:
    """The stems that may name the same thing or room as the stem ``name``."""
    return _synonyms().get(name, frozenset())


def is_a(name: str, kind: str) -> bool:
    """Whether a name ends in ``kind`` or a synonym of it, as "hot faucet" does in "tap"."""
    return any(f" {stem(name)}".endswith(f" {word}") for word in (kind, *synonyms(kind)))


@cache
def _synonyms() -> Mapping[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for listed in (*_load("nouns")["synonyms"], *_load("nouns")["rooms"]):
        group = frozenset(stem(name) for name in _split(listed))
        for name in group:
            found[name] = found.get(name, frozenset()) | group
    return found


@cache
def _vocabulary() -> frozenset[str]:
    phrases = (phrase for table in tables().values() for phrase in table.meanings)
    return frozenset(word for phrase in phrases for word in phrase.split())


def is_function_word(word: str) -> bool:
    return any(word in tables()[kind] for kind in ("determiner", "pronoun", "particle", "manner"))


def respell(word: str) -> str:
    """Mend a slip of the fingers. Letters are never replaced: that makes too many real words."""
    if listed := _load("nouns")["spellings"].get(word):
        return str(listed)
    known = _vocabulary()
    if not 4 <= len(word) <= 16 or word in known or singular(word) in known:
        return word
    mended = {slip for slip in _slips(word) if slip in known}
    return mended.pop() if len(mended) == 1 else word


def _slips(word: str) -> Iterator[str]:
    for at in range(1, len(word)):
        if at > 1:
            yield word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]
        if len(word) > 4:
            yield word[:at] + word[at] + word[at:]
            if word[at] == word[at - 1]:
                yield word[:at] + word[at + 1 :]
