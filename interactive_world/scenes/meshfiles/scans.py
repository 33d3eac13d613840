"""A mesh file as a room."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely

from interactive_world.errors import InputError
from interactive_world.scenes import shapes
from interactive_world.scenes.layout import Design, Placement
from interactive_world.scenes.meshes import box_between, make_mesh, moved, turned
from interactive_world.scenes.meshfiles.levelling import ROUGH_FLOOR_M, levelled
from interactive_world.scenes.meshfiles.painting import color_word, divided, pieces_of, textures_of
from interactive_world.scenes.meshfiles.plans import Plan
from interactive_world.scenes.meshfiles.reading import naming, soup_of
from interactive_world.scenes.meshfiles.simplifying import simplified
from interactive_world.scenes.meshfiles.solids import Ledge, Voxels, colliders
from interactive_world.scenes.meshfiles.soup import Array, Soup, area_vectors
from interactive_world.scenes.meshfiles.spec import MeshFile, ScanSpec
from interactive_world.scenes.model import Box, Model, Part, Piece
from interactive_world.scenes.scenefile import Point
from interactive_world.scenes.shell import HALF_WALL_M
from interactive_world.scenes.visuals import Material, Vec3

DRAWN_TRIANGLES = 60_000
DRAWN_TEXELS = 2**22

_CELL_M = 0.04
_MOST_VOXELS = 2_000_000
_BOXES_PER_M2 = 6
_MOST_BOXES = 600
_MOST_SURFACES = 40
_LOWEST_SURFACE_M = 0.2
_HIGHEST_SURFACE_M = 1.7
_LARGEST_FURNITURE_M3 = 3.0
_THINNEST_M = 0.01
_OVERHANG_M = 0.15
# A scan's colours already hold the light that it was made in.
_OWN_LIGHT = 0.45


@dataclass(frozen=True, eq=False)
class Furniture:
    """A surface and what bears it, cut out of the scan."""

    ledge: Ledge
    position: Vec3
    yaw_deg: float
    part: Part


@dataclass(frozen=True, eq=False)
class Scan:
    """The south-west corner of the space within its walls is at the origin."""

    file: MeshFile
    plan: Plan
    height: float
    outline: tuple[Point, ...]
    pieces: tuple[Piece, ...]
    walls: tuple[Box, ...]
    furniture: tuple[Furniture, ...]

    def placements(self, spec: ScanSpec) -> list[Placement]:
        names: dict[int, str] = {}
        for name, point in spec.surfaces.items():
            if (other := names.setdefault(self._index_at(name, point), name)) != name:
                raise InputError(f"'{other}' and '{name}' are one surface. Remove one.")
        placements = []
        for index, each in enumerate(self.furniture):
            name = names.get(index, f"surface_{index + 1}")
            design = Design(re.sub(r"[\d_]+$", "", name), mesh=replace(self.file, surface=index))
            placements.append(Placement(name, design, each.position, each.yaw_deg, fixed=True))
        return placements

    def _index_at(self, name: str, point: tuple[float, ...]) -> int:
        """The surface at a point: the highest, or the one nearest to a given height."""
        near = [
            (abs(ledge.low[2] - (*point, self.height)[2]), index)
            for index, ledge in enumerate(each.ledge for each in self.furniture)
            if all(ledge.low[i] - 0.1 <= point[i] <= ledge.high[i] + 0.1 for i in range(2))
        ]
        if not near:
            found = [[round(v, 2) for v in f.ledge.surface.centre] for f in self.furniture[:12]]
            hint = f"The largest are at {str(found)[1:-1]}." if found else "The scan has none."
            raise InputError(f"There is no surface for '{name}' at {list(point)}. {hint}")
        return min(near)[1]


def surface_model(design: Design) -> Model:
    assert design.mesh
    assert design.mesh.surface is not None
    part = scan_of(replace(design.mesh, surface=None)).furniture[design.mesh.surface].part
    (x, y, z), noun = part.bounds.half, design.category.replace("_", " ")
    height = round(part.bounds.centre[2] + z, 4)
    return Model(design.category, (2 * x, 2 * y, height), (replace(part, noun=noun),))


@lru_cache(maxsize=4)
def scan_of(file: MeshFile) -> Scan:
    soup = soup_of(file)
    with naming(file.path):
        return _scan(*levelled(soup, file), file)


def _scan(soup: Soup, height: float, file: MeshFile) -> Scan:
    textures = textures_of(soup, DRAWN_TEXELS)
    volume = float(np.prod(soup.extent + _CELL_M))
    voxels = Voxels(soup, round(max(_CELL_M, (volume / _MOST_VOXELS) ** (1 / 3)), 3))
    plan = Plan(voxels, height)
    shift = np.array([-plan.shape.bounds[0], -plan.shape.bounds[1], 0])
    voxels.move(shift)
    plan = Plan(voxels, height)
    plan.start([])
    voxels.fill_hollows(_LARGEST_FURNITURE_M3)
    voxels.keep(plan.inside, 2 * ROUGH_FLOOR_M, height - 0.12)
    found = voxels.ledges(0.015, 0.16, 0.12, 3 * _MOST_SURFACES)
    usable = (
        e for e in found if _LOWEST_SURFACE_M < e.low[2] < _HIGHEST_SURFACE_M and e.area > 0.05
    )
    ledges = list(usable)[:_MOST_SURFACES]
    boxes = voxels.boxes(ledges, min(round(_BOXES_PER_M2 * plan.shape.area), _MOST_BOXES))
    drawn = _facing_in(simplified(soup.transformed(np.eye(3), shift), DRAWN_TRIANGLES))
    pieces = [_lit(piece) for piece in pieces_of(drawn, textures)]
    furniture = {}
    for ledge in sorted(ledges, key=lambda each: each.low[2]):
        furniture[ledge], boxes, pieces = _cut_out(ledge, plan.front_of(ledge), boxes, pieces)
    grown = plan.shape.buffer(HALF_WALL_M, join_style="mitre")
    corners = shapes.anticlockwise(
        tuple((round(x, 3), round(y, 3)) for x, y in grown.exterior.coords[:-1])
    )
    outline = tuple((x, y) for x, y in corners)
    walls = (*_walls(outline, height), *colliders(boxes, _THINNEST_M))
    shell = (*pieces, *_backing(drawn, height))
    return Scan(
        file, plan, height, outline, shell, walls, tuple(map(furniture.__getitem__, ledges))
    )


def _facing_in(soup: Soup) -> Soup:
    """A small model is drawn from both sides. A dense scan is drawn from the side it was seen."""
    is_small = len(soup.triangles) <= DRAWN_TRIANGLES // 4
    floor = soup.triangles[np.abs(soup.vertices[soup.triangles, 2]).max(axis=1) < ROUGH_FLOOR_M]
    rising = area_vectors(soup.vertices, floor)[:, 2]
    is_inside_out = rising.sum() < -0.9 * np.abs(rising).sum()
    return replace(
        soup,
        triangles=soup.triangles[:, ::-1] if is_inside_out and not is_small else soup.triangles,
        paints=tuple(replace(paint, two_sided=is_small) for paint in soup.paints),
    )


def _lit(piece: Piece) -> Piece:
    if piece.material.texture is None:
        return piece
    return Piece(piece.mesh, replace(piece.material, gloss=0, metal=0, glow=_OWN_LIGHT))


def _cut_out(
    ledge: Ledge, turns: int, boxes: Array, pieces: list[Piece]
) -> tuple[Furniture, Array, list[Piece]]:
    """The furniture under a ledge, and the boxes and pieces that are left."""
    surface = ledge.surface
    x, y, level = surface.centre
    low = np.array([ledge.low[0] - _OVERHANG_M, ledge.low[1] - _OVERHANG_M, 0.002])
    high = np.array([ledge.high[0] + _OVERHANG_M, ledge.high[1] + _OVERHANG_M, level + 0.03])
    own = ((low <= boxes[:, :3]) & (boxes[:, 3:] <= high)).all(axis=1)
    slab = (*ledge.low[:2], level - _THINNEST_M, *ledge.high[:2], level)
    solid, others = np.vstack([slab, boxes[own]]) - (x, y, 0, x, y, 0), boxes[~own]
    others[ledge.bears_on(others), 5] -= _THINNEST_M / 2
    half = surface.half
    for _ in range(turns):
        solid, half = solid[:, [1, 3, 2, 4, 0, 5]] * (1, -1, 1, 1, -1, 1), half[::-1]
    drawn, pieces = divided(pieces, low, high)
    local = [
        Piece(turned(moved(p.mesh, (-x, -y, 0)), (0, 0, -90 * turns)), p.material) for p in drawn
    ]
    wide, deep = np.abs(solid[:, [0, 1, 3, 4]]).reshape(-1, 2).max(axis=0).tolist()
    part = Part(
        "body",
        "surface",
        box_between((-wide, -deep, float(solid[:, 2].min())), (wide, deep, level)),
        color=color_word(local) if local else "",
        affordances=frozenset({"support"}),
        pieces=tuple(local),
        colliders=colliders(solid, _THINNEST_M),
        surface=replace(surface, centre=(0, 0, level), half=half),
    )
    return Furniture(ledge, (x, y, 0), 90.0 * turns, part), others, pieces


def _walls(outline: tuple[Point, ...], height: float) -> list[Box]:
    """Nobody walks out through a hole in the scan."""
    lines = (shapely.LineString(side) for side in pairwise((*outline, outline[0])))
    bounds = (line.buffer(HALF_WALL_M, cap_style="square").bounds for line in lines)
    return [box_between((a, b, 0), (c, d, height)) for a, b, c, d in bounds]


def _backing(soup: Soup, height: float) -> list[Piece]:
    """A plain box round the scan, which shows through its holes."""
    low, high = soup.vertices.min(axis=0) - 0.02, soup.vertices.max(axis=0) + 0.02
    high[2] = max(high[2], height)
    room = moved(
        shapes.box(tuple((high - low).tolist())), (*((low + high) / 2)[:2].tolist(), low[2])
    )
    inward = make_mesh(room.vertices, -room.normals, room.uvs, room.triangles[:, ::-1])
    return [Piece(inward, Material((0.74, 0.72, 0.69), glow=_OWN_LIGHT))]
