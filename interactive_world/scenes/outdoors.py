"""A garden's shell: ground, fence and sky, and the outer half of the walls that stand in it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
import shapely

from interactive_world.scenes import shapes
from interactive_world.scenes.materials import material, repeat_of
from interactive_world.scenes.meshes import box_between, make_mesh, merged, moved
from interactive_world.scenes.model import Box, Piece
from interactive_world.scenes.partitions import slab
from interactive_world.scenes.scenefile import RoomSpec, SceneFile, Window
from interactive_world.scenes.shell import DOORWAY_HEIGHT_M, HALF_WALL_M, Edge, Range, edges_of
from interactive_world.scenes.visuals import Light, Mesh

_FENCE_M = 1.6
_POST_PITCH_M = 2.4
_SKY_M = 16.0
_SUN_M = 14.0
_SUN_STRENGTH = 24.0
_FACING = {(1, 0): "north", (0, 1): "west", (-1, 0): "south", (0, -1): "east"}
_TRIM = "paint f7f6f2"


class GardenShell:
    """An outdoor room's ``pieces``, ``walls`` and ``lights``. Indoor rooms may stand within it."""

    def __init__(self, scene: SceneFile, garden: RoomSpec) -> None:
        self.walls: list[Box] = []
        self._scene, self._meshes = scene, dict[str, list[Mesh]]()
        plot = shapely.Polygon(garden.outline)
        indoors = (room for room in scene.rooms.values() if not room.outdoors)
        built = shapely.union_all([shapely.Polygon(room.outline) for room in indoors])
        built = built.intersection(plot).simplify(1e-6)
        paved = shapely.union_all([shapely.box(*low, *high) for low, high in garden.paving])
        self._ground(garden.floor, plot.difference(built).difference(paved))
        self._ground("tiles c4bfb4", plot.difference(built).intersection(paved))
        for edge in _outer_edges(built):
            self._facade(edge, garden.walls)
        for edge in edges_of(garden):
            self._fence(edge)
        self._sky(plot)
        self.lights = list(_daylight(plot, built, garden.brightness))

    @property
    def pieces(self) -> list[Piece]:
        return [Piece(merged(all, repeat_of(of)), material(of)) for of, all in self._meshes.items()]

    def _slab(self, of: str, box: Box) -> Box:
        self._meshes.setdefault(of, []).append(slab(box))
        return box

    def _ground(self, of: str, area: Any) -> None:
        triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(area))
        if len(triangles):
            rings = shapely.get_coordinates(shapely.orient_polygons(triangles))
            flat = rings.reshape(-1, 4, 2)[:, :3].reshape(-1, 2)
            points, up = np.pad(flat, ((0, 0), (0, 1))), [(0, 0, 1)] * len(flat)
            self._meshes.setdefault(of, []).append(make_mesh(points, up, flat, range(len(flat))))

    def _facade(self, edge: Edge, of: str) -> None:
        height, skin = self._scene.height, (0, HALF_WALL_M)
        openings = filter(edge.holds, [*self._scene.doorways, *self._scene.windows])
        start, end = edge.span[0] - HALF_WALL_M + 0.001, edge.span[1] + HALF_WALL_M - 0.001
        self._slab("paint 4a4d52", edge.box((start, end), (0, 0.2), (height, height + 0.22)))
        for opening in sorted(openings, key=lambda each: each.at[edge.axis]):
            middle, half = opening.at[edge.axis], opening.width / 2
            gap = (middle - half, middle + half)
            up = opening.up if isinstance(opening, Window) else (0, DOORWAY_HEIGHT_M)
            self._frame(edge, gap, up)
            if isinstance(opening, Window):
                self._slab("glass 6f8ea6", edge.box(gap, (0.01, HALF_WALL_M + 0.004), up))
            else:
                self.walls.append(self._slab(of, edge.box((start, gap[0]), skin, (0, height))))
                self.walls.append(self._slab(of, edge.box(gap, skin, (up[1], height))))
                start = gap[1]
        self.walls.append(self._slab(of, edge.box((start, end), skin, (0, height))))

    def _frame(self, edge: Edge, along: Range, up: Range) -> None:
        (left, right), out = along, (0, HALF_WALL_M + 0.016)
        self._slab(_TRIM, edge.box((left - 0.07, left + 0.002), out, up))
        self._slab(_TRIM, edge.box((right - 0.002, right + 0.07), out, up))
        self._slab(_TRIM, edge.box((left - 0.07, right + 0.07), out, (up[1] - 0.002, up[1] + 0.07)))

    def _fence(self, edge: Edge) -> None:
        low, high = edge.span
        self.walls.append(edge.box(edge.span, (0, HALF_WALL_M), (0, _FENCE_M)))
        self._slab("planks a98258", edge.box(edge.span, (0, 0.03), (0, _FENCE_M)))
        for along in np.linspace(low, high, round((high - low) / _POST_PITCH_M) + 2).tolist():
            post = edge.box((along - 0.05, along + 0.05), (0, HALF_WALL_M), (0, _FENCE_M + 0.08))
            self._slab("walnut", post)

    def _sky(self, plot: Any) -> None:
        left, bottom, right, top = plot.bounds
        outside = shapes.box((right - left + 8, top - bottom + 8, _SKY_M + 1))
        inside = make_mesh(
            outside.vertices, -outside.normals, outside.uvs, outside.triangles[:, ::-1]
        )
        middle = (left + right) / 2, (bottom + top) / 2, -1
        self._meshes["glow b4d6f2"] = [moved(inside, middle)]


def _outer_edges(built: Any) -> Iterator[Edge]:
    """Each outer wall, as seen from the garden."""
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(built))):
        for start, end in pairwise(ring.coords):
            dx, dy = ((b > a) - (b < a) for a, b in zip(start, end, strict=True))
            low, high = sorted((start[abs(dy)], end[abs(dy)]))
            yield Edge(_FACING[dx, dy], (low, high), start[abs(dx)])


def _daylight(plot: Any, built: Any, brightness: float) -> Iterator[Light]:
    """A light fills a box, so there is one on each side of the buildings and none over them."""
    left, bottom, right, top = plot.bounds
    sides = [(left, bottom, right, top)]
    if not built.is_empty:
        west, south, east, north = built.bounds
        sides = [
            (left, bottom, west - 0.1, top),
            (east + 0.1, bottom, right, top),
            (west - 0.1, bottom, east + 0.1, south - 0.1),
            (west - 0.1, north + 0.1, east + 0.1, top),
        ]
    for x0, y0, x1, y1 in sides:
        if x0 < x1 and y0 < y1:
            x, y, _ = box_between((x0, y0, 0), (x1, y1, 0)).centre
            strength = _SUN_STRENGTH * brightness
            yield Light((x, y, _SUN_M), (x0, y0, 0), (x1, y1, _SUN_M), strength=strength)
