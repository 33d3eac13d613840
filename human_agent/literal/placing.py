"""Steps that put something down."""

from dataclasses import replace

from interactive_world.language.describe import name_of
from interactive_world.language.grammar import RELATIONS
from interactive_world.language.resolver import Resolution
from interactive_world.language.surroundings import Things, gap_m, is_in_line, is_loose
from interactive_world.language.syntax import Step
from interactive_world.language.word_lists import listed
from interactive_world.protocol import Command, Sighting

from .corrections import correct
from .devices import switch_on
from .furniture import is_furniture, put_back_together
from .plan import Unable
from .positioning import likelier, position_of
from .turn import Pause, Turn


def put(turn: Turn, step: Step) -> None:
    step = likelier(turn, step)
    if _is_switched_on(turn, step) or put_back_together(turn, step):
        return
    if step.manner == "leave" and turn.percept.routine and (left := turn.find(step, 0).only):
        correct(turn, left)
    if step.manner == "leave" and not set(turn.find(step, 0).handles) & set(turn.plan.held):
        return
    if len(step.args) == 1 or (step.manner == "back" and len(turn.find(step, 1).handles) > 1):
        things = turn.only_things(turn.several(step))
        sent_to = _sent_to(turn)
        if step.manner != "back" and turn.plan.around.place(sent_to):
            _leave_in_room(turn, things, sent_to)
            return
        spot = None if step.manner == "back" else _spot(turn, step, things)
        for thing in things:
            if spot is None:
                if step.manner == "back":
                    turn.memory.taken_out.pop(thing.handle, None)
                _put_back(turn, thing)
            else:
                verb = "Put" if "support" in spot.affordances else "PutInside"
                turn.plan.add(verb, thing.handle, spot.handle)
        return
    _settle_after_stirring(turn, step)
    things = turn.only_things(turn.several(step))
    if top := _top_of_pile(turn, step, things):
        turn.settle(1, top)
    spoken_of = list(turn.memory.focus[0])
    if step.args[1].pronoun:
        turn.memory.focus.append(turn.memory.focus.pop(0))
    if len(things) == 1 and _is_pushed(things[0], step):
        turn.plan.add("Push", things[0].handle, turn.one(replace(step, verb="Push"), 1))
    elif room := turn.plan.around.place(turn.find(step, 1).only or ""):
        _leave_in_room(turn, things, room.handle)
    elif position := position_of(turn, step, things):
        within = turn.things(position.targets[: -1 if position.option in RELATIONS else None])
        inside = step.verb == "PutInside" and all("contain" in t.affordances for t in within)
        for thing in things:
            verb = "PutInside" if inside else "Put"
            turn.plan.add(verb, thing.handle, *position.targets, option=position.option)
    else:
        _put_on_support(turn, step, things)
    turn.memory.notice(*spoken_of)


def _leave_in_room(turn: Turn, things: Things, room: str) -> None:
    """On a table or counter there, or else on the floor."""
    around = turn.plan.around
    tops = [t for t in turn.percept.things if t.noun.endswith(listed("worktop"))]
    tops = [top for top in tops if around.is_in(top, room) and not _is_covered(turn, top)]
    for thing in things:
        turn.plan.take(thing.handle)
        if tops:
            turn.plan.add("Put", thing.handle, max(tops, key=lambda top: top.size[0]).handle)
            continue
        if around.place(turn.plan.room) != around.place(room):
            turn.plan.add("Walk", room)
        turn.plan.add("PutOnFloor", thing.handle)


def _top_of_pile(turn: Turn, step: Step, moved: Things) -> str:
    """ "On the stack" is on whatever they last put down."""
    place = step.args[1]
    if not (place.noun == "pile" or (place.group == "stack" and not place.noun)) or step.option:
        return ""
    puts = (c for c in (*turn.percept.finished, *turn.plan.commands) if c.verb.startswith("Put"))
    placed = turn.things([command.targets[0] for command in puts if command.targets])
    tops = [thing for thing in placed if "support" in thing.affordances and thing not in moved]
    return tops[-1].handle if tops else ""


def _is_switched_on(turn: Turn, step: Step) -> bool:
    """ "Put the kettle on"."""
    things = turn.things(turn.find(step, 0).handles) if step.manner == "on" else []
    if not things or not all("switch" in thing.affordances for thing in things):
        return False
    switch_on(turn, turn.only_things([turn.one(step)])[0])
    return True


def _is_pushed(thing: Sighting, step: Step) -> bool:
    """Furniture is moved by pushing, and so is whatever is slid along the floor."""
    on_floor = thing.parent is None and thing.relation != "held"
    return step.verb == "Put" and (is_furniture(thing) or (step.manner == "slide" and on_floor))


