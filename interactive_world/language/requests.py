"""Orders that aren't put as orders: "make sure it is shut", "it goes on the table"."""

from interactive_world.language.clauses import read_clause
from interactive_world.language.frames import steps_of
from interactive_world.language.fronting import take_fronted
from interactive_world.language.heads import read_head
from interactive_world.language.lexicon import tables
from interactive_world.language.noun_phrases import read_phrase
from interactive_world.language.sentence import Sentence
from interactive_world.language.syntax import Phrase, Step, replace
from interactive_world.language.time_clauses import is_for_later
from interactive_world.language.tokens import Reader

_PAIRS = (("Open", "Close"), ("TurnOn", "TurnOff"), ("Attach", "Detach"))
_OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}


def read_wanted_state(sentence: Sentence) -> bool:
    """ "Make sure the oven is on and the door is shut", or "keep it in the fridge"."""
    reader, start = sentence.reader, sentence.reader.at
    lead = "" if sentence.negated else reader.take("ensuring")
    steps: list[Step] = []
    end = start
    while lead and (more := _read_state(reader, linked=lead != "keep")):
        steps, end = steps + more, reader.at
        if not reader.skip("and") or reader.peek("verb"):
            break
    reader.at = end
    if steps and (reader.peek("postponed") or reader.peek("opener") == "fallback"):
        sentence.drop_rest()
    elif steps:
        if not reader.peek("aside") or reader.word() != "before":
            sentence.skip_clause()
        sentence.add(start, *steps)
    return bool(steps)


def _read_state(reader: Reader, linked: bool) -> list[Step]:
    """One thing and how it is to be. ``linked`` is whether an "is" stands between the two."""
    start = reader.at
    if reader.word() == "that" and (reader.peek("determiner", 1) or reader.peek("pronoun", 1)):
        start += 1
    for read in (read_head, read_phrase):
        reader.at = start
        thing = read(reader)
        if not thing or not _is_thing(thing) or (linked and not reader.take("staying")):
            continue
        denied = reader.skip("not")
        while reader.take("state_adverb"):
            pass
        verbs = _read_switches(reader)
        steps = [Step(_OPPOSITES[verb] if denied else verb, (thing,)) for verb in verbs]
        if not (verbs or denied) and reader.peek("relation") in ("in", "on"):
            steps = _read_placing(reader, thing)
        if steps:
            return [replace(step, manner="ensure") for step in steps] + _waits(reader, start)
    return []


def _read_switches(reader: Reader) -> list[str]:
    verbs: list[str] = []
    end = reader.at
    while verb := reader.take("wanted_state"):
        leads = reader.peek("determiner") or reader.peek("pronoun")
        if leads or reader.word() in ("top", "of"):
            break
        verbs, end = [*verbs, verb], reader.at
        if not reader.skip("and"):
            break
    reader.at = end
    if verbs and reader.word() == "for":
        read_clause(reader, "wait", "keep")
    return verbs


def _waits(reader: Reader, start: int) -> list[Step]:
    """The "for five more minutes" of a state that is to be kept."""
    said = reader.words[start : reader.at]
    span = Reader(said[said.index("for") :] if "for" in said else ())
    seconds = read_clause(span, "wait", "keep").measures.get("s")
    return [Step("Wait", amount=seconds)] if seconds else []


def _is_thing(phrase: Phrase) -> bool:
    vague = phrase.determiner == "any" or phrase.pronoun in ("you", "anything")
    named = phrase.determiner or phrase.pronoun or phrase.noun in tables()["noun"]
    return bool(named) and not vague and phrase.noun not in tables()["abstract"]


def _read_placing(reader: Reader, thing: Phrase) -> list[Step]:
    clause = read_clause(reader, "put", "put", thing)
    steps = [step for step in steps_of(clause) if clause.links and len(step.args) == 2]
    return [s for s in steps if _is_thing(s.args[1]) and (s.args[1].noun or s.args[1].text == "it")]


def read_destination(sentence: Sentence, start: int, subject: Phrase) -> bool:
    """ "It goes on the table", unless that is said of another time."""
    reader, mark = sentence.reader, sentence.reader.at
    reader.skip("also", "just", "now")
    if reader.take("destined") and not is_for_later(reader):
        reader.skip("straight", "right")
        reader.skip("back")
        if _goes_in_now(reader):
            sentence.skip_clause()
            sentence.role = "heading"
            sentence.add(start, Step("Pour", (Phrase(), subject)))
            return True
        steps = _read_placing(reader, subject)
        if steps and (reader.at_pause or reader.peek("aside")):
            sentence.skip_clause()
            sentence.add(start, *(replace(step, manner="belongs") for step in steps))
            return True
    reader.at = mark
    return False


def _goes_in_now(reader: Reader) -> bool:
    """ "Now the cocoa goes in" is "add the cocoa". "It should go in now" is only a hint."""
    bare = reader.word() == "in" and reader.word(1) in ("", ",", "now", "too")
    stated = reader.word(-1) in ("goes", "go") and not reader.sees("auxiliary", ahead=-2)
    return bare and stated and reader.word(-2) not in ("to", "can") and "now" in reader.words


def read_wish_to_see(sentence: Sentence) -> bool:
    """ "Let me have a closer look at the label", "can I see it?", "take a good look at it"."""
    reader, start = sentence.reader, sentence.reader.at
    wish = reader.take("wish")
    if sentence.negated or reader.length("verb", start - reader.at) > reader.at - start + 1:
        reader.at = start
        return False
    seeing = bool(wish and reader.take("seeing"))
    if not seeing and (reader.skip("have", "take", "get") or wish) and reader.skip("a", "another"):
        while reader.word(reader.length("a_look")) not in ("at", "of") and (
            reader.take("look_adjective") or reader.skip(",")
        ):
            pass
        seeing = bool(reader.take("a_look")) and reader.word() in ("at", "of", "in", "inside")
    verb = "Check" if seeing and reader.skip("in", "inside") else "LookAt"
    reader.skip("at", "of")
    clause = read_clause(reader, "show", "show") if seeing else None
    if not clause or not clause.objects or reader.peek("copula"):
        reader.at = start
        return False
    if sentence.fronted:
        take_fronted(clause, sentence.fronted)
        sentence.fronted = ()
    if is_for_later(reader, at_once=True):
        sentence.drop_rest()
        return True
    sentence.skip_clause()
    while reader.word() == "," and reader.sees("close_up", "to_read", ahead=1):
        reader.at += 1
        sentence.skip_clause()
    if wish == "heading":
        sentence.role = "heading"
    sentence.add(start, *(replace(step, verb=verb) for step in steps_of(clause)))
    return True
