"""Two floors that BEHAVIOR-1K's authors published."""

import pytest

from interactive_world import run_episode
from interactive_world.authoring.behavior_import import import_file
from interactive_world.scenes.loading import load_layout
from support.behavior_files import clashes, real_floor

pytest.importorskip("bddl", reason="Importing needs the behavior extra")

ROOMS = {
    "lower": ["bathroom_0", "corridor_0", "garage_0", "kitchen_0", "living_room_0", "garden"],
    "upper": ["bathroom_0", "bedroom_0", "bedroom_1", "bedroom_2", "living_room_0"],
}


@pytest.fixture(scope="module", params=ROOMS)
def floor(request, tmp_path_factory):
    out = tmp_path_factory.mktemp("floor") / f"{request.param}.yaml"
    return request.param, out, import_file(real_floor(request.param), out)


def test_every_room_is_reachable_and_nothing_overlaps(floor):
    name, out, report = floor
    assert report.rooms == report.reachable_rooms == ROOMS[name]
    assert not [note for note in report.notes if note.startswith("Cut an arch")]
    assert clashes(load_layout(out)) == set()


def test_the_oracle_finds_the_keys(floor):
    assert run_episode("FIND_03", "oracle", scene=str(floor[1])).status == "passed"
