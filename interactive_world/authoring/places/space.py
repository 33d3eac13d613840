"""What is taken and what must stay free in one room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from interactive_world.authoring.places.blocks import Block, Frame
from interactive_world.authoring.places.groups import HEAD_M, UNDERFOOT, Member
from interactive_world.motion.search import flood
from interactive_world.scenes.scenefile import Doorway, RoomSpec
from interactive_world.scenes.shell import HALF_WALL_M, Edge, contains, edges_of

_CELL_M = 0.05
# Half the width of a way from door to door, and of one to anything that is used.
_WALKWAY_M, _SQUEEZE_M = 0.425, 0.26
_DOORWAY_ROOM_M, _OPEN_PLAN_ROOM_M = 1.0, 0.3
_PICTURE_DEPTH_M = 0.07
_THRESHOLD = (0.2, 0.2, 0.0)
# A way must lead on past the open door, and not just to the threshold.
_LEAST_FLOOR_M2 = 0.45
_SKY_M = 10.0


@dataclass(frozen=True)
class Space:
    """``ways`` are the patches of floor inside the room's doorways."""

    room: RoomSpec
    neighbours: tuple[RoomSpec, ...]
    ceiling: float
    walls: tuple[Block, ...]
    ways: tuple[Block, ...]
    solids: tuple[Block, ...]
    voids: tuple[Block, ...]
    stands: tuple[Block, ...] = ()
    members: tuple[Member, ...] = ()

    @classmethod
    def bare(
        cls, key: str, rooms: dict[str, RoomSpec], doorways: Sequence[Doorway], ceiling: float
    ) -> "Space":
        edges = edges_of(rooms[key])
        walls, ways, leaves, voids = [], [], [], []
        for edge in edges:
            (low, high), thick = edge.span, 2 * HALF_WALL_M
            wall = Block.standing((high - low + thick, thick, _SKY_M), (0, HALF_WALL_M, -1))
            walls.append(wall_frame(edge, (low + high) / 2).block(wall))
            for doorway in filter(edge.holds, doorways):
                frame, half = wall_frame(edge, doorway.at[edge.axis]), doorway.width / 2
                depth = _DOORWAY_ROOM_M if half < 1 else _OPEN_PLAN_ROOM_M
                ways.append(frame.block(Block(-half, -_DOORWAY_ROOM_M, 0, half, 0, HEAD_M)))
                voids.append(frame.block(Block(-half - 0.1, -depth, 0, half + 0.1, 0, _SKY_M)))
                if doorway.into == key and doorway.door == "door":
                    # A hand on the handle needs room beyond the swing.
                    swing = Block(-half - 0.2, -depth - 0.2, UNDERFOOT[0], half + 0.2, 0, HEAD_M)
                    voids.append(frame.block(swing))
                    hinge = -half if doorway.hinge == "left" else half
                    leaf = Block.standing((0.06, 2 * half, HEAD_M), (hinge, -half, 0))
                    leaves.append(frame.block(leaf))
        others = tuple(room for other, room in rooms.items() if other != key)
        return cls(
            rooms[key], others, ceiling, tuple(walls), tuple(ways), tuple(leaves), tuple(voids)
        )

    def fitted(self, members: Sequence[Member], frame: Frame) -> list[Member] | None:
        """A group's members at a frame, less the optional ones that do not fit; or else None."""
        if all(self._fits(member, frame) for member in members if not member.item.optional):
            kept = (m for m in members if not m.item.optional or self._fits(m, frame))
            return [member.moved(frame) for member in kept]
        return None

    def adding(self, members: Sequence[Member]) -> "Space":
        return replace(
            self,
            solids=(*self.solids, *(m.frame.block(each) for m in members for each in m.solids)),
            voids=(*self.voids, *(m.frame.block(each) for m in members for each in m.voids)),
            stands=(*self.stands, *(m.frame.block(each) for m in members for each in m.stands)),
            members=(*self.members, *members),
        )

    def is_walkable(self) -> bool:
        thresholds = [Block.standing(_THRESHOLD, (*way.middle, 0)) for way in self.ways]
        return self._joins(thresholds, _WALKWAY_M) and self._joins(self.stands, _SQUEEZE_M)

    def is_outside_wall(self, frame: Frame, width: float) -> bool:
        """Whether no room lies behind this stretch of wall."""
        beyond = [frame.point(share * (width + 0.3), 0.5) for share in (-0.5, 0, 0.5)]
        return not any(contains(room, point) for room in self.neighbours for point in beyond)

    def _fits(self, member: Member, group: Frame) -> bool:
        frame = group.then(member.frame)
        flush = member.item.height and member.size[1] < _PICTURE_DEPTH_M
        for block in map(frame.block, member.solids):
            if block.meets(self.solids) or block.meets(self.voids) or block.meets(self.walls):
                return False
            if block.top > self.ceiling or (not flush and block.meets(self.stands)):
                return False
        for block in map(frame.block, member.voids):
            if block.meets(self.solids) or block.meets(self.walls):
                return False
        for block in map(frame.block, member.stands):
            if block.meets(self.walls) or block.meets(filter(_is_bulky, self.solids)):
                return False
            # A counter that stands off a wall must not stand off a doorway.
            if member.backed and member.item.back and block.meets(self.ways):
                return False
        if member.is_window and not self.is_outside_wall(frame, member.size[0]):
            return False
        return contains(self.room, (frame.x, frame.y))

    def _joins(self, patches: Sequence[Block], radius: float) -> bool:
        """Whether a square of this half width gets from the first doorway to every patch."""
        xs, ys = zip(*self.room.outline, strict=True)
        west, south = min(xs), min(ys)

        def cells(block: Block, grown: float) -> tuple[slice, slice]:
            return (
                _cell_range(block.south - south - grown, block.north - south + grown),
                _cell_range(block.west - west - grown, block.east - west + grown),
            )

        shape = round((max(ys) - south) / _CELL_M) + 1, round((max(xs) - west) / _CELL_M) + 1
        free = np.ones(shape, dtype=np.bool_)
        for block in (*self.walls, *self.solids):
            if block.top > 0 and block.bottom < HEAD_M:
                free[cells(block, radius)] = False
        rows, columns = cells(self.ways[0], 0)
        entries = np.argwhere(free[rows, columns]).tolist()
        if not entries:
            return False
        row, column = entries[len(entries) // 2]
        reached = flood(free, (rows.start + row, columns.start + column))
        roomy = reached.sum() * _CELL_M**2 >= _LEAST_FLOOR_M2
        return bool(roomy) and all(reached[cells(patch, 0)].any() for patch in patches)


def wall_frame(edge: Edge, along: float) -> Frame:
    """On the face of a wall, facing the room."""
    return Frame(*edge.point(along, HALF_WALL_M), round(edge.yaw_deg) % 360)


def _is_bulky(block: Block) -> bool:
    thinnest = min(block.east - block.west, block.north - block.south)
    return block.bottom <= 0 or thinnest >= _PICTURE_DEPTH_M


def _cell_range(low: float, high: float) -> slice:
    first, last = math.ceil(low / _CELL_M + 1e-6), math.floor(high / _CELL_M - 1e-6)
    return slice(max(first, 0), max(last + 1, 0))
