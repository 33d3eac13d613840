"""Statements of where a thing was put or seen."""

from interactive_world.language.bare_names import is_room
from interactive_world.language.clauses import place_of, read_clause
from interactive_world.language.frames import steps_of
from interactive_world.language.lexicon import singular, tables
from interactive_world.language.noun_phrases import read_phrase
from interactive_world.language.sentence import Sentence
from interactive_world.language.syntax import IT, Link, Phrase, Step, replace


def reaches_report(sentence: Sentence) -> bool:
    """Go on to the verb of "I think I saw you putting ...", unless it is denied."""
    reader, start = sentence.reader, sentence.reader.at
    if reader.word() in ("i", "you") or sentence.past:
        seen = None
        while not reader.at_pause and not reader.peek("denial") and not reader.peek("determiner"):
            if reader.take("placing"):
                return True
            if reader.take("sighting"):
                seen = reader.at
            else:
                reader.at += 1
        if seen is not None and not reader.peek("denial"):
            reader.at = seen
            return True
    reader.at = start
    return False


def read_report(sentence: Sentence, start: int) -> None:
    """ "You put them in the top drawer"."""
    sentence.past = True
    clause = read_clause(sentence.reader, "put", "put")
    steps = [step for step in steps_of(clause) if len(step.args) == 2]
    sentence.skip_clause()
    if not steps and read_buried_place(sentence, start):
        return
    mentions = [Step("Mention", (phrase,)) for phrase in clause.objects]
    found = [Step("Locate", (s.args[0], innermost(s.args[1]))) for s in steps[:1]]
    sentence.add(start, *(found or mentions or [Step("Remark")]))


def read_buried_place(sentence: Sentence, start: int) -> bool:
    """The place in "they should still be in the top drawer", whatever its verb."""
    reader, mark = sentence.reader, sentence.reader.at
    reader.at, thing = start, None
    while not reader.at_pause and not reader.peek("denial"):
        if reader.word() in ("they", "them", "it"):
            thing = IT
        elif reader.word() in ("your", "the") and singular(reader.word(1)) in tables()["noun"]:
            thing = Phrase(reader.word(1))
        leads = reader.word(1) == "the" and reader.skip("in", "into", "inside", "was")
        if thing and leads and (place := read_phrase(reader)):
            sentence.skip_clause()
            sentence.add(start, Step("Locate", (thing, innermost(place))))
            return True
        reader.at += 1
    reader.at = mark
    return False


def innermost(place: Phrase) -> Phrase:
    """ "In the kitchen, in the top drawer" is the top drawer in the kitchen."""
    if is_room(place) or place.group or place.noun in tables()["casing"]:
        for at, link in enumerate(place.links):
            inner = place_of(place.links[at:]) if link.relation in ("in", "on") else None
            if inner and not is_room(inner) and not inner.group:
                outer = Link("in", (replace(place, links=place.links[:at]),))
                before = place.links[:at] if is_room(place) else ()
                return replace(inner, links=(*inner.links, *before, outer))
    return place
