"""The steps that each kind of verb makes of its clause."""

from collections.abc import Callable

from interactive_world.language.clauses import Clause, objects_of, place_of, split
from interactive_world.language.controls import lifts_lid, press_steps
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.motion_frames import each, look_steps, turn_steps, walk_steps
from interactive_world.language.put_frames import put_steps
from interactive_world.language.seating import seat_at
from interactive_world.language.syntax import IT, Link, Phrase, Step, replace
from interactive_world.language.work_frames import (
    at_tap,
    attach_steps,
    cook_steps,
    fill_steps,
    lock_steps,
    push_steps,
    switch_steps,
    things_of,
    tool_steps,
    type_steps,
)


def steps_of(clause: Clause) -> list[Step]:
    """The steps that a clause asks for; none if it lacks something that its verb needs."""
    if clause.typed:
        return type_steps(clause)
    if clause.frame in ("Attach", "pour") and (pairs := _each_with_its_place(clause)):
        return [step for pair in pairs for step in steps_of(pair)]
    if clause.word == "measure" and "ml" in clause.measures:
        return _pour(clause)
    if clause.word == "keep" and clause.objects and not (clause.links or clause.particles):
        return each("Skip", clause.objects, "keep") if _is_pointed_at(clause) else _plain(clause)
    if clause.word == "flick" and not (clause.has("on", "off") or clause.setting):
        return press_steps(clause)
    if lifts_lid(clause):
        return each("Open", objects_of(clause))
    if clause.has("upright") and not (clause.frame in ("put", "grab") and _stays_upright(clause)):
        return each("Raise", objects_of(clause)) or [Step("StandUp")]
    return _FRAMES.get(clause.frame, _plain)(clause)


def _each_with_its_place(clause: Clause) -> list[Clause]:
    """ "Plug the fan into Echo and the lamp into Bravo" is two clauses with one verb."""
    pairs = [replace(clause, objects=[thing], links=[]) for thing in clause.objects[:-1]]
    pairs.append(replace(clause, objects=clause.objects[-1:]))
    placed = all(split(pair, ("into", "onto", "to"), ("in",))[2] for pair in pairs)
    return pairs if placed and len(pairs) > 1 else []


def _is_pointed_at(clause: Clause) -> bool:
    return all((o.pronoun or o.determiner == "that") and not o.links for o in clause.objects)


def _stays_upright(clause: Clause) -> bool:
    """ "Put it upright on the shelf" and "hold it upright" don't stand a fallen thing up."""
    return bool(clause.links) or clause.word == "hold"


def _move(clause: Clause) -> list[Step]:
    moved = clause.objects and clause.word in tables()["relocating"]
    if moved and clause.word == "stand" and clause.has("up"):
        return each("Raise", objects_of(clause))
    if (
        moved
        and split(
            clause, ("to", "into", "onto", "beside"), ("on", "in") * (clause.word == "stand")
        )[2]
    ):
        return put_steps(clause)
    if moved and clause.word in ("move", "shift") and _goes_nowhere(clause):
        return each("Grab", clause.objects, "pulled")
    if clause.word == "return" and clause.objects:
        return each("Put", clause.objects, "back")
    if clause.word == "run" and clause.objects:
        timed = clause.objects[0].pronoun and "s" in clause.measures
        if timed or clause.objects[0].noun in tables()["run"]:
            return switch_steps(clause)
    return walk_steps(clause)


def _goes_nowhere(clause: Clause) -> bool:
    """ "Move the stool" says only that it is in the way."""
    named = all(thing.determiner and thing.noun for thing in clause.objects)
    named = named and not any(link.anchors for thing in clause.objects for link in thing.links)
    return named and not (clause.links or clause.measures or clause.directions or clause.particles)


def _turn(clause: Clause) -> list[Step]:
    turning = clause.side or clause.has("around") or {90, 180, 360} & {*clause.measures.values()}
    if clause.frame == "corner" and not turning:
        return []
    if clause.has("off") and not clause.has("on"):
        return switch_steps(replace(clause, frame="TurnOff"))
    return switch_steps(clause) if clause.has("on") or clause.setting else turn_steps(clause)


def _raise(clause: Clause) -> list[Step]:
    if clause.has("closer") or any(map(_is_toward_eyes, objects_of(clause))):
        return _show(clause)
    return _plain(clause)


def _show(clause: Clause) -> list[Step]:
    objects = [phrase for phrase in objects_of(clause) if phrase.pronoun != "you"]
    return each("LookAt", objects or [IT])


def _check(clause: Clause) -> list[Step]:
    place = place_of(clause.links)
    if place and not clause.objects and clause.links[0].relation == "under":
        return each("Check", [place], "under")
    return each("Check", objects_of(clause) or [place or IT])


def _grab(clause: Clause) -> list[Step]:
    if not clause.objects:
        if "m" in clause.measures:
            return walk_steps(clause)
        return turn_steps(clause) if "deg" in clause.measures or clause.side else []
    if clause.has("going"):
        return each("TurnOn", objects_of(clause))
    if clause.word == "get" and clause.has("open", "shut"):
        return each("Open" if clause.has("open") else "Close", objects_of(clause))
    first = clause.objects[0]
    if (clause.word in ("hold", "lift") and clause.has("closer")) or (
        clause.word == "hold" and (clause.particles or first.pronoun or _is_toward_eyes(first))
    ):
        return _show(clause)
    if clause.word == "take" and (clause.has("there") or split(clause, ("to",))[2]):
        return _carry(clause)
    objects, relation, place = split(clause, ("onto", "into"))
    if place and (place.noun in tables()["room"] or place.noun in tables()["nowhere"]):
        return _carry(clause)
    away = any(link.relation == "from" for link in objects[-1].links)
    away = away or clause.has("off", "out") or clause.word == "remove"
    if place is None:
        return each("Grab", objects, "off" * away)
    # "Get it out and onto the table".
    moved = Clause("put", "put", objects, [Link(relation, (place,))])
    if away and len(objects) == 1:
        return each("Grab", objects, "off") + put_steps(replace(moved, objects=[IT]))
    return put_steps(moved)


