"""Primitives that change only what is seen."""

from interactive_world.motion.approach import go_and_see
from interactive_world.motion.carrying import carry
from interactive_world.motion.gait import stand_up
from interactive_world.motion.labels import read_in_place
from interactive_world.motion.leaves import interior
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.showing import hold_up
from interactive_world.physics.scene import Thing
from interactive_world.semantics.primitives.hands import pick_up, put_back, require_uncovered
from interactive_world.semantics.primitives.moving import walk_to
from interactive_world.semantics.primitives.registry import primitive, require

MAX_WAIT_S = 4 * 3600

_QUARTER_TURN_MS = 1100


@primitive("LookAt", "thing")
def look_at(rehearsal: Rehearsal, thing: Thing) -> None:
    """Go and look at a thing. One with a label is lifted, shown on each side and put back."""
    scene, state = rehearsal.scene, rehearsal.state
    shows_text = thing.can("read") or (thing.can("call") and bool(state[thing.key].screen))
    gaping = thing.can("contain") and state[thing.key].opening
    require_uncovered(rehearsal, thing)
    if shows_text and state[thing.key].broken:
        raise Refusal(Reason.UNREADABLE_LABEL, f"The {thing.noun} is in pieces: it can't be read.")
    if rehearsal.carries(thing):
        hold_up(rehearsal, scene[scene.outermost(state, thing.key)])
    elif shows_text and not gaping:
        _read(rehearsal, thing)
    elif gaping:
        geometry = rehearsal.geometry
        inside = interior(geometry, thing)
        go_and_see(rehearsal, thing, inside, 0.55, geometry.facing_deg(thing.key), stooping=True)
        rehearsal.move(ms=1200)
    else:
        walk_to(rehearsal, thing, stooping=True)
        rehearsal.move(ms=800)


@primitive("LookAround")
def look_around(rehearsal: Rehearsal) -> None:
    """Turn a full circle, looking at eye level."""
    _turn_full_circle(rehearsal, gaze_pitch=-1200)


@primitive("LookScan")
def look_scan(rehearsal: Rehearsal) -> None:
    """Turn a full circle, looking at the floor."""
    _turn_full_circle(rehearsal, gaze_pitch=-4500)


@primitive("Wait", unit="s")
def wait(rehearsal: Rehearsal, amount: float = 5) -> None:
    """Let time pass."""
    require(0 < amount <= MAX_WAIT_S, "I can wait for up to four hours.")
    rehearsal.move(ms=max(round(amount * 1000), 4), splittable=True)


def _read(rehearsal: Rehearsal, thing: Thing) -> None:
    """A label that cannot be lifted is looked at where it is."""
    try:
        with rehearsal.attempt():
            pick_up(rehearsal, thing, None)
    except Refusal as refusal:
        # Full hands are soon mended, and then every side can be shown.
        if refusal.reason in (Reason.PRECONDITION_UNMET, Reason.PATH_BLOCKED):
            raise
        read_in_place(rehearsal, thing)
    else:
        hold_up(rehearsal, thing)
        put_back(rehearsal, thing, None)


def _turn_full_circle(rehearsal: Rehearsal, gaze_pitch: int) -> None:
    stand_up(rehearsal)
    for _ in range(4):
        body = rehearsal.body
        turned = body._replace(heading=body.heading + 9000, gaze_yaw=0, gaze_pitch=gaze_pitch)
        carry(rehearsal, turned, _QUARTER_TURN_MS, splittable=True)
        rehearsal.end_segment(telling=True)
