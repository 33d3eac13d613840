"""Steps that say what not to do, and what to use instead."""

from dataclasses import replace

from interactive_world.language.describe import name_of
from interactive_world.language.resolver import resolve
from interactive_world.language.surroundings import is_loose
from interactive_world.language.syntax import IT, Step
from interactive_world.protocol import Correction, Sighting

from .mentions import mention
from .plan import Unable
from .turn import USES, Turn


def use(turn: Turn, step: Step) -> None:
    phrase = step.args[0]
    old = next((link.anchors[0] for link in phrase.links if link.relation == "instead"), None)
    if old is None and step.manner == "instead" and not turn.refused and turn.plan.intended:
        old = IT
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
    if step.negated and step.verb in ("Skip", "Stop"):
        return
    index = 1 if step.verb == "Pour" else 0
    if step.manner == "yet" or not step.args or step.args[index].pronoun == "anything":
        turn.stopped = turn.stopped or (bool(turn.plan.intended) and step.verb != "Remark")
        return
    verb = "Skip" if step.verb in USES or step.verb == "PutInside" else step.verb
    found = turn.find(replace(step, verb=verb, args=(step.args[index],)), 0)
    step = replace(step, args=(step.args[index],))

    planned = [h for h in found.handles if any(h in c.targets for c in turn.plan.intended)]
    if step.verb == "Warn" and not planned:
        mention(turn, step)
    elif verb != "Skip":
        turn.stopped = turn.stopped or any(
            c.verb == verb and c.targets[:1] == (found.only,) for c in turn.plan.intended
        )
    elif found.only or turn.percept.routine:
        turn.stopped = turn.stopped or not found.only
        _leave(turn, turn.only_things([turn.one(step, 0, found)])[0])
    elif step.args[0].plural:
        turn.refused += found.handles


def _leave(turn: Turn, thing: Sighting) -> None:
    turn.refused.append(thing.handle)
    turn.memory.notice(thing.handle)
    correct(turn, thing.handle)
    turn.said.append("Okay, I'll leave it out." if turn.percept.routine else "Okay, I won't.")
    if thing.handle in turn.plan.held:
        turn.plan.add("Put", thing.handle)


def correct(turn: Turn, handle: str) -> None:
    if all(correction.thing != handle for correction in turn.plan.corrections):
        turn.plan.corrections.append(Correction(handle))
