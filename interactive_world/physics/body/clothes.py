"""What the built-in body wears, as tubes lofted through sections given in millimetres."""

import numpy as np

from interactive_world.physics.body.skeleton import JOINT, REST_JOINTS, Floats
from interactive_world.physics.body.surfaces import Surface, bound_to, join, loft, ring

SHIRT_COLOR, TROUSER_COLOR, SHOE_COLOR = (0.27, 0.40, 0.50), (0.24, 0.24, 0.27), (0.36, 0.24, 0.16)

_X, _Y, _Z = range(3)


def _along(position_mm: float, **peaks_mm: float) -> Floats:
    """Weights that pass from joint to joint along a limb; each has the whole at its peak."""
    shares = [np.interp(position_mm, list(peaks_mm.values()), row) for row in np.eye(len(peaks_mm))]
    return bound_to(**dict(zip(peaks_mm, map(float, shares), strict=True)))


def _in_metres(rings: list[Floats], weights: list[Floats]) -> Surface:
    return loft([points / 1000 for points in rings], weights)


def shirt() -> Surface:
    # Height, the middle's distance ahead, half the depth and half the width.
    sections = (
        (950, -30, 100, 160),
        (935, -30, 112, 174),
        (990, -28, 110, 169),
        (1060, -24, 105, 158),
        (1140, -23, 104, 155),
        (1220, -24, 110, 162),
        (1290, -26, 113, 170),
        (1350, -32, 102, 178),
        (1400, -34, 84, 200),
        (1440, -34, 70, 192),
        (1464, -34, 64, 120),
        (1478, -31, 65, 70),
        (1490, -29, 62, 62),
        (1484, -29, 50, 52),
    )
    rings, weights = [], []
    for height, ahead, depth, width in sections:
        points = ring(_Y, (0, height, ahead), (depth, width), 20, square=0.15)
        points[:, 1] -= (height > 1450) * (points[:, 2] - ahead) * 0.25
        spine = _along(height, pelvis=990, spine1=1130, spine2=1230, spine3=1330)
        out = np.clip((np.abs(points[:, :1]) - 60) / 130, 0, 1) * np.clip(height / 100 - 13, 0, 1)
        collar = np.where(points[:, :1] > 0, bound_to(left_collar=1), bound_to(right_collar=1))
        rings.append(points)
        weights.append(spine + (collar - spine) * out)
    return join(_in_metres(rings, weights), _sleeve().with_mirror_image())


def _arm_tube(sections: tuple[tuple[float, float, float, float], ...]) -> Surface:
    """Sections are the distance from the shoulder, half the depth and width, and the wrinkling."""
    rings, weights = [], []
    angles = np.arange(20) * (np.pi / 10)
    for n, (out, depth, width, wrinkle) in enumerate(sections):
        points = ring(_X, (0, 0, 0), (depth, width), 20)
        points *= 1 + wrinkle * np.sin(2 * angles + 1.5 * n)[:, None]
        points[:, 0] = out + 70 * wrinkle * np.sin(angles + 0.9 * n)
        rings.append(points)
        if out < 400:
            weights.append(_along(out, left_shoulder=255, left_elbow=345))
        else:
            weights.append(_along(out, left_elbow=480, left_wrist=1000))
    return _in_metres(rings, weights).moved(REST_JOINTS[JOINT["left_shoulder"]])


def _sleeve() -> Surface:
    return _arm_tube(
        (
            (-44, 18, 22, 0),
            (-28, 38, 44, 0),
            (0, 47, 55, 0),
            (50, 50, 56, 0),
            (130, 50, 52, 0.02),
            (215, 46, 48, 0.03),
            (265, 45, 46, 0.04),
            (300, 46, 48, 0.03),
            (330, 44, 46, 0.04),
            (360, 43, 46, 0.03),
            (390, 40, 44, 0.03),
            (412, 38, 42, 0.04),
            (428, 38, 43, 0.04),
            (443, 36.5, 42, 0.04),
            (456, 34, 39.5, 0.04),
            (468, 33.5, 39.5, 0.04),
            (479, 32.5, 39, 0.03),
            (487, 29.5, 36.5, 0.02),
            (492, 25, 32, 0),
        )
    )


def cuffs() -> Surface:
    sections = (
        (484, 25, 32, 0),
        (489, 27, 34.5, 0),
        (519, 24.5, 33, 0),
        (523, 23.5, 32, 0),
        (523, 21, 29.5, 0),
        (512, 18, 26, 0),
    )
    return _arm_tube(sections).with_mirror_image()


def trousers() -> Surface:
    # Height, the middle's distance to the left and ahead, half the depth and half the width.
    leg = (
        (70, 90, -28, 48, 42),
        (95, 90, -30, 54, 47),
        (220, 90, -36, 56, 50),
        (350, 90, -38, 63, 56),
        (435, 90, -30, 60, 56),
        (485, 90, -26, 64, 58),
        (535, 90, -26, 66, 61),
        (660, 89, -24, 79, 73),
        (790, 87, -28, 91, 83),
        (860, 83, -34, 98, 87),
        (920, 76, -34, 98, 88),
        (975, 66, -30, 86, 84),
    )
    rings = [ring(_Y, (out, up, ahead), radii, 12) for up, out, ahead, *radii in leg]
    weights = [
        _along(up, left_knee=440, left_hip=530)
        if up < 700
        else _along(up, left_hip=810, pelvis=960)
        for up, *_ in leg
    ]
    seat = ((825, 40, 40), (860, 78, 110), (915, 99, 150), (1000, 94, 150))
    middle = _in_metres(
        [ring(_Y, (0, up, -34), radii, 12) for up, *radii in seat], [bound_to(pelvis=1)] * len(seat)
    )
    return join(middle, _in_metres(rings, weights).with_mirror_image())


def shoes() -> Surface:
    # Distance ahead, half the width, and the height.
    sections = (
        (-98, 18, 60),
        (-86, 32, 84),
        (-40, 39, 96),
        (15, 41, 88),
        (60, 46, 62),
        (100, 48, 48),
        (140, 40, 40),
        (162, 24, 30),
    )
    rings = [ring(_Z, (90, up / 2, at), (width, up / 2), 12, 0.35) for at, width, up in sections]
    weights = [_along(at, left_ankle=75, left_foot=125) for at, _, _ in sections]
    return _in_metres(rings, weights).with_mirror_image()
