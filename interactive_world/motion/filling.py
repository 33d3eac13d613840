"""Holding something under a tap while the other hand runs it."""

import math
from collections.abc import Iterator, Sequence

from interactive_world.motion.approach import perform
from interactive_world.motion.gaze import in_body_frame, looking_at
from interactive_world.motion.gestures import Stroke, control_point, lifting
from interactive_world.motion.grip import ready_hand
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.posture import is_lunge, reaches
from interactive_world.motion.pouring import Portion, holding_at
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.sparing import segment_start
from interactive_world.motion.timeline import Deed
from interactive_world.motion.two_hands import has_room, move_hands
from interactive_world.physics.body.frame import ARM_REACH_M, trunk
from interactive_world.physics.body.state import OTHER_SIDE, Body, Hand, Side
from interactive_world.physics.devices import setting_of
from interactive_world.physics.liquids import TAP_ML_PER_S, Flow
from interactive_world.physics.pose import Pose, transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import NOWHERE, Patch
from interactive_world.scenes.visuals import Vec3

_BELOW_SPOUT_M = (0.09, 0.06, 0.03)
_ON_THE_LEVER = Deed("")
_FLARES = (0, 3500, 6500)
_EASING_ML = 70
_NEARER_M = (0.0, 0.04, 0.08)


def hold_under_tap(
    rehearsal: Rehearsal, thing: Thing, tap: Thing, water: Sequence[Portion], effect: Patch
) -> None:
    """Run some water, and shut the tap off. The lever is farther, so it sets the stance."""
    side = rehearsal.state[thing.key].hand
    assert side
    free, geometry = OTHER_SIDE[side], rehearsal.geometry
    control = control_point(rehearsal, tap, free)
    spout = transformed(geometry.frame(tap.key), tap.part.spout or tap.part.bounds.centre)
    mouth = (*spout[:2], spout[2] - 0.12)
    strokes: list[Stroke] = []

    def paths(stance: Body) -> Iterator[list[Touch]]:
        for near, down, up in lifting(in_body_frame(stance, control), free, True):
            if is_lunge(stance, free, down, control):
                return
            # The last one offered is the one that is taken.
            strokes[:] = [(near, down, up)]
            touches = Touch(near), Touch(down, deed=_ON_THE_LEVER), Touch(up), Touch(None)
            yield [touch._replace(look=mouth) for touch in touches]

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
    begun = len(rehearsal.keyframes)
    perform(rehearsal, job)
    begun = max(begun, segment_start(rehearsal.keyframes))
    *reaching, at_ease = (keyframe.body for keyframe in rehearsal.keyframes[begun:])
    at = next(i for i, k in enumerate(rehearsal.keyframes[begun:]) if k.deed is _ON_THE_LEVER)
    # The reach for the lever is done again, now with the load brought along.
    del rehearsal.keyframes[begun:]
    rehearsal.state = rehearsal.state.changed(body=reaching[at])
    under, load = _way_under(rehearsal, thing, tap, in_body_frame(at_ease, spout))
    rehearsal.state = rehearsal.state.changed(body=at_ease)
    carried = rehearsal.state[thing.key].pose
    outside = under._replace(x=max(under.x - 180, at_ease.hand(side).x), z=under.z + 30)
    ready, *nearing, on_lever = reaching[: at + 1]
    way_in = [
        looking_at(ready, mouth).with_hand(side, outside),
        *(body.with_hand(side, _as_far_as(body, side, under, outside)) for body in nearing),
        on_lever.with_hand(side, under),
    ]
    for body in way_in:
        rehearsal.move(body, {thing.key: {"pose": load}}, telling=body is way_in[-1])
    move_hands(rehearsal, {free: strokes[0][2]}, Touch(None))
    leaning = rehearsal.body
    _run(rehearsal, thing, tap, water, effect, _at_ease(rehearsal, thing, mouth))
    rehearsal.move(leaning, {tap.key: {"running": False, "pouring_into": None}})
    for body in reversed(way_in):
        rehearsal.move(body, telling=body is way_in[-1])
    rehearsal.move(at_ease, {thing.key: {"pose": carried}})
    rehearsal.end_segment()


