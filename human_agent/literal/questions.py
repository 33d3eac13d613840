"""Answers to "is it hot?": what the person can see or feel of a thing at hand."""

from interactive_world.language.lexicon import tables
from interactive_world.language.naming import is_in_state
from interactive_world.language.noun_phrases import read_phrase
from interactive_world.language.syntax import Phrase
from interactive_world.language.tokens import Reader, words_of

from . import speech
from .turn import Turn


def about_state(turn: Turn, question: str) -> str:
    """The answer, or "" if the question is of another kind."""
    asked = _read(question)
    if asked is None or asked[1].removeprefix("not ") in tables()["judged_state"]:
        return ""
    phrase, state, words = asked
    found = turn.meant(phrase)
    things = turn.things(found.handles)
    if not things:
        return speech.not_found(phrase, turn.percept)
    if not found.only:
        return speech.which(phrase, found, turn.percept)
    (thing,), word = things, state.removeprefix("not ")
    turn.memory.notice(thing.handle)
    if not (thing.in_view or thing.within_reach):
        return "I can't tell from here."
    if word not in thing.states:
        # What they haven't noticed may be so all the same.
        felt = thing.relation == "held" and word != "locked"
        unseen = word in tables()["seen_state"] and not turn.percept.sighted
        if thing.unreadable or unseen or (word in tables()["hidden_state"] and not felt):
            return speech.unreadable([thing]) or "Not that I can tell."
    return f"Yes, it's {words}." if is_in_state(thing, state) else f"No, it isn't {words}."


def _read(question: str) -> tuple[Phrase, str, str] | None:
    """The thing, the state, and the state as it was said."""
    said = words_of(question)
    for cut in range(2, len(said)) if said[:1] in (("is",), ("are",)) else ():
        subject, rest = Reader(said[1:cut]), Reader(said[cut:])
        rest.skip("still")
        start = rest.at
        state = rest.take("stated") or rest.take("state")
        words = rest.since(start)
        rest.skip("yet", "now")
        if state and rest.done and (phrase := read_phrase(subject)) and subject.done:
            return phrase, state, words
    return None
