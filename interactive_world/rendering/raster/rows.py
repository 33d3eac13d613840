"""What kernels that work along a row of samples share.

A row is a record of fixed-length arrays: the compiler can see that such arrays never overlap,
and so turns loops along them into vector instructions.
"""

import numpy as np

from interactive_world.jit import kernel
from interactive_world.rendering.optics import MAX_SAMPLES_A_SIDE
from interactive_world.rendering.raster.vectors import HALF, Triple, Whole, f32

# The excess takes overruns, and keeps the arrays from all falling on the same lines of the cache.
ROW_LENGTH = MAX_SAMPLES_A_SIDE + 144
SAMPLES = (f32, ROW_LENGTH)
WORDS = (np.uint32, ROW_LENGTH)


@kernel
def whole_vectors(count: int) -> int:
    """Round a length up: that is quicker than a ragged end, and what follows overwrites it."""
    return (count + 7) & ~7


@kernel
def blend(first: Whole, second: Whole, share: Whole) -> np.uint32:
    """Mix two packed colours, with ``share`` 256ths of the second."""
    red_blue = _blend_even_bytes(np.uint32(first), np.uint32(second), np.uint32(share))
    green = _blend_even_bytes(np.uint32(first >> 8), np.uint32(second >> 8), np.uint32(share))
    return np.uint32(red_blue | green << 8)


@kernel
def _blend_even_bytes(first: Whole, second: Whole, share: Whole) -> np.uint32:
    start = first & 0xFF00FF
    total = np.uint32((start << 8) + ((second & 0xFF00FF) - start) * share + 0x800080)
    return np.uint32(total >> 8 & 0xFF00FF)


@kernel
def pack(levels: Triple) -> np.int32:
    """Three levels, which must be from 0 to 1, as bytes."""
    red, green = np.int32(levels[0] * f32(255) + HALF), np.int32(levels[1] * f32(255) + HALF)
    return np.int32(red | green << 8 | np.int32(levels[2] * f32(255) + HALF) << 16)


@kernel
def unpack(packed: Whole) -> Triple:
    """Three bytes, each as a share of 255."""
    scale = f32(1 / 255)
    return (
        f32(np.int32(packed & 255)) * scale,
        f32(np.int32(packed >> 8 & 255)) * scale,
        f32(np.int32(packed >> 16 & 255)) * scale,
    )
