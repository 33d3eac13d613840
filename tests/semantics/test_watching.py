"""Order and deadlines over states, and thresholds that are crossed between breakpoints."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interactive_world import InputError
from interactive_world.physics.state import DEGREE, volume_ml
from interactive_world.semantics.watching import pasts_in
from support.worlds import adding, after, formula, home, key_of, true

LEFT = "(not (inroom person kitchen))"
DRINKABLE = "(< 60C (temperature mug_9) 62C)"


def asking(world, *texts):
    return world.watching(past for text in texts for past in pasts_in(formula(world, text)))


def cooling():
    hot = {"contents": (("tea", 200),), "temperature": 90 * DEGREE}
    return adding(home(), "mug_9", "mug", key_of("dining_table"), (0, -0.3), **hot)


def test_states_are_ordered_by_when_they_first_held():
    goal = f"(in_order (off hob) {LEFT})"
    world = asking(after(home(), "[TurnOn] <hob>"), goal)
    careful = after(world, "[TurnOff] <hob>")
    assert not true(careful, goal)
    assert true(after(careful, "[Walk] <hall>", "[TurnOn] <hob>"), goal)
    assert not true(after(world, "[Walk] <hall>", "[TurnOff] <hob>", "[Walk] <hall>"), goal)


def test_deeds_and_states_mix_and_a_past_state_is_remembered():
    goal = "(and (in_order (did Squat) (open fridge)) (ever (open fridge)) (closed fridge))"
    world = asking(home(), goal)
    assert true(after(world, "[Squat]", "[Open] <fridge>", "[Close] <fridge>"), goal)
    assert not true(after(world, "[Open] <fridge>", "[Squat]", "[Close] <fridge>"), goal)


@pytest.mark.parametrize("condition", ["(did Open fridge)", "(open fridge)"])
def test_a_deadline_counts_from_the_request(condition):
    goal = f"(by 1min {condition})"
    world = asking(after(home(), "[Wait] 5min"), goal)
    assert not true(world, goal)
    assert true(after(world, "[Wait] 40s", "[Open] <fridge>", "[Wait] 5min"), goal)
    assert not true(after(world, "[Wait] 60s", "[Open] <fridge>"), goal)


def test_a_deadline_after_something_ignores_what_held_before_it():
    goal = "(within 30s (closed fridge) after (open fridge))"
    world = after(asking(home(), goal), "[Wait] 5min", "[Open] <fridge>")
    assert not true(world, goal)
    assert true(after(world, "[Wait] 15s", "[Close] <fridge>"), goal)
    assert not true(after(world, "[Wait] 30s", "[Close] <fridge>"), goal)


@pytest.mark.parametrize("text", [DRINKABLE, "(= (time) 7.25s)", "(not (hot mug_9))"])
def test_a_threshold_is_noted_at_the_millisecond_at_which_it_is_crossed(text):
    world = cooling()
    condition = formula(world, text)
    end = world.watching([condition]).advance(3_600_000)
    first_ms = end.watch.first_ms[condition]
    assert [true(world.advance(first_ms + shift), text) for shift in (-1, 0)] == [False, True]
    assert end.state == world.advance(3_600_000).state


def test_an_amount_is_caught_in_the_middle_of_a_pour():
    counter = key_of("prep_counter")
    world = adding(home(), "jug_9", "jug", counter, (0.2, -0.2))
    world = adding(world, "milk_9", "carton", counter, (-0.2, -0.2), contents=(("milk", 400),))
    rule = formula(world, "(= (amount jug_9) 123ml)")
    world = after(world.forbidding((rule,)), "[Grab] <milk_9>")
    pouring = world.begin(world.plan("[Pour] <jug_9> <milk_9>"))
    end = pouring.advance(pouring.free_at_ms)
    assert (end.broken, volume_ml(end.state["jug_9"].contents)) == ((0,), 400)
    assert volume_ml(pouring.advance(end.watch.first_ms[rule]).state["jug_9"].contents) == 123


def test_a_running_tap_is_watched_and_its_events_can_be_asked_about():
    world = adding(home(), "mug_9", "mug", key_of("sink_unit"))
    goal = "(in_order (contains mug_9 water) (> (amount mug_9) 100ml) (did Overflow mug_9))"
    assert true(after(asking(world, goal), "[TurnOn] <tap>", "[Wait] 30s"), goal)


@pytest.fixture(scope="module")
def leaving():
    world = asking(cooling(), f"(in_order {LEFT} (< (temperature mug_9) 88C) (> (time) 33s))")
    return world.begin(world.plan("[Walk] <bedroom>"))


@settings(max_examples=12)
@given(st.lists(st.integers(0, 60_000), max_size=6))
def test_first_times_are_the_same_however_time_is_divided(leaving, cuts):
    divided = leaving
    for cut in sorted(cuts):
        divided = divided.advance(cut)
    whole = leaving.advance(60_000)
    assert divided.advance(60_000) == whole
    assert all(whole.watch.first_ms.values())


def test_a_snapshot_keeps_what_was_noted_and_what_is_awaited(leaving):
    midway = leaving.advance(20_000)
    restored = pickle.loads(pickle.dumps(midway))
    assert set(map(type, restored.watch.first_ms.values())) == {int, type(None)}
    assert restored.advance(60_000).watch == midway.advance(60_000).watch
    assert not any(leaving.watch.first_ms.values())


def test_a_world_in_which_nothing_goes_on_has_no_breakpoint_for_a_watch():
    world = home().advance(1)
    watched = world.watching([formula(world, "(> (temperature oven) 100C)")])
    assert watched.next_breakpoint_ms is None


def test_a_past_that_nobody_watched_is_an_error_and_not_a_no():
    with pytest.raises(InputError, match="Nobody noted"):
        true(home(), "(ever (closed fridge))")
