"""The cards that open and close a film."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from interactive_world.evaluation.filming import paint
from interactive_world.evaluation.filming.captions import CHARACTERS_PER_S
from interactive_world.evaluation.filming.typesetting import SMALLEST_PX, shortened, type_px
from interactive_world.scenes.lettering import font
from interactive_world.tasks.instance import Instance

_OUTCOMES = {
    "passed": ("Passed", paint.GREEN),
    "failed": ("Failed", paint.RED),
    "invalid": ("Not scored", paint.GREY),
}
_SECONDS = (2.5, 7)
_PITCH = 1.22


class Entry(NamedTuple):
    """A paragraph, ``scale`` times the size of captions. ``met`` gives it a tick or a cross."""

    text: str
    scale: float = 0.9
    colour: paint.Colour = paint.WHITE
    met: bool | None = None


Card = tuple[Entry, ...]


def title_card(instance: Instance, settings: Mapping[str, Any], part: str) -> Card:
    heading = (instance.category.title(), instance.task, f"seed {instance.seed}", part)
    person = str(settings["human"]["name"]) + ("" if instance.sighted else ", without sight")
    form = ", asked one static question" * (settings.get("form") == "static")
    return (
        Entry(" · ".join(filter(None, heading)), colour=paint.YELLOW),
        Entry(instance.title, 1.8),
        Entry(f"Assistant: {settings['assistant']['name']}{form}", colour=paint.BLUE),
        Entry(f"Person: {person}", colour=paint.GREEN),
    )


def end_card(result: Mapping[str, Any], findings: Sequence[Mapping[str, Any]]) -> Card:
    """What went wrong comes first, since a small picture may not hold the whole list."""
    outcome, colour = _OUTCOMES[result["status"]]
    if result["completion"] is None:
        summary = f"The episode is invalid: {str(result['ended_by']).replace('_', ' ')}."
    else:
        turns = f"{result['turns']} turn{'s' * (result['turns'] != 1)}"
        summary = f"{result['completion']:.0%} complete after {turns}"
    checks = [
        Entry("Never: " * (each["kind"] == "never") + each["means"], met=bool(each["met"]))
        for each in findings
    ]
    checks.sort(key=lambda check: bool(check.met))
    return Entry(outcome, 2, colour), Entry(summary, colour=paint.GREY), *checks


def reading_s(card: Card) -> float:
    """A card is skimmed, at twice the pace of speech."""
    least, most = _SECONDS
    return min(max(sum(len(each.text) for each in card) / (2 * CHARACTERS_PER_S), least), most)


def draw_card(behind: Image.Image, card: Card) -> Image.Image:
    blurred = behind.filter(ImageFilter.GaussianBlur(min(behind.size) / 50))
    frame = Image.blend(blurred, Image.new("RGB", behind.size, paint.INK), 0.8)
    width = min(frame.width * 0.88, 32 * type_px(frame.size))
    blocks = _fitted(card, type_px(frame.size), width, frame.height * 0.92)
    used = max(block.width for block in blocks)
    left, top = (frame.width - used) / 2, (frame.height - sum(b.height for b in blocks)) / 2
    for block in blocks:
        top += block.gap / 2
        if block.entry.met is not None:
            sign = _sign(block.entry.met, block.size_px)
            paint.lay(frame, sign, (round(left), round(top + block.size_px * (_PITCH - 1) / 2)))
        for line in block.lines:
            middle = left + block.indent, top + block.size_px * _PITCH / 2
            ImageDraw.Draw(frame).text(middle, line, block.entry.colour, font(block.size_px), "lm")
            top += block.size_px * _PITCH
        top += block.gap / 2
    return frame


class _Block:
    def __init__(self, entry: Entry, base_px: float, width: float, most_lines: int = 3) -> None:
        self.entry, self.size_px = entry, max(round(base_px * entry.scale), SMALLEST_PX)
        self.indent = 0 if entry.met is None else 1.4 * self.size_px
        self.lines = shortened(entry.text, self.size_px, width - self.indent, most_lines)
        self.gap = base_px * entry.scale * 0.4
        self.width = self.indent + max(map(font(self.size_px).getlength, self.lines))
        self.height = len(self.lines) * self.size_px * _PITCH + self.gap


def _fitted(card: Card, base_px: int, width: float, height: float) -> list[_Block]:
    """In smaller type if need be, then in fewer lines, and at last without its last entries."""
    for scale, most_lines in ((1, 3), (0.85, 3), (0.7, 3), (0.6, 2)):
        blocks = [_Block(entry, base_px * scale, width, most_lines) for entry in card]
        if sum(block.height for block in blocks) <= height:
            return blocks
    for kept in range(len(card) - 1, 0, -1):
        checks = sum(entry.met is not None for entry in card[kept:])
        rest = [_Block(Entry(f"and {checks} more", colour=paint.GREY), base_px * 0.6, width, 1)]
        fewer = blocks[:kept] + rest * (0 < checks == len(card) - kept)
        if sum(block.height for block in fewer) <= height:
            return fewer
    return blocks[:1]


def _sign(met: bool, size_px: int) -> Image.Image:
    tick = [[(0.12, 0.55), (0.4, 0.82), (0.9, 0.2)]]
    cross = [[(0.18, 0.18), (0.82, 0.82)], [(0.82, 0.18), (0.18, 0.82)]]
    side = size_px * paint.SMOOTHING
    large = Image.new("L", (side, side))
    for stroke in tick if met else cross:
        points = [(x * side, y * side) for x, y in stroke]
        ImageDraw.Draw(large).line(points, 255, round(side / 6), "curve")
    image = Image.new("RGBA", (size_px, size_px), paint.GREEN if met else paint.RED)
    image.putalpha(large.reduce(paint.SMOOTHING))
    return image
