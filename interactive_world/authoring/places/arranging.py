"""Finding each of a room's groups a spot."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, product

from interactive_world.authoring.places.blocks import Frame
from interactive_world.authoring.places.groups import Member, Outfitter
from interactive_world.authoring.places.recipes import Group, RoomRecipe, recipes
from interactive_world.authoring.places.space import Space, wall_frame
from interactive_world.scenes.shell import HALF_WALL_M, contains, edges_of
from interactive_world.seeding import Draws

ENTRANCE = "entrance"
_WALL_STEP_M, _FLOOR_STEP_M = 0.1, 0.2
_APART_M = 1.8
_MOST_WALKS = 12
_EYE_LEVEL_M = 1.3
_VIEWING_M = (2.9, 5.6)
_ASIDE_M = (0, 0.2, -0.2, 0.4, -0.4)


class Arranger:
    """Furnishes one room. ``entrance`` is the front door's frame, if it is in this room."""

    def __init__(
        self, space: Space, outfitter: Outfitter, draws: Draws, entrance: Frame | None
    ) -> None:
        self.space = space
        self._outfitter, self._draws = outfitter, draws
        self._placed = {ENTRANCE: entrance} if entrance else {}
        xs, ys = zip(*space.room.outline, strict=True)
        self._middle = Frame((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
        self._extent = max(xs) - min(xs), max(ys) - min(ys)

    def furnish(self, recipe: RoomRecipe) -> bool:
        """Whether everything that the room needs has found a place."""
        for wish in recipe.furnish:
            for copy in range(self._draws.integer(*wish.count)):
                names = (*self._draws.shuffled(wish.groups), *wish.fallbacks)
                if not any(map(self._place, names)):
                    if wish.needed and copy < max(wish.count[0], 1):
                        return False
                    break
        return True

    def _place(self, name: str) -> bool:
        group = recipes().groups[name]
        members = self._outfitter.members(group)
        if group.pitch:
            frames = self._lattice(group, members)
            return sum(self._settle(name, self._outfitter.members(group), [f]) for f in frames) > 0
        return self._settle(name, members, self._spots(group, members))

    def _settle(self, name: str, members: Sequence[Member], frames: Sequence[Frame]) -> bool:
        for frame, space in islice(self._fitting(name, members, frames), _MOST_WALKS):
            if space.is_walkable():
                self.space, self._placed[name] = space, frame
                return True
        return False

    def _fitting(
        self, name: str, members: Sequence[Member], frames: Sequence[Frame]
    ) -> Iterator[tuple[Frame, Space]]:
        facing = recipes().groups[name].facing
        partners = self._outfitter.members(recipes().groups[facing]) if facing else []
        for frame in frames:
            if not (fitted := self.space.fitted(members, frame)):
                continue
            space = self.space.adding(fitted)
            if not facing:
                yield frame, space
            for opposite in self._opposite(frame) if facing else ():
                if others := space.fitted(partners, opposite):
                    yield frame, space.adding(others)
                    break

    def _opposite(self, frame: Frame) -> Iterator[Frame]:
        for edge in edges_of(self.space.room):
            along, across = frame[edge.axis], frame[1 - edge.axis]
            in_view = _VIEWING_M[0] <= abs(edge.line - across) <= _VIEWING_M[1]
            if (edge.yaw_deg - frame.yaw) % 360 == 180 and in_view:
                for spot in (along + aside for aside in _ASIDE_M):
                    if edge.span[0] + 1 < spot < edge.span[1] - 1:
                        yield wall_frame(edge, spot)

    def _spots(self, group: Group, members: Sequence[Member]) -> list[Frame]:
        """Every frame worth trying, the best first."""
        if group.place == ENTRANCE:
            return [self._placed[ENTRANCE]] if ENTRANCE in self._placed else []
        costs = dict(
            self._on_floor(members) if group.place == "floor" else self._at_walls(group, members)
        )
        if near := self._placed.get(group.near or ""):
            costs = {frame: math.dist(frame[:2], near[:2]) for frame in costs}
        if other := self._placed.get(group.towards or ""):
            costs = {frame: cost + _turn_deg(frame, other) / 180 for frame, cost in costs.items()}
        return sorted(costs, key=lambda frame: round(costs[frame], 3))

    def _at_walls(self, group: Group, members: Sequence[Member]) -> Iterator[tuple[Frame, float]]:
        half = max(
            abs(m.frame.x) + m.size[0] / 2 for m in members if m.backed and not m.item.optional
        )
        twins = [each.frame for each in self.space.members if each.item is group.row[0]]
        for edge in edges_of(self.space.room):
            margin = half + HALF_WALL_M + 0.02
            low, high = edge.span[0] + margin, edge.span[1] - margin
            middle, luck = (low + high) / 2, self._draws.uniform(0, 0.8)
            steps = math.floor((high - low) / 2 / _WALL_STEP_M + 1e-6)
            spots = [middle + step * _WALL_STEP_M for step in range(-steps, steps + 1)]
            # Where a wall ends and the room goes on, there is no corner to stand in.
            beyond = (edge.span[0] - 0.2, edge.span[1] + 0.2)
            outer = [2 * contains(self.space.room, edge.point(end, 0.3)) for end in beyond]
            if group.near:
                # Flush with what is there, so that two runs of cabinets make one.
                spots += [block[edge.axis] - half for block in self.space.solids]
                spots += [block[edge.axis + 3] + half for block in self.space.solids]
            for along in (each for each in (*spots, low, high) if low <= each <= high):
                frame = wall_frame(edge, round(along, 3))
                if group.place == "corner":
                    cost = min(along - low + outer[0], high - along + outer[1])
                    cost += sum(2 for twin in twins if math.dist(twin[:2], frame[:2]) < _APART_M)
                elif group.place == "middle_of_wall":
                    cost = abs(along - middle) - 0.15 * (high - low)
                elif group.place == "bare_wall":
                    cost = -2 * min(along - low, high - along, self._bareness(frame) - half, 1)
                else:
                    cost = self._draws.uniform(0, 3)
                yield frame, cost + luck

    def _bareness(self, frame: Frame) -> float:
        """How far it is from a point to the nearest doorway, or to anything at eye level."""
        return min(
            math.hypot(
                max(block.west - frame.x, frame.x - block.east, 0),
                max(block.south - frame.y, frame.y - block.north, 0),
            )
            for block in (*self.space.solids, *self.space.ways)
            if block.top > _EYE_LEVEL_M
        )

    def _on_floor(self, members: Sequence[Member]) -> Iterator[tuple[Frame, float]]:
        centred = _centring(members)
        xs, ys = (_steps(side - 1, _FLOOR_STEP_M) for side in self._extent)
        for yaw in (0, 90, 180, 270):
            luck = self._draws.uniform(0, 0.3)
            for x, y in product(xs, ys):
                yield self._middle.then(Frame(x, y, yaw)).then(centred), math.hypot(x, y) + luck

    def _lattice(self, group: Group, members: Sequence[Member]) -> list[Frame]:
        """The fullest of the lattices of this pitch; of equals, the most central."""
        assert group.pitch
        (across, deep), lattices = group.pitch, []
        shares = (0, 0.5, 0.25, -0.25, 0.125, -0.125, 0.375, -0.375)
        reach, centred = max(self._extent), _centring(members)
        for yaw, right, back in product(self._draws.shuffled((0, 90)), shares[:4], shares):
            origin = self._middle._replace(yaw=yaw).then(Frame(right * across, back * deep))
            points = product(_steps(reach + deep, deep), _steps(reach + across, across))
            frames = (origin.then(Frame(x, y)).then(centred) for y, x in points)
            lattices.append([frame for frame in frames if self.space.fitted(members, frame)])
        return max(lattices, key=len)


def _turn_deg(frame: Frame, other: Frame) -> int:
    """How far one frame is from facing the front of another."""
    return abs((frame.yaw - other.yaw) % 360 - 180)


def _centring(members: Sequence[Member]) -> Frame:
    """Moves a group so that its middle, and not its back, is at the origin."""
    ys = [member.frame.y for member in members]
    return Frame(0, -round((min(ys) + max(ys)) / 2, 2))


def _steps(length: float, step: float) -> list[float]:
    count = math.floor(length / 2 / step + 1e-6)
    return [index * step for index in range(-count, count + 1)]
