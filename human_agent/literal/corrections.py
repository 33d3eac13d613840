"""Steps that say what not to do, and what to use instead."""

from dataclasses import replace

from interactive_world.language.describe import name_of
from interactive_world.language.lexicon import tables
from interactive_world.language.resolver import resolve
from interactive_world.language.surroundings import is_loose
from interactive_world.language.syntax import IT, Step
from interactive_world.protocol import Correction, Sighting

from .mentions import mention
from .plan import Unable
from .turn import USES, Turn

_USING_UP = ("Cook", "Cut", "Drop")


def use(turn: Turn, step: Step) -> None:
    phrase = step.args[0]
    old = next((link.anchors[0] for link in phrase.links if link.relation == "instead"), None)
    if old is None and step.manner == "instead" and not turn.refused and turn.plan.intended:
        old = IT
        if namesake := _next_of_its_kind(turn, step):
            old = None
            _leave(turn, namesake)
    if old and (handle := resolve(old, turn.percept, turn.context("Skip")).only):
        _leave(turn, turn.percept.by_handle[handle])
    thing = turn.only_things([turn.one(replace(step, verb="Use"))])[0]
    if replace_with(turn, thing.handle) and turn.plan.intended:
        return
    if any(thing.handle in command.targets for command in turn.plan.intended):
        turn.said.append("Okay.")
    elif "type" in thing.affordances:
        turn.plan.add("UseComputer", thing.handle)
    elif is_loose(thing) and thing.handle not in turn.plan.held:
        turn.plan.add("Grab", thing.handle)
    elif not is_loose(thing):
        raise Unable(f"What should I do with {name_of(thing)}?")


def _next_of_its_kind(turn: Turn, step: Step) -> Sighting | None:
    """The white board is used instead of the next board, and not of the food in their hand."""
    offered = turn.things(turn.meant(step.args[0]).handles)
    due = [*turn.plan.held, *(key for command in turn.plan.intended for key in command.targets)]
    alike = (
        t for t in turn.things(due) if t not in offered and t.noun in {o.noun for o in offered}
    )
    return next(alike, None)


def replace_with(turn: Turn, handle: str) -> bool:
    """Take a thing in place of the one just refused, if this speech offers it as that."""
    step, corrections = turn.steps[turn.at], turn.plan.corrections
    offered = step.verb in ("Use", "Name") or step.manner == "instead"
    if not (
        offered
        and corrections
        and corrections[-1].instead is None
        and corrections[-1].thing != handle
    ):
        return False
    corrections[-1] = Correction(corrections[-1].thing, handle)
    turn.said = ["Okay, I'll use that one instead."]
    return True


def refrain(turn: Turn, step: Step) -> None:
    """ "Don't ..." and "skip ...": nothing here may end in the thing being done."""
    thrown = any(word in tables()["throwing"] for word in step.text.split())
    if step.negated and step.verb in ("Skip", "Stop") and not (thrown and turn.percept.routine):
        return
    if step.manner == "keep" and not turn.percept.routine:
        turn.said.append("Okay.")
        return
    index = 1 if step.verb == "Pour" or _is_about_the_place(turn, step) else 0
    if step.manner == "yet" or not step.args or step.args[index].pronoun == "anything":
        turn.stopped = turn.stopped or (bool(turn.plan.intended) and step.verb != "Remark")
        return
    verb = "Skip" if step.verb in (*USES, "PutInside") or index else step.verb
    found = turn.find(replace(step, verb=verb, args=(step.args[index],)), 0)
    step = replace(step, args=(step.args[index],))

    planned = [h for h in found.handles if any(h in c.targets for c in turn.plan.intended)]
    if planned and step.args[0].determiner == "that" and not step.args[0].plural:
        # "That locker" is the one that they are about to use.
        due = (key for command in turn.plan.intended for key in command.targets)
        found = replace(found, handles=(next(key for key in due if key in planned),))
    if step.verb == "Warn" and not planned:
        mention(turn, step)
    elif verb != "Skip" and not _ends_its_use(turn, verb, found.only):
        turn.stopped = turn.stopped or any(
            c.verb == verb and c.targets[:1] == (found.only,) for c in turn.plan.intended
        )
    elif step.args[0].plural and len(planned) > 1 and found.sure and not found.doubt:
        for thing in turn.things(planned):
            _leave(turn, thing)
    elif found.only or turn.percept.routine:
        turn.stopped = turn.stopped or not found.only
        _leave(turn, turn.only_things([turn.one(step, 0, found)])[0])
    elif step.args[0].plural:
        turn.refused += found.handles


def _is_about_the_place(turn: Turn, step: Step) -> bool:
    """ "Don't put it on that board" rules out the board, if another is offered."""
    if step.verb not in ("Put", "PutInside") or len(step.args) < 2 or not step.args[1].noun:
        return False
    places = turn.things(turn.find(step, 1).handles)
    offers = [later for later in turn.steps[turn.at + 1 :] if later.verb == "Use"]
    offered = turn.things(turn.meant(offers[0].args[0]).handles) if offers else []
    return bool(offered) and {t.noun for t in offered} <= {place.noun for place in places}


def _ends_its_use(turn: Turn, verb: str, handle: str | None) -> bool:
    """Told not to cook a thing, they leave it out. Told not to shut a box, they still need it."""
    planned = {c.verb for c in turn.plan.intended if handle in c.targets} - {"LookAt", "Walk"}
    return bool(turn.percept.routine and planned) and (verb in _USING_UP or planned == {verb})


def _leave(turn: Turn, thing: Sighting) -> None:
    turn.refused.append(thing.handle)
    turn.memory.notice(thing.handle)
    correct(turn, thing.handle)
    turn.said.append("Okay, I'll leave it out." if turn.percept.routine else "Okay, I won't.")
    if thing.handle in turn.plan.held:
        turn.put_down(thing.handle)


def correct(turn: Turn, handle: str) -> None:
    if all(correction.thing != handle for correction in turn.plan.corrections):
        turn.plan.corrections.append(Correction(handle))
