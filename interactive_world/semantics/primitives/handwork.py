"""Primitives that work on a thing with the hands or a tool."""

from collections.abc import Iterable

from interactive_world.motion.areas import Area, areas_of, areas_over, is_bare
from interactive_world.motion.cutting import cut_job
from interactive_world.motion.keyboards import type_at, type_in_hand
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.strokes import perform_strokes
from interactive_world.motion.timeline import Deed
from interactive_world.motion.wiping import wipe_in_hands, wipe_job
from interactive_world.physics import liquids
from interactive_world.physics.body.state import SIDES
from interactive_world.physics.devices import has_power
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes, Patch
from interactive_world.physics.warmth import FREEZING
from interactive_world.semantics.primitives.hands import (
    pick_up,
    put_back,
    require_held,
    require_set_down,
    require_uncovered,
)
from interactive_world.semantics.primitives.registry import (
    primitive,
    require,
    require_affordance,
    require_change,
)

MAX_TYPED_CHARS = 200


@primitive("Cut", "thing", "tool")
def cut(rehearsal: Rehearsal, thing: Thing, tool: Thing) -> None:
    """Slice food that lies on a surface with a held knife."""
    now = rehearsal.state[thing.key]
    require_affordance(thing, "slice", "cut {} up")
    require_affordance(tool, "cut", "cut with {}")
    require_change(now.cut, f"The {thing.noun} is already cut.")
    _require_whole(rehearsal, thing, tool)
    require_held(rehearsal, tool)
    require_set_down(rehearsal, thing)
    require_uncovered(rehearsal, thing)
    require(now.support, f"I won't cut the {thing.noun} on the floor.")
    require(now.temperature >= FREEZING, f"The {thing.noun} is frozen solid.")
    perform_strokes(rehearsal, cut_job(rehearsal, thing, tool))


@primitive("Wipe", "thing", "cloth")
def wipe(rehearsal: Rehearsal, thing: Thing, cloth: Thing) -> None:
    """Wipe a thing clean, or a spill up, with a held cloth. Only a dry cloth leaves it dry."""
    scene, state = rehearsal.scene, rehearsal.state
    require_affordance(cloth, "wipe", "wipe with {}")
    require_held(rehearsal, cloth)
    require(thing is not cloth, f"I can't wipe the {cloth.noun} with itself.")
    _require_whole(rehearsal, thing, cloth)
    require_uncovered(rehearsal, thing)
    now, deed = state[thing.key], Deed("Wipe", (thing.key, cloth.key))
    require(not (thing.part.vessel and now.contents), f"I'd have to empty the {thing.noun} first.")
    spills = [key for key in (thing.key, *state.resting_on(thing.key)) if scene[key].can("spill")]
    whole = (thing.key, *spills)
    if now.hand:
        require(is_bare(rehearsal, thing), f"I'd have to clear the {thing.noun} first.")
        wipe_in_hands(rehearsal, thing, cloth, _wiped(rehearsal, whole, cloth), deed)
        return
    require_set_down(rehearsal, thing)
    finished = _wiped(rehearsal, whole, cloth)
    for key in spills[:-1]:
        areas = areas_over(rehearsal, scene[key], cloth)
        _wipe_any(rehearsal, thing, cloth, areas, _wiped(rehearsal, [key], cloth), None)
    if spills:
        areas = areas_over(rehearsal, scene[spills[-1]], cloth)
    else:
        areas = areas_of(rehearsal, thing, cloth)
    _wipe_any(rehearsal, thing, cloth, areas, finished, deed)


@primitive("UseComputer", "computer", aliases=("Type",), option="text")
def use_computer(rehearsal: Rehearsal, computer: Thing, option: str = "") -> None:
    """Work at a computer or a phone, switching it on if need be. Any text is typed on screen."""
    now = rehearsal.state[computer.key]
    if not computer.can("call"):
        require_affordance(computer, "type", "type on {}")
    require(len(option) <= MAX_TYPED_CHARS, "That's too much for me to type at once.")
    text = " ".join("".join(c for c in option if c.isprintable() or c.isspace()).split())
    _require_whole(rehearsal, computer)
    if computer.can("call"):
        if not now.hand:
            pick_up(rehearsal, computer, None)
        type_in_hand(rehearsal, computer, text)
        if not now.hand:
            rehearsal.end_segment()
            put_back(rehearsal, computer, None)
        return
    require_set_down(rehearsal, computer)
    require_uncovered(rehearsal, computer)
    require(not now.flip, f"The {computer.noun} is upside down.")
    require(len(rehearsal.held) < len(SIDES), "My hands are full.")
    require(has_power(computer, rehearsal.state), f"The {computer.noun} isn't plugged in.")
    type_at(rehearsal, computer, text)


def _require_whole(rehearsal: Rehearsal, *things: Thing) -> None:
    for thing in things:
        require(not rehearsal.state[thing.key].broken, f"The {thing.noun} is broken.")


def _wiped(rehearsal: Rehearsal, keys: Iterable[str], cloth: Thing) -> Changes:
    """Things come clean and spills go. The cloth takes up their dirt and their wet."""
    scene, state = rehearsal.scene, rehearsal.state
    damp = wet = state[cloth.key].wet
    dirty, changes = state[cloth.key].dirty, dict[str, Patch]()
    for key in keys:
        if scene[key].can("spill"):
            changes[key] = liquids.WIPED_UP
            dirty |= any(name != liquids.WATER for name, _ in state[key].contents)
            wet |= liquids.is_liquid(state[key].contents)
        else:
            changes[key] = {"dirty": False, "wet": damp}
            dirty, wet = dirty or state[key].dirty, wet or state[key].wet
    return {**changes, cloth.key: {"dirty": dirty, "wet": wet}}


def _wipe_any(
    rehearsal: Rehearsal,
    thing: Thing,
    cloth: Thing,
    areas: Iterable[Area],
    effect: Changes,
    deed: Deed | None,
) -> None:
    """Wipe the first of some areas that the hand can get at."""
    refusals = []
    for area in areas:
        try:
            with rehearsal.attempt():
                job = wipe_job(rehearsal, thing.noun, cloth, area, effect, deed)
                perform_strokes(rehearsal, job)
                return
        except Refusal as refusal:
            refusals.append(refusal)
    crowded = Refusal(Reason.TRAJECTORY_COLLISION, f"There's no room to wipe the {thing.noun}.")
    raise next(iter(refusals), crowded)
