"""Which optics can be drawn, and optics by name."""

from numbers import Integral, Real

from interactive_world.errors import InputError, did_you_mean
from interactive_world.rendering.renderer import Optics

MAX_SIDE = 4096
MAX_SAMPLES_A_SIDE = 8192
MAX_SUPERSAMPLE = 4
FOV_RANGE_DEG = (1, 170)
MAX_EXPOSURE_MS = 100
# Supersample and effects.
QUALITIES = {"fine": (2, True), "medium": (1, True), "fast": (1, False)}


def optics_of(
    width: int, height: int, fov_deg: float, quality: str, exposure_ms: int, noise: float
) -> Optics:
    if not isinstance(quality, str) or quality not in QUALITIES:
        raise InputError(f"There is no quality {quality!r}.{did_you_mean(str(quality), QUALITIES)}")
    optics = Optics(width, height, fov_deg, *QUALITIES[quality], exposure_ms, noise)
    check_optics(optics)
    return optics


def check_optics(optics: Optics) -> None:
    for name, least, most in (
        ("width", 1, MAX_SIDE),
        ("height", 1, MAX_SIDE),
        ("supersample", 1, MAX_SUPERSAMPLE),
        ("exposure_ms", 0, MAX_EXPOSURE_MS),
    ):
        value = getattr(optics, name)
        if (
            type(value) is bool
            or not isinstance(value, Integral)
            or not least <= int(value) <= most
        ):
            raise InputError(f"The {name} is {value!r}. Use a whole number from {least} to {most}.")
    if max(optics.width, optics.height) * optics.supersample > MAX_SAMPLES_A_SIDE:
        raise InputError(
            f"{optics.width}x{optics.height} at supersample {optics.supersample} is over "
            f"{MAX_SAMPLES_A_SIDE} samples a side. Lower the size or the supersample."
        )
    low, high = FOV_RANGE_DEG
    fov_deg: object = optics.fov_deg
    if not isinstance(fov_deg, Real) or not low <= float(fov_deg) <= high:
        raise InputError(f"The field of view is {fov_deg!r}. Use {low} to {high} degrees.")
    noise: object = optics.noise
    if not isinstance(noise, Real) or not 0 <= float(noise) <= 1:
        raise InputError(f"The noise is {noise!r}. Use 0 for none, up to 1 for a dim room's.")
