"""A tumble as poses for the picture, bent so that it ends exactly at a rest."""

import math

import numpy as np

from interactive_world.physics.lumps import Lump
from interactive_world.physics.pose import Floats, Pose, rotation_about, wrapped
from interactive_world.physics.tumbling import FRAME_MS

_SKID_M_PER_S = 0.8
_LEAST_SKID_FRAMES = 3
_TOUCHING_M = 0.025


def touchdown(lump: Lump, frames: Floats) -> int:
    """The first frame in which a lump is down at the level where it stops."""
    level = lump.lowest(frames[-1]) + _TOUCHING_M
    return next(i for i, frame in enumerate(frames) if i and lump.lowest(frame) < level)


def steered(lump: Lump, frames: Floats, rest: Floats, shattered: bool) -> Floats:
    """The same flight, skidding from its touchdown to ``rest``. Shards lie flat from the first."""
    down, middle = touchdown(lump, frames), np.array(lump.bulk.centre)
    target = rest[:3, 3] + rest[:3, :3] @ middle
    if shattered:
        frames, flat = frames[: down + 1].copy(), rest.copy()
        flat[:2, 3] += (frames[down, :3, 3] + frames[down, :3, :3] @ middle - target)[:2]
        frames[down] = flat
    miss = target - frames[-1, :3, 3] - frames[-1, :3, :3] @ middle
    skid = max(round(math.hypot(*miss) / _SKID_M_PER_S * 1000 / FRAME_MS), _LEAST_SKID_FRAMES)
    frames = np.concatenate(
        [frames, np.repeat(frames[-1:], max(down + skid + 1 - len(frames), 0), 0)]
    )
    axis, degrees = _axis_and_angle(rest[:3, :3] @ frames[-1, :3, :3].T)
    for i in range(down + 1, len(frames)):
        share = 1 - ((len(frames) - 1 - i) / (len(frames) - 1 - down)) ** 2
        centre = frames[i, :3, 3] + frames[i, :3, :3] @ middle
        frames[i] = rotation_about(tuple(centre), axis, degrees * share) @ frames[i]
        frames[i, :3, 3] += miss * (share, share, share**4)
    return frames


def poses_of(frames: Floats) -> list[Pose]:
    """Poses whose angles never jump, so that any two neighbours can be interpolated."""
    poses, last = [], (0.0, 0.0, 0.0)
    for frame in frames.round(9):
        roll = math.degrees(math.asin(min(max(-frame[2, 0], -1), 1)))
        if abs(frame[2, 0]) > 0.99999:
            # Yaw and pitch now turn about the same axis, so pitch stays and yaw does the work.
            pitch = last[1]
            yaw = (
                math.degrees(math.atan2(-frame[0, 1], frame[1, 1])) + math.copysign(1, roll) * pitch
            )
        else:
            pitch = math.degrees(math.atan2(frame[2, 1], frame[2, 2]))
            yaw = math.degrees(math.atan2(frame[1, 0], frame[0, 0]))
        turns = [
            [wrapped(now - was) for now, was in zip(angles, last, strict=True)]
            for angles in ((yaw, pitch, roll), (yaw + 180, pitch + 180, 180 - roll))
        ]
        turn = min(turns, key=lambda turn: round(sum(map(abs, turn)), 3))
        last = last[0] + turn[0], last[1] + turn[1], last[2] + turn[2]
        poses.append(Pose.of(frame[:3, 3].tolist(), *last))
    return poses


def _axis_and_angle(turn: Floats) -> tuple[tuple[float, float, float], float]:
    x, y, z = turn[2, 1] - turn[1, 2], turn[0, 2] - turn[2, 0], turn[1, 0] - turn[0, 1]
    length = math.hypot(x, y, z)
    if length < 1e-9:
        return (0.0, 0.0, 1.0), 0.0
    degrees = math.degrees(math.atan2(length, np.trace(turn) - 1))
    return (x / length, y / length, z / length), degrees
