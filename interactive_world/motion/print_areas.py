"""Where on a thing its print is."""

from typing import NamedTuple

from interactive_world.physics.scene import Thing
from interactive_world.scenes.displays import Display
from interactive_world.scenes.meshes import bounds_of
from interactive_world.scenes.model import Box, Piece
from interactive_world.scenes.visuals import Vec3

_OUTWARD: dict[str, Vec3] = {"front": (0, -1, 0), "back": (0, 1, 0), "top": (0, 0, 1)}
_DOWN: Vec3 = (0, 0, -1)


class PrintArea(NamedTuple):
    """The labels of one side, in the frame of the thing, or of its door or lid if ``on_leaf``."""

    box: Box
    outward: Vec3
    on_leaf: bool = False

    @property
    def middle(self) -> Vec3:
        """The point of its face that is nearest to a reader."""
        axes = zip(self.box.centre, self.outward, self.box.half, strict=True)
        x, y, z = (centre + outward * half for centre, outward, half in axes)
        return x, y, z

    @property
    def size_m(self) -> tuple[float, float]:
        """Width and height, as a reader sees them."""
        x, y, z = self.box.half
        return 2 * x, 2 * (y if self.outward[2] else z)


def print_area(thing: Thing, side: str) -> PrintArea:
    """A side without print is taken whole. The back of a sheet of paper is its underside."""
    part = thing.part
    fields = {each.field for each in part.prints if each.side == side}
    for pieces, on_leaf in ((part.pieces, False), (part.joint.pieces if part.joint else (), True)):
        if meshes := [piece.mesh for piece in pieces if _bears(piece, fields)]:
            beneath = all(mesh.normals[:, 2].max() < -0.9 for mesh in meshes)
            return PrintArea(bounds_of(meshes), _DOWN if beneath else _OUTWARD[side], on_leaf)
    return PrintArea(part.bounds, _OUTWARD[side])


def _bears(piece: Piece, fields: set[str]) -> bool:
    texture = piece.material.texture
    return isinstance(texture, Display) and any(field in fields for field, _ in texture.sheet.text)
