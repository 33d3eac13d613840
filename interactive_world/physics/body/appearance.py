"""What a user may choose about the person's looks. It is quick to import."""

from dataclasses import dataclass
from math import isfinite
from numbers import Real
from os import PathLike

from interactive_world.errors import InputError, did_you_mean

SHORTEST_M, TALLEST_M = 1.55, 1.90

SKIN_TONES: dict[str, tuple[float, float, float]] = {
    "pale": (0.88, 0.72, 0.63),
    "light": (0.80, 0.61, 0.49),
    "olive": (0.72, 0.55, 0.39),
    "tan": (0.63, 0.44, 0.30),
    "brown": (0.48, 0.31, 0.21),
    "dark": (0.31, 0.20, 0.15),
}
"""The sRGB colour of the back of the hand."""
DEFAULT_SKIN = "light"


@dataclass(frozen=True)
class Appearance:
    """``body_file`` is an SMPL+H model, and ``shape`` the first of its shape values (betas)."""

    height_m: float | None = None
    skin: str | None = None
    body_file: str | None = None
    shape: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        height, skin = self.height_m, self.skin
        if height is not None and not (_is_number(height) and SHORTEST_M <= height <= TALLEST_M):
            raise InputError(
                f"The height is {height!r}. "
                f"Give it in metres, from {SHORTEST_M:.2f} to {TALLEST_M:.2f}."
            )
        if skin is not None and str(skin) not in SKIN_TONES:
            raise InputError(
                f"There is no skin tone {skin!r}.{did_you_mean(str(skin), SKIN_TONES)}"
            )
        if not (hasattr(self.shape, "__len__") and all(map(_is_number, self.shape))):
            raise InputError(f"The shape is {self.shape!r}. Give a list of finite numbers.")
        if not isinstance(self.body_file, str | PathLike | None):
            raise InputError(f"The body file is {self.body_file!r}. Give a file's name.")
        # A path would not go into JSON, and a list from JSON would not be hashable.
        object.__setattr__(self, "body_file", self.body_file and str(self.body_file))
        object.__setattr__(self, "shape", tuple(map(float, self.shape)))
        if self.shape and self.body_file is None:
            raise InputError("Shape values belong to an SMPL+H model. Give its body file too.")


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and isfinite(value)
