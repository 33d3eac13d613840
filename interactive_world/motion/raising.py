"""Tipping something upright, a quarter turn at a time."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from interactive_world.motion.approach import perform
from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import OPEN_HAND_MM, Wrist, hand_at
from interactive_world.motion.heaving import Heave, Stage, heave
from interactive_world.motion.holding import EDGE_MM, Holds, free_hands, name_of
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics import mounts, placing, sweeping, tilting
from interactive_world.physics.body.state import Body
from interactive_world.physics.flight import poses_of
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import ahead, transformed, yaw_of
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.physics.tilting import Tilt
from interactive_world.scenes.visuals import Vec3

_BIG_M = 0.4
_TILT_MS = 1500
_FOLLOW = (0.7, 0.45, 0.9, 0.0)
_MOST_TILTS = 5
_HALF_SPAN_M = 0.19


def stand_upright(rehearsal: Rehearsal, thing: Thing, deed: Deed) -> None:
    """What is upside down goes onto a side first, where the person takes a new hold."""
    members = mounts.members_of(rehearsal.scene, rehearsal.state, thing.key)
    corners = sweeping.corners_of(sweeping.boxes_of(rehearsal.geometry, members))
    big = (
        round(np.ptp(corners @ rehearsal.geometry.frame(thing.key)[:3, :3], axis=0).max(), 4)
        > _BIG_M
    )
    if big and rehearsal.held:
        raise Refusal(Reason.PRECONDITION_UNMET, f"I need both hands for the {thing.noun}.")
    free_hands(rehearsal)
    refusal = None
    for tilt in islice(_clear_tilts(rehearsal, thing, members), _MOST_TILTS):
        done = tilting.is_upright(tilt.motions[-1] @ rehearsal.geometry.frame(thing.key))
        try:
            with rehearsal.attempt():
                work = _work(rehearsal, thing, members, tilt, deed if done else None)
                if big:
                    heave(rehearsal, work)
                else:
                    perform(rehearsal, _one_handed(rehearsal, work, members))
                return None if done else stand_upright(rehearsal, thing, deed)
        except Refusal as latest:
            refusal = latest
    assert refusal
    raise refusal


def _clear_tilts(rehearsal: Rehearsal, thing: Thing, members: list[str]) -> Iterator[Tilt]:
    """The tilts that hit nothing and end on the same support. If there are none, a refusal."""
    geometry, support = rehearsal.geometry, rehearsal.state[thing.key].support
    boxes = sweeping.boxes_of(geometry, members)
    solid = geometry.solid([*members, *rehearsal.scene.rugs])
    surface = rehearsal.scene[support].part.surface if support else None
    level = transformed(geometry.surface_frame(support), surface.centre)[2] if surface else None
    obstacle, found = None, False
    for tilt in tilting.tilts(geometry, thing.key, members, rehearsal.position, level):
        if hit := geometry.box_hit(sweeping.moved(boxes, tilt.motions[1:]), solid):
            obstacle = obstacle or hit
        elif support is None or _stays_on(rehearsal, thing, tilt, support):
            found = True
            yield tilt
    if not found and obstacle:
        detail = f"The {thing.noun} would hit {name_of(rehearsal, obstacle)}."
        raise Refusal(Reason.TRAJECTORY_COLLISION, detail)
    if not found:
        raise Refusal(Reason.PLACE_UNSTABLE, f"The {thing.noun} would go over the edge.")


def _stays_on(rehearsal: Rehearsal, thing: Thing, tilt: Tilt, support: str) -> bool:
    geometry, surface = rehearsal.geometry, rehearsal.scene[support].part.surface
    if surface is None:
        return False
    end = (
        np.linalg.inv(geometry.surface_frame(support))
        @ tilt.motions[-1]
        @ geometry.frame(thing.key)
    )
    # On its side for a moment, it may overhang as long as its middle is supported.
    half = placing.footprint(thing.model, yaw_of(end)) if tilting.is_upright(end) else (0.02, 0.02)
    x, y, _ = np.subtract(transformed(end, thing.part.bounds.centre), surface.centre)
    return bool((np.round(np.abs((x, y)) + half - surface.half, 4) <= 0).all())


def _work(
    rehearsal: Rehearsal, thing: Thing, members: list[str], tilt: Tilt, deed: Deed | None
) -> Heave:
    geometry, support = rehearsal.geometry, rehearsal.state[thing.key].support
    frames = (
        np.linalg.inv(geometry.surface_frame(support)) @ tilt.motions @ geometry.frame(thing.key)
    )
    # Angles are chosen from the end backwards, so that it ends with neither pitch nor roll.
    poses = poses_of(frames[::-1])[::-1]
    stages = list(map(Stage, tilt.motions[1:], poses[1:]))
    restated: Changes = {thing.key: {"support": support, "pose": poses[0], "flip": 0}}

    # The top edge at the back stays high all the way.
    corners = sweeping.corners_of(sweeping.boxes_of(geometry, members))
    along, across = (np.array(ahead((0, 0), tilt.heading_deg + turn, 1)) for turn in (0, 90))
    width = corners[:, :2] @ across
    middle = along * (corners[:, :2] @ along).min() + across * (width.min() + width.max()) / 2
    span = across * min(np.ptp(width) / 2, _HALF_SPAN_M)
    focus, *ends = (
        sweeping.nearest_edge(geometry, members, (*(middle + span * side), corners[:, 2].max()))
        for side in (0, 1, -1)
    )

    def holds(stance: Body) -> Holds:
        right, left = sorted(ends, key=lambda end: round(in_body_frame(stance, end)[1], 6))
        return {"right": right, "left": left}

    return Heave(
        thing, focus, tilt.heading_deg + 180, holds, stages, _TILT_MS, deed, _FOLLOW, restated
    )


def _one_handed(rehearsal: Rehearsal, work: Heave, members: list[str]) -> Job:
    side, key = free_hands(rehearsal)[0], work.thing.key
    state, stages = rehearsal.state.changed(work.restated), work.stages[1::2]
    changes: list[Changes] = [{key: {"pose": stage.pose}} for stage in stages]
    geometries = [geometry_of(rehearsal.scene, state.changed(change)) for change in changes]
    points = [work.focus, *(transformed(stage.motion, work.focus) for stage in stages)]

    def paths(stance: Body) -> Iterator[list[Touch]]:
        for wrist, clear in (
            (Wrist(-45, 70), (-0.03, 0, 0.08)),
            (Wrist(-10, 40), (-0.12, 0, 0.02)),
        ):
            at = [in_body_frame(stance, point) for point in points]
            first, *others = (hand_at(point, side, wrist, EDGE_MM) for point in at)
            before, after = (
                hand_at(_plus(at[i], clear), side, wrist, OPEN_HAND_MM) for i in (0, -1)
            )
            *tipping, last = (
                Touch(hand, change, ms=130, geometry=geometry, steady=True)
                for hand, change, geometry in zip(others, changes, geometries, strict=True)
            )
            yield [
                Touch(before),
                Touch(first, telling=True),
                Touch(first, work.restated, ms=1),
                *tipping,
                last._replace(deed=work.deed, telling=True),
                Touch(after),
            ]

    return Job(work.thing.noun, side, work.focus, paths, 0.46, touching=tuple(members))


def _plus(point: Vec3, shift: Vec3) -> Vec3:
    return point[0] + shift[0], point[1] + shift[1], point[2] + shift[2]
