"""From written speech, Markdown and all, to sentences of plain lower-case words."""

import re
import unicodedata
from functools import lru_cache

from interactive_world.language.lexicon import respell, tables
from interactive_world.language.typed import STAND_IN, lifted

_MARKS = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "—": ",", "–": ",", "°": " degrees ", "&": " and "}
    | {"½": " 1/2 ", "¼": " 1/4 ", "¾": " 3/4 ", "→": ", then ", "…": "."}
    | dict.fromkeys("*_`#~", " ")
)
_LIST_MARK = re.compile(
    r"(?:^|(?<=[.:!;] ))[ \t]*(?:[-+•>]|(?:step )?\d{1,2}[.):]|step \w{1,5}:)\s", re.M
)
_CONTRACTIONS = {
    "can't": "can not",
    "won't": "will not",
    "let's": "let us",
    "n't": " not",
    "'re": " are",
    "'ll": " will",
    "'ve": " have",
    "'m": " am",
    "'d": " would",
}
_CONTRACTION = re.compile("(?:" + "|".join(_CONTRACTIONS) + r")\b")
_IS = re.compile(r"\b(it|that|there|here|what|one|where|which|time|everything)'s\b")
_TOKEN = re.compile(
    r'"[^"\n.,!?]{1,60}"|o\'? ?clock|\d+(?:st|nd|rd|th)\b|\d+[/:]\d+|\d*\.\d+|\d+|[^\W\d]+'
    rf"|[.!?;\n,:(){STAND_IN}]| - "
)
_MINUS = re.compile(r"\b(to|at) [-−](?=\d)")
_ENDS = frozenset(".!?;\n")


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The words of a name or a label, spelt as they would be in a sentence."""
    found = (word for sentence in _split(text.replace('"', " "), []) for word in sentence)
    return tuple(word for word in found if word not in ",?")


def sentences(text: str) -> list[tuple[str, ...]]:
    """Every pause becomes ",", a question keeps its "?", and a short quotation is one word."""
    return _split(*lifted(text))


def _split(text: str, typed: list[str]) -> list[tuple[str, ...]]:
    text = unicodedata.normalize("NFKD", text.translate(_MARKS)).casefold()
    if not text.isascii():
        text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    text = _CONTRACTION.sub(lambda found: _CONTRACTIONS[found[0]], _LIST_MARK.sub("\n", text))
    text = re.sub(r"'s\b", "", _IS.sub(r"\1 is", text)).strip().removeprefix('"')
    found: list[tuple[str, ...]] = []
    words: list[str] = []
    for token in (*_TOKEN.findall(_MINUS.sub(r"\1 minus ", text)), "."):
        if token in _ENDS:
            if words:
                found.append((*words, "?") if token == "?" else tuple(words))
            words = []
        elif token in (",", ":", "(", ")", " - "):
            if words and words[-1] != ",":
                words.append(",")
        elif token == STAND_IN:
            words += typed[:1]
            typed = typed[1:]
        elif token[0] == '"':
            words += filter(None, [" ".join(words_of(token[1:-1]))])
        else:
            words += _spell(token)
    return found


@lru_cache(maxsize=4096)
def _spell(token: str) -> tuple[str, ...]:
    return ("o'clock",) if token in ("o clock", "o' clock") else tuple(respell(token).split())


class Reader:
    """A position in a sentence. Word classes are named as in the lexicon."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words
        self.at = 0
        self._tables = tables()

    def word(self, ahead: int = 0) -> str:
        at = self.at + ahead
        return self.words[at] if 0 <= at < len(self.words) else ""

    def peek(self, kind: str, ahead: int = 0) -> str:
        return self._tables[kind].match(self.words, self.at + ahead)[0]

    def length(self, kind: str, ahead: int = 0) -> int:
        return self._tables[kind].match(self.words, self.at + ahead)[1]

    def take(self, kind: str) -> str:
        meaning, length = self._tables[kind].match(self.words, self.at)
        self.at += length
        return meaning

    def skip(self, *words: str) -> bool:
        """Step over the next word if it is one of ``words``."""
        found = self.word() in words
        self.at += found
        return found

    def since(self, start: int) -> str:
        return " ".join(self.words[start : self.at]).replace(" ,", ",").strip(",? ")

    @property
    def done(self) -> bool:
        return self.at >= len(self.words)

    @property
    def at_pause(self) -> bool:
        return self.word() in ("", ",", "?", "and", "then", "but", "or")
