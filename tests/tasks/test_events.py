"""Scripted events and goals about time, played in whole episodes."""

from dataclasses import replace

import pytest

from interactive_world.episode.loop import start
from interactive_world.episode.scoring import score
from interactive_world.errors import InputError
from interactive_world.semantics.schedule import Scheduled
from support.playing import altered, finish_with_oracle, say
from support.worlds import adding, after, home, key_of, true

MUG = {"add": "mug", "ontop": {"pick": "prep_counter"}, "state": {"contents": {"tea": 200}}}


def playing(folder, roles=None, **fields):
    return start(altered(folder, "FIND_03", {"mug": MUG, **(roles or {})}, warmup="", **fields))


def due(world, *event):
    return replace(world, schedule=(Scheduled(world.now_ms + 500, *event),))


def test_events_change_things_and_make_them_fall(tmp_path):
    events = [
        {"after": "1s", "set": {"mug": {"contents": {"cocoa": 100}}, "fridge": {"open": True}}},
        {"after": "3s", "fall": "mug"},
    ]
    goals = ["(in_order (open fridge) (did Break mug))", "(and (spilled cocoa) (on_floor mug))"]
    early = say(playing(tmp_path, events=events, goals=goals), "")
    assert [each.met for each in score(early).findings[:2]] == [False, False]
    assert score(say(early, "")).passed


def test_a_phone_that_rings_in_a_shut_drawer_is_not_thereby_found(tmp_path):
    roles = {"phone": {"add": "phone", "inside": "spot"}}
    events = [{"after": "3s", "ring": "phone"}]
    episode = say(playing(tmp_path, roles, events=events, routine="[Wait] 5s"), "")
    phone = episode.instance.roles["phone"]
    (wait,) = episode.actions
    assert wait.start_ms < 3000
    assert (3000, "Ring", (phone,)) in episode.world.events
    assert phone not in episode.awareness.noticed


def test_what_starts_in_a_freezer_is_frozen_from_the_request_on(tmp_path):
    steak = {"add": "steak", "inside": {"pick": "freezer"}}
    episode = playing(tmp_path, {"steak": steak}, never=["(not (frozen steak))"])
    assert say(episode, "").world.broken == ()


def test_only_something_loose_can_fall(tmp_path):
    with pytest.raises(InputError, match=r"json:\d+: The fridge cannot fall"):
        playing(tmp_path, events=[{"after": "1s", "fall": "fridge"}])


def test_a_fall_waits_for_an_action_and_spares_what_is_held():
    world = adding(home(), "mug_9", "mug", key_of("dining_table"), (0, -0.3))
    world = due(world, {}, ("mug_9",))
    grabbed = after(world, "[Grab] <mug_9>", "[Wait] 5s")
    assert true(grabbed, "(and (held mug_9) (not (did FallToFloor mug_9)))")
    assert grabbed.schedule == ()
    assert true(after(world, "[Wait] 5s"), "(within 0.5s (did FallToFloor mug_9))")
    walked = after(world, "[Walk] <hall>")
    assert true(walked, "(and (on_floor mug_9) (not (within 1s (did FallToFloor mug_9))))")


def test_an_event_neither_locks_what_is_open_nor_swings_a_door_into_the_person():
    fridge = key_of("fridge")
    world = after(due(after(home(), "[Open] <fridge>"), {fridge: {"locked": True}}), "[Wait] 1s")
    assert true(world, "(and (open fridge) (not (locked fridge)))")
    door = next(key for key in home().scene.doors if home().state[key].opening)
    x, y, _ = home().facts.centre(door)
    body = home().state.body._replace(x=round(x * 1000), y=round(y * 1000))
    in_doorway = replace(home(), anchor=home().state.changed(body=body))
    for before, shuts in ((home(), True), (in_doorway, False)):
        assert true(due(before, {door: {"opening": 0}}).advance(1000), f"(closed {door})") == shuts


def test_what_an_event_breaks_spills_its_contents():
    world = adding(home(), "mug_9", "mug", key_of("dining_table"), contents=(("tea", 200),))
    world = due(world, {"mug_9": {"broken": True}}).advance(1000)
    assert true(world, "(and (did Break mug_9) (= (sum (?s - spill) (amount ?s tea)) 200))")


def test_the_oracle_waits_out_a_temperature_and_meets_a_timed_goal(tmp_path):
    hot = {**MUG, "state": {**MUG["state"], "temperature": "90C"}}
    cool = "(< (temperature mug) 60C)"
    episode = playing(
        tmp_path,
        {"mug": hot},
        known="mug",
        goals=[f"(and (in_order {cool} (held mug)) (within 30s (held mug) after {cool}))"],
        oracle=f"[Wait] until {cool}\n[Grab] <mug>",
    )
    assert score(finish_with_oracle(episode)).passed
    assert not score(say(episode, "Pick up the mug.", "Wait 30 minutes.", "[done]")).passed
