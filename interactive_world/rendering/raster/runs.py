"""Stretches of a row that show one triangle. Later stages work a run at a time."""

from typing import NamedTuple

import numpy as np

from interactive_world.jit import kernel
from interactive_world.rendering.raster.vectors import Integers, unsigned


class Runs(NamedTuple):
    """Row y has runs ``first_of_row[y]`` up to ``first_of_row[y + 1]``.

    Run n starts at sample ``starts[n]``, counted through the picture, and ends at the next one's.
    """

    starts: Integers
    first_of_row: Integers
    serials: Integers


def find_runs(serials: Integers) -> Runs:
    flat, first_of_row = serials.ravel(), np.empty(len(serials) + 1, np.int32)
    starts = np.empty(len(flat) + 1, np.int32)
    starts = starts[: _fill_starts(starts, first_of_row, flat, serials.shape[1]) + 1]
    return Runs(starts, first_of_row, flat.take(starts[:-1]))


@kernel
def _fill_starts(starts: Integers, first_of_row: Integers, serials: Integers, width: int) -> int:
    """Returns the number of runs. Every sample is noted, so there is no branch to mispredict."""
    count = 0
    for y in range(len(first_of_row) - 1):
        first_of_row[y], last = count, np.int32(-1)
        for sample in range(y * width, (y + 1) * width):
            starts[unsigned(count)], serial = sample, serials[unsigned(sample)]
            count += serial != last
            last = serial
    starts[count], first_of_row[-1] = len(serials), count
    return count
