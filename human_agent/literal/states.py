"""Steps that say how things should be, and are done only if they are not so yet."""

from dataclasses import replace

from interactive_world.language.syntax import IDLE, Step
from interactive_world.protocol import Sighting

from .corrections import refrain
from .handling import door_of_focus
from .mentions import mention
from .placing import put
from .turn import Turn

_PLACINGS = ("Put", "PutInside")


def ensure(turn: Turn, step: Step) -> None:
    """ "Make sure it is shut" asks for nothing if it is."""
    before = len(turn.plan.commands)
    if step.verb in _PLACINGS:
        _ensure_placed(turn, step)
    else:
        for thing in _switched(turn, step):
            if not _is_so(turn, step.verb, thing):
                door = "Door" * ("passage" in thing.affordances and step.verb in ("Open", "Close"))
                turn.plan.add(step.verb + door, thing.handle)
            elif step.verb == "TurnOn" and turn.percept.routine:
                refrain(turn, replace(step, verb="TurnOff", manner="", negated=True))
    alone = all(s.manner == "ensure" or s.verb == "Remark" for s in turn.steps)
    if alone and turn.at == len(turn.steps) - 1 and not (before or turn.plan.commands or turn.said):
        turn.said.append("It already is.")


def _switched(turn: Turn, step: Step) -> list[Sighting]:
    step = door_of_focus(turn, step)
    phrase = step.args[0]
    if step.verb == "Close" and f"{turn.at}:0" not in turn.memory.settled:
        # What is meant may be shut already, so being open must not decide it.
        step = door_of_focus(turn, replace(step, verb="Open" if phrase.pronoun else step.verb))
        door_of_focus(turn, replace(step, verb="Open"))
    return turn.only_things(turn.several(step))


def _is_so(turn: Turn, verb: str, thing: Sighting) -> bool:
    if verb in ("Open", "Close"):
        return turn.plan.is_open(thing) == (verb == "Open")
    if verb in ("Attach", "Detach"):
        return ("unplugged" in thing.states) == (verb == "Detach")
    switches = [c.verb for c in turn.plan.commands if c.targets == (thing.handle,)]
    planned = [switch for switch in switches if switch in ("TurnOn", "TurnOff")]
    if planned:
        return planned[-1] == verb
    return ("on" if verb == "TurnOn" else "off") in thing.states


def _ensure_placed(turn: Turn, step: Step) -> None:
    # What they hold is no likelier here than what is in its place already.
    things = turn.things(turn.find(replace(step, verb="LookAt"), 0).handles)
    places = turn.find(step, 1).handles
    there = [thing.handle for thing in things if _is_at(turn, thing, places)]
    if things and len(there) == len(things):
        turn.memory.notice(*there)
        return
    if len(things) - len(there) == 1 and there and step.args[0].plural:
        turn.memory.settled[f"{turn.at}:0"] = next(
            thing.handle for thing in things if thing.handle not in there
        )
    put(turn, step)


def _is_at(turn: Turn, thing: Sighting, places: tuple[str, ...]) -> bool:
    moves = [c for c in turn.plan.commands if c.verb in ("Grab", *_PLACINGS)]
    if own := [c for c in moves if c.targets[0] == thing.handle]:
        return own[-1].targets[-1] in places
    return any(holder.handle in places for holder in turn.plan.around.holders(thing))


def put_where_it_goes(turn: Turn, step: Step) -> None:
    """ "It goes on the table" is an order about what they hold, or are fetching."""
    told = () if turn.percept.routine else turn.plan.intended
    theirs = {*turn.plan.held, *(c.targets[0] for c in told if c.verb == "Grab")}
    handles = turn.find(step, 0).handles
    spelt_out = any(
        later.verb in (*_PLACINGS, "Pour", "Stop")
        and later.manner != "belongs"
        and not any(arg.noun for arg in later.args[-1:] if later.verb == "Pour")
        and not (later.verb != "Pour" and later.args and _is_another(turn, later, handles))
        for later in turn.steps[turn.at + 1 :]
    )
    # With nothing else to do or to be told, where one thing goes is what they were waiting for.
    idle = not turn.plan.intended and all(
        s.manner == "belongs" or s.verb in IDLE for s in turn.steps
    )
    alone = idle and turn.find(step, 0).only and turn.find(step, 1).only and step.args[0].noun
    due = (
        alone and not turn.sought and step.text.split(f"{step.args[0].text} ")[-1].startswith("go")
    )
    if handles and (theirs.issuperset(handles) or due) and not spelt_out:
        put(turn, step)
    else:
        if spelt_out:
            mention(turn, replace(step, args=step.args[1:]))
        mention(turn, step)


def _is_another(turn: Turn, step: Step, handles: tuple[str, ...]) -> bool:
    return bool(step.args[0].noun) and not set(turn.meant(step.args[0]).handles) & set(handles)
