"""Holding something under a tap while the other hand runs it."""

from collections.abc import Iterator, Sequence

from interactive_world.motion.gaze import in_body_frame, looking_at
from interactive_world.motion.gestures import Stroke, control_point, lifting
from interactive_world.motion.pouring import Portion, holding_at
from interactive_world.motion.reach import Job, Touch
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.motion.two_hands import PAUSE, has_room, move_hands, paused
from interactive_world.physics.body.state import OTHER_SIDE, Body, Hand
from interactive_world.physics.devices import setting_of
from interactive_world.physics.liquids import TAP_ML_PER_S
from interactive_world.physics.pose import Pose, transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes, Patch
from interactive_world.scenes.visuals import Vec3

_BELOW_SPOUT_M = (0.07, 0.03, 0.11)
_NEARER_M = (0.0, 0.04, 0.08)


def hold_under_tap(
    rehearsal: Rehearsal, thing: Thing, tap: Thing, water: Sequence[Portion], effect: Patch
) -> None:
    """Run some water, and shut the tap off. The lever is farther, so it sets the stance."""
    side = rehearsal.state[thing.key].hand
    assert side
    free, geometry = OTHER_SIDE[side], rehearsal.geometry
    control = control_point(rehearsal, tap)
    spout = transformed(geometry.frame(tap.key), tap.part.spout or tap.part.bounds.centre)
    strokes: list[Stroke] = []

    def paths(stance: Body) -> Iterator[list[Touch]]:
        for near, down, up in lifting(in_body_frame(stance, control), free, True):
            # The last one offered is the one that is taken.
            strokes[:] = [(near, down, up)]
            yield [Touch(near), Touch(up), Touch(down, deed=PAUSE), Touch(near)]

    job = Job(
        tap.noun,
        free,
        control,
        paths,
        0.55,
        geometry.facing_deg(tap.key),
        load=rehearsal.held.get(free),
        loose=True,
    )
    with paused(rehearsal, job):
        _, down, up = strokes[0]
        start, carried = rehearsal.body, rehearsal.state[thing.key].pose
        under, load = _way_under(rehearsal, thing, tap, in_body_frame(start, spout))
        outside = under._replace(x=max(under.x - 180, start.hand(side).x), z=under.z + 30)
        watching = looking_at(start, (*spout[:2], spout[2] - 0.12))
        rehearsal.move(watching.with_hand(side, outside), {thing.key: {"pose": load}})
        move_hands(rehearsal, {side: under}, Touch(None, telling=True))
        move_hands(rehearsal, {free: up}, Touch(None))
        _run(rehearsal, thing, tap, water, effect)
        shut: Changes = {tap.key: {"running": False, "pouring_into": None}}
        move_hands(rehearsal, {}, Touch(None, shut, ms=0))
        move_hands(rehearsal, {free: down}, Touch(None, telling=True))
        move_hands(rehearsal, {side: outside}, Touch(None))
        rehearsal.move(start, {thing.key: {"pose": carried}})


def _run(
    rehearsal: Rehearsal, thing: Thing, tap: Thing, water: Sequence[Portion], effect: Patch
) -> None:
    now = rehearsal.state[tap.key]
    setting = setting_of(tap, now if now.running else now._replace(setting=0))
    opened: Patch = {"running": True, "setting": setting, "pouring_into": thing.key}
    begun = Deed("Pour", (thing.key, tap.key))
    rehearsal.move(changes={tap.key: opened, thing.key: effect}, ms=1, deed=begun, splittable=True)
    for index, (flow, deeds) in enumerate(water):
        ms = max(flow.amount_ml * 1000 // TAP_ML_PER_S, 1)
        rehearsal.move(ms=ms, telling=index == 0, splittable=True, flow=flow)
        for deed in deeds:
            rehearsal.move(ms=0, deed=deed, splittable=True)


def _way_under(rehearsal: Rehearsal, thing: Thing, tap: Thing, spout: Vec3) -> tuple[Hand, Pose]:
    """What is wide is held with its far side under the spout."""
    side = rehearsal.state[thing.key].hand
    assert side
    for nearer_m in (gap for gap in _NEARER_M if gap < min(thing.model.size[:2]) / 2):
        for below_m in _BELOW_SPOUT_M:
            hand, load = holding_at(
                thing, side, (spout[0] - nearer_m, spout[1], spout[2] - below_m)
            )
            if has_room(rehearsal, rehearsal.body, {side: hand}, {thing.key: load}):
                return hand, load
    detail = f"I can't get the {thing.noun} under the {tap.noun}."
    raise Refusal(Reason.TRAJECTORY_COLLISION, detail)
