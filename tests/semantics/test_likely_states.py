"""Devices and liquids do only what real ones could."""

import pytest

from interactive_world.physics.state import DEGREE
from support.kitchen import celsius, given, later, ml, refusal, set_out, spilt_ml, times_of, water
from support.worlds import adding, home, key_of


def doing(world, *commands):
    for command in commands:
        world, outcome = world.do(command)
        assert outcome.ok, (command, outcome)
    return world


def on_the_hob(contents, food=None):
    world = adding(home(), "pot_9", "pot", on=key_of("hob"), contents=contents)
    if food:
        world = adding(world, f"{food}_9", food, on="pot_9")
    return given(world, **{key_of("hob"): {"running": True}})


def test_a_dropped_kettle_loses_its_power():
    assert doing(home(), "[Grab] <kettle>", "[Drop] <kettle>").state["kettle_1"].unplugged


@pytest.mark.parametrize("verb", ["Flip", "Drop"])
def test_spilt_ice_stays_frozen_until_it_thaws(verb):
    world = set_out(glass_9=("glass", {"contents": water(150), "temperature": -18 * DEGREE}))
    world = doing(world, "[Grab] <glass_9>", f"[{verb}] <glass_9>")
    (spill,) = (key for key in world.scene.spills if ml(world, key))
    assert celsius(world, spill) < -10
    assert celsius(later(world, 240), spill) > 0


def test_a_kettle_does_not_run_upside_down():
    world = doing(home(), "[Flip] <kettle>")
    assert "upside down" in refusal(world, "[TurnOn] <kettle>")


@pytest.mark.parametrize("category", ["dishwasher", "tumble_dryer"])
def test_a_machine_runs_only_while_shut(category):
    world = adding(home(), "it_9", category, at=(2.8, 2.9), running=True)
    assert later(world, 1).state["it_9"].running
    world = later(adding(home(), "it_9", category, at=(2.8, 2.9), running=True, opening=1000), 1)
    assert not world.state["it_9"].running
    assert "door open" in refusal(world, "[TurnOn] <it_9>")


def test_an_unplugged_fridge_lets_its_food_warm():
    world = doing(home(), "[Detach] <fridge>")
    food = world.state.resting_on("fridge_1")[0]
    assert celsius(later(world, 120), food) > 10
    assert celsius(later(doing(world, "[Attach] <fridge>"), 120), food) == 4


def test_a_glass_in_a_filling_sink_is_wet_and_fills_once_it_is_under():
    world = adding(home(), "glass_9", "glass", on="sink_1", at=(-0.18, -0.08))
    world = doing(world, "[Grab] <stopper>", "[Attach] <stopper> <sink>")
    world = given(world, tap_1={"running": True})
    shallow, deep = later(world, 0.2), later(world, 6)
    assert (shallow.state["glass_9"].wet, ml(shallow, "glass_9")) == (True, 0)
    assert deep.facts.holds("(full glass_9)")
    assert ml(deep, "glass_9") + ml(deep, "sink_1") + spilt_ml(deep) == 36_000


def test_food_in_water_is_wet_and_cooks_only_once_that_boils():
    world = on_the_hob(water(3000), "potato")
    early, late = later(world, 11), later(world, 40)
    assert early.state["potato_9"].wet
    assert 50 < celsius(early, "pot_9") < 100
    assert early.state["potato_9"].heated_ms == 0
    assert late.facts.holds("(cooked potato_9)")


@pytest.mark.parametrize(("substance", "left_ml"), [("milk", 0), ("oil", 50), ("rice", 50)])
def test_what_is_mostly_water_boils_away(substance, left_ml):
    world = later(on_the_hob(((substance, 50),)), 30)
    assert ml(world, "pot_9") == left_ml
    assert len(times_of(world, "BoilDry")) == (not left_ml)


@pytest.mark.parametrize(
    ("name", "switch"),
    [
        *((name, name) for name in ("toaster", "coffee_machine", "washing_machine")),
        ("sink", "tap"),
        ("basin", "basin_tap"),
        ("bath", "bath_tap"),
    ],
)
def test_appliances_and_what_has_a_tap_can_be_switched(name, switch):
    world = doing(home(), f"[TurnOn] <{name}>")
    assert world.state[f"{switch}_1"].running
    assert not doing(world, f"[TurnOff] <{name}>").state[f"{switch}_1"].running


@pytest.mark.parametrize("tap", ["basin_tap", "bath_tap"])
def test_the_bathrooms_taps_fill_a_glass(tap):
    world = doing(home(), "[Grab] <glass>", f"[Pour] <glass> <{tap}> 100ml")
    assert ml(world, world.state.carried()[0]) == 100


def test_what_is_in_the_way_under_a_tap_is_named():
    world = doing(home(), "[Grab] <glass>", "[Put] <glass> under <tap>", "[Grab] <kettle>")
    assert "the glass in the way" in refusal(world, "[Pour] <kettle> <tap> 500ml")


def test_a_store_is_itself_cold_while_it_has_power():
    assert celsius(home(), "fridge_1") == 4
    assert home().facts.holds("(and (cold fridge_1) (frozen freezer_1))")
    assert celsius(later(doing(home(), "[Detach] <fridge>"), 240), "fridge_1") > 10
