"""An action that is under way."""

from typing import NamedTuple

from interactive_world.motion.timeline import Keyframe
from interactive_world.physics.state import WorldState


class Activity(NamedTuple):
    """The keyframes still to come. The first began at ``origin``."""

    origin: WorldState
    keyframes: tuple[Keyframe, ...]

    @property
    def next_ms(self) -> int:
        return self.origin.clock_ms + self.keyframes[0].duration_ms

    @property
    def is_moving(self) -> bool:
        return self.keyframes[0].body != self.origin.body

    @property
    def is_pouring(self) -> bool:
        ahead = self.keyframes[0]
        return bool(ahead.flow) or any("contents" in patch for patch in ahead.changes.values())

    @property
    def is_busy(self) -> bool:
        """Whether there is walking or handling to come, as there is not in a wait."""
        here = self.origin.body.position
        return any(k.changes or k.flow or k.body.position != here for k in self.keyframes)


def ending_still(keyframes: tuple[Keyframe, ...]) -> tuple[Keyframe, ...]:
    last = keyframes[-1]
    return (*keyframes[:-1], last._replace(body=last.body._replace(gait=0), boundary=True))
