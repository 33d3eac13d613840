"""What follows a verb, and the steps that each kind of verb makes of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from interactive_world.language.amounts import read_clock, read_measure, read_minutes, read_number
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.noun_phrases import read_links, read_phrase
from interactive_world.language.syntax import IT, Link, Phrase, Step
from interactive_world.language.tokens import Reader
from interactive_world.protocol import STEP_M

SLIGHT_TURN_DEG = 15.0
_MOVING = ("walk", "turn", "sidestep", "retreat", "corner", "face", "look", "reach", "wait")
_BESIDE = ("beside", "near", "left", "right", "front", "behind", "under", "between")


@dataclass
class Clause:
    """A verb's objects, then whatever else stood with it. ``links`` are those of no object."""

    frame: str
    word: str
    objects: list[Phrase] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    particles: list[str] = field(default_factory=list)
    directions: list[str] = field(default_factory=list)
    measures: dict[str, float] = field(default_factory=dict)
    slight: bool = False

    def has(self, *particles: str) -> bool:
        return any(particle in self.particles for particle in particles)

    @property
    def side(self) -> int:
        """1 for left, -1 for right and 0 for neither."""
        return next((1 if d == "left" else -1 for d in self.directions if d in "left right"), 0)


def read_clause(reader: Reader, frame: str, word: str) -> Clause:
    clause = Clause(frame, word)
    while not reader.done and _read_part(reader, clause):
        pass
    return clause


def _read_part(reader: Reader, clause: Clause) -> bool:
    start = reader.at
    moving = clause.frame in _MOVING and not clause.links
    if reader.length("aside") > reader.length("relation") and not reader.length("manner") > 1:
        return False
    if reader.word() == "," and moving and not clause.measures:
        reader.at += 1
        if (measure := read_measure(reader)) and reader.at_pause:
            clause.measures[measure[1]] = measure[0]
            return True
        reader.at = start
    if measure := read_measure(reader):
        clause.measures.setdefault(measure[1], measure[0])
        reader.skip("of")
    elif moving and (clock := read_clock(reader)) is not None:
        clause.measures["clock"] = clock
    elif clause.frame == "wait" and (seconds := read_minutes(reader)):
        clause.measures["s"] = seconds
    elif reader.take("slight"):
        clause.slight = True
    elif reader.peek("verb") == "face" and reader.word() != "face":
        return False
    elif _is_direction(reader) and (moving or not clause.objects) and clause.frame != "put":
        clause.directions.append(reader.take("direction"))
    elif reader.length("manner") > reader.length("relation") and not _starts_object(reader, clause):
        reader.take("manner")
    elif _is_particle(reader, clause):
        clause.particles.append(reader.take("particle"))
    elif links := read_links(reader):
        clause.links += links
    elif particle := reader.take("particle"):
        clause.particles.append(particle)
    elif moving and (number := read_number(reader)) is not None:
        clause.measures.setdefault("bare", number)
    elif clause.objects or clause.links or reader.peek("verb") and not reader.peek("noun"):
        return False
    else:
        clause.objects = _read_objects(reader)
    return reader.at > start


def _starts_object(reader: Reader, clause: Clause) -> bool:
    return (
        not clause.objects and reader.word() in ("first", "next") and bool(reader.peek("noun", 1))
    )


def _is_direction(reader: Reader) -> bool:
    length = reader.length("direction")
    after = reader.word(length)
    named = (
        reader.peek("noun", length) or reader.peek("group", length) or reader.peek("aspect", length)
    )
    return bool(length) and after not in ("of", "hand", "one") and (not named or after == "back")


def _is_particle(reader: Reader, clause: Clause) -> bool:
    """Whether "on" is that of "turn on the oven" rather than "sit on the chair"."""
    particle, length = reader.peek("particle"), reader.length("particle")
    if length < reader.length("relation") and reader.word() != "back":
        return False
    if particle in ("on", "off", "in"):
        switched = clause.frame == "turn" and particle != "in"
        return length > 1 or switched or (not clause.objects and clause.frame in ("put", "pour"))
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
        fresh = any(reader.peek(kind) for kind in ("verb", "opener", "subject", "aside"))
        if not (joined or paused) or fresh:
            break
        if not reader.peek("determiner") and not reader.peek("noun") and not _is_bare(reader):
            break
    reader.at = start
    return objects


