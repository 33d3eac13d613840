"""Speech as pages of captions, and the labels in a frame's corner."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw

from interactive_world.evaluation.filming import paint
from interactive_world.evaluation.filming.excerpt import Line, Voice
from interactive_world.evaluation.filming.typesetting import SMALLEST_PX, shortened, type_px
from interactive_world.scenes.lettering import font

CHARACTERS_PER_S = 17
LEAST_READING_S = 1.5
MOST_CHARACTERS = 480
"""About half a minute of reading. Any speech beyond that is cut."""

_LONGEST_LINE_EM = 32
_SPEAKERS: dict[Voice, tuple[str, paint.Colour]] = {
    "person": ("Person", paint.GREEN),
    "assistant": ("Assistant", paint.BLUE),
    "error": ("First error (an estimate)", paint.RED),
}


class Caption(NamedTuple):
    voice: Voice
    lines: tuple[str, ...]
    page: int = 1
    pages: int = 1

    @property
    def reading_s(self) -> float:
        return max(0.6 + sum(map(len, self.lines)) / CHARACTERS_PER_S, LEAST_READING_S)


def pages_of(line: Line, size: tuple[int, int]) -> list[Caption]:
    size_px, width = type_px(size), _line_width(size)
    rows = min(max(size[1] // (8 * size_px), 2), 4 if size[1] > size[0] else 2)
    most_lines = max(round(MOST_CHARACTERS * size_px / 2 / width / rows), 1) * rows
    lines = shortened(line.text, size_px, width, most_lines)
    pages = [tuple(lines[first : first + rows]) for first in range(0, len(lines), rows)]
    return [Caption(line.voice, page, number, len(pages)) for number, page in enumerate(pages, 1)]


def small_px(size: tuple[int, int]) -> int:
    return max(round(type_px(size) * 0.7), SMALLEST_PX)


def margin_px(size: tuple[int, int]) -> int:
    return max(min(size) // 30, 2)


def caption_overlay(caption: Caption, size: tuple[int, int]) -> paint.Overlay:
    image = _set(caption, size)
    left, top = (size[0] - image.width) // 2, size[1] - image.height - margin_px(size)
    return paint.Overlay(image, (left, top))


def label_overlays(
    label: str, flagged: bool, size: tuple[int, int], most_width: int
) -> Iterator[paint.Overlay]:
    left = top = margin = margin_px(size)
    flag = "First error (estimate)" if flagged else ""
    for text, ground in ((label, paint.INK), (flag, paint.DEEP_RED)):
        if text:
            image = paint.chip(text, small_px(size), most_width, paint.WHITE, ground)
            yield paint.Overlay(image, (left, top))
            top += image.height + margin // 3 + 1


def _padding(size: tuple[int, int]) -> int:
    return min(round(type_px(size) * 0.55), size[0] // 30)


def _line_width(size: tuple[int, int]) -> int:
    return min(size[0] - 2 * (margin_px(size) + _padding(size)), _LONGEST_LINE_EM * type_px(size))


@functools.lru_cache(maxsize=2)
def _set(caption: Caption, size: tuple[int, int]) -> Image.Image:
    size_px, name_px, padding = type_px(size), small_px(size), _padding(size)
    name, colour = _SPEAKERS[caption.voice]
    paging = f" {caption.page}/{caption.pages}" * (caption.pages > 1)
    rows = [
        *(
            (text, name_px, colour)
            for text in shortened(name + paging, name_px, _line_width(size), 2)
        ),
        *((text, size_px, paint.WHITE) for text in caption.lines),
    ]
    width = max(font(px).getlength(text) for text, px, _ in rows)
    height = sum(round(px * 1.2) for _, px, _ in rows)
    outer = round(width) + 2 * padding, height + round(padding * 1.3)
    image, top = paint.plate(outer, size_px * 0.35, paint.INK, 0.82), round(padding * 0.6)
    for text, px, fill in rows:
        ImageDraw.Draw(image).text((padding, top + px * 0.6), text, fill, font(px), "lm")
        top += round(px * 1.2)
    return image
