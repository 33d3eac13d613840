"""Where one thing is from another: next to it, left of it, under it.

Sides are as seen by someone who uses the neighbour, so they depend on the state alone and never on
where the person happens to be.
"""

from collections.abc import Mapping
from typing import NamedTuple

from interactive_world.physics.bulk import enclosing
from interactive_world.physics.geometry import Geometry
from interactive_world.physics.pose import Floats, Pose, ahead, localised, transformed
from interactive_world.physics.state import WorldState
from interactive_world.scenes.model import Box
from interactive_world.scenes.visuals import Vec3

SIDES: Mapping[str, tuple[int, int]] = {
    "right of": (0, 1),
    "left of": (0, -1),
    "in front of": (1, -1),
    "behind": (1, 1),
}
"""Each side's axis and sign, in a frame whose X is the viewer's right and whose Y points away."""

_NEXT_TO_M = 0.15
_TO_ONE_SIDE_M = 0.6
_TOUCHING_M = 0.01
_WALL_BEHIND_M = 0.25
_SPOUT_HALF_M = 0.03


class View(NamedTuple):
    """A ``frame`` on the floor that faces a thing as its user does, and the thing's box in it."""

    frame: Floats
    box: Box
    from_deg: float


def front_deg(geometry: Geometry, key: str) -> float | None:
    """The side from which furniture is used. A table in the open has none."""
    scene = geometry.scene
    whole = scene[scene[key].whole]
    if not (whole.fixed and whole.model.has_front):
        return None
    facing, surface = geometry.facing_deg(whole.key), whole.part.surface
    if len(whole.model.parts) > 1 or whole.can("sit") or not surface or surface.relation != "on":
        return facing
    x, y, _ = geometry.centre(whole.key)
    behind = ahead((x, y), facing + 180, whole.part.bounds.half[1] + _WALL_BEHIND_M)
    in_the_open = geometry.sees((x, y, 0.05), (*behind, 0.05), geometry.frame_of_box == 0)
    return None if in_the_open and geometry.frame(whole.key)[2, 3] < 0.05 else facing


def view_of(geometry: Geometry, state: WorldState, key: str) -> View:
    """From the front of the furniture that it is in or on, or from the nearest edge of a table."""
    base = geometry.scene.outermost(state, key)
    from_deg = front_deg(geometry, base)
    if from_deg is None:
        from_deg = geometry.facing_deg(base)
        if base != key:
            from_deg += nearest_edge_deg(geometry, base, geometry.centre(key))
    frame = Pose.of((0, 0, 0), from_deg + 90).matrix()
    return View(frame, _box_in(geometry, frame, key), from_deg)


def nearest_edge_deg(geometry: Geometry, key: str, point: Vec3) -> float:
    """How far round from a thing's front its edge nearest to a point faces."""
    x, y, _ = localised(geometry.frame(key), point)
    half_x, half_y, _ = geometry.scene[key].part.bounds.half
    if round(abs(x) - half_x, 4) > round(abs(y) - half_y, 4):
        return 90.0 if x > 0 else -90.0
    return 180.0 if round(y, 4) > 0 else 0.0


def cover(geometry: Geometry, view: View, key: str) -> Box:
    """What a thing under it must be beneath: a tap's spout, or else the whole of it."""
    part = geometry.scene[key].part
    spout = part.spout if part.device == "tap" else None
    if spout is None:
        return view.box
    centre = localised(view.frame, transformed(geometry.frame(key), spout))
    return Box(centre, (_SPOUT_HALF_M, _SPOUT_HALF_M, 0.0))


def is_related(
    geometry: Geometry, state: WorldState, relation: str, key: str, neighbour: str
) -> bool:
    """Whether a thing stands in one of the grammar's relations to another. None is in a hand."""
    scene = geometry.scene
    if key == neighbour or scene.is_carried(state, key) or scene.is_carried(state, neighbour):
        return False
    if neighbour in scene.holders(state, key):
        return False
    view = view_of(geometry, state, neighbour)
    box = _box_in(geometry, view.frame, key)
    shut_away = scene.shut_in(state, key) != scene.shut_in(state, neighbour)
    if relation != "under" and (shut_away or key in scene.holders(state, neighbour)):
        return False
    return lies(geometry, relation, box, view, neighbour)


def lies(geometry: Geometry, relation: str, box: Box, view: View, neighbour: str) -> bool:
    """Whether a box, given in the frame of the view of a neighbour, is in a relation to it."""
    if relation == "under":
        return _is_under(box, cover(geometry, view, neighbour))
    rooms = {geometry.scene.room_at(transformed(view.frame, b.centre)) for b in (box, view.box)}
    return len(rooms) == 1 and _is_beside(relation, box, view.box)


def _is_under(box: Box, above: Box) -> bool:
    offsets = _offsets(box, above)
    lower = round(box.centre[2] + box.half[2] - above.centre[2] - above.half[2], 4) < 0
    return lower and all(abs(offsets[axis]) <= round(above.half[axis], 4) for axis in (0, 1))


def _is_beside(relation: str, box: Box, other: Box) -> bool:
    offsets = _offsets(box, other)
    gaps = [round(abs(offsets[i]) - box.half[i] - other.half[i], 4) for i in range(3)]
    if gaps[2] > _TOUCHING_M:
        return False
    if relation not in SIDES:
        return max(gaps[:2]) <= _NEXT_TO_M
    axis, sign = SIDES[relation]
    abreast = gaps[1 - axis] < 0
    return abreast and offsets[axis] * sign > 0 and -_TOUCHING_M <= gaps[axis] <= _TO_ONE_SIDE_M


def _offsets(box: Box, other: Box) -> list[float]:
    return [round(a - b, 4) for a, b in zip(box.centre, other.centre, strict=True)]


def _box_in(geometry: Geometry, frame: Floats, key: str) -> Box:
    # A view's frame is a pure turn, so its transpose is its inverse.
    return enclosing(frame.T @ geometry.frame(key), geometry.scene[key].part.bounds)
