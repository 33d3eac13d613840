import hashlib
import pickle

import numpy as np
import pytest
import trimesh

from interactive_world import World, run_episode
from interactive_world.episode.film import Film
from interactive_world.errors import InputError
from interactive_world.physics.geometry import geometry_of
from interactive_world.rendering.stage import object_id
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.meshfiles import objects
from interactive_world.tasks.drawing import draw_instance
from interactive_world.tasks.pack import load_task
from support.invariants import place_faults, resting_faults
from support.mesh_files import block, bookcase, gltf_tree, obj_text, table, write_gltf, write_scene
from support.running import Scripted, record_in, write_pack
from support.worlds import after

BRICK = block((-0.03, -0.02, 0), (0.03, 0.02, 0.12))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "table.obj").write_text(obj_text(table()))
    write_gltf(tmp_path / "OakBookcase_v2.glb", *gltf_tree(bookcase()))
    green = np.tile(np.array([0, 120, 0], "u1"), (24, 1))
    write_gltf(tmp_path / "brick.glb", *gltf_tree(BRICK, COLOR_0=green))
    return tmp_path


@pytest.fixture
def world(folder):
    things = (
        {"mesh": "table.obj", "name": "desk", "at": [2.5, 2]},
        {"mesh": "OakBookcase_v2.glb", "category": "bookcase", "wall": "north", "along": 1},
        {"mesh": "brick.glb", "on": "desk", "at": [0, -0.2]},
    )
    return World.load(str(write_scene(folder, *things)))


def only_thing(folder, mesh, **fields):
    path = write_scene(folder, {"mesh": mesh, "at": [2.5, 2.5], **fields})
    return next(iter(World.load(str(path)).scene.things.values()))


def test_a_table_has_room_under_it_and_a_bookcase_has_levels(world):
    geometry = geometry_of(world.scene, world.state)

    def hit(*point):
        return geometry.capsule_hit([(*point, *point, 0.02)], geometry.everything)

    assert [hit(2.5, 2, 0.4), hit(2.5, 2, 0.73), hit(1.95, 1.65, 0.3)] == [None, *["table_1"] * 2]
    levels = [world.scene["bookcase_1"], *world.scene.parts_of("bookcase_1")]
    assert [each.part.surface.centre[2] for each in levels] == [1.3, 0.08, 0.5, 0.9]
    assert levels[2].part.surface.headroom == pytest.approx(0.38)
    assert [hit(1, 3.8, 0.7), hit(1, 3.8, 0.49)] == [None, "shelf_2"]


def test_a_mesh_is_handled_like_any_other_object(world):
    shelved = after(world, "[Grab] <brick>", "[PutOn] <brick> <shelf_3>")
    assert shelved.state["brick_1"].support == "shelf_3"
    pushed = after(shelved, "[Push] <table>")
    assert pushed.state["table_1"].pose != world.state["table_1"].pose
    dropped = after(pushed, "[Grab] <brick>", "[Drop] <brick>")
    assert (dropped.state["brick_1"].support, dropped.state["brick_1"].hand) == (None, None)
    for each in (shelved, pushed, dropped):
        assert not [*place_faults(each.scene, each.state), *resting_faults(each.scene, each.state)]
    assert pickle.loads(pickle.dumps(dropped)).state == dropped.state


def test_it_is_drawn_and_named_in_its_own_colour(world):
    picture = Film().picture(after(world, "[LookAt] <brick>"))
    red, green, blue = picture.color[picture.ids == object_id(world.scene["brick_1"])].mean(axis=0)
    assert green > 2 * max(red, blue)
    assert world.scene["brick_1"].part.color == "green"


@pytest.mark.parametrize(
    ("up", "scale", "options", "size"),
    [
        ("y", 1, {}, (0.06, 0.04, 0.12)),
        ("z", 1, {}, (0.06, 0.04, 0.12)),
        ("z", 1, {"up": "Y"}, (0.06, 0.12, 0.04)),
        ("y", 1000, {"scale": 0.001}, (0.06, 0.04, 0.12)),
        ("y", 77, {"size": 0.24}, (0.12, 0.08, 0.24)),
        ("y", 77, {"size": [0.1, 0.2, 0.3]}, (0.1, 0.2, 0.3)),
    ],
)
def test_axes_and_units(tmp_path, up, scale, options, size):
    (tmp_path / "Crème Jar 02.obj").write_text(obj_text(BRICK, up, scale))
    thing = only_thing(tmp_path, {"file": "Crème Jar 02.obj", **options})
    assert (thing.key, thing.model.size) == ("creme_jar_1", size)


@pytest.mark.parametrize(
    ("mesh", "fields", "cause"),
    [
        ({"scale": 1000}, {}, "60 x 40 x 120 m"),
        ({"scale": 2, "size": 1}, {}, "either 'size' or 'scale'"),
        ({"can": ["open"]}, {}, "'grab'"),
        ({"sise": 1}, {}, "Did you mean size"),
        ({}, {"text": {"name": "Tea"}}, "no label"),
        ({}, {"color": "gren"}, "Did you mean green"),
        ({}, {"category": "<b>"}, "cannot be a category"),
    ],
)
def test_wrong_options_are_explained(folder, mesh, fields, cause):
    with pytest.raises(InputError, match=cause):
        only_thing(folder, {"file": "brick.glb", **mesh}, **fields)


def test_other_units_are_suggested(tmp_path):
    (tmp_path / "table.obj").write_text(obj_text(table(), scale=1000))
    with pytest.raises(InputError, match=r"table.obj: .*such as 'scale: 0.001' for millimetres\."):
        only_thing(tmp_path, "table.obj")


def test_a_dense_mesh_is_simplified_and_keeps_its_shape(tmp_path):
    trimesh.creation.icosphere(5, radius=0.1).export(tmp_path / "ball.glb")
    (piece,) = only_thing(tmp_path, "ball.glb").part.pieces
    assert 2000 < len(piece.mesh.triangles) / 2 <= objects.DRAWN_TRIANGLES < 20 * 4**5
    assert np.linalg.norm(piece.mesh.vertices - (0, 0, 0.1), axis=1) == pytest.approx(0.1, abs=5e-4)
    with pytest.raises(InputError, match="no level face"):
        only_thing(tmp_path, {"file": "ball.glb", "size": [0.2, 0.2, 2], "can": "support"})


def test_a_scene_is_read_again_when_its_mesh_changes(folder, world):
    (folder / "table.obj").write_text(obj_text(table(width=1.5)) + "\n")
    assert World.load(world.scene.source).scene["table_1"].model.size[0] == 1.5


def test_a_task_adds_a_mesh_and_its_record_notes_the_digest(folder):
    mesh = {"file": "{{ 'brick' }}.glb", "names": ["award"]}
    role = {"add": "trophy", "mesh": mesh, "ontop": {"pick": "dining_table"}}
    pack = write_pack(folder, roles={"prize": role})
    result = run_episode(pack, Scripted("Pick up the green award."), out=folder / "out")
    assert result.status == "passed"
    digest = hashlib.sha256((folder / "brick.glb").read_bytes()).hexdigest()
    noted = record_in(result.out)["instance"]["scene"]["meshes"]
    assert noted == {str((folder / "brick.glb").resolve()): digest}

    pickled = pickle.dumps(draw_instance(load_task(pack), 0).scene)
    write_gltf(folder / "brick.glb", *gltf_tree(table()))
    objects.object_model.cache_clear()
    build_model.cache_clear()
    with pytest.raises(InputError, match=r"brick\.glb has changed"):
        pickle.loads(pickled)
