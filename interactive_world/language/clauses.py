"""What follows a verb: its objects, particles, directions and amounts."""

from dataclasses import dataclass, field

from interactive_world.language.amounts import read_clock, read_measure, read_minutes, read_number
from interactive_world.language.counted_off import read_counted_off
from interactive_world.language.heads import read_head
from interactive_world.language.lexicon import phrases_at, tables, verb_of_gerund
from interactive_world.language.links import is_adverbial, is_set_phrase, leads_verb, read_links
from interactive_world.language.noun_phrases import read_phrase, with_qualifiers
from interactive_world.language.options import read_option
from interactive_world.language.syntax import Link, Phrase, replace
from interactive_world.language.tokens import Reader

_MOVING = ("walk", "turn", "sidestep", "retreat", "corner", "face", "look", "reach", "wait")
_PHRASAL = ("put", "pour", "Attach", "Detach", "Wipe", "Cut", "Push", "Pull")


@dataclass
class Clause:
    """A verb's objects, then whatever else stood with it. ``links`` are those of no object.

    ``outcome`` is what follows "so that it is", and ``typed`` the text to be typed.
    """

    frame: str
    word: str
    objects: list[Phrase] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    particles: list[str] = field(default_factory=list)
    directions: list[str] = field(default_factory=list)
    measures: dict[str, float] = field(default_factory=dict)
    slight: bool = False
    setting: str = ""
    typed: str = ""
    outcome: tuple[Link, ...] = ()

    def has(self, *particles: str) -> bool:
        return any(particle in self.particles for particle in particles)

    @property
    def side(self) -> int:
        """1 for left, -1 for right and 0 for neither."""
        return next((1 if d == "left" else -1 for d in self.directions if d in "left right"), 0)


def read_clause(reader: Reader, frame: str, word: str, *objects: Phrase) -> Clause:
    """``objects`` are any that were said before the verb."""
    clause = Clause(frame, word, list(objects))
    outer = reader.frame
    reader.frame = "put" if word in tables()["relocating"] and _has_object(reader) else frame
    while not reader.done and (read_option(reader, clause) or _read_part(reader, clause)):
        pass
    reader.frame = outer
    return clause


def _has_object(reader: Reader) -> bool:
    own = reader.sees("manner", "direction", "slight") or read_measure(reader.fork())
    return reader.sees("determiner", "pronoun") and not own


def _read_part(reader: Reader, clause: Clause) -> bool:
    start = reader.at
    paced = (
        clause.frame == "grab" and not clause.objects and (clause.side or "m" in clause.measures)
    )
    bound = clause.frame in _MOVING or paced
    moving = bool(bound) and not clause.links
    if bound and clause.frame != "wait" and (goal := _read_arrival(reader)):
        clause.links.insert(0, goal)
        return True
    if leads_verb(reader) or reader.peek("to_read") or (clause.objects and _is_next_verb(reader)):
        return False
    if reader.length("aside") > reader.length("relation") and not reader.length("manner") > 1:
        return False
    if reader.word() == "," and moving and not clause.measures:
        reader.at += 1
        if (measure := read_measure(reader)) and reader.at_pause:
            clause.measures[measure[1]] = measure[0]
            return True
        reader.at = start
    if reader.word() == "," and reader.peek("particle", 1) == "each":
        reader.at += 1
    if measure := read_measure(reader):
        clause.measures.setdefault(measure[1], measure[0])
        if "side" in reader.since(start):
            clause.particles.append("sideways")
        reader.skip("of")
    elif (
        clause.frame in ("put", "carry", "grab")
        and clause.objects
        and (spot := reader.take("spot"))
    ):
        clause.particles.append(spot)
    elif moving and (clock := read_clock(reader)) is not None:
        clause.measures["clock"] = clock
    elif clause.frame == "wait" and (seconds := read_minutes(reader)):
        clause.measures["s"] = seconds
    elif reader.take("slight"):
        clause.slight = True
    elif reader.peek("verb") == "face" and reader.word() != "face" and not reader.peek("manner"):
        return False
    elif _is_direction(reader) and _takes_direction(clause, moving):
        clause.directions.append(reader.take("direction"))
    elif _is_manner(reader) and not _starts_object(reader, clause):
        if reader.take("manner") in tables()["hand"]:
            clause.particles.append("hand")
    elif _is_particle(reader, clause):
        clause.particles.append(reader.take("particle"))
    elif links := read_links(reader):
        clause.links += with_qualifiers(reader, links)
    elif particle := reader.take("particle"):
        clause.particles.append(particle)
    elif moving and (number := read_number(reader)) is not None:
        clause.measures.setdefault("bare", number)
    elif clause.objects or clause.links or (reader.peek("verb") and not reader.peek("noun")):
        return False
    else:
        clause.objects = read_counted_off(reader) or _read_objects(reader)
    return reader.at > start


def _is_next_verb(reader: Reader) -> bool:
    """The "close" of "take the milk close the fridge"."""
    return reader.peek("verb") in ("Open", "Close") and reader.sees("determiner", "noun", ahead=1)


