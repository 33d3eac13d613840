import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from interactive_world.physics.body import arms, frame
from interactive_world.physics.body.legs import STRIDE_MM
from interactive_world.physics.body.posing import pose
from interactive_world.physics.body.skeleton import JOINT, PARENTS, REST_JOINTS, forward_kinematics
from interactive_world.physics.body.state import FULL, SIDES, Body, Hand
from support.bodies import apply, frames, random_bodies, seated, sharpest_step, to_world

TYPICAL = {
    "carrying": Body(right=Hand(400, -170, 1150, lift=FULL)),
    "drawer": Body(bend=2000, right=Hand(430, -120, 900, 0, -2000, 9000, 20, lift=FULL)),
    "keys": Body(bend=2500, right=Hand(480, -100, 850, 0, -5000, 9000, 10, lift=FULL)),
    "reading": Body(right=Hand(420, -60, 1500, 7000, 2000, 0, 45, lift=FULL)),
    "phone": Body(right=Hand(40, -105, 1560, 0, 10500, 0, 70, lift=FULL)),
    "button": Body(right=Hand(550, -80, 1330, 0, 1000, 7000, point=FULL, lift=FULL)),
}


def grip_point(body, side):
    offset = np.multiply(frame.grip_offset(body.hand(side))[0], (frame.OUTWARD[side], 1, 1))
    return apply(frames(body)[f"{side}_wrist"], offset)


def test_the_skeleton_is_smplh():
    assert " ".join(map(str, PARENTS)) == (
        "-1 0 0 0 1 2 3 4 5 6 7 8 9 9 9 12 13 14 16 17 18 19 20 22 23 20 25 26 20 28 29 20 31 32 "
        "20 34 35 21 37 38 21 40 41 21 43 44 21 46 47 21 49 50"
    )
    names = ("head", "left_index1", "left_pinky1", "left_ring1", "right_index1", "right_thumb3")
    assert [JOINT[name] for name in names] == [15, 22, 28, 31, 37, 51]
    assert pose(Body()).values.shape == (156,)


def test_forward_kinematics_agrees_with_scipy():
    for body in random_bodies(3):
        posed = pose(body)
        local = Rotation.from_rotvec(posed.values.reshape(-1, 3)).as_matrix()
        turns, places = [local[0]], [REST_JOINTS[0] + posed.translation]
        for joint, parent in list(enumerate(PARENTS))[1:]:
            turns.append(turns[parent] @ local[joint])
            places.append(
                places[parent] + turns[parent] @ (REST_JOINTS[joint] - REST_JOINTS[parent])
            )
        assert forward_kinematics(posed) == pytest.approx(np.dstack([turns, places]), abs=1e-9)


def test_joints_agree_with_the_trunk():
    for body in random_bodies(50):
        still = Body(*body[:5])
        joints = frames(still)
        for name, point in frame.trunk(body)._asdict().items():
            joint = joints["spine3" if name == "chest" else name]
            assert joint[:, 3] == pytest.approx(to_world(body, point), abs=1e-9), name
        assert joints["left_ankle"][:, 3] == pytest.approx(to_world(body, frame.LEFT_ANKLE))


def test_the_head_carries_the_eye():
    for body in random_bodies(50):
        eye = apply(frames(body)["head"], np.roll(frame.HEAD_TO_EYE, -1))
        assert eye == pytest.approx(to_world(body, frame.eye(body)), abs=1e-9)


@pytest.mark.parametrize("name", TYPICAL)
def test_typical_arms_are_where_the_planner_expects(name):
    body = TYPICAL[name]
    joints, wrist = frames(body), frame.wrist(body.right, "right")
    elbow = frame.elbow(frame.trunk(Body(crouch=0, bend=body.bend)).right_shoulder, wrist, "right")
    assert grip_point(body, "right") == pytest.approx(np.divide(body.right[:3], 1000), abs=1e-6)
    assert joints["right_wrist"][:, 3] == pytest.approx(wrist, abs=0.001)
    assert joints["right_elbow"][:, 3] == pytest.approx(elbow, abs=0.01)


@pytest.mark.parametrize("side", SIDES)
def test_rolling_turns_either_palm_down(side):
    body = Body().with_hand(side, Hand(450, 0, 1200, roll=9000, opening=110, lift=FULL))
    assert frames(body)[f"{side}_wrist"][2, 1] > 0.95


def test_a_hand_turned_any_way_reaches_its_grip_point_within_the_wrists_limits():
    for body in random_bodies(200):
        hand = body.right._replace(x=380, y=-100, z=1200, lift=FULL)
        turned = Body(right=hand)
        assert grip_point(turned, "right") == pytest.approx((0.38, -0.1, 1.2), abs=1e-6)
        joints = frames(turned)
        in_line = joints["right_wrist"][:, 0] @ joints["right_elbow"][:, 0]
        assert in_line >= np.cos(arms.MOST_FLEXION) - 1e-9


@pytest.mark.parametrize("opening", [0, 20, 45, 75, 110])
@pytest.mark.parametrize(("yaw", "pitch"), [(0, 0), (-90, 0), (40, -30), (0, -85), (-20, 70)])
def test_the_arm_reaches_as_far_as_it_promises_and_then_stretches(opening, yaw, pitch):
    direction = Rotation.from_euler("ZY", [yaw, -pitch], degrees=True).apply([1, 0, 0])
    shoulder = frame.trunk(Body(crouch=0, bend=0)).right_shoulder

    def reach(distance):
        target = np.round((shoulder + direction * distance) * 1000).astype(int).tolist()
        hand = Hand(*target, yaw * 100, pitch * 100, opening=opening, lift=FULL)
        return grip_point(Body(right=hand), "right") - shoulder

    assert reach(frame.ARM_REACH_M) == pytest.approx(direction * frame.ARM_REACH_M, abs=0.002)
    assert reach(2.0) @ direction > frame.ARM_REACH_M


def test_no_joint_flips_between_any_two_states():
    bodies = random_bodies(40, seed=1)
    bodies += [Body(), seated(0.45), seated(0.7, 1550), seated(0.4, 1900, bend=8000)]
    for start, end in zip(bodies[::2], bodies[1::2], strict=True):
        assert sharpest_step(pose, start, end, samples=60) < 0.02


def test_a_foot_on_the_floor_does_not_slide():
    def toes(walked):
        return frames(Body(x=walked, stride=walked, gait=FULL))["left_foot"][:, 3]

    on_floor = np.array([toes(int(STRIDE_MM * share)) for share in (0.15, 0.25, 0.35, 0.5)])
    assert np.ptp(on_floor, axis=0).max() < 0.01
    assert toes(int(STRIDE_MM * 0.8))[2] > on_floor[0, 2] + 0.02


def test_arms_at_ease_swing_against_the_legs():
    joints = frames(Body(gait=FULL))
    assert joints["left_ankle"][0, 3] > joints["right_ankle"][0, 3] + 0.3
    assert joints["right_wrist"][0, 3] > joints["left_wrist"][0, 3] + 0.2
