"""Sentences that set a thing before the person: "there is a mug", "you are facing a door"."""

from interactive_world.language.clauses import place_of
from interactive_world.language.noun_phrases import read_phrase
from interactive_world.language.sentence import Sentence
from interactive_world.language.syntax import Link, Phrase, Step, replace

_PLACES = {
    "near": (Link("closest", (Phrase(pronoun="you", text="you"),)),),
    "ahead": (Link("bearing", value=0),),
}


def read_presented(sentence: Sentence) -> bool:
    reader, start = sentence.reader, sentence.reader.at
    if sentence.negated or not (lead := _read_lead(sentence)):
        reader.at = start
        return False
    # "You will find the keys in the drawer" says where they are, and "do you see it?" asks.
    new = lead != "somewhere" or reader.peek("determiner") == "any" or reader.peek("count")
    asks = reader.words[-1] == "?" and lead == "somewhere"
    thing = None if reader.peek("denial") or asks or not new else read_phrase(reader)
    if thing is None or (lead != "there" and not (thing.noun and reader.at_pause)):
        reader.at = start
        return False
    if thing.noun in ("room", "space") and thing.links and thing.links[0].relation in ("on", "in"):
        # "There is room on the desk" brings up the desk.
        thing = place_of(thing.links) or thing
    links = thing.links + sentence.fronted + _PLACES.get(lead, ())
    sentence.fronted = ()
    sentence.skip_clause()
    sentence.add(start, Step("Mention", (replace(thing, links=links, determiner="the"),)))
    return True


def _read_lead(sentence: Sentence) -> str:
    """ "There are" and the like. After a place, "is", "stands" or "sits" will do."""
    reader = sentence.reader
    if lead := reader.take("presenting"):
        return lead
    placed = reader.skip("there") or sentence.fronted
    return "there" if placed and reader.take("existing") else ""
