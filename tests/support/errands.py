"""Episodes in the bundled home with something for every primitive, and nothing to achieve."""

import functools
from dataclasses import replace

from interactive_world.episode.loop import opening
from interactive_world.physics.scene import Addition
from interactive_world.physics.state import DEGREE
from interactive_world.scenes.layout import Design
from support.kits import at
from support.playing import say, started
from support.worlds import adding, busy_home, key_of


@functools.cache
def _furnished():
    world, table = busy_home(), key_of("dining_table")
    for key, category, place in (
        ("leg_8", "table_leg", {"at": (2.8, 2.9)}),
        ("parcel_9", "cardboard_box", {"at": (3.0, 1.6)}),
        ("steak_9", "steak", {"on": table, "at": (0.0, 0.2), "temperature": 18 * DEGREE}),
        ("plate_9", "plate", {"on": key_of("coffee_table"), "dirty": True}),
    ):
        world = adding(world, key, category, **place)
    fallen = Addition("glass_9", Design("glass"), at(1.9, 2.9, 0.037, yaw=70, pitch=90))
    return world.scene.extended([fallen])


@functools.cache
def errand():
    """The person knows where everything is, but for what has not been spilt yet."""
    scene, first = _furnished(), started("GUIDE_01", 0)
    instance = replace(
        first.instance,
        scene=scene,
        known=tuple(key for key in scene.things if scene.is_there(scene.initial, key)),
        withheld={},
        limits=replace(first.instance.limits, turns=200),
        **dict.fromkeys(("warmup", "routine", "events", "evidence", "goals", "never"), ()),
        oracle=(),
    )
    return opening(instance, first.appearance)


def told(episode, words):
    """The episode once the person has done as told, and the commands that they completed."""
    before = len(episode.since_request)
    episode = say(episode, words)
    while episode.pending or episode.doing:
        episode = say(episode, "")
    return episode, [act.command for act in episode.since_request[before:] if act.completed]
