import gc
import math
import weakref

import pytest

from interactive_world import start
from interactive_world.episode.loop import step
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.person import percept_of
from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.physics.liquids import WIPED_UP
from interactive_world.physics.state import DEGREE
from interactive_world.semantics import perception
from interactive_world.semantics.perception import Awareness, Withheld
from interactive_world.semantics.sightings import _latest
from support.kitchen import COUNTER, given, later, set_out, water
from support.playing import started
from support.worlds import adding, after, home, key_of


def sightings(world, awareness):
    awareness = awareness.noticing(world.scene, world.state)
    return {each.handle: each for each in awareness.sightings(world.scene, world.state)}


def test_furniture_is_known_everywhere_and_loose_things_only_once_seen():
    world = adding(home(), "mug_9", "mug", on=key_of("hall_table"))
    known = sightings(world, Awareness())
    assert key_of("bed") in known
    assert "mug_9" not in known
    assert "mug_9" in sightings(after(world, "[Walk] <hall_table>"), Awareness())


def test_nothing_is_seen_inside_what_is_shut():
    drawer = key_of("drawer")
    world = after(adding(home(), "keys_9", "keys", on=drawer), f"[Walk] <{drawer}>")
    assert "keys_9" not in sightings(world, Awareness())
    keys = sightings(after(world, f"[Open] <{drawer}>"), Awareness())["keys_9"]
    assert (keys.relation, keys.parent) == ("inside", drawer)


def test_withheld_print_is_left_out_and_the_rest_is_read():
    world = adding(home(), "box_9", "snack_box", on=key_of("dining_table"), at=(0, -0.3))
    world = after(world, "[Grab] <box_9>")
    prints = {each.field: each.text for each in world.scene["box_9"].part.prints}
    assert prints["ingredients"] in sightings(world, Awareness())["box_9"].text
    withheld = {"box_9": Withheld(("ingredients",), "No glasses.")}
    box = sightings(world, Awareness(withheld=withheld))["box_9"]
    assert prints["name"] in box.text
    assert prints["ingredients"] not in repr(box)
    assert box.unreadable == "No glasses."


def test_without_sight_things_are_felt_within_reach_with_no_colour_or_print():
    world = adding(home(), "tin_9", "tin", on=key_of("dining_table"), at=(0, -0.3))
    assert "tin_9" not in sightings(after(world, "[Turn] -90"), Awareness(sighted=False))
    tin = sightings(after(world, "[Walk] <tin_9>"), Awareness(sighted=False))["tin_9"]
    assert tin.within_reach
    assert (tin.color, tin.text, tin.in_view) == ("", "", False)


def test_a_finished_episodes_things_are_let_go():
    def play(seed):
        episode = start("DECIDE_01", seed)
        percept_of(episode)
        return weakref.ref(episode.world.scene[episode.instance.roles["safe"]])

    first, *_ = [play(seed) for seed in range(20)]
    gc.collect()
    assert first() is None


def at_the_counter(**things):
    return after(set_out(**things), f"[Walk] <{COUNTER}>")


@pytest.mark.parametrize(
    ("category", "state", "words"),
    [
        ("mug", {"contents": water(358), "temperature": 80 * DEGREE}, ("full", "hot")),
        ("steak", {"temperature": -18 * DEGREE, "cut": True}, ("cut", "frozen")),
        ("plate", {"wet": True, "dirty": True, "flip": 1000}, ("wet", "dirty", "upside down")),
        ("mug", {"broken": True}, ("broken",)),
        ("kettle", {"unplugged": True}, ("off", "unplugged", "empty")),
    ],
)
def test_states_are_seen_unless_they_are_withheld(category, state, words):
    world = at_the_counter(it_9=(category, state))
    assert sightings(world, Awareness())["it_9"].states == words
    withheld = {"it_9": Withheld(words[-1:], "I never notice.")}
    assert sightings(world, Awareness(withheld=withheld))["it_9"].states == words[:-1]


def test_warmth_that_does_not_show_is_known_only_by_touch():
    world = at_the_counter(it_9=("plate", {"temperature": 70 * DEGREE}))
    assert sightings(world, Awareness())["it_9"].states == ()
    held = after(world, "[Grab] <it_9>")
    assert sightings(held, Awareness())["it_9"].states == ("hot",)
    withheld = {"it_9": Withheld(("temperature",), "I have gloves on.")}
    assert sightings(held, Awareness(withheld=withheld))["it_9"].states == ()


def test_a_drifting_temperature_makes_no_new_sighting():
    world = at_the_counter(it_9=("mug", {"contents": water(300), "temperature": 90 * DEGREE}))
    cooler = later(world, 1)
    assert cooler.state["it_9"].temperature < world.state["it_9"].temperature
    assert sightings(cooler, Awareness())["it_9"] is sightings(world, Awareness())["it_9"]


