from collections import Counter

import numpy as np
import pytest

from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.figure import built_in_figure
from interactive_world.physics.body.skeleton import JOINT, REST_JOINTS, Pose, forward_kinematics
from interactive_world.physics.body.skinning import skin
from interactive_world.physics.body.state import FULL, Body, Hand
from support.bodies import frames, random_bodies

FIGURE = built_in_figure()


def right_hand_about_its_grip(**fields):
    """The hand's vertices in millimetres from the grip point, and the joint that carries each."""
    vertices = FIGURE.skinned(Body(right=Hand(450, -170, 1200, lift=FULL, **fields)))[0][0]
    return vertices * 1000 - (450, -170, 1200), FIGURE.pieces[0].joints[:, 0]


def test_pieces_are_closed_face_outward_and_fit_the_budget():
    for piece in FIGURE.pieces:
        triangles = piece.mesh.triangles.tolist()
        edges = Counter((t[n - 1], t[n]) for t in triangles for n in range(3))
        assert all(count == edges[b, a] == 1 for (a, b), count in edges.items()), piece.name
        assert np.linalg.det(piece.mesh.vertices[piece.mesh.triangles].astype(float)).sum() > 0
        assert piece.weights.sum(axis=1) == pytest.approx(1)
    assert sum(len(piece.mesh.triangles) for piece in FIGURE.pieces) <= 12_000


def test_the_heads_pieces_come_last():
    on_head = [piece.on_head for piece in FIGURE.pieces]
    assert not any(on_head[: FIGURE.first_person_count])
    assert set(on_head[FIGURE.first_person_count :]) == {True}


def test_the_zero_pose_is_the_template():
    at_rest = forward_kinematics(Pose(np.zeros(156), np.zeros(3)))
    for piece in FIGURE.pieces:
        assert np.allclose(skin(piece, at_rest, REST_JOINTS)[0], piece.mesh.vertices, atol=1e-6)


def test_skinning_is_linear_blend_skinning():
    body = random_bodies(1)[0]
    joints = np.array(list(frames(body).values()))
    for piece, (vertices, normals) in zip(FIGURE.pieces, FIGURE.skinned(body), strict=True):
        local = piece.mesh.vertices[:, None] - REST_JOINTS[piece.joints]
        local = np.dstack([local, np.ones(piece.joints.shape)])
        expected = np.einsum("vj,vjab,vjb->va", piece.weights, joints[piece.joints], local)
        assert vertices.dtype == normals.dtype == np.float32
        assert np.allclose(vertices, expected, atol=1e-5)
        assert np.allclose(np.linalg.norm(normals, axis=1), 1, atol=1e-5)


def test_the_person_is_of_the_stated_height_and_never_sinks_into_the_floor():
    def heights(body):
        return np.concatenate([vertices[:, 2] for vertices, _ in FIGURE.skinned(body)])

    assert heights(Body(gaze_pitch=0)).max() == pytest.approx(1.73, abs=0.005)
    walking = [Body(stride=stride, gait=FULL) for stride in range(0, 1100, 50)]
    stooping = [Body(crouch=c, bend=b) for c in (0, 500, FULL) for b in (0, 3000, 5500, 8000)]
    for body in walking + stooping:
        assert -0.012 < heights(body).min() < 0.012, body


@pytest.mark.parametrize("opening", [*range(0, 101, 5), 110])
def test_fingers_lie_on_what_they_hold(opening):
    points, joints = right_hand_about_its_grip(opening=opening)
    if opening < 15:
        outside = np.linalg.norm(points, axis=1) - opening / 2
    else:
        outside = np.hypot(points[:, 0], points[:, 1]) - opening / 2
    assert outside.min() > -3
    if opening <= 100:
        for digit in ("index", "thumb"):
            assert outside[joints == JOINT[f"right_{digit}3"]].min() < 8, digit


def test_a_pointing_finger_ends_at_the_grip_point():
    points, joints = right_hand_about_its_grip(point=FULL)
    tip = points[:, 0].argmax()
    assert joints[tip] == JOINT["right_index3"]
    assert np.linalg.norm(points[tip]) < 5


@pytest.mark.parametrize(("crouch", "bend"), [(0, 0), (0, 2000), (0, 8000), (FULL, 5000)])
def test_the_body_keeps_clear_of_the_camera_and_the_middle_of_its_view(crouch, bend):
    for yaw in (-8000, -4000, 0, 8000):
        for pitch in (-8500, -6000, 0, 5000):
            body = Body(crouch=crouch, bend=bend, gaze_yaw=yaw, gaze_pitch=pitch)
            camera = head_camera(body)
            shown = np.vstack(
                [vertices for vertices, _ in FIGURE.skinned(body)[: FIGURE.first_person_count]]
            )
            seen = (shown - camera[:3, 3]) @ camera[:3, :3]
            distance = np.linalg.norm(seen, axis=1)
            assert distance.min() > 0.06, body
            if yaw == 0:
                assert not any((distance < 0.35) & (-seen[:, 2] / distance > 0.98)), body
