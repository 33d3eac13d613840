"""Steps that open, shut, pick up and let go."""

from dataclasses import replace

from interactive_world.language.describe import name_of
from interactive_world.language.resolver import resolve
from interactive_world.language.syntax import IT, Step
from interactive_world.protocol import Sighting

from . import speech
from .corrections import replace_with
from .finding import go_by_lead
from .furniture import taken_off
from .moving import take_along
from .plan import Unable
from .tools import tool_for
from .turn import Pause, Turn


def open_thing(turn: Turn, step: Step) -> None:
    step = door_of_focus(turn, step if step.args else replace(step, args=(IT,)))
    handles = turn.several(step)
    if turn.sought and len(handles) > 1:
        raise Unable(speech.ONE_PLACE)
    for thing in turn.only_things(handles):
        door = "Door" * ("passage" in thing.affordances)
        if turn.sought and not door:
            turn.only_one_place(thing)
            turn.memory.searched = thing.handle
        if not turn.plan.opened(thing.handle):
            turn.plan.add(f"Open{door}", thing.handle, *_keys(turn, step, thing, "unlock"))


def close_thing(turn: Turn, step: Step) -> None:
    # What is to be locked may be shut already, so being open must not decide which is meant.
    step = replace(step, verb="Open" if step.manner == "key" else "Close", args=step.args or (IT,))
    step = door_of_focus(turn, step)
    if turn.memory.searched and turn.plan.commands:
        raise Pause
    _settle_on_the_open_one(turn, step)
    things = turn.only_things(turn.several(step))
    due = [thing for thing in things if step.manner == "key" or "closed" not in thing.states]
    for thing in due or things[:1]:
        verb = "CloseDoor" if "passage" in thing.affordances else "Close"
        turn.plan.add(verb, thing.handle, *_keys(turn, step, thing, "lock"))


def _settle_on_the_open_one(turn: Turn, step: Step) -> None:
    """ "The bottom drawer" to be shut is the one that is open, of all the room's bottom drawers."""
    phrase, plan = step.args[0], turn.plan
    described = phrase.colors or any(link.relation != "rank" for link in phrase.links)
    if step.verb != "Close" or described or phrase.plural or phrase.determiner == "every":
        return
    alike = (t for t in turn.percept.things if t.noun == phrase.noun and t.room == plan.room)
    ajar = [thing.handle for thing in alike if plan.is_open(thing)]
    if len(ajar) == 1 and turn.memory.settled.get(f"{turn.at}:0") is None:
        turn.settle(0, ajar[0])


def _keys(turn: Turn, step: Step, thing: Sighting, doing: str) -> list[str]:
    if step.manner != "key":
        return []
    key = tool_for(turn, step, doing)
    turn.memory.notice(thing.handle)
    return [key]


def drop(turn: Turn, step: Step) -> None:
    for thing in turn.only_things(turn.several(replace(step, args=step.args or (IT,)))):
        if thing.handle not in turn.plan.held:
            raise Unable(f"I'm not holding {name_of(thing)}.")
        turn.plan.add("Drop", thing.handle)


def door_of_focus(turn: Turn, step: Step) -> Step:
    """After the fridge has been spoken of, "the door" is the fridge's."""
    phrase = step.args[0]
    if phrase.noun == "door" and (not phrase.links or phrase.text == "its door"):
        suits = turn.suits(step.verb, 0)
        recent = [t for group in turn.memory.focus for t in turn.things(group[:1])]
        near = [t for t in turn.percept.things if t.within_reach and "open" in t.states]
        for thing in (*recent, *near * (step.verb == "Close")):
            if suits and suits(thing) and thing.noun != "drawer":
                turn.settle(0, thing.handle)
                break
    return step


def grab(turn: Turn, step: Step) -> None:
    phrase = step.args[0]
    if turn.sought and turn.memory.searched and phrase.pronoun and turn.plan.commands:
        raise Pause
    if turn.sought and turn.lead is not None and not resolve(turn.sought, turn.percept).handles:
        at, turn.at = turn.at, turn.lead
        go_by_lead(turn, turn.steps[turn.at])
        turn.at, turn.lead = at, None
        if turn.plan.commands:
            raise Pause
    if step.manner == "carry":
        take_along(turn, step, 0)
        return
    if step.manner in ("off", "pulled") and taken_off(turn, step):
        return
    things = turn.only_things(turn.several(step))
    then = next((s.verb for s in turn.steps[turn.at + 1 : turn.at + 2] if not s.negated), "")
    shown = len(things) > 1 and then in ("LookAt", "Flip")
    if shown or (len(things) > 2 and then in ("Put", "PutInside")):
        # The next step takes them one at a time.
        return
    if len(things) > 2:
        raise Unable(f"I can't hold them all. Which {things[0].noun} do you mean?")
    for thing in things:
        if thing.handle in turn.refused:
            raise Unable(f"You said not to take {name_of(thing)}. Which one do you mean?")
        replace_with(turn, thing.handle)
        if thing.handle not in turn.plan.held:
            turn.plan.add("Grab", thing.handle)
            if step.manner == "off" and thing.relation == "inside" and thing.parent:
                turn.memory.taken_out = {thing.handle: thing.parent}
        elif len(turn.steps) == 1 and not turn.said:
            turn.said.append("I'm already holding it.")
