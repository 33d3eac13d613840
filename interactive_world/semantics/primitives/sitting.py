"""The primitive that takes a seat. Whatever needs the feet gets up from it again."""

from contextlib import suppress

from interactive_world.motion.approach import go_to_any
from interactive_world.motion.gait import stand_up
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.seats import lower_onto, places_on, ways_off
from interactive_world.motion.sliding import slide
from interactive_world.physics.pose import ground_distance
from interactive_world.physics.scene import Thing
from interactive_world.semantics.primitives.pushing import table_for
from interactive_world.semantics.primitives.registry import (
    primitive,
    require,
    require_affordance,
    require_change,
)

_PULLED_OUT_M = (0.0, 0.35, 0.5, 0.2)


@primitive("Sit", "seat", optional=1)
def sit(rehearsal: Rehearsal, seat: Thing | None = None) -> None:
    """Sit on a seat, or on the nearest. A chair is pulled out from a table and drawn up again."""
    seat = seat or _nearest_seat(rehearsal)
    require_affordance(seat, "sit", "sit on {}")
    require_change(rehearsal.state[seat.key].occupied, f"I'm already sitting on the {seat.noun}.")
    require(rehearsal.geometry.is_upright(seat.key), f"The {seat.noun} isn't the right way up.")
    stand_up(rehearsal)
    at_table = seat.can("push") and table_for(rehearsal.geometry, seat)
    back_deg = rehearsal.geometry.facing_deg(seat.key) + 180
    for out_m in _PULLED_OUT_M if at_table else ():
        with suppress(Refusal), rehearsal.attempt():
            if out_m:
                slide(rehearsal, seat, back_deg, out_m, pulling=True)
            return _sit_on(rehearsal, seat)
    return _sit_on(rehearsal, seat)


def _sit_on(rehearsal: Rehearsal, seat: Thing) -> None:
    options = [
        (standing, seated)
        for seated in places_on(rehearsal, seat)
        for standing in ways_off(rehearsal, seat, seated)
    ]
    refusal = Refusal(
        Reason.NO_COLLISION_FREE_STANCE, f"There's no room to sit on the {seat.noun}."
    )
    lower_onto(rehearsal, seat, go_to_any(rehearsal, options, refusal))


def _nearest_seat(rehearsal: Rehearsal) -> Thing:
    seats = [thing for thing in rehearsal.scene.things.values() if thing.can("sit")]
    if not seats:
        raise Refusal(Reason.NO_OBJECT, "There's nothing here to sit on.")
    centre, here = rehearsal.geometry.centre, rehearsal.position
    return min(seats, key=lambda seat: round(ground_distance(here, centre(seat.key)), 6))
