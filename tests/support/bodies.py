"""Seeded body states, and the joints that they pose."""

import random

import numpy as np

from interactive_world.physics.body.frame import SQUATTING_HIP_M, STANDING_HIP_M, trunk
from interactive_world.physics.body.posing import joint_frames
from interactive_world.physics.body.skeleton import JOINT_NAMES
from interactive_world.physics.body.state import FULL, Body, Hand


def frames(body):
    """Each joint's 3 x 4 frame in the world, by name."""
    return dict(zip(JOINT_NAMES, joint_frames(body), strict=True))


def apply(frame, point):
    return frame[:, :3] @ point + frame[:, 3]


def to_world(body, point):
    c, s = np.cos(np.radians(body.heading / 100)), np.sin(np.radians(body.heading / 100))
    x, y, z = point
    return np.array([body.x / 1000 + c * x - s * y, body.y / 1000 + s * x + c * y, z])


def random_bodies(count, seed=0):
    """Any posture anywhere, with hands that may be out of reach and turned any way."""
    between = random.Random(seed).randint

    def hand():
        return Hand(
            *(between(300, 900), between(-600, 600), between(0, 1900)),
            *(between(-18000, 18000), between(-9000, 9000), between(-18000, 18000)),
            *(between(0, 110), between(0, 1000), between(0, 1000)),
        )

    return [
        Body(
            *(between(-5000, 5000), between(-5000, 5000), between(-18000, 18000)),
            *(between(0, 1000), between(0, 8000), between(-8000, 8000), between(-8500, 5000)),
            *(between(0, 5000), between(0, 1000)),
            left=hand(),
            right=hand(),
        )
        for _ in range(count)
    ]


def between(start, end, share):
    if isinstance(start, tuple):
        return type(start)(*(between(a, b, share) for a, b in zip(start, end, strict=True)))
    return start + (end - start) * share


def sharpest_step(pose, start, end, samples):
    """A flip stays as large however closely it is looked at; a quick turn doesn't."""
    low, high = 0.0, 1.0
    for _ in range(3):
        shares = np.linspace(low, high, samples)
        values = [pose(between(start, end, share)).values for share in shares]
        steps = np.abs(np.diff(values, axis=0)).max(axis=1)
        low, high = shares[steps.argmax()], shares[steps.argmax() + 1]
    return steps.max()


def seated(seat_m, stature=1730, **fields):
    hip = seat_m * 1730 / stature + 0.08
    crouch = (STANDING_HIP_M - hip) / (STANDING_HIP_M - SQUATTING_HIP_M)
    return Body(crouch=round(FULL * crouch), sit=FULL, stature=stature, **fields)


def reaching(body, side, yaw, pitch, distance_m, **fields):
    """A hand in line with the arm. Angles are in degrees, and the distance is for 1.73 m."""
    y, p = np.radians([yaw, pitch])
    way = np.array([np.cos(y) * np.cos(p), np.sin(y) * np.cos(p), np.sin(p)])
    grip = np.round(1000 * (trunk(body).shoulder(side) + way * distance_m * body.scale))
    hand = Hand(*map(int, grip), 100 * yaw, 100 * pitch, lift=FULL, **fields)
    return body.with_hand(side, hand)


def grip_of(body, side):
    return to_world(body, np.divide(body.hand(side)[:3], 1000))


def vertices_of(figure, body, *names):
    """The vertices of the named pieces, or of all."""
    skins = zip(figure.pieces, figure.skinned(body), strict=True)
    return np.vstack([skin[0] for piece, skin in skins if piece.name in names or not names])
