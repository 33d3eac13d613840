"""The steps that each kind of verb makes of its clause."""

from collections.abc import Callable
from dataclasses import replace

from interactive_world.language.clauses import Clause, objects_of, place_of, split
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.motion_frames import (
    BESIDE,
    each,
    look_steps,
    turn_steps,
    walk_steps,
)
from interactive_world.language.syntax import IT, Phrase, Step


def steps_of(clause: Clause) -> list[Step]:
    """The steps that a clause asks for; none if it lacks something that its verb needs."""
    return _FRAMES.get(clause.frame, _plain)(clause)


def _move(clause: Clause) -> list[Step]:
    if (
        clause.word in ("move", "return")
        and clause.objects
        and split(clause, ("to", "into", "onto"))[2]
    ):
        return _put(clause)
    if clause.word == "return" and clause.objects:
        return each("Put", clause.objects, "back")
    return walk_steps(clause)


def _show(clause: Clause) -> list[Step]:
    objects = [phrase for phrase in objects_of(clause) if phrase.pronoun != "you"]
    return each("LookAt", objects or [IT])


def _check(clause: Clause) -> list[Step]:
    place = place_of(clause.links)
    return each("Check", objects_of(clause) or [place or IT])


def _grab(clause: Clause) -> list[Step]:
    if not clause.objects:
        if "deg" in clause.measures:
            return turn_steps(clause)
        return walk_steps(clause) if "m" in clause.measures else []
    if clause.has("going"):
        return each("TurnOn", clause.objects)
    first = clause.objects[0]
    if not first.noun and first.determiner == "any" and first.text in ("a left", "a right"):
        return [Step("Turn", amount=90.0 if first.links[0].side == "left" else -90.0)]
    if (clause.word in ("hold", "lift") and clause.has("closer")) or (
        clause.word == "hold" and (clause.particles or first.pronoun or _is_toward_eyes(first))
    ):
        return _show(clause)
    if clause.word == "take" and (clause.has("there") or split(clause, ("to",))[2]):
        return _carry(clause)
    return each("Grab", objects_of(clause))


def _is_toward_eyes(phrase: Phrase) -> bool:
    return any(link.anchors and link.anchors[0].pronoun == "you" for link in phrase.links)


def _carry(clause: Clause) -> list[Step]:
    objects, _relation, place = split(clause, ("into", "onto"), ("to", "toward"))
    if place is None and clause.has("there"):
        return []
    if place is None:
        return (
            _show(clause) if clause.has("closer", "up") or clause.links else each("Grab", objects)
        )
    if clause.word == "transfer":
        return _put(clause)
    return [Step("Walk", (place, *objects[:1]), manner="carry")]


def _put(clause: Clause) -> list[Step]:
    first = replace(clause, objects=clause.objects[:1], links=[])
    if len(clause.objects) > 1 and split(first, ("into", "onto", "in", "on"))[2]:
        return _put(first) + _put(replace(clause, objects=clause.objects[1:]))
    objects, relation, place = split(clause, ("into", "onto"), ("in", "on"), ("to", "at", *BESIDE))
    if clause.word == "leave" and "s" in clause.measures:
        return _wait(clause)
    if clause.word == "leave" and place is None and clause.has("in", "on", "open", "shut"):
        return [Step("Remark")]
    discarded = clause.word in ("leave", "throw", "toss") or clause.has("away")
    if place is None and discarded:
        return each("Skip", objects)
    if place is None:
        if clause.has("in"):
            return [Step("PutInside", (thing, IT)) for thing in objects]
        spot = next((word for word in ("there", "here", "back") if clause.has(word)), "")
        verb = "Put" if spot else {"drop": "Drop", "pack": "Grab"}.get(clause.word, "Put")
        return each(verb, objects, spot) if spot or clause.word != "serve" else []
    if place.noun in tables()["floor"]:
        anchor = place_of(place.links)
        return [Step("PutOnFloor", (thing, anchor) if anchor else (thing,)) for thing in objects]
    verb = "PutInside" if relation in ("in", "into") else "Put"
    manner = "beside" if relation in BESIDE else "back" if clause.has("back") else ""
    manner = manner or (clause.word if clause.word in ("leave", "serve") else "")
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
        return each(clause.frame, [place_of(clause.links) or IT])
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
        return each("Open" if clause.has("open") else "Close", objects_of(clause))
    if not clause.objects and (held := place_of(clause.links)):
        return [Step(clause.frame, (held,))]
    objects, _, place = split(clause, ("toward", "to", "onto", "into"))
    if place is None and objects and stem(objects[0].noun).endswith(("drawer", "door")):
        return each("Open" if clause.frame == "Pull" else "Close", objects)
    if place is None and clause.frame == "Pull" and clause.has("out"):
        return each("Grab", objects)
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
    return each("Use", objects_of(clause))


def _plain(clause: Clause) -> list[Step]:
    """Verbs that are named after their primitive."""
    verb = clause.frame[0].upper() + clause.frame[1:]
    if verb == "Close" and clause.has("off"):
        verb = "TurnOff"
    if verb.startswith("Look") or verb in ("Squat", "StandUp", "Stop", "Resume", "Unclear"):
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
    return each(verb, objects) or [Step(verb)]


_FRAMES: dict[str, Callable[[Clause], list[Step]]] = {
    **dict.fromkeys(("walk", "retreat", "sidestep"), _move),
    **dict.fromkeys(("turn", "corner", "face"), turn_steps),
    **dict.fromkeys(("Cut", "Stir", "Wipe"), _with_tool),
    **dict.fromkeys(("Push", "Pull"), _toward),
    "look": look_steps,
    "find": lambda clause: each("Walk", objects_of(clause), "find"),
    "show": _show,
    "check": _check,
    "grab": _grab,
    "carry": _carry,
    "put": _put,
    "pour": _pour,
    "fill": _fill,
    "wait": _wait,
    "use": _use,
    "reach": lambda clause: [Step("Remark", manner="unsure")],
}