def _is_toward_eyes(phrase: Phrase) -> bool:
    return any(link.anchors and link.anchors[0].pronoun == "you" for link in phrase.links)


def _carry(clause: Clause) -> list[Step]:
    objects, _relation, place = split(clause, ("into", "onto"), ("to", "toward"))
    if place is None and clause.has("there"):
        return []
    on_the_way, _, way = split(clause, ("via",))
    if place.noun in tables()["nowhere"] if place else (way and clause.word == "carry"):
        # "Across the room" is nowhere to go to. The next step says where.
        return each("Grab", objects if place else on_the_way, "carry")
    if place is None:
        return (
            _show(clause) if clause.has("closer", "up") or clause.links else each("Grab", objects)
        )
    if clause.word == "transfer":
        return put_steps(clause)
    if len(objects) > 1 and stem(place.noun).rpartition(" ")[2] in tables()["surface"]:
        return [Step("Put", (thing, place)) for thing in objects]
    first = each("Grab", objects[:-1], "carry") if len(objects) == 2 else []
    return (
        [*first, Step("Walk", (place, *objects[-1:]), manner="carry")] if len(objects) < 3 else []
    )


def _put(clause: Clause) -> list[Step]:
    if "ml" in clause.measures:
        return _pour(clause)
    return _wait(clause) if clause.word == "leave" and "s" in clause.measures else put_steps(clause)


def _pour(clause: Clause) -> list[Step]:
    first, *others = clause.objects or [IT]
    _, _, into = split(replace(clause, objects=[first], links=[]), ("into", "in", "to"))
    if into and into.noun and others and all(other.noun == into.noun for other in others):
        # "Sugar in the red mug and the white mug".
        (step,) = _pour(replace(clause, objects=[first]))
        return [replace(step, args=(vessel, step.args[1])) for vessel in (into, *others)]
    objects, _, vessel = split(clause, ("into", "onto"), ("to",), ("in", "above", "on"))
    if not objects and vessel and clause.links and (source := place_of(clause.links[:1])):
        objects = [source] if clause.links[0].relation == "from" else []
    if not objects and not vessel and clause.links and clause.links[0].relation == "from":
        objects = [place_of(clause.links) or IT]
    amount = clause.measures.get("ml")
    return [Step("Pour", (vessel or Phrase(), at_tap(s)), amount) for s in objects or [IT]]


def _wait(clause: Clause) -> list[Step]:
    if "s" in clause.measures:
        return [Step("Wait", amount=clause.measures["s"])]
    if clause.slight or clause.links:
        return [Step("Wait", manner="" if clause.slight else "until")]
    return [Step("Stop")] if clause.word == "wait" and not clause.measures else []


def _flip(clause: Clause) -> list[Step]:
    if clause.has("open", "shut"):
        return push_steps(clause)
    if clause.has("on", "off"):
        return _turn(clause)
    return press_steps(clause) or _plain(clause)


def _let_go(clause: Clause) -> list[Step]:
    return put_steps(clause) if split(clause, ("onto", "into", "on"))[2] else _plain(clause)


def _sit(clause: Clause) -> list[Step]:
    """ "Sit the vase on the table" is said of the vase."""
    if clause.objects and split(clause, ("on", "in"))[2]:
        return put_steps(clause)
    return [replace(step, args=tuple(map(seat_at, step.args))) for step in _plain(clause)]


def _use(clause: Clause) -> list[Step]:
    return each("Use", objects_of(clause))


def _plain(clause: Clause) -> list[Step]:
    """Verbs that are named after their primitive."""
    verb = clause.frame[0].upper() + clause.frame[1:]
    if verb == "StandUp" and clause.word.startswith("stand") and clause.objects:
        verb = "Raise"
    if verb.startswith("Look") or verb in ("Squat", "StandUp", "Stop", "Resume", "Unclear"):
        return [Step(verb)]
    return each(verb, things_of(clause)) or [Step(verb)]


_FRAMES: dict[str, Callable[[Clause], list[Step]]] = {
    **dict.fromkeys(("walk", "retreat", "sidestep"), _move),
    **dict.fromkeys(("turn", "corner", "face"), _turn),
    **dict.fromkeys(("Cut", "Stir", "Wipe"), tool_steps),
    **dict.fromkeys(("Push", "Pull"), push_steps),
    **dict.fromkeys(("Open", "Close", "unlock", "lock"), lock_steps),
    **dict.fromkeys(("TurnOn", "TurnOff"), switch_steps),
    **dict.fromkeys(("fill", "rinse"), fill_steps),
    "Drop": _let_go,
    "Flip": _flip,
    "Sit": _sit,
    "Attach": attach_steps,
    "Cook": cook_steps,
    "Raise": _raise,
    "UseComputer": type_steps,
    "hang_up": lambda clause: each("TurnOff", [Phrase("phone", text="the phone")]),
    "look": look_steps,
    "find": lambda clause: each("Walk", objects_of(clause), "find"),
    "show": _show,
    "check": _check,
    "grab": _grab,
    "carry": _carry,
    "put": _put,
    "pour": _pour,
    "wait": _wait,
    "use": _use,
    "press": press_steps,
    "reach": lambda clause: [Step("Remark", manner="unsure")],
}
