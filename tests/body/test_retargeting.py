"""A model with other proportions does what the built-in body does."""

import random

import numpy as np
import pytest

from interactive_world.physics.body.appearance import Appearance
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.dressing import dressed
from interactive_world.physics.body.figure import figure_of
from interactive_world.physics.body.rig import BUILT_IN_RIG
from interactive_world.physics.body.skeleton import JOINT, forward_kinematics
from interactive_world.physics.body.skinning import Piece, strongest
from interactive_world.physics.body.state import FULL, SIDES, Body
from interactive_world.physics.body.surfaces import bound_to, loft, ring
from interactive_world.scenes.visuals import Material
from support.bodies import (
    apply,
    frames,
    grip_of,
    reaching,
    seated,
    sharpest_step,
    vertices_of,
)
from support.synthetic_smplh import LANDMARKS, model_arrays

BUILDS = {"mean": (None, ()), "short limbs": (1.55, (0, 2, -2, -2)), "long": (1.9, (0, 0, 2, 3))}


@pytest.fixture(params=BUILDS)
def figure(request, model_file):
    height, shape = BUILDS[request.param]
    return figure_of(Appearance(height, None, model_file, shape))


def busy_bodies(figure, count, **fields):
    """Both hands reach, often as far as an arm can."""
    draw = random.Random(0).randint
    for _ in range(count):
        posture = draw(0, 1) * draw(0, FULL), draw(0, 1) * draw(0, 8000)
        gaze = draw(-6000, 6000), draw(-8500, 4000)
        body = Body(900, -400, draw(-18000, 18000), *posture, *gaze, stature=figure.stature)
        for side in SIDES:
            way = draw(-40, 40), draw(-70, 60), min(draw(40, 80), 66) / 100
            body = reaching(body, side, *way, roll=draw(0, 9000), **fields)
        yield body


def test_fingertips_meet_the_grip_points_and_eyes_the_camera_with_the_feet_down(figure):
    template = model_arrays()["v_template"] + model_arrays()["shapedirs"] @ figure.betas
    eyes = template[[LANDMARKS["leye"], LANDMARKS["reye"]]].mean(axis=0)
    glasses = np.add(eyes, (0, 0, 0.02)) - figure.rest_joints[JOINT["head"]]
    for body in busy_bodies(figure, 25, point=FULL):
        pose = figure.pose(body)
        vertices, joints = figure.surface(pose)[0], forward_kinematics(pose, figure.rest_joints)
        for side in SIDES:
            # The mesh's own tip is a few millimetres off, by its pose blend shapes.
            tip = vertices[LANDMARKS[f"{side[0]}index"]]
            assert np.linalg.norm(tip - grip_of(body, side)) < 0.008, body
            foot = model_arrays()["weights"][:, JOINT[f"{side}_ankle"]] > 0.5
            assert abs(vertices[foot, 2].min()) < 0.01, body
        worn = apply(joints[JOINT["head"]], glasses)
        assert np.linalg.norm(worn - head_camera(body)[:3, 3]) < 0.006, body


@pytest.mark.parametrize("opening", [20, 45, 75, 100])
def test_fingers_lie_on_what_they_hold(figure, opening):
    body = reaching(Body(stature=figure.stature), "left", 0, 0, 0.5, opening=opening)
    points = (figure.surface(figure.pose(body))[0] - grip_of(body, "left")) * 1000
    outside = np.hypot(points[:, 0], points[:, 1]) - opening / 2
    assert outside.min() > -8
    for digit in ("index", "thumb"):
        assert outside[model_arrays()["weights"][:, JOINT[f"left_{digit}3"]] > 0.5].min() < 10


def test_a_walk_keeps_a_foot_on_the_floor(figure):
    for stride in range(0, 550, 50):
        body = Body(stride=stride, gait=FULL, stature=figure.stature)
        assert abs(vertices_of(figure, body)[:, 2].min()) < 0.015, stride


def test_a_long_trunk_slouches_to_keep_its_hips_near_the_seat(model_file):
    figure = figure_of(Appearance(body_file=model_file))
    body = seated(0.45, figure.stature)
    hip = forward_kinematics(figure.pose(body), figure.rest_joints)[JOINT["left_hip"], :, 3]
    assert hip[2] == pytest.approx(frames(body)["left_hip"][2, 3], abs=0.02)


def test_no_joint_flips(model_file):
    figure = figure_of(Appearance(body_file=model_file))
    first, second, third = busy_bodies(figure, 3)
    for start, end in ((first, second), (third, seated(0.45, figure.stature))):
        assert sharpest_step(figure.pose, start, end, samples=30) < 0.06


def test_the_head_camera_is_clear_of_all_that_it_is_shown(figure):
    assert [piece.name for piece in figure.pieces[figure.first_person_count :]] == ["head"]
    for yaw, pitch in ((0, -8500), (0, 5000), (8000, -6000)):
        body = Body(gaze_yaw=yaw, gaze_pitch=pitch, stature=figure.stature)
        camera = head_camera(body)[:3, 3]
        shown, head = (vertices_of(figure, body, *n) for n in (("hands", "clothes"), ("head",)))
        assert np.linalg.norm(shown - camera, axis=1).min() > 0.06
        assert np.linalg.norm(head - camera, axis=1).min() < 0.04


def test_a_skin_of_one_piece_is_left_closed_where_its_head_is_taken_off():
    heights = {1.3: "spine3", 1.4: "spine3", 1.5: "neck", 1.6: "head"}
    rings = [ring(1, (0, height, 0), (0.05, 0.05), 8) for height in heights]
    tube = loft(rings, [bound_to(**{joint: 1}) for joint in heights.values()])
    whole = Piece("whole", tube.mesh(), Material(), *strongest(tube.weights, 1), on_head=False)
    _, clothes, head = dressed(whole, BUILT_IN_RIG, (1, 1, 1))
    edges = {(t[n - 1], t[n]) for t in clothes.mesh.triangles.tolist() for n in range(3)}
    assert edges == {(b, a) for a, b in edges}
    assert clothes.mesh.vertices[:, 1].max() == head.mesh.vertices[:, 1].min() == 1.5
