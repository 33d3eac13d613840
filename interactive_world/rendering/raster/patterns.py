"""Evenly spread offsets for kernels that look around a point."""

from collections.abc import Callable

import numpy as np

from interactive_world.rendering.raster.vectors import Doubles, Floats, f32

GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


def spiral(sets: int, taps: int, radius: Callable[[Doubles], Doubles]) -> Floats:
    """Sets x taps x (x, y). Each set circles the middle, and together they fill a disc.

    ``radius`` gives the radius within which a share of the taps lie.
    """
    group, tap = np.indices((sets, taps))
    share = (tap + (group * 7 % sets + 0.5) / sets) / taps
    angle = tap * GOLDEN_ANGLE + group * 2 * np.pi / sets
    offsets = radius(share)[..., None] * np.stack([np.cos(angle), np.sin(angle)], axis=-1)
    # Sines differ in their last bits between systems.
    return np.asarray(np.rint(offsets * 64) / 64, f32)
