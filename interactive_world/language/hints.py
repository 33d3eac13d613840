"""Telling speech that may want something done from speech that plainly doesn't."""

from interactive_world.language.syntax import REMARKS, Step
from interactive_world.language.time_clauses import is_for_later
from interactive_world.language.tokens import Reader, sentences
from interactive_world.protocol import MAX_SPEECH_CHARS


def is_hint(text: str) -> bool:
    """Whether it suggests a step for now without asking, as "the quiche can come out" does."""
    return any(_hints(Reader(words)) for words in sentences(text[:MAX_SPEECH_CHARS]))


def _hints(reader: Reader) -> bool:
    places = range(len(reader.words))
    if not any(reader.peek("hint", at) for at in places) or is_for_later(reader):
        return False
    return not any(
        reader.peek("denial", at) or reader.peek("opener", at) == "preview" for at in places
    )


def is_plain(step: Step) -> bool:
    """Whether it is praise, an explanation, a preview or a ban, to which silence is an answer."""
    if step.manner == "unsure":
        return False
    telling = step.verb in (*REMARKS, "Locate", "Warn", "Skip")
    return telling or step.negated or step.awaits or step.manner in ("stated", "belongs", "leave")
