"""What a small camera on a moving head does to a picture, whichever renderer drew it."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import kernel
from interactive_world.rendering.raster.lens import NEAR_M, project
from interactive_world.rendering.raster.vectors import Doubles, Floats
from interactive_world.rendering.renderer import Optics, Picture
from interactive_world.seeding import Draws

Color = NDArray[np.uint8]

MOST_TAPS = 24
FARTHEST_M = 1000.0
# At a noise of 1, in levels out of 255. The sRGB curve evens out the photons' own noise, and
# magnifies the electronics' in the dark.
PHOTON_GRAIN, DARK_GRAIN = 9.0, 9.0


def blurred(
    picture: Picture, opened: Doubles, closed: Doubles, steady: Collection[int], optics: Optics
) -> Color:
    """Smear each pixel along its path while the camera went from ``opened`` to ``closed``.

    The ``steady`` ids move with the camera, and stay sharp.
    """
    in_pixels = replace(optics, supersample=1)
    before, (_, rays) = project(opened, in_pixels)[0], project(closed, in_pixels)
    # From a pixel's x, y, 1 and nearness to where it was. Sums, unlike BLAS, round alike anywhere.
    world = np.array([rays.per_x, rays.per_y, rays.corner, rays.eye], np.float64)
    back = (before[:, None, :3] * world).sum(axis=2)
    back[:, 3] += before[:, 3]
    color = picture.color.copy()
    _smear(color, picture.color, picture.depth, np.isin(picture.ids, list(steady)), back)
    return color


def grainy(color: Color, noise: float, draws: Draws) -> Color:
    shade = (1 - np.arange(256) / 255) * (1 - np.arange(256) / 255)
    spread = noise * np.sqrt(PHOTON_GRAIN**2 + DARK_GRAIN**2 * shade * shade)
    result = np.empty(color.shape, np.uint8)
    _add_grain(result.ravel(), color.ravel(), spread, np.uint64(draws.integer(0, 2**64 - 1)))
    return result


@kernel
def _smear(
    out: Color, color: Color, depth: Floats, steady: NDArray[np.bool_], back: Doubles
) -> None:
    height, width = depth.shape
    for y in range(height):
        for x in range(width):
            nearness = 1 / min(depth[y, x], FARTHEST_M)
            wide_x = back[0, 0] * x + back[0, 1] * y + back[0, 2] + back[0, 3] * nearness
            wide_y = back[1, 0] * x + back[1, 1] * y + back[1, 2] + back[1, 3] * nearness
            scale = back[2, 0] * x + back[2, 1] * y + back[2, 2] + back[2, 3] * nearness
            if steady[y, x] or not scale > NEAR_M * nearness:
                continue
            right, down = wide_x / scale - x, wide_y / scale - y
            # An odd number, so that one is the pixel itself.
            taps = int(min(max(abs(right), abs(down)) + 1, MOST_TAPS)) | 1
            red, green, blue, count = np.int64(0), np.int64(0), np.int64(0), 0
            for tap in range(taps):
                along = (tap - taps // 2) / taps
                column = int(min(max(x + along * right + 0.5, 0), width - 1))
                row = int(min(max(y + along * down + 0.5, 0), height - 1))
                if not steady[row, column]:
                    # Light adds up in squares, so a bright thing leaves the longer streak.
                    red += np.int64(color[row, column, 0]) ** 2
                    green += np.int64(color[row, column, 1]) ** 2
                    blue += np.int64(color[row, column, 2]) ** 2
                    count += 1
            for channel, total in enumerate((red, green, blue)):
                out[y, x, channel] = np.sqrt(total / count) + 0.5


@kernel
def _add_grain(out: Color, levels: Color, spread: Doubles, seed: np.uint64) -> None:
    """Most of the grain is in a pixel's brightness, and the rest in its colour."""
    for pixel in range(len(levels) // 3):
        bits = _scrambled(seed + np.uint64(pixel))
        shared = _bell(bits, 0)
        for channel in range(3):
            level = levels[3 * pixel + channel]
            grain = (0.8 * shared + 0.6 * _bell(bits, channel + 1)) * spread[level]
            out[3 * pixel + channel] = min(max(level + grain + 0.5, 0), 255)


@kernel
def _scrambled(value: np.uint64) -> np.uint64:
    """SplitMix64: NumPy does not promise the same random stream in every release."""
    bits = np.uint64(value * np.uint64(0x9E3779B97F4A7C15))
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@kernel
def _bell(bits: np.uint64, quarter: int) -> float:
    """Roughly normal, from a quarter of the bits: the sum of four draws from 0 to 15."""
    word = np.int64(bits >> np.uint64(16 * quarter) & np.uint64(0xFFFF))
    return float((word & 15) + (word >> 4 & 15) + (word >> 8 & 15) + (word >> 12) - 30) / 9.22