def _read_arrival(reader: Reader) -> Link | None:
    """Where a movement ends, as in "until you face the sink" or "so the sink is ahead"."""
    start = reader.at
    reader.skip(",")
    relation = "to" if reader.take("arrival") else "at" if reader.take("waypoint") else ""
    if relation and (goal := read_phrase(reader)):
        return Link(relation, (goal,))
    reader.at = start
    if reader.take("result") and (goal := read_head(reader)) and reader.take("copula"):
        reader.take("immediate")
        if goal.noun and reader.take("bearing") == "0":
            return Link("to", (goal,))
    reader.at = start
    return None


def _takes_direction(clause: Clause, moving: bool) -> bool:
    sliding = clause.frame in ("Push", "Pull") or clause.word == "slide"
    return sliding or ((moving or not clause.objects) and clause.frame != "put")


def _is_manner(reader: Reader) -> bool:
    length = reader.length("relation")
    return reader.length("manner") > length and (not length or is_adverbial(reader))


def _starts_object(reader: Reader, clause: Clause) -> bool:
    return (
        not clause.objects and reader.word() in ("first", "next") and bool(reader.peek("noun", 1))
    )


def _is_direction(reader: Reader) -> bool:
    length = reader.length("direction")
    after = reader.word(length)
    if after == "one" and read_measure(reader.fork(length)) is None:
        return False
    named = (
        reader.peek("noun", length) or reader.peek("group", length) or reader.peek("aspect", length)
    )
    return bool(length) and after not in ("of", "hand") and (not named or after == "back")


def _is_particle(reader: Reader, clause: Clause) -> bool:
    """Whether "on" is that of "turn on the oven" rather than "sit on the chair"."""
    particle, length = reader.peek("particle"), reader.length("particle")
    if length > 2:
        return is_set_phrase(reader)
    if length < reader.length("relation") and reader.word() != "back":
        return False
    if particle in ("on", "off", "in"):
        switched = (
            clause.frame == "turn" and particle != "in" and not (clause.links or clause.directions)
        )
        phrasal = clause.frame in _PHRASAL or (clause.frame == "grab" and particle == "off")
        return length > 1 or switched or (phrasal and not clause.objects and not clause.particles)
    return bool(particle) and not (
        particle == "around" and reader.peek("determiner", 1) and clause.frame == "walk"
    )


def _read_objects(reader: Reader) -> list[Phrase]:
    objects: list[Phrase] = []
    start = reader.at
    while len(objects) < 8 and (phrase := read_phrase(reader)):
        if objects and (reader.peek("copula") or reader.peek("auxiliary") or phrase.pronoun):
            break
        objects.append(phrase)
        start = reader.at
        paused = reader.skip(",")
        joined = reader.skip("and")
        fresh = reader.sees("verb", "opener", "subject", "aside") or verb_of_gerund(reader.word())
        if not (joined or paused) or fresh or reader.peek("particle") == "each":
            break
        if not reader.peek("determiner") and not reader.peek("noun") and not _is_bare(reader):
            break
    reader.at = start
    return objects


def _is_bare(reader: Reader) -> bool:
    """A name without "the", unlike the unknown verb of "and season it"."""
    ends = reader.peek("particle", 1) and reader.word(2) in ("", ",", "and")
    return not (reader.peek("determiner", 1) or reader.peek("pronoun", 1) or ends)


def place_of(links: list[Link] | tuple[Link, ...]) -> Phrase | None:
    """The first anchor, qualified by the links that follow it."""
    for at, link in enumerate(links):
        if link.anchors and link.anchors[0].pronoun != "you":
            anchor = link.anchors[0]
            return replace(anchor, links=(*anchor.links, *links[at + 1 :]))
    return None


def split(clause: Clause, *choices: tuple[str, ...]) -> tuple[list[Phrase], str, Phrase | None]:
    """Part the objects from a second argument, at the first of the likeliest prepositions."""
    own = clause.objects[-1].links if clause.objects else ()
    links = (*own, *clause.links)
    for relations in choices:
        # A link of no object, as after "down" in "put it down on the table", is the surer sign.
        for at in (*range(len(own), len(links)), *range(len(own))):
            link = links[at]
            if at and links[at - 1].relation == "with" and link.anchors and link.anchors[0].pronoun:
                continue
            if link.relation in relations and link.anchors[0].text and place_of(links[at : at + 1]):
                objects = [
                    replace(last, links=links[:at], text=_text_before(last, link))
                    for last in clause.objects[-1:]
                ]
                return clause.objects[:-1] + objects, link.relation, place_of(links[at:])
    return objects_of(clause), "", None


def _text_before(phrase: Phrase, link: Link) -> str:
    """The words of "the milk in the fridge" that are left once the fridge is where it goes."""
    words = tuple(phrase.text.split())
    for at in range(1, len(words)):
        relation, length = phrases_at(words, at).get("relation", ("", 0))
        rest = " ".join(words[at + length :])
        if relation == link.relation and rest.startswith(link.anchors[0].text):
            return " ".join(words[:at]).rstrip(",")
    return phrase.text


def objects_of(clause: Clause) -> list[Phrase]:
    """The objects, with the links that a particle parted from them."""
    objects = [replace(o, links=(*o.links, *clause.links)) for o in clause.objects[-1:]]
    objects = clause.objects[:-1] + objects
    if clause.has("each"):
        return [replace(phrase, determiner="every") for phrase in objects]
    return objects
