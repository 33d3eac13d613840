"""The words that the person knows, read from the files in ``words/``."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


class Table:
    """One class of phrases, and their meanings."""

    def __init__(self, entry: str | Mapping[str, str]) -> None:
        groups = entry.items() if isinstance(entry, Mapping) else [("", entry)]
        self.meanings = {
            phrase: meaning or phrase for meaning, listed in groups for phrase in _split(listed)
        }

    def __contains__(self, phrase: str) -> bool:
        return phrase in self.meanings


@dataclass
class _Branch:
    """After some words: the longest phrase of each class so far, and how others go on."""

    found: dict[str, tuple[str, int]] = field(default_factory=dict)
    onward: dict[str, "_Branch"] = field(default_factory=dict)


def phrases_at(words: tuple[str, ...], at: int) -> Mapping[str, tuple[str, int]]:
    """For each class with a phrase that starts at ``at``, the longest one's meaning and length."""
    branch = _tree()
    while at < len(words) and (further := branch.onward.get(words[at])):
        branch, at = further, at + 1
    return branch.found


@cache
def _tree() -> _Branch:
    root = _Branch()
    entries = [
        (phrase.split(), kind, meaning)
        for kind, table in tables().items()
        for phrase, meaning in table.meanings.items()
    ]
    # Shortest first, so that a new branch inherits all that its stem matches.
    for words, kind, meaning in sorted(entries, key=lambda entry: len(entry[0])):
        branch = root
        for word in words:
            if word not in branch.onward:
                branch.onward[word] = _Branch(dict(branch.found))
            branch = branch.onward[word]
        branch.found[kind] = (meaning, len(words))
    return root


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
    listed = nouns["known"], nouns["household"], _load("roles")["whole_name"]
    return {
        "verb": Table(_load("verbs")),
        "room": Table(", ".join(nouns["rooms"])),
        "noun": Table(", ".join([*listed, *nouns["synonyms"]])),
        **{
            name: Table(entry)
            for file in ("clauses", "phrases", "motion", "spelling", "roles")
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
def vocabulary() -> frozenset[str]:
    spelt = (table for kind, table in tables().items() if kind != "spelling")
    phrases = (phrase for table in spelt for phrase in table.meanings)
    return frozenset(word for phrase in phrases for word in phrase.split())


def is_function_word(word: str) -> bool:
    return any(word in tables()[kind] for kind in ("determiner", "pronoun", "particle", "manner"))
