"""Puts handles and commands that slip into the person's speech into plain words."""

import re

from interactive_world.language.describe import ordinal_in_figures
from interactive_world.language.surroundings import Surroundings
from interactive_world.models.output import speakable
from interactive_world.protocol import Percept, Sighting

from .layout import Rank, ranks

_VERB = re.compile(r"\[([^\[\]]{0,60})\]")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_REFERENCE = re.compile(
    r"(?P<article>\b(?:the|an?|my|your|this|that) )?"
    r"(?:<(?P<target>[^<>]{1,80})>(?: ?\( ?(?P<number>\d{1,6}) ?\))?|\b(?P<bare>[^\W_]\w*+))",
    re.IGNORECASE,
)


def plain_speech(speech: str, percept: Percept) -> str:
    """Speech that holds no ``[Verb]``, ``<handle>`` or ``handle_3``."""
    order = ranks(Surroundings(percept))
    names = {place.handle.lower(): place.name for place in percept.rooms}
    for thing in percept.things:
        names[thing.handle.lower()] = _name(thing, order.get(thing.handle, []))

    def in_words(match: re.Match[str]) -> str:
        handle = "_".join((match["target"] or match["bare"]).lower().split())
        handle += f"_{int(match['number'])}" if match["number"] else ""
        if match["bare"] and not (
            re.fullmatch(r"[a-z]\w*_\w+", handle) or (handle in names and not handle.isalpha())
        ):
            return match[0]
        name = names.get(handle) or re.sub(r"(?:_\d+)+$", "", handle).replace("_", " ")
        return f"{match['article'] or 'the '}{name}"

    speech = _join_numbers(speakable(speech).replace("`", ""), percept)
    speech = _VERB.sub(lambda verb: _WORD_START.sub(" ", verb[1]).lower(), speech)
    speech = speakable(re.sub(r"[\[\]<>{}]", "", _REFERENCE.sub(in_words, speech)))
    return speech[:1].upper() + speech[1:]


def _join_numbers(speech: str, percept: Percept) -> str:
    """Spell "drawer (3)" and "drawer 3?" as handles, unless the number is printed on the thing."""
    for thing in percept.things:
        stem, _, number = thing.handle.rpartition("_")
        if stem and number.isdigit() and number not in thing.text:
            words = re.escape(stem).replace("_", "[ _]")
            # "Move the mug 2 steps" has a number of another kind.
            bare = rf"{number}(?=[.,](?!\d)|[?!;]|$| (?:or|and|is)\b)"
            loose = rf"\b{words} (?:\({number}\)|#{number}\b|{bare})"
            speech = re.sub(loose, thing.handle, speech, flags=re.IGNORECASE)
    return speech


def _name(thing: Sighting, order: list[Rank]) -> str:
    """Enough to keep "this one or that one?" a question that can be answered."""
    places: dict[str, str] = {}
    for rank in sorted(order, key=lambda rank: not rank.overall):
        places.setdefault(rank.start, f"{ordinal_in_figures(rank.place)} from the {rank.start}")
    name = f"{thing.color} {thing.noun}".strip()
    return f"{name} ({', '.join(places.values())})" if places else name
