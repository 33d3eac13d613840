"""Where a name starts and ends. Any word that is nothing else can be part of one."""

from interactive_world.language.lexicon import tables
from interactive_world.language.tokens import OWNS, Reader
from interactive_world.language.typed import is_typed

_FUNCTION_WORDS = (
    *("relation", "determiner", "pronoun", "copula", "auxiliary", "subject", "aside", "held"),
    *("bearing", "relative", "particle", "manner", "direction", "question", "slight", "postponed"),
    *("naming", "adverb", "immediate", "ordinal", "posed", "place_in_order"),
)


def ends_name(reader: Reader, ahead: int = 0) -> bool:
    word = reader.word(ahead)
    if word in ("", ",", "?", "and", "then", "but", "or", OWNS, "yours") or word[0].isdigit():
        return True
    if is_typed(word):
        return True
    if reader.peek("verb", ahead):
        return not reader.peek("noun", ahead) or bool(reader.peek("determiner", ahead + 1))
    if reader.peek("noun", ahead):
        return bool(reader.peek("can_do", ahead))
    return reader.sees(*_FUNCTION_WORDS, ahead=ahead) or reader.length("rank_lead", ahead) > 1


def is_code(word: str) -> bool:
    """Whether it is a number such as "12", or a code such as "b5"."""
    return word.isalnum() and word[-1].isdigit()


def is_descriptive(word: str) -> bool:
    participle = len(word) > 4 and word.endswith("ed") and not word.endswith(("eed", "bed"))
    return participle or word in tables()["descriptive"]


def bare_name(noun: str) -> str:
    """A noun without the words that only describe: "vase", of "hand painted vase"."""
    known, words = tables(), noun.split()
    for at in reversed(range(len(words) - 1)):
        word = words[at]
        listed = any(word in known[kind] for kind in ("color", "state", "vague", "rank"))
        named = any(" ".join(words[start:]) in known["noun"] for start in range(at + 1))
        if (listed or is_descriptive(word)) and not named:
            return " ".join(words[at + 1 :])
    return noun
