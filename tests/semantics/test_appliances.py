"""Switching, pouring, stirring and cooking."""

import pytest

from interactive_world.motion.rehearsal import Ignorance
from interactive_world.physics.state import DEGREE
from support.kitchen import (
    MINUTE,
    QUICK,
    celsius,
    given,
    ml,
    refusal,
    set_out,
    spilt_ml,
    times_of,
    water,
)
from support.worlds import after, home

MILK = ("carton", {"contents": (("milk", 900),)})


@pytest.mark.parametrize(
    ("device", "words", "setting"),
    [
        ("oven_1", "", 180),
        ("oven_1", "400F", 204),
        ("hob_1", "High", 230),
        ("tap_1", "warm", 38),
        ("microwave_1", '"1.5min"', 90),
    ],
)
def test_turning_on_takes_a_setting(device, words, setting):
    now = after(home(), f"[TurnOn] <{device}> {words}").state[device]
    assert (now.running, now.setting) == (True, setting)


def test_a_running_device_takes_only_a_new_setting():
    world = after(home(), "[TurnOn] <oven> 200C")
    assert "already on" in refusal(world, "[TurnOn] <oven>")
    assert "already on" in refusal(world, "[TurnOn] <oven> 200")
    assert after(world, "[TurnOn] <oven> low").state["oven_1"].setting == 140


@pytest.mark.parametrize(
    ("changes", "command", "words"),
    [
        ({}, "[TurnOn] <oven> 900C", "low, medium, high, or 50°C to 250°C"),
        ({}, "[TurnOn] <timer> soon", "1 s to 240 min"),
        ({}, "[TurnOn] <tv> 3", "has no settings"),
        ({"kettle_1": {"unplugged": True}}, "[TurnOn] <kettle>", "POSTCONDITION_FAILED"),
        ({"microwave_1": {"opening": 1000}}, "[TurnOn] <microwave>", "with its door open"),
        ({"timer_1": {"broken": True}}, "[TurnOn] <timer>", "is broken"),
    ],
)
def test_what_cannot_be_turned_on_says_why(changes, command, words):
    assert words in refusal(given(home(), **changes), command)


@pytest.mark.parametrize("also", [(), ("[Grab] <pot_9>",)])
def test_a_timer_and_a_phone_are_switched_in_the_hand(also):
    world = set_out(t_9="kitchen_timer", p_9=("phone", {"ringing": True}), pot_9="pot")
    timing = after(world, *also, "[Grab] <t_9>", "[TurnOn] <t_9> 5min").state["t_9"]
    assert timing.hand
    assert 290_000 < timing.countdown_ms < 300_000
    assert not after(world, *also, "[Grab] <p_9>", "[TurnOff] <p_9>").state["p_9"].ringing


def test_a_pour_stops_at_the_brim_unless_more_is_asked_for():
    world = after(set_out(milk_9=MILK, mug_9="mug"), "[Grab] <milk_9>")
    capacity_ml = world.scene["mug_9"].part.vessel.capacity_ml
    full = after(world, "[Pour] <mug_9> <milk_9>")
    assert (ml(full, "mug_9"), spilt_ml(full), times_of(full, "Overflow")) == (capacity_ml, 0, [])
    assert "is full" in refusal(full, "[Pour] <mug_9> <milk_9>")
    over = after(world, "[Pour] <mug_9> <milk_9> 500ml")
    assert (ml(over, "milk_9"), spilt_ml(over)) == (400, 500 - capacity_ml)
    assert len(times_of(over, "Overflow")) == len(times_of(over, "Spill")) == 1


def test_a_kettles_water_mixes_with_cold_milk():
    hot, cold = {"temperature": 100 * DEGREE}, {"temperature": 4 * DEGREE}
    world = set_out(mug_9=("mug", {"contents": (("milk", 100),), **cold}))
    world = given(world, kettle_1={"contents": water(1000), **hot})
    world = after(world, "[Grab] <kettle_1>", "[Pour] <mug_9> <kettle_1> 200ml")
    assert world.state["mug_9"].contents == (("milk", 100), ("water", 200))
    assert celsius(world, "mug_9") == pytest.approx(68, abs=1)


