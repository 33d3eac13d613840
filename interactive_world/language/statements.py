"""Clauses that give no order: a description, a warning, a remark."""

from interactive_world.language.afterthoughts import add_afterthought
from interactive_world.language.amounts import read_measure, read_ordinal
from interactive_world.language.bare_names import add_name, is_bare_name
from interactive_world.language.clauses import read_clause
from interactive_world.language.frames import steps_of
from interactive_world.language.lexicon import tables
from interactive_world.language.links import leads_verb, read_links
from interactive_world.language.noun_phrases import read_phrase, read_qualifiers
from interactive_world.language.requests import read_destination
from interactive_world.language.sentence import Sentence
from interactive_world.language.syntax import IT, Link, Phrase, Step, replace
from interactive_world.language.tokens import Reader
from interactive_world.language.whereabouts import (
    innermost,
    reaches_report,
    read_buried_place,
    read_report,
)


def read_statement(sentence: Sentence) -> None:
    reader, start = sentence.reader, sentence.reader.at
    if sentence.negated:
        sentence.skip_clause()
        sentence.add(start, Step("Remark"))
    elif reader.word() == "in" and _in_a_while(sentence):
        sentence.drop_rest()
    elif reader.take("lapse"):
        phrase = read_phrase(reader)
        sentence.skip_clause()
        sentence.add(start, Step("Mention", (phrase,)) if phrase else Step("Remark"))
    elif reader.take("report") or reaches_report(sentence):
        read_report(sentence, start)
    elif reader.skip("not"):
        phrase = read_phrase(reader) if reader.word() != "yet" else None
        _rejection(sentence, start, phrase)
    elif not _bare_movement(sentence) and not _fronted_place(sentence):
        _about(sentence, start, None if reader.peek("subject") else read_phrase(reader))


def _in_a_while(sentence: Sentence) -> bool:
    start = sentence.reader.at
    sentence.reader.at += 1
    measure = read_measure(sentence.reader)
    sentence.reader.at = start
    return measure is not None


def _rejection(sentence: Sentence, start: int, phrase: Phrase | None) -> None:
    """ "Not that jar, the blue one": the parts must not be read as one description."""
    if phrase is None:
        sentence.skip_clause()
        sentence.add(start, Step("Stop" if sentence.reader.word(-1) == "yet" else "No"))
        return
    words = sentence.reader.words
    if "," in words[start : sentence.reader.at]:
        pause = words.index(",", start)
        phrase = read_phrase(Reader(words[start + 1 : pause])) or phrase
        sentence.reader.at = pause
    sentence.add(start, Step("Skip", (phrase,)))


def _bare_movement(sentence: Sentence) -> bool:
    """ "Two steps forward" and "slightly right" need no verb."""
    reader, start = sentence.reader, sentence.reader.at
    clause = read_clause(reader, "walk", "move")
    timed = "s" in clause.measures
    moves = clause.directions or clause.measures.keys() & {"m", "deg", "clock"}
    sized = clause.measures or clause.slight or "forward" in clause.directions
    # On the way somewhere, so are "then left" and "then to the desk".
    bound = bool(clause.links) and clause.links[0].relation in ("to", "toward")
    onward = sentence.is_under_way and reader.words[start - 1] != "," and (moves or bound)
    ended = reader.at_pause or (reader.word() == "to" and leads_verb(reader))
    if ((moves and sized) or onward) and not timed and not clause.objects and ended:
        if "m" not in clause.measures and "forward" not in clause.directions and moves:
            clause.frame = "turn"
        sentence.add(start, *(steps_of(clause) or [Step("Unclear")]))
        return True
    reader.at = start
    return False


def _fronted_place(sentence: Sentence) -> bool:
    """ "In the kitchen, open ...", or an answer such as "under the toaster"."""
    reader, start = sentence.reader, sentence.reader.at
    links: tuple[Link, ...] = ()
    while len(links) < 8 and not reader.peek("subject") and (more := read_links(reader)):
        links += more
    if not links:
        return False
    follows = reader.sees("verb", "existing", "presenting") or reader.word() == "there"
    if follows or (reader.word() == "," and reader.word(1)):
        sentence.fronted = links
    else:
        add_name(sentence, start, Phrase(links=links, text=reader.since(start)))
    return True


