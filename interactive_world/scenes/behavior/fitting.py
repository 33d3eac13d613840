"""Standing each piece on its support, as near to where it was as there is room."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import shapely

from interactive_world.scenes.behavior.items import Point, heading, local, offset
from interactive_world.scenes.behavior.pieces import Piece, holds, pulled_in, tidy
from interactive_world.scenes.behavior.space import Solid, Space
from interactive_world.scenes.model import Part

# A file gives the centre of mass, so a table can seem to float by this much.
_FLOATING_M = 0.4
_HANGS_WITHIN_M = 0.3
_FURTHEST_M = 0.8
_FURTHEST_CHAIR_M = 2.5
_MARGIN_M = 0.004
# How far a piece may be moved, and the shares of its width and depth that it keeps.
_CONCESSIONS = ((0.3, 1, 1), (0.3, 0.9, 0.9), (0.8, 1, 1), (0.8, 0.75, 0.85), (0.8, 0.55, 0.7))


@dataclass(frozen=True, eq=False)
class Fitted:
    """A piece in its place. One that rests on a ``part`` of a ``host`` is ``at`` its surface."""

    solid: Solid
    host: "Fitted | None" = None
    part: Part | None = None
    at: Point = (0, 0)


def fit_room(pieces: list[Piece], space: Space) -> list[Fitted]:
    """Big things go first, and supports before what is on them. What fits nowhere is left out."""

    def turn(piece: Piece) -> tuple[bool, bool, bool, float]:
        return (
            _is_raised(piece),
            not piece.built_in,
            _is_chair(piece),
            -round(math.prod(piece.size), 5),
        )

    fitted: list[Fitted] = []
    waiting = sorted(pieces, key=turn)
    # What has no support yet may find one among the smaller things.
    for last in (False, True):
        later = []
        for piece in waiting:
            if found := _on_something(piece, fitted, space) or _alone(piece, space, last):
                fitted.append(found)
            elif not last and _is_raised(piece):
                later.append(piece)
        waiting = later
    return fitted


def _is_raised(piece: Piece) -> bool:
    return piece.bottom > min(_FLOATING_M, 0.06 + piece.size[2] / 2)


def _is_loose(piece: Piece) -> bool:
    can = piece.model.parts[0].affordances
    return "flat" in can or ("grab" in can and not piece.item.fixed)


def _is_chair(piece: Piece) -> bool:
    return {"sit", "push"} <= piece.model.parts[0].affordances


def _can_hang(piece: Piece) -> bool:
    return not _is_loose(piece) and "push" not in piece.model.parts[0].affordances


def _alone(piece: Piece, space: Space, last: bool) -> Fitted | None:
    """On the floor or on a wall. Something loose in mid-air falls, once nothing can bear it."""
    tries: Iterator[Piece]
    if not _is_raised(piece):
        tries = _on_floor(piece, space)
    elif _can_hang(piece) and (hung := _on_wall(piece, space)):
        tries = hung
    elif last and (_is_loose(piece) or piece.bottom < 1):
        tries = _on_floor(piece, space)
    else:
        return None
    return next((Fitted(solid) for solid in map(Solid, tries) if space.take(solid)), None)


@cache
def _nudges(furthest: float) -> tuple[Point, ...]:
    """Offsets, the nearest first."""
    steps = (0.003, 0.015, 0.03, 0.06, 0.12, 0.2, 0.3, 0.45, 0.6, 0.8)
    ways = ((1, 0), (-1, 0), (0, 1), (0, -1), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7))
    near = [(x * s, y * s) for s in steps if s <= furthest for x, y in ways]
    lattice = product((0.2 * n for n in range(-15, 16)), repeat=2)
    far = sorted((round(math.hypot(x, y), 3), x, y) for x, y in lattice)
    return ((0, 0), *near, *((x, y) for gap, x, y in far if _FURTHEST_M < gap <= furthest))


def _on_floor(piece: Piece, space: Space) -> Iterator[Piece]:
    """Best of all is to block no drawer. After that, a little smaller is better than far away."""
    piece = replace(piece, bottom=0)
    width, depth, height = piece.size
    if not piece.built_in:
        start = pulled_in(piece, Solid(piece).footprint, space.floor)
        # A model's drawers are not always at its front.
        about = replace(start, yaw_deg=tidy(start.yaw_deg + 180))
        ways = [start] if Solid(start).front.is_empty else [start, about]
        reaches = (0.3, _FURTHEST_M, _FURTHEST_CHAIR_M)[
            : 1 + (max(width, depth) < 1) + _is_chair(piece)
        ]
        for furthest, way in product(reaches, ways):
            for nudge in _nudges(furthest):
                moved = way.moved(offset(way.at, way.yaw_deg, nudge))
                if space.leaves_fronts_free(Solid(moved)):
                    yield moved
    for furthest, wide, deep in _CONCESSIONS:
        size = round(width * wide, 2), round(depth * deep, 2), height
        start = piece if wide == 1 else piece.resized(size)
        start = pulled_in(start, Solid(start).footprint, space.floor)
        for nudge in _nudges(furthest):
            yield start.moved(offset(start.at, start.yaw_deg, nudge))


def _on_wall(piece: Piece, space: Space) -> Iterator[Piece] | None:
    """With its back to the nearest wall that it is parallel to, or failing that to the nearest."""
    walls = []
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(space.floor))):
        for start, end in zip(ring.coords, ring.coords[1:], strict=False):
            wall = shapely.LineString((start, end))
            yaw = round(math.degrees(math.atan2(start[1] - end[1], start[0] - end[0])))
            gap = wall.distance(shapely.Point(piece.at)) - min(piece.size[:2]) / 2
            if gap < _HANGS_WITHIN_M and wall.length > piece.size[0] / 2:
                walls.append(
                    (round(gap + 0.2 * abs(heading(yaw - piece.yaw_deg)[1]), 3), yaw, start)
                )
    if not walls:
        return None
    _, yaw, corner = min(walls)
    along, (width, depth, height) = local(piece.at, corner, yaw)[0], piece.size
    bottom = max(0, min(piece.bottom, space.height - height))
    return (
        replace(
            piece.moved(offset(corner, yaw, (along + aside, -depth / 2 - 0.002))),
            yaw_deg=yaw,
            bottom=round(bottom + up, 3),
        )
        for aside, up in _nudges(max(0.3, width / 2))
        if bottom + up >= 0
    )


def _on_something(piece: Piece, fitted: list[Fitted], space: Space) -> Fitted | None:
    if piece.bottom < 0.1 or (not _is_raised(piece) and not _is_loose(piece)):
        return None
    surfaces = []
    for host in fitted:
        if _was_over(piece, host.solid.piece):
            for part in host.solid.piece.model.parts:
                if part.surface and piece.size[2] <= part.surface.headroom:
                    if piece.item.fixed and (part.parent or part.surface.relation == "inside"):
                        continue
                    miss = abs(host.solid.piece.bottom + part.surface.centre[2] - piece.bottom)
                    if miss < (0.45 if _is_loose(piece) else 0.25):
                        shut_in = part.surface.relation == "inside"
                        surfaces.append((round(miss + 0.1 * shut_in, 3), host, part))
    surfaces.sort(key=lambda each: each[0])
    width, depth, height = piece.size
    # Our surfaces are often smaller than the model's, as where a counter is rebuilt as units.
    for share in (1, 0.86, 0.7) if surfaces else ():
        size = round(width * share, 3), round(depth * max(share, 0.86), 3), height
        for _, host, part in surfaces:
            for found in _spots(piece if share == 1 else piece.resized(size), host, part):
                if space.take(found.solid, host.solid):
                    return found
    return None


def _was_over(piece: Piece, host: Piece) -> bool:
    if holds(host, piece.at, 0.08):
        return True
    near = abs(host.at[0] - piece.at[0]) + abs(host.at[1] - piece.at[1]) < 3
    return near and _is_loose(piece) and host.item.plan.contains(shapely.Point(piece.at))


def _spots(piece: Piece, host: Fitted, part: Part) -> Iterator[Fitted]:
    assert part.surface
    base, (x, y, z), half = host.solid.piece, part.surface.centre, part.surface.half
    middle = offset(base.at, base.yaw_deg, (x, y))
    wanted = local(piece.at, middle, base.yaw_deg)
    turn = piece.yaw_deg - base.yaw_deg
    square = round(turn / 90) * 90
    sideways = (square + 90,) if _is_loose(piece) else ()
    for yaw in dict.fromkeys((turn, square, *sideways)):
        cos, sin = map(abs, heading(yaw))
        width, depth, _ = piece.model.size
        reach = (width * cos + depth * sin) / 2, (width * sin + depth * cos) / 2
        play = [half[axis] - reach[axis] - _MARGIN_M for axis in (0, 1)]
        if min(play) < 0:
            continue
        points = (
            tuple(round(min(max(wanted[n] + by[n], -play[n]), play[n]), 3) for n in (0, 1))
            for by in _nudges(_FURTHEST_M)
        )
        for across, along in dict.fromkeys(points):
            placed = replace(
                piece,
                at=offset(middle, base.yaw_deg, (across, along)),
                yaw_deg=base.yaw_deg + yaw,
                bottom=base.bottom + z,
            )
            yield Fitted(Solid(placed), host, part, (across, along))
