"""From where a lump stopped tumbling to a proper rest: flat on a face, wholly on a support."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from interactive_world.physics import boxes
from interactive_world.physics.body.state import FULL
from interactive_world.physics.boxes import Flags
from interactive_world.physics.geometry import Capsule, Geometry, probes
from interactive_world.physics.lumps import Lump
from interactive_world.physics.placing import GAP_M, floor_height
from interactive_world.physics.pose import (
    Floats,
    Pose,
    Vec2,
    ground_distance,
    localised,
    mm,
    transformed,
    wrapped,
    yaw_of,
)
from interactive_world.physics.state import Patch, Spot, WorldState
from interactive_world.scenes.model import Box, Surface
from interactive_world.scenes.visuals import Vec3

GRID_M = 0.01
GRID_DEG = 15

_FACES_DEG = ((0, 0), (0, 180), (90, 0), (-90, 0), (0, 90), (0, -90))
"""The pitch and roll that put each face down."""

_FLUSH_M = 0.0015
_NARROWEST_BASE = 0.231
_SINKING_M = 0.03
_TOPPLING_M = 0.3
_FLOOR_HEADROOM_M = 0.9
_FLOOR_GAP_M = 0.03
_ABOVE_A_RUG_MM = 20
_APART_M = 0.07
_NUDGES_M = [(0.0, 0.0)] + [
    (
        round(radius * math.cos(turn * math.pi / 6), 2),
        round(radius * math.sin(turn * math.pi / 6), 2),
    )
    for radius in (0.022, 0.044, 0.072, 0.104, 0.144, 0.184, 0.232, 0.284, 0.36, 0.44, 0.54)
    for turn in range(12)
]


class Rest(NamedTuple):
    """``patch`` leaves a lump at ``frame``, in the world, over the point ``under`` its middle."""

    patch: Patch
    frame: Floats
    under: Spot


class _Level(NamedTuple):
    """A support's surface in its ``frame``, or the floor."""

    support: str | None
    frame: Floats
    surface: Surface | None


