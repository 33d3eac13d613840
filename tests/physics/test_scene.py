import dataclasses
import json
import pickle

import numpy as np
import pytest

from interactive_world.physics.geometry import geometry_of
from support.worlds import adding, after, home, key_of, true


def test_the_home_has_rooms_doors_and_drawers_that_open_one_by_one():
    world = home()
    assert len(world.scene.rooms) >= 4
    assert len(world.scene.doors) >= 4
    drawers = world.scene.named("drawer")
    opened = after(world, f"[Open] <{drawers[1]}>")
    assert [key for key in drawers if opened.state[key].opening] == [drawers[1]]


def test_every_object_stands_where_the_layout_puts_it():
    scene = home().scene
    geometry = geometry_of(scene, scene.initial)
    wholes = [k for k, thing in scene.things.items() if not (thing.owner or thing.can("spill"))]
    for key, placement in zip(wholes, scene.layout.placements, strict=True):
        x, y, z = geometry.frame(key)[:3, 3]
        underside = z - scene[key].model.size[2] * bool(scene.initial[key].flip)
        assert (x, y, underside) == pytest.approx(placement.position, abs=0.002)


def test_state_is_immutable_and_all_whole_numbers():
    world = after(home(), "[Grab] <bread>", "[Walk] <sofa>")
    with pytest.raises(dataclasses.FrozenInstanceError):
        world.state.clock_ms = 0
    json.loads(json.dumps([world.state.body, world.state.things]), parse_float=pytest.fail)
    assert home().state == home().scene.initial != world.state


def test_what_is_in_a_drawer_slides_out_with_it():
    drawer = key_of("drawer")
    world = adding(home(), "keys_9", "keys", on=drawer)
    opened = after(world, f"[Open] <{drawer}>")
    moved = np.subtract(opened.facts.centre("keys_9"), world.facts.centre("keys_9"))
    assert np.linalg.norm(moved) == pytest.approx(world.scene[drawer].part.joint.travel)


def test_what_is_on_a_carried_thing_travels_with_it():
    world = adding(home(), "basket_9", "basket", on=key_of("prep_counter"), at=(0, -0.1))
    world = adding(world, "keys_9", "keys", on="basket_9")
    world = after(world, "[Grab] <basket_9>", "[Walk] <hall>")
    assert true(world, "(and (inside keys_9 basket_9) (inroom keys_9 hall))")


def test_a_pickled_world_is_small_and_goes_on_alike():
    world = after(adding(home(), "mug_9", "mug", on=key_of("dining_table")), "[Grab] <mug_9>")
    stored = pickle.dumps(world)
    assert len(stored) < 100_000
    command = "[Put] <mug_9> <prep_counter>"
    assert after(pickle.loads(stored), command).state == after(world, command).state


def test_a_thing_answers_to_the_name_in_its_scenes_file():
    assert true(after(home(), "[OpenDoor] <bedroom_door>"), "(open bedroom_door)")
    assert true(home(), "(closed bedroom_door)")
