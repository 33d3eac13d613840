import numpy as np
import pytest

from interactive_world.motion import reach
from interactive_world.motion.posture import arm_capsules, posture_name
from interactive_world.motion.refusal import Reason
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.posing import pose
from interactive_world.physics.body.skeleton import JOINT, forward_kinematics
from interactive_world.physics.body.state import SIDES
from interactive_world.physics.geometry import geometry_of, held_matrix, probes
from interactive_world.rendering.raster import RasterRenderer
from interactive_world.rendering.renderer import Optics
from interactive_world.rendering.stage import BODY_ID, Stage, object_id
from support.worlds import adding, after, home, key_of


def at_contact(world, command):
    timeline = world.plan(command)
    started = world.begin(timeline)
    return started.advance(started.advance(started.free_at_ms).events[-1].time_ms)


@pytest.mark.parametrize(
    ("support", "posture"),
    [
        (None, "crouching"),
        (key_of("drawer", 2), "crouching"),
        (key_of("dining_table"), "bending"),
        (key_of("prep_counter"), "standing"),
        (key_of("cupboard", 6), "standing"),
        (key_of("bookshelf/shelf_5"), "standing"),
    ],
)
def test_the_posture_suits_the_target(support, posture):
    world = adding(home(), "apple_9", "apple", on=support, at=(0, -0.2) if support else (3, 2))
    for container in world.scene.shut_in(world.state, "apple_9"):
        world = after(world, f"[Open] <{container}>")
    contact = at_contact(world, "[Grab] <apple_9>")
    assert posture_name(contact.state.body) == posture
    wrist = forward_kinematics(pose(contact.state.body))[JOINT["right_wrist"], :, 3]
    assert np.linalg.norm(wrist - contact.facts.centre("apple_9")) < 0.17


def test_what_is_too_high_is_refused():
    _, outcome = after(home(), "[Open] <cupboard_8>").do("[Grab] <bowl_1>")
    assert outcome.reason == Reason.OUT_OF_REACH


def test_an_arm_does_not_pass_through_the_drawer_above():
    top, middle = key_of("drawer", 0), key_of("drawer", 1)
    world = after(adding(home(), "keys_9", "keys", on=middle), f"[Open] <{middle}>")
    assert world.do("[Grab] <keys_9>")[1].ok
    covered = after(world, f"[Open] <{top}>")
    unchanged, outcome = covered.do("[Grab] <keys_9>")
    assert outcome.reason == Reason.TRAJECTORY_COLLISION
    assert unchanged is covered


@pytest.mark.parametrize("drawer", home().scene.named("drawer"))
def test_keys_go_into_every_drawer_and_out_again_with_the_arm_clear(drawer):
    world = adding(home(), "keys_9", "keys", on=key_of("dining_table"), at=(0, -0.3))
    world = after(world, "[Grab] <keys_9>", f"[Open] <{drawer}>")
    for command in (f"[PutInside] <keys_9> <{drawer}>", "[Grab] <keys_9>"):
        moving = world.begin(world.plan(command))
        for time_ms in range(world.now_ms, moving.free_at_ms, 40):
            state = moving.advance(time_ms).state
            geometry = geometry_of(world.scene, state)
            # Paths are sampled every few centimetres, so a limb may graze by a few millimetres.
            arm = [(*limb[:6], limb[6] - 0.008) for limb in arm_capsules(state.body, "right")]
            assert not arm or geometry.capsule_hit(arm, geometry.solid(["keys_9"])) is None
        world = moving.advance(moving.free_at_ms)
    assert world.state["keys_9"].hand


@pytest.mark.parametrize("key", [k for k, thing in home().scene.things.items() if thing.part.joint])
def test_every_door_and_drawer_opens_and_shuts_with_the_camera_outside_it(key):
    world = home()
    if world.state[key].locked:
        world = after(world, f"[Grab] <{world.state[key].key}>")
    verbs = ("Close", "Open") if world.state[key].opening else ("Open", "Close")
    for verb in verbs:
        moving = world.begin(world.plan(f"[{verb}] <{key}>"))
        for time_ms in range(world.now_ms, moving.free_at_ms, 150):
            state = moving.advance(time_ms).state
            geometry, eye = geometry_of(world.scene, state), head_camera(state.body)[:3, 3]
            assert geometry.capsule_hit([(*eye, *eye, 0.02)], geometry.solid()) is None
        world = moving.advance(moving.free_at_ms)
    assert world.state[key].opening == home().state[key].opening


def test_the_hand_is_in_view_as_it_reaches_grips_and_carries():
    world = adding(home(), "mug_9", "mug", on=key_of("dining_table"), at=(0, -0.3))
    contact = at_contact(world, "[Grab] <mug_9>")
    reaching = world.begin(world.plan("[Grab] <mug_9>")).advance(contact.now_ms - 200)
    holding = after(world, "[Grab] <mug_9>")
    carrying = holding.begin(holding.plan("[Walk] <hall>")).advance(holding.now_ms + 3000)
    stage, renderer = Stage(world.scene), RasterRenderer()
    renderer.load(stage.render_scene)
    for moment in (reaching, contact, carrying):
        ids = renderer.render(stage.shot(moment.state), Optics(160, 120, supersample=1)).ids
        assert (ids == BODY_ID).sum() > 100
        assert (ids == object_id(world.scene["mug_9"])).sum() > 30


def test_a_label_is_held_up_clear_of_the_wall():
    world = adding(home(), "box_9", "snack_box", on=key_of("dining_table"), at=(0, -0.3))
    world = after(world, "[Grab] <box_9>", "[Walk] <fridge>")
    while world.do("[Forward] 0.05")[1].ok:
        world = after(world, "[Forward] 0.05")
    timeline = world.plan("[LookAt] <box_9>")
    for moment_ms in timeline.moments_ms[1:]:
        state = world.begin(timeline).advance(world.now_ms + moment_ms).state
        shape = probes(
            [held_matrix(state.body, state["box_9"])], [world.scene["box_9"].part.bounds]
        )
        geometry = geometry_of(world.scene, state)
        assert geometry.box_hit(shape, geometry.solid()) is None


def test_a_hand_goes_round_what_stands_between_it_and_its_work(monkeypatch):
    counter = key_of("prep_counter")
    world = adding(home(), "apple_9", "apple", on=counter)
    for number, x in enumerate((0, 0.15, -0.15)):
        world = adding(world, f"box_{number}", "snack_box", on=counter, at=(x, -0.3))
    timeline = world.plan("[Grab] <apple_9>")
    moving = world.begin(timeline)
    for time_ms in range(0, moving.free_at_ms, 30):
        state = moving.advance(time_ms).state
        geometry = geometry_of(world.scene, state)
        arm = [
            (*limb[:6], limb[6] - 0.008)
            for side in SIDES
            for limb in arm_capsules(state.body, side)
        ]
        assert not arm or geometry.capsule_hit(arm, geometry.solid(["apple_9"])) is None
    monkeypatch.setattr(reach, "detours", lambda near, far: ())
    assert world.plan("[Grab] <apple_9>") != timeline
