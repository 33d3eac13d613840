import json

import pytest

from interactive_world.episode.driving import Drive
from interactive_world.episode.finding_out import NO_LUCK
from interactive_world.episode.loop import start
from support.playing import say

AWAY = "[Walk] <bedroom>"


@pytest.fixture
def begun(tmp_path):
    def begin(role, withheld=(), **fields):
        pack = {
            "format": 1,
            "id": "T_01",
            "title": "Finding out",
            "category": "decision",
            "scene": {"name": "home_01"},
            "roles": {"it": role},
            "known": ["it"],
            "request": "Help.",
            "goals": ["(held knife)"],
            "oracle": "[Wait] 1s",
            "withheld": [{"facts": withheld, "of": "it", "because": "No idea."}] * bool(withheld),
        }
        (tmp_path / "t.json").write_text(json.dumps(pack | fields))
        episode = start(str(tmp_path / "t.json"), 0)
        return Drive.of(episode, 50, known_only=True), episode.instance.roles["it"]

    return begin


def doing(drive, *commands):
    for command in commands:
        drive = drive.do(command)
        assert drive.outcome.ok, drive.outcome
    return drive


def line_about(drive, key):
    return next(x for x in drive.percept_text.splitlines() if x.startswith(f"- <{key}"))


def room(drive):
    world = drive.episode.world
    return world.scene.room_at(world.state.body.position)


def switched(after, on):
    return {"after": after, "set": {"it": {"on": on}}}


def test_a_change_out_of_sight_is_told_only_after_a_look_and_then_at_once(begun):
    drive, _ = begun({"pick": "hob"}, events=[switched("1min", True)])
    away = doing(drive, AWAY, "[Wait] 1min")
    there = away.do("[TurnOn] <hob>")
    assert there.outcome.detail == "The hob is already on."
    assert room(there) == "kitchen" != room(away)
    assert there.episode.dialogue[-1].time_s * 1000 == there.episode.now_ms
    away = doing(there, AWAY)
    again = away.do("[TurnOn] <hob>")
    assert (again.outcome, again.episode.now_ms) == (there.outcome, away.episode.now_ms)


def test_what_has_become_possible_on_the_way_is_done(begun):
    drive, hob = begun({"pick": "hob"}, events=[switched("60s", True), switched("63s", False)])
    away = doing(drive, AWAY)
    left_s = 61 - (away.episode.now_ms - away.episode.requested_ms) / 1000
    away = doing(away, f"[Wait] {left_s:.1f}s")
    assert away.episode.world.state[hob].running
    assert doing(away, "[TurnOn] <hob>").episode.world.state[hob].running


def test_doneness_cannot_be_probed_from_another_room(begun):
    drive, _ = begun({"add": "steak", "ontop": {"pick": "hob"}})
    away = doing(drive, "[TurnOn] <hob>", AWAY, "[Wait] 20min")
    there = away.do("[Cook] <steak>")
    assert (there.outcome.detail, room(there)) == ("The steak is burnt.", "kitchen")


def test_a_lock_is_tried_before_it_is_known(begun):
    drive, key = begun({"pick": "medicine_cabinet"})
    there = drive.do(f"[Open] <{key}>")
    assert "locked" in there.outcome.detail
    assert room(there) == "bathroom"
    assert "locked" in line_about(there, key)


def test_an_instruction_goes_on_after_a_step_that_is_found_done(begun):
    drive, _ = begun({"pick": "hob"}, events=[switched("1min", True)])
    episode = say(
        doing(drive, AWAY, "[Wait] 1min").episode, "Turn on the hob, then open the fridge."
    )
    while episode.pending or episode.doing:
        episode = say(episode, "")
    assert episode.world.state["fridge_1"].opening


@pytest.mark.parametrize("on", [True, False])
def test_a_withheld_switch_shows_in_no_percept_or_outcome(begun, on):
    drive, hob = begun({"pick": "hob", "state": {"on": on}}, ["on"])
    line = line_about(doing(drive, "[Walk] <hob>"), hob)
    assert "°C" not in line
    assert "off" not in line
    assert doing(drive, "[TurnOn] <hob>").episode.world.state[hob].running


@pytest.mark.parametrize(
    ("state", "fact"),
    [({}, "empty"), ({}, "contents"), ({"contents": {"milk": "90ml"}, "frozen": True}, "frozen")],
)
def test_a_refusal_names_no_withheld_state(begun, state, fact):
    drive, key = begun({"pick": "glass", "state": state}, [fact])
    refused = doing(drive, f"[Grab] <{key}>").do(f"[Pour] <sink> <{key}>")
    assert refused.outcome.detail == NO_LUCK


@pytest.mark.parametrize(
    ("command", "into"), [("[Pour] <kettle> <{}>", "kettle"), ("[Flip] <{}>", "spill")]
)
def test_withheld_contents_stay_unnamed_wherever_they_go(begun, command, into):
    for withheld in ([], ["contents"]):
        drive, key = begun({"pick": "glass", "state": {"contents": {"cola": "90ml"}}}, withheld)
        after = doing(drive, f"[Grab] <{key}>", command.format(key), "[LookScan]")
        assert ("cola" in line_about(after, into)) == (not withheld)
