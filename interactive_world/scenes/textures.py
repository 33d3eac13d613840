"""Seamless patterns. Most are nearly white, and take their colour from the material."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from interactive_world.scenes.visuals import Texture

Shades = NDArray[Any]


@cache
def pattern(name: str) -> Texture:
    def paint() -> NDArray[np.uint8]:
        shades = _PATTERNS[name]()
        if shades.ndim == 2:
            shades = np.repeat(shades[..., None], 3, axis=2)
        return np.asarray(np.clip(shades, 0, 1) * 255, np.uint8)

    return Texture(paint)


def scatter(rows: int, columns: int, seed: int) -> Shades:
    """Values from 0 to 1 by integer hashing, which no library release can change."""
    bits = np.arange(rows * columns, dtype=np.uint32) + np.uint32(seed * 1_000_003)
    for factor in (0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35):
        bits = (bits ^ (bits >> 15)) * np.uint32(factor)
    return ((bits >> 8).astype(np.float32) / 2**24).reshape(rows, columns)


def _noise(size: int, rows: int, columns: int, seed: int) -> Shades:
    """Smooth noise from -0.5 to 0.5 with so many bumps down and across."""
    field: Shades = scatter(rows, columns, seed) - 0.5
    for cells in (rows, columns):
        position = np.arange(size, dtype=np.float32) * (cells / size)
        cell, share = position.astype(int), (position % 1)[:, None]
        share = share * share * (3 - 2 * share)
        field = (field[cell] * (1 - share) + field[(cell + 1) % cells] * share).T
    return field.copy()


def _warm(shades: Shades) -> Shades:
    """Darker wood is also redder."""
    return np.stack([shades, shades * 1.15 - 0.15, shades * 1.35 - 0.35], axis=2)


def _grain(size: int) -> Shades:
    rings = (_noise(size, 12, 2, 1) * 5 + _noise(size, 24, 5, 2)) % 1
    fibres = 0.08 * _noise(size, 128, 6, 3) + 0.05 * _noise(size, 9, 2, 4)
    return np.asarray(0.95 - 0.07 * rings + fibres)


def _planks() -> Shades:
    size, boards = 512, 16
    width, grain, draws = size // boards, _grain(size), scatter(boards, 4, 5)
    for board, (shift, first, second, _) in enumerate(draws):
        strip = grain[board * width : (board + 1) * width]
        strip[:, : size // 2] *= 0.9 + 0.13 * first
        strip[:, size // 2 :] *= 0.9 + 0.13 * second
        strip[0] *= 0.8
        strip[:, :: size // 2] *= 0.8
        strip[:] = np.roll(strip, int(shift * size), axis=1)
    return _warm(grain)


def _tiles(rows: int, columns: int, staggered: bool, grout: float) -> Shades:
    size = 256
    y, x = np.indices((size, size))
    height, width = size // rows, size // columns
    x = (x + staggered * (y // height % 2) * width // 2) % size
    shades = 0.93 + 0.07 * scatter(rows, columns, 6)[y // height, x // width]
    shades = shades + 0.035 * _noise(size, 12, 12, 7)
    return np.where((y % height < 2) | (x % width < 2), grout, shades)


def _fabric() -> Shades:
    return 0.93 + 0.09 * _noise(128, 64, 16, 8) + 0.09 * _noise(128, 16, 64, 9)


def _stone() -> Shades:
    return 0.88 + 0.16 * _noise(256, 128, 128, 10) + 0.08 * _noise(256, 40, 40, 11)


def _wicker() -> Shades:
    y, x = np.indices((128, 128))
    over = (x + y // 16 % 2 * 32) % 64 / 32 - 1
    strand = y % 16 / 7.5 - 1
    return _warm(1 - 0.3 * over**4 - 0.25 * strand**2)


def _check() -> Shades:
    y, x = np.indices((128, 128))
    return np.asarray((1.04 - 0.2 * (x // 32 % 2) - 0.2 * (y // 32 % 2)) * _fabric())


def _crust() -> Shades:
    return _warm(0.92 + 0.3 * _noise(128, 9, 9, 12) + 0.18 * _noise(128, 28, 28, 13))


_PATTERNS: dict[str, Callable[[], Shades]] = {
    "wood": lambda: _warm(_grain(256)),
    "planks": _planks,
    "tiles": lambda: _tiles(2, 2, False, 0.7),
    "metro": lambda: _tiles(8, 4, True, 0.72),
    "fabric": _fabric,
    "stone": _stone,
    "wicker": _wicker,
    "check": _check,
    "crust": _crust,
    "ripples": lambda: 1 - 0.25 * np.abs(_noise(128, 7, 4, 15)),
    "grains": lambda: 0.94 + 0.28 * _noise(128, 56, 56, 14),
}
