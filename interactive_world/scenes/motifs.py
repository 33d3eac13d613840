"""Small drawings for packages, pictures and screens."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PIL import ImageDraw

from interactive_world.seeding import Draws

Ink = tuple[int, int, int]
WHITE = (255, 255, 255)


@dataclass(frozen=True)
class Brush:
    """Draws within a box of pixels, in coordinates that run from 0 to 1 across and down it."""

    pen: ImageDraw.ImageDraw
    box: tuple[float, float, float, float]
    ink: Ink
    draws: Draws
    words: str = ""

    @property
    def size(self) -> tuple[float, float]:
        return self.box[2] - self.box[0], self.box[3] - self.box[1]

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.box[0] + x * self.size[0], self.box[1] + y * self.size[1]

    def rect(self, left: float, top: float, right: float, bottom: float, ink: Ink) -> None:
        self.pen.rectangle((self.at(left, top), self.at(right, bottom)), ink)

    def disc(self, x: float, y: float, radius: float, ink: Ink, squash: float = 1) -> None:
        """``radius`` is a share of the box's shorter side."""
        (cx, cy), r = self.at(x, y), radius * min(self.size)
        self.pen.ellipse((cx - r, cy - r * squash, cx + r, cy + r * squash), ink)

    def polygon(self, points: Sequence[tuple[float, float]], ink: Ink) -> None:
        self.pen.polygon([self.at(x, y) for x, y in points], ink)

    def line(self, points: Sequence[tuple[float, float]], width: float, ink: Ink) -> None:
        pixels = max(1, round(width * min(self.size)))
        self.pen.line([self.at(x, y) for x, y in points], ink, pixels, "curve")

    def fade(self, top: float, bottom: float, upper: Ink, lower: Ink) -> None:
        for step in range(32):
            y = top + (bottom - top) * step / 32
            self.rect(0, y, 1, y + (bottom - top) / 32, _mix(upper, lower, step / 31))

    def hill(self, level: float, swell: float, ink: Ink) -> None:
        phase, waves = self.draws.uniform(0, 6), self.draws.uniform(4, 8)
        crest = [(x / 40, level + swell * math.sin(phase + waves * x / 40)) for x in range(41)]
        self.polygon([*crest, (1, 1), (0, 1)], ink)


def _mix(first: Ink, second: Ink, share: float) -> Ink:
    r, g, b = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return r, g, b


def _plate(brush: Brush) -> None:
    brush.pen.rounded_rectangle(brush.box, min(brush.size) * 0.14, brush.ink)


def _burst(brush: Brush) -> None:
    for ray in range(0, 24, 2):
        angles = (math.tau * step / 24 for step in (ray, ray + 1))
        tips = [(0.5 + math.cos(angle) / 2, 0.5 + math.sin(angle) / 2) for angle in angles]
        brush.polygon([(0.5, 0.5), *tips], brush.ink)


def _biscuits(brush: Brush) -> None:
    """Plain golden rounds, which give away nothing about the ingredients."""
    for x, y in ((0.27, 0.44), (0.73, 0.44), (0.5, 0.58)):
        brush.disc(x, y + 0.02, 0.38, (158, 104, 44))
        brush.disc(x, y, 0.37, (232, 182, 104))
        brush.disc(x, y, 0.3, (241, 200, 128))
        aspect = brush.size[1] / brush.size[0]
        for angle in (math.tau * step / 6 for step in range(6)):
            spot = x + 0.18 * aspect * math.cos(angle), y + 0.18 * math.sin(angle)
            brush.disc(*spot, 0.022, (176, 120, 56))


def _drop(brush: Brush) -> None:
    angles = [math.radians(angle) for angle in range(-30, 211, 15)]
    belly = [(0.5 + 0.5 * math.cos(angle), 0.66 + 0.34 * math.sin(angle)) for angle in angles]
    brush.polygon([(0.5, 0), *belly], brush.ink)


