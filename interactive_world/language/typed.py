"""Text to be typed, which is kept exactly as it was given."""

import re
from functools import cache

from interactive_world.language.lexicon import is_function_word, tables
from interactive_world.protocol import InputError

STAND_IN = "\ue000"

_QUOTES = (('"', '"'), ("“", "”"), ("«", "»"), ("`", "`"), ("‘", "’"), ("'", "'"))
_APOSTROPHES = "’'"


def quoted(text: str) -> str:
    """``text`` in the first quotation marks that it does not use itself."""
    for opening, closing in _QUOTES:
        if closing not in text:
            return f"{opening}{text}{closing}"
    raise InputError(f"{text[:40]!r} can't be dictated: it has every kind of quotation mark.")


def is_typed(word: str) -> bool:
    """Such text is one word of its sentence, and the only one in quotation marks."""
    return word.startswith('"')


def lifted(speech: str) -> tuple[str, list[str]]:
    """Speech with a ``STAND_IN`` for each text to be typed, and those texts as words."""
    words: list[str] = []

    def lift(found: re.Match[str]) -> str:
        if found["bare"] and is_function_word(found["bare"].casefold()):
            return found[0]
        words.append(f'"{found["bare"] or found["quoted"][1:-1]}"')
        verb = "type" if found["again"] else found["lead"] or found["verb"]
        return f"{verb.rstrip(':, ')} {STAND_IN} "

    return _dictation().sub(lift, speech.replace(STAND_IN, " ")), words


@cache
def _dictation() -> re.Pattern[str]:
    """A verb of typing and a quotation, or the one word after "type", or a number after "enter"."""
    verbs, fillers = ("|".join(tables()[kind].meanings) for kind in ("dictating", "dictated"))
    place = r"(?: (?:on|into|at) (?:the|your)(?: \w+){1,2})?"
    quotations = "|".join(
        rf"{opening}.{{0,500}}?{closing}" + r"(?!\w)" * (closing in _APOSTROPHES)
        for opening, closing in _QUOTES
    )
    return re.compile(
        rf"\b(?P<lead>(?:{verbs})(?: (?:{fillers})){{0,3}}{place})[:,]? \**(?P<quoted>{quotations})"
        r"|\b(?P<verb>type(?: in)?|(?:enter|key in)(?= (?:[£$€]|[A-Z]{0,2})\d)|"
        r"(?P<again>retype(?: it)?(?: as)?|"
        r"(?:change|correct) (?:it|that|the \w+) to(?= (?:[£$€]\d|\d+\.\d\d|\d{4})))):? "
        r"[£$€]?(?P<bare>\w[\w@.:-]{0,60}(?<=\w))"
        r"(?=[.!,]?(?:$|\n)|[.!,] | (?:on|into|and|then|instead|now|again)\b)",
        re.IGNORECASE | re.DOTALL,
    )
