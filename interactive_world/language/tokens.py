"""From written speech, Markdown and all, to sentences of plain lower-case words."""

import re
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache, lru_cache

from interactive_world.language.lexicon import phrases_at, tables
from interactive_world.language.markup import plain
from interactive_world.language.spelling import respell
from interactive_world.language.typed import STAND_IN, lifted

_TOKEN = re.compile(
    r"(?-i:\b[A-Z]{1,2}\d{1,4}\b)|"
    r'"[^"\n.,!?]{1,60}"|o\'? ?clock|\d+(?:st|nd|rd|th)\b|\d+[/:]\d+|\d*\.\d+|\d+|[^\W\d]+'
    rf"|'s\b|[.!?;\n,:(){STAND_IN}]| - ",
    re.IGNORECASE,
)
_MINUS = re.compile(r"\b(to|at) [-−](?=\d)")
OWNS = "'s"
_NOTHING: Mapping[str, tuple[str, int]] = {}
_ENDS = frozenset(".!?;\n")


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The words of a name or a label, spelt as they would be in a sentence."""
    found = (word for sentence in _split(text.replace('"', " "), [], True) for word in sentence)
    return tuple(word for word in found if word not in (",", "?", OWNS))


def sentences(text: str) -> list[tuple[str, ...]]:
    """Every pause becomes ",", a question keeps its "?", and a short quotation is one word."""
    return _split(*lifted(text))


def _split(text: str, typed: list[str], label: bool = False) -> list[tuple[str, ...]]:
    text = _uncontracted(plain(text)).strip().removeprefix('"')
    # A capital marks a brand, unless every word has one.
    cased = label or not (text.isupper() or text.istitle())
    found: list[tuple[str, ...]] = []
    words: list[str] = []
    for token in (*_TOKEN.findall(_MINUS.sub(r"\1 minus ", text)), "."):
        if token in _ENDS:
            if OWNS in words or "till" in words:
                words = [sense for at in range(len(words)) if (sense := _sense(words, at, label))]
            if words:
                found.append((*words, "?") if token == "?" else tuple(words))
            words = []
        elif token in (",", ":", "(", ")", " - "):
            if words and words[-1] != ",":
                words.append(",")
        elif token == STAND_IN:
            words += typed[:1]
            typed = typed[1:]
        elif token.lower() == OWNS:
            words.append(OWNS)
        elif token[0] == '"':
            words += filter(None, [" ".join(words_of(token[1:-1]))])
        else:
            word = token.casefold()
            brand = cased and token[0].isupper() and (label or bool(words))
            kept = brand and word not in tables()["spelling"]
            _extend(words, (word if kept else respell(word)).split())
    return found


def _sense(words: list[str], at: int, label: bool) -> str:
    """What "till" and "'s" are, by their neighbours. The "'s" of "shepherd's pie" is nothing."""
    word, known = words[at], tables()
    if word not in (OWNS, "till"):
        return word
    after = phrases_at(tuple(words), at + 1).keys()
    first, second, *_ = *words[at + 1 : at + 3], "", ""
    if word == "till":
        named = at and words[at - 1] in known["determiner"]
        leads = first.endswith("ing") or after & {"subject", "pronoun", "determiner", "state"}
        return "until" if leads and not named else word
    if label:
        return ""
    part = next((w for w in words[at + 1 : at + 5] if w in known["fitting"]), "")
    placed = after & {"relation", "bearing", "determiner"} and not after & {"rank"}
    if part and part != first and not placed and "determiner" not in after:
        between = words[at + 1 : words.index(part, at)]
        if not any(w in known["determiner"] or w == "," for w in between):
            return OWNS
    doing = first.endswith("ing") and second not in known["noun"] and "aspect" not in after
    stated = after & {"relation", "bearing", "determiner", "verb_after_s", "relative"}
    return "is" if (doing or stated) and "aspect" not in after else ""


def _extend(words: list[str], more: Iterable[str]) -> None:
    """Add words, mending "the the" and "lap top"."""
    known = tables()
    for word in more:
        last = words[-1] if words else ""
        if last and last + word in known["compound"]:
            words[-1] += word
        elif word != last or word not in known["stutter"]:
            words.append(word)


def _uncontracted(text: str) -> str:
    if "'" not in text:
        return text
    ending, copula = _contractions()
    meanings = tables()["contraction"].meanings
    text = ending.sub(lambda found: f" {meanings.get(found[0].lower(), '')}", text)
    return copula.sub(r"\1 is", text)


@cache
def _contractions() -> tuple[re.Pattern[str], re.Pattern[str]]:
    endings, hosts = ("|".join(tables()[kind].meanings) for kind in ("contraction", "contracting"))
    return re.compile(rf"(?:{endings})\b", re.I), re.compile(rf"\b({hosts})'s\b", re.I)


class Reader:
    """A position in a sentence. Word classes are named as in the lexicon.

    ``frame`` is that of the verb whose clause is being read, if any.
    """

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words
        self.at = 0
        self.frame = ""
        self.may_tell_time = any(":" in word or word == "o'clock" for word in words)
        self._words = dict(enumerate(words))
        self._phrases = {at: phrases_at(words, at) for at in range(len(words))}

    def word(self, ahead: int = 0) -> str:
        return self._words.get(self.at + ahead, "")

    def peek(self, kind: str, ahead: int = 0) -> str:
        found = self._phrases.get(self.at + ahead, _NOTHING)
        return found[kind][0] if kind in found else ""

    def length(self, kind: str, ahead: int = 0) -> int:
        found = self._phrases.get(self.at + ahead, _NOTHING)
        return found[kind][1] if kind in found else 0

    def take(self, kind: str) -> str:
        found = self._phrases.get(self.at, _NOTHING)
        if kind not in found:
            return ""
        meaning, length = found[kind]
        self.at += length
        return meaning

    def sees(self, *kinds: str, ahead: int = 0) -> bool:
        """Whether a phrase of any of these classes comes next."""
        return not self._phrases.get(self.at + ahead, _NOTHING).keys().isdisjoint(kinds)

    def skip(self, *words: str) -> bool:
        """Step over the next word if it is one of ``words``."""
        found = self._words.get(self.at, "") in words
        self.at += found
        return found

    def fork(self, ahead: int = 0) -> "Reader":
        """Another reader, to look ahead with."""
        other = copy(self)
        other.at += ahead
        return other

    def since(self, start: int) -> str:
        said = " ".join(self.words[start : self.at])
        return said.replace(" ,", ",").replace(f" {OWNS}", OWNS).strip(",? ")

    @property
    def done(self) -> bool:
        return self.at >= len(self.words)

    @property
    def at_pause(self) -> bool:
        return self.word() in ("", ",", "?", "and", "then", "but", "or")