def _barcode(brush: Brush) -> None:
    brush.rect(0, 0, 1, 1, WHITE)
    x = 0.08
    while x < 0.9:
        width = brush.draws.choice((0.008, 0.016, 0.03))
        brush.rect(x, 0.12, x + width, 0.88, (20, 20, 20))
        x += width + brush.draws.choice((0.025, 0.04))


def _tree(brush: Brush, x: float, y: float, size: float) -> None:
    brush.line([(x, y), (x, y - size)], size * 0.12, (104, 82, 62))
    for step in range(36):
        dx, dy = brush.draws.uniform(-0.36, 0.36), brush.draws.uniform(-0.4, 0.4)
        green = _mix((62, 116, 62), (150, 194, 104), step / 60 + 0.2 - dy / 2)
        brush.disc(x + dx * size * (1 - abs(dy)), y + (dy - 1.05) * size, size * 0.17, green)


def _garden(brush: Brush) -> None:
    brush.fade(0, 0.7, (128, 184, 244), (228, 241, 252))
    for _ in range(4):
        x, y = brush.draws.uniform(), brush.draws.uniform(0.08, 0.36)
        for puff in range(5):
            lift = 0.02 * (2 - abs(puff - 2))
            brush.disc(x + puff * 0.035, y - lift / 2, 0.04 + lift / 2, WHITE, 0.55)
    brush.hill(0.6, 0.03, (166, 196, 186))
    brush.hill(0.68, 0.025, (146, 188, 126))
    brush.hill(0.8, 0.015, (158, 202, 104))
    for index in range(4):
        x = (index + brush.draws.uniform(0.1, 0.9)) / 4
        _tree(brush, x, brush.draws.uniform(0.78, 0.88), brush.draws.uniform(0.13, 0.3))
    for picket in range(36):
        brush.rect(picket / 36, 0.89, (picket + 0.6) / 36, 1, (246, 244, 236))


def _landscape(brush: Brush) -> None:
    sky, glow, land = brush.draws.choice(
        (
            ((238, 168, 128), (252, 232, 186), (58, 62, 96)),
            ((132, 180, 214), (238, 240, 226), (36, 86, 72)),
            ((226, 196, 150), (250, 238, 214), (146, 70, 44)),
            ((38, 48, 92), (150, 168, 204), (16, 22, 44)),
            ((96, 168, 224), (214, 238, 246), (20, 84, 148)),
            ((186, 164, 214), (250, 222, 228), (92, 52, 116)),
            ((168, 208, 228), (246, 240, 170), (96, 132, 36)),
            ((176, 182, 188), (240, 240, 238), (52, 58, 64)),
        )
    )
    brush.fade(0, 0.7, sky, glow)
    brush.disc(brush.draws.uniform(0.25, 0.75), 0.3, 0.11, (255, 248, 222))
    for ridge in range(4):
        brush.hill(0.5 + ridge * 0.12, 0.07 - ridge * 0.01, _mix(glow, land, 0.3 + ridge * 0.23))


def _flowers(brush: Brush) -> None:
    brush.rect(0, 0, 1, 1, (243, 234, 216))
    petal = brush.draws.choice(((208, 76, 58), (232, 172, 52), (86, 116, 178)))
    aspect = brush.size[0] / brush.size[1]
    for index in range(4):
        x, y = 0.2 + index * 0.2, brush.draws.uniform(0.18, 0.55)
        brush.line([(x, y), (0.25 + x / 2, 0.7), (0.5, 0.98)], 0.012, (74, 112, 72))
        brush.disc(0.2 + x * 0.6, 0.72 + index % 2 * 0.08, 0.07, (104, 142, 92), 0.4)
        for angle in (math.tau * step / 6 for step in range(6)):
            brush.disc(
                x + 0.06 * math.cos(angle), y + 0.06 * aspect * math.sin(angle), 0.045, petal
            )
        brush.disc(x, y, 0.03, (62, 48, 40))


