"""Drawing marks: four corners round a thing, and its label."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from PIL import Image, ImageDraw

from interactive_world.evaluation.filming import paint
from interactive_world.evaluation.filming.marks import Mark

Box = tuple[int, int, int, int]


def draw_marks(
    frame: Image.Image, marks: Sequence[Mark], label_px: int | None, covered: Sequence[Box] = ()
) -> None:
    """Labels keep clear of each other, and of the boxes that will be ``covered``."""
    stroke = max(math.sqrt(frame.width * frame.height) / 240, 2 if label_px else 1.5)
    boxes = [_padded(mark.box, stroke, frame.size) for mark in marks]
    for mark, box in zip(marks, boxes, strict=True):
        for image, at in _brackets(box, stroke):
            paint.lay(frame, image, at, mark.opacity)
    taken = list(covered)
    for mark, box in zip(marks, boxes, strict=True):
        if mark.label and label_px and box[0] < box[2] and box[1] < box[3]:
            image = paint.chip(mark.label, label_px, frame.width, paint.INK, paint.YELLOW)
            wanted = round((box[0] + box[2] - image.width) / 2), round(box[1] - 2 * stroke)
            if free := _free_place((wanted[0], wanted[1] - image.height), image, frame, taken):
                taken.append(paint.Overlay(image, free).box)
                paint.lay(frame, image, free, mark.opacity)


def _free_place(
    wanted: tuple[int, int], label: Image.Image, frame: Image.Image, taken: Sequence[Box]
) -> tuple[int, int] | None:
    """The nearest one, so that a label slides along whatever is in its way."""
    xs = [wanted[0], *(x for box in taken for x in (box[0] - label.width - 2, box[2] + 2))]
    ys = [wanted[1], *(y for box in taken for y in (box[1] - label.height - 2, box[3] + 2))]
    places = product(
        (max(min(x, frame.width - label.width), 0) for x in xs),
        (max(min(y, frame.height - label.height), 0) for y in ys),
    )
    free = (
        (x, y)
        for x, y in places
        if not any(a - label.width < x < c and b - label.height < y < d for a, b, c, d in taken)
    )
    return min(free, key=lambda place: math.dist(place, wanted), default=None)


def _padded(box: Sequence[float], stroke: float, size: tuple[int, int]) -> list[float]:
    middle, half = np.add(box[:2], box[2:]) / 2, np.subtract(box[2:], box[:2]) / 2
    half = np.maximum(half + 2.5 * stroke, 4 * stroke)
    low, high = (
        np.maximum(middle - half, stroke),
        np.minimum(middle + half, np.array(size) - stroke),
    )
    return [*low.tolist(), *high.tolist()]


def _brackets(box: Sequence[float], stroke: float) -> Iterator[tuple[Image.Image, tuple[int, int]]]:
    """Four corners, each with a dark edge so that it shows on any ground."""
    left, top, right, bottom = box
    arm = min((right - left) / 3, (bottom - top) / 3, 8 * stroke)
    if arm <= 0:
        return
    reach = math.ceil(arm + 2 * stroke)
    for x, across in ((left, arm), (right, -arm)):
        for y, down in ((top, arm), (bottom, -arm)):
            at = round(x) - reach, round(y) - reach
            corner = np.array([(x + across, y), (x, y), (x, y + down)])
            points = ((corner - at) * paint.SMOOTHING).tolist()
            large = Image.new("RGBA", (2 * reach * paint.SMOOTHING,) * 2)
            for colour, width in (((*paint.INK, 150), 1.7 * stroke), (paint.YELLOW, stroke)):
                ImageDraw.Draw(large).line(points, colour, round(width * paint.SMOOTHING), "curve")
            yield large.reduce(paint.SMOOTHING), at