def _is_bare(reader: Reader) -> bool:
    """A name without "the", unlike the unknown verb of "and season it"."""
    return not (
        reader.peek("determiner", 1) or reader.peek("pronoun", 1) or reader.peek("particle", 1)
    )


def steps_of(clause: Clause) -> list[Step]:
    """The steps that a clause asks for; none if it lacks something that its verb needs."""
    return _FRAMES.get(clause.frame, _plain)(clause)


def place_of(links: list[Link] | tuple[Link, ...]) -> Phrase | None:
    """The first anchor, qualified by the links that follow it."""
    for at, link in enumerate(links):
        if link.anchors and link.anchors[0].pronoun != "you":
            anchor = link.anchors[0]
            return replace(anchor, links=(*anchor.links, *links[at + 1 :]))
    return None


def _split(clause: Clause, *choices: tuple[str, ...]) -> tuple[list[Phrase], str, Phrase | None]:
    """Part the objects from a second argument, at the first of the likeliest prepositions."""
    own = clause.objects[-1].links if clause.objects else ()
    links = (*own, *clause.links)
    for relations in choices:
        # A link of no object, as after "down" in "put it down on the table", is the surer sign.
        for at in (*range(len(own), len(links)), *range(len(own))):
            link = links[at]
            if link.relation in relations and link.anchors[0].text and place_of(links[at : at + 1]):
                objects = [replace(last, links=links[:at]) for last in clause.objects[-1:]]
                return clause.objects[:-1] + objects, link.relation, place_of(links[at:])
    return _objects(clause), "", None


def _objects(clause: Clause) -> list[Phrase]:
    """The objects, with the links that a particle parted from them."""
    objects = [replace(o, links=(*o.links, *clause.links)) for o in clause.objects[-1:]]
    objects = clause.objects[:-1] + objects
    if clause.has("each"):
        return [replace(phrase, determiner="every") for phrase in objects]
    return objects


def _each(verb: str, objects: list[Phrase], manner: str = "") -> list[Step]:
    return [Step(verb, (phrase,), manner=manner) for phrase in objects]


def _goal(clause: Clause) -> Phrase | None:
    """Where a movement ends."""
    _, _, place = _split(clause, ("to", "into", "toward"))
    if place is None and clause.objects:
        place = _objects(clause)[0]
    if place is None:
        _, _, place = _split(clause, ("in", "at", "on", "closest", *_BESIDE))
    return (
        None if place is None or place.noun in ("room", "way") or place.pronoun == "you" else place
    )


def _walk(clause: Clause) -> list[Step]:
    if (
        clause.word in ("move", "return")
        and clause.objects
        and _split(clause, ("to", "into", "onto"))[2]
    ):
        return _put(clause)
    if clause.word == "return" and clause.objects:
        return _each("Put", clause.objects)
    goal, metres = _goal(clause), clause.measures.get("m")
    if metres is None and "bare" in clause.measures:
        metres = clause.measures["bare"] * STEP_M
    if goal and (metres is None or not clause.directions):
        return [Step("Walk", (goal,))]
    if metres is None and (clause.slight or clause.word in ("step", "inch")):
        metres = STEP_M / 2 if clause.slight or clause.word == "inch" else STEP_M
    if "clock" in clause.measures:
        return [Step("Turn", amount=clause.measures["clock"]), Step("Forward", amount=metres)]
    if clause.side and "forward" not in clause.directions:
        if metres is None and clause.frame != "sidestep":
            return [Step("Turn", amount=90.0 * clause.side)]
        return [Step("SideStep", amount=(metres or STEP_M) * clause.side)]
    if (
        clause.frame == "retreat"
        or "backward" in clause.directions
        or (clause.has("back") and metres)
    ):
        return [Step("Forward", amount=-(metres or STEP_M))]
    if clause.side or clause.frame == "sidestep":
        return []
    if metres is not None or clause.directions:
        return [Step("Forward", amount=metres)]
    if clause.word in ("continue", "proceed", "keep going", "stay"):
        return [Step("Resume")]
    return [Step("StandUp")] if clause.word == "stand" else [Step("Walk")]


