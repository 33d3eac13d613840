"""The lines that a building's walls follow, and how much of each is built."""

from collections import defaultdict

from interactive_world.errors import InputError
from interactive_world.scenes.behavior.items import DOORS, WINDOWS, Item, Span, length, without

MAX_LINES = 120
SAME_LINE_M = 0.3
THICKEST_M = 0.6
LINTEL_M = 1.7

_SNAP_M = 0.36
_SHORT_BY_M = 0.15
_MOST_SLANTED = 0.3


class Walls:
    """``lines[axis]`` holds where the walls that run along that axis stand on the other."""

    def __init__(self, items: list[Item]) -> None:
        self.lines: tuple[list[float], list[float]] = ([], [])
        self._solid: dict[tuple[int, float], list[Span]] = defaultdict(list)
        self._closed: dict[tuple[int, float], list[Span]] = defaultdict(list)
        walls = [item for item in items if item.kind == "walls"]
        _require_square(walls)
        for wall in sorted(walls, key=lambda each: -max(each.size[:2])):
            thick, long = sorted(wall.size[:2])
            if not wall.is_square:
                continue
            if thick <= THICKEST_M and long > 1.5 * thick:
                self._add(wall, wall.axis, wall.centre[1 - wall.axis])
            elif thick > 2 and wall.bottom < LINTEL_M:
                # All the walls of an outbuilding can be one object.
                for axis in (0, 1):
                    low, high = wall.span(1 - axis)
                    self._add(wall, axis, low + 0.1)
                    self._add(wall, axis, high - 0.1)
        for item in items:
            if item.kind in DOORS | WINDOWS:
                line = self.nearest(item.axis, item.centre[1 - item.axis], SAME_LINE_M)
                if line is not None:
                    self._closed[item.axis, line].append(item.span(item.axis))

    def _add(self, wall: Item, axis: int, across: float) -> None:
        line, span = self.line(axis, across), wall.span(axis)
        self._closed[axis, line].append((span[0] - _SHORT_BY_M, span[1] + _SHORT_BY_M))
        if wall.bottom < LINTEL_M:
            self._solid[axis, line].append(span)

    def nearest(self, axis: int, across: float, within: float) -> float | None:
        near = [line for line in self.lines[axis] if abs(line - across) <= within]
        return min(near, key=lambda line: abs(line - across), default=None)

    def line(self, axis: int, across: float) -> float:
        """The line near a place, or else a new one."""
        line = self.nearest(axis, across, SAME_LINE_M)
        if line is None:
            if len(self.lines[axis]) == MAX_LINES:
                raise InputError(f"Its walls follow more than {MAX_LINES} lines each way.")
            self.lines[axis].append(line := round(across, 2))
        return line

    def gaps(self, axis: int, line: float, span: Span) -> list[Span]:
        """The parts of a line with no wall at the height of a person."""
        return without(span, self._solid[axis, line])

    def divides(self, axis: int, line: float, span: Span) -> bool:
        """Whether walls, lintels, doors and windows leave no real gap in a stretch."""
        return length(without(span, self._closed[axis, line])) < min(0.5, length([span]) / 2)

    def fitted(self, floor: Item, axis: int) -> Span:
        """A floor's limits along an axis, moved onto walls.

        An L-shaped floor's box is the right size in the wrong place, so it may slide as a whole.
        """
        (low, high), across = floor.span(axis), floor.span(1 - axis)
        built = [
            line
            for line in self.lines[1 - axis]
            if length([across]) - length(without(across, self._closed[1 - axis, line])) > 0.5
        ]

        def wall_at(place: float) -> float | None:
            near = [line for line in built if abs(line - place) <= _SNAP_M]
            return min(near, key=lambda line: abs(line - place), default=None)

        shifts = sorted((line - end for line in built for end in (low, high)), key=abs)
        for shift in (0, *(each for each in shifts if abs(each) < 0.2 * (high - low))):
            first, last = wall_at(low + shift), wall_at(high + shift)
            if first is not None and last is not None:
                return first, last
        ends = [low if (wall := wall_at(low)) is None else wall]
        ends.append(high if (wall := wall_at(high)) is None else wall)
        return self.line(1 - axis, ends[0]), self.line(1 - axis, ends[1])


def _require_square(walls: list[Item]) -> None:
    slanted = sum(max(wall.size[:2]) for wall in walls if not wall.is_square)
    total = sum(max(wall.size[:2]) for wall in walls)
    if slanted > _MOST_SLANTED * total:
        raise InputError(
            f"It cannot be rebuilt from boxes: {slanted / total:.0%} of its walls are slanted, "
            "and a scene's walls meet at right angles."
        )
