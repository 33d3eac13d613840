"""Tumbling in MuJoCo, and the rests that it is snapped to."""

import math
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import mujoco
import numpy as np
import pytest

from interactive_world.motion.timeline import pose_between
from interactive_world.physics.flight import poses_of
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.landing import GRID_DEG, Landing
from interactive_world.physics.lumps import lumps_of
from interactive_world.physics.pose import Pose, rotation_about, transformed
from interactive_world.physics.settling import settle
from interactive_world.physics.state import NOWHERE
from interactive_world.physics.tumbling import FRAME_MS, Arena, Launch
from support.gravity import drift_mm
from support.worlds import adding, home, key_of

FAR_AWAY = [(50.0, 50.0, 0.0, 50.0, 50.0, 1.0, 0.1)]
GENTLY = Launch((0, 0), (0.3, -0.2, 0.1))


def open_floor():
    x, y, _ = geometry_of(home().scene, home().state).centre("sink_1")
    return x + 0.3, y - 1.3


def over(name, height_m):
    """A point so far above the middle of a thing's surface or top, or above the kitchen floor."""
    if name == "floor":
        return (*open_floor(), height_m)
    world, key = home(), key_of(name)
    surface, size = world.scene[key].part.surface, world.scene[key].model.size
    x, y, z = surface.centre if surface else (0, 0, size[2])
    return transformed(geometry_of(world.scene, world.state).frame(key), (x, y, z + height_m))


def aloft(category, point):
    world = adding(home(), "it_1", category)
    return world.scene, world.state.changed({"it_1": {"pose": Pose.of(point)}})


def fall_of(scene, state, launch=GENTLY, will_do=lambda *_: True):
    return settle(scene, state, lumps_of(scene, state, "it_1"), [launch], [], FAR_AWAY, will_do)


def test_a_fall_takes_as_long_as_gravity_says():
    (path,) = fall_of(*aloft("book", over("floor", 1.2))).paths
    assert path.touchdown * FRAME_MS == pytest.approx(
        1000 * math.sqrt(2 * 1.2 / 9.81), abs=FRAME_MS
    )


@pytest.mark.parametrize(
    ("category", "onto", "height_m", "breaks"),
    [
        ("mug", "floor", 0.9, True),
        ("plate", "floor", 0.5, True),
        ("mug", "table", 0.6, True),
        ("mug", "floor", 0.3, False),
        ("mug", "table", 0.05, False),
        ("mug", "bed", 0.9, False),
        ("mug", "sofa", 0.9, False),
        ("mug", "mat", 0.9, False),
        ("mug", "mat", 1.8, True),
        ("tin", "floor", 1.8, False),
    ],
)
def test_fragile_things_break_on_hard_ground_from_high_enough(category, onto, height_m, breaks):
    fall = fall_of(*aloft(category, over(onto, height_m)))
    assert fall.after["it_1"].broken == breaks
    assert fall.after["it_1"].support == (None if onto in ("floor", "mat") else key_of(onto))


@pytest.mark.parametrize("category", ["apple", "tin", "bottle", "rolling_pin"])
def test_round_things_stop_rolling(category):
    scene, state = aloft(category, over("floor", 0.3))
    arena = Arena(geometry_of(scene, state), lumps_of(scene, state, "it_1"), [])
    frames = arena.tumble(Launch((0, -0.8), (12, 0.5, 0))).frames[:, 0]
    assert len(frames) * FRAME_MS < 2500
    assert 0.1 < math.dist(frames[0, :2, 3], frames[-1, :2, 3]) < 1.2


@pytest.mark.parametrize(
    ("category", "stopped", "face"),
    [
        ("snack_box", (3, -4), (0, 0, 0)),
        ("snack_box", (84, 5), (9000, 0, 0)),
        ("snack_box", (5, -95), (0, -9000, 0)),
        ("snack_box", (176, 3), (0, 0, 1000)),
        ("chopping_board", (80, 0), (0, 0, 0)),
        ("mug", (60, 70), (9000, 0, 0)),
        ("mug", (60, -70), (9000, 0, 0)),
    ],
)
def test_a_rest_is_flat_on_the_nearest_face_that_bears_weight(category, stopped, face):
    scene, state = aloft(category, over("floor", 0.1))
    (lump,) = lumps_of(scene, state, "it_1")
    frame = Pose.of(over("floor", 0), 37, *stopped).matrix()
    frame[2, 3] -= lump.lowest(frame)
    cleared = state.changed({"it_1": {"pose": NOWHERE}})
    geometry = geometry_of(scene, cleared)
    rests = Landing(geometry, cleared, lump, frame, False).rests(0.3, FAR_AWAY, geometry.solid())
    rest = next(rests)
    state = state.changed({"it_1": rest.patch})
    now = state["it_1"]
    assert (now.pose.pitch, now.pose.roll, now.flip) == face
    assert now.pose.yaw % (100 * GRID_DEG) == 0
    assert geometry_of(scene, state).frame("it_1") == pytest.approx(rest.frame, abs=0.001)
    assert drift_mm(scene, state, "it_1") < 2


def test_there_is_no_rest_on_what_is_no_support_or_where_the_caller_objects():
    assert fall_of(*aloft("book", over("washing_machine", 0.1))) is None
    assert fall_of(*aloft("book", over("floor", 0.1)), will_do=lambda *_: False) is None
    assert fall_of(*aloft("book", over("floor", 0.1)))


def test_a_flight_is_smooth_and_ends_at_the_rest():
    (path,) = fall_of(*aloft("carton", over("floor", 1.0)), Launch((0.3, 0), (4, 7, 1))).paths
    assert path.poses[-1].matrix() == pytest.approx(path.rest.frame, abs=0.002)
    for a, b in pairwise(path.poses):
        assert math.dist(a.position, b.position) < 0.22


def test_poses_can_be_interpolated_through_a_somersault():
    frames = np.array([rotation_about((0, 0, 0), (0, 1, 0), 10 * i) for i in range(50)])
    frames = Pose(yaw=3000).matrix() @ frames
    poses = poses_of(frames[::2])
    for index, (a, b) in enumerate(pairwise(poses)):
        assert pose_between(a, b, 0.5).matrix() == pytest.approx(frames[2 * index + 1], abs=0.01)


def test_last_bit_noise_in_every_step_leaves_the_rest_as_it_was(monkeypatch):
    starts = [aloft(kind, over("floor", 1.1)) for kind in ("mug", "apple", "book", "bottle")]
    launch = Launch((0.1, 0), (1.3, -1.9, 0.4))
    clean = [fall_of(*start, launch).after for start in starts]
    step, noise = mujoco.mj_step, np.random.default_rng(0)

    def noisy_step(model, data, count=1):
        for _ in range(count):
            step(model, data)
            data.qpos *= 1 + 2.3e-16 * noise.integers(-1, 2, model.nq)

    monkeypatch.setattr(mujoco, "mj_step", noisy_step)
    assert [fall_of(*start, launch).after for start in starts] == clean


def test_threads_get_the_same_fall():
    start = aloft("bottle", over("floor", 1.1))
    with ThreadPoolExecutor(4) as pool:
        falls = list(pool.map(lambda _: fall_of(*start), range(4)))
    assert all(fall.paths[0].poses == fall_of(*start).paths[0].poses for fall in falls)


def test_a_run_that_blows_up_gives_no_fall_and_leaves_no_trace(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    assert fall_of(*aloft("book", over("floor", 1)), Launch((1e12, 0), (0, 0, 0))) is None
    assert mujoco.get_mju_user_warning() is None
    assert capfd.readouterr() == ("", "")
    assert not list(tmp_path.iterdir())
