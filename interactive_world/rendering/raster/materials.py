"""Materials as records, and their textures as mipmaps in one array."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary, ref

import numpy as np
from numpy.typing import NDArray

from interactive_world.errors import InputError
from interactive_world.rendering.raster.vectors import Records, record
from interactive_world.rendering.renderer import Glass
from interactive_world.scenes.visuals import Material, Texture

Texels = NDArray[np.uint32]

# Enough for every label in the largest shop, so that turning round there prepares nothing twice.
TEXEL_BUDGET = 20_000_000
MAX_TEXTURE_SIDE = 4096
# Less than this, out of 255, could hardly be seen, and matt surfaces are quicker to light.
LEAST_GLOSS = 32
# Red, green and blue, or gloss, metal and glow, are a byte each from the lowest up.
# Glass has its opacity in place of a glow.
PAINT = record(color=np.uint32, finish=np.uint32, mipmap=np.int32, width=np.int16, height=np.int16)
# The texels start with a texture of one white texel, for materials that have none.
_UNTEXTURED = (0, 1, 1)
_MOST_ROWS = 8192

_Row = tuple[int, int, int, int, int]


class Palette:
    """Prepares a texture when it first shows, and keeps it until the budget is spent."""

    def __init__(self) -> None:
        self._clear()

    def paints(self, materials: Sequence[Material]) -> Records:
        """Records that point into ``texels``, good until the next call."""
        if self._used > TEXEL_BUDGET and self._used > 2 * self._needed(materials):
            self._clear()
        return np.array([self._row(each) for each in materials], PAINT)

    def make_way_for(self, materials: Iterable[Material]) -> None:
        """Start afresh if much of what is kept is of no use to a new scene."""
        textures = {each.texture for each in materials}
        sizes = (place[1:] for texture, place in self._places.items() if texture in textures)
        useful = sum(width * height * 4 // 3 for width, height in sizes)  # with their halvings
        if self._used - useful > TEXEL_BUDGET // 4:
            self._clear()

    def _clear(self) -> None:
        self.texels: Texels = np.empty(2 * TEXEL_BUDGET, np.uint32)  # memory is taken as it fills
        self._used = 4
        self.texels[: self._used] = 0xFFFFFF
        self._places: WeakKeyDictionary[Texture, tuple[int, int, int]] = WeakKeyDictionary()
        self._rows: dict[int, tuple[ref[Material], _Row]] = {}

    def _row(self, material: Material) -> _Row:
        """Materials are told apart by identity, which is far quicker than hashing one."""
        known = self._rows.get(id(material))
        if known and known[0]() is material:
            return known[1]
        if len(self._rows) >= _MOST_ROWS:
            self._rows.clear()
        levels = *material.color, material.gloss, material.metal, _third(material)
        row = *_bytes(*levels), *self._place(_texture(material))
        self._rows[id(material)] = ref(material), row
        return row

    def _needed(self, materials: Sequence[Material]) -> int:
        textures = {each.texture for each in materials if each.texture is not None}
        return sum(texture.pixels.size // 3 for texture in textures)

    def _place(self, texture: Texture | None) -> tuple[int, int, int]:
        if texture is None:
            return _UNTEXTURED
        if (place := self._places.get(texture)) is None:
            mipmaps = _mipmaps(texture.pixels)
            height, width = texture.pixels.shape[:2]
            place = self._used, width, height
            if self._used + len(mipmaps) > len(self.texels):
                self.texels = np.resize(self.texels, 2 * (self._used + len(mipmaps)))
            self.texels[self._used : self._used + len(mipmaps)] = mipmaps
            self._used += len(mipmaps)
            self._places[texture] = place
        return place


@lru_cache(maxsize=8192)
def _bytes(*values: float) -> tuple[int, int]:
    """A paint's colour and finish, from their six values."""
    levels = np.rint(np.clip(np.reshape(values, (2, 3)), 0, 1) * 255).astype(np.uint8)
    levels[1, 0] *= levels[1, 0] >= LEAST_GLOSS
    color, finish = _packed(levels).tolist()
    return color, finish


def _third(material: Material) -> float:
    return material.opacity if isinstance(material, Glass) else material.glow


def _texture(material: Material) -> Texture | None:
    return None if isinstance(material, Glass) else material.texture


def check_texture(pixels: NDArray[np.uint8]) -> None:
    sides_fit = all(s.bit_count() == 1 and s <= MAX_TEXTURE_SIDE for s in pixels.shape[:2])
    if pixels.shape[2:] != (3,) or pixels.dtype != np.uint8 or not sides_fit:
        raise InputError(
            f"A texture is {pixels.dtype} of shape {pixels.shape}. Paint uint8 RGB with sides "
            f"that are powers of two, up to {MAX_TEXTURE_SIDE}."
        )


def _mipmaps(pixels: NDArray[np.uint8]) -> Texels:
    """The picture, then each halving of it down to one texel, end to end.

    Each repeats its first row and column at the end, so a texel's neighbours never wrap round.
    """
    check_texture(pixels)
    levels = [_packed(pixels)]
    while levels[-1].size > 1:
        levels.append(_halved(levels[-1]))
    return np.concatenate([_with_border(level).ravel() for level in levels])


def _with_border(texels: Texels) -> Texels:
    bordered = np.empty(np.add(texels.shape, 1), np.uint32)
    bordered[:-1, :-1], bordered[:-1, -1] = texels, texels[:, 0]
    bordered[-1] = bordered[0]
    return bordered


def _halved(texels: Texels) -> Texels:
    red_blue = _sums_of_four(texels, 0xFF00FF) + np.uint32(0x020002)
    green = _sums_of_four(texels, 0xFF00) + np.uint32(0x0200)
    return np.asarray((red_blue >> 2 & 0xFF00FF) | (green >> 2 & 0xFF00), np.uint32)


def _sums_of_four(texels: Texels, mask: int) -> Texels:
    """A side of one is counted twice."""
    (height, width), values = texels.shape, texels & mask
    pairs = values[::2] + values[1 % height :: 2]
    return np.asarray(pairs[:, ::2] + pairs[:, 1 % width :: 2], np.uint32)


def _packed(triples: NDArray[np.uint8]) -> Texels:
    """Each is read as a word, and the byte that belongs to the next is masked off."""
    words = np.ndarray(triples.size // 3, "<u4", triples.tobytes() + b"\0", strides=(3,))
    return np.asarray(words & 0xFFFFFF, np.uint32).reshape(triples.shape[:-1])
