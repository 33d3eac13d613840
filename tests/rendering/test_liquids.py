"""Levels, streams and spills are drawn where the state says they are."""

import numpy as np
import pytest

from interactive_world.physics.pose import Pose
from interactive_world.physics.scene import load_scene
from interactive_world.rendering.stage import Stage, object_id
from support.studio import Studio

HOME = load_scene("home_01")
STAGE = Stage(HOME)
TAP, SINK, POT = (HOME.named(name)[0] for name in ("tap", "sink", "pot"))


def water(amount_ml):
    return {"contents": (("water", amount_ml),)}


def points(extra):
    return extra.mesh.vertices @ extra.pose[:3, :3].T + extra.pose[:3, 3]


def first_drawn(key, changes):
    extras = STAGE.shot(HOME.initial.changed(changes)).extras
    return points(next(extra for extra in extras if extra.object_id == object_id(HOME[key])))


def test_the_level_in_a_pot_is_that_of_a_cylinder():
    (surface,) = Studio("pot").shot({"thing": water(1500)}).extras
    assert points(surface)[:, 2] == pytest.approx(0.006 + 1.5e-3 / np.pi / 0.095**2, abs=0.002)


def test_water_covers_the_whole_basin():
    surface = first_drawn(SINK, {SINK: water(20_000)})
    assert np.ptp(surface, axis=0) == pytest.approx((0.58, 0.41, 0), abs=0.01)


def test_contents_stay_level_in_a_tipped_vessel_and_leave_a_flipped_one():
    studio = Studio("jug")
    (surface,) = studio.shot({"thing": water(600) | {"pose": Pose(roll=5000)}}).extras
    assert np.ptp(points(surface)[:, 2]) < 1e-4
    assert studio.shot({"thing": water(600) | {"flip": 1000}}).extras == ()


@pytest.mark.parametrize(("x", "bottom"), [(0, 0.74 + 0.059), (0.15, 0.74)])
def test_a_stream_ends_in_what_stands_under_the_tap(x, bottom):
    pot = water(1500) | {"support": SINK, "pose": Pose.of((x, 0.03, 0.74))}
    heights = first_drawn(TAP, {TAP: {"running": True}, POT: pot})[:, 2]
    assert (heights.min(), heights.max()) == pytest.approx((bottom, 1.11), abs=0.003)


def test_a_puddle_grows_with_its_amount_but_stops_at_the_edge():
    def width(amount_ml, support=None):
        spill = water(amount_ml) | {"support": support, "pose": Pose()}
        return np.ptp(first_drawn(HOME.spills[0], {HOME.spills[0]: spill})[:, 0])

    assert width(400) / width(100) == pytest.approx(2, abs=0.1)
    assert width(3000, HOME.given_names["sink_drawers"]) < 0.6 < width(3000)


def test_a_shower_sprays_from_its_rose_over_its_tray():
    jets = Studio("shower").shot({"thing": {"running": True}}).extras[0]
    points = jets.mesh.vertices @ jets.pose[:3, :3].T + jets.pose[:3, 3]
    low, high = points[points[:, 2] < 0.1], points[points[:, 2] > 1.8]
    assert np.ptp(high[:, 0]) < 0.24 < 0.4 < np.ptp(low[:, 0]) < 0.8
