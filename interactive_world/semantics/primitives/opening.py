"""Primitives that open and shut."""

from interactive_world.motion.approach import work_leaf
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.body.state import FULL
from interactive_world.physics.scene import Thing
from interactive_world.semantics.primitives.hands import require_set_down, require_uncovered
from interactive_world.semantics.primitives.registry import (
    primitive,
    require_change,
)


@primitive("Open", "thing")
def open_thing(rehearsal: Rehearsal, thing: Thing) -> None:
    """Open a drawer, cupboard or appliance, and look inside."""
    _move_leaf(rehearsal, thing, FULL, "open")


@primitive("Close", "thing")
def close_thing(rehearsal: Rehearsal, thing: Thing) -> None:
    """Shut a drawer, cupboard or appliance."""
    _move_leaf(rehearsal, thing, 0, "shut")


@primitive("OpenDoor", "door")
def open_door(rehearsal: Rehearsal, door: Thing) -> None:
    """Open a door between rooms."""
    _move_leaf(rehearsal, door, FULL, "open")


@primitive("CloseDoor", "door")
def close_door(rehearsal: Rehearsal, door: Thing) -> None:
    """Shut a door between rooms."""
    _move_leaf(rehearsal, door, 0, "shut")


def _move_leaf(rehearsal: Rehearsal, thing: Thing, opening: int, word: str) -> None:
    if thing.part.joint is None:
        raise Refusal(Reason.NOT_ARTICULATED, f"I can't {word} the {thing.noun}.")
    require_change(
        rehearsal.state[thing.key].opening == opening, f"The {thing.noun} is already {word}."
    )
    require_set_down(rehearsal, thing)
    require_uncovered(rehearsal, thing)
    work_leaf(rehearsal, thing, opening)
