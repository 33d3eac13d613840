"""Steps done with the hands."""

from dataclasses import replace

from interactive_world.language.clauses import place_of
from interactive_world.language.describe import name_of
from interactive_world.language.resolver import resolve
from interactive_world.language.surroundings import gap_m, is_in_line
from interactive_world.language.syntax import IT, Phrase, Step
from interactive_world.protocol import Sighting

from . import speech
from .corrections import correct, replace_with
from .finding import go_by_lead
from .plan import Unable
from .turn import Pause, Turn


def open_thing(turn: Turn, step: Step) -> None:
    step = _door_of_focus(turn, step if step.args else replace(step, args=(IT,)))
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
    step = _door_of_focus(turn, step if step.args else replace(step, args=(IT,)))
    if turn.memory.searched and turn.plan.commands:
        raise Pause
    for thing in turn.only_things(turn.several(step)):
        turn.plan.add("CloseDoor" if "passage" in thing.affordances else "Close", thing.handle)


def _door_of_focus(turn: Turn, step: Step) -> Step:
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


def put(turn: Turn, step: Step) -> None:
    if len(step.args) == 1 or (step.manner == "back" and len(turn.find(step, 1).handles) > 1):
        for thing in turn.only_things(turn.several(step)):
            _put_back(turn, thing)
        return
    things = turn.only_things(turn.several(step))
    spoken_of = list(turn.memory.focus[0])
    if step.args[1].pronoun:
        turn.memory.focus.append(turn.memory.focus.pop(0))
    place = turn.only_things([_support(turn, step, things[0])])[0]
    inside = step.verb == "PutInside"
    can = {"on": "support" in place.affordances, "in": "contain" in place.affordances}
    if can["on"] != can["in"]:
        inside = can["in"]
    for thing in things:
        if (
            step.verb == "PutInside"
            and "pour" in thing.affordances
            and "fill" in place.affordances
            and not can["in"]
        ):
            turn.plan.add("Pour", place.handle, thing.handle)
        else:
            turn.plan.add("PutInside" if inside else "Put", thing.handle, place.handle)
    turn.memory.notice(*spoken_of)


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
    if step.manner == "beside" and anchor:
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
        turn.plan.add("Put", thing.handle)
    elif not turn.plan.commands and not turn.plan.corrections:
        turn.said.append("I'm not holding it.")


def pour(turn: Turn, step: Step) -> None:
    holder = place_of([link for link in step.args[1].links if link.relation in ("from", "in")])
    if holder and not turn.find(step, 1).handles:
        step = replace(step, args=(step.args[0], holder))
    sources = turn.only_things(turn.several(step, 1))
    planned = [c.targets[0] for c in turn.plan.intended if c.verb == "Pour"]
    if not step.args[0].text:
        spoken_of = [
            t.handle
            for g in turn.memory.focus
            for t in turn.things(g)
            if "fill" in t.affordances and t not in sources
        ]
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
