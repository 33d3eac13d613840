"""How a film is to look. Nothing here needs the simulator."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from interactive_world.errors import InputError, did_you_mean
from interactive_world.rendering.optics import MAX_SIDE, QUALITIES
from interactive_world.rendering.renderer import Optics

VIEWS = ("first", "third")
MIN_SIDE = 32
LEAST_LETTERED = (120, 90)
SPEEDS = (0.1, 50)
FOV_RANGE_DEG = (20, 140)

_MOST_SUPERSAMPLED_PX = 640 * 480
_WIDEST_DEG = 107


class Format(NamedTuple):
    size: tuple[int, int]
    fps: int
    most_fps: int


# Browsers slow down any GIF whose frames last under 20 ms.
FORMATS = {".mp4": Format((1280, 720), 30, 60), ".gif": Format((480, 270), 12, 50)}


@dataclass(frozen=True)
class Treatment:
    """Left as ``None``, the warm-up goes at 1.5 times ``speed``, and the rest suit the picture."""

    width: int = 1280
    height: int = 720
    fps: int = 30
    view: str = "first"
    speed: float = 1.0
    warmup_speed: float | None = None
    captions: bool = True
    cards: bool = True
    marks: bool = True
    inset: bool = True
    fov_deg: float | None = None
    quality: str | None = None
    renderer: str = "raster"

    def __post_init__(self) -> None:
        if not MIN_SIDE <= min(self.size) <= max(self.size) <= MAX_SIDE:
            raise InputError(
                f"--size is {self.width}x{self.height}. "
                f"Each side takes from {MIN_SIDE} to {MAX_SIDE} pixels."
            )
        across, down = LEAST_LETTERED
        if (self.captions or self.cards) and (self.width < across or self.height < down):
            raise InputError(
                f"Words cannot be read in under {across}x{down} pixels. Choose a larger --size, "
                "or add --no-captions --no-cards."
            )
        if self.view not in VIEWS:
            raise InputError(f"There is no view {self.view[:40]!r}. Use first or third.")
        if self.quality not in (None, *QUALITIES):
            hint = did_you_mean(str(self.quality), QUALITIES)
            raise InputError(f"There is no quality {self.quality!r}.{hint}")
        for flag, value, (least, most) in (
            ("--speed", self.speed, SPEEDS),
            ("--warmup-speed", self.warmup_speed, SPEEDS),
            ("--fov", self.fov_deg, FOV_RANGE_DEG),
        ):
            if value is not None and not least <= value <= most:
                raise InputError(f"{flag} is {value:g}. Use a number from {least} to {most}.")
        if self.fov_deg and self.view == "third":
            raise InputError("The third-person camera zooms by itself. Leave --fov out.")

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def speed_of_warmup(self) -> float:
        return self.warmup_speed or 1.5 * self.speed

    def optics(self, size: tuple[int, int], fov_deg: float) -> Optics:
        # A large picture is sharp enough without supersampling, which doubles the time.
        usual = "fine" if math.prod(size) <= _MOST_SUPERSAMPLED_PX else "medium"
        return Optics(*size, fov_deg, *QUALITIES[self.quality or usual])

    def head_fov_deg(self, sent: Optics) -> float:
        """Wide enough for all that the assistant's frames held, short of stretching the edges."""
        shape, half = self.width / self.height, math.tan(math.radians(sent.fov_deg / 2))
        holding = half * max(1, shape * sent.height / sent.width)
        widest = max(half, math.tan(math.radians(_WIDEST_DEG / 2))) * min(1, shape)
        return self.fov_deg or 2 * math.degrees(math.atan(min(holding, widest)))
