"""Small arithmetic for kernels, and the records that they work on.

Numba widens a float32 that meets a Python float, which halves the speed of a vector loop, so
constants in such loops are ``f32``. Indices are ``unsigned`` where the compiler cannot see that
they are never negative.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from interactive_world.jit import kernel

Record: TypeAlias = Any  # one item of a structured array; kernels read its fields as attributes
Records: TypeAlias = NDArray[Any]
Real: TypeAlias = Any  # a float of either width
Whole: TypeAlias = Any  # an integer of any width
Triple: TypeAlias = Any  # three reals, in a tuple or an array
Floats: TypeAlias = NDArray[np.float32]
Doubles: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int32]

f32 = np.float32
unsigned = np.uint64
ZERO, HALF, ONE, TINY = f32(0), f32(0.5), f32(1), f32(1e-12)


def record(**fields: Any) -> np.dtype[np.void]:
    """A structured type from ``name=type`` or ``name=(type, shape)``."""
    return np.dtype(list(fields.items()), align=True)


@kernel
def dot(a: Triple, b: Triple) -> Real:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@kernel
def cross(a: Triple, b: Triple) -> Triple:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@kernel
def scaled(a: Triple, factor: Real) -> Triple:
    return a[0] * factor, a[1] * factor, a[2] * factor


@kernel
def unit(a: Triple) -> Triple:
    return scaled(a, ONE / np.sqrt(dot(a, a) + f32(1e-30)))


@kernel
def mixed(vectors: tuple[Triple, Triple, Triple], weights: Triple) -> Triple:
    """The weighted sum of three vectors."""
    a, b, c = vectors
    return (
        a[0] * weights[0] + b[0] * weights[1] + c[0] * weights[2],
        a[1] * weights[0] + b[1] * weights[1] + c[1] * weights[2],
        a[2] * weights[0] + b[2] * weights[1] + c[2] * weights[2],
    )


@kernel
def transformed(matrix: tuple[Triple, Triple, Triple, Triple], point: Triple) -> Triple:
    """A point moved by an affine transform, given as its four columns."""
    x, y, z = mixed((matrix[0], matrix[1], matrix[2]), point)
    return x + matrix[3][0], y + matrix[3][1], z + matrix[3][2]


@kernel
def columns(matrices: Doubles, index: int) -> tuple[Triple, Triple, Triple, Triple]:
    """One of many affine transforms, as tuples that can stay in registers."""
    return (
        (matrices[index, 0, 0], matrices[index, 1, 0], matrices[index, 2, 0]),
        (matrices[index, 0, 1], matrices[index, 1, 1], matrices[index, 2, 1]),
        (matrices[index, 0, 2], matrices[index, 1, 2], matrices[index, 2, 2]),
        (matrices[index, 0, 3], matrices[index, 1, 3], matrices[index, 2, 3]),
    )


@kernel
def saturate(value: Real) -> Real:
    return min(max(value, ZERO), ONE)


XYZ = record(x=f32, y=f32, z=f32)
# A quantity that is linear across the picture.
PLANE = record(per_x=f32, per_y=f32, start=f32)


@kernel
def xyz(vector: Record) -> Triple:
    return vector.x, vector.y, vector.z


@kernel
def set_plane(plane: Record, terms: Triple) -> None:
    plane.per_x, plane.per_y, plane.start = terms


@kernel
def plane_at(plane: Record, x: Real, y: Real) -> Real:
    return plane.per_x * x + (plane.per_y * y + plane.start)
