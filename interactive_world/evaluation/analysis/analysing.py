"""An episode's analysis, from its trace and the oracle's."""

from collections.abc import Sequence

from interactive_world.episode.episode import Episode
from interactive_world.evaluation.analysis.verdicts import Analysis


def analyse(
    course: Sequence[Episode], oracles: Sequence[Episode], frames_ms: Sequence[Sequence[int]]
) -> Analysis:
    """Each course holds the episode before its first turn and after each.

    ``frames_ms`` has, for each turn, the frames that the assistant got.
    """
    return Analysis()
