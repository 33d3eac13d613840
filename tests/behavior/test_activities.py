"""Importing activities, and `iworld task import`."""

import json
from pathlib import Path

import pytest

from interactive_world.authoring.activities import importing
from interactive_world.authoring.activities.importing import import_activity
from interactive_world.authoring.activities.reading import read_activity
from interactive_world.authoring.activities.refusal import Unsupported
from interactive_world.authoring.gate.trial import ending
from interactive_world.episode.loop import start
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import score
from interactive_world.protocol import Command
from support.activity_files import write_activity
from support.running import iworld

pytest.importorskip("bddl", reason="Activities need the behavior extra")

APPLES = "(?apple.n.01 - apple.n.01)"
CHILLED = "(inside ?apple.n.01 electric_refrigerator.n.01_1)"
WASHED = "(not (covered mug.n.04_1 stain.n.01_1))"


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def imported(*arguments, scene="home_01", **changes):
    return import_activity(read_activity(write_activity(".", *arguments, **changes)), scene)


def solved(pack):
    """The end of the oracle's episode, on a seed that the importer did not play."""
    Path("pack.yaml").write_text(pack.text, encoding="utf-8")
    opening = start("pack.yaml", 41)
    assert not score(opening).passed
    end = ending(opening, Oracle())
    assert score(end).passed
    return end


def test_every_conjunct_becomes_a_goal_and_is_asked_for():
    end = solved(imported())
    roles, state = end.instance.roles, end.world.state
    for apple in roles["every_apple"]:
        assert roles["electric_refrigerator"] in end.world.scene.containers(state, apple)
    assert end.world.scene.initial[roles["mug"]].dirty
    assert not state[roles["mug"]].dirty
    means = [goal.means for goal in end.instance.goals]
    assert [text.partition("should be ")[2] for text in means] == [
        "in the fridge.",
        "clean.",
        "shut.",
    ]
    assert all(text in end.instance.request for text in means)


def test_a_count_is_met_exactly():
    end = solved(imported(f"(forn (1) {APPLES} {CHILLED})"))
    scene, apples = end.world.scene, end.instance.roles["every_apple"]
    assert sum(bool(scene.containers(end.world.state, apple)) for apple in apples) == 1
    assert "Exactly one of" in end.instance.request


def test_pairs_have_partners_of_their_own():
    pack = imported(
        f"(forpairs {APPLES} (?p - plate.n.04) (ontop ?apple.n.01 ?p))",
        "plate.n.04_1 plate.n.04_2 - plate.n.04 table.n.02_1 - table.n.02",
        "(inroom table.n.02_1 kitchen) "
        "(ontop plate.n.04_1 table.n.02_1) (ontop plate.n.04_2 table.n.02_1)",
    )
    end = solved(pack)
    roles = end.instance.roles
    assert {end.world.state[key].support for key in roles["every_apple"]} == {*roles["every_plate"]}


def test_stand_ins_and_other_rooms_are_owned_up_to():
    pack = imported(
        "(ontop rag.n.01_1 lawn.n.01_1)",
        "rag.n.01_1 - rag.n.01 lawn.n.01_1 - lawn.n.01 gizmo.n.01_1 - gizmo.n.01",
        "(inroom lawn.n.01_1 garden) (ontop rag.n.01_1 countertop.n.01_1)",
    )
    head = pack.text.partition("format:")[0]
    assert "The tea towel stands in for rag" in head
    assert "The living room stands in for the garden" in head
    assert "Left out, with no shape here and no part in the goal: gizmo.n.01" in head
    end = solved(pack)
    assert end.world.facts.holds(f"(inroom {end.instance.roles['rag']} living_room)")


def test_dirt_on_a_floor_is_a_spill_to_wipe_up():
    covered = "(covered floor.n.01_1 stain.n.01_1)"
    end = solved(imported(f"(not {covered})", init=covered))
    assert not end.world.facts.holds("(spilled)")


def test_the_name_stays_text():
    pack = imported(WASHED, name="{{7*7}}{%raw%}:#-0")
    assert "7 7 raw" in solved(pack).instance.request


@pytest.mark.parametrize(
    ("goal", "kind", "cause", "named"),
    [
        ("(folded it_1)", "towel.n.01", "predicate", "'folded'"),
        ("(covered mug.n.04_1 it_1)", "salt.n.02", "substance", "'salt'"),
        ("(not (covered mug.n.04_1 it_1))", "rust.n.01", "substance", "'rust'"),
        ("(contains mug.n.04_1 it_1)", "whole_milk.n.01", "substance", "'whole milk'"),
        ("(ontop it_1 countertop.n.01_1)", "gizmo.n.01", "object", "'gizmo.n.01'"),
        ("(open mug.n.04_1)", "pear.n.01", "object", "opens"),
        ("(inside mug.n.04_1)", "pear.n.01", "predicate", "two names"),
    ],
)
def test_one_unsupported_conjunct_refuses_the_whole(goal, kind, cause, named):
    with pytest.raises(Unsupported, match=named) as raised:
        imported(f"(and {WASHED} {goal})", f"it_1 - {kind}", scene="never_loaded")
    assert raised.value.cause == cause


def test_a_goal_that_holds_already_is_no_task():
    with pytest.raises(Unsupported, match="holds at the start"):
        imported("(ontop mug.n.04_1 countertop.n.01_1)")


def test_a_scene_with_too_few_rooms_is_refused():
    floors = "floor.n.01_2 floor.n.01_3 - floor.n.01"
    with pytest.raises(Unsupported, match="The room '"):
        imported(
            WASHED, floors, "(inroom floor.n.01_2 spa) (inroom floor.n.01_3 bar)", scene="studio_01"
        )


def test_goals_that_clash_have_no_plan():
    door = "(open electric_refrigerator.n.01_1)"
    with pytest.raises(Unsupported, match="No plan was found"):
        imported(f"(and {door} (not {door}))")


def test_a_plan_that_the_oracle_fails_is_never_written(monkeypatch):
    monkeypatch.setattr(importing, "plan_oracle", lambda _: (Command("LookAround"),))
    ran = iworld("task", "import", str(write_activity(".", WASHED)), "--scene", "home_01")
    assert ran.status == 2
    assert "No plan was found that the person can follow" in ran.err
    assert not list(Path().glob("*.yaml"))


def test_the_command_writes_a_pack_once_and_says_that_it_is_unchecked():
    source = str(write_activity(".", WASHED))
    ran = iworld("task", "import", source, "--scene", "home_01")
    assert ran.status == 0
    assert "unchecked" in ran.out
    Path("tidying_up.yaml").write_text("mine")
    again = iworld("task", "import", source)
    assert (again.status, Path("tidying_up.yaml").read_text()) == (2, "mine")
    assert "already exists" in again.err


def test_an_installed_activity_is_imported_by_name():
    ran = iworld("task", "import", "clean_a_toaster", "--out", "packs/toaster.yaml", "--json")
    summary = json.loads(ran.out)
    assert (summary["id"], summary["checked"]) == ("BDDL_CLEAN_A_TOASTER", False)
    assert score(ending(start(summary["path"], 9), Oracle())).passed
