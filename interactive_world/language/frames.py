"""The steps that each kind of verb makes of its clause."""

from collections.abc import Callable
from dataclasses import replace

from interactive_world.language.clauses import Clause, objects_of, place_of, split
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.syntax import IT, Phrase, Step
from interactive_world.protocol import STEP_M

SLIGHT_TURN_DEG = 15.0
_BESIDE = ("beside", "near", "left", "right", "front", "behind", "under", "between")


def steps_of(clause: Clause) -> list[Step]:
    """The steps that a clause asks for; none if it lacks something that its verb needs."""
    return _FRAMES.get(clause.frame, _plain)(clause)


def _each(verb: str, objects: list[Phrase], manner: str = "") -> list[Step]:
    return [Step(verb, (phrase,), manner=manner) for phrase in objects]


def _goal(clause: Clause) -> Phrase | None:
    """Where a movement ends."""
    _, _, place = split(clause, ("to", "into", "toward"), ("for",))
    if place is None and clause.objects:
        place = objects_of(clause)[0]
    if place is None:
        _, _, place = split(clause, ("in", "at", "on", "closest", *_BESIDE))
    return (
        None if place is None or place.noun in ("room", "way") or place.pronoun == "you" else place
    )


def _walk(clause: Clause) -> list[Step]:
    if (
        clause.word in ("move", "return")
        and clause.objects
        and split(clause, ("to", "into", "onto"))[2]
    ):
        return _put(clause)
    if clause.word == "return" and clause.objects:
        return _each("Put", clause.objects)
    goal, metres = _goal(clause), clause.measures.get("m")
    if metres is None and "bare" in clause.measures:
        metres = clause.measures["bare"] * STEP_M
    headed = clause.directions or any(link.relation == "toward" for link in clause.links)
    if goal and (metres is None or not headed):
        return [Step("Walk", (goal,))]
    if metres is None and (clause.slight or clause.word in ("step", "inch")):
        metres = STEP_M / 2 if clause.slight or clause.word == "inch" else STEP_M
    if clause.has("twice") and (metres or clause.frame == "sidestep"):
        metres = 2 * (metres or STEP_M)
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
        return _each("TurnOn" if clause.has("on") else "TurnOff", objects_of(clause) or [IT])
    if clause.objects and clause.frame == "turn":
        links = clause.objects[-1].links
        if links and links[-1].relation == "on" and links[-1].anchors[0].pronoun:
            return []
        return _each("LookAt", objects_of(clause))
    degrees = clause.measures.get("deg", clause.measures.get("bare"))
    steps = []
    if "clock" in clause.measures and degrees is None:
        steps = [Step("Turn", amount=clause.measures["clock"])]
    elif clause.side:
        usual = (
            SLIGHT_TURN_DEG if clause.slight else 180.0 if clause.has("around", "twice") else 90.0
        )
        steps = [Step("Turn", amount=(usual if degrees is None else degrees) * clause.side)]
    elif degrees == 180 or (degrees is None and clause.has("around", "back")):
        steps = [Step("Turn", amount=180.0)]
    if (goal := _goal(clause)) and not (steps and (clause.measures or clause.slight)):
        return [*steps, Step("Walk", (goal,), manner="face")]
    return steps or [Step("Turn", amount=None)]


def _look(clause: Clause) -> list[Step]:
    _, relation, place = split(clause, ("in", "into"), ("at", "on", "toward", "to", *_BESIDE))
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
    objects = [phrase for phrase in objects_of(clause) if phrase.pronoun != "you"]
    return _each("LookAt", objects or [IT])


def _check(clause: Clause) -> list[Step]:
    place = place_of(clause.links)
    return _each("Check", objects_of(clause) or [place or IT])


def _grab(clause: Clause) -> list[Step]:
    if not clause.objects:
        if "deg" in clause.measures:
            return _turn(clause)
        return _walk(clause) if "m" in clause.measures else []
    first = clause.objects[0]
    if not first.noun and first.determiner == "any" and first.text in ("a left", "a right"):
        return [Step("Turn", amount=90.0 if first.links[0].side == "left" else -90.0)]
    if (clause.word in ("hold", "lift") and clause.has("closer")) or (
        clause.word == "hold" and (clause.particles or first.pronoun or _is_toward_eyes(first))
    ):
        return _show(clause)
    if clause.word == "take" and split(clause, ("to",))[2]:
        return _carry(clause)
    return _each("Grab", objects_of(clause))


def _is_toward_eyes(phrase: Phrase) -> bool:
    return any(link.anchors and link.anchors[0].pronoun == "you" for link in phrase.links)


def _carry(clause: Clause) -> list[Step]:
    objects, _relation, place = split(clause, ("into", "onto"), ("to", "toward"))
    if place is None:
        return (
            _show(clause) if clause.has("closer", "up") or clause.links else _each("Grab", objects)
        )
    if clause.word == "transfer":
        return _put(clause)
    return [Step("Walk", (place, *objects[:1]), manner="carry")]


