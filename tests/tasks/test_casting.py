"""Picking a scene's things, placing added ones, and deriving values."""

import json
import pickle

import pytest

from interactive_world.episode.film import Film
from interactive_world.episode.loop import start
from interactive_world.episode.person import percept_of
from interactive_world.errors import InputError
from interactive_world.physics.geometry import geometry_of
from interactive_world.rendering.stage import object_id
from interactive_world.tasks.templates import fill
from support.playing import altered, say


def drawn(folder, scene="home_01", **roles):
    fields = {"scene": {"name": scene}, "hidden": [], "warmup": "", "evidence": []}
    pack = altered(folder, "FIND_03", goals=["(bumped)"], oracle="[Squat]", **fields)
    data = pack.document.data | {"roles": roles}
    path = folder / "own.json"
    path.write_text(json.dumps(data, indent=1))
    return start(path, 0)


def centre(episode, key):
    return geometry_of(episode.world.scene, episode.world.state).centre(key)


def test_a_chests_own_drawers_are_picked_from_the_top_down(tmp_path):
    chest = {"pick": "chest_of_drawers"}
    drawers = {"pick": "drawer", "of": "chest", "count": 3, "ordered": True}
    episode = drawn(tmp_path, "house_06", chest=chest, drawers=drawers)
    roles = episode.instance.roles
    assert {episode.world.scene[key].whole for key in roles["drawers"]} == {roles["chest"]}
    heights = [centre(episode, key)[2] for key in roles["drawers"]]
    assert heights == sorted(set(heights), reverse=True)


def test_a_part_that_is_not_there_is_refused_with_those_that_are(tmp_path):
    with pytest.raises(InputError, match=r"has no shelf\. Its parts are: drawer"):
        drawn(
            tmp_path,
            "house_06",
            chest={"pick": "chest_of_drawers"},
            x={"pick": "shelf", "of": "chest"},
        )


def test_the_nearest_chairs_are_a_tables_own(tmp_path):
    chairs = {"pick": "chair", "near": "table", "count": 2}
    episode = drawn(tmp_path, "cafe_01", table={"pick": "cafe_table"}, chairs=chairs)
    roles, facts = episode.instance.roles, episode.world.facts
    beside = [
        key for key in facts.things("chair") if facts.holds(f"(next_to {key} {roles['table']})")
    ]
    assert sorted(roles["chairs"]) == sorted(beside)


@pytest.mark.parametrize("support", ["tables", "{{ tables[index] }}"])
def test_each_object_of_a_role_gets_its_own_support(tmp_path, support):
    tables = {"pick": "cafe_table", "count": 4}
    episode = drawn(
        tmp_path, "cafe_01", tables=tables, mugs={"add": "mug", "count": 4, "ontop": support}
    )
    roles = episode.instance.roles
    assert [episode.world.state[key].support for key in roles["mugs"]] == roles["tables"]


def test_too_few_supports_are_refused(tmp_path):
    tables, mugs = {"pick": "cafe_table", "count": 2}, {"add": "mug", "count": 3, "ontop": "tables"}
    with pytest.raises(InputError, match="'tables' has only 2 things"):
        drawn(tmp_path, "cafe_01", tables=tables, mugs=mugs)


def test_along_and_depth_lay_things_out_in_rows(tmp_path):
    grid = {"along": "{{ 0.3 + 0.4 * (index % 2) }}", "depth": "{{ index // 2 }}"}
    table = {"pick": "dining_table", "clear": True}
    episode = drawn(
        tmp_path, table=table, tins={"add": "tin", "count": 4, "ontop": "table", **grid}
    )
    a, b, c, d = (episode.world.state[key].pose for key in episode.instance.roles["tins"])
    assert a.x == c.x < b.x == d.x
    assert a.y == b.y == -c.y == -d.y < 0


def test_a_share_past_one_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"from 0 to 1, not 1\.5"):
        drawn(tmp_path, tin={"add": "tin", "ontop": {"pick": "dining_table"}, "along": 1.5})


@pytest.mark.parametrize(
    ("scene", "noun"), [("shop_01", "shop_shelving"), ("workshop_01", "workbench")]
)
def test_what_is_cleared_away_is_neither_seen_nor_known_nor_named(tmp_path, scene, noun):
    full, bare = (drawn(tmp_path, scene, place={"pick": noun, "clear": c}) for c in (False, True))
    place, facts = full.instance.roles["place"], full.world.facts
    stock = {key for key in facts.things() if place in facts.scene.holders(facts.state, key)}
    stock -= {part.key for part in facts.scene.parts_of(place)}
    assert stock
    assert set(facts.things()) - set(pickle.loads(pickle.dumps(bare)).world.facts.things()) == stock
    shown = []
    for episode in (full, bare):
        world, outcome = episode.world.do(f"[LookAt] <{place}>")
        assert outcome.ok
        ids = set(Film().picture(world).ids.ravel().tolist())
        shown.append(any(object_id(world.scene[key]) in ids for key in stock))
    assert shown == [True, False]
    assert not stock & set(percept_of(say(bare, "Look around.")).by_handle)
    assert not bare.world.do(f"[LookAt] <{min(stock)}>")[1].ok


def test_the_clocks_show_the_packs_time_even_after_pickling(tmp_path):
    looks = {"warmup": "[LookAt] <clock>"}
    pictures = []
    for time in (None, "8:15", "12:30"):
        episode = start(altered(tmp_path, "FIND_03", time=time, **looks), 0)
        pictures.append(Film().picture(pickle.loads(pickle.dumps(episode)).world).color)
    assert (pictures[0] == pictures[1]).all()
    assert (pictures[0] != pictures[2]).any()
    with pytest.raises(InputError, match="from 00:00 to 23:59, not '25:00'"):
        start(altered(tmp_path, "FIND_03", time="25:00"), 0)


def test_a_derived_role_with_a_count_is_a_list(tmp_path):
    episode = drawn(tmp_path, base={"is": "10"}, row={"is": "base + index * 2", "count": 3})
    assert episode.instance.roles["row"] == [10, 12, 14]


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ 105 | money }}", "£1.05"),
        ("{{ (-7) | money('$') }}", "-$0.07"),
        ("{{ 785 | clock }}", "13:05"),
        ("{{ (24 * 60 + 5) | clock }}", "00:05"),
        ("{{ [4, 2, 7] | index(7) }}", "2"),
    ],
)
def test_filters_for_money_times_and_places_in_a_list(template, text):
    assert fill(template, {}) == text


def test_what_is_not_in_a_list_has_no_index():
    with pytest.raises(InputError, match="'5' is not in the list"):
        fill("{{ [4, 2] | index(5) }}", {})
