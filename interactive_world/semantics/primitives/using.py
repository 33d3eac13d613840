"""Primitives that put a thing to its use."""

from interactive_world.motion.approach import perform
from interactive_world.motion.gestures import pour_job, stir_job
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.showing import take_call
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Contents, volume_ml
from interactive_world.semantics.primitives.hands import (
    pick_up,
    require_held,
    require_set_down,
    require_uncovered,
)
from interactive_world.semantics.primitives.registry import primitive, require, require_affordance


@primitive("Pour", "vessel", "source", unit="ml")
def pour(rehearsal: Rehearsal, vessel: Thing, source: Thing, amount: float | None = None) -> None:
    """Pour into a vessel from a held source: the amount given, or all that fits."""
    require_affordance(source, "pour", "pour from {}")
    require_held(rehearsal, source)
    _require_vessel(rehearsal, vessel, "pour into {}")
    assert vessel.part.vessel
    has, holds = rehearsal.state[source.key].contents, rehearsal.state[vessel.key].contents
    room_ml = vessel.part.vessel.capacity_ml - volume_ml(holds)
    require(has, f"The {source.noun} is empty.")
    require(room_ml > 0, f"The {vessel.noun} is full.")
    require(amount is None or amount >= 1, "I can't pour that little.")
    poured = _portion(has, min(volume_ml(has), room_ml, round(amount or room_ml)))
    left, filled = _combined(has, poured, -1), _combined(holds, poured, 1)
    perform(rehearsal, pour_job(rehearsal, vessel, source, left, filled))


@primitive("Stir", "vessel", "tool")
def stir(rehearsal: Rehearsal, vessel: Thing, tool: Thing) -> None:
    """Stir what is in a vessel with a held tool."""
    require_affordance(tool, "stir", "stir with {}")
    require_held(rehearsal, tool)
    _require_vessel(rehearsal, vessel, "stir {}")
    require(rehearsal.state[vessel.key].contents, f"The {vessel.noun} is empty.")
    perform(rehearsal, stir_job(rehearsal, vessel, tool))


@primitive("AnswerPhone", "phone")
def answer_phone(rehearsal: Rehearsal, phone: Thing) -> None:
    """Take a ringing phone's call. It goes on, on speaker, until the phone is put down."""
    require_affordance(phone, "call", "take a call on {}")
    require(rehearsal.state[phone.key].ringing, f"The {phone.noun} isn't ringing.")
    if not rehearsal.state[phone.key].hand:
        pick_up(rehearsal, phone, None)
    take_call(rehearsal, phone)


@primitive("Confirm", "thing", optional=1)
def confirm(rehearsal: Rehearsal, thing: Thing | None = None) -> None:
    """Agree to something, or settle on a thing, without moving."""
    rehearsal.move(ms=1000)


def _require_vessel(rehearsal: Rehearsal, vessel: Thing, doing: str) -> None:
    require_affordance(vessel, "fill", doing)
    require_set_down(rehearsal, vessel)
    require_uncovered(rehearsal, vessel)


def _portion(contents: Contents, amount_ml: int) -> Contents:
    """Exactly so much of a mixture, in its own proportions."""
    shares, remaining_ml = [], volume_ml(contents)
    for name, present_ml in contents:
        share = amount_ml * present_ml // remaining_ml
        shares.append((name, share))
        amount_ml, remaining_ml = amount_ml - share, remaining_ml - present_ml
    return tuple(shares)


def _combined(contents: Contents, portion: Contents, sign: int) -> Contents:
    amounts = dict(contents)
    for name, amount in portion:
        amounts[name] = amounts.get(name, 0) + sign * amount
    return tuple((name, amount) for name, amount in amounts.items() if amount)