class Landing:
    """The rests near the frame at which a lump stopped. The lump itself is not in ``geometry``."""

    def __init__(
        self, geometry: Geometry, state: WorldState, lump: Lump, stopped: Floats, upright: bool
    ) -> None:
        self._geometry, self._state, self._lump = geometry, state, lump
        self._solid = geometry.solid()
        self._middle = transformed(stopped, lump.bulk.centre)
        self._lowest = lump.lowest(stopped)
        faces = [face for face in _FACES_DEG[: 1 if upright else None] if _bears(lump, face)]
        self._face = max(faces, key=lambda face: round(_turn(face)[2] @ stopped[2, :3], 3))
        self._turn = _turn(self._face)
        self._half: Vec3 = tuple((np.abs(self._turn) @ lump.bulk.half).tolist())
        swivel = stopped[:3, :3] @ self._turn.T
        self._yaw = math.degrees(
            math.atan2(swivel[1, 0] - swivel[0, 1], swivel[0, 0] + swivel[1, 1])
        )

    def rests(self, leeway_m: float, person: Sequence[Capsule], walls: Flags) -> Iterator[Rest]:
        """Those within ``leeway_m`` that leave the person room, the nearest first.

        The way to one passes through none of the ``walls``.
        """
        options = sorted(
            (option for level in self._levels(leeway_m) for option in self._on(level, leeway_m)),
            key=lambda option: option[0],
        )
        offered: list[Vec3] = []
        room = np.array(person)
        for _, level, point, yaw in options:
            height = level.surface.centre[2] if level.surface else 0.0
            where = transformed(level.frame, (*point, height))
            if any(math.dist(where, other) < _APART_M + 1e-6 for other in offered):
                continue
            pose = Pose.of((*point, height), yaw)
            foot = pose if level.surface else self._on_the_floor(level, pose, room)
            if foot and self._has_room(level, foot, room) and self._slides_to(level, foot, walls):
                offered.append(where)
                yield self._rest(level, foot)

    def _levels(self, leeway_m: float) -> Iterator[_Level]:
        geometry, scene = self._geometry, self._geometry.scene
        if self._lowest < _TOPPLING_M:
            yield _Level(None, np.eye(4), None)
        for key, thing in scene.things.items():
            if (surface := thing.part.surface) is None:
                continue
            frame, now = geometry.surface_frame(key), self._state[key]
            x, y, z = transformed(frame, surface.centre)
            level = frame[2, 2] > 0.9999 and -_SINKING_M < self._lowest - z < _TOPPLING_M
            near = ground_distance((x, y), self._middle) < math.hypot(*surface.half) + leeway_m
            shut = surface.relation == "inside" and thing.part.joint and not now.opening
            if level and near and not (shut or now.broken or scene.shut_in(self._state, key)):
                yield _Level(key, frame, surface)

    def _on(self, level: _Level, leeway_m: float) -> Iterator[tuple[float, _Level, Vec2, int]]:
        """Points of the level's grid, each with a yaw and what it costs to get there."""
        x, y, _ = localised(level.frame, self._middle)
        yaw, surface = self._yaw - yaw_of(level.frame), level.surface
        height = transformed(level.frame, surface.centre)[2] if surface else 0.0
        for step_deg in (GRID_DEG, 90) if surface else (GRID_DEG,):
            turned = round(wrapped(round(yaw / step_deg + 1e-6) * step_deg))
            low, high = (-math.inf, -math.inf), (math.inf, math.inf)
            if surface:
                slack = np.subtract(surface.half, self._footprint(turned)) - 0.001
                if slack.min() < 0 or 2 * self._half[2] > surface.headroom:
                    continue
                low, high = ((surface.centre[:2] + sign * slack).tolist() for sign in (-1, 1))
            base = abs(self._lowest - height) + 0.1 * (step_deg != GRID_DEG)
            start_x = min(max(round(x / GRID_M + 1e-6) * GRID_M, low[0]), high[0])
            start_y = min(max(round(y / GRID_M + 1e-6) * GRID_M, low[1]), high[1])
            squeezed = round(math.hypot(start_x - x, start_y - y), 2)
            for across, along in _NUDGES_M:
                point, gone = (start_x + across, start_y + along), math.hypot(across, along)
                if gone + squeezed > leeway_m + 1e-6:
                    break
                if low[0] <= point[0] <= high[0] and low[1] <= point[1] <= high[1]:
                    yield round(round(base, 2) + squeezed + gone, 4), level, point, turned

    def _footprint(self, yaw_deg: float) -> Vec2:
        cos, sin = abs(math.cos(math.radians(yaw_deg))), abs(math.sin(math.radians(yaw_deg)))
        return self._half[0] * cos + self._half[1] * sin, self._half[0] * sin + self._half[1] * cos

    def _has_room(self, level: _Level, foot: Pose, person: Floats) -> bool:
        geometry, (wide, deep, half_height) = self._geometry, self._half
        frame = level.frame @ foot.matrix()
        gap, top = GAP_M, 2 * half_height
        if level.surface is None:
            gap, top = _FLOOR_GAP_M, max(top, _FLOOR_HEADROOM_M)
        clear = min(_FLUSH_M, top / 4)
        bulk = Box((0, 0, (top + clear) / 2), (wide + gap, deep + gap, (top - clear) / 2))
        if geometry.box_hit(probes([frame], [bulk]), self._solid):
            return False
        own = probes([frame], [Box((0, 0, half_height), self._half)])
        return boxes.capsule_hit(own, np.ones(1, np.bool_), person) == boxes.NO_HIT

    def _on_the_floor(self, level: _Level, foot: Pose, person: Floats) -> Pose | None:
        """The foot on the floor or a rug, unless it would be half on each and so tilt."""
        # Most places are ruled out above any rug, which is quicker than finding the rugs.
        if not self._has_room(level, foot._replace(z=_ABOVE_A_RUG_MM), person):
            return None
        frame, (wide, deep, _) = foot.matrix(), self._half
        corners = (transformed(frame, (i * wide, j * deep, 0)) for i in (-1, 1) for j in (-1, 1))
        height, *others = {mm(floor_height(self._geometry, corner)) for corner in corners}
        return None if others else foot._replace(z=height)

    def _slides_to(self, level: _Level, foot: Pose, walls: Flags) -> bool:
        x, y, z = transformed(level.frame @ foot.matrix(), (0, 0, self._half[2]))
        over = x, y, max(z, self._middle[2])
        way = [(*self._middle, *over, 0.001), (*over, x, y, z, 0.001)]
        return self._geometry.capsule_hit(way, walls) is None

    def _rest(self, level: _Level, foot: Pose) -> Rest:
        (pitch, roll), yaw = self._face, foot.yaw / 100
        offset = np.subtract((0, 0, self._half[2]), self._turn @ self._lump.bulk.centre)
        pose = Pose.of(transformed(foot.matrix(), offset.tolist()), yaw, pitch, roll)
        patch: Patch = {"support": level.support, "pose": pose, "flip": 0}
        if roll == 180:
            z = pose.z - mm(self._lump.thing.model.size[2])
            patch |= {"pose": pose._replace(z=z, roll=0), "flip": FULL}
        return Rest(patch, level.frame @ pose.matrix(), Spot(level.support, foot))


def _turn(face: tuple[int, int]) -> Floats:
    return Pose.of((0, 0, 0), 0, *face).matrix()[:3, :3].round()


def _bears(lump: Lump, face: tuple[int, int]) -> bool:
    """Whether it can lie on a face of its bulk: no mug on its handle, and no board on its edge."""
    turn, colliders = _turn(face), lump.colliders
    wide, deep, high = (np.abs(turn) @ lump.bulk.half).tolist()
    solid = min((colliders.low @ turn[2]).min(), (colliders.high @ turn[2]).min())
    flush = round(solid - (turn[2] @ lump.bulk.centre - high), 6) <= _FLUSH_M
    return face == _FACES_DEG[0] or (bool(flush) and min(wide, deep) > _NARROWEST_BASE * high)
