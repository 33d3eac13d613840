"""The built-in body's head, which only other cameras see. Sizes are in millimetres."""

from itertools import pairwise

import numpy as np

from interactive_world.physics.body.frame import HEAD_TO_EYE
from interactive_world.physics.body.skeleton import JOINT, REST_JOINTS, Floats
from interactive_world.physics.body.surfaces import Surface, bound_to, join, loft, ring

# Height above the head joint, the middle's distance ahead, half the depth and half the width.
_SKULL = (
    (-62, 62, 24, 22),
    (-48, 42, 54, 44),
    (-20, 24, 76, 61),
    (15, 12, 88, 70),
    (55, 6, 94, 75),
    (90, 5, 94, 75),
    (120, 2, 80, 64),
    (142, 0, 52, 42),
    (151, 0, 22, 18),
)


def _on_head(rings: list[Floats]) -> Surface:
    surface = loft([points / 1000 for points in rings], [bound_to(head=1)] * len(rings))
    return surface.moved(REST_JOINTS[JOINT["head"]])


def _upright(sections: tuple[tuple[int, int, int, int], ...], sides: int, out: int = 0) -> Surface:
    return _on_head([ring(1, (out, up, ahead), radii, sides) for up, ahead, *radii in sections])


def face() -> Surface:
    """The skull, nose, ears and neck."""
    nose = _upright(((8, 100, 9, 13), (17, 102, 18, 17), (38, 98, 13, 10), (60, 94, 7, 7)), 6)
    ear = _upright(((14, 4, 6, 3), (28, 0, 14, 7), (52, -3, 17, 8), (66, -3, 8, 4)), 6, out=75)
    joints = (("spine3", 0.0, 0.052), ("neck", 0.04, 0.051), ("head", 0.12, 0.053))
    neck = loft(
        [ring(1, (0, up, up / 6), (radius, radius), 12) for _, up, radius in joints],
        [bound_to(**{name: 1}) for name, _, _ in joints],
    ).moved(REST_JOINTS[JOINT["neck"]])
    return join(_upright(_SKULL, 16), nose, ear.with_mirror_image(), neck)


def hair() -> Surface:
    """A cap that sinks into the skull below the hairline, and the irises."""
    rings = []
    for up, ahead, depth, width in _SKULL[2:]:
        points = ring(1, (0, 0, 0), (depth, width), 16)
        hairline = 60 + 55 * points[:, 2:] / depth
        rings.append(
            points * np.where(up > hairline, 1.08, 0.9) + (0, up + 5 + max(up - 90, 0) / 6, ahead)
        )
    iris = _upright(((49, 93, 2, 3), (54, 93, 4, 6), (59, 93, 2, 3)), 6, out=31)
    return join(_on_head(rings), iris.with_mirror_image())


def eyes() -> Surface:
    white = _upright(((49, 88, 4, 8), (54, 88, 7, 14), (59, 88, 4, 8)), 6, out=31)
    return white.with_mirror_image()


def lips() -> Surface:
    sections = ((-23, 90, 9, 12), (-19, 90, 13, 21), (-15, 90, 11, 26), (-11, 91, 13, 20))
    return _upright((*sections, (-8, 91, 10, 11)), 8)


def glasses() -> Surface:
    ahead, _, up = (1000 * value for value in HEAD_TO_EYE)
    rim = ((9, 12, 0), (60, 14, -8), (58, -17, -8), (17, -17, 0), (9, 12, 0))
    arm = ((0, 4, 0), (9, 5, 0)), ((60, 11, -8), (77, 11, -30)), ((77, 11, -30), (80, 8, -115))
    bars = []
    for start, end in np.add([*pairwise(rim), *arm], (0, up, ahead - 4)):
        along = (end - start) / np.linalg.norm(end - start)
        first = np.cross(along, (0.3, 0.5, 0.8))
        first *= 3 / np.linalg.norm(first)
        second = np.cross(along, first)
        section = np.array([first, second, -first, -second])
        bars.append(_on_head([start + section, end + section]))
    return join(*bars).with_mirror_image()
