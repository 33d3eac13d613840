"""Where the head looks."""

import math
from collections.abc import Sequence

from interactive_world.physics.body.frame import eye
from interactive_world.physics.body.state import Body
from interactive_world.physics.pose import centidegrees, wrapped
from interactive_world.scenes.visuals import Vec3

WALKING_PITCH = -2100
CARRYING_PITCH = -2600

_YAW_LIMIT_DEG = 75
_PITCH_RANGE_DEG = (-80, 45)
# The eyes do part of the looking down, which keeps a target's surroundings in the camera's view.
_HEAD_SHARE_OF_PITCH = 0.85


def in_body_frame(body: Body, point: Sequence[float]) -> Vec3:
    heading = math.radians(body.heading / 100)
    cos, sin = math.cos(heading), math.sin(heading)
    x, y = point[0] - body.x / 1000, point[1] - body.y / 1000
    return x * cos + y * sin, y * cos - x * sin, point[2]


def in_world(body: Body, point: Sequence[float]) -> Vec3:
    heading = math.radians(body.heading / 100)
    cos, sin = math.cos(heading), math.sin(heading)
    x, y, z = point
    return body.x / 1000 + x * cos - y * sin, body.y / 1000 + x * sin + y * cos, z


def looking_at(body: Body, point: Sequence[float]) -> Body:
    """The body with its gaze on a point in the world."""
    x, y, z = in_body_frame(body, point)
    yaw = min(max(wrapped(math.degrees(math.atan2(y, x))), -_YAW_LIMIT_DEG), _YAW_LIMIT_DEG)
    body = body._replace(gaze_yaw=centidegrees(yaw))
    # Nodding moves the eye, so the aim is taken twice.
    for _ in range(2):
        eye_x, eye_y, eye_z = eye(body)
        away = math.hypot(x, y) - math.hypot(eye_x, eye_y)
        pitch = _HEAD_SHARE_OF_PITCH * math.degrees(math.atan2(z - eye_z, away))
        pitch = min(max(pitch, _PITCH_RANGE_DEG[0]), _PITCH_RANGE_DEG[1])
        body = body._replace(gaze_pitch=centidegrees(pitch))
    return body
