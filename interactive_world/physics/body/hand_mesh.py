"""The left hand and wrist: one closed cage of quads, smoothed by subdivision.

The palm is a stack of loops, each nine points across the back and nine across the front. The last
loop splits into four six-sided fingers, and the thumb grows from a hole in the side.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from interactive_world.physics.body import complexion
from interactive_world.physics.body.skeleton import DIGITS, JOINT, REST_JOINTS, Digit, Floats
from interactive_world.physics.body.surfaces import Surface, bound_to, bridge, subdivide

_INDEX, _MIDDLE, _PINKY, _RING, _THUMB = DIGITS
_FINGERS = (_PINKY, _RING, _MIDDLE, _INDEX)

# In millimetres: distance from the wrist, half the width, and the depth of the back and the front.
# Then how square the section is, and the hand's share of the weight against the forearm's.
_SECTIONS = (
    (-85, 31.0, 23.0, 24.0, 0.0, 0.0),
    (-45, 29.5, 20.5, 21.0, 0.1, 0.08),
    (-18, 28.5, 19.5, 18.0, 0.2, 0.28),
    (0, 29.5, 18.0, 18.0, 0.2, 0.58),
    (15, 34.0, 15.5, 21.0, 0.25, 0.88),
    (40, 40.0, 15.0, 19.0, 0.35, 1.0),
    (66, 41.5, 14.5, 14.0, 0.4, 1.0),
)
_THUMB_ROW = 4


class _Cage:
    """A point is a position, a texture's U, the direction round its limb, and joint weights."""

    def __init__(self) -> None:
        self.points: list[Floats] = []
        self.quads: list[list[int]] = []

    def add(self, position: ArrayLike, u: float, angle: float, weights: Floats) -> int:
        self.points.append(np.hstack([position, u, np.cos(angle), np.sin(angle), weights]))
        return len(self.points) - 1

    def extend(self, loops: list[list[int]]) -> None:
        for first, second in pairwise(loops):
            self.quads += bridge(first, second)

    def cap(self, loop: list[int]) -> None:
        self.quads += [
            [loop[n], loop[n + 1], loop[-n - 2], loop[-n - 1]] for n in range(len(loop) // 2 - 1)
        ]

    def pull(self, point: int, joint: str, share: float) -> None:
        weights = self.points[point][6:]
        weights += (bound_to(**{joint: 1.0}) - weights) * share


def left_hand() -> Surface:
    """From inside the sleeve to the fingertips."""
    cage = _Cage()
    palm = [_palm_loop(cage, *section) for section in _SECTIONS]
    palm += [_knuckle_loop(cage, web=False), _knuckle_loop(cage, web=True)]
    cage.cap(palm[0][::-1])
    cage.extend(palm)
    for n, finger in enumerate(_FINGERS):
        back, front = palm[-1][2 * n : 2 * n + 3], palm[-1][15 - 2 * n : 18 - 2 * n]
        _grow_finger(cage, finger, back + front)
    _grow_thumb(cage, palm[_THUMB_ROW : _THUMB_ROW + 3])

    used, quads = np.unique(cage.quads, return_inverse=True)
    values, quads = subdivide(np.array(cage.points)[used], quads.reshape(-1, 4))
    v = np.abs(np.arctan2(values[:, 5], values[:, 4])) / np.pi
    uvs = np.stack([values[:, 3], complexion.MARGIN + v * (1 - 2 * complexion.MARGIN)], axis=1)
    return Surface(values[:, :3], quads, values[:, 6:], uvs).moved(REST_JOINTS[JOINT["left_wrist"]])


def _column_angle(column: int) -> float:
    """Round the palm's loops from the middle of the back, toward the thumb."""
    return float(np.radians(20 * column - 80))


def _palm_loop(
    cage: _Cage, x: float, width: float, back: float, front: float, square: float, share: float
) -> list[int]:
    weights = bound_to(left_wrist=share, left_elbow=1 - share)
    u = float(np.interp(x, (-85, 0, 88), (0.02, complexion.WRIST, complexion.KNUCKLE)))
    loop = []
    for column in range(18):
        angle = _column_angle(column)
        up, across = np.cos(angle), np.sin(angle)
        y = up * (1 + square * across**2) * (back if up > 0 else front)
        z = across * (1 - 0.5 * square * up**2) * width
        if x > 10:
            # The back arches across, and the palm is hollow between its two mounds.
            y -= 2.5 * across**2
            y += (up < 0) * (3.5 * np.exp(-((z / 11) ** 2)) - 3.0 * np.exp(-(((z + 27) / 10) ** 2)))
        slant = min(z, 0.0) * 0.22 * max(x / 66, 0.0) ** 2
        loop.append(cage.add(np.array([x + slant, y, z - 1.0]) / 1000, u, angle, weights))
    return loop


def _knuckle_loop(cage: _Cage, web: bool) -> list[int]:
    """The loop over the knuckles, or the one beyond it where the fingers part."""
    loop = []
    for column in range(18):
        on_back = column < 9
        place = column if on_back else 17 - column
        fingers = _FINGERS[max(place - 1, 0) // 2 : place // 2 + 1]
        centre = np.mean([finger.root for finger in fingers], axis=0)
        radius = float(np.mean([finger.radius for finger in fingers]))
        # In finger radii: along the hand and toward its back, over the finger and beside it.
        if web:
            over, beside = ((1.2, 1.15), (1.5, 0.25)) if on_back else ((1.8, -1.25), (1.9, -0.7))
        else:
            over, beside = ((0.0, 1.62), (-0.1, 0.8)) if on_back else ((0.3, -1.6), (0.3, -1.4))
        along, up = over if place % 2 else beside
        aside = 0.0
        if place in (0, 8):
            aside, up = (place / 4 - 1) * 1.17, 0.55 if on_back else -0.85
        share = (0.92 if place % 2 else 0.8) if web else (0.25 if on_back else 0.35)
        pulls = {f"left_{finger.name}1": share / len(fingers) for finger in fingers}
        u = complexion.KNUCKLE + along * radius / 0.042 * (complexion.MIDDLE - complexion.KNUCKLE)
        position = centre + np.array([along, up, aside]) * radius
        weights = bound_to(left_wrist=1 - share, **pulls)
        loop.append(cage.add(position, u, _column_angle(column), weights))
    return loop


def _digit_loop(
    cage: _Cage, digit: Digit, angles: Floats, bone: int, section: tuple[float, ...]
) -> list[int]:
    """A section is its share of the way along a bone, then in radii its half width and the depth
    of its back and its pad, then the weight that it gives to the nearer neighbouring bone."""
    share, width, back, pad, given = section
    _, up, aside = digit.axes
    start, end = digit.points[bone : bone + 2]
    marks = complexion.THUMB_JOINTS if digit is _THUMB else complexion.FINGER_JOINTS
    u = marks[bone] + (marks[bone + 1] - marks[bone]) * share
    neighbour = min(bone + 2, 3) if share > 0.5 else bone
    weights = bound_to(**{f"left_{digit.name}{bone + 1}": 1.0}) * (1 - given)
    if given:
        weights += bound_to(**{f"left_{digit.name}{neighbour}": 1.0}) * given
    # Subdivision draws the surface inside its cage.
    radius = digit.radius / np.cos(np.pi / len(angles))
    loop = []
    for angle in angles:
        c, s = np.cos(angle), np.sin(angle)
        offset = up * c * (back if c > 0 else pad) + aside * s * width
        loop.append(cage.add(start + (end - start) * share + offset * radius, u, angle, weights))
    return loop


def _grow_finger(cage: _Cage, finger: Digit, root: list[int]) -> None:
    angles = np.radians(np.arange(-60, 300, 60))
    sections = (
        (0, (0.66, 0.97, 0.88, 1.06, 0.0)),
        (0, (0.92, 0.97, 0.97, 0.84, 0.3)),
        (1, (0.16, 0.94, 0.90, 0.84, 0.2)),
        (1, (0.62, 0.84, 0.72, 0.90, 0.03)),
        (2, (0.00, 0.84, 0.76, 0.70, 0.5)),
        (2, (0.42, 0.83, 0.60, 0.86, 0.0)),
        (2, (0.83, 0.76, 0.54, 0.68, 0.0)),
        (2, (1.02, 0.42, 0.36, 0.20, 0.0)),
    )
    loops = [_digit_loop(cage, finger, angles, *section) for section in sections]
    cage.extend([root, *loops])
    cage.cap(loops[-1][1:] + loops[-1][:1])


def _grow_thumb(cage: _Cage, rows: list[list[int]]) -> None:
    near, middle, far = rows
    cage.quads = [quad for quad in cage.quads if middle[9] not in quad]
    hole = [middle[8], near[8], near[9], near[10], middle[10], far[10], far[9], far[8]]
    # The hole is widened over the front of the palm, to be the foot of the thumb's mound.
    for point, position, share in (
        (middle[8], (40, 7, 34), 0.25),
        (near[8], (13, 4, 31), 0.15),
        (near[9], (9, -11, 29), 0.25),
        (near[10], (13, -22, 14), 0.25),
        (middle[10], (39, -25, 9), 0.4),
        (far[10], (62, -18, 21), 0.2),
        (far[9], (69, -11, 36), 0.15),
        (far[8], (66, 4, 39), 0.05),
        (near[11], (15, -21, 6), 0.1),
        (middle[11], (41, -17, 1), 0.1),
        (far[11], (65, -14, 14), 0.0),
        (near[12], (15, -19, 0), 0.0),
        (middle[12], (41, -15, -4), 0.0),
        (far[12], (66, -12, 7), 0.0),
        (middle[13], (40, -16, -9), 0.0),
    ):
        cage.points[point][:3] = np.array(position) / 1000
        cage.pull(point, "left_thumb1", share)

    around = (np.array([cage.points[point][:3] for point in hole]) - _THUMB.root) @ _THUMB.axes.T
    around -= around.mean(axis=0)
    steps = np.arange(8) * np.pi / 4
    phase = np.angle(np.sum(np.exp(1j * (np.arctan2(around[:, 2], around[:, 1]) - steps))))
    angles = steps + np.round(phase / (np.pi / 8)) * np.pi / 8
    sections = (
        (1, (0.08, 1.08, 1.08, 1.08, 0.4)),
        (1, (0.50, 0.88, 0.80, 0.90, 0.0)),
        (1, (0.88, 0.93, 0.85, 0.74, 0.25)),
        (2, (0.12, 0.93, 0.78, 0.74, 0.2)),
        (2, (0.45, 0.88, 0.56, 0.84, 0.0)),
        (2, (0.83, 0.75, 0.48, 0.60, 0.0)),
        (2, (1.01, 0.40, 0.32, 0.16, 0.0)),
    )
    loops = [_digit_loop(cage, _THUMB, angles, *section) for section in sections]
    mound = []
    for foot, top in zip(hole, loops[0], strict=True):
        between = (cage.points[foot] + cage.points[top]) / 2
        swell = between[:3] - _THUMB.root
        swell -= _THUMB.axes[0] * (swell @ _THUMB.axes[0])
        between[:3] += swell * 0.1
        between[6:] = bound_to(left_thumb1=0.8, left_wrist=0.2)
        cage.points.append(between)
        mound.append(len(cage.points) - 1)
    cage.extend([hole, mound, *loops])
    cage.cap(loops[-1])
