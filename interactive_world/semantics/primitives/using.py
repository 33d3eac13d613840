"""Primitives that put a thing to its use."""

from interactive_world.motion.approach import perform
from interactive_world.motion.filling import hold_under_tap
from interactive_world.motion.gestures import stir_job
from interactive_world.motion.leaves import hand_for_handle
from interactive_world.motion.pouring import Portion, portions, pour_in_hands, pour_job
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.showing import take_call
from interactive_world.motion.timeline import Deed
from interactive_world.physics import liquids
from interactive_world.physics.liquids import Flow
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch, volume_ml
from interactive_world.physics.warmth import FREEZING
from interactive_world.semantics.primitives.hands import (
    pick_up,
    require_held,
    require_set_down,
    require_uncovered,
)
from interactive_world.semantics.primitives.registry import primitive, require, require_affordance
from interactive_world.semantics.processes.taps import RINSED, basin_of

MAX_DRAWN_ML = 20_000

_RINSING_ML = 300


@primitive("Pour", "vessel", "source", unit="ml")
def pour(rehearsal: Rehearsal, vessel: Thing, source: Thing, amount: float | None = None) -> None:
    """Pour into a vessel or sink from a held source: the amount given, or all that fits. With a
    tap as the source, fill a held vessel, or rinse any other held thing.
    """
    require(amount is None or amount >= 1, "I can't pour that little.")
    amount_ml = None if amount is None else round(amount)
    if source.part.device == "tap":
        _draw(rehearsal, vessel, source, amount_ml)
        return
    require_affordance(source, "pour", "pour from {}")
    require_held(rehearsal, source)
    require(vessel is not source, f"I can't pour the {source.noun} into itself.")
    require_affordance(vessel, "fill", "pour into {}")
    _require_usable(rehearsal, source)
    _require_usable(rehearsal, vessel)
    _require_loose_contents(rehearsal, source)
    has_ml = volume_ml(rehearsal.state[source.key].contents)
    if liquids.is_draining(rehearsal.scene, rehearsal.state, vessel.key):
        amount_ml = amount_ml or has_ml
    flow = Flow(source.key, vessel.key, min(has_ml, amount_ml or _room_ml(rehearsal, vessel)))
    if rehearsal.state[vessel.key].hand:
        pour_in_hands(rehearsal, flow)
        return
    require_set_down(rehearsal, vessel)
    require_uncovered(rehearsal, vessel)
    perform(rehearsal, pour_job(rehearsal, flow))


@primitive("Stir", "vessel", "tool")
def stir(rehearsal: Rehearsal, vessel: Thing, tool: Thing) -> None:
    """Stir what is in a vessel with a held tool."""
    require_affordance(tool, "stir", "stir with {}")
    require_held(rehearsal, tool)
    require_affordance(vessel, "fill", "stir {}")
    require_set_down(rehearsal, vessel)
    require_uncovered(rehearsal, vessel)
    require(not rehearsal.state[tool.key].broken, f"The {tool.noun} is broken.")
    _require_usable(rehearsal, vessel)
    state = rehearsal.state
    contents = state[vessel.key].contents
    if not any(rehearsal.scene[key].can("cook") for key in state.resting_on(vessel.key)):
        _require_loose_contents(rehearsal, vessel)
    # Dry goods leave nothing on a spoon, and water only wets it.
    effect: Patch = {}
    if liquids.is_liquid(contents):
        effect = {"wet": True} if dict(contents).keys() == {liquids.WATER} else {"dirty": True}
    perform(rehearsal, stir_job(rehearsal, vessel, tool, effect))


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


def _draw(rehearsal: Rehearsal, thing: Thing, tap: Thing, amount_ml: int | None) -> None:
    """What misses the thing, or runs over, falls into the basin."""
    scene, state, basin = rehearsal.scene, rehearsal.state, basin_of(rehearsal.scene, tap)
    require_affordance(thing, "grab", f"hold {{}} under the {tap.noun}")
    require_held(rehearsal, thing)
    if basin is None:
        raise Refusal(Reason.MISSING_AFFORDANCE, f"I can't get anything under the {tap.noun}.")
    require((amount_ml or 0) <= MAX_DRAWN_ML, "I can't pour that much.")
    if hand_for_handle(rehearsal) == state[thing.key].hand:
        raise Refusal(Reason.PRECONDITION_UNMET, f"I need a hand free for the {tap.noun}.")
    if not thing.can("fill"):
        first, rest = portions(rehearsal, Flow(tap.key, basin, amount_ml or _RINSING_ML))
        rinsed = first._replace(deeds=(Deed("Rinse", (thing.key,)), *first.deeds))
        hold_under_tap(rehearsal, thing, tap, [rinsed, rest], RINSED)
        return
    _require_usable(rehearsal, thing)
    amount_ml = amount_ml or _room_ml(rehearsal, thing)
    kept_ml = min(amount_ml, liquids.room_ml(scene, state, thing.key))
    water = portions(rehearsal, Flow(tap.key, thing.key, kept_ml))
    if amount_ml > kept_ml:
        water.append(Portion(Flow(tap.key, basin, 1), (Deed("Overflow", (thing.key,)),)))
        water += portions(rehearsal, Flow(tap.key, basin, amount_ml - kept_ml - 1))
    hold_under_tap(rehearsal, thing, tap, water, {})


def _room_ml(rehearsal: Rehearsal, vessel: Thing) -> int:
    room_ml = liquids.room_ml(rehearsal.scene, rehearsal.state, vessel.key)
    require(room_ml, f"The {vessel.noun} is full.")
    return room_ml


def _require_usable(rehearsal: Rehearsal, vessel: Thing) -> None:
    now = rehearsal.state[vessel.key]
    require(not now.broken, f"The {vessel.noun} is broken.")
    require(not now.flip, f"The {vessel.noun} is upside down.")
    require(now.hand or now.pose.is_level, f"The {vessel.noun} has fallen over.")


def _require_loose_contents(rehearsal: Rehearsal, vessel: Thing) -> None:
    now = rehearsal.state[vessel.key]
    require(now.contents, f"The {vessel.noun} is empty.")
    solid = now.temperature < FREEZING and liquids.is_liquid(now.contents)
    require(not solid, f"What's in the {vessel.noun} is frozen solid.")
