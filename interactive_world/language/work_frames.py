"""The steps that verbs of working on a thing make of their clauses: cut, lock, cook, attach."""

from interactive_world.language.clauses import Clause, objects_of, place_of, split
from interactive_world.language.controls import without_control
from interactive_world.language.lexicon import is_a, stem, tables
from interactive_world.language.motion_frames import each
from interactive_world.language.names import bare_name
from interactive_world.language.settings import seconds_setting
from interactive_world.language.syntax import IT, Phrase, Step, replace

SLIGHT_PUSH_M = 0.2

_SOURCES = ("from", "at", "under", "in")
_SEATED = ("on", "onto", "in", "into")


def _with(first: Phrase, second: Phrase | None) -> tuple[Phrase, ...]:
    return (first, second) if second else (first,)


def tool_steps(clause: Clause) -> list[Step]:
    if not clause.objects and clause.links and clause.links[0].relation in ("into", "via"):
        clause = replace(clause, objects=[place_of(clause.links) or IT], links=[])
    objects, _, tool = split(clause, ("with",))
    if clause.frame == "Cut":
        objects = [_whole_of(piece) for piece in objects]
    if clause.frame == "Stir" and objects:
        # What is stirred is the vessel, whatever is said to be in it.
        within = [link for link in objects[-1].links if link.relation in ("in", "into")]
        vessel = place_of(within[:1])
        objects = [vessel] if vessel and vessel.noun not in tables()["room"] else objects
    objects = [replace(o, links=tuple(k for k in o.links if k.relation != "into")) for o in objects]
    return [Step(clause.frame, _with(each, tool)) for each in objects or [IT]]


def _whole_of(piece: Phrase) -> Phrase:
    """To cut a slice off the loaf is to cut the loaf."""
    portion = bare_name(piece.noun) in tables()["portion"]
    parted = portion and piece.links and piece.links[0].relation in ("from", "in", "into")
    return (parted and place_of(piece.links)) or piece


def fill_steps(clause: Clause) -> list[Step]:
    """ "Fill the jug with milk", "fill it with water from the tap", "rinse it at the sink"."""
    objects, _, source = split(clause, ("with", "from", "at"))
    if source is None:
        parted, _, source = split(clause, ("under",), ("in",))
        objects, source = (parted, source) if source and is_water(source) else (objects, None)
    amount = clause.measures.get("ml")
    return [
        Step("Pour", (vessel, at_tap(source or Phrase())), amount, clause.frame)
        for vessel in objects or [IT]
    ]


def is_water(source: Phrase) -> bool:
    return is_a(source.noun, "tap") or is_a(source.noun, "sink")


def at_tap(source: Phrase) -> Phrase:
    """ "Hot water from the tap" is the hot tap."""
    for at, link in enumerate(source.links):
        tap = place_of(source.links[at:]) if link.relation in _SOURCES else None
        if tap and source.noun.endswith("water") and is_water(tap):
            return replace(tap, states=source.states + tap.states)
    return source


def push_steps(clause: Clause) -> list[Step]:
    verb = "Pull" if clause.frame == "Pull" else "Push"
    if clause.has("open", "shut"):
        return each("Open" if clause.has("open") else "Close", objects_of(clause))
    if not clause.objects and (held := place_of(clause.links)):
        clause = replace(clause, objects=[held], links=[])
    beside = () if clause.has("away", "closer", "in", "out") else ("beside", "under")
    objects, _, place = split(clause, ("toward", "to", "onto", "into"), beside)
    if place is None and objects and stem(objects[0].noun).endswith(("drawer", "door")):
        return each("Open" if verb == "Pull" else "Close", objects)
    if place is None and _is_sideways(clause):
        # Nothing can be pushed to one side, and pushing it ahead is not what was asked.
        return []
    metres = clause.measures.get("m", SLIGHT_PUSH_M if clause.slight else None)
    if objects and objects[-1].links and (last := objects[-1].links[-1]).relation == "distance":
        # "Half a metre away" is how far it goes, not where it is.
        objects[-1], metres = replace(objects[-1], links=objects[-1].links[:-1]), last.value
    out = clause.has("out", "off") or split(clause, ("from",))[2]
    if verb == "Pull" and not (place or metres or clause.has("away")) and out:
        return each("Grab", objects, "pulled")
    return [Step(verb, _with(thing, place), metres) for thing in objects]


