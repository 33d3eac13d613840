"""Packs in which the warm-up moves things, so that the answer is where one of them ends up."""

import json

import pytest

from interactive_world.authoring.gate import ablation, odds, secrecy, variety
from interactive_world.authoring.gate.trial import Trial, doing, ending, replayed
from interactive_world.episode import twins
from interactive_world.episode.loop import start
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import score
from interactive_world.protocol import Command, Intent
from support.playing import altered

AWAY_AND_BACK = "[Walk] <fridge> takes 15s\n[Walk] <table> takes 15s"
ROLES = {
    "answer": {"between": [0, 4]},
    "colors": {"draw": ["red", "orange", "yellow", "green", "blue", "purple"], "count": 5},
    "table": {"pick": "dining_table", "clear": True},
    "plates": {
        "add": "plate",
        "count": 5,
        "ontop": "table",
        "along": [0.05, 0.95],
        "color": "{{ colors[index] }}",
    },
    "pot": {"add": "pot", "ontop": "table", "along": 0.3, "depth": 0.7},
    "tray": {"add": "serving_tray", "ontop": "table", "along": 0.7, "depth": 0.7},
    "boiled": {"add": "egg", "inside": "pot"},
    "raw": {"add": "egg", "count": 4, "ontop": "tray"},
    "lunch": {"add": "lunch_box", "ontop": "table", "along": 0.05, "depth": 0.7},
    "eggs": {
        "is": "boiled if index == answer else raw[index - (1 if index > answer else 0)]",
        "count": 5,
    },
}
LAYING_OUT = """\
[Walk] <table>
{% for plate in plates %}
[Grab] <{{ eggs[loop.index0] }}> takes 8s
[Put] <{{ eggs[loop.index0] }}> <{{ plate }}> takes 8s
{% endfor %}
"""
PACK = {
    "format": 1,
    "id": "BOILEDEGG",
    "title": "The one egg that is hard-boiled",
    "category": "finding",
    "scene": {"name": "house_04"},
    "hidden": "answer",
    "warmup": LAYING_OUT + AWAY_AND_BACK,
    "request": "Which egg did I boil? It's for my lunch box.",
    "evidence": [{"see": "boiled", "tests": ["memory"]}],
    "goals": "(inside boiled lunch)",
    "never": "(exists (?e - raw) (inside ?e lunch))",
    "oracle": "[Grab] <boiled>\n[PutInside] <boiled> <lunch>",
}


def trial(folder, roles=None, **fields):
    path = folder / "eggs.json"
    path.write_text(json.dumps(PACK | {"roles": ROLES | (roles or {})} | fields))
    return Trial(start(path, 0))


def said(flaws):
    return " ".join(flaw.message for flaw in flaws)


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    return trial(tmp_path_factory.mktemp("eggs"))


def test_one_thing_that_ends_in_one_of_five_places_is_fair(fair):
    assert len({twins.answer_of(twin) for twin in fair.twins}) == 1
    assert len(set(fair.answers)) == 5
    assert len(fair.rivals) == 3
    assert said(variety.answer_varies([fair])) == ""
    assert said(variety.answer_follows_nothing([fair])) == ""
    assert said(ablation.distractors_fail(fair)) == ""


def test_a_close_look_goes_to_the_same_spots_in_a_twin(fair):
    assert said(secrecy.person_cannot_tell(fair)) == ""


def test_the_oracle_has_a_plate_put_down_to_get_the_egg_off_it(fair):
    boiled, state = fair.instance.roles["boiled"], fair.opening.world.state
    slip = Command("Grab", (state[boiled].support,))
    slipped = replayed(fair.opening, [doing(Intent(commands=(slip,)))])
    assert slipped.world.scene.is_carried(slipped.world.state, boiled)
    assert score(ending(slipped, Oracle())).passed


def test_enumerate_must_try_the_places_in_turn(tmp_path):
    pack = trial(tmp_path).instance.pack
    passes = odds.baseline_passes(start(pack, seed) for seed in range(4))
    assert passes["enumerate"] <= 2


def test_two_places_are_too_few(tmp_path):
    two = trial(tmp_path, {"answer": {"between": [0, 1]}})
    assert "the same answer" in said(variety.answer_varies([two]))


def test_a_hiding_place_counts_only_if_a_step_names_it(tmp_path):
    unnamed = Trial(start(altered(tmp_path, "FIND_03", oracle="[Grab] <keys>"), 0))
    assert "name any hiding place" in said(variety.answer_varies([unnamed]))


def test_a_place_that_follows_a_colour_is_caught(tmp_path):
    plates = ROLES["plates"] | {"color": "{{ colors[index - answer] }}"}
    message = said(variety.answer_follows_nothing([trial(tmp_path, {"plates": plates})]))
    assert "place of the egg is the" in message


def test_a_goal_that_any_egg_meets_is_caught(tmp_path):
    lax = trial(tmp_path, goals="(exists (?e - eggs) (inside ?e lunch))", never=[])
    assert "in place of [Grab]" in said(ablation.distractors_fail(lax))


@pytest.mark.parametrize("ends_leftmost", [False, True])
def test_positions_count_as_they_are_at_the_request(ends_leftmost, tmp_path):
    """The right egg either starts or ends on the left, and is anywhere at the other time."""
    roles = {name: ROLES[name] for name in ("answer", "colors", "table", "plates", "pot", "lunch")}
    turned = "index + answer" if ends_leftmost else "index"
    start_at = "index" if ends_leftmost else "(index - answer) % 5"
    roles |= {
        "laid": {
            "add": "egg",
            "count": 5,
            "ontop": "table",
            "along": f"{{{{ 0.5 + 0.08 * ({start_at}) }}}}",
            "depth": 0.7,
        },
        "eggs": {"is": f"laid[({turned}) % 5]", "count": 5},
        "boiled": {"is": "laid[answer]"},
    }
    path = tmp_path / "eggs.json"
    path.write_text(json.dumps(PACK | {"roles": roles, "never": [], "warmup": LAYING_OUT}))
    message = said(variety.answer_follows_nothing([Trial(start(path, 0))]))
    assert ("number 1 from the left at the request in 100%" in message) == ends_leftmost
    assert bool(message) == ends_leftmost


def test_scenery_is_not_blamed_when_the_warm_up_ends_differently(tmp_path):
    # The last egg comes from the pot or from the tray, and the person stays where that took them.
    (flaw,) = secrecy.person_cannot_tell(trial(tmp_path, warmup=LAYING_OUT + "[LookAround]"))
    assert "The warm-up leaves the person standing or looking" in flaw.message
    assert flaw.keys == ("warmup",)
