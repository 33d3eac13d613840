import pickle

import pytest
import shapely

from interactive_world import World, run_episode
from interactive_world.episode.film import Film
from interactive_world.errors import InputError
from interactive_world.motion.grid import obstacles, sweep
from interactive_world.physics.geometry import geometry_of
from interactive_world.scenes.loading import load_layout
from support.mesh_files import gltf_tree, obj_text, room_quads, scanned, write_gltf, write_scene
from support.running import iworld, record_in, write_pack
from support.worlds import after

SURFACES = {"desk": [1.5, 3.4], "counter": [4.7, 1.2], "shelf_2": [0.15, 1.5, 0.9]}
FLOOR = shapely.Polygon([(0, 0), (5, 0), (5, 2.5), (3, 2.5), (3, 4), (0, 4)])


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scan")
    write_gltf(folder / "study.glb", *gltf_tree(scanned(room_quads())))
    scan = {"file": "study.glb", "surfaces": SURFACES}
    return write_scene(folder, {"category": "mug", "on": "desk"}, scan=scan)


def assert_is_the_room(layout):
    within_walls = shapely.Polygon(layout.rooms[0].outline).buffer(-0.06, join_style="mitre")
    assert within_walls.hausdorff_distance(FLOOR) < 0.15
    assert [2.1 < light.position[2] < 2.3 for light in layout.lights] == [True]


def test_a_rough_turned_scan_is_squared_and_its_surfaces_are_found(path):
    assert_is_the_room(load_layout(path))
    scene = World.load(str(path)).scene
    tops = [scene[key].part.surface for key in ("desk_1", "counter_1", "shelf_1")]
    assert [top.centre[2] for top in tops] == pytest.approx([0.75, 0.9, 0.9], abs=0.01)
    assert tops[0].half == pytest.approx((0.6, 0.4), abs=0.05)


@pytest.mark.parametrize(("up", "scale"), [("y", 1), ("z", 100)])
def test_a_plain_model_without_a_ceiling_works_too(tmp_path, up, scale):
    quads = [quad for quad in room_quads() if quad[:, 2].min() < 2.5]
    (tmp_path / "room.obj").write_text(obj_text(quads, up, scale))
    scan = {"file": "room.obj", "scale": 1 / scale}
    assert_is_the_room(load_layout(write_scene(tmp_path, scan=scan)))


def test_the_person_carries_things_round_it_and_cannot_leave(path):
    commands = ["[Grab] <mug>", "[PutOn] <mug> <counter>", "[Grab] <mug>", "[PutOn] <mug> <shelf>"]
    ran = iworld("sim", "--scene", path, "--json", *(w for c in commands for w in ("--do", c)))
    assert [outcome["ok"] for outcome in ran.json["outcomes"]] == [True] * 4
    world = after(World.load(str(path)), "[Grab] <mug>", "[Drop] <mug>")
    assert pickle.loads(pickle.dumps(world)).state == world.state
    geometry = geometry_of(world.scene, world.state)
    for heading in range(0, 360, 30):
        assert sweep(geometry, obstacles(geometry), (2.5, 1.5), heading, 4)[1]


def test_its_ceiling_lets_the_light_in(path, tmp_path):
    lit = Film().picture(World.load(str(path))).color
    dim = write_scene(tmp_path, scan=str(path.with_suffix(".glb")), brightness=0.01)
    assert lit.mean() > Film().picture(World.load(str(dim))).color.mean() + 20


def test_a_task_plays_in_it(path):
    roles = {"prize": {"add": "keys", "ontop": {"pick": "counter"}}}
    pack = write_pack(path.parent, scene={"name": path.name}, roles=roles)
    result = run_episode(pack, "oracle", out=path.parent / "out")
    assert result.status == "passed"
    noted = record_in(result.out)["instance"]["scene"]["meshes"]
    assert list(noted) == [str(path.with_suffix(".glb").resolve())]


@pytest.mark.parametrize(
    ("scan", "room", "cause"),
    [
        ({"surfaces": {"desk": [2.5, 1]}}, {}, r"no surface for 'desk' at .* The largest are at"),
        ({"scale": 100}, {}, r"study\.glb: It would measure"),
        ({}, {"floor": "planks"}, "Remove 'floor'"),
    ],
)
def test_mistakes_are_explained(path, tmp_path, scan, room, cause):
    scan = {"file": str(path.with_suffix(".glb")), **scan}
    with pytest.raises(InputError, match=cause):
        load_layout(write_scene(tmp_path, scan=scan, **room))


def test_walls_without_a_floor_are_refused(tmp_path):
    (tmp_path / "walls.obj").write_text(obj_text(room_quads()[:6]))
    with pytest.raises(InputError, match=r"walls\.obj: No level floor"):
        load_layout(write_scene(tmp_path, scan="walls.obj"))
