"""Keeping whatever the hands hold clear of the surroundings."""

from collections.abc import Iterator
from itertools import product

from interactive_world.motion import clearance
from interactive_world.motion.rehearsal import SHORTEST_MOVE_MS, Rehearsal
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import Body, Hand, Side
from interactive_world.physics.state import ThingState

_DRAWN_IN_MM = (300, 210, 130, 20)
_LAST_RESORT_MM = 110
_ELBOW_IN = -1700
_RAISED_MM = (0, 120, 240, -260)


def drawn_in(rehearsal: Rehearsal, body: Body, but: Side | None = None) -> Body:
    """The body with each load brought in, up or aside as far as it takes to be clear."""
    for side in rehearsal.held:
        if side != but:
            body = _with_load_clear(rehearsal, body, side)
    return body


def load_is_clear(rehearsal: Rehearsal, body: Body, key: str, load: ThingState) -> bool:
    assert load.hand
    geometry, box = rehearsal.geometry, rehearsal.bulk(key)
    shape = clearance.Load(box.centre, box.half, load.pose, load.pose)
    return clearance.load_is_clear(
        geometry.boxes, geometry.everything, body, body, OUTWARD[load.hand], shape
    )


def carry(
    rehearsal: Rehearsal, body: Body, ms: int | None = None, splittable: bool = False
) -> None:
    """Step or turn, first tucking in any load that would catch on something on the way."""
    start, end = _tucked_for(rehearsal, body)
    if start != rehearsal.body:
        rehearsal.move(start, ms=SHORTEST_MOVE_MS)
    rehearsal.move(end, ms=ms, splittable=splittable)


def can_carry(rehearsal: Rehearsal, body: Body) -> bool:
    start, end = _tucked_for(rehearsal, body)
    return all(_passes(rehearsal, start, end, side) for side in rehearsal.held)


def _tucked_for(rehearsal: Rehearsal, body: Body) -> tuple[Body, Body]:
    start = rehearsal.body
    # A way that is clear has a clear end.
    if all(_passes(rehearsal, start, body, side) for side in rehearsal.held):
        return start, body
    end = drawn_in(rehearsal, body)
    for side in rehearsal.held:
        if not _passes(rehearsal, start, end, side):
            for hand in (end.hand(side), *_tucked(body.hand(side))):
                start, end = start.with_hand(side, hand), end.with_hand(side, hand)
                if _passes(rehearsal, start, end, side):
                    break
    return start, end


def _with_load_clear(rehearsal: Rehearsal, body: Body, side: Side) -> Body:
    option = body
    if not _passes(rehearsal, body, body, side):
        for hand in _tucked(body.hand(side)):
            option = body.with_hand(side, hand)
            if _passes(rehearsal, option, option, side):
                break
    return option


def _passes(rehearsal: Rehearsal, start: Body, end: Body, side: Side) -> bool:
    """Whether a carrying arm and its load touch nothing between two bodies."""
    geometry, key = rehearsal.geometry, rehearsal.held[side]
    box, pose = rehearsal.bulk(key), rehearsal.state[key].pose
    way = geometry.boxes, geometry.everything, start, end, OUTWARD[side]
    shape = clearance.Load(box.centre, box.half, pose, pose)
    return clearance.load_is_clear(*way, shape) and clearance.arm_is_clear(*way)


def _tucked(hand: Hand) -> Iterator[Hand]:
    """A carrying hand brought closer, inward, and up or down. The least change comes first."""
    for up, y, x in product(_RAISED_MM, (hand.y, hand.y // 3), _DRAWN_IN_MM):
        yield hand._replace(x=min(x, hand.x), y=y, z=hand.z + up, flare=_ELBOW_IN)
    yield hand._replace(
        x=min(_LAST_RESORT_MM, hand.x), y=hand.y // 3, z=hand.z - 260, flare=_ELBOW_IN
    )
