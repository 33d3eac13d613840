import re
from pathlib import Path

import numpy as np
import pytest

from interactive_world.errors import InputError
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.entries import families
from interactive_world.scenes.layout import Design
from interactive_world.scenes.loading import load_layout

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "scenes.md").read_text(encoding="utf-8")
STUDIO = re.search(r"```yaml\n(format: 1.*?)```", MANUAL, re.DOTALL)[1]


def load(tmp_path, text):
    path = tmp_path / "studio.yaml"
    path.write_text(text, encoding="utf-8")
    return load_layout(str(path))


def test_the_manuals_scene_loads(tmp_path):
    layout = load(tmp_path, STUDIO)
    placed = {each.name: each for each in layout.placements}
    assert (layout.name, [room.key for room in layout.rooms]) == ("studio", ["kitchen", "hall"])
    assert placed["counter"].position == pytest.approx((2, 2.63, 0))
    assert placed["tin_1"].position == pytest.approx((2.3, 2.62, 0.9))
    assert (placed["counter"].fixed, placed["tin_1"].fixed) == (True, False)


def test_a_changed_file_is_read_again(tmp_path):
    first = load(tmp_path, STUDIO)
    assert load_layout(tmp_path / "studio.yaml") is first
    assert load(tmp_path, STUDIO.replace("kind: home", "kind: office")).kind == "office"


def test_an_l_shaped_room_has_walls_at_its_inner_corner(tmp_path):
    outline = "[[0, 0], [0, 3], [3, 3], [3, 1], [5, 1], [5, 0]]"
    layout = load(tmp_path, STUDIO.replace("[[0, 0], [4, 0], [4, 3], [0, 3]]", outline))
    corner = (2.97, 0.97, 1)
    assert any(
        all(abs(corner[axis] - wall.centre[axis]) < wall.half[axis] for axis in range(3))
        for wall in layout.walls
    )


def test_tiles_go_round_windows_and_doorways(tmp_path):
    def tiled_area(wall):
        facing = f"    facings: [{{wall: {wall}, along: [0, 3], up: [0, 1.5], of: glow ff0000}}]\n"
        layout = load(tmp_path, STUDIO.replace("    things:\n", f"{facing}    things:\n", 1))
        (mesh,) = (each.mesh for each in layout.shell if each.material.color == (1, 0, 0))
        a, b, c = mesh.vertices[mesh.triangles].transpose(1, 0, 2)
        return np.abs(np.cross(b - a, c - a)[:, int(wall != "west")]).sum() / 4

    assert tiled_area("north") == pytest.approx(4.5, abs=0.01)
    assert tiled_area("south") == pytest.approx(4.5 - 1.23 * 0.615, abs=0.01)
    assert tiled_area("west") == pytest.approx(4.5 - 0.93 * 1.5, abs=0.01)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "format: Input should be 1"),
        ("category: tin", "category: tinn", "Did you mean tin"),
        ("wall: north", "wal: north", "Did you mean wall"),
        ("on: counter,", "on: countr,", "Did you mean counter"),
        ("counter/left_cupboard", "counter/left_cupbord", "Did you mean counter/left_cupboard"),
        ("at: [0.3, 0]", "at: [3, 0]", "does not fit there"),
        ("along: 2", "along: 20", "must be the X"),
        ("at: [1.8, 1]", "at: [9, 1]", "outside its room"),
        ("category: dining_table", "name: counter, category: dining_table", "already taken"),
        ("[4, 0], [4, 3]", "[4, 0], [5, 3]", "along X or Y"),
        ("at: [0, 0.8]", "at: [1, 1]", "not within a wall"),
        ("into: kitchen", "into: attic", "needs 'into'"),
        ("door: door", "door: mug", "not a door"),
        ("start: [1, 1.8, 0]", "start: [50, 1, 0]", "outside every room"),
    ],
)
def test_a_fault_names_its_line_and_mend(tmp_path, old, new, message):
    line = STUDIO[: STUDIO.index(old)].count("\n") + 1
    with pytest.raises(InputError, match=rf"studio\.yaml:{line}: .*{message}"):
        load(tmp_path, STUDIO.replace(old, new, 1))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("floor: tiles", "floor: tiels", "Did you mean tiles"),
        ("at: [2, 0]", "at: [0, 1.2]", "Openings overlap"),
        ("things:\n", "things:\n" + "      - {category: mug}\n" * 2001, "more than 2000"),
    ],
    ids=["finish", "openings", "things"],
)
def test_a_bad_room_is_refused(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, STUDIO.replace(old, new, 1))


def test_an_unknown_scene_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean home_01"):
        load_layout("home_1")
    with pytest.raises(InputError, match="no scene file"):
        load_layout("missing.yaml")


def test_the_manuals_entry_builds(tmp_path, monkeypatch):
    path = tmp_path / "seats.yaml"
    page = (DOCS / "objects.md").read_text(encoding="utf-8")
    path.write_text(re.search(r"```yaml\n(stool:.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    monkeypatch.setitem(families(), "stool", path)
    stool = build_model(Design("stool", variant=1))
    assert stool.size == pytest.approx((0.34, 0.34, 0.45))
    assert (stool.parts[0].color, len(stool.parts[0].colliders)) == ("white", 5)


def test_kinds_names_and_labels_are_read_however_they_were_typed(tmp_path):
    typed = '  kitchen:\n    kind: Living Room\n    name: "Zoe\u0308\u00a0& co "\n'
    text = STUDIO.replace("kind: home", "kind: HOME").replace("  kitchen:\n", typed)
    layout = load(tmp_path, text.replace("Beans", "Cafe\u0301"))
    room, tin = layout.rooms[0], next(each for each in layout.placements if each.name == "tin_1")
    assert (layout.kind, room.kind, room.name) == ("home", "living_room", "Zoë & co")
    assert "Café" in [each.text for each in build_model(tin.design).parts[0].prints]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("kind: home", "kind: home.", "studio.yaml:2: kind: Use a plain word"),
        ("  hall:\n", '  hall:\n    name: "\\e[32mhall"\n', "no control characters"),
    ],
)
def test_a_kind_or_name_that_nobody_could_say_is_refused(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, STUDIO.replace(old, new))
