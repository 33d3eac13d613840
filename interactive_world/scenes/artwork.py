"""Painting a label, a screen or a picture from its marks."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.entries import Mark
from interactive_world.scenes.lettering import CAP_HEIGHT_EM, LINE_PITCH_EM, font, shrink, squeeze
from interactive_world.scenes.materials import rgb
from interactive_world.scenes.motifs import MOTIFS, Brush, Ink
from interactive_world.scenes.visuals import Rgb
from interactive_world.seeding import Draws

_PIXELS_PER_M = 2400
_LONGEST_SIDE_PX = 512
# The font's spaces are narrow, and words run together in a small frame. Spare room widens them.
_WIDER_SPACE_EM = 0.2


def paint(
    marks: Sequence[Mark],
    picture_m: tuple[float, float],
    main: Rgb,
    text: Mapping[str, str],
    variant: int,
) -> NDArray[np.uint8]:
    """Marks are drawn in order on white."""
    density = min(_PIXELS_PER_M, _LONGEST_SIDE_PX / max(picture_m))
    width, height = (max(8, round(side * density)) for side in picture_m)
    image = Image.new("RGB", (width, height), "white")
    pen = ImageDraw.Draw(image)
    for mark in marks:
        left, top, right, bottom = mark.box
        box = (left * width, top * height, right * width, bottom * height)
        r, g, b = (round(channel * 255) for channel in rgb(mark.ink, main))
        if mark.draw == "text":
            words = text[mark.field] if mark.field else mark.words
            if words:
                _write(pen, words, mark, box, (r, g, b), picture_m, density)
        elif mark.draw in MOTIFS:
            MOTIFS[mark.draw](Brush(pen, box, (r, g, b), Draws(mark.draw, variant), mark.words))
        else:
            raise InputError(f"There is no motif '{mark.draw}'.{did_you_mean(mark.draw, MOTIFS)}")
    columns, rows = (2 ** math.ceil(math.log2(side) - 0.25) for side in (width, height))
    return np.array(image.resize((columns, rows), Image.Resampling.BILINEAR))


def _write(
    pen: ImageDraw.ImageDraw,
    words: str,
    mark: Mark,
    box: tuple[float, float, float, float],
    ink: Ink,
    picture_m: tuple[float, float],
    density: float,
) -> None:
    lettering = (squeeze if mark.reading else shrink)(words, mark, picture_m)
    em_px = lettering.caps_mm / 1000 / CAP_HEIGHT_EM * density
    left, top, right, bottom = box
    centred = mark.align == "centre"
    if centred:
        top = (top + bottom - len(lettering.lines) * LINE_PITCH_EM * em_px) / 2
    face = font(max(1, round(em_px)))
    for index, line in enumerate(lettering.lines):
        baseline = top + (index * LINE_PITCH_EM + 0.92) * em_px
        length, gaps = face.getlength(line), line.count(" ")
        extra = min(_WIDER_SPACE_EM * em_px, max(right - left - length, 0) / max(gaps, 1))
        x = (left + right - length - gaps * extra) / 2 if centred else left
        for word in line.split(" "):
            pen.text((x, baseline), word, ink, face, anchor="ls")
            x += face.getlength(word + " ") + extra
