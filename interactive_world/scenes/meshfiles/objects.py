"""A mesh file as an object."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath

import numpy as np

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.layout import Design
from interactive_world.scenes.materials import palette, rgb
from interactive_world.scenes.meshes import box_between
from interactive_world.scenes.meshfiles.painting import color_word, divided, pieces_of, textures_of
from interactive_world.scenes.meshfiles.reading import (
    Y_UP_TO_Z_UP,
    check_extent,
    located,
    naming,
    soup_of,
)
from interactive_world.scenes.meshfiles.simplifying import simplified
from interactive_world.scenes.meshfiles.solids import Ledge, Voxels, colliders
from interactive_world.scenes.meshfiles.soup import Soup
from interactive_world.scenes.meshfiles.spec import MeshFile, MeshSpec
from interactive_world.scenes.model import Affordance, Model, Part, Piece

DRAWN_TRIANGLES = 12_000
DRAWN_TEXELS = 2**21
LONGEST_M = (0.005, 6.0)

_CELLS_ALONG = 64
_HANDY_M = 0.5
_PUSHABLE_M = 2.0
_THINNEST_M = 0.002


def mesh_design(spec: MeshSpec, folder: Path, design: Design) -> Design:
    """``design`` holds what the scene or role says beside the mesh."""
    if design.text:
        raise InputError("A mesh has no label. Remove 'text', and put the words in its texture.")
    if design.size and (spec.size or "scale" in spec.model_fields_set):
        raise InputError("Give the mesh one 'size' or one 'scale'.")
    longest, size = (spec.size, None) if isinstance(spec.size, float) else (None, spec.size)
    mesh = replace(located(spec, folder), longest=longest, names=spec.names, can=spec.can)
    category = "_".join(design.category.lower().split()) or _named_after(spec.file)
    if not re.fullmatch("[a-z][a-z0-9_]{0,59}", category):
        raise InputError(
            f"'{category[:80]}' cannot be a category. Write it in a-z, digits and underscores, "
            "and give other spellings in the mesh's 'names'."
        )
    return Design(category, 0, size or design.size, design.color, mesh=mesh)


def _named_after(file: str) -> str:
    stem = unicodedata.normalize("NFKD", PureWindowsPath(file).stem).encode("ascii", "ignore")
    words = re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", stem.decode())
    return "_".join(words).lower()[:60].strip("_") or "object"


@lru_cache(maxsize=256)
def object_model(design: Design) -> Model:
    assert design.mesh
    if design.color:
        return _painted(object_model(replace(design, color=None)), design.color)
    soup = soup_of(design.mesh)
    with naming(design.mesh.path):
        return _model(_posed(soup, design.mesh, design), design.mesh, design.category)


def _posed(soup: Soup, mesh: MeshFile, design: Design) -> Soup:
    """In metres, with Z up and the middle of its underside at the origin."""
    _, on_y, on_z = np.abs(soup.vertices.min(axis=0)) < 0.002 * soup.extent
    stands_on_z = on_z and not on_y and mesh.path.lower().endswith(".obj")
    if (mesh.up or ("z" if stands_on_z else "y")) == "y":
        soup = soup.transformed(Y_UP_TO_Z_UP)
    extent = soup.extent
    factors = np.full(3, mesh.longest / extent.max() if mesh.longest else mesh.scale)
    if design.size:
        if min(design.size) <= 0:
            raise InputError("Each side of its 'size' must be above 0.")
        factors = np.divide(design.size, extent, out=np.ones(3), where=extent > 0)
    check_extent(extent * factors, factors[0], *LONGEST_M, "a 'size' in metres, or a 'scale'")
    middle = soup.vertices.min(axis=0) + extent * (0.5, 0.5, 0)
    return soup.transformed(np.diag(factors), -middle * factors)


def _model(soup: Soup, mesh: MeshFile, category: str) -> Model:
    textures = textures_of(soup, DRAWN_TEXELS)
    width, depth, height = np.maximum(soup.extent, _THINNEST_M).round(4).tolist()
    longest = max(width, depth, height)
    voxels = Voxels(soup, longest / _CELLS_ALONG)
    voxels.fill_hollows(longest**3)
    can = set[Affordance](mesh.can or ())
    if mesh.can is None:
        can |= {"grab"} if longest <= _HANDY_M else {"push"} if longest <= _PUSHABLE_M else set()
    ledges: list[Ledge] = []
    if can & {"support", "sit"} or (mesh.can is None and "grab" not in can):
        ledges = _ledges(voxels, min(width, depth))
        if not ledges and mesh.can:
            raise InputError(
                "It has no level face with room above it. Remove 'support' and 'sit' from 'can', "
                "or give the right 'up'."
            )
        can |= {"support"} if ledges and mesh.can is None else set()
    boxes = voxels.boxes(ledges, 8 if longest <= _HANDY_M else 32)
    pieces = list(pieces_of(simplified(soup, DRAWN_TRIANGLES), textures))
    color, shelves = color_word(pieces), []
    for number, ledge in enumerate(sorted(ledges[1:], key=lambda each: each.low[::-1]), start=1):
        own = (
            ledge.bears_on(boxes)
            & (boxes[:, 5] <= ledge.low[2] + 1e-6)
            & ~ledges[0].bears_on(boxes)
        )
        board = box_between(
            (*ledge.low[:2], ledge.low[2] - _THINNEST_M), (*ledge.high[:2], ledge.low[2])
        )
        solid, boxes = colliders(boxes[own], _THINNEST_M), boxes[~own]
        board_top = (*ledge.high[:2], ledge.low[2])
        margin = np.full(3, 2 * voxels.cell_m)
        drawn, rest = divided(pieces, ledge.low - margin, np.add(board_top, margin))
        drawn, pieces = (drawn, rest) if rest else ([], pieces)
        shelves.append(
            Part(
                f"level_{number}",
                "shelf" if ledge.is_covered else "surface",
                board,
                "body",
                color=color,
                affordances=frozenset({"support"}),
                pieces=tuple(drawn),
                colliders=solid or (board,),
                surface=ledge.surface,
            )
        )
    whole = Part(
        "body",
        category.replace("_", " "),
        box_between((-width / 2, -depth / 2, 0), (width / 2, depth / 2, height)),
        names=mesh.names,
        color=color,
        affordances=frozenset(can),
        pieces=tuple(pieces),
        colliders=colliders(boxes, _THINNEST_M),
        surface=ledges[0].surface if ledges else None,
    )
    return Model(category, (width, depth, height), (whole, *shelves))


def _ledges(voxels: Voxels, narrowest_m: float) -> list[Ledge]:
    """The object's own surface comes first: the highest of those that are nearly the largest."""
    side_m = min(0.12, 0.4 * narrowest_m)
    # A cushion is less level than a board.
    ledges = voxels.ledges(0.003, side_m, 0.06, 16) or voxels.ledges(0.02, side_m, 0.06, 16)
    large = [each for each in ledges if each.area >= 0.7 * ledges[0].area]
    own = max(large, key=lambda each: each.low[2], default=None)
    kept = (e for e in ledges if e.is_covered or e.area >= 0.25 * ledges[0].area)
    return sorted(kept, key=lambda each: each is not own)


def _painted(model: Model, color: str) -> Model:
    if color not in palette():
        raise InputError(f"A mesh cannot be painted '{color}'.{did_you_mean(color, palette())}")

    def coated(piece: Piece) -> Piece:
        return Piece(piece.mesh, replace(piece.material, color=rgb(color), texture=None))

    parts = (replace(p, color=color, pieces=tuple(map(coated, p.pieces))) for p in model.parts)
    return replace(model, parts=tuple(parts))
