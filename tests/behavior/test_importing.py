"""What the importer makes of small houses that the tests write themselves."""

import json

import pytest
import shapely

from interactive_world import World, run_episode
from interactive_world.errors import InputError
from interactive_world.scenes.loading import load_layout
from support.behavior_files import SCHEMAS, House, clashes, estate, flat
from support.running import iworld, python

pytest.importorskip("bddl", reason="Importing needs the behavior extra")


@pytest.fixture(scope="module", params=SCHEMAS)
def imported(request, tmp_path_factory):
    return flat().imported(tmp_path_factory.mktemp("flat"), request.param)


@pytest.fixture
def things(imported):
    return {each.name: each for each in imported[1].layout.placements}


def areas(scene):
    return {key: round(shapely.Polygon(room.outline).area) for key, room in scene.rooms.items()}


def test_rooms_follow_the_walls_and_not_the_floors_boxes(imported):
    assert areas(imported[1]) == {"bedroom_0": 9, "kitchen_0": 33, "storage_room_0": 12}
    assert imported[1].rooms["storage_room_0"].kind == "storage_room"
    assert imported[1].layout.kind == "home"


def test_a_sealed_room_gets_an_arch_and_can_be_walked_into(imported):
    report, scene = imported
    assert report.reachable_rooms == report.rooms
    assert "Cut an arch between kitchen_0 and storage_room_0." in report.notes
    world, outcome = World.load(scene.source).do("[Walk] <odd>")
    assert outcome.ok
    assert scene.room_at(world.state.body.position) == "storage_room_0"


def test_doors_keep_their_state_and_their_way_is_cleared(things):
    assert things["bedroom_door"].opened
    assert things["front_door"].behavior.name == "way_in"
    chair = shapely.Point(things["in_the_way"].position[:2])
    assert chair.distance(shapely.Point(2.2, 2.6)) > 0.55


def test_things_rest_on_their_supports(imported, things):
    assert things["table"].position[2] == things["bed"].position[2] == 0
    assert (things["mug"].support, things["mug"].position) == ("table", (4.3, 1.7, 0.74))
    assert things["art"].position == pytest.approx((5.5, 0.07, 1.25), abs=0.01)
    assert clashes(imported[1].layout) == set()


def test_things_keep_their_size_heading_and_origin(things):
    bed = things["bed"]
    assert (bed.design.size, bed.yaw_deg) == ((1.4, 2.1, 0.85), 0)
    assert (bed.behavior.category, bed.behavior.size) == ("bed", (2.1, 1.4, 0.85))
    assert bed.behavior.model == flat().data()["objects_info"]["init_info"]["bed"]["args"]["model"]
    assert (bed.behavior.stand_in, things["odd"].behavior.stand_in) == (False, True)


def test_the_person_knows_a_block_by_its_category(imported, things):
    scene = imported[1]
    assert things["odd"].design.category == "block"
    assert scene[scene.given_names["odd"]].noun == "treadmill"


def test_a_counter_becomes_units_round_its_sink(things):
    units = sorted((each.position[0], each.design.category) for each in things.values()
                   if each.behavior.name in ("run", "sink"))  # fmt: skip
    kinds = [category for _, category in units]
    assert kinds == ["drawer_unit", "drawer_unit", "sink_unit", "drawer_unit", "drawer_unit"]


def test_a_chair_is_moved_so_that_drawers_open(imported):
    world, scene = World.load(imported[1].source), imported[1]
    drawers = [key for name, key in scene.given_names.items() if name.endswith("/middle_drawer")]
    assert [world.do(f"[Open] <{key}>")[1].ok for key in drawers] == [True] * 4


def test_what_is_left_out_is_named(imported):
    assert "Left out, in no wall: skylight." in imported[0].notes


@pytest.mark.parametrize("imported", ["newer"], indirect=True)
def test_the_oracle_finds_the_keys(imported):
    assert run_episode("FIND_03", "oracle", scene=imported[1].source).status == "passed"


