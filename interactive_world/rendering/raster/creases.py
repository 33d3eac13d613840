"""Ambient occlusion finer than the grid: grooves, joints, and where one thing meets another.

Nearness is linear across a plane, so a sample lies in a hollow when it is farther than the mean
of its neighbours on either side.
"""

from typing import NamedTuple

from interactive_world.jit import kernel
from interactive_world.rendering.raster.lens import focal_length
from interactive_world.rendering.raster.vectors import (
    HALF,
    ONE,
    TINY,
    ZERO,
    Floats,
    Real,
    Record,
    f32,
    unsigned,
)
from interactive_world.rendering.renderer import Optics

MOST_DIMMING = f32(0.34)
# A step much deeper than this share of the distance is an outline, and is left alone.
DEEPEST_HOLLOW = f32(0.03)


class Creases(NamedTuple):
    """Neighbours are ``reach`` samples away. ``angle`` is the same, seen."""

    reach: int
    angle: Real


def plan_creases(optics: Optics) -> Creases:
    reach = optics.supersample * 3 // 2
    return Creases(reach, f32(reach / focal_length(optics)))


@kernel
def dim_creases(lit: Record, nearness: Floats, y: int, creases: Creases) -> None:
    """Set a row's ``openness``: the share of its light that each sample keeps."""
    height, width = nearness.shape
    reach = creases.reach
    for x in range(width):
        lit.openness[x] = ONE
    if width <= 2 * reach:
        return
    rise = min(reach, y, height - 1 - y)
    row, above, below = unsigned(y), unsigned(y - rise), unsigned(y + rise)
    for left in range(unsigned(width - 2 * reach)):
        middle, right = left + unsigned(reach), left + unsigned(2 * reach)
        here = nearness[row, middle]
        across = (nearness[row, left] + nearness[row, right]) * HALF
        down = (nearness[above, middle] + nearness[below, middle]) * HALF
        hollow = max(max(across, down) - here, ZERO) / (here + TINY)
        shallow = max(ONE - hollow * (ONE / DEEPEST_HOLLOW), ZERO)
        dimming = MOST_DIMMING * shallow * hollow / (hollow + HALF * creases.angle)
        lit.openness[middle] = ONE - dimming
