"""Reading which option an answer chooses."""

import re
from collections.abc import Iterator
from contextlib import suppress

from interactive_world.models.output import MalformedError, last_object, without_thoughts
from interactive_world.protocol import Reply

_FIELDS = ("answer", "letter", "option", "choice", "text", "decision")
_MARKS = r"""[\s*_`"'(\[{:=-]{0,8}"""
_ALONE = r"(?![\w'’])"
# The article of "the answer is a mug" is no letter.
_LETTER = rf"([A-Z]{_ALONE}|[a-z]{_ALONE}(?! +\w))"
_ONLY = re.compile(r"\W{0,12}([A-Za-z])\W{0,12}")
_DECLARED = re.compile(
    r"(?i:\b(?:answer|choice|choose|pick|go with)\b[*_]{0,2}(?: is| would be)?"
    rf"{_MARKS}(?:(?:option|letter){_MARKS})?){_LETTER}"
)
_OPENING = re.compile(rf"{_MARKS}(?i:option )?([A-Za-z])(?:[.:)\]*]| ?[-–—] )")
_MENTIONED = re.compile(
    rf"(?i:\boption ){_LETTER}|\(([A-Za-z])\)"
    rf"|(?<![\w'’-])([B-H]{_ALONE}(?!-)|A{_ALONE}(?! +(?!is\b|or\b|and\b)\w))"
)
_ALTERNATIVE = re.compile(r"\b[A-D]\W{0,3}(?:or|and|/)\W{1,3}[A-D]\b|\b[A-D]/[A-D]\b")


def letter_in(reply: Reply, letters: str) -> str | None:
    """The one of ``letters`` that is chosen, unless the reply hedges, was cut short or has none."""
    if reply.fault in ("refused", "truncated"):
        return None
    letter = next(filter(None, map(_letter, _candidates(reply))), None)
    return letter if letter and letter in letters else None


def _candidates(reply: Reply) -> Iterator[str]:
    """The speech, and then what the usual parser drops: a silent text, or JSON of another form."""
    yield reply.text
    with suppress(MalformedError):
        fields = last_object(without_thoughts(reply.raw)) if isinstance(reply.raw, str) else None
        for name in _FIELDS:
            if fields and isinstance(value := fields.get(name), str):
                yield value


def _letter(text: str) -> str | None:
    text = text.strip()
    if only := _ONLY.fullmatch(text):
        return only[1].upper()
    # One who reasons aloud settles last.
    for declared in reversed(list(_DECLARED.finditer(text))):
        return None if _ALTERNATIVE.match(text, declared.start(1)) else declared[1].upper()
    if (opening := _OPENING.match(text)) and not _ALTERNATIVE.match(text, opening.start(1)):
        rivals = {each[1].upper() for each in re.finditer(r"\s\(?([A-D])[.)] ", text)}
        return opening[1].upper() if len(rivals - {opening[1].upper()}) < 2 else None
    mentioned = {"".join(each).upper() for each in _MENTIONED.findall(text)}
    return mentioned.pop() if len(mentioned) == 1 else None
