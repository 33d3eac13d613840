"""The words that the person knows, read from the files in ``words/``."""

from collections.abc import Mapping, Sequence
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
        if 0 <= at < len(words):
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
        "noun": Table(", ".join([nouns["known"], nouns["household"], *nouns["synonyms"]])),
        **{
            name: Table(entry)
            for file in ("clauses", "phrases", "motion", "spelling", "roles")
            for name, entry in _load(file).items()
        },
    }


@cache
def classes_by_first_word() -> Mapping[str, frozenset[str]]:
    found: dict[str, set[str]] = {}
    for kind, table in tables().items():
        for phrase in table.meanings:
            found.setdefault(phrase.split()[0], set()).add(kind)
    return {word: frozenset(kinds) for word, kinds in found.items()}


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
def vocabulary() -> frozenset[str]:
    spelt = (table for kind, table in tables().items() if kind != "spelling")
    phrases = (phrase for table in spelt for phrase in table.meanings)
    return frozenset(word for phrase in phrases for word in phrase.split())


def is_function_word(word: str) -> bool:
    return any(word in tables()[kind] for kind in ("determiner", "pronoun", "particle", "manner"))
