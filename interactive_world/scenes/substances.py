"""What is poured: which substances are dry, and how each looks."""

import functools
import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from interactive_world.scenes.entries import manifest_folder
from interactive_world.scenes.materials import rgb
from interactive_world.scenes.textures import pattern
from interactive_world.scenes.visuals import Material, Rgb, Texture
from interactive_world.yamlfile import read_document

Amounts = tuple[tuple[str, int], ...]

_SIDE_PX = 128
_SHARES = 16


def mixture_material(contents: Amounts, wet: bool = True) -> Material:
    """The substances' colours, blended by amount."""
    shades = [_color(name) for name, _ in contents]
    blend = np.average(shades, axis=0, weights=[amount for _, amount in contents])
    red, green, blue = blend.round(2).tolist()
    return Material((red, green, blue), pattern("ripples" if wet else "grains"), gloss=0.5 * wet)


def unstirred_material(contents: Amounts, wet: bool = True) -> Material:
    """For a surface that shows one whole picture: swirls in a liquid, or one heap on another."""
    blend = mixture_material(contents, wet)
    if len(contents) == 1:
        return blend
    total = sum(amount for _, amount in contents)
    # Coarse shares let one picture serve for much of a pour, and let a pinch show.
    shares = tuple((name, 2 + _SHARES * amount // total) for name, amount in contents)
    return replace(blend, color=(1, 1, 1), texture=_unstirred(shares, wet))


@functools.lru_cache(maxsize=32)
def _unstirred(shares: Amounts, wet: bool) -> Texture:
    def paint() -> NDArray[np.uint8]:
        y, x = np.indices((_SIDE_PX, _SIDE_PX)) / (_SIDE_PX - 1) * 2 - 1
        out, angle = np.hypot(x, y), np.arctan2(y, x)
        if wet:
            along = (angle / math.tau + 1.7 * out + 0.05 * np.sin(5 * angle + 9 * out)) % 1
        else:
            along = 1 - (out * (1 + 0.12 * np.sin(3 * angle) + 0.07 * np.sin(7 * angle))) ** 2
        ends = np.cumsum([share for _, share in shares])
        which = np.searchsorted(ends[:-1] / ends[-1], along)
        colors = np.array([_color(name) for name, _ in shares])[which]
        return np.asarray(colors * (255 if wet else pattern("grains").pixels), np.uint8)

    return Texture(paint)


def is_dry(name: str) -> bool:
    return name.lower() in _table()["dry"]


def _color(name: str) -> Rgb:
    liquids = _table()["liquid"]
    return rgb((_table()["dry"] if is_dry(name) else liquids).get(name.lower(), liquids["other"]))


@functools.cache
def _table() -> Mapping[str, Mapping[str, str]]:
    table: Mapping[str, Mapping[str, str]] = read_document(
        manifest_folder() / "substances.yaml"
    ).data
    return table