def _put(clause: Clause) -> list[Step]:
    first = replace(clause, objects=clause.objects[:1], links=[])
    if len(clause.objects) > 1 and split(first, ("into", "onto", "in", "on"))[2]:
        return _put(first) + _put(replace(clause, objects=clause.objects[1:]))
    objects, relation, place = split(clause, ("into", "onto"), ("in", "on"), ("to", "at", *_BESIDE))
    if clause.word == "leave" and "s" in clause.measures:
        return _wait(clause)
    if clause.word == "leave" and place is None and clause.has("in", "on", "open", "shut"):
        return [Step("Remark")]
    if place is None and (clause.word in ("leave", "throw", "toss") or clause.has("away")):
        return _each("Skip", objects)
    if place is None:
        if clause.has("in"):
            return [Step("PutInside", (thing, IT)) for thing in objects]
        return _each({"drop": "Drop", "pack": "Grab"}.get(clause.word, "Put"), objects)
    if place.noun in tables()["floor"]:
        anchor = place_of(place.links)
        return [Step("PutOnFloor", (thing, anchor) if anchor else (thing,)) for thing in objects]
    verb = "PutInside" if relation in ("in", "into") else "Put"
    manner = "beside" if relation in _BESIDE else "back" if clause.has("back") else ""
    return [Step(verb, (thing, place), manner=manner) for thing in objects]


def _pour(clause: Clause) -> list[Step]:
    objects, _, vessel = split(clause, ("into", "onto"), ("to",), ("in", "above", "on"))
    if not objects and vessel and clause.links and (source := place_of(clause.links[:1])):
        objects = [source] if clause.links[0].relation == "from" else []
    amount = clause.measures.get("ml")
    return [Step("Pour", (vessel or Phrase(), source), amount) for source in objects or [IT]]


def _fill(clause: Clause) -> list[Step]:
    objects, _, source = split(clause, ("with", "from"))
    amount = clause.measures.get("ml")
    return [Step("Pour", (vessel, source), amount) for vessel in objects if source]


def _with_tool(clause: Clause) -> list[Step]:
    if not clause.objects and clause.links and clause.links[0].relation == "into":
        return _each(clause.frame, [place_of(clause.links) or IT])
    objects, _, tool = split(clause, ("with",))
    if clause.frame == "Stir" and objects:
        # What is stirred is the vessel, whatever is said to be in it.
        within = [link for link in objects[-1].links if link.relation in ("in", "into")]
        vessel = place_of(within[:1])
        objects = [vessel] if vessel and vessel.noun not in tables()["room"] else objects
    objects = [replace(o, links=tuple(k for k in o.links if k.relation != "into")) for o in objects]
    return [Step(clause.frame, (o, tool) if tool else (o,)) for o in objects or [IT]]


def _toward(clause: Clause) -> list[Step]:
    if clause.has("open", "shut"):
        return _each("Open" if clause.has("open") else "Close", objects_of(clause))
    if not clause.objects and (held := place_of(clause.links)):
        return [Step(clause.frame, (held,))]
    objects, _, place = split(clause, ("toward", "to", "onto", "into"))
    if place is None and objects and stem(objects[0].noun).endswith(("drawer", "door")):
        return _each("Open" if clause.frame == "Pull" else "Close", objects)
    if place is None and clause.frame == "Pull" and clause.has("out"):
        return _each("Grab", objects)
    return [Step(clause.frame, (o, place) if place else (o,)) for o in objects]


def _wait(clause: Clause) -> list[Step]:
    if "s" in clause.measures:
        return [
            Step("Wait", amount=clause.measures["s"], manner="timer" * ("timer" in clause.word))
        ]
    if clause.slight or clause.links:
        return [Step("Wait", manner="" if clause.slight else "until")]
    return [Step("Stop")] if clause.word == "wait" and not clause.measures else []


def _use(clause: Clause) -> list[Step]:
    return _each("Use", objects_of(clause))


def _plain(clause: Clause) -> list[Step]:
    """Verbs that are named after their primitive."""
    verb = clause.frame[0].upper() + clause.frame[1:]
    if verb == "Close" and clause.has("off"):
        verb = "TurnOff"
    if verb in ("Squat", "StandUp", "LookAround", "LookScan", "Stop", "Resume", "Unclear"):
        return [Step(verb)]
    if verb in ("Attach", "Detach", "Cook"):
        objects, _, place = split(clause, ("onto", "into", "to", "from", "with"))
        if verb == "Cook" and place is None:
            parted, _, place = split(clause, ("on", "in"))
            objects, place = (
                (parted, place) if place and place.noun in tables()["cooker"] else (objects, None)
            )
        return [
            Step(verb, (o, place) if place else (o,), clause.measures.get("s")) for o in objects
        ]
    place = place_of(clause.links)
    objects = objects_of(clause) or ([place] if place else [])
    return _each(verb, objects) or [Step(verb)]


_FRAMES: dict[str, Callable[[Clause], list[Step]]] = {
    **dict.fromkeys(("walk", "retreat", "sidestep"), _walk),
    **dict.fromkeys(("turn", "corner", "face"), _turn),
    **dict.fromkeys(("Cut", "Stir", "Wipe"), _with_tool),
    **dict.fromkeys(("Push", "Pull"), _toward),
    "look": _look,
    "find": lambda clause: _each("Walk", objects_of(clause), "find"),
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
