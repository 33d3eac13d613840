"""Standing a scan on its floor, with its walls along X and Y."""

import math
from dataclasses import replace

import numpy as np

from interactive_world.errors import InputError
from interactive_world.scenes.meshfiles.reading import Y_UP_TO_Z_UP, check_extent
from interactive_world.scenes.meshfiles.simplifying import simplified
from interactive_world.scenes.meshfiles.soup import Array, Soup, area_vectors, unit
from interactive_world.scenes.meshfiles.spec import MeshFile

LONGEST_M = (1.5, 30.0)
LOWEST_CEILING_M = 1.9
ROUGH_FLOOR_M = 0.035

_STEP_M = 0.01
_SKETCH_TRIANGLES = 5000
_LEAST_FLOOR_M2 = 1.0


def levelled(soup: Soup, mesh: MeshFile) -> tuple[Soup, float]:
    """The scan in metres with its floor at 0, and the height of its ceiling or else of its top."""
    check_extent(soup.extent * mesh.scale, mesh.scale, *LONGEST_M, "a cropped scan or a 'scale'")
    _, along_y, along_z = soup.extent * mesh.scale
    is_z_up = LOWEST_CEILING_M < along_z < along_y or along_y < LOWEST_CEILING_M < along_z < 3.2
    up = mesh.up or ("z" if is_z_up and mesh.path.lower().endswith(".obj") else "y")
    soup = soup.transformed(mesh.scale * (Y_UP_TO_Z_UP if up == "y" else np.eye(3)))
    # Large triangles average out the noise that tips small ones every way.
    sketch = simplified(soup, _SKETCH_TRIANGLES)
    areas = area_vectors(sketch.vertices, sketch.triangles)
    rotation = _squaring(areas)
    soup, sketch = soup.transformed(rotation), sketch.transformed(rotation)
    floor, ceiling = _floor_and_ceiling(sketch)
    vertices = soup.vertices - (0, 0, floor)
    # Bumps in the floor would hide whatever thin thing lies on it.
    vertices[np.abs(vertices[:, 2]) < ROUGH_FLOOR_M, 2] *= 0.03
    return replace(soup, vertices=vertices), round(ceiling - floor, 2)


def _squaring(areas: Array) -> Array:
    """The least turn that levels the nearly level faces and puts most walls along X and Y."""
    normals = unit(areas)
    level = np.abs(normals[:, 2]) > 0.98
    x, y, z = (areas[level] * np.sign(areas[level, 2:])).sum(axis=0) + np.array([0, 0, 1e-9])
    x, y = round(x / z, 3), round(y / z, 3)
    tilt = np.array([[1, 0, -x], [0, 1, -y], [x, y, 1]]) / math.sqrt(1 + x * x + y * y)
    east, north, _ = areas[np.abs(normals[:, 2]) < 0.2].T
    angles, weights = np.degrees(np.arctan2(north, east)), np.hypot(east, north)
    votes = np.bincount(np.rint(angles).astype(int) % 90, weights, 90).round(4)
    angle = float(np.argmax(sum(np.roll(votes, by) * (4 - abs(by)) for by in range(-3, 4))))
    off = (angles - angle + 45) % 90 - 45
    near = weights * (np.abs(off) < 5)
    angle = round((angle + (near * off).sum() / (near.sum() + 1e-9) + 45) % 90 - 45, 1)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return np.asarray(np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) @ tilt).round(6)


def _floor_and_ceiling(soup: Soup) -> tuple[float, float]:
    areas = area_vectors(soup.vertices, soup.triangles)
    level = np.abs(unit(areas)[:, 2]) > 0.95
    heights, weights = soup.vertices[soup.triangles[level], 2].mean(axis=1), areas[level, 2]
    bottom, top = soup.vertices[:, 2].min(), soup.vertices[:, 2].max()
    steps = np.rint((heights - bottom) / _STEP_M).astype(int).clip(0)
    spread = np.convolve(np.bincount(steps, np.abs(weights), 5), np.ones(5), "same").round(4)
    wide = np.flatnonzero(spread >= max(0.3 * spread.max(), _LEAST_FLOOR_M2)) * _STEP_M + bottom
    if not len(wide) or top - wide[0] < 0.5:
        raise InputError("No level floor is found in it. Give the right 'up', y or z, or 'scale'.")
    near = np.abs(heights - wide[0]) < 0.06
    # A floor that is modelled as a slab is walked on at its top.
    if (slab := (heights - wide[0] < 0.35) & (weights > 0)).any() and weights[near].sum() < 0:
        near = slab if weights[slab].sum() > -0.5 * weights[near].sum() else near
    elif weights[near].sum() < 0.5 * np.abs(weights[near]).sum() and (near & (weights > 0)).any():
        near &= weights > 0
    order = np.argsort(heights[near], kind="stable")
    covered = np.cumsum(np.abs(weights[near][order]))
    floor = round(float(heights[near][order][np.searchsorted(covered, covered[-1] / 2)]), 3)
    overhead = wide[wide > floor + LOWEST_CEILING_M]
    return floor, float(overhead[0] + 2 * _STEP_M if len(overhead) else max(top, floor + 2.4))