def _put_on_support(turn: Turn, step: Step, things: Things) -> None:
    place = turn.only_things([_support(turn, step, things[0])])[0]
    inside = step.verb == "PutInside"
    if not inside and "support" not in place.affordances:
        place = _top_of(turn, place)
        if "on top of" in step.text and "support" not in place.affordances:
            raise Unable(f"I can't put it on top of {name_of(place)}. Where should it go?")
    can = {"on": "support" in place.affordances, "in": "contain" in place.affordances}
    if can["on"] != can["in"]:
        inside = can["in"]
    for thing in things:
        if (
            step.verb == "PutInside"
            and "pour" in thing.affordances
            and "fill" in place.affordances
            and not can["in"]
            and (is_loose(place) or thing.contents or thing.text)
        ):
            turn.plan.add("Pour", place.handle, thing.handle)
        else:
            turn.plan.add("PutInside" if inside else "Put", thing.handle, place.handle)


def _top_of(turn: Turn, place: Sighting) -> Sighting:
    """On top of a cupboard is on the unit that it is part of, or on that unit's counter."""
    units = turn.things([place.parent or ""]) if place.relation == "part" else []
    tops = [
        part for unit in units for part in turn.plan.around.parts(unit) if part.noun == "counter"
    ]
    tops = [top for top in tops if is_in_line(place, top)]
    return next((top for top in (*units, *tops) if "support" in top.affordances), place)


def _settle_after_stirring(turn: Turn, step: Step) -> None:
    """ "It" may then be the bowl or the spoon, though only the bowl is served."""
    key, done = f"{turn.at}:0", (*turn.percept.finished, *turn.plan.commands)
    if (
        not (step.args[0].pronoun and done and done[-1].verb == "Stir")
        or key in turn.memory.settled
    ):
        return
    if step.manner == "serve":
        turn.memory.settled[key] = done[-1].targets[0]
    elif not any(earlier.verb in ("Mention", "Name") for earlier in turn.steps[: turn.at][-1:]):
        turn.one(step, 0, Resolution(done[-1].targets))


def _spot(turn: Turn, step: Step, things: Things) -> Sighting | None:
    """Where "there", "here" or a bare "down" is. None is where the things came from."""
    pointed = step.manner in ("there", "here")
    sent_to = _sent_to(turn)
    if not pointed and not (sent_to and any(thing.handle in turn.plan.held for thing in things)):
        return None
    around = turn.plan.around
    places = turn.things([sent_to])
    if not sent_to and step.manner == "there":
        named = (t for group in turn.memory.focus if len(group) == 1 for t in turn.things(group))
        places = [thing for thing in named if thing not in things][:1]
    elif not sent_to:
        if turn.plan.commands:
            raise Pause
        places = around.tops_at_hand()[:1]
    for place in places:
        if pointed and "contain" in place.affordances and "support" not in place.affordances:
            return place
        for top in (place, *around.holders(place)):
            if "support" in top.affordances and top not in things:
                return top
    raise Unable("Where should I put it?")


def _sent_to(turn: Turn) -> str:
    """The place that they were last told to go to, if nothing since has taken them elsewhere."""
    earlier = () if turn.percept.routine else turn.percept.finished
    for command in reversed((*earlier, *turn.plan.commands)):
        if command.verb == "Walk":
            return command.targets[0]
        if command.verb not in ("Wait", "Turn") and (command.verb, len(command.targets)) != (
            "Put",
            2,
        ):
            break
    return ""


def _support(turn: Turn, step: Step, thing: Sighting) -> str:
    found = turn.find(step, 1)
    options = turn.things(found.handles)
    alike = len(options) > 1 and all(option.noun == "counter" for option in options)
    alike = alike and not found.doubt
    if alike:

        def effort(top: Sighting) -> tuple[bool, bool, float]:
            return top.handle != thing.parent, _is_covered(turn, top), gap_m(thing, top)

        return min(options, key=effort).handle
    handle = turn.one(step, 1, found)
    anchor = turn.percept.by_handle.get(handle)
    if step.manner == "between" and anchor:
        tops = [t for t in turn.percept.things if "support" in t.affordances and t is not anchor]
        beside = min(
            tops, key=lambda top: (gap_m(anchor, top), top.noun != "counter"), default=anchor
        )
        return anchor.parent if anchor.parent and anchor.relation != "part" else beside.handle
    return handle


def _is_covered(turn: Turn, top: Sighting) -> bool:
    """Whether something as big as a hob or a microwave takes up its room."""
    level = top.position[2] + top.size[2] / 2
    return any(
        abs(t.position[2] - t.size[2] / 2 - level) < 0.03
        and t.size[0] > top.size[0] * 0.7
        and is_in_line(t, top)
        for t in turn.percept.things
    )


def _put_back(turn: Turn, thing: Sighting) -> None:
    to_be_poured = any(
        c.verb == "Pour" and c.targets[1:] == (thing.handle,) for c in turn.plan.intended
    )
    poured = any(c.verb == "Pour" and thing.handle in c.targets for c in turn.plan.commands)
    if to_be_poured and not poured and turn.percept.routine:
        correct(turn, thing.handle)
    if thing.handle in turn.plan.held:
        turn.put_down(thing.handle)
    elif not (turn.plan.commands or turn.plan.corrections or _just_shown(turn, thing)):
        turn.said.append("I'm not holding it.")


def _just_shown(turn: Turn, thing: Sighting) -> bool:
    """Showing a thing ends with putting it back."""
    return turn.percept.finished[-1:] == (Command("LookAt", (thing.handle,)),)
