"""Bringing a part onto its mount, and taking it off again."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import OPEN_HAND_MM, Wrist, carrying_grip, hand_at, held_by
from interactive_world.motion.holding import name_of
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed, body_between, pose_between
from interactive_world.physics import mounts, sweeping
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import Body, Hand, Side
from interactive_world.physics.flight import poses_of
from interactive_world.physics.geometry import held_matrix, probes
from interactive_world.physics.mounts import Site
from interactive_world.physics.pose import Pose, localised, mm, rotation_about, transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch
from interactive_world.scenes.visuals import Vec3

_SEATING_M = 0.012
_CLEAR_M = 0.06
_LONGEST_WAY_M = 0.8
_SLENDER_M = 0.06
_STROKE_DEG = 45
_STROKES = 2
_TURNING_RISES_MM = (120, 220, 320)


class Fitting:
    """One part at one mount. Making it refuses if the part has no way in or out."""

    def __init__(self, rehearsal: Rehearsal, part: Thing, site: Site, side: Side) -> None:
        self._rehearsal, self._part, self._site, self._side = rehearsal, part, site, side
        base = rehearsal.geometry.surface_frame(site.base.key)
        self._frame = base @ site.pose.matrix()
        self._out = base[:3, :3] @ site.mount.way_out / np.linalg.norm(site.mount.way_out)
        self._centre = transformed(self._frame, part.part.bounds.centre)
        self._touching, self._way_m = self._way()
        along = np.abs(self._out @ self._frame[:3, :3]) > 0.9
        size = np.array(part.model.size)
        self._screws = bool(size[~along].max() < _SLENDER_M < size[along].sum())

    def attach_job(self, deed: Deed) -> Job:
        key, site = self._part.key, self._site
        fitted: Patch = {
            "hand": None,
            "support": site.base.key,
            "mount": site.mount.name,
            "pose": site.pose,
        }

        def paths(stance: Body) -> Iterator[list[Touch]]:
            for turning, way_in, seating, leaving in self._movements(stance):
                *seating, home = seating
                yield [
                    *turning,
                    *way_in,
                    *seating,
                    home,
                    Touch(home.hand, {key: fitted}, deed, ms=200, telling=True),
                    *map(Touch, leaving),
                ]

        return self._job(site.base.noun, paths)

    def detach_job(self, deed: Deed) -> Job:
        key = self._part.key

        def paths(stance: Body) -> Iterator[list[Touch]]:
            for turning, way_in, seating, leaving in self._movements(stance):
                home, *loosening = reversed(seating)
                assert home.changes
                taken: Patch = {"hand": self._side, "support": None, "mount": None}
                yield [
                    *map(Touch, reversed(leaving)),
                    Touch(home.hand, {key: home.changes[key] | taken}, deed, telling=True),
                    *loosening,
                    *reversed(way_in),
                    *reversed(turning),
                ]

        return self._job(self._part.noun, paths)

    def _job(self, noun: str, paths: Callable[[Body], Iterator[list[Touch]]]) -> Job:
        key = self._part.key
        return Job(noun, self._side, self._centre, paths, 0.56, None, self._touching, load=key)

    def _way(self) -> tuple[tuple[str, ...], float]:
        """What lies within the part's outline once it is fitted, and the way out of that."""
        rehearsal, part, geometry = self._rehearsal, self._part, self._rehearsal.geometry
        root = mounts.root_of(rehearsal.scene, rehearsal.state, self._site.base.key)
        members = mounts.members_of(rehearsal.scene, rehearsal.state, root.key)
        outline, out = probes([self._frame], [part.part.bounds]), self._out.tolist()
        at_rest, way_m = sweeping.moved(outline, [np.eye(4)]), 0.0
        snug = [
            k for k in members if k != part.key and geometry.box_hit(at_rest, ~geometry.solid([k]))
        ]
        if snug:
            # Coming in from afar, the first contact with them is where the way begins.
            afar = sweeping.moved(outline, sweeping.shifts(out, [_LONGEST_WAY_M]), 0)
            inward = (-self._out).tolist()
            free_m, _ = sweeping.slides(
                geometry, ~geometry.solid(snug), afar, inward, _LONGEST_WAY_M
            )
            way_m = _LONGEST_WAY_M - free_m
        way_m += _CLEAR_M
        steps = np.arange(0, way_m, sweeping.STEP_M)
        swept = sweeping.moved(
            probes([self._frame], part.part.colliders), sweeping.shifts(out, steps), -0.003
        )
        if swept.low[:, 2].min() < 0:
            detail = f"With the {root.noun} this way up, the floor is in the way."
            raise Refusal(Reason.TRAJECTORY_COLLISION, detail)
        if hit := geometry.box_hit(swept, geometry.solid([part.key])):
            detail = f"The {part.noun} would hit {name_of(rehearsal, hit)}."
            raise Refusal(Reason.TRAJECTORY_COLLISION, detail)
        return (part.key, *snug), way_m

    def _movements(
        self, stance: Body
    ) -> Iterator[tuple[list[Touch], list[Touch], list[Touch], list[Hand]]]:
        """The part being turned in the hand, brought in and seated, and the empty hand leaving."""
        point, opening, wrists = self._grip(stance)
        key, side = self._part.key, self._side
        carried = carrying_grip(self._part.model, side).load
        to_body = np.linalg.inv(Pose(stance.x, stance.y, 0, stance.heading).matrix())
        turns = [carried.matrix(), to_body @ self._frame]

        def stop(
            wrist: Wrist, out_m: float, twist: float = 0, ms: int | None = None, lift_m: float = 0
        ) -> Touch:
            x, y, z = self._out.tolist()
            frame = rotation_about(self._centre, (x, y, z), twist) @ self._frame
            frame[:3, 3] += self._out * out_m + (0, 0, lift_m)
            at = in_body_frame(stance, transformed(frame, point))
            pose = _gripped(point, poses_of(np.array([*turns, to_body @ frame]))[-1])
            turned = wrist._replace(inward=wrist.inward - OUTWARD[side] * twist * z / 2)
            return Touch(hand_at(at, side, turned, opening), {key: {"pose": pose}}, ms=ms)

        for far_m, lift_m in ((0.0, 0.04), (0.0, 0.2), (0.22, 0.0)):
            for wrist in wrists:
                twist = _STROKES * _STROKE_DEG * self._screws
                over = stop(wrist, self._way_m + far_m, twist, lift_m=lift_m)
                way_in = [over, stop(wrist, self._way_m, twist)._replace(telling=True)]
                seating = [stop(wrist, _SEATING_M, twist)]
                if self._screws:
                    for stroke in reversed(range(_STROKES)):
                        seating.append(
                            stop(wrist, _SEATING_M * stroke / _STROKES, stroke * _STROKE_DEG, 350)
                        )
                        seating.append(seating[-1]._replace(ms=150))
                else:
                    seating += [seating[0]._replace(ms=200), stop(wrist, 0, ms=130)]
                home = seating[-1].hand
                assert home
                up_mm = 70 + mm(lift_m + far_m)
                back = home._replace(x=home.x - 40, z=home.z + up_mm, opening=OPEN_HAND_MM)
                if halfway := self._half_turned(stance, point, carried, over):
                    yield [halfway], way_in, seating, [back]

    def _half_turned(self, stance: Body, point: Vec3, carried: Pose, over: Touch) -> Touch | None:
        """Half way from how the part is carried to how it goes in, high enough to swing clear."""
        assert over.hand
        assert over.changes
        key, side, geometry = self._part.key, self._side, self._rehearsal.geometry
        turned, held = over.changes[key]["pose"], self._rehearsal.state[key]._replace(hand=side)
        halfway = _gripped(point, pose_between(carried, turned, 0.5))
        for rise_mm in _TURNING_RISES_MM:
            hand = over.hand._replace(x=min(over.hand.x, 440), z=over.hand.z + rise_mm)
            start, end = stance.with_hand(side, hand), stance.with_hand(side, over.hand)
            frames = [
                held_matrix(
                    body_between(start, end, share),
                    held._replace(pose=pose_between(halfway, turned, share)),
                )
                for share in np.linspace(0, 1, 9).tolist()
            ]
            swing = probes(frames, [self._part.part.bounds])
            if swing.low[:, 2].min() > 0 and not geometry.box_hit(swing, geometry.solid([key])):
                return Touch(hand, {key: {"pose": halfway}})
        return None

    def _grip(self, stance: Body) -> tuple[Vec3, int, Sequence[Wrist]]:
        """Where on the part the hand is, how wide it opens, and its attitudes, the best first."""
        bounds, size = self._part.part.bounds, self._part.model.size
        toward = np.subtract(self._centre, (*stance.position, 0)) * (1, 1, 0)
        wanted = self._centre - toward + self._out * 0.04 + (0, 0, 0.12 - 0.1 * self._screws)
        inner = np.maximum(np.subtract(bounds.half, 0.025), 0)
        local = np.subtract(localised(self._frame, wanted.tolist()), bounds.centre)
        x, y, z = (bounds.centre + np.clip(local, -inner, inner)).tolist()
        opening = min(max(mm(min(size)), 14), 75)
        if self._screws:
            return (x, y, z), opening, (Wrist(-15, 0, 20), Wrist(-45, 40, 20))
        return (x, y, z), opening, (Wrist(-35, 50, 15), Wrist(-70, 70))


def _gripped(point: Vec3, angles: Pose) -> Pose:
    return held_by(point, angles.yaw / 100, angles.pitch / 100, angles.roll / 100)
