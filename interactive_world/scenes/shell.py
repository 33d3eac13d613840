"""Floors, walls, ceilings, frames and windows. Each room builds its own half of its walls."""

import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from interactive_world.errors import InputError
from interactive_world.scenes import shapes
from interactive_world.scenes.entries import Mark
from interactive_world.scenes.layout import Gap
from interactive_world.scenes.materials import material, repeat_of
from interactive_world.scenes.meshes import box_between, make_mesh, merged, moved, turned
from interactive_world.scenes.model import Box, Piece
from interactive_world.scenes.scenefile import Opening, Point, RoomSpec, SceneFile, Window
from interactive_world.scenes.visuals import Light, Material, Mesh, Texture

HALF_WALL_M = 0.06
DOORWAY_HEIGHT_M = 2.04
_LINING_M = 0.015
_TRIM = "paint f7f6f2"
_COMPASS = {(1, 0): "south", (0, 1): "east", (-1, 0): "north", (0, -1): "west"}

Range = tuple[float, float]


@dataclass(frozen=True)
class Edge:
    """One wall of a room: where it runs along its axis, and where it stands on the other."""

    side: str
    span: Range
    line: float

    @property
    def axis(self) -> int:
        return int(self.side in ("east", "west"))

    @property
    def yaw_deg(self) -> float:
        """The heading of something with its back to this wall."""
        return {"north": 0.0, "west": 90.0, "south": 180.0, "east": -90.0}[self.side]

    def point(self, along: float, out: float) -> Point:
        """``out`` is measured into the room from the middle of the wall."""
        across = self.line + (out if self.side in ("south", "west") else -out)
        return (across, along) if self.axis else (along, across)

    def holds(self, opening: Opening) -> bool:
        along, across = opening.at[self.axis], opening.at[1 - self.axis]
        margin = opening.width / 2 + HALF_WALL_M
        return (
            abs(across - self.line) < 1e-3
            and self.span[0] + margin <= along <= self.span[1] - margin
        )

    def box(self, along: Range, out: Range, up: Range) -> Box:
        low, high = ((*self.point(along[end], out[end]), up[end]) for end in range(2))
        return box_between(low, high)


def edges_of(room: RoomSpec) -> list[Edge]:
    edges = []
    for start, end in pairwise((*room.outline, room.outline[0])):
        dx, dy = ((b > a) - (b < a) for a, b in zip(start, end, strict=True))
        low, high = sorted((start[abs(dy)], end[abs(dy)]))
        edges.append(Edge(_COMPASS[dx, dy], (low, high), start[abs(dx)]))
    return edges


def lights_of(room: RoomSpec, height: float) -> list[Light]:
    xs, ys = zip(*room.outline, strict=True)
    low, high = (min(xs), min(ys), 0.0), (max(xs), max(ys), height)
    return [
        Light((x, y, height - 0.3), low, high, strength=room.brightness)
        for x, y in _light_spots(room)
    ]


