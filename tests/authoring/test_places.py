"""The recipes, the generator, and the commands that draw and make scenes."""

from fnmatch import fnmatchcase

import numpy as np
import pytest
import shapely
from PIL import Image

from interactive_world.authoring.inspection import opening_faults, standing_faults
from interactive_world.authoring.places import generator
from interactive_world.authoring.places.groups import WINDOW
from interactive_world.authoring.places.plans import draw_plan
from interactive_world.authoring.places.recipes import recipes
from interactive_world.physics.scene import load_scene
from interactive_world.scenes.catalogue import build_model, categories, fields_of
from interactive_world.scenes.layout import Design
from interactive_world.scenes.materials import material, palette
from interactive_world.scenes.shell import edges_of
from interactive_world.seeding import Draws
from support.mesh_files import write_scene
from support.running import iworld, python


def all_items(items):
    for item in items:
        yield item
        yield from all_items(item.around)


def test_every_name_in_the_recipes_leads_somewhere():
    book = recipes()
    assert {each for names in book.sets.values() for each in names} <= set(categories())
    assert not book.sets.keys() & set(categories())
    wishes = [wish for room in book.rooms.values() for wish in room.furnish]
    wished = {name for wish in wishes for name in (*wish.groups, *wish.fallbacks)}
    assert wished | {each.facing for each in book.groups.values() if each.facing} == {*book.groups}
    assert {each.near for each in book.groups.values()} <= {None, "entrance", *book.groups}
    planned = {
        name for plan in book.plans.values() for each in plan.rooms.values() for name in each
    }
    assert planned == {*book.rooms}
    for style in book.styles.values():
        assert {*style.colors.values()} <= {*palette()}
        assert all(material(of) for finishes in style.finishes.values() for of in finishes)
    for item in all_items(item for group in book.groups.values() for item in group.row):
        assert item.color is None or all(item.color in s.colors for s in book.styles.values())
        for category in set(item.category) - {WINDOW}:
            assert item.text.keys() <= set(fields_of(category))
            parts = build_model(Design(category, size=item.size)).parts
            surfaces = [part.name if part.parent else "top" for part in parts if part.surface]
            for pattern, loads in item.holds.items():
                assert any(fnmatchcase(name, pattern) for name in surfaces), (category, pattern)
                assert {load.pick for load in loads} <= {*book.sets, *categories()}


@pytest.mark.parametrize("name", recipes().plans)
def test_however_a_plan_is_turned_its_doors_join_its_rooms(name):
    for seed in range(8):
        floor = draw_plan(recipes().plans[name], Draws(seed))
        joined = [
            {key for key, room in floor.rooms.items() if any(e.holds(way) for e in edges_of(room))}
            for way in floor.doorways
        ]
        assert [len(rooms) for rooms in joined] == [2] * (len(joined) - 1) + [1]
        reached = joined[-1]
        for rooms in joined * len(joined):
            reached = reached | rooms if reached & rooms else reached
        assert reached == floor.rooms.keys()
        shapes = [shapely.Polygon(room.outline) for room in floor.rooms.values()]
        assert shapely.union_all(shapes).area == pytest.approx(sum(each.area for each in shapes))


def test_a_seed_gives_one_sound_scene_in_any_process(tmp_path):
    command = "scene", "generate", "--kind", "Café", "--seed", 101, "--out"
    assert iworld(*command, tmp_path / "new" / "here.yaml").status == 0
    there = python("-m", "interactive_world", *command, tmp_path / "there.yaml", PYTHONHASHSEED="7")
    assert there.status == 0
    text = (tmp_path / "new" / "here.yaml").read_text("utf-8")
    assert text == (tmp_path / "there.yaml").read_text("utf-8")
    scene = load_scene(str(tmp_path / "there.yaml"))
    assert (scene.layout.kind, standing_faults(scene), opening_faults(scene)) == ("cafe", [], [])
    assert len(scene.named("cafe_table")) >= 3


def test_what_fails_inspection_is_taken_out_and_what_cannot_be_spared_is_rejected():
    book = recipes()
    drafts = (
        generator._draft(book.plans["studio"], book.styles["sage"], Draws(n)) for n in range(9)
    )
    draft = next(each for each in drafts if each and generator._mend(each))
    sound = draft.text()
    fridge = next(row for row in draft.rows() if row.get("category") == "fridge")
    spot = {"wall": fridge["wall"], "along": fridge["along"], "gap": 0.8}
    draft.rooms["kitchen"]["things"] += [
        {"category": "bookshelf", "name": "misplaced", **spot},
        {"category": "mug", "on": "misplaced/shelf_1"},
    ]
    assert generator._mend(draft)
    assert draft.text() == sound
    draft.rooms["kitchen"]["things"].append({"category": "oven_unit", **spot})
    assert not generator._mend(draft)


def test_a_cafe_table_that_has_lost_its_chairs_is_a_fault(tmp_path):
    things = [
        {"category": "cafe_table", "name": "lonely", "at": [1, 2]},
        {"category": "cafe_table", "at": [3, 2]},
        {"category": "chair", "at": [3.6, 2]},
    ]
    scene = load_scene(str(write_scene(tmp_path, *things)))
    (fault,) = generator._seatless_tables(scene)
    assert fault.things == (scene.given_names["lonely"],)


def test_a_sheet_has_a_plan_and_views(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert iworld("scene", "show", "home_01").status == 0
    sheet = np.asarray(Image.open("home_01.png"))
    plan, views = sheet[50:, :900], sheet[50:, 900:]
    assert 0.01 < (plan.max(axis=2) < 60).mean() < 0.1, "Walls are dark lines."
    assert (plan == (0x6D, 0xB9, 0xEA)).all(axis=2).any(), "Windows are blue."
    tiles = [tile for rows in np.array_split(views, 3) for tile in np.array_split(rows, 2, axis=1)]
    assert min(tile.std() for tile in tiles) > 15


def test_a_bare_cupboard_of_a_room_can_be_shown(tmp_path):
    room = "{box: {outline: [[0, 0], [.7, 0], [.7, .7], [0, .7]]}}"
    (tmp_path / "bare.yaml").write_text(
        f"{{format: 1, kind: x, start: [.3, .3, 0], rooms: {room}}}"
    )
    assert iworld("scene", "show", tmp_path / "bare.yaml", "--out", tmp_path / "a.JPG").status == 0
    assert Image.open(tmp_path / "a.JPG").format == "JPEG"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("generate --kind hous --out new.yaml", "Did you mean house"),
        ("generate --kind submarine --out new.yaml", "flat"),
        ("generate --kind flat --out new.txt", "ends in .yaml"),
        ("generate --kind flat --out mine.yaml", "already holds mine.yaml"),
        ("show home_1", "Did you mean home_01"),
        ("show home_01 --out sheet.pdf", "ends in .png"),
        ("show mine.yaml", "mine.yaml:1"),
        ("check missing.yaml", "no scene file"),
    ],
)
def test_wrong_input_is_explained_and_loses_nothing(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text("mine")
    ran = iworld("scene", *arguments.split())
    assert ran.status == 2
    assert message in ran.err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("mine.yaml", "mine")]
