"""Every state that a category can have shows in the picture, whatever the category."""

from dataclasses import replace

import numpy as np
import pytest

from interactive_world.physics.devices import dial_of
from interactive_world.physics.scene import DEFAULT_BURN_MS, DEFAULT_COOK_MS
from interactive_world.physics.state import DEGREE
from interactive_world.rendering.looks.fragments import shards
from interactive_world.scenes.catalogue import build_model, categories
from interactive_world.scenes.layout import Design
from interactive_world.scenes.meshes import bounds_of
from support.studio import Studio, changed_pixels

ON, HOT, FROZEN = {"running": True}, {"temperature": 80 * DEGREE}, {"temperature": 0}
COOKED, BURNT = {"heated_ms": DEFAULT_COOK_MS}, {"heated_ms": DEFAULT_BURN_MS}


def contrasts(thing):
    """Each state that a thing can have, and the state that it must be told from."""
    can, part, dial = thing.can, thing.part, dial_of(thing)
    amount = part.vessel.capacity_ml * 2 // 5 if part.vessel else 100
    water = {"contents": (("water", 2 * amount),)}
    mixture = {"contents": (("milk", amount), ("coffee", amount))}
    if can("spill"):
        yield from ((water, {}), (water, {"contents": (("water", amount),)}), (mixture, water))
        return
    if thing.owner is None:
        yield from (({"dirty": True}, {}), ({"wet": True}, {}))
        if part.device not in ("fridge", "freezer"):
            yield FROZEN, {}
    if can("slice"):
        yield {"cut": True}, {}
    if can("fragile"):
        yield {"broken": True}, {}
    if can("cook"):
        yield from ((COOKED, {}), (BURNT, COOKED), (HOT, {}), (BURNT | HOT, BURNT))
    if part.joint:
        yield {"locked": True}, {}
    if can("plug"):
        yield from (({"unplugged": True}, {}), ({"socket": "socket"}, {}))
    if can("fill"):
        yield from ((water, {}), (water | HOT, water))
        if part.device != "kettle":
            boiling = water | {"temperature": 100 * DEGREE}
            yield from ((mixture, mixture | {"stirred": True}), (boiling, water | HOT))
    if can("switch"):
        yield ON, {}
    if can("heat") and dial and dial.unit == "C":
        yield ON | {"setting": dial.low}, ON | {"setting": dial.high}
    if dial and dial.unit == "s":
        yield ON | {"countdown_ms": 61_000}, ON | {"countdown_ms": 8_000}
    if part.device in ("timer", "phone"):
        yield {"ringing": True}, {}
    if can("call"):
        yield {"calling": True}, {}
    if part.device in ("screen", "phone"):
        yield ON | {"screen": "Gate 12"}, ON | {"screen": "Café"}


@pytest.mark.parametrize("category", categories())
def test_every_state_shows(category):
    studio = Studio(category)
    unseen = [
        (key, state, other)
        for key in studio.parts
        for state, other in contrasts(studio.scene[key])
        if changed_pixels(studio.picture({key: state}), studio.picture({key: other})) < 3
    ]
    assert unseen == []


def test_shards_lie_within_the_bounds():
    models = [build_model(Design(category)) for category in categories()]
    fragile = [model for model in models if "fragile" in model.parts[0].affordances]
    assert fragile
    for model in fragile:
        heap = bounds_of(shards(tuple(piece.mesh for piece in model.parts[0].pieces)))
        assert (np.multiply(heap.half, 2) <= np.add(model.size, 1e-3)).all(), model.category


def test_a_state_that_has_passed_leaves_no_trace():
    studio = Studio("pizza")
    plain = studio.draw(studio.shot())
    studio.picture({"thing": {"cut": True, "dirty": True} | BURNT | HOT})
    assert np.array_equal(studio.draw(studio.shot()).color, plain.color)
    shot = studio.shot()
    assert (shot.extras, shot.puffs) == ((), ())


def test_steam_moves_with_the_clock_and_hides_nothing_from_ids_or_depth():
    studio = Studio("potato")
    shot = studio.shot({"thing": HOT})
    steaming, clear = studio.draw(shot), studio.draw(replace(shot, puffs=()))
    assert np.array_equal(steaming.ids, clear.ids)
    assert np.array_equal(steaming.depth, clear.depth)
    assert changed_pixels(steaming, studio.draw(studio.shot({"thing": HOT}, clock_ms=700))) > 10


@pytest.mark.parametrize("state", [FROZEN, {"dirty": True}])
def test_a_coating_leaves_print_readable(state):
    studio = Studio("recipe_card")
    shot = studio.shot({"thing": state})
    covered = changed_pixels(studio.draw(shot), studio.draw(replace(shot, extras=())))
    assert 0 < covered < 0.06 * (studio.picture({}).ids > 0).sum()
