"""What follows from a skin tone: lips, hair, and the hands' nails, creases and paler palms.

In the picture on the hands, U runs from the forearm to the tips, with each joint at a fixed value,
so that one picture serves every finger. V runs from the middle of the back, round either side, to
the middle of the front.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from interactive_world.physics.body.skeleton import Floats
from interactive_world.scenes.visuals import Material, Rgb, Texture

WRIST, KNUCKLE, MIDDLE, LAST, TIP = 0.12, 0.36, 0.58, 0.76, 0.97
FINGER_JOINTS = (KNUCKLE, MIDDLE, LAST, TIP)
THUMB_JOINTS = (WRIST, MIDDLE - 0.06, LAST, TIP)
MARGIN = 0.04
"""Kept clear at the top and bottom, because textures repeat."""


def lip_color(tone: Rgb) -> Rgb:
    red, green, blue = tone
    return (0.88 * red + 0.01, 0.71 * green, 0.77 * blue + 0.01)


def hair_color(tone: Rgb) -> Rgb:
    """Always much darker than the skin."""
    red, green, blue = tone
    return (0.25 * red, 0.23 * green, 0.16 * blue + 0.02)


def hand_material(tone: Rgb) -> Material:
    return Material(texture=Texture(functools.partial(_paint_hand, tone)), gloss=0.15)


def _paint_hand(tone: Rgb) -> NDArray[np.uint8]:
    u = (np.arange(512)[None, :] + 0.5) / 512
    v = ((np.arange(128)[:, None] + 0.5) / 128 - MARGIN) / (1 - 2 * MARGIN)
    skin = np.array(tone)
    picture = np.broadcast_to(skin, (128, 512, 3)).copy()

    def tint(color: Floats, cover: Floats) -> None:
        picture[...] += (color - picture) * cover[..., None]

    front, back = _step(v, 0.4, 0.7), 1 - _step(v, 0.15, 0.42)
    flush, crease = skin * (0.97, 0.84, 0.82), skin * (0.74, 0.62, 0.58)
    # Palms and nail beds have little pigment, and beside dark skin they would look grey.
    warmth = max(0.8 - tone[0], 0.0) * np.array([0.16, 0.11, -0.01])
    tint(skin * 0.6 + (0.37, 0.28, 0.25) + warmth, front * _step(u, WRIST - 0.04, WRIST + 0.04))
    tint(flush, 0.45 * _step(u, LAST, TIP) + 0 * v)
    for joint, width in ((KNUCKLE, 0.04), (MIDDLE, 0.04), (LAST, 0.025)):
        tint(flush, 0.5 * back * _line(u, joint, width))
    for joint, lines in ((MIDDLE, (-1, 0, 1)), (LAST, (-0.5, 0.5))):
        for line in lines:
            tint(crease, 0.3 * back * _line(u, joint + line * (0.017 - 0.06 * v**2), 0.0035))
    for joint, depth in ((WRIST, 0.12), (KNUCKLE - 0.04, 0.25), (MIDDLE, 0.5), (LAST, 0.45)):
        tint(crease, depth * front * _line(u, joint, 0.004))

    nail = (np.abs((u - 0.915) / 0.062) ** 3 + np.abs(v / 0.29) ** 3) ** (1 / 3)
    inside = 1 - _step(nail, 0.9, 1.0)
    tint(crease, 0.55 * _line(nail, 1.0, 0.1))
    tint(skin * 0.45 + (0.50, 0.39, 0.39) + warmth - warmth[1], inside)
    tint(np.array([0.95, 0.85, 0.81]), 0.5 * inside * (1 - _step(u + 0.4 * v**2, 0.868, 0.882)))
    tint(np.array([0.96, 0.91, 0.85]), 0.85 * inside * _step(u + 0.15 * v**2, 0.950, 0.958))
    return np.asarray(np.round(np.clip(picture, 0, 1) * 255), dtype=np.uint8)


def _step(values: Floats, start: float, end: float) -> Floats:
    share = np.clip((values - start) / (end - start), 0.0, 1.0)
    return share * share * (3 - 2 * share)


def _line(values: Floats, centre: float | Floats, width: float) -> Floats:
    return np.exp(-(((values - centre) / width) ** 2))