def _light_spots(room: RoomSpec) -> tuple[Point, ...]:
    xs, ys = zip(*room.outline, strict=True)
    return room.lights or (((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2),)


def gaps_of(scene: SceneFile, key: str) -> list[Gap]:
    return [
        Gap(key, each.at, each.width, _heights(each), edge.yaw_deg, isinstance(each, Window))
        for edge in edges_of(scene.rooms[key])
        for each in (*scene.doorways, *scene.windows)
        if edge.holds(each)
    ]


class RoomShell:
    """One room's share of the shell, in ``pieces``, ``walls`` and ``windows``."""

    def __init__(self, scene: SceneFile, room: RoomSpec) -> None:
        self.walls: list[Box] = []
        self.windows: list[Box] = []
        self._scene, self._room = scene, room
        self._meshes: dict[str, list[Mesh]] = {}
        self._views: list[Piece] = []
        self._floor_and_ceiling()
        for edge in edges_of(room):
            self._wall(edge)
        for x, y in _light_spots(room):
            self._add(_TRIM, moved(shapes.cylinder(0.19, 0.02, 0, 24), (x, y, scene.height - 0.02)))
            dome = shapes.lathe(((0, 0), (0.08, 0.008), (0.14, 0.03), (0.17, 0.06)))
            self._add("glow fff6e2", moved(dome, (x, y, scene.height - 0.08)))

    @property
    def pieces(self) -> list[Piece]:
        return self._views + [
            Piece(merged(meshes, repeat_of(of)), material(of))
            for of, meshes in self._meshes.items()
        ]

    def _add(self, of: str, mesh: Mesh) -> None:
        self._meshes.setdefault(of, []).append(mesh)

    def _slab(self, of: str, edge: Edge, along: Range, out: Range, up: Range) -> Box:
        box = edge.box(along, out, up)
        (x, y, _), (dx, dy, dz) = box.centre, box.half
        mesh = moved(shapes.box((2 * dx, 2 * dy, 2 * dz)), (x, y, up[0]))
        # Patterns follow the building, so that they run on from one slab to the next.
        self._add(of, replace(mesh, uvs=mesh.vertices[:, [edge.axis, 2]]))
        return box

    def _floor_and_ceiling(self) -> None:
        outline = self._room.outline
        triangles = np.array(shapes.triangulate(outline))
        for of, z, up in ((self._room.floor, 0, 1), ("ceiling", self._scene.height, -1)):
            vertices, normals = [(x, y, z) for x, y in outline], [(0, 0, up)] * len(outline)
            self._add(of, make_mesh(vertices, normals, outline, triangles[:, ::up]))

    def _wall(self, edge: Edge) -> None:
        height, inner = self._scene.height, (0, HALF_WALL_M)
        openings = [*self._scene.doorways, *self._scene.windows]
        gaps = sorted(filter(edge.holds, openings), key=lambda each: each.at[edge.axis])
        start, end = self._reach(edge)
        solid_from = painted_from = start
        for opening in gaps:
            middle, half = opening.at[edge.axis], opening.width / 2 + _LINING_M
            gap = (middle - half, middle + half)
            if gap[0] < painted_from:
                raise InputError(f"Openings overlap at {list(opening.at)}. Move them apart.")
            bottom, top = _heights(opening)
            self._slab(self._room.walls, edge, (painted_from, gap[0]), inner, (0, height))
            self._slab(self._room.walls, edge, gap, inner, (top + _LINING_M, height))
            self._frame(edge, (gap[0] + _LINING_M, gap[1] - _LINING_M), (bottom, top))
            painted_from = gap[1]
            if isinstance(opening, Window):
                self._slab(self._room.walls, edge, gap, inner, (0, bottom - _LINING_M))
                self._window(edge, opening)
            else:
                self._solid(edge, (solid_from, gap[0] + _LINING_M))
                self.walls.append(edge.box(gap, inner, (top, height)))
                solid_from = gap[1] - _LINING_M
        self._slab(self._room.walls, edge, (painted_from, end), inner, (0, height))
        self._solid(edge, (solid_from, end))
        self._slab(_TRIM, edge, (start, end), (0.05, 0.085), (height - 0.05, height))
        for facing in self._room.facings:
            along = max(facing.along[0], start), min(facing.along[1], end)
            if facing.wall == edge.side and along[0] < along[1]:
                for stretch, up in _round_openings(along, facing.up, gaps, edge.axis):
                    self._slab(facing.of, edge, stretch, (0.05, HALF_WALL_M + 0.003), up)

    def _reach(self, edge: Edge) -> Range:
        """A wall's span, lengthened to fill the corners that jut into the room."""
        low, high = edge.span
        jutting = [
            contains(self._room, edge.point(along, HALF_WALL_M))
            for along in (low - 0.01, high + 0.01)
        ]
        return low - HALF_WALL_M * jutting[0], high + HALF_WALL_M * jutting[1]

    def _solid(self, edge: Edge, along: Range) -> None:
        self.walls.append(edge.box(along, (0, HALF_WALL_M), (0, self._scene.height)))
        skirting = (along[0] + 0.02, along[1] - 0.02)
        self._slab(_TRIM, edge, skirting, (0.05, HALF_WALL_M + 0.012), (0, 0.1))

    def _frame(self, edge: Edge, along: Range, up: Range) -> None:
        (left, right), top = along, up[1]
        out, width = (0, HALF_WALL_M + 0.016), 0.07
        self._slab(_TRIM, edge, (left - width, left), out, up)
        self._slab(_TRIM, edge, (right, right + width), out, up)
        self._slab(_TRIM, edge, (left - width, right + width), out, (top, top + width))

    def _window(self, edge: Edge, window: Window) -> None:
        middle, (bottom, top) = window.at[edge.axis], window.up
        left, right = middle - window.width / 2, middle + window.width / 2
        self._slab(_TRIM, edge, (left - 0.09, right + 0.09), (0, 0.1), (bottom - 0.035, bottom))
        self.windows.append(edge.box((left, right), (0, HALF_WALL_M), window.up))
        panes = max(1, math.floor(window.width / 0.55))
        for index in range(panes + 1):
            bar = left + 0.02 + (window.width - 0.04) * index / panes
            self._slab(_TRIM, edge, (bar - 0.02, bar + 0.02), (0.004, 0.035), window.up)
        for level in (bottom + 0.02, top - 0.02, bottom + (top - bottom) * 0.7):
            self._slab(_TRIM, edge, (left, right), (0.004, 0.03), (level - 0.02, level + 0.02))
        pane = turned(shapes.panel(window.width, top - bottom), (0, 0, edge.yaw_deg))
        pane = moved(pane, (*edge.point(middle, 0.008), (bottom + top) / 2))
        view = _view(self._scene.windows.index(window) % 3)
        self._views.append(Piece(pane, Material(texture=view, glow=1.0)))


def _heights(opening: Opening) -> Range:
    return opening.up if isinstance(opening, Window) else (0, DOORWAY_HEIGHT_M)


def _round_openings(
    along: Range, up: Range, openings: list[Opening], axis: int
) -> list[tuple[Range, Range]]:
    """What is left of a patch of wall once its openings, given in order, are cut out."""
    (start, end), patches = along, []
    for opening in openings:
        middle, half, (bottom, top) = opening.at[axis], opening.width / 2, _heights(opening)
        gap = max(middle - half - _LINING_M, start), min(middle + half + _LINING_M, end)
        if gap[0] < gap[1] and bottom < up[1] and up[0] < top:
            below, above = (up[0], bottom - _LINING_M), (top + _LINING_M, up[1])
            patches += [((start, gap[0]), up), (gap, below), (gap, above)]
            start = gap[1]
    patches.append(((start, end), up))
    return [patch for patch in patches if all(low < high for low, high in patch)]


def contains(room: RoomSpec, point: Point) -> bool:
    x, y = point
    sides = pairwise((*room.outline, room.outline[0]))
    return sum((y0 > y) != (y1 > y) and x0 > x for (x0, y0), (_, y1) in sides) % 2 == 1


@cache
def _view(variant: int) -> Texture:
    def painted() -> NDArray[np.uint8]:
        from interactive_world.scenes.artwork import paint

        return paint([Mark(draw="garden")], (1.4, 1.2), (1, 1, 1), {}, variant)

    return Texture(painted)
