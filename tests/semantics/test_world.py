"""Time, and stopping what is under way."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interactive_world.physics.state import volume_ml
from interactive_world.semantics.schedule import Scheduled
from support.worlds import adding, after, formula, home, key_of, true

TRAITS = {"cook_ms": 3000, "burn_ms": 6000}


def baking():
    world = adding(home(), "meal_9", "ready_meal", on=key_of("oven"), traits=TRAITS)
    world = adding(world, "phone_9", "phone", on=key_of("dining_table"))
    world = after(world, "[TurnOn] <oven>", "[Turn] 180")
    ring = Scheduled(world.now_ms + 1234, {"phone_9": {"ringing": True}})
    never = formula(world, "(cooked meal_9)"), formula(world, "(inroom person bedroom)")
    return replace(world, schedule=(ring,)).forbidding(never)


@given(
    st.lists(st.integers(0, 12_000), max_size=8),
    st.sampled_from(["[Open] <oven>", "[Walk] <hall>"]),
)
def test_the_result_is_the_same_however_time_is_divided(cuts, command):
    world = baking()
    whole = divided = world.begin(world.plan(command))
    for cut in sorted(cuts):
        divided = divided.advance(world.now_ms + cut)
    end_ms = world.now_ms + 12_000
    assert divided.advance(end_ms) == whole.advance(end_ms)


def test_a_never_condition_is_caught_even_if_it_passes_unseen():
    world = baking()
    later = world.advance(world.now_ms + 60_000)
    assert true(later, "(and (burnt meal_9) (not (cooked meal_9)))")
    assert later.broken == (0,)
    assert later.state["phone_9"].ringing


def test_an_open_oven_does_not_cook():
    world = adding(home(), "meal_9", "ready_meal", on=key_of("oven"), traits=TRAITS)
    assert not true(
        after(world, "[Open] <oven>", "[TurnOn] <oven>", "[Wait] 60"),
        "(or (cooked meal_9) (burnt meal_9))",
    )


def test_the_clock_does_not_run_backwards():
    with pytest.raises(ValueError, match="cannot go back"):
        home().advance(10).advance(5)


def test_walking_stops_at_once():
    world = home()
    midway = world.begin(world.plan("[Walk] <hall>")).advance(2000)
    stopped = midway.stop()
    assert stopped.free_at_ms == 2000
    assert stopped.advance(9000).state.body == midway.state.body._replace(gait=0)


def test_a_stop_on_the_way_leaves_the_thing_and_one_in_mid_reach_does_not():
    world = adding(home(), "mug_9", "mug", on=key_of("dining_table"), at=(0, -0.3))
    timeline = world.plan("[Grab] <mug_9>")
    arrival_ms, contact_ms, *_ = timeline.moments_ms
    for time_ms, held in ((arrival_ms // 2, False), (contact_ms - 50, True)):
        stopped = world.begin(timeline).advance(time_ms).stop()
        assert true(stopped.advance(60_000), "(held mug_9)") == held


def test_a_pour_stops_part_way_and_loses_nothing():
    counter = key_of("prep_counter")
    world = adding(home(), "jug_9", "jug", on=counter, at=(0.2, -0.2))
    world = adding(
        world, "milk_9", "carton", on=counter, at=(-0.2, -0.2), contents=(("milk", 400),)
    )
    world = after(world, "[Grab] <milk_9>")
    pouring = world.begin(world.plan("[Pour] <jug_9> <milk_9>"))
    began_ms = pouring.advance(pouring.free_at_ms).events[-1].time_ms
    for offset_ms, least, most in ((-100, 0, 0), (700, 1, 399)):
        state = pouring.advance(began_ms + offset_ms).stop().advance(90_000).state
        poured = volume_ml(state["jug_9"].contents)
        assert least <= poured <= most
        assert poured + volume_ml(state["milk_9"].contents) == 400
        assert state["milk_9"].pouring_into is None
        assert state["milk_9"].pose == world.state["milk_9"].pose


@pytest.mark.parametrize(
    "command", ["[Walk] <hall>", "[Open] <fridge>", "[Wait] 3", "[LookAround]"]
)
def test_an_action_has_four_moments_which_retiming_spaces_evenly(command):
    world = home()
    timeline = world.plan(command)
    assert len(set(timeline.moments_ms)) == 4
    retimed = timeline.retimed(8000)
    assert retimed.moments_ms == (2000, 4000, 6000, 8000)
    assert world.begin(retimed).free_at_ms == 8000
    assert world.begin(retimed).advance(8000).state.things == after(world, command).state.things


def test_a_never_condition_on_position_is_caught_in_mid_stride():
    world = after(home(), "[Walk] <hall>", "[Walk] <front_door>", "[TurnAround]")
    rule = formula(world, "(near person mirror_1)")
    passing = world.forbidding((rule,))
    walked = after(passing, "[Forward] 5m")
    assert not true(world, "(near person mirror_1)")
    assert not true(walked, "(near person mirror_1)")
    assert (passing.broken, walked.broken) == ((), (0,))


def test_a_never_condition_that_already_holds_is_broken_at_once():
    world = after(home(), "[TurnOn] <hob>")
    assert world.forbidding((formula(world, "(running hob)"),)).broken == (0,)