@pytest.mark.parametrize(("stopper", "kept_ml"), [(None, 0), ("plughole", 900)])
def test_pouring_into_the_sink_empties_the_source(stopper, kept_ml):
    world = after(set_out(milk_9=MILK), "[Grab] <milk_9>")
    if stopper:
        world = given(world, stopper_1={"support": "sink_1", "mount": stopper})
    world = after(world, "[Pour] <sink> <milk_9>")
    assert (ml(world, "milk_9"), ml(world, "sink_1")) == (0, kept_ml)


@pytest.mark.parametrize("vessel", ["mug", "jug", "pot", "kettle", "mixing_bowl"])
def test_a_vessel_is_filled_at_the_tap_which_is_then_shut_off(vessel):
    world = after(set_out(it_9=vessel), "[Grab] <it_9>", "[Pour] <it_9> <tap> 300ml")
    assert world.state["it_9"].contents == water(300)
    assert celsius(world, "it_9") == pytest.approx(12, abs=0.1)
    assert not world.state["tap_1"].running


def test_at_the_tap_an_overflow_goes_down_the_sink_and_a_plate_is_rinsed():
    world = set_out(mug_9="mug", plate_9=("plate", {"dirty": True}))
    over = after(world, "[TurnOn] <tap> hot", "[Grab] <mug_9>", "[Pour] <mug_9> <tap> 1l")
    assert (spilt_ml(over), len(times_of(over, "Overflow"))) == (0, 1)
    assert celsius(over, "mug_9") > 50
    plate = after(world, "[Grab] <plate_9>", "[Pour] <plate_9> <tap>").state["plate_9"]
    assert (plate.wet, plate.dirty) == (True, False)


@pytest.mark.parametrize(
    ("grabbed", "source"),
    [(["milk_9"], "milk_9"), (["jug_9", "milk_9"], "milk_9"), (["jug_9"], "tap_1")],
)
def test_speech_stops_a_pour_at_any_instant_and_nothing_is_lost(grabbed, source):
    world = after(set_out(milk_9=MILK, jug_9="jug"), *(f"[Grab] <{key}>" for key in grabbed))
    pouring, amounts = world.begin(world.plan(f"[Pour] <jug_9> <{source}> 600ml")), []
    for time_ms in range(world.now_ms, pouring.free_at_ms, 211):
        midway = pouring.advance(time_ms)
        stopped = midway.stop().advance(time_ms + MINUTE)
        amounts.append(ml(stopped, "jug_9"))
        assert amounts[-1] == ml(midway, "jug_9")
        assert source == "tap_1" or amounts[-1] + ml(stopped, "milk_9") == 900
        assert (stopped.state[source].pouring_into, stopped.state[source].running) == (None, False)
        assert all(stopped.state[key].pose.is_level for key in grabbed)
    assert amounts == sorted(amounts)
    assert (amounts[0], amounts[-1]) == (0, 600)
    assert len(set(amounts)) > 15


@pytest.mark.parametrize(
    ("changes", "command", "words"),
    [
        ({"mug_9": {"flip": 1000}}, "[Pour] <mug_9> <milk_9>", "upside down"),
        ({"mug_9": {"broken": True}}, "[Pour] <mug_9> <milk_9>", "is broken"),
        ({"milk_9": {"temperature": -9 * DEGREE}}, "[Pour] <mug_9> <milk_9>", "frozen solid"),
        ({}, "[Pour] <milk_9> <milk_9>", "into itself"),
        ({}, "[Pour] <mug_9> <milk_9> 0ml", "that little"),
        ({}, "[Pour] <mug_9> <tap>", "not holding the mug"),
        ({}, "[Pour] <milk_9> <tap> 90l", "that much"),
    ],
)
def test_what_cannot_be_poured_says_why(changes, command, words):
    world = after(set_out(milk_9=MILK, mug_9="mug"), "[Grab] <milk_9>")
    assert words in refusal(given(world, **changes), command)


