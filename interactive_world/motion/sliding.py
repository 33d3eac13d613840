"""Walking furniture across the floor."""

import contextlib
import functools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from interactive_world.motion.gait import facing
from interactive_world.motion.gaze import in_world, looking_at
from interactive_world.motion.grid import ROUTE_RADIUS_M, obstacles, standing_capsule
from interactive_world.motion.heaving import Heave, Stage, heave
from interactive_world.motion.holding import (
    LEANS,
    Holds,
    free_hands,
    go_exactly,
    holding,
    let_go,
    middle_of,
    name_of,
    no_room,
    take_hold,
)
from interactive_world.motion.posture import arm_capsules, swept_capsules
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics import mounts, plugs, sweeping
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import FULL, SIDES, Body, Side
from interactive_world.physics.geometry import held_matrix, probes
from interactive_world.physics.pose import Floats, Pose, ahead, centidegrees, mm, wrapped, yaw_of
from interactive_world.physics.scene import Thing

LEAST_M = 0.04
"""Less than this is no progress."""

_M_PER_S = 0.45
_GETTING_GOING_M = 0.06
_BY_ARM_M = 0.45
_SHARES_BY_ARM = (1.0, 0.6, 0.3)
_GAPS_M = (0.4, 0.28)
_ASIDE_M = (0.0, 0.2, -0.2)


class _Haul(NamedTuple):
    """The body as it takes hold, and how far it can then go."""

    held: Body
    distance_m: float


def slide(
    rehearsal: Rehearsal,
    thing: Thing,
    heading_deg: float,
    distance_m: float,
    pulling: bool = False,
    deed: Deed | None = None,
) -> float:
    """Move a thing on the floor along a heading, or as far as it goes, and return how far that was.

    The person works from behind it, or from ahead if ``pulling``; where there is no room for that,
    from another side.
    """
    mover = _Mover(rehearsal, thing, heading_deg, distance_m)
    for haul in mover.hauls(heading_deg if pulling else heading_deg + 180):
        with contextlib.suppress(Refusal), rehearsal.attempt():
            go_exactly(rehearsal, thing.noun, haul.held, rehearsal.geometry.centre(thing.key))
            # A door that was opened on the way may have changed what is possible.
            there = _Mover(rehearsal, thing, heading_deg, distance_m)
            spot = facing(rehearsal.body, haul.held.heading / 100)
            if (final := there.haul_from(rehearsal.at_rest(body=spot))) is None:
                raise no_room(thing.noun)
            there.walk(final, deed)
            return final.distance_m
    return mover.reach_over(deed)


