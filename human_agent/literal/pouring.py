"""Steps that pour, fill and rinse."""

from dataclasses import replace

from interactive_world.language.clauses import place_of
from interactive_world.language.describe import name_of
from interactive_world.language.lexicon import is_a
from interactive_world.language.naming import is_tap
from interactive_world.language.resolver import Resolution
from interactive_world.language.surroundings import Things
from interactive_world.language.syntax import IT, Link, Phrase, Step
from interactive_world.protocol import Sighting

from .corrections import replace_with
from .devices import tap_level
from .plan import Unable
from .turn import Turn


def pour(turn: Turn, step: Step) -> None:
    if not step.args[1].text and step.manner == "fill":
        vessel = turn.only_things([turn.one(step)])[0]
        if "switch" not in vessel.affordances:
            raise Unable(f"What should I fill {name_of(vessel)} with?")
    if _is_from_tap(turn, step):
        _draw(turn, step)
        return
    holder = place_of([link for link in step.args[1].links if link.relation in ("from", "in")])
    if holder and not turn.find(step, 1).handles:
        step = replace(step, args=(step.args[0], holder))
    sources = turn.only_things(turn.several(step, 1))
    vessel = _vessel(turn, step, sources)
    planned = any(command.verb == "Pour" for command in turn.plan.intended)
    for source in sources:
        if source.handle in turn.refused:
            raise Unable(f"You said not to use {name_of(source)}. Which one do you mean?")
        if "contain" in vessel.affordances and "pour" not in source.affordances:
            turn.plan.add("PutInside", source.handle, vessel.handle)
        elif not (replace_with(turn, source.handle) and planned):
            turn.plan.add("Pour", vessel.handle, source.handle, amount=step.amount)


def _vessel(turn: Turn, step: Step, sources: Things) -> Sighting:
    # "In there" and "into its bowl" can't be about what is poured, though that was named last.
    pointed = step.args[0].pronoun == "that" or Link("of", (IT,)) in step.args[0].links
    if pointed or not step.args[0].text:
        # What can't be poured is added to an oven or a basket.
        takes = "fill" if "pour" in sources[0].affordances or is_tap(sources[0]) else "contain"
        planned = [c.targets[0] for c in turn.plan.intended if c.verb == "Pour"]
        spoken_of = [
            t.handle
            for g in turn.memory.focus
            for t in turn.things(g)
            if takes in t.affordances and t not in sources
        ]
        if takes == "contain" and not spoken_of:
            raise Unable(f"What should I add {name_of(sources[0])} to?")
        for usual in (spoken_of if pointed else [*planned, *spoken_of])[:1]:
            turn.settle(0, usual)
    found = turn.find(step, 0)
    others = tuple(h for h in found.handles if h not in [source.handle for source in sources])
    if len(others) > 1 and not step.args[0].text:
        raise turn.ask(0, "What should I pour it into?", others)
    handle = turn.one(step, 0, replace(found, handles=others or found.handles))
    return turn.only_things([handle])[0]


def _is_from_tap(turn: Turn, step: Step) -> bool:
    """Water comes from the tap, unless it is hot or is poured and they know of some."""
    source = step.args[1]
    filling = step.manner in ("fill", "rinse")
    if is_a(source.noun, "tap") or (filling and (not source.text or is_a(source.noun, "sink"))):
        return True
    if source.noun not in ("water", "tap water") or source.links:
        return False
    known = [t for t in turn.things(turn.find(step, 1).handles) if "pour" in t.affordances]
    if {"hot", "boiling"}.intersection(source.states):
        return not known and "hot" in source.states
    return source.noun != "water" or filling or not known


def _draw(turn: Turn, step: Step) -> None:
    source = step.args[1]
    things = turn.percept.things
    if is_a(source.noun, "sink"):
        sinks = turn.find(replace(step, verb="Walk"), 1).handles
        things = tuple(thing for thing in things if thing.parent in sinks)
    elif is_a(source.noun, "tap"):
        bare = replace(step, args=(step.args[0], replace(source, states=())))
        things = tuple(turn.things(turn.find(bare, 1).handles))
    taps = [thing for thing in things if is_tap(thing)]
    if not taps:
        raise Unable("I don't know of a tap there.")
    if step.manner == "rinse":
        rinsed = turn.several(replace(step, verb="Grab"))
    else:
        rinsed = [_vessel(turn, step, taps).handle]
    asking = replace(step, args=(step.args[0], Phrase("tap", text="the tap")))
    tap = turn.one(asking, 1, turn.among(1, Resolution(tuple(tap.handle for tap in taps))))
    for thing in turn.only_things(rinsed):
        if level := tap_level(source):
            turn.plan.take(thing.handle)
            turn.plan.add("TurnOn", tap, option=level)
        turn.plan.add("Pour", thing.handle, tap, amount=step.amount)
    turn.memory.notice(*rinsed)