def test_screens_and_displays_are_read_by_whoever_can():
    world = at_the_counter(
        phone_9=("phone", {"running": True, "screen": "Gate 12"}),
        timer_9=("kitchen_timer", {"running": True, "countdown_ms": 600_000}),
    ).advance(65_000)
    seen = sightings(world, Awareness())
    assert (seen["phone_9"].text, seen["timer_9"].text) == ("Gate 12", "8:55")
    withheld = {"phone_9": Withheld(("screen",), "No glasses.")}
    for awareness in (Awareness(withheld=withheld), Awareness(sighted=False)):
        phone = sightings(after(world, "[Grab] <phone_9>"), awareness)["phone_9"]
        assert phone.unreadable
        assert "Gate" not in repr(phone)


def test_a_lock_is_known_only_once_it_has_been_tried():
    drawer = key_of("drawer")
    world = given(after(home(), f"[Walk] <{drawer}>"), **{drawer: {"locked": True}})
    looked = Awareness().noticing(world.scene, world.state, (drawer,))
    assert sightings(world, looked)[drawer].states == ("closed",)
    tried = looked.having_tried(world.scene, world.state, drawer)
    assert sightings(world, tried)[drawer].states == ("closed", "locked")


def test_a_spill_is_known_from_when_it_is_seen_until_it_is_seen_gone():
    world = at_the_counter(milk_9=("carton", {"contents": (("milk", 900),)}), mug_9="mug")
    spill = world.scene.spills[0]
    assert spill not in sightings(world, Awareness())
    world = after(world, "[Grab] <milk_9>", "[Pour] <mug_9> <milk_9> 900ml", "[Grab] <mug_9>")
    aware = Awareness().noticing(world.scene, world.state)
    assert sightings(world, aware)[spill].contents == ("milk",)
    away = given(after(world, "[Turn] 180"), **{spill: WIPED_UP})
    assert spill in sightings(away, aware)
    assert spill not in sightings(after(away, "[Turn] 180"), aware)


def test_furniture_that_moves_unseen_is_remembered_where_it_was():
    table = key_of("coffee_table")
    world = after(home(), f"[Walk] <{table}>")
    aware = Awareness().noticing(world.scene, world.state)
    was = sightings(world, aware)[table].position
    pose = world.state[table].pose
    away = after(world, "[Walk] <hall>", "[Walk] <front_door>")
    away = given(away, **{table: {"pose": pose._replace(y=pose.y + 300)}})
    assert sightings(away, aware)[table].position == was
    touched = aware.noticing(away.scene, away.state, (table,))
    for key in (table, key_of("remote")):
        moved = sightings(away, touched)[key].position[1] - sightings(world, aware)[key].position[1]
        assert moved == pytest.approx(0.3, abs=0.002)


def test_things_look_as_they_are_drawn():
    percept = percept_of(started("FIND_03", 0))
    drawers = [t for t in percept.things if t.noun == "drawer" and t.room == "kitchen"]
    table = next(t for t in percept.things if t.noun == "table" and t.room == "kitchen")
    assert ("green",) in {drawer.looks for drawer in drawers}
    assert set(table.looks) == {"brown", "wooden"}
    assert not any(t.looks for t in percept_of(started("ACCESS_01", 0)).things)


def test_windows_face_into_their_room_and_doorways_lead_out_of_it():
    episode = started("FIND_03", 0)
    openings, scene = percept_of(episode).openings, episode.world.scene
    assert {each.noun for each in openings} == {"window", "doorway"}
    for each in openings:
        (x, y, _), facing = each.position, math.radians(each.facing_deg)
        step_x, step_y = 0.3 * math.cos(facing), 0.3 * math.sin(facing)
        assert scene.room_at((x + step_x, y + step_y)) == each.room
        assert each.parent in (None, scene.room_at((x - step_x, y - step_y)))
    assert any(each.parent for each in openings)


@pytest.mark.parametrize("task", ["GUIDE_01", "ACCESS_01", "DECIDE_01"])
def test_what_is_known_does_not_depend_on_what_was_worked_out_before(task):
    def known_at_each_turn(before_each):
        episodes = [start(task, 3)]
        while not episodes[-1].ended_by:
            before_each()
            episodes.append(step(episodes[-1], Oracle().advise(episodes[-1]), LiteralHuman()))
        found = []
        for episode in (*episodes, *episodes[::-3]):
            before_each()
            found.append(episode.awareness.sightings(episode.world.scene, episode.world.state))
        return found

    def forget():
        perception._usual_glimpses.cache_clear()
        _latest.cache_clear()

    assert known_at_each_turn(lambda: None) == known_at_each_turn(forget)


def test_lifting_a_shut_box_tells_nothing_of_what_is_in_it():
    world = adding(home(), "box_9", "toolbox", on=key_of("dining_table"), at=(0, -0.2))
    world = adding(world, "keys_9", "keys", on="box_9")
    assert "keys_9" not in sightings(after(world, "[Grab] <box_9>"), Awareness())
    assert "keys_9" in sightings(after(world, "[Open] <box_9>", "[Grab] <box_9>"), Awareness())