@pytest.mark.parametrize(
    ("vessel", "substance", "wet", "dirty"),
    [
        ("mug", "water", True, False),
        ("mixing_bowl", "oats", False, False),
        ("pot", "stock", False, True),
        ("frying_pan", "cream", False, True),
    ],
)
def test_stirring_leaves_on_the_spoon_what_would_cling(vessel, substance, wet, dirty):
    world = set_out(spoon_9="wooden_spoon", it_9=(vessel, {"contents": ((substance, 200),)}))
    state = after(world, "[Grab] <spoon_9>", "[Stir] <it_9> <spoon_9>").state
    assert state["it_9"].stirred
    assert (state["spoon_9"].wet, state["spoon_9"].dirty) == (wet, dirty)


def holding_a_potato(**state):
    return after(set_out(food_9=("potato", {"traits": QUICK, **state})), "[Grab] <food_9>")


@pytest.mark.parametrize("appliance", ["oven_1", "hob_1", "microwave_1"])
@pytest.mark.parametrize("temperature", [20, -18])
def test_held_food_is_cooked_until_it_is_done(appliance, temperature):
    world = holding_a_potato(temperature=temperature * DEGREE)
    world = after(world, f"[Cook] <food_9> <{appliance}>")
    assert 0 <= world.state["food_9"].heated_ms - QUICK["cook_ms"] < 10_000
    assert appliance in world.scene.holders(world.state, "food_9")
    assert not world.state[appliance].running
    assert "already cooked" in refusal(world, "[Cook] <food_9>")


@pytest.mark.parametrize("appliance", ["oven_1", "hob_1", "microwave_1"])
def test_a_time_is_kept_to_the_millisecond_even_if_it_burns(appliance):
    world = after(holding_a_potato(), f"[Cook] <food_9> <{appliance}> 5min")
    assert world.state["food_9"].heated_ms == 5 * MINUTE
    assert world.scene["food_9"].is_burnt(world.state["food_9"])
    assert not world.state[appliance].running


def test_cooking_foresees_the_walk_to_an_oven_that_is_already_on():
    world = set_out(food_9=("potato", {"traits": QUICK, "on": "oven_1"}))
    world = after(world, "[TurnOn] <oven> 240C", "[Walk] <bedroom>", "[Cook] <food_9>")
    assert 0 <= world.state["food_9"].heated_ms - QUICK["cook_ms"] < 10_000


@pytest.mark.parametrize(
    "ignorance", [Ignorance(sighted=False), Ignorance(withheld={"food_9": ("cooked",)})]
)
def test_a_person_who_cannot_tell_when_it_is_done_needs_a_time(ignorance):
    world = set_out(food_9=("potato", {"on": "oven_1", "heated_ms": 11 * MINUTE}))
    assert "How long" in world.plan("[Cook] <food_9>", ignorance).detail
    assert world.plan("[Cook] <food_9> 1min", ignorance).keyframes


def test_what_cannot_be_cooked_says_why():
    world = set_out(food_9="potato", baking_9=("pizza", {"on": "oven_1", "at": (0, 0)}))
    assert "isn't on the heat" in refusal(world, "[Cook] <food_9>")
    assert "isn't on the hob" in refusal(world, "[Cook] <baking_9> <hob>")
    assert "can't cook with the fridge" in refusal(world, "[Cook] <food_9> <fridge>")
    assert "Where should" in refusal(after(world, "[Grab] <food_9>"), "[Cook] <food_9>")
    assert "won't cook" in refusal(after(world, "[TurnOn] <oven> 50C"), "[Cook] <baking_9>")
