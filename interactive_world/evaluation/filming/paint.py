"""The colours and shapes that captions, labels, marks and cards share."""

import functools
from typing import NamedTuple

from PIL import Image, ImageDraw

from interactive_world.evaluation.filming.typesetting import shortened
from interactive_world.scenes.lettering import font

Colour = tuple[int, int, int]

INK: Colour = (16, 20, 26)
WHITE: Colour = (255, 255, 255)
GREY: Colour = (190, 198, 208)
BLUE: Colour = (120, 200, 255)
GREEN: Colour = (110, 220, 150)
RED: Colour = (255, 125, 115)
DEEP_RED: Colour = (190, 36, 36)
YELLOW: Colour = (255, 212, 0)
COLOURS = (INK, WHITE, GREY, BLUE, GREEN, RED, DEEP_RED, YELLOW)

SMOOTHING = 3
"""Pillow's shapes have hard edges, so they are drawn this many times too large."""


class Overlay(NamedTuple):
    image: Image.Image
    at: tuple[int, int]

    @property
    def box(self) -> tuple[int, int, int, int]:
        left, top = self.at
        return left, top, left + self.image.width, top + self.image.height


def plate(size: tuple[int, int], radius: float, colour: Colour, opacity: float) -> Image.Image:
    large = Image.new("L", (size[0] * SMOOTHING, size[1] * SMOOTHING))
    corners = 0, 0, large.width - 1, large.height - 1
    ImageDraw.Draw(large).rounded_rectangle(corners, radius * SMOOTHING, round(255 * opacity))
    image = Image.new("RGBA", size, colour)
    image.putalpha(large.reduce(SMOOTHING))
    return image


@functools.lru_cache(maxsize=32)
def chip(text: str, size_px: int, most_width: int, colour: Colour, ground: Colour) -> Image.Image:
    """A short label on a plate. It is shared, so it must not be changed."""
    padding = round(size_px * 0.45)
    lines = shortened(text, size_px, most_width - 2 * padding, 2)
    width, pitch = round(max(map(font(size_px).getlength, lines))), round(size_px * 1.15)
    size = width + 2 * padding, pitch * len(lines) + padding
    image = plate(size, size_px * 0.3, ground, 0.82 if ground == INK else 1)
    for row, line in enumerate(lines):
        middle = padding, (padding + pitch) / 2 + row * pitch
        ImageDraw.Draw(image).text(middle, line, colour, font(size_px), "lm")
    return image


def lay(frame: Image.Image, image: Image.Image, at: tuple[int, int], opacity: float = 1) -> None:
    mask = image.getchannel("A")
    frame.paste(image, at, mask if opacity == 1 else mask.point(lambda a: round(a * opacity)))
