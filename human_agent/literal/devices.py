"""Steps that switch a device, cook with one, or type on one."""

from dataclasses import replace

from interactive_world.language.lexicon import is_a, tables
from interactive_world.language.naming import is_tap
from interactive_world.language.resolver import resolve
from interactive_world.language.settings import seconds_setting
from interactive_world.language.surroundings import is_loose
from interactive_world.language.syntax import IT, Phrase, Step
from interactive_world.language.word_lists import listed
from interactive_world.protocol import Command, Sighting

from .plan import Unable
from .turn import Turn


def turn_on(turn: Turn, step: Step) -> None:
    """A step has an ``amount`` if its time came after "for", which only a timer is set to."""
    phrase = step.args[0]
    if step.amount and is_a(phrase.noun, "timer") and not turn.find(step, 0).handles:
        # With no timer about, they count the time off themselves.
        if not any(later.amount and later.verb == "Wait" for later in turn.steps[turn.at + 1 :]):
            turn.plan.add("Wait", amount=step.amount)
        return
    for device in turn.only_things(turn.several(step)):
        if step.manner == "toggle" and "on" in device.states:
            turn.plan.add("TurnOff", device.handle)
            continue
        option = step.option if step.amount is None or _is_timed(device) else ""
        switch_on(turn, device, option or (tap_level(phrase) if is_tap(device) else ""))


def turn_off(turn: Turn, step: Step) -> None:
    devices = turn.only_things(turn.several(replace(step, args=step.args or (IT,))))
    for device in [each for each in devices if "off" not in each.states] or devices[:1]:
        turn.plan.add("TurnOff", device.handle)


def switch_on(turn: Turn, device: Sighting, option: str = "") -> None:
    """ "Set it to 200 and turn it on" is one turn of the dial, in either order."""
    commands = turn.plan.commands
    own = [c for c in commands if c.targets == (device.handle,) and c.verb.startswith("Turn")]
    if own and own[-1].verb == "TurnOn" and not option:
        return
    if commands[-1:] == [Command("TurnOn", (device.handle,))]:
        commands.pop()
    if _is_timed(device) and turn.plan.is_open(device):
        # A microwave won't start with its door open. An oven will, so that is left as it is.
        turn.plan.add("Close", device.handle)
    turn.plan.add("TurnOn", device.handle, option=option)


def tap_level(phrase: Phrase) -> str:
    """The "hot" of "the hot tap". A tap runs cold unless it is told otherwise."""
    return next((state for state in phrase.states if state in listed("tap_level")), "")


def _is_timed(device: Sighting) -> bool:
    return any(is_a(device.noun, kind) for kind in tables()["timed"].meanings)


def cook(turn: Turn, step: Step) -> None:
    if step.rival:
        placed = resolve(step.rival.args[0], turn.percept, turn.context("Cook"))
        step = step.rival if placed.only and not placed.doubt else step
    food = turn.only_things([turn.one(step)])[0]
    if "switch" in food.affordances:
        # "Boil the kettle", "heat the oven to 200".
        timed = seconds_setting(step.amount) if step.amount and _is_timed(food) else ""
        switch_on(turn, food, step.option or timed)
        return
    plan = turn.plan
    heat = _heat_at(turn, food)
    elsewhere = heat and {step.manner, heat.noun} == {"oven", "microwave"}
    if step.manner and len(step.args) == 1 and (elsewhere or not heat):
        step = replace(step, args=(*step.args, Phrase(step.manner, text=f"the {step.manner}")))
        if len(exact := [t for t in turn.percept.things if t.noun == step.manner]) == 1:
            turn.settle(1, exact[0].handle)
    appliances = turn.only_things([turn.one(step, 1)]) if len(step.args) > 1 else []
    if step.option:
        source = _heat_at(turn, (*appliances, food)[0])
        if source is None:
            raise Unable("What should I cook it on?")
        switch_on(turn, source, step.option)
    for appliance in appliances:
        holders = plan.holders(food)
        carried = any(each.handle in plan.held for each in (food, *holders))
        if not carried and appliance not in holders and is_loose(food):
            pans = [h for h in holders[:1] if _is_pan(h) and not is_loose(appliance)]
            plan.take((*pans, food)[0].handle)
    plan.add("Cook", food.handle, *(each.handle for each in appliances), amount=step.amount)
    turn.memory.notice(food.handle)


def _is_pan(thing: Sighting) -> bool:
    return {"grab", "contain", "fill"}.issubset(thing.affordances)


def _heat_at(turn: Turn, thing: Sighting) -> Sighting | None:
    return next((t for t in (thing, *turn.plan.holders(thing)) if "heat" in t.affordances), None)


def use_computer(turn: Turn, step: Step) -> None:
    if step.manner == "untold":
        raise Unable("What exactly should I type?")
    if not step.args:
        step = replace(step, args=(Phrase(),))
        for used in [c for c in turn.percept.finished if c.verb == "UseComputer"][-1:]:
            turn.settle(0, used.targets[0])
        if not turn.find(step, 0).handles:
            raise Unable("What should I type on?")
    computer = turn.only_things([turn.one(step)])[0]
    turn.plan.add("UseComputer", computer.handle, option=step.option)
