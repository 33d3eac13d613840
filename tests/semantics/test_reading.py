"""LookAt brings print square to the camera, whole and close."""

import numpy as np
import pytest

from interactive_world.motion.print_areas import print_area
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.geometry import frame_index, frames_of
from interactive_world.physics.pose import transformed
from support.handwork import TABLE, arrivals
from support.worlds import adding, home


def views(category):
    """The thing, and its pose in the camera's frame at each moment that a side is shown."""
    world = adding(home(), "it_9", category, on=TABLE, at=(0, -0.25))
    thing = world.scene["it_9"]
    return thing, [
        np.linalg.inv(head_camera(state.body)) @ frames_of(world.scene, state)[frame_index(thing)]
        for state, keyframe in arrivals(world, "[LookAt] <it_9>")
        if keyframe.evident
    ]


@pytest.mark.parametrize("category", ["envelope", "receipt"])
def test_a_paper_is_turned_over_for_its_back_and_stays_the_right_way_up(category):
    _, (face, reverse) = views(category)
    assert face[2, 2] > 0.99
    assert reverse[2, 2] < -0.99
    assert reverse[1, 1] == pytest.approx(face[1, 1], abs=0.01)


def test_a_small_label_on_a_large_thing_is_brought_close_and_to_the_middle():
    thing, (view,) = views("t_shirt")
    x, y, z = transformed(view, print_area(thing, "top").middle)
    assert max(abs(x), abs(y)) < 0.02
    assert 0.15 < abs(z) < 0.22


def test_a_label_that_cannot_be_lifted_is_faced_squarely():
    _, (view,) = views("produce_crate")
    assert abs(view[0, 1]) < 0.05
    assert view[2, 1] < -0.9