def _as_far_as(body: Body, side: Side, wanted: Hand, short: Hand) -> Hand:
    return wanted if reaches(body, side, wanted, (body.crouch, body.bend)) else short


def _run(
    rehearsal: Rehearsal,
    thing: Thing,
    tap: Thing,
    water: Sequence[Portion],
    effect: Patch,
    eased: Body,
) -> None:
    now = rehearsal.state[tap.key]
    setting = setting_of(tap, now if now.running else now._replace(setting=0))
    opened: Patch = {"running": True, "setting": setting, "pouring_into": thing.key}
    begun = Deed("Pour", (thing.key, tap.key))
    rehearsal.move(changes={tap.key: opened, thing.key: effect}, ms=1, deed=begun, splittable=True)
    (first, first_deeds), *others = water
    if first.amount_ml >= _EASING_ML:
        easing = first._replace(amount_ml=_EASING_ML)
        rehearsal.move(eased, ms=_running_ms(easing), splittable=True, flow=easing)
        first = first._replace(amount_ml=first.amount_ml - _EASING_ML)
    for flow, deeds in ((first, first_deeds), *others):
        rehearsal.move(ms=_running_ms(flow), telling=flow is first, splittable=True, flow=flow)
        for deed in deeds:
            rehearsal.move(ms=0, deed=deed, splittable=True)


def _running_ms(flow: Flow) -> int:
    return max(flow.amount_ml * 1000 // TAP_ML_PER_S, 1)


def _at_ease(rehearsal: Rehearsal, thing: Thing, mouth: Vec3) -> Body:
    """While the water runs, the person lets go of the lever and straightens as far as they can."""
    side, leaning = rehearsal.state[thing.key].hand, rehearsal.body
    assert side
    hand = leaning.hand(side)
    point = hand.x / 1000, hand.y / 1000, hand.z / 1000
    for bend in range(0, leaning.bend, 600):
        body = rehearsal.at_rest((0, bend)).with_hand(side, hand)
        body = body.with_hand(OTHER_SIDE[side], ready_hand(body, OTHER_SIDE[side]))
        near = math.dist(trunk(body).shoulder(side), point) < 0.9 * ARM_REACH_M * body.scale
        if near and has_room(rehearsal, body, {"left": body.left, "right": body.right}, {}):
            return looking_at(body, mouth)
    return leaning


def _way_under(rehearsal: Rehearsal, thing: Thing, tap: Thing, spout: Vec3) -> tuple[Hand, Pose]:
    """Failing a way, the person names what they would have to take out of the basin."""
    if way := _clear_way(rehearsal, thing, spout):
        return way
    scene, state = rehearsal.scene, rehearsal.state
    loose = [key for key in state.resting_on(tap.owner or tap.key) if not state[key].mount]
    detail = f"I can't get the {thing.noun} under the {tap.noun}"
    for keys in [[key] for key in loose] + [loose] * (len(loose) > 1):
        cleared = state.changed({key: {"support": None, "pose": NOWHERE} for key in keys})
        if _clear_way(Rehearsal(scene, cleared), thing, spout):
            nouns = " and the ".join(dict.fromkeys(scene[key].noun for key in keys))
            detail += f" with the {nouns} in the way"
            break
    raise Refusal(Reason.TRAJECTORY_COLLISION, f"{detail}.")


def _clear_way(rehearsal: Rehearsal, thing: Thing, spout: Vec3) -> tuple[Hand, Pose] | None:
    """What is wide is held with its far side under the spout."""
    side = rehearsal.state[thing.key].hand
    assert side
    for nearer_m in (gap for gap in _NEARER_M if gap < min(thing.model.size[:2]) / 2):
        for below_m in _BELOW_SPOUT_M:
            hand, load = holding_at(
                thing, side, (spout[0] - nearer_m, spout[1], spout[2] - below_m)
            )
            for flare in _FLARES:
                flared = hand._replace(flare=flare)
                if has_room(rehearsal, rehearsal.body, {side: flared}, {thing.key: load}):
                    return flared, load
    return None
