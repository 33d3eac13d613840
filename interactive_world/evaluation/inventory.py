"""Everything in a world, as ``iworld sim`` lists it."""

from typing import Any

from interactive_world.physics.scene import key_stem
from interactive_world.semantics.perception import Awareness
from interactive_world.semantics.world import World


def inventory(world: World) -> list[dict[str, Any]]:
    """Each object and part, in the words of a person who has just had a look at every one."""
    scene, state = world.scene, world.state
    keys = tuple(key for key in scene.things if scene.is_there(state, key))
    seen = {
        sighting.handle: sighting
        for sighting in Awareness(tried=keys).noticing(scene, state, keys).sightings(scene, state)
    }
    rows = []
    for key in keys:
        thing, sighting = scene[key], seen[key]
        rows.append(
            {
                "key": key,
                "category": key_stem(thing.noun) if thing.owner else thing.model.category,
                "room": sighting.room,
                "color": sighting.color,
                "relation": sighting.relation,
                "parent": sighting.parent,
                "states": list(sighting.states),
                "contents": dict(state[key].contents),
                "position": [round(metres, 3) for metres in world.facts.centre(key)],
            }
        )
    return rows