class _Mover:
    """One slide, from one state."""

    def __init__(
        self, rehearsal: Rehearsal, thing: Thing, heading_deg: float, distance_m: float
    ) -> None:
        self._rehearsal, self._thing, self._heading_deg = rehearsal, thing, heading_deg
        self._sides = free_hands(rehearsal)
        self._direction = ahead((0, 0), heading_deg, 1)
        scene, state, geometry = rehearsal.scene, rehearsal.state, rehearsal.geometry
        self._geometry, self._start = geometry, state[thing.key].pose
        keys = sweeping.travelling_with(scene, state, thing.key)
        self._members = frame = mounts.members_of(scene, state, thing.key)
        self._frame, self._solid_to_arms = sweeping.boxes_of(geometry, frame), geometry.solid(frame)
        self._still = geometry.solid([*keys, *scene.rugs])
        self._distance_m = self._room_m(keys, distance_m)

    def hauls(self, from_deg: float) -> Iterator[_Haul]:
        """The ways that go all the way, the most fitting first, and then those that go farthest."""
        shorter = []
        for spot in self._spots(from_deg):
            if haul := self.haul_from(spot):
                if haul.distance_m == self._distance_m:
                    yield haul
                else:
                    shorter.append(haul)
        yield from sorted(shorter, key=lambda haul: -mm(haul.distance_m))

    def haul_from(self, spot: Body) -> _Haul | None:
        rehearsal, geometry = self._rehearsal, self._geometry
        if geometry.capsule_hit([standing_capsule(spot.position)], obstacles(geometry)):
            return None
        holds = self._holds(spot, self._sides)
        held = holding(rehearsal, spot, holds, LEANS, geometry, self._solid_to_arms)
        if held is None:
            return None
        x, y, z = middle_of(holds)
        held = looking_at(held, (*ahead((x, y), spot.heading / 100, 0.12), z))
        distance_m = self._walkable_m(spot, held)
        return _Haul(held, distance_m) if distance_m >= min(LEAST_M, self._distance_m) else None

    def walk(self, haul: _Haul, deed: Deed | None) -> None:
        """Every stretch is a segment that speech can cut, leaving the hands on the furniture."""
        rehearsal, key, held = self._rehearsal, self._thing.key, haul.held
        before = 0.0
        forward = math.cos(math.radians(self._heading_deg - held.heading / 100))
        # Short steps keep the feet clear of the furniture; backwards, the stride runs in reverse.
        gait, sign = FULL // 4 + round(abs(forward) * FULL / 5), 1 if forward > -0.5 else -1
        take_hold(rehearsal, held)
        for gone, rise in self._stops(haul.distance_m):
            pose = self._pose(gone, rise)
            x, y = pose.x - self._start.x, pose.y - self._start.y
            stride = held.stride + sign * mm(gone) * FULL // gait
            rehearsal.move(
                held._replace(x=held.x + x, y=held.y + y, stride=stride, gait=gait),
                {key: {"pose": pose}},
                ms=max(mm((gone - before) / _M_PER_S) * (1 if before else 2), 1),
                deed=None if before else deed,
                telling=gone == haul.distance_m,
                splittable=True,
            )
            rehearsal.end_segment()
            before = gone
        let_go(rehearsal, rehearsal.geometry.centre(key))

    def reach_over(self, deed: Deed | None) -> float:
        """With no room to walk, the arms alone move it as far as they can."""
        rehearsal, key = self._rehearsal, self._thing.key
        for share in _SHARES_BY_ARM:
            if (distance_m := share * min(self._distance_m, _BY_ARM_M)) < LEAST_M:
                break
            stops = self._stops(distance_m, every=6)
            motions = sweeping.shifts(self._direction, [gone for gone, _ in stops])
            stages = list(map(Stage, motions, [self._pose(*stop) for stop in stops]))
            for sides in dict.fromkeys((tuple(self._sides), *((side,) for side in self._sides))):
                holds = functools.partial(self._holds, sides=sides)
                focus, ms = self._geometry.centre(key), mm(distance_m / _M_PER_S) + 200
                work = Heave(self._thing, focus, None, holds, stages, ms, deed, follow=(0.0,))
                with contextlib.suppress(Refusal), rehearsal.attempt():
                    heave(rehearsal, work)
                    return distance_m
        raise no_room(self._thing.noun)

    def _pose(self, gone_m: float, rise: int) -> Pose:
        start, (x, y) = self._start, self._direction
        return start._replace(
            x=start.x + mm(x * gone_m), y=start.y + mm(y * gone_m), z=start.z + rise
        )

    def _holds(self, spot: Body, sides: Sequence[Side]) -> Holds:
        """The edges that are nearest to where the hands would like to be."""
        holds = {}
        for side in sides:
            wanted = in_world(spot, (0.3, OUTWARD[side] * 0.16, 1.05 * spot.scale))
            x, y, z = sweeping.nearest_edge(self._geometry, self._members, wanted)
            holds[side] = (*ahead((x, y), spot.heading / 100, 0.012), z - 0.012)
        return holds

    def _room_m(self, keys: list[str], wanted_m: float) -> float:
        """How far the furniture itself can go."""
        rehearsal, geometry, noun = self._rehearsal, self._geometry, self._thing.noun
        load = sweeping.boxes_of(geometry, keys)
        room_m, hit = sweeping.slides(geometry, self._still, load, self._direction, wanted_m)
        if hit and (room_m := room_m - sweeping.STEP_M) < LEAST_M:
            detail = f"The {noun} won't go that way. It's up against {name_of(rehearsal, hit)}."
            raise Refusal(Reason.PATH_BLOCKED, detail)
        for key in keys:
            now = rehearsal.state[key]
            if now.socket and not now.unplugged:
                slack_m = plugs.slack_m(geometry, key, now.socket, self._direction)
                if slack_m < min(LEAST_M, room_m):
                    detail = f"I'd have to unplug the {rehearsal.scene[key].noun} first."
                    raise Refusal(Reason.PRECONDITION_UNMET, detail)
                room_m = min(room_m, slack_m)
        return room_m

    def _spots(self, from_deg: float) -> Iterator[Body]:
        """Places square to each face, beginning with the one turned most to ``from_deg``."""
        corners = sweeping.corners_of(self._frame)[:, :2]
        yaw, upright = yaw_of(self._geometry.frame(self._thing.key)), self._rehearsal.at_rest()
        faces = [yaw + 90 * quarter for quarter in range(4)]
        for face in sorted(faces, key=lambda face: centidegrees(abs(wrapped(face - from_deg)))):
            out, across = np.array(ahead((0, 0), face, 1)), np.array(ahead((0, 0), face + 90, 1))
            edge, width = (corners @ out).max(), corners @ across
            for aside in _ASIDE_M:
                for gap in _GAPS_M:
                    x, y = out * (edge + gap) + across * ((width.min() + width.max()) / 2 + aside)
                    yield upright._replace(x=mm(x), y=mm(y), heading=centidegrees(face + 180))

    def _walkable_m(self, spot: Body, held: Body) -> float:
        """How far the person can go along, with room to straighten up at every point."""
        rehearsal, geometry = self._rehearsal, self._geometry
        limbs = [capsule for side in SIDES for capsule in arm_capsules(held, side)]
        limbs += swept_capsules(spot, held)
        standing = [standing_capsule(spot.position, ROUTE_RADIUS_M - 0.03)]
        in_the_way = self._still & obstacles(geometry)
        loads = [
            probes([held_matrix(held, rehearsal.state[key])], [rehearsal.scene[key].part.bounds])
            for key in rehearsal.held.values()
        ]

        def hit(gone: Floats) -> str | None:
            shift = np.outer(gone, (*self._direction, 0, *self._direction, 0, 0))[:, None]
            found = geometry.capsule_hit((standing + shift).reshape(-1, 7), in_the_way)
            found = found or geometry.capsule_hit((limbs + shift).reshape(-1, 7), self._still)
            for load in loads:
                carried = sweeping.moved(load, sweeping.shifts(self._direction, gone))
                found = found or geometry.box_hit(carried, self._still)
            return found

        return sweeping.free_run(self._distance_m, hit)[0]

    def _stops(self, distance_m: float, every: int = 0) -> list[tuple[float, int]]:
        """Distances, each with how far the furniture has risen by then onto a rug or off one."""
        steps = math.ceil(distance_m / sweeping.STEP_M - 1e-6)
        gone = np.linspace(0, distance_m, steps + 1)
        ground = sweeping.ground_under(
            self._geometry, self._frame, sweeping.shifts(self._direction, gone)
        )
        rises = [0, *(mm(height - self._frame.low[:, 2].min()) for height in ground[1:])]
        edges = {i + side for i in range(steps) if rises[i] != rises[i + 1] for side in (0, 1)}
        edges.update(range(0, steps, every or steps))
        under_way = min(round(_GETTING_GOING_M / sweeping.STEP_M), steps)
        return [(float(gone[i]), rises[i]) for i in sorted({under_way, steps, *edges} - {0})]
