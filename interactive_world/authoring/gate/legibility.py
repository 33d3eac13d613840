"""How large a thing, and the print on it, come out in a frame."""

import math
from collections.abc import Iterator

import numpy as np

from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.geometry import frame_index, frames_of, leaf_index
from interactive_world.physics.pose import Floats
from interactive_world.rendering.looks.subject import object_id
from interactive_world.rendering.renderer import Optics, Picture
from interactive_world.scenes.displays import Display, Sheet
from interactive_world.scenes.entries import Mark
from interactive_world.scenes.lettering import shrink, squeeze
from interactive_world.scenes.visuals import Mesh
from interactive_world.semantics.world import World

SCREEN = "screen"

_ACROSS = (0.2, 0.5, 0.8)
_DEPTH_TOLERANCE_M = 0.02
_LEAST_WIDTH_SHARE = 0.5
_NUDGE = 0.01


def area_px(world: World, key: str, picture: Picture) -> int:
    things = (world.scene[key], *world.scene.parts_of(key))
    return int(np.isin(picture.ids, [object_id(thing) for thing in things]).sum())


def caps_px(world: World, key: str, field: str, picture: Picture, optics: Optics) -> float:
    """The height of a field's capitals, or 0 if it is out of the frame, hidden or turned away."""
    thing, best = world.scene[key], 0.0
    frames = frames_of(world.scene, world.state)
    view = np.linalg.inv(head_camera(world.state.body))
    leaf = thing.part.joint.pieces if thing.part.joint else ()
    for pieces, frame in ((thing.part.pieces, frame_index(thing)), (leaf, leaf_index(thing))):
        for piece in pieces:
            materials = (piece.material, *piece.looks.values())
            for sheet in {m.texture.sheet for m in materials if isinstance(m.texture, Display)}:
                for mark, caps_mm in _marks(sheet, field, world.state[key].screen):
                    to_camera = view @ frames[frame]
                    scale = _px_per_m(piece.mesh, sheet, mark, to_camera, picture, optics)
                    best = max(best, scale * caps_mm / 1000)
    return best


def _marks(sheet: Sheet, field: str, screen: str) -> Iterator[tuple[Mark, float]]:
    for mark in sheet.marks:
        if mark.field == field:
            yield mark, shrink(dict(sheet.text)[field], mark, sheet.picture_m).caps_mm
        elif field == SCREEN and mark.reading:
            words = screen if mark.reading == SCREEN else mark.words
            if words:
                yield mark, squeeze(words, mark, sheet.picture_m).caps_mm


def _px_per_m(
    mesh: Mesh, sheet: Sheet, mark: Mark, to_camera: Floats, picture: Picture, optics: Optics
) -> float:
    """The scale at the middle of a mark, if all of it shows. Letters seen aslant count for less."""
    left, top, right, bottom = mark.box
    spots = [
        (left + (right - left) * x, top + (bottom - top) * y) for x in _ACROSS for y in _ACROSS
    ]
    u, v = spots[len(spots) // 2]
    points = [_point_at(mesh, *uv) for uv in (*spots, (u, v), (u + _NUDGE, v), (u, v + _NUDGE))]
    seen = np.array([to_camera[:3, :3] @ p + to_camera[:3, 3] for p in points if p is not None])
    if len(seen) < len(points) or (depths := -seen[:, 2]).min() <= 0:
        return 0.0
    focal_px = optics.width / 2 / math.tan(math.radians(optics.fov_deg) / 2)
    size = np.array([optics.width, optics.height])
    pixels = seen[:, :2] * (1, -1) * focal_px / depths[:, None] + size / 2
    if (pixels < 0).any() or (pixels >= size).any():
        return 0.0
    columns, rows = pixels.astype(int).T
    if (picture.depth[rows, columns] < depths - _DEPTH_TOLERANCE_M).any():
        return 0.0
    across, down = (pixels[-2:] - pixels[-3]) / (_NUDGE * np.array(sheet.picture_m))[:, None]
    if across[0] * down[1] - across[1] * down[0] <= 0:
        return 0.0
    return min(math.hypot(*down), math.hypot(*across) / _LEAST_WIDTH_SHARE)


def _point_at(mesh: Mesh, u: float, v: float) -> Floats | None:
    """Where on a mesh a point of its picture lies."""
    first, second, third = (mesh.uvs[mesh.triangles[:, n]].astype(float) for n in range(3))
    (ax, ay), (bx, by), (px, py) = (second - first).T, (third - first).T, ((u, v) - first).T
    with np.errstate(divide="ignore", invalid="ignore"):
        s, t = np.array([px * by - py * bx, ax * py - ay * px]) / (ax * by - ay * bx)
        inside = np.flatnonzero((s >= -1e-6) & (t >= -1e-6) & (s + t <= 1 + 1e-6))
    if not inside.size:
        return None
    n = inside[0]
    point: Floats = np.array([1 - s[n] - t[n], s[n], t[n]]) @ mesh.vertices[mesh.triangles[n]]
    return point
