"""Steps done with the hands."""

from dataclasses import replace

from interactive_world.language.clauses import place_of
from interactive_world.language.describe import name_of
from interactive_world.language.resolver import resolve
from interactive_world.language.syntax import IT, Phrase, Step

from . import speech
from .corrections import replace_with
from .finding import go_by_lead
from .plan import Unable
from .turn import Pause, Turn


def open_thing(turn: Turn, step: Step) -> None:
    step = door_of_focus(turn, step if step.args else replace(step, args=(IT,)))
    handles = turn.several(step)
    if turn.sought and len(handles) > 1:
        raise Unable(speech.ONE_PLACE)
    for thing in turn.only_things(handles):
        if "passage" in thing.affordances:
            turn.plan.add("OpenDoor", thing.handle)
            continue
        if turn.sought:
            turn.only_one_place(thing)
            turn.memory.searched = thing.handle
        if not turn.plan.opened(thing.handle):
            turn.plan.add("Open", thing.handle)


def close_thing(turn: Turn, step: Step) -> None:
    step = door_of_focus(turn, step if step.args else replace(step, args=(IT,)))
    if turn.memory.searched and turn.plan.commands:
        raise Pause
    for thing in turn.only_things(turn.several(step)):
        turn.plan.add("CloseDoor" if "passage" in thing.affordances else "Close", thing.handle)


def door_of_focus(turn: Turn, step: Step) -> Step:
    """After the fridge has been spoken of, "the door" is the fridge's."""
    phrase = step.args[0]
    if phrase.noun == "door" and not phrase.links:
        suits = turn.suits(step.verb, 0)
        recent = [t for group in turn.memory.focus for t in turn.things(group[:1])]
        near = [t for t in turn.percept.things if t.within_reach and "open" in t.states]
        for thing in (*recent, *near * (step.verb == "Close")):
            if suits and suits(thing) and thing.noun != "drawer":
                turn.memory.settled[f"{turn.at}:0"] = thing.handle
                break
    return step


def grab(turn: Turn, step: Step) -> None:
    phrase = step.args[0]
    if turn.sought and turn.memory.searched and phrase.pronoun:
        raise Pause
    if turn.sought and turn.lead is not None and not resolve(turn.sought, turn.percept).handles:
        at, turn.at = turn.at, turn.lead
        go_by_lead(turn, turn.steps[turn.at])
        turn.at, turn.lead = at, None
        if turn.plan.commands:
            raise Pause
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
        elif len(turn.steps) == 1 and not turn.said:
            turn.said.append("I'm already holding it.")


def pour(turn: Turn, step: Step) -> None:
    holder = place_of([link for link in step.args[1].links if link.relation in ("from", "in")])
    if holder and not turn.find(step, 1).handles:
        step = replace(step, args=(step.args[0], holder))
    sources = turn.only_things(turn.several(step, 1))
    planned = [c.targets[0] for c in turn.plan.intended if c.verb == "Pour"]
    if not step.args[0].text:
        # What can't be poured is added to an oven or a basket.
        takes = "fill" if "pour" in sources[0].affordances else "contain"
        spoken_of = [
            t.handle
            for g in turn.memory.focus
            for t in turn.things(g)
            if takes in t.affordances and t not in sources
        ]
        if takes == "contain" and not spoken_of:
            raise Unable(f"What should I add {name_of(sources[0])} to?")
        for usual in (*planned, *spoken_of)[:1]:
            turn.memory.settled[f"{turn.at}:0"] = usual
    found = turn.find(step, 0)
    others = tuple(h for h in found.handles if h not in [source.handle for source in sources])
    vessel = turn.only_things([turn.one(step, 0, replace(found, handles=others or found.handles))])[
        0
    ]
    for source in sources:
        if source.handle in turn.refused:
            raise Unable(f"You said not to use {name_of(source)}. Which one do you mean?")
        if "contain" in vessel.affordances and "pour" not in source.affordances:
            turn.plan.add("PutInside", source.handle, vessel.handle)
        elif not (replace_with(turn, source.handle) and planned):
            turn.plan.add("Pour", vessel.handle, source.handle, amount=step.amount)


def stir(turn: Turn, step: Step) -> None:
    named = turn.things(turn.find(step, 0).handles)
    full = [t.handle for t in turn.percept.things if t.contents and "fill" in t.affordances]
    if len(full) == 1 and not any("fill" in thing.affordances for thing in named):
        # "The mixture" is in the one vessel that holds anything.
        turn.memory.settled[f"{turn.at}:0"] = full[0]
    vessel = turn.one(step)
    tools = [t.handle for t in turn.things(turn.plan.held) if "stir" in t.affordances]
    if len(step.args) > 1:
        tools = [turn.one(step, 1)]
    form = next((verb for verb in turn.percept.verbs if verb.name == "Stir"), None)
    if not tools and form and not form.optional:
        tools = [turn.one(replace(step, args=(*step.args, Phrase())), 1)]
    turn.plan.add("Stir", vessel, *tools[:1])
