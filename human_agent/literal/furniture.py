"""Steps that sit on furniture, move it, put it together and take it apart."""

from dataclasses import replace

from interactive_world.language.describe import name_of
from interactive_world.language.surroundings import Things, is_loose
from interactive_world.language.syntax import Step
from interactive_world.protocol import Sighting

from .turn import Turn


def sit(turn: Turn, step: Step) -> None:
    """With no seat named, it is the one that they were just sent to, or else the nearest."""
    if step.args:
        place = turn.one(step)
        if "at" not in step.text.split() or _is_seat(turn, place):
            turn.plan.add("Sit", place)
            return
        turn.plan.add("Walk", place)
    last = turn.plan.commands[-1:]
    seats = [
        c.targets[0] for c in last if c.verb in ("Walk", "Pull") and _is_seat(turn, *c.targets)
    ]
    turn.plan.add("Sit", *seats)


def _is_seat(turn: Turn, *handles: str) -> bool:
    return any("sit" in thing.affordances for thing in turn.things(handles[:1]))


def attach(turn: Turn, step: Step) -> None:
    parts = _every_loose_part(turn, step) or [_part(turn, step, attached=False)]
    bases = [turn.one(step, 1)] if len(step.args) > 1 else []
    if not bases and not turn.plan.around.has_plug(parts[0]):
        bases = [_base(turn, step, parts[0])]
    for part in parts:
        turn.plan.add("Attach", part.handle, *bases)
    turn.memory.notice(parts[-1].handle)


def put_back_together(turn: Turn, step: Step) -> bool:
    """ "Put the shelf back on" is said of a part that they have taken off."""
    if " back on" not in step.text:
        return False
    handle = turn.find(step, 0).only
    if handle not in turn.memory.detached:
        return False
    turn.plan.add("Attach", handle, turn.memory.detached[handle])
    return True


def _every_loose_part(turn: Turn, step: Step) -> Things:
    """ "The legs" and "all four legs" are those still to be fitted, if they are all alike."""
    phrase, found, plan = step.args[0], turn.find(step, 0), turn.plan
    things = turn.things(found.handles)
    due = [thing for thing in things if not plan.is_attached(thing)]
    many = (phrase.plural or phrase.determiner == "every") and phrase.determiner != "any"
    counted = phrase.count in (0, len(things), len(due))
    if not (many and counted and not found.doubt and _are_alike(turn, due)):
        return []
    return sorted(plan.around.by_distance(due), key=lambda thing: thing.handle not in plan.held)


def _are_alike(turn: Turn, parts: Things) -> bool:
    same = len({(t.noun, t.color, t.size, t.text) for t in parts}) == 1
    return same and not any(t.unreadable or turn.plan.around.has_plug(t) for t in parts)


def detach(turn: Turn, step: Step) -> None:
    part = _part(turn, step, attached=True)
    turn.plan.add("Detach", part.handle)
    if part.parent and "attached" in part.states:
        turn.memory.detached[part.handle] = part.parent


def _part(turn: Turn, step: Step, attached: bool) -> Sighting:
    """Taking "a leg" from among identical legs decides nothing."""
    plan, (phrase, *rest) = turn.plan, step.args
    # Whether it is fitted tells "another leg" from the last, wherever that now is.
    unfitted = phrase.determiner == "other" and phrase.noun and not attached
    wanted = replace(phrase, determiner="every", plural=True) if unfitted else phrase
    found = turn.find(replace(step, args=(wanted, *rest)), 0)
    things = turn.things(found.handles)
    due = [thing for thing in things if plan.is_attached(thing) == attached]
    if len(things) > 1 and due and not found.doubt:
        if step.args[0].determiner in ("any", "other", "next") and _are_alike(turn, due):
            due = [t for t in due if t.handle in plan.held][:1] or plan.around.by_distance(due)[:1]
        found = replace(found, handles=tuple(thing.handle for thing in due))
    return turn.only_things([turn.one(step, 0, found)])[0]


def _base(turn: Turn, step: Step, part: Sighting) -> str:
    """What they have been building, or else they ask."""
    if settled := turn.memory.settled.get(f"{turn.at}:1"):
        return settled
    for base in list(turn.memory.detached.values())[-1:]:
        return turn.memory.detached.get(part.handle, base)
    for command in reversed((*turn.percept.finished, *turn.plan.commands)):
        fitted = turn.things(command.targets) if command.verb == "Attach" else []
        if len(fitted) == 2 and "socket" not in fitted[1].affordances:
            return fitted[1].handle
    others = [t.handle for t in turn.percept.things if t.room == part.room and t.noun != part.noun]
    raise turn.ask(1, f"What should I attach {name_of(part)} to?", others)


def taken_off(turn: Turn, step: Step) -> bool:
    """ "Take the shelf off" detaches what is attached, and "pull the chair out" is a pull."""
    things = turn.things(turn.find(replace(step, verb="Pull"), 0).handles)
    if step.manner == "pulled" and things and all(map(is_furniture, things)):
        turn.plan.add("Pull", turn.one(replace(step, verb="Pull")))
        return True
    phrase = step.args[0]
    fitted = replace(step, args=(replace(phrase, states=(*phrase.states, "attached")),))
    for reading in (step, *[fitted] * bool(phrase.noun and " off " in f"{step.text} ")):
        if any(map(turn.plan.is_attached, turn.things(turn.find(reading, 0).handles))):
            detach(turn, reading)
            return True
    return False


def is_furniture(thing: Sighting) -> bool:
    return "push" in thing.affordances and not is_loose(thing)
