"""Each kind of fault is found, by way of `iworld scene check`."""

from pathlib import Path

import pytest

from interactive_world.authoring.inspection import opening_faults
from interactive_world.physics.scene import load_scene
from support.running import iworld

ROOMS = """
format: 1
kind: flat
start: [2, 1.5, 0]
doorways:
  - {at: [0, .8], door: door, into: kitchen}
rooms:
  hall:
    outline: [[-2, 0], [0, 0], [0, 4], [-2, 4]]
  kitchen:
    outline: [[0, 0], [4, 0], [4, 4], [0, 4]]
    things:
      - {category: drawer_unit, name: unit, wall: north, along: 2}
      - {category: picture, wall: east, along: 2, height: 1.3}
"""
FLAT = Path(__file__).parents[2] / "assets_manifest" / "scenes" / "flat_03.yaml"


def check(tmp_path, *things):
    path = tmp_path / "place.yaml"
    path.write_text(ROOMS + "".join(f"      - {{category: {thing}}}\n" for thing in things))
    return iworld("scene", "check", path, "--json")


def test_a_sound_scene_has_its_door_and_drawers_tried(tmp_path):
    ran = check(tmp_path)
    assert (ran.status, ran.json[0]["tried"], ran.json[0]["faults"]) == (0, 4, [])


@pytest.mark.parametrize(
    ("things", "fault"),
    [
        (["bookshelf, wall: north, along: 2.3"], "overlaps"),
        (["sofa, at: [3.5, 2.6]"], "sofa_1 overlaps a wall"),
        (["mug, on: unit", "mug, on: unit, at: [.02, 0]"], "mug_1 overlaps mug_2"),
        (["bin, at: [.5, .8]"], "door_1 opens into bin_1"),
        (["bin, at: [2, 3.1]"], "opens into bin_1"),
        (["clock, at: [1, 3], height: 1.5"], "clock_1 floats"),
        (["bookshelf, at: [2, 1.5]"], "The start is inside"),
        (["bookshelf, at: [1.2, .5], yaw: 90", "bookshelf, at: [.6, 1.5]",
          "bookshelf, at: [1.2, 1.36], yaw: 90"], "no way into the hall"),
        (["side_table, at: [3.65, 3.65]", "sofa, at: [2.85, 2.5]",
          "bookshelf, at: [2.6, 3.45], yaw: 90"],
         "cannot be walked up to"),
        (["wall_unit, wall: east, along: 3, height: 2.4"], "[Open] <cupboard_1> is refused"),
    ],
)  # fmt: skip
def test_a_fault_is_named_and_fails_the_check(tmp_path, things, fault):
    ran = check(tmp_path, *things)
    assert ran.status == 1
    assert fault in "\n".join(ran.json[0]["faults"])


def test_a_door_that_shuts_the_person_into_a_corner_is_found(tmp_path):
    path = tmp_path / "corner.yaml"
    text = FLAT.read_text("utf-8").replace("wall: west, along: 1.48,", "wall: south, along: .55,")
    path.write_text(text.replace("wall: west, along: .6,", "wall: west, along: 1.3,"), "utf-8")
    (fault,) = opening_faults(load_scene(str(path)), ["fridge_1"])
    assert fault.text.startswith("[Close] <fridge_1> is refused after [Open]")
    assert opening_faults(load_scene("flat_03"), ["fridge_1"]) == []
