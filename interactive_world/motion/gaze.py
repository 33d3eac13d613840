"""Where the head looks."""

import math
from collections.abc import Sequence

from interactive_world.jit import shared_with_kernels
from interactive_world.motion.direct import direct_kernel
from interactive_world.physics.body.frame import eye_above, trunk_of
from interactive_world.physics.body.state import Body
from interactive_world.physics.pose import centidegrees, wrapped
from interactive_world.scenes.visuals import Vec3

WALKING_PITCH = -2100
CARRYING_PITCH = -2600

_YAW_LIMIT_DEG = 75
_PITCH_RANGE_DEG = (-80, 45)
# The eyes do part of the looking down, which keeps a target's surroundings in the camera's view.
_HEAD_SHARE_OF_PITCH = 0.85


@shared_with_kernels
def in_body_frame(body: Body, point: Sequence[float]) -> Vec3:
    heading = math.radians(body.heading / 100)
    cos, sin = math.cos(heading), math.sin(heading)
    x, y = point[0] - body.x / 1000, point[1] - body.y / 1000
    return x * cos + y * sin, y * cos - x * sin, point[2]


@shared_with_kernels
def in_world(body: Body, point: Sequence[float]) -> Vec3:
    heading = math.radians(body.heading / 100)
    cos, sin = math.cos(heading), math.sin(heading)
    x, y, z = point
    return body.x / 1000 + x * cos - y * sin, body.y / 1000 + x * sin + y * cos, z


def looking_at(body: Body, point: Sequence[float]) -> Body:
    """The body with its gaze on a point in the world."""
    yaw, pitch = _gaze(body, (float(point[0]), float(point[1]), float(point[2])))
    return Body._make((*body[:5], yaw, pitch, *body[7:]))


@direct_kernel
def _gaze(body: Body, point: Vec3) -> tuple[int, int]:
    x, y, z = in_body_frame(body, point)
    neck = trunk_of(body.crouch, body.bend, body.sit, body.stature).neck
    # Someone who sits has their head well behind their feet.
    ahead = x - neck[0] * (body.sit > 0)
    yaw = min(max(wrapped(math.degrees(math.atan2(y, ahead))), -_YAW_LIMIT_DEG), _YAW_LIMIT_DEG)
    gaze_yaw, gaze_pitch = centidegrees(yaw), body.gaze_pitch
    # Nodding moves the eye, so the aim is taken twice.
    for _ in range(2):
        turned = Body(
            0, 0, 0, body.crouch, body.bend, gaze_yaw, gaze_pitch, 0, 0, body.sit, body.stature,
            body.left, body.right,
        )  # fmt: skip
        eye_x, eye_y, eye_z = eye_above(neck, turned)
        angle = math.radians(yaw)
        away = (x - eye_x) * math.cos(angle) + (y - eye_y) * math.sin(angle)
        pitch = _HEAD_SHARE_OF_PITCH * math.degrees(math.atan2(z - eye_z, away))
        gaze_pitch = centidegrees(min(max(pitch, _PITCH_RANGE_DEG[0]), _PITCH_RANGE_DEG[1]))
    return gaze_yaw, gaze_pitch
