"""Finding a thing's handle from its shape."""

from typing import NamedTuple

from interactive_world.physics.pose import mm
from interactive_world.scenes.model import Model
from interactive_world.scenes.visuals import Vec3

_SHORTEST_HANDLE_M = 0.12
_FROM_HANDLES_END_M = 0.055
_SMALLEST_LOOP_M = 0.028


class Handle(NamedTuple):
    """A bar to close the hand round, in the object's frame. It runs ``toward_deg`` to the rest."""

    point: Vec3
    toward_deg: float
    thick_mm: int


class Loop(NamedTuple):
    """A handle on a vessel's right: ``upright`` like a mug's, or level like a pot's."""

    point: Vec3
    upright: bool
    body_radius_m: float


def handle_of(model: Model) -> Handle | None:
    """A pan's handle, a tool's, or the middle of any other rod."""
    (width, depth, height), part = model.size, model.parts[0]
    if part.vessel:
        rim_x = part.vessel.centre[0] + part.vessel.profile[-1][0]
        if width / 2 - rim_x < _SHORTEST_HANDLE_M:
            return None
        return Handle((width / 2 - 1.5 * _FROM_HANDLES_END_M, 0, height - 0.015), 180, 20)
    length, across = max(width, depth), min(width, depth)
    if length < max(3.5 * across, 1.5 * _SHORTEST_HANDLE_M) or max(across, height) > 0.075:
        return None
    if part.affordances & {"stir", "cut"} and width > depth:
        return Handle((_FROM_HANDLES_END_M - width / 2, 0, height / 2), 0, 18)
    return Handle((0, 0, height / 2), 0 if width > depth else 90, mm(max(height, 0.018)))


def loop_of(model: Model) -> Loop | None:
    part, height = model.parts[0], model.size[2]
    if part.vessel is None or part.vessel.span != (0, 0) or handle_of(model):
        return None
    radius = max(radius for radius, _ in part.vessel.profile) + 0.004
    right = part.bounds.centre[0] + part.bounds.half[0]
    if right - radius < _SMALLEST_LOOP_M:
        return None
    upright = 1.5 * radius < height
    return Loop((right - 0.009, 0, height * (0.58 if upright else 0.83)), upright, radius)
