"""Acting a fall out: things fly, break and spill, and the head follows."""

from collections.abc import Sequence
from typing import cast

from interactive_world.motion.carrying import drawn_in
from interactive_world.motion.gait import facing
from interactive_world.motion.gaze import looking_at
from interactive_world.motion.letting_go import LOWERED_BY_FRAME, opening_hand
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.state import Body
from interactive_world.physics.liquids import Flow, tipped_out
from interactive_world.physics.lumps import Lump
from interactive_world.physics.plugs import PULLED_OUT
from interactive_world.physics.pose import Pose, bearing, ground_distance, transformed, wrapped
from interactive_world.physics.settling import Fall, spilling
from interactive_world.physics.state import Changes, Patch, WorldState, volume_ml
from interactive_world.physics.tumbling import FRAME_MS
from interactive_world.scenes.visuals import Vec3

_NOTICED_WITHIN_M = 4.0

_CATCHING_UP = 0.4
_FASTEST_GAZE_CENTIDEGREES = 900
_FASTEST_TURN_CENTIDEGREES = 600
_OVER_THE_SHOULDER_DEG = 45
_STARING_MS = 500

_FLYING: Patch = {"hand": None, "support": None, "flip": 0, "calling": False}
_SHATTERED: Patch = {"broken": True, "running": False, "ringing": False}


def let_fall(rehearsal: Rehearsal, lumps: Sequence[Lump], fall: Fall, deed: Deed) -> None:
    """All of it is one segment, so that nothing is ever left in mid-air."""
    side, main = rehearsal.state[lumps[0].key].hand, fall.paths[0]
    scene, watched = rehearsal.scene, _watched(lumps[0], main.poses)
    noticed = bool(side) or _is_near(rehearsal, watched[-1])
    turning, arm = _turns_for(rehearsal.body, watched[-1]), opening_hand(rehearsal, side)
    rehearsal.move(
        changes={p.key: _FLYING | {"pose": p.poses[0]} for p in fall.paths}, ms=0, deed=deed
    )
    if plugged := [k for lump in lumps for k in lump.members if scene[k].can("plug")]:
        rehearsal.move(changes=dict.fromkeys(plugged, PULLED_OUT), ms=0)
    for frame in range(1, max(len(path.poses) for path in fall.paths)):
        body = arm(rehearsal.body, frame)
        if noticed:
            # The gaze lags, so it aims a little ahead.
            point = watched[min(frame + 2, len(watched) - 1)]
            body = _following(rehearsal, body, point, turning and not side)
        landing = [path for path in fall.paths if path.touchdown == frame]
        changes: Changes = {
            path.key: {"pose": path.poses[frame]}
            for path in fall.paths
            if frame < len(path.poses) and not (path.breaks and path in landing)
        }
        telling = frame == main.touchdown * 2 // 3
        rehearsal.move(body, changes, ms=FRAME_MS, steady=True, telling=telling)
        for path in (path for path in landing if path.breaks):
            shards = {path.key: _SHATTERED | {"pose": path.poses[frame]}}
            rehearsal.move(changes=shards, ms=0, deed=Deed("Break", (path.key,)))
        if landing and frame >= main.touchdown:
            _spill(rehearsal, lumps, fall)
    rehearsal.move(changes={path.key: path.rest.patch for path in fall.paths}, ms=0)
    body = arm(rehearsal.body, LOWERED_BY_FRAME)
    if noticed:
        if turning:
            body = drawn_in(rehearsal, facing(body, bearing(body.position, watched[-1])))
        rehearsal.move(looking_at(body, watched[-1]), evident=True)
        rehearsal.move(ms=_STARING_MS)
    rehearsal.end_segment()


def difference(before: WorldState, after: WorldState) -> Changes:
    """The least changes that make one state's things into another's."""
    changes: dict[str, Patch] = {}
    for key, now in after.things.items():
        if now != (was := before[key]):
            fields = zip(now._fields, was, now, strict=True)
            changes[key] = cast(Patch, {name: new for name, old, new in fields if old != new})
    return changes


def _watched(lump: Lump, poses: Sequence[Pose]) -> list[Vec3]:
    return [transformed(pose.matrix(), lump.bulk.centre) for pose in poses]


def _is_near(rehearsal: Rehearsal, point: Vec3) -> bool:
    here, geometry = rehearsal.position, rehearsal.geometry
    walls = geometry.frame_of_box == 0
    near = round(ground_distance(here, point), 6) < _NOTICED_WITHIN_M
    return near and geometry.sees((*here, 1.5), (*point[:2], 1.0), walls)


def _following(rehearsal: Rehearsal, body: Body, point: Vec3, turning: bool) -> Body:
    """The body a frame later, as it catches up with a point."""

    def toward(now: int, wanted: int, fastest: int) -> int:
        return now + min(max(round((wanted - now) * _CATCHING_UP), -fastest), fastest)

    if turning:
        wanted = facing(body, bearing(body.position, point)).heading
        heading = toward(body.heading, wanted, _FASTEST_TURN_CENTIDEGREES)
        body = drawn_in(rehearsal, body._replace(heading=heading))
    aimed = looking_at(body, point)
    return body._replace(
        gaze_yaw=toward(body.gaze_yaw, aimed.gaze_yaw, _FASTEST_GAZE_CENTIDEGREES),
        gaze_pitch=toward(body.gaze_pitch, aimed.gaze_pitch, _FASTEST_GAZE_CENTIDEGREES),
    )


def _turns_for(body: Body, point: Vec3) -> bool:
    """Whether it takes more than the head. Only a person who stands upright has room to turn."""
    aside = abs(wrapped(bearing(body.position, point) - body.heading / 100))
    return round(aside, 6) > _OVER_THE_SHOULDER_DEG and not (body.crouch or body.bend or body.sit)


def _spill(rehearsal: Rehearsal, lumps: Sequence[Lump], fall: Fall) -> None:
    scene, under = rehearsal.scene, fall.puddle.support
    for key in spilling(scene, rehearsal.state, lumps):
        state = rehearsal.state
        if under and scene[under].part.vessel and not scene[key].can("spill"):
            # A flow adds to whatever a sink holds by then, with its tap running or its plug out.
            rehearsal.move(ms=1, flow=Flow(key, under, volume_ml(state[key].contents)))
        else:
            after = tipped_out(scene, state, key, fall.puddle)
            rehearsal.move(changes=difference(state, after), ms=0)
