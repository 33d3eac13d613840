"""Primitives that open and shut, and work locks."""

from interactive_world.motion.approach import perform, work_leaf
from interactive_world.motion.locks import is_locked_shut, lock_job
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.body.state import FULL
from interactive_world.physics.scene import Thing
from interactive_world.semantics.primitives.hands import (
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


@primitive("Open", "thing", "key", optional=1)
def open_thing(rehearsal: Rehearsal, thing: Thing, key: Thing | None = None) -> None:
    """Open a drawer, cupboard or appliance, and look inside. A lock needs its key in hand."""
    _open(rehearsal, thing, key)


@primitive("Close", "thing", "key", optional=1)
def close_thing(rehearsal: Rehearsal, thing: Thing, key: Thing | None = None) -> None:
    """Shut a drawer, cupboard or appliance, and lock it if a held key is named."""
    _close(rehearsal, thing, key)


@primitive("OpenDoor", "door", "key", optional=1)
def open_door(rehearsal: Rehearsal, door: Thing, key: Thing | None = None) -> None:
    """Open a door between rooms. A lock needs its key in hand."""
    _open(rehearsal, door, key)


@primitive("CloseDoor", "door", "key", optional=1)
def close_door(rehearsal: Rehearsal, door: Thing, key: Thing | None = None) -> None:
    """Shut a door between rooms, and lock it if a held key is named."""
    _close(rehearsal, door, key)


def _open(rehearsal: Rehearsal, thing: Thing, key: Thing | None) -> None:
    if doors := _doors_of(rehearsal, thing, "open", FULL):
        for door in doors:
            _open(rehearsal, door, key)
        return
    require_change(rehearsal.state[thing.key].opening == FULL, f"The {thing.noun} is already open.")
    _require_at_hand(rehearsal, thing)
    if key:
        _require_key(rehearsal, thing, key, "unlock")
        if is_locked_shut(rehearsal.state, thing.key):
            _require_fit(rehearsal, thing, key)
    work_leaf(rehearsal, thing, FULL)


def _close(rehearsal: Rehearsal, thing: Thing, key: Thing | None) -> None:
    if doors := _doors_of(rehearsal, thing, "shut", 0):
        for door in doors:
            _close(rehearsal, door, key)
        return
    now = rehearsal.state[thing.key]
    if key is None:
        require_change(not now.opening, f"The {thing.noun} is already shut.")
    elif not (now.key or now.locked):
        raise Refusal(Reason.MISSING_AFFORDANCE, f"The {thing.noun} has no lock.")
    else:
        shut_fast = is_locked_shut(rehearsal.state, thing.key)
        require_change(shut_fast, f"The {thing.noun} is already locked.")
        _require_key(rehearsal, thing, key, "lock")
        _require_fit(rehearsal, thing, key)
    _require_at_hand(rehearsal, thing)
    if now.opening:
        work_leaf(rehearsal, thing, 0)
    if key:
        perform(rehearsal, lock_job(rehearsal, thing, key), (thing.key,))


def _doors_of(rehearsal: Rehearsal, thing: Thing, word: str, opening: int) -> list[Thing]:
    """The parts to move in place of a thing that has no leaf of its own, such as a wardrobe."""
    if thing.part.joint:
        return []
    parts = [part for part in rehearsal.scene.parts_of(thing.key) if part.part.joint]
    if not parts:
        raise Refusal(Reason.NOT_ARTICULATED, f"I can't {word} the {thing.noun}.")
    unmoved = [part for part in parts if rehearsal.state[part.key].opening != opening]
    require_change(not unmoved, f"The {thing.noun} is already {word}.")
    alike = len(parts) <= 2 and all(p.part.joint and p.part.joint.kind == "hinge" for p in parts)
    one_each = len(parts) == 1 or (alike and parts[0].noun == parts[1].noun)
    require(one_each or not opening, f"The {thing.noun} has several parts that open. Which one?")
    return unmoved


def _require_at_hand(rehearsal: Rehearsal, thing: Thing) -> None:
    require(not rehearsal.state[thing.key].broken, f"The {thing.noun} is broken.")
    require_set_down(rehearsal, thing)
    require_uncovered(rehearsal, thing)


def _require_key(rehearsal: Rehearsal, thing: Thing, key: Thing, word: str) -> None:
    if rehearsal.state[thing.key].key != key.key:
        require_affordance(key, "unlock", f"{word} anything with {{}}")
    require_held(rehearsal, key)


def _require_fit(rehearsal: Rehearsal, thing: Thing, key: Thing) -> None:
    require(rehearsal.state[thing.key].key == key.key, f"That key doesn't fit the {thing.noun}.")
