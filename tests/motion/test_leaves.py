"""How doors and drawers are worked."""

import math

import pytest

from interactive_world.motion.leaves import interior
from interactive_world.physics.body import arms
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.frame import trunk
from interactive_world.physics.body.quaternions import about_y
from interactive_world.physics.geometry import geometry_of, held_matrix, probes
from interactive_world.physics.pose import localised
from support.handwork import arrivals, with_stature
from support.worlds import after, home, key_of

DRAWERS = [key_of(f"sink_drawers/{level}_drawer") for level in ("top", "middle", "bottom")]


def strain(body):
    """How much of its range the right wrist is bent through. Arms are solved as left ones."""
    body = body.standard()
    mirrored = body.right._replace(y=-body.right.y, yaw=-body.right.yaw)
    arm = arms.reaching(about_y(0), trunk(body).left_shoulder, mirrored)
    return math.hypot(arm.deviation / arms.MOST_DEVIATION, arm.flexion / arms.MOST_FLEXION)


@pytest.mark.parametrize("stature", [1550, 1730, 1900])
@pytest.mark.parametrize("drawer", DRAWERS)
def test_a_drawer_is_pulled_with_an_easy_wrist_and_then_looked_into(drawer, stature):
    world = with_stature(home(), stature)
    states = [state for state, _ in arrivals(world, f"[Open] <{drawer}>")]
    pulled = next(index for index, state in enumerate(states) if state[drawer].opening)
    assert max(strain(state.body) for state in states[pulled - 1 : pulled + 1]) < 0.85
    geometry, camera = geometry_of(world.scene, states[-1]), head_camera(states[-1].body)
    inside = interior(geometry, world.scene[drawer])
    x, y, z = localised(camera, inside)
    assert math.hypot(x, y) < -0.3 * z
    assert geometry.sees(
        tuple(camera[:3, 3]), inside, geometry.solid(world.state.resting_on(drawer))
    )


@pytest.mark.parametrize("thing", [key_of("oven"), key_of("fridge"), DRAWERS[1]])
def test_a_plate_in_the_other_hand_stays_level_and_clear(thing):
    plate = key_of("plate")
    world = after(home(), "[Grab] <plate>")
    for verb in ("Open", "Close"):
        moving = world.begin(world.plan(f"[{verb}] <{thing}>"))
        for time_ms in range(max(world.now_ms, moving.free_at_ms - 2500), moving.free_at_ms, 60):
            state = moving.advance(time_ms).state
            frame, geometry = held_matrix(state.body, state[plate]), geometry_of(world.scene, state)
            shape = probes([frame], [world.scene[plate].part.bounds], (-0.01, -0.01, -0.004))
            assert frame[2, 2] == pytest.approx(1)
            assert geometry.box_hit(shape, geometry.solid()) is None
        world = moving.advance(moving.free_at_ms)
