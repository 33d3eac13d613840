"""Stretches of a row that show one triangle. Later stages work a run at a time."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from interactive_world.rendering.raster.vectors import Integers


class Runs(NamedTuple):
    """Row y has runs ``first_of_row[y]`` up to ``first_of_row[y + 1]``.

    Run n starts at sample ``starts[n]``, counted through the picture, and ends at the next one's.
    """

    starts: NDArray[np.intp]
    first_of_row: NDArray[np.intp]
    serials: Integers


def find_runs(serials: Integers) -> Runs:
    flat, width = serials.ravel(), serials.shape[1]
    is_start = np.empty(len(flat) + 1, np.bool_)
    np.not_equal(flat[1:], flat[:-1], out=is_start[1:-1])
    is_start[::width] = True
    starts = np.flatnonzero(is_start)
    first_of_row = np.searchsorted(starts, np.arange(0, len(is_start), width))
    return Runs(starts, first_of_row, flat.take(starts[:-1]))
