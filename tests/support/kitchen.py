"""Things set out in the home's kitchen, for tests of its appliances."""

from dataclasses import replace

from interactive_world.physics.state import DEGREE, volume_ml
from interactive_world.semantics.world import Scheduled
from support.worlds import adding, home, key_of

COUNTER = key_of("prep_counter")
MINUTE = 60_000
QUICK = {"cook_ms": 2 * MINUTE, "burn_ms": 4 * MINUTE}


def water(amount_ml):
    return (("water", amount_ml),)


def set_out(**things):
    """The home with things in a row on the counter. Each is a category, or one and its state."""
    world = home()
    for index, (key, thing) in enumerate(things.items()):
        category, state = (thing, {}) if isinstance(thing, str) else thing
        place = {"on": COUNTER, "at": (0.35 * index - 0.35, -0.2)}
        world = adding(world, key, category, **place | state)
    return world


def given(world, **changes):
    """The world a moment later, with some things' states changed."""
    scheduled = replace(world, schedule=(Scheduled(world.now_ms, changes),))
    return scheduled.advance(world.now_ms)


def later(world, minutes):
    return world.advance(world.now_ms + round(minutes * MINUTE))


def celsius(world, key):
    return world.state[key].temperature / DEGREE


def ml(world, key):
    return volume_ml(world.state[key].contents)


def spilt_ml(world):
    return sum(ml(world, key) for key in world.scene.spills)


def times_of(world, name):
    return [event.time_ms for event in world.events if event.name == name]


def refusal(world, command):
    same, outcome = world.do(command)
    assert same is world
    return f"{outcome.reason}: {outcome.detail}"
