"""Each predicate, where it holds and where it does not."""

import runpy
from pathlib import Path

import pytest

from interactive_world.physics.pose import Pose
from interactive_world.physics.state import DEGREE
from interactive_world.semantics.world import World
from support.worlds import adding, after, home, key_of, true


def on_table(category, **state):
    return adding(home(), "it_9", category, key_of("dining_table"), (0, -0.3), **state)


def patched(world, key, /, **patch):
    return World(world.scene, world.state.changed({key: patch}))


@pytest.mark.parametrize(
    ("category", "condition", "so", "not_so"),
    [
        ("mug", "(hot it_9)", {"temperature": 50 * DEGREE}, {"temperature": 50 * DEGREE - 1}),
        ("mug", "(cold it_9)", {"temperature": 9 * DEGREE}, {"temperature": 10 * DEGREE}),
        ("steak", "(frozen it_9)", {"temperature": -1}, {"temperature": 0}),
        ("apple", "(sliced it_9)", {"cut": True}, {}),
        ("mug", "(broken it_9)", {"broken": True}, {}),
        ("mug", "(dirty it_9)", {"dirty": True}, {"wet": True}),
        ("mug", "(wet it_9)", {"wet": True}, {"dirty": True}),
        ("mug", "(upside_down it_9)", {"flip": 1000}, {"flip": 500}),
        ("mug", "(upright it_9)", {}, {"broken": True}),
        ("mug", "(raised it_9)", {}, {"flip": 1000}),
        ("mug", "(raised it_9)", {}, {"pose": Pose(z=800, pitch=9000)}),
        ("mug", "(raised it_9)", {}, {"support": None, "hand": "right"}),
        ("mug", "(onfloor it_9)", {"support": None, "pose": Pose(2000, 2000)}, {}),
        ("mug", "(on it_9 floor)", {"support": None, "pose": Pose()}, {"support": None}),
        ("kettle", "(plugged_in it_9)", {}, {"unplugged": True}),
        ("phone", "(ringing it_9)", {"ringing": True}, {"calling": True}),
        ("storage_chest", "(locked it_9)", {"locked": True}, {"key": "it_9"}),
        ("chair", "(sitting person it_9)", {"occupied": True}, {}),
        ("chair", "(sitting)", {"occupied": True}, {}),
    ],
)
def test_a_predicate_follows_the_state(category, condition, so, not_so):
    on_floor = category in ("chair", "storage_chest")
    world = adding(home(), "it_9", category, at=(2, 2)) if on_floor else on_table(category)
    assert true(patched(world, "it_9", **so), condition)
    assert not true(patched(world, "it_9", **not_so), condition)


def test_full_is_nine_tenths_and_a_substance_must_fill_it_alone():
    world = on_table("jug", contents=(("milk", 1),))
    most_ml = world.scene["it_9"].part.vessel.capacity_ml
    mixed = patched(world, "it_9", contents=(("milk", most_ml // 2), ("water", most_ml // 2)))
    assert true(mixed, "(and (full it_9) (not (filled it_9 milk)) (contains it_9 water))")
    assert true(patched(world, "it_9", contents=(("milk", most_ml),)), "(filled it_9 milk)")
    assert not true(patched(world, "it_9", contents=(("milk", most_ml * 8 // 10),)), "(full it_9)")


@pytest.mark.parametrize(
    ("text", "shown"),
    [("CODE  1234", True), ("(a.b)", True), ("123", False), ("(a+b)", False), ("tv", False)],
)
def test_a_screen_shows_whole_words_while_it_is_lit(text, shown):
    world = on_table("laptop", running=True, screen="Door code\n1234 (a.b)")
    assert true(world, f'(showing it_9 "{text}")') == shown
    assert not true(patched(world, "it_9", running=False), f'(showing it_9 "{text}")')


def test_a_dropped_mug_is_broken_on_the_floor_and_its_tea_is_spilled():
    world = adding(
        home(), "it_9", "mug", key_of("prep_counter"), (0, -0.3), contents=(("tea", 200),)
    )
    anywhere = "(exists (?s - spill) (or (on_floor ?s) (inroom ?s kitchen) (near ?s person)))"
    assert not true(world, f"(or (spilled) {anywhere})")
    fallen = after(world, "[FallToFloor] <it_9>")
    assert true(fallen, f"(and (on_floor it_9) (did Break it_9) (spilled tea) {anywhere})")
    assert not true(fallen, "(or (spilled water) (unmoved it_9))")


def test_a_thing_moves_with_its_support_and_is_unmoved_again_once_put_back():
    world = on_table("baking_tray")
    world = adding(world, "apple_9", "apple", "it_9")
    lifted = after(world, "[Grab] <it_9>")
    assert lifted.state["apple_9"] == world.state["apple_9"]
    assert not true(lifted, "(unmoved apple_9)")
    assert not true(after(lifted, f"[Put] <it_9> <{key_of('prep_counter')}>"), "(unmoved apple_9)")
    assert true(after(lifted, "[PutBack] <it_9>"), "(unmoved apple_9)")
    assert not true(patched(world, "apple_9", flip=1000), "(unmoved apple_9)")


def test_the_person_is_sitting_only_on_their_own_seat_and_only_until_they_rise():
    sofa, armchair = key_of("sofa"), key_of("armchair")
    seated = after(home(), f"[Sit] <{sofa}>")
    assert true(seated, f"(and (sitting) (sitting {sofa}) (not (sitting {armchair})))")
    assert not true(after(seated, "[StandUp]"), "(sitting)")


def test_unmoved_counts_from_the_request():
    world = after(on_table("mug"), "[Grab] <it_9>", "[PutOnFloor] <it_9>")
    assert not true(world, "(unmoved it_9)")
    assert true(world.watching(()), "(unmoved it_9)")


def test_relations_tell_the_sides_apart():
    counter = key_of("prep_counter")
    world = home()
    for key, at in (("mug_7", (0, -0.2)), ("mug_8", (0.18, -0.2)), ("mug_9", (0, 0.1))):
        world = adding(world, key, "mug", counter, at)
    relations = ("nextto", "left_of", "right_of", "in_front_of", "behind", "under")
    for pair, expected in (
        ("mug_7 mug_8", ["nextto", "left_of"]),
        ("mug_8 mug_7", ["nextto", "right_of"]),
        ("mug_7 mug_9", ["in_front_of"]),
        ("mug_9 mug_7", ["behind"]),
    ):
        assert [each for each in relations if true(world, f"({each} {pair})")] == expected
    table = key_of("dining_table")
    below = adding(home(), "mug_9", "mug", at=home().facts.centre(table)[:2])
    assert true(below, f"(and (under mug_9 {table}) (not (under {table} mug_9)))")


def test_the_manuals_table_matches_the_registry():
    script = runpy.run_path(Path(__file__).parents[2] / "docs" / "scripts" / "reference_tables.py")
    assert "\n".join(script["predicates"]()) in script["GOALS_PAGE"].read_text(encoding="utf-8")