def _turn(clause: Clause) -> list[Step]:
    if clause.has("on", "off"):
        return _each("TurnOn" if clause.has("on") else "TurnOff", _objects(clause) or [IT])
    if clause.objects and clause.frame == "turn":
        links = clause.objects[-1].links
        if links and links[-1].relation == "on" and links[-1].anchors[0].pronoun:
            return []
        return _each("LookAt", _objects(clause))
    degrees = clause.measures.get("deg", clause.measures.get("bare"))
    steps = []
    if "clock" in clause.measures and degrees is None:
        steps = [Step("Turn", amount=clause.measures["clock"])]
    elif clause.side:
        usual = SLIGHT_TURN_DEG if clause.slight else 180.0 if clause.has("around") else 90.0
        steps = [Step("Turn", amount=(usual if degrees is None else degrees) * clause.side)]
    elif degrees == 180 or (degrees is None and clause.has("around", "back")):
        steps = [Step("Turn", amount=180.0)]
    if goal := _goal(clause):
        return [*steps, Step("Walk", (goal,), manner="face")]
    return steps or [Step("Turn", amount=None)]


def _look(clause: Clause) -> list[Step]:
    _, relation, place = _split(clause, ("in", "into"), ("at", "on", "toward", "to", *_BESIDE))
    if clause.links and clause.links[0].relation == "at":
        relation, place = "at", place_of(clause.links)
    if place:
        return [Step("Check" if relation in ("in", "into") else "LookAt", (place,))]
    if clause.has("in"):
        return [Step("Check", (IT,), manner="inside")]
    if clause.side:
        return _turn(clause)
    return [Step("LookScan")] if clause.has("down") else [Step("Remark")]


def _show(clause: Clause) -> list[Step]:
    objects = [phrase for phrase in _objects(clause) if phrase.pronoun != "you"]
    return _each("LookAt", objects or [IT])


def _check(clause: Clause) -> list[Step]:
    place = place_of(clause.links)
    return _each("Check", _objects(clause) or [place or IT])


def _grab(clause: Clause) -> list[Step]:
    if not clause.objects:
        if "deg" in clause.measures:
            return _turn(clause)
        return _walk(clause) if "m" in clause.measures else []
    first = clause.objects[0]
    if not first.noun and first.determiner == "any" and first.text in ("a left", "a right"):
        return [Step("Turn", amount=90.0 if first.links[0].side == "left" else -90.0)]
    if (
        clause.word in ("hold", "lift")
        and clause.has("closer")
        or (clause.word == "hold" and (clause.particles or first.pronoun))
    ):
        return _show(clause)
    if clause.word == "take" and _split(clause, ("to",))[2]:
        return _carry(clause)
    return _each("Grab", _objects(clause))


def _carry(clause: Clause) -> list[Step]:
    objects, relation, place = _split(clause, ("into", "onto"), ("to", "toward"))
    if place is None:
        return (
            _show(clause) if clause.has("closer", "up") or clause.links else _each("Grab", objects)
        )
    if clause.word == "transfer":
        return _put(clause)
    return [Step("Walk", (place, *objects[:1]), manner="carry")]


def _put(clause: Clause) -> list[Step]:
    objects, relation, place = _split(
        clause, ("into", "onto"), ("in", "on"), ("to", "at", *_BESIDE)
    )
    if clause.word == "leave" and "s" in clause.measures:
        return _wait(clause)
    if clause.word == "leave" and place is None and clause.has("in", "on", "open", "shut"):
        return [Step("Remark")]
    if place is None and (clause.word in ("leave", "throw", "toss") or clause.has("away")):
        return _each("Skip", objects)
    if place is None:
        if clause.has("in"):
            return [Step("PutInside", (thing, IT)) for thing in objects]
        return _each("Drop" if clause.word == "drop" else "Put", objects)
    if place.noun in tables()["floor"]:
        anchor = place_of(place.links)
        return [Step("PutOnFloor", (thing, anchor) if anchor else (thing,)) for thing in objects]
    verb = "PutInside" if relation in ("in", "into") else "Put"
    manner = "beside" if relation in _BESIDE else "back" if clause.has("back") else ""
    return [Step(verb, (thing, place), manner=manner) for thing in objects]


