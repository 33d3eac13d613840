from math import dist

import numpy as np
import pytest

from interactive_world.physics.body import frame
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.state import FULL, SIDES, Body, Hand
from support.bodies import random_bodies, to_world


@pytest.mark.parametrize("bend", [4500, 5000, 5500])
@pytest.mark.parametrize("ahead", [0.35, 0.45])
def test_a_full_crouch_brings_the_floor_within_reach(bend, ahead):
    assert (
        dist(frame.trunk(Body(crouch=FULL, bend=bend)).right_shoulder, (ahead, 0, 0.01))
        < frame.ARM_REACH_M
    )


def test_bending_moves_the_hips_back_and_softens_the_knees():
    upright, bent = frame.trunk(Body(crouch=0, bend=0)), frame.trunk(Body(crouch=0, bend=8000))
    assert bent.pelvis[0] < upright.pelvis[0] - 0.1
    assert bent.pelvis[2] < upright.pelvis[2] - 0.03
    assert bent.head[0] > 0.3


def test_the_elbow_is_down_and_out_and_keeps_the_bones_lengths():
    for side in SIDES:
        shoulder = frame.trunk(Body(crouch=0, bend=0)).shoulder(side)
        wrist = (shoulder[0] + 0.35, shoulder[1], shoulder[2])
        elbow = frame.elbow(shoulder, wrist, side)
        assert dist(shoulder, elbow) == pytest.approx(frame.UPPER_ARM_M)
        assert dist(wrist, elbow) == pytest.approx(frame.FOREARM_M)
        assert shoulder[2] - elbow[2] > abs(elbow[1]) - abs(shoulder[1]) > 0.03


def test_the_wrist_is_behind_the_fingers():
    for turn, behind in (
        ({}, (-1, 0, 0)),
        ({"yaw": 9000}, (0, -1, 0)),
        ({"pitch": 9000}, (0, 0, -1)),
    ):
        for side in SIDES:
            assert np.dot(frame.wrist(Hand(**turn), side), behind) > 0.09


def test_the_camera_looks_along_the_gaze_without_rolling():
    for body in random_bodies(50):
        camera = head_camera(body)
        yaw, pitch = np.radians([(body.heading + body.gaze_yaw) / 100, body.gaze_pitch / 100])
        gaze = [np.cos(pitch) * np.cos(yaw), np.cos(pitch) * np.sin(yaw), np.sin(pitch)]
        assert -camera[:3, 2] == pytest.approx(gaze)
        assert camera[2, 0] == 0 < camera[2, 1]
        assert np.cross(camera[:3, 0], camera[:3, 1]) == pytest.approx(camera[:3, 2])
        assert camera[:3, 3] == pytest.approx(to_world(body, frame.eye(body)))


def test_the_camera_does_not_bob():
    for stride in range(0, 1200, 100):
        assert np.array_equal(head_camera(Body(stride=stride, gait=FULL)), head_camera(Body()))
