"""Walls and pillars that stand free within a room."""

from interactive_world.scenes.materials import material, repeat_of
from interactive_world.scenes.meshes import box_between, merged, moved
from interactive_world.scenes.model import Box, Piece
from interactive_world.scenes.scenefile import RoomSpec
from interactive_world.scenes.shapes import box
from interactive_world.scenes.visuals import Mesh


def partitions_of(room: RoomSpec) -> tuple[list[Piece], list[Box]]:
    """What is drawn, and what is bumped into."""
    boxes = [
        box_between((*each.corners[0], 0), (*each.corners[1], each.height))
        for each in room.partitions
    ]
    if not boxes:
        return [], []
    mesh = merged([slab(each) for each in boxes], repeat_of(room.walls))
    return [Piece(mesh, material(room.walls))], boxes


def slab(within: Box) -> Mesh:
    """A box whose pattern follows the building."""
    (x, y, z), (dx, dy, dz) = within.centre, within.half
    mesh = moved(box((2 * dx, 2 * dy, 2 * dz)), (x, y, z - dz))
    return Mesh(mesh.vertices, mesh.normals, mesh.vertices[:, [int(dy > dx), 2]], mesh.triangles)