def _pour(clause: Clause) -> list[Step]:
    objects, _, vessel = _split(clause, ("into", "onto"), ("to",), ("in", "above", "on"))
    if not objects and vessel and clause.links and (source := place_of(clause.links[:1])):
        objects = [source] if clause.links[0].relation == "from" else []
    amount = clause.measures.get("ml")
    return [Step("Pour", (vessel or Phrase(), source), amount) for source in objects or [IT]]


def _fill(clause: Clause) -> list[Step]:
    objects, _, source = _split(clause, ("with", "from"))
    amount = clause.measures.get("ml")
    return [Step("Pour", (vessel, source), amount) for vessel in objects if source]


def _with_tool(clause: Clause) -> list[Step]:
    if not clause.objects and clause.links and clause.links[0].relation == "into":
        return _each(clause.frame, [place_of(clause.links) or IT])
    objects, _, tool = _split(clause, ("with",))
    objects = [replace(o, links=tuple(k for k in o.links if k.relation != "into")) for o in objects]
    return [Step(clause.frame, (o, tool) if tool else (o,)) for o in objects or [IT]]


def _toward(clause: Clause) -> list[Step]:
    if clause.has("open", "shut"):
        return _each("Open" if clause.has("open") else "Close", _objects(clause))
    if not clause.objects and (held := place_of(clause.links)):
        return [Step(clause.frame, (held,))]
    objects, _, place = _split(clause, ("toward", "to", "onto", "into"))
    if place is None and objects and stem(objects[0].noun).endswith(("drawer", "door")):
        return _each("Open" if clause.frame == "Pull" else "Close", objects)
    if place is None and clause.frame == "Pull" and clause.has("out"):
        return _each("Grab", objects)
    return [Step(clause.frame, (o, place) if place else (o,)) for o in objects]


def _wait(clause: Clause) -> list[Step]:
    if "s" in clause.measures:
        return [Step("Wait", amount=clause.measures["s"])]
    return [Step("Stop")] if clause.word == "wait" and not clause.measures else []


def _use(clause: Clause) -> list[Step]:
    return _each("Use", _objects(clause))


def _plain(clause: Clause) -> list[Step]:
    """Verbs that are named after their primitive."""
    verb = clause.frame[0].upper() + clause.frame[1:]
    if verb == "Close" and clause.has("off"):
        verb = "TurnOff"
    if verb in ("Squat", "StandUp", "LookAround", "LookScan", "Stop", "Resume"):
        return [Step(verb)]
    if verb in ("Attach", "Detach", "Cook"):
        objects, _, place = _split(
            clause, ("onto", "into", "to", "from", "with"), ("on", "in") * (verb == "Cook")
        )
        return [
            Step(verb, (o, place) if place else (o,), clause.measures.get("s")) for o in objects
        ]
    place = place_of(clause.links)
    objects = _objects(clause) or ([place] if place else [])
    return _each(verb, objects) or [Step(verb)]


_FRAMES: dict[str, Callable[[Clause], list[Step]]] = {
    **dict.fromkeys(("walk", "retreat", "sidestep"), _walk),
    **dict.fromkeys(("turn", "corner", "face"), _turn),
    **dict.fromkeys(("Cut", "Stir", "Wipe"), _with_tool),
    **dict.fromkeys(("Push", "Pull"), _toward),
    "look": _look,
    "show": _show,
    "check": _check,
    "grab": _grab,
    "carry": _carry,
    "put": _put,
    "pour": _pour,
    "fill": _fill,
    "wait": _wait,
    "use": _use,
    "reach": lambda clause: [Step("Remark")],
}
