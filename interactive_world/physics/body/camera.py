"""The camera that the person wears."""

from math import cos, sin

import numpy as np
from numpy.typing import NDArray

from interactive_world.physics.body.frame import RADIANS_PER_UNIT, eye
from interactive_world.physics.body.state import Body


def head_camera(body: Body) -> NDArray[np.float64]:
    """Camera to world, 4x4. It looks along its -Z, exactly along the gaze, and never rolls."""
    ahead, left, height = eye(body)
    heading = body.heading * RADIANS_PER_UNIT
    x = body.x / 1000 + ahead * cos(heading) - left * sin(heading)
    y = body.y / 1000 + ahead * sin(heading) + left * cos(heading)
    yaw = heading + body.gaze_yaw * RADIANS_PER_UNIT
    pitch = body.gaze_pitch * RADIANS_PER_UNIT
    return np.array(
        [
            [sin(yaw), -sin(pitch) * cos(yaw), -cos(pitch) * cos(yaw), x],
            [-cos(yaw), -sin(pitch) * sin(yaw), -cos(pitch) * sin(yaw), y],
            [0.0, cos(pitch), -sin(pitch), height],
            [0.0, 0.0, 0.0, 1.0],
        ]
    )