def test_the_keys_are_also_found_in_a_home_with_no_kitchen(tmp_path):
    house = House()
    house.walls((0, 0), (5, 0), (5, 4), (0, 4))
    house.floor("bedroom_0", 0, 0, 5, 4)
    house.door(0, 1, 0, "bedroom_0")
    house.add("coffee_table", (3, 1, 0.3), (0.6, 1.1, 0.45), 90, "bedroom_0")
    for x in (2, 3.2):
        house.add("bottom_cabinet", (x, 3.65, 0.4), (0.48, 0.95, 0.8), -90, "bedroom_0")
    _, scene = house.imported(tmp_path)
    assert run_episode("FIND_03", "oracle", scene=scene.source).status == "passed"


def test_both_schemas_give_one_file_that_loads_without_the_extra(tmp_path):
    for schema in SCHEMAS:
        source, out = flat().write(tmp_path, schema), tmp_path / f"{schema}.yaml"
        ran = iworld("scene", "import", str(source), "--out", str(out), "--json")
    assert out.read_text() == (tmp_path / "older.yaml").read_text()
    placements = load_layout(out).placements
    assert json.loads(ran.out) == {
        "rooms": 3,
        "reachable_rooms": 3,
        "objects": len(placements),
        "stand_ins": sum(each.behavior.stand_in for each in placements),
    }
    code = "import sys; sys.modules['bddl'] = None; from interactive_world import World; "
    assert python("-c", f"{code}World.load({str(out)!r})").status == 0


def test_a_house_at_an_angle_is_turned_square(tmp_path):
    _, scene = flat().imported(tmp_path, turn=25)
    assert areas(scene) == {"bedroom_0": 9, "kitchen_0": 33, "storage_room_0": 12}


def test_a_room_round_another_is_cut_in_two_and_pillars_stay(tmp_path):
    house = House()
    house.walls((0, 0), (10, 0), (10, 9), (0, 9))
    house.walls((4, 3), (6, 3), (6, 6), (4, 6))
    house.floor("lobby_0", 0, 0, 10, 9)
    house.floor("bathroom_0", 4, 3, 6, 6)
    house.add("walls", (8, 7, 1.3), (0.4, 0.4, 2.6))
    report, scene = house.imported(tmp_path)
    assert areas(scene) == {"bathroom_0": 6, "lobby_0": 48, "lobby_0_2": 36}
    assert report.reachable_rooms == report.rooms
    assert any(wall.centre == (8, 7, 1.3) for wall in scene.layout.walls)


def test_rooms_that_only_a_partition_would_seal_stay_open(tmp_path):
    house = House()
    house.walls((0, 0), (8, 0), (8, 4), (0, 4))
    house.floor("corridor_0", 0, 0, 8, 4)
    house.door(0, 2, 0, "corridor_0")
    house.door(8, 2, 0, "corridor_0", name="far_door")
    house.add("room_divider", (4, 2, 1), (0.2, 3.8, 2), 0, "corridor_0")
    _, scene = house.imported(tmp_path)
    for door in scene.named("front_door"):
        assert World.load(scene.source).do(f"[Walk] <{door}>")[1].ok


def test_slanted_walls_are_refused(tmp_path):
    house = House()
    house.walls((0, 0), (6, 0), (9, 5), (3, 9), (-3, 5))
    house.floor("lobby_0", -3, 0, 9, 9)
    with pytest.raises(InputError, match=r"newer\.json: It cannot be rebuilt from boxes"):
        house.imported(tmp_path)
    assert not (tmp_path / "newer.yaml").exists()


def test_a_large_house_with_a_garden_and_an_outbuilding(tmp_path):
    report, scene = estate().imported(tmp_path)
    assert (len(report.rooms), report.reachable_rooms) == (14, report.rooms)
    assert report.objects >= 600
    assert clashes(scene.layout) == set()
    assert [scene.room_at(point) for point in ((1, 1), (23, 4))] == ["kitchen_0", "garden"]
    world, outcome = World.load(scene.source).do("[Walk] <washing_machine>")
    assert outcome.ok
    assert scene.room_at(world.state.body.position) == "utility_room_0"
