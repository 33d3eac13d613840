"""What starts in a fridge or freezer has been there for long."""

from collections.abc import Iterable, Mapping

from interactive_world.physics.devices import COLD_STORES, setting_of
from interactive_world.physics.state import DEGREE, ROOM_TEMPERATURE, ThingState
from interactive_world.physics.things import Thing


def chilled(
    things: Mapping[str, Thing], states: Mapping[str, ThingState], keys: Iterable[str]
) -> dict[str, ThingState]:
    """The states, with some things as cold as their stores unless they have a temperature."""
    found = dict(states)
    for key in keys:
        now, holder = states[key], states[key].support
        if things[key].part.device in COLD_STORES:
            holder = key
        while holder and things[holder].part.device not in COLD_STORES:
            holder = things[holder].owner or states[holder].support
        if holder and now.temperature == ROOM_TEMPERATURE:
            cold = setting_of(things[holder], states[holder]) * DEGREE
            found[key] = now._replace(temperature=cold)
    return found
