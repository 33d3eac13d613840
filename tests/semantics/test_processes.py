"""What happens by itself: heat, water and countdowns."""

import functools
from dataclasses import replace

import pytest
from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st

from interactive_world.physics.state import DEGREE
from interactive_world.semantics import processes
from interactive_world.semantics.world import Scheduled
from support.kitchen import (
    MINUTE,
    QUICK,
    celsius,
    given,
    later,
    ml,
    set_out,
    spilt_ml,
    times_of,
    water,
)
from support.worlds import adding, after, home

FROZEN = -18 * DEGREE
ON = {"running": True}
STOPPER_IN = {"support": "sink_1", "mount": "plughole"}
IN_SINK = {"on": "sink_1", "at": (0, 0.03)}
POT = next(key for key, now in home().state.things.items() if now.support == "hob_1")
CHILLED = next(key for key, now in home().state.things.items() if now.support == "fridge_1")


@functools.cache
def busy_kitchen():
    """Every process at once, and the world after three hours of it."""
    world = set_out(
        tea_9=("mug", {"contents": water(250), "temperature": 90 * DEGREE}),
        towel_9=("tea_towel", {"wet": True}),
        phone_9=("phone", {"ringing": True, "countdown_ms": 30_001}),
        milk_9=("mug", {**IN_SINK, "contents": (("milk", 90), ("coffee", 77)), "dirty": True}),
        pie_9=("pizza", {"on": "oven_1", "at": (0, 0), "temperature": FROZEN}),
        soup_9=("bowl", {"on": "microwave_1", "contents": (("stock", 200),)}),
        ice_9=("mug", {"on": "freezer_1", "contents": water(50), "temperature": 25 * DEGREE}),
    )
    world = adding(world, "potato_9", "potato", on=POT)
    world = given(
        world.advance(137),
        oven_1={**ON, "setting": 217},
        hob_1={**ON, "setting": 133},
        microwave_1={**ON, "countdown_ms": 200_000},
        kettle_1={**ON, "contents": water(700)},
        timer_1={**ON, "countdown_ms": 61_234},
        tap_1={**ON, "setting": 41},
        fridge_1={"opening": 1000},
        stopper_1=STOPPER_IN,
        sink_1={"contents": (("stock", 333),)},
        **{POT: {"contents": water(400)}},
    )
    changes = (
        Scheduled(9 * MINUTE + 7, {"stopper_1": {"mount": None}}),
        Scheduled(20 * MINUTE + 3, {"fridge_1": {"opening": 0}, "oven_1": {"running": False}}),
    )
    world = replace(world, schedule=changes)
    return world, later(world, 180)


INSTANTS = st.lists(st.integers(138, 20_000) | st.integers(138, 180 * MINUTE), max_size=25)


@settings(max_examples=15, deadline=None, derandomize=True)
@for_all(INSTANTS)
def test_extra_breakpoints_change_no_state_and_no_event(instants):
    world, end = busy_kitchen()
    extra = (Scheduled(time_ms, {}) for time_ms in instants)
    schedule = sorted((*world.schedule, *extra), key=lambda each: each.time_ms)
    divided = replace(world, schedule=tuple(schedule))
    middle_ms = max([138, *instants]) // 2 + 138
    divided = divided.advance(middle_ms)
    assert divided.state == world.advance(middle_ms).state
    divided = divided.advance(end.now_ms)
    assert (divided.state, divided.events) == (end.state, end.events)


def test_the_busy_kitchen_has_every_event_and_runs_out_of_breakpoints():
    _, end = busy_kitchen()
    assert {event.name for event in end.events} == set(processes.EVENTS)
    rested = later(end, 48 * 60)
    assert processes.next_breakpoint_ms(rested.scene, rested.state) is None


def test_things_start_cold_in_a_fridge_and_an_idle_world_does_not_change():
    world = set_out(pie_9=("pizza", {"on": "freezer_1", "at": (0, 0)}))
    assert (celsius(world, CHILLED), celsius(world, "pie_9")) == (4, -18)
    assert later(world, 240).state.things is world.state.things


def test_a_look_in_the_fridge_warms_nothing_but_leaving_it_open_does():
    opened = after(home(), "[Open] <fridge>", "[Wait] 50s")
    assert celsius(after(opened, "[Close] <fridge>", "[Wait] 10min"), CHILLED) == 4
    left = later(opened, 60)
    assert celsius(left, CHILLED) > 10
    assert celsius(after(left, "[Close] <fridge>", "[Wait] 4h"), CHILLED) == 4


def test_an_unplugged_freezer_thaws():
    world = set_out(egg_9=("egg", {"on": "freezer_1"})).advance(0)
    assert celsius(later(given(world, freezer_1={"unplugged": True}), 240), "egg_9") == 20


def test_a_larger_amount_cools_more_slowly():
    def hot(amount_ml):
        return "jug", {"contents": water(amount_ml), "temperature": 90 * DEGREE}

    world = later(set_out(little_9=hot(100), much_9=hot(1000)), 20)
    assert 20 < celsius(world, "little_9") < 50 < celsius(world, "much_9") < 90


def test_thawing_lingers_at_freezing_and_is_slower_in_a_fridge():
    cold = {"temperature": FROZEN}
    world = set_out(out_9=("steak", cold), in_9=("steak", {**cold, "on": "fridge_1"}))
    assert -1 <= celsius(later(world, 15), "out_9") < 0
    assert celsius(later(world, 90), "in_9") < 0 < celsius(later(world, 90), "out_9")
    assert celsius(later(world, 12 * 60), "in_9") == 4


