"""Seeded body states, and the joints that they pose."""

import random

import numpy as np

from interactive_world.physics.body.posing import joint_frames
from interactive_world.physics.body.skeleton import JOINT_NAMES
from interactive_world.physics.body.state import Body, Hand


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
