"""What the camera on the person's head shows, which is all that the speaker sees."""

import math

from interactive_world.protocol import Percept, Sighting

# The frame's half width and half height, one metre from the lens.
_HALF_WIDTH, _HALF_HEIGHT = 1.0, 0.75


class Picture:
    def __init__(self, percept: Percept) -> None:
        self._eye, self._spot = percept.eye, percept.position
        yaw = math.radians(percept.heading_deg + percept.gaze_deg[0])
        pitch = math.radians(percept.gaze_deg[1])
        self._yaw, self._pitch = (math.cos(yaw), math.sin(yaw)), (math.cos(pitch), math.sin(pitch))

    def frames(self, thing: Sighting) -> bool:
        """Whether a fair part of it is inside the frame, if nothing is in the way."""
        ahead, aside = self._on_floor(thing)
        width, height = max(thing.size[:2]) / 3, thing.size[2] / 3
        if self._eye is None:
            return abs(aside) - width < _HALF_WIDTH * ahead
        (cos, sin), rise = self._pitch, thing.position[2] - self._eye[2]
        depth, up = ahead * cos + rise * sin, rise * cos - ahead * sin
        tall = height * cos + min(thing.size[:2]) / 3
        return abs(aside) - width < _HALF_WIDTH * depth and abs(up) - tall < _HALF_HEIGHT * depth

    def rightward_deg(self, thing: Sighting) -> float:
        ahead, aside = self._on_floor(thing)
        return math.degrees(math.atan2(aside, ahead))

    def _on_floor(self, thing: Sighting) -> tuple[float, float]:
        """How far ahead of the lens it is, and how far to the right."""
        start, (cos, sin) = self._eye or self._spot, self._yaw
        x, y = thing.position[0] - start[0], thing.position[1] - start[1]
        return x * cos + y * sin, x * sin - y * cos
