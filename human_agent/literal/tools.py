"""Steps done with a tool, which the person picks up first."""

from dataclasses import replace

from interactive_world.language.lexicon import stem, tables
from interactive_world.language.naming import holds
from interactive_world.language.syntax import Phrase, Step

from .plan import Unable
from .turn import Turn


def tool_for(turn: Turn, step: Step, doing: str) -> str:
    """The tool that is named, or is in hand, or is the only one that they know of."""
    if len(step.args) > 1:
        return turn.only_things([turn.one(step, 1)])[0].handle
    suits = turn.suits(step.verb, 1)
    held = [thing.handle for thing in turn.things(turn.plan.held) if suits and suits(thing)]
    if len(held) == 1:
        return held[0]
    step = replace(step, args=(*step.args, Phrase()))
    if not turn.find(step, 1).handles:
        raise Unable(f"What should I {doing} it with?")
    return turn.one(step, 1)


def stir(turn: Turn, step: Step) -> None:
    named = turn.things(turn.find(step, 0).handles)
    full = [t.handle for t in turn.percept.things if t.contents and "fill" in t.affordances]
    if len(full) == 1 and not any("fill" in thing.affordances for thing in named):
        # "The mixture" is in the one vessel that holds anything.
        turn.settle(0, full[0])
    _work_on(turn, step, [turn.one(step)])


def cut(turn: Turn, step: Step) -> None:
    _work_on(turn, step, turn.several(step))


def wipe(turn: Turn, step: Step) -> None:
    """ "Wipe up the milk" and "wipe the floor" are about the spill that is there."""
    noun = step.args[0].noun
    spills = [
        thing.handle
        for thing in turn.percept.things
        if "spill" in thing.affordances
        and (not thing.parent if noun in tables()["floor"] else holds(thing, stem(noun).split()))
    ]
    if noun and len(spills) == 1:
        turn.settle(0, spills[0])
    _work_on(turn, step, turn.several(step))


def _work_on(turn: Turn, step: Step, handles: list[str]) -> None:
    things = turn.only_things(handles)
    tool = tool_for(turn, step, step.verb.lower())
    for thing in things:
        turn.plan.add(step.verb, thing.handle, tool)
    if step.verb != "Stir":
        turn.memory.notice(*handles)
