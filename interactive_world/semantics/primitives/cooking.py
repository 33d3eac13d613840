"""Primitives that cook."""

from interactive_world.motion.approach import go_and_see, work_leaf
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.devices import dial_of
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import WorldState
from interactive_world.semantics import processes
from interactive_world.semantics.primitives.hands import put, put_inside
from interactive_world.semantics.primitives.looking import MAX_WAIT_S
from interactive_world.semantics.primitives.registry import (
    primitive,
    require,
    require_affordance,
    require_change,
)
from interactive_world.semantics.primitives.switching import turn_off, turn_on

_WATCHING_M = 0.6


@primitive("Cook", "food", "appliance", optional=1, unit="s")
def cook(
    rehearsal: Rehearsal, food: Thing, appliance: Thing | None = None, amount: float | None = None
) -> None:
    """Heat food for the time given, or until it looks done, and switch off. Held food is first put
    on or in the appliance.
    """
    start = rehearsal.state
    if amount is None or not food.can("fill"):
        require_affordance(food, "cook", "cook {}")
    require(not start[food.key].broken, f"The {food.noun} is broken.")
    require(amount is None or 1 <= amount <= MAX_WAIT_S, "I can't cook for that length of time.")
    if amount is None:
        can_tell = all(rehearsal.ignorance.can_see(food.key, fact) for fact in ("cooked", "burnt"))
        require(can_tell, f"I can't tell when the {food.noun} is done. How long should it have?")
        require(not food.is_burnt(start[food.key]), f"The {food.noun} is burnt.")
        require_change(food.is_cooked(start[food.key]), f"The {food.noun} is already cooked.")
    source = _load(rehearsal, food, appliance)
    if rehearsal.state[source.key].opening:
        work_leaf(rehearsal, source, 0)
    dial = dial_of(source)
    if dial and dial.unit == "s":
        _cook_by_timer(rehearsal, start, food, source, amount, dial.high)
    else:
        _cook_by_eye(rehearsal, start, food, source, amount)
    rehearsal.move(ms=0, deed=Deed("Cook", (food.key, source.key)))


def _load(rehearsal: Rehearsal, food: Thing, appliance: Thing | None) -> Thing:
    """Get the food to its source of heat, and return that. A pan on a hob stands for the hob."""
    scene = rehearsal.scene
    wanted = _heat_at(rehearsal, appliance) if appliance else None
    if appliance and wanted is None:
        require(not appliance.can("fill"), f"The {appliance.noun} isn't on the heat.")
        require_affordance(appliance, "heat", "cook with {}")
    if rehearsal.carries(food):
        require(appliance, f"Where should I cook the {food.noun}?")
        assert appliance
        load = scene[scene.outermost(rehearsal.state, food.key)]
        pans = [scene[key] for key in rehearsal.state.resting_on(appliance.key)]
        pans = [pan for pan in pans if pan.can("contain") and not rehearsal.state[pan.key].flip]
        place = pans[0] if pans and load.can("cook") and not appliance.can("contain") else appliance
        (put_inside if place.can("contain") else put)(rehearsal, load, place)
    source = _heat_at(rehearsal, food)
    where = (
        f"{'in' if appliance.can('contain') else 'on'} the {appliance.noun}" if appliance else ""
    )
    require(source and wanted in (None, source), f"The {food.noun} isn't {where or 'on the heat'}.")
    assert source
    return source


def _heat_at(rehearsal: Rehearsal, thing: Thing) -> Thing | None:
    keys = thing.key, *rehearsal.scene.holders(rehearsal.state, thing.key)
    things = (rehearsal.scene[key] for key in keys)
    return next((each for each in things if each.can("heat") and each.can("switch")), None)


def _cook_by_timer(
    rehearsal: Rehearsal,
    start: WorldState,
    food: Thing,
    source: Thing,
    seconds: float | None,
    most_s: int,
) -> None:
    """Without a time, it is set for ample and stopped when the food is done."""
    turn_on(rehearsal, source, f"{round(seconds or most_s)}s")
    _watch(rehearsal, food, source)
    now = processes.foreseen(rehearsal.scene, start, rehearsal.keyframes)
    _wait(
        rehearsal, now[source.key].countdown_ms if seconds else _until_done_ms(rehearsal, now, food)
    )
    if not seconds:
        turn_off(rehearsal, source)


def _cook_by_eye(
    rehearsal: Rehearsal, start: WorldState, food: Thing, source: Thing, seconds: float | None
) -> None:
    """A time runs from when the heat is on and the food is in, to when the heat is off."""
    lit = len(rehearsal.keyframes)
    if not rehearsal.state[source.key].running:
        turn_on(rehearsal, source)
        lit = _index_after(rehearsal, "TurnOn")
    _watch(rehearsal, food, source)
    now = processes.foreseen(rehearsal.scene, start, rehearsal.keyframes)
    _wait(rehearsal, 0 if seconds else _until_done_ms(rehearsal, now, food))
    waiting = len(rehearsal.keyframes) - 1
    turn_off(rehearsal, source)
    if seconds:
        keyframes = rehearsal.keyframes
        busy_ms = sum(k.duration_ms for k in keyframes[lit : _index_after(rehearsal, "TurnOff")])
        left_ms = max(round(seconds * 1000) - busy_ms, 0)
        keyframes[waiting] = keyframes[waiting]._replace(duration_ms=left_ms)


def _watch(rehearsal: Rehearsal, food: Thing, source: Thing) -> None:
    """What is shut in is watched through the door."""
    geometry = rehearsal.geometry
    seen = source if source.part.joint else food
    facing_deg = geometry.facing_deg(source.key)
    go_and_see(rehearsal, seen, geometry.centre(food.key), _WATCHING_M, facing_deg, stooping=True)


def _wait(rehearsal: Rehearsal, ms: int) -> None:
    rehearsal.move(ms=ms, telling=True, splittable=True)
    rehearsal.end_segment()


def _until_done_ms(rehearsal: Rehearsal, now: WorldState, food: Thing) -> int:
    def done(state: WorldState) -> bool:
        return state[food.key].heated_ms >= food.cook_ms

    later = processes.left_alone(rehearsal.scene, now, now.clock_ms + MAX_WAIT_S * 1000, done)
    require(done(later), f"The {food.noun} won't cook like that.")
    return later.clock_ms - now.clock_ms


def _index_after(rehearsal: Rehearsal, name: str) -> int:
    deeds = enumerate((keyframe.deed for keyframe in rehearsal.keyframes), start=1)
    return max(index for index, deed in deeds if deed and deed.name == name)