def _about(sentence: Sentence, start: int, subject: Phrase | None) -> None:
    reader = sentence.reader
    if subject and read_destination(sentence, start, subject):
        return
    if subject and subject.unclear and read_buried_place(sentence, start):
        return
    if subject and reader.at_pause and (subject.determiner or is_bare_name(subject)):
        add_name(sentence, start, subject)
        return
    if subject and reader.peek("naming"):
        sentence.add(start, Step("Mention", (subject,)))
        return
    if subject and reader.skip("instead"):
        add_name(sentence, start, subject)
        return
    if subject and reader.length("copula") >= reader.length("auxiliary") and reader.take("copula"):
        while reader.take("manner") or reader.take("hedge"):
            pass
        if _predicate(sentence, start, subject):
            return
    mark = reader.at
    had = read_phrase(reader) if reader.take("having") else None
    if subject and had and had.text.startswith(("your", "them")):
        sentence.add(start, Step("Locate", (had, subject)))
        return
    if subject and subject.noun and had and had.noun in tables()["fitting"] and reader.at_pause:
        parts = replace(had, determiner="the", links=(*had.links, Link("of", (subject,))))
        sentence.add(start, Step("Mention", (subject,)), Step("Mention", (parts,)))
        return
    reader.at = mark
    sentence.skip_clause()
    said = Reader(reader.words[start : reader.at])
    found = {
        kind
        for kind in ("copula", "auxiliary", "subject", "harm", "denial")
        for at in range(len(said.words))
        if said.peek(kind, at)
    }
    praising = any(said.peek("opener", at) == "praise" for at in range(len(said.words)))
    # With no verb that they know, it can't be told from an order.
    doubt = "" if found or praising else "unsure"
    if not found and add_afterthought(sentence, start):
        return
    if said.words[:2] == ("let", "me"):
        sentence.add(start, Step("Remark", manner="unsure"))
    elif _is_order(said):
        sentence.add(start, Step("Unclear"))
    elif subject and "harm" in found and "denial" not in found:
        sentence.add(start, Step("Warn", (subject,)))
    elif "denial" not in found and read_buried_place(sentence, start):
        sentence.steps[-1] = replace(sentence.steps[-1], manner=doubt)
    elif subject and (subject.determiner or subject.pronoun or found & {"copula", "auxiliary"}):
        sentence.add(start, Step("Mention", (subject,), manner=doubt))
    else:
        remark = (
            found
            or said.word().endswith(("ing", "ly", "ed"))
            or (subject and (said.peek("therein", 1) or said.peek("therein", 2)))
            or said.peek("number")
            or said.word()[:1].isdigit()
        )
        remark = remark or said.peek("connective")
        kinds = ("determiner", "pronoun", "particle", "manner", "noun")
        order = any(said.peek(kind, 1) for kind in kinds) or "the" in said.words
        listed = (
            start
            and reader.words[start - 1] in (",", "no")
            and len(sentence.steps) > sentence.first
        )
        verb = "Remark" if remark or (listed and not order) else "Unclear"
        manner = doubt if verb == "Remark" else "" if order else "fragment"
        sentence.add(start, Step(verb, manner=manner))


def _is_order(said: Reader) -> bool:
    """Whether an unknown word leads an object, as in "jiggle it until it is loose"."""
    word = said.word()
    unknown = word.isalpha() and not said.sees(*tables())
    leads = said.peek("determiner", 1) in ("the", "every") or bool(said.peek("bare_object", 1))
    stated = any(said.peek("copula", at) for at in range(2, 5)) and not any(
        said.peek("aside", at) for at in range(2, 5)
    )
    return unknown and leads and not stated and not word.endswith(("ing", "ly", "ed", "s"))


def _read_bare_rank(reader: Reader) -> tuple[Link, ...]:
    """The "third" or "last" of "it is third in the row"."""
    start = reader.at
    count = read_ordinal(reader)
    side = "first" if count else reader.take("rank")
    in_row = reader.word() == "in" and (reader.peek("group", 1) or reader.peek("group", 2))
    if side and (in_row or (reader.at_pause and side in ("left", "right"))):
        return (Link("rank", side=side, value=count or 1),)
    reader.at = start
    return ()


def _skip_state(reader: Reader) -> bool:
    """Pass the "open" of "the cupboard is open, over on your left", which is said of one thing."""
    start = reader.at
    placed = read_links(reader.fork())
    state = not placed and (reader.take("posed") or reader.take("stated") or reader.take("state"))
    if state and (reader.at_pause or read_links(reader.fork())):
        return True
    reader.at = start
    return False


def _predicate(sentence: Sentence, start: int, subject: Phrase) -> bool:
    """What follows "is": a place, or another name for the subject."""
    reader = sentence.reader
    if subject.pronoun and reader.words[reader.at : reader.at + 2] == ("the", "wrong"):
        reader.at += 2
        if (kind := read_phrase(reader)) and kind.noun and reader.at_pause:
            sentence.add(start, Step("Warn", (replace(kind, determiner="that"),)))
            return True
        return False
    if reader.peek("denial") or reader.peek("harm") or reader.peek("harm", 1):
        return False
    if reader.word() == "where" and reader.word(1) in ("you", "your", "they", "it"):
        sentence.skip_clause()
        sentence.add(start, Step("Locate", (IT, subject)))
        return True
    if subject.noun and _skip_state(reader):
        thing = read_qualifiers(reader, subject)
        sentence.skip_clause()
        sentence.add(start, Step("Mention", (thing,)))
        return True
    reader.skip("back")
    if reader.peek("determiner") == "the" and (named := read_phrase(reader)):
        placed = named.colors or subject.unclear or any(k.relation == "rank" for k in named.links)
        if subject.pronoun and not named.unclear:
            add_name(sentence, start, named, stated=True)
        elif placed and subject.noun and not (named.noun or named.unclear or subject.unclear):
            sentence.add(start, Step("Mention", (named, subject)))
        elif named.unclear or placed:
            sentence.add(start, Step("Mention", (subject if named.unclear else named,)))
        else:
            sentence.add(start, Step("Mention", (named,)), Step("Mention", (subject,)))
        return True
    if reader.peek("relation") in ("in", "into", "on", "at"):
        mark = reader.at
        if not reader.peek("bearing") and not reader.peek("held") and reader.take("relation"):
            place = read_phrase(reader)
            if place and (
                place.noun or place.group or "one" in place.text or subject.pronoun != "it"
            ):
                sentence.skip_clause()
                sentence.add(start, Step("Locate", (subject, innermost(place))))
                return True
        reader.at = mark
    links = _read_bare_rank(reader)
    while len(links) < 8 and (more := read_links(reader)):
        links += more
    if links and subject.pronoun:
        add_name(sentence, start, Phrase(links=links, text=reader.since(start)), stated=True)
    elif links:
        thing = replace(subject, links=subject.links + links)
        sentence.add(start, Step("Mention", (thing,), manner="placed"))
    elif subject.noun and (named := read_phrase(reader)) and named.noun and reader.at_pause:
        # "The next ingredient is cocoa": whichever of the two names a thing is what "it" means.
        sentence.add(start, Step("Mention", (named,)), Step("Mention", (subject,)))
        return True
    return bool(links)
