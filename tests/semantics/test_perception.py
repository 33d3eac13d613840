import gc
import weakref

from interactive_world import start
from interactive_world.episode.person import percept_of
from interactive_world.semantics.perception import Awareness, Withheld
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