def _is_sideways(clause: Clause) -> bool:
    said = tuple(clause.objects[-1].text.split()[-3:]) if clause.objects else ()
    to_a_side = said[:1] == ("to",) and said[-1] in ("left", "right")
    aside = any(link.relation in ("rank", "bearing") for link in clause.links[:1])
    return bool(clause.side) or to_a_side or aside or clause.has("sideways")


def attach_steps(clause: Clause) -> list[Step]:
    objects, _, base = split(clause, ("onto", "into", "to"))
    if base is None:
        # After "plug it in" or "screw it on", a place is where the thing is, unless it is a socket.
        parted, _, place = split(clause, ("at",), ("on", "in"))
        open_ended = clause.word != "plug" and not clause.has("on", "in")
        if place and (is_a(place.noun, "socket") or (open_ended and _is_thing(place))):
            objects, base = parted, place
    if base and is_a(base.noun, "wall"):
        base = None
    return [Step("Attach", _with(part, base)) for part in objects]


def _is_thing(place: Phrase) -> bool:
    return place.noun not in tables()["floor"] and place.noun not in tables()["room"]


def lock_steps(clause: Clause) -> list[Step]:
    """Opening and shutting, with a key or without. "The drawer with your keys" names no key."""
    leaf = any(thing.noun.rpartition(" ")[2] in tables()["fitting"] for thing in clause.objects)
    if (
        clause.frame == "Close"
        and not leaf
        and (clause.has("off") or (clause.has("down") and clause.word == "shut"))
    ):
        return switch_steps(replace(clause, frame="TurnOff"))
    verb = {"unlock": "Open", "lock": "Close"}.get(clause.frame, clause.frame)
    objects, _, key = split(clause, ("with",))
    keyed = verb != clause.frame
    if key and not keyed and is_a(key.noun, "key"):
        inside = any(anchor.pronoun for link in key.links for anchor in link.anchors)
        keyed = not (inside or clause.has("in")) and (
            not key.plural or all(thing.pronoun for thing in objects)
        )
    if keyed:
        return [Step(verb, _with(thing, key), manner="key") for thing in objects or [IT]]
    return each(verb, things_of(clause)) or [Step(verb)]


def things_of(clause: Clause) -> list[Phrase]:
    """The objects, or else what a preposition leads to, as in "sit on the chair"."""
    links = clause.links
    at = next((at for at, link in enumerate(links) if link.relation in _SEATED), 0)
    place = place_of(links[at:])
    return objects_of(clause) or (
        [replace(place, links=(*place.links, *links[:at]))] if place else []
    )


def switch_steps(clause: Clause) -> list[Step]:
    verb = "TurnOff" if clause.frame == "TurnOff" else "TurnOn"
    things = [without_control(thing) for thing in things_of(clause)] or [IT]
    if verb == "TurnOn" and "s" in clause.measures and not clause.setting:
        option = seconds_setting(clause.measures["s"])
        return [Step(verb, (thing,), clause.measures["s"], option=option) for thing in things]
    return [Step(verb, (thing,), option=clause.setting) for thing in things]


def cook_steps(clause: Clause) -> list[Step]:
    """ "The steak in the pan" says which steak, or else where to cook it."""
    seconds, manner = clause.measures.get("s"), tables()["cooked_with"].meanings.get(clause.word)

    def step(*args: Phrase) -> Step:
        return Step("Cook", args, seconds, manner or "", option=clause.setting)

    objects, _, place = split(clause, ("onto", "into", "with"))
    if place is None:
        parted, _, place = split(clause, ("on", "in"))
        if place and place.noun in tables()["cooker"]:
            wholes = objects or [IT]
            return [
                replace(step(food, place), rival=step(whole) if whole.links else None)
                for food, whole in zip(parted or [IT], wholes, strict=True)
            ]
        place = None
    return [step(*_with(food, place)) for food in objects or [IT]]


def type_steps(clause: Clause) -> list[Step]:
    dictated = clause.word in tables()["dictating"] and (clause.objects or not clause.links)
    if dictated and not clause.typed:
        return [Step("UseComputer", manner="untold")]
    return [Step("UseComputer", tuple(things_of(clause)[:1]), option=clause.typed)]
