"""The temperatures at which a thing is called frozen, cold, warm, hot or boiling."""

from bisect import bisect_right

from interactive_world.physics.state import DEGREE

FREEZING = 0
COLD_BELOW = 10 * DEGREE
WARM_FROM = 35 * DEGREE
HOT_FROM = 50 * DEGREE
BOILING = 100 * DEGREE

THRESHOLDS = (FREEZING, COLD_BELOW, WARM_FROM, HOT_FROM, BOILING)


def band(temperature: int) -> int:
    """How many of the thresholds it has reached."""
    return bisect_right(THRESHOLDS, temperature)
