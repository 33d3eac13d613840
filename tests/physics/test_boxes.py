"""The collision kernels, against MuJoCo's answers for the same shapes."""

import mujoco
import numpy as np
import pytest

from interactive_world.physics import boxes
from interactive_world.physics.geometry import probes
from interactive_world.physics.pose import Pose
from interactive_world.physics.rays import in_sight
from interactive_world.scenes.model import Box

EVERY = np.ones(1, dtype=bool)


def random_box(rng):
    frame = Pose.of(rng.uniform(-0.4, 0.4, 3), *rng.uniform(-180, 180, 3)).matrix()
    half = rng.uniform(0.03, 0.3, 3)
    axes = " ".join(map(str, [*frame[:3, 0], *frame[:3, 1]]))
    xml = f'<geom type="box" size="{words(half)}" pos="{words(frame[:3, 3])}" xyaxes="{axes}"/>'
    return probes([frame], [Box((0, 0, 0), tuple(half))]), xml


def words(numbers):
    return " ".join(map(str, numbers))


def posed(*geoms):
    model = mujoco.MjModel.from_xml_string(
        f"<mujoco><worldbody>{''.join(geoms)}</worldbody></mujoco>"
    )
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    return model, data


def distance(*geoms):
    return mujoco.mj_geomDistance(*posed(*geoms), 0, 1, 10.0, None)


def test_capsules_hit_boxes_where_mujoco_says_they_do():
    rng, hits = np.random.default_rng(1), 0
    for _ in range(150):
        box, xml = random_box(rng)
        ends, radius = rng.uniform(-0.6, 0.6, 6), 0.05
        expected = distance(xml, f'<geom type="capsule" size="{radius}" fromto="{words(ends)}"/>')
        hit = boxes.capsule_hit(box, EVERY, np.array([[*ends, radius]])) == 0
        assert hit == (expected < 0)
        if not hit:
            ours = boxes.segment_distance(box, 0, tuple(ends[:3]), tuple(ends[3:])) - radius
            assert ours == pytest.approx(expected, abs=1e-3)
        hits += hit
    assert 20 < hits < 130


def test_boxes_overlap_where_mujoco_says_they_do():
    rng, hits = np.random.default_rng(2), 0
    for _ in range(150):
        (first, first_xml), (second, second_xml) = random_box(rng), random_box(rng)
        hit = boxes.box_hit(first, EVERY, second) == 0
        assert hit == (distance(first_xml, second_xml) < 0)
        hits += hit
    assert 20 < hits < 130


def test_sight_lines_are_blocked_where_mujocos_rays_are():
    rng, blocked = np.random.default_rng(3), 0
    eye = np.array([0.0, -1.5, 0.0])
    for _ in range(150):
        box, xml = random_box(rng)
        target = rng.uniform(-0.5, 0.5, 3)
        reach = mujoco.mj_ray(*posed(xml), eye, target - eye, None, 1, -1, np.zeros(1, np.int32))
        (seen,) = in_sight(box, np.array([0]), tuple(eye), target[None, None], np.array([1]))
        assert seen == (not 0 <= reach < 1)
        blocked += not seen
    assert 10 < blocked < 140


def test_a_box_that_is_not_solid_is_never_hit():
    box, _ = random_box(np.random.default_rng(4))
    assert boxes.box_hit(box, EVERY, box) == 0
    assert boxes.box_hit(box, ~EVERY, box) == boxes.NO_HIT