def _kilim(brush: Brush) -> None:
    cream, dark = (232, 220, 196), _mix(brush.ink, (20, 20, 30), 0.45)
    short = min(brush.size)
    for inset, ink in ((0, dark), (0.03, cream), (0.045, brush.ink), (0.1, cream), (0.115, dark)):
        x, y = inset * short / brush.size[0], inset * short / brush.size[1]
        brush.rect(x, y, 1 - x, 1 - y, ink)
    columns, rows = (max(2, round(5 * side / short)) for side in brush.size)
    dx, dy = (0.5 - x) / columns, (0.5 - y) / rows
    for column in range(columns):
        for row in range(rows):
            cx, cy = x + dx * (2 * column + 1), y + dy * (2 * row + 1)
            for share, ink in ((1, brush.ink), (0.55, cream), (0.36, dark)):
                sx, sy = dx * share, dy * share
                brush.polygon([(cx - sx, cy), (cx, cy - sy), (cx + sx, cy), (cx, cy + sy)], ink)


def _apps(brush: Brush) -> None:
    brush.fade(0, 1, (36, 62, 128), (108, 62, 138))
    inks = ((74, 196, 104), (250, 190, 60), (236, 88, 80), (76, 160, 246), (244, 244, 248))
    for index in range(16):
        x, y = 0.08 + index % 4 * 0.225, 0.42 + index // 4 * 0.135
        corners = (brush.at(x, y), brush.at(x + 0.165, y + 0.082))
        brush.pen.rounded_rectangle(corners, brush.size[0] * 0.04, brush.draws.choice(inks))


def _handset(brush: Brush) -> None:
    brush.disc(0.5, 0.5, 0.5, brush.ink)
    brush.line([(0.33, 0.3), (0.36, 0.48), (0.52, 0.64), (0.7, 0.67)], 0.11, WHITE)
    brush.disc(0.36, 0.31, 0.09, WHITE)
    brush.disc(0.69, 0.64, 0.09, WHITE)


def _mirror(brush: Brush) -> None:
    brush.fade(0, 1, _mix(brush.ink, WHITE, 0.08), _mix(brush.ink, (0, 0, 0), 0.15))
    for start, width in ((0.45, 0.16), (0.68, 0.05)):
        streak = [(start, 0), (start + width, 0), (0, start + width), (0, start)]
        brush.polygon(streak, _mix(brush.ink, (236, 244, 248), sum(brush.ink) / 765))


def _hands(brush: Brush) -> None:
    """A clock's, at the time in the words."""
    hours, minutes = map(int, brush.words.split(":"))
    for turns, length, width in (
        (hours / 12 + minutes / 720, 0.33, 0.07),
        (minutes / 60, 0.5, 0.045),
    ):
        across, up = math.sin(turns * math.tau) * length, math.cos(turns * math.tau) * length
        brush.line([(0.5, 0.5), (0.5 + across, 0.5 - up)], width, brush.ink)


def _gauge(brush: Brush) -> None:
    """Filled to the percentage in the words."""
    if share := int(brush.words) / 100:
        brush.rect(0, 1 - share, 1, 1, brush.ink)


def _padlock(brush: Brush) -> None:
    width = round(brush.size[0] * 0.16)
    brush.pen.rounded_rectangle(
        (brush.at(0.15, 0), brush.at(0.85, 0.9)), width * 2, None, brush.ink, width
    )
    brush.rect(0, 0.45, 1, 1, brush.ink)


MOTIFS: dict[str, Callable[[Brush], None]] = {
    "rect": lambda brush: brush.rect(0, 0, 1, 1, brush.ink),
    "oval": lambda brush: brush.pen.ellipse(brush.box, brush.ink),
    "plate": _plate,
    "burst": _burst,
    "biscuits": _biscuits,
    "drop": _drop,
    "barcode": _barcode,
    "garden": _garden,
    "landscape": _landscape,
    "flowers": _flowers,
    "kilim": _kilim,
    "apps": _apps,
    "handset": _handset,
    "mirror": _mirror,
    "hands": _hands,
    "gauge": _gauge,
    "padlock": _padlock,
}