def test_water_boils_at_100_once_and_boils_away():
    world = given(home(), hob_1=ON, **{POT: {"contents": water(1000)}})
    boiling = later(world, 20)
    [boiled_ms] = times_of(boiling, "Boil")
    assert 4 * MINUTE < boiled_ms < 9 * MINUTE
    assert celsius(boiling, POT) == 100
    assert ml(boiling, POT) == 1000 - (20 * MINUTE // 3000 - boiled_ms // 3000)
    dry = later(boiling, 60)
    assert (ml(dry, POT), len(times_of(dry, "BoilDry")), celsius(dry, POT)) == (0, 1, 160)


@pytest.mark.parametrize("setting", [70, 100])
def test_a_kettle_switches_off_at_its_setting(setting):
    world = later(given(home(), kettle_1={**ON, "setting": setting, "contents": water(1000)}), 5)
    [off_ms] = times_of(world, "ShutOff")
    assert MINUTE < off_ms < 3 * MINUTE
    assert times_of(world, "Boil") == [off_ms] * (setting == 100)
    assert not world.state["kettle_1"].running
    assert setting - 5 < celsius(world, "kettle_1") < setting


def baked_ms(setting, **state):
    world = set_out(pie_9=("pizza", {"on": "oven_1", "at": (0, 0), **state}))
    return later(given(world, oven_1={**ON, "setting": setting}), 30).state["pie_9"].heated_ms


def test_the_usual_setting_cooks_by_the_clock_and_others_faster_or_slower():
    assert [baked_ms(c) / MINUTE for c in (0, 180, 240, 120, 50)] == [30, 30, 45, 15, 0]


def test_frozen_food_takes_longer():
    assert 20 * MINUTE < baked_ms(180, temperature=FROZEN) < 29 * MINUTE


@pytest.mark.parametrize(
    ("contents", "setting", "burns"), [((), 160, True), (water(2000), 160, False), ((), 90, False)]
)
def test_food_in_a_pot_cooks_and_burns_only_dry_and_hot(contents, setting, burns):
    world = adding(home(), "potato_9", "potato", on=POT, traits=QUICK)
    world = later(
        given(world, hob_1={**ON, "setting": setting}, **{POT: {"contents": contents}}), 30
    )
    potato, now = world.scene["potato_9"], world.state["potato_9"]
    assert (potato.is_cooked(now), potato.is_burnt(now)) == (not burns, burns)


def test_a_microwave_stops_when_its_time_is_up_or_its_door_opens():
    world = set_out(mug_9=("mug", {"on": "microwave_1", "contents": water(250)}))
    world = after(world, "[TurnOn] <microwave> 1min")
    done = later(world, 1)
    assert times_of(done, "ShutOff") == [times_of(done, "TurnOn")[0] + MINUTE]
    assert 55 < celsius(done, "mug_9") < 80
    assert not after(world, "[Open] <microwave>").state["microwave_1"].running


def test_a_timer_rings_until_it_is_turned_off():
    world = after(home(), "[TurnOn] <timer> 1:30", "[Wait] 1h")
    assert times_of(world, "Ring") == [times_of(world, "TurnOn")[0] + 90_000]
    assert world.state["timer_1"].ringing
    assert not after(world, "[TurnOff] <timer>").state["timer_1"].ringing


def test_a_phone_rings_out_only_if_it_has_a_limit_and_is_not_answered():
    ringing = {"ringing": True}
    world = set_out(a_9=("phone", ringing), b_9=("phone", {**ringing, "countdown_ms": 30_000}))
    missed = later(world, 5)
    assert times_of(missed, "RingOut") == [30_000]
    assert (missed.state["a_9"].ringing, missed.state["b_9"].ringing) == (True, False)
    answered = later(after(world, "[AnswerPhone] <b_9>"), 5)
    assert (answered.state["b_9"].calling, times_of(answered, "RingOut")) == (True, [])


def test_a_device_stops_when_it_loses_power():
    world = given(home(), tv_1={**ON, "screen": "News"})
    now = given(later(world, 60), tv_1={"unplugged": True}).state["tv_1"]
    assert (now.running, now.screen) == (False, "News")


def test_a_tap_fills_a_mug_then_a_stopped_sink_and_then_the_floor():
    world = given(set_out(mug_9=("mug", IN_SINK)), tap_1=ON, stopper_1=STOPPER_IN)
    assert (ml(later(world, 1 / 60), "mug_9"), ml(later(world, 1 / 60), "sink_1")) == (100, 0)
    flooded = later(world, 10)
    overflows = [event.targets for event in flooded.events if event.name == "Overflow"]
    assert overflows == [("mug_9",), ("sink_1",)]
    assert spilt_ml(flooded) == 60_000 - ml(flooded, "mug_9") - ml(flooded, "sink_1") > 0
    assert spilt_ml(later(flooded, 230)) == spilt_ml(flooded) + 230 * 6000
    [puddle] = [key for key in world.scene.spills if ml(flooded, key)]
    assert flooded.state[puddle].support is None
    drained = later(given(flooded, stopper_1={"mount": None}), 5)
    assert (ml(drained, "sink_1"), spilt_ml(drained)) == (0, spilt_ml(flooded))


def test_running_water_rinses_what_is_under_it_and_that_dries_afterwards():
    dirty = {**IN_SINK, "dirty": True}
    world = set_out(
        under_9=("mug", {**dirty, "flip": 1000}), aside_9=("egg", {**dirty, "at": (1, 0)})
    )
    running = later(given(world, tap_1=ON), 90)
    under, aside = running.state["under_9"], running.state["aside_9"]
    assert (under.wet, under.dirty, under.contents) == (True, False, ())
    assert (aside.wet, aside.dirty) == (False, True)
    off = given(running, tap_1={"running": False})
    assert later(off, 29).state["under_9"].wet
    assert not later(off, 30).state["under_9"].wet
