"""What stands in water: it is wet, and in a sink a vessel fills once the water is over its brim."""

from collections.abc import Iterator

from interactive_world.physics import liquids
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import WorldState, volume_ml
from interactive_world.physics.warmth import FREEZING
from interactive_world.semantics.processes.process import Goings, Jump


def is_soaking(scene: Scene, state: WorldState, key: str) -> bool:
    """Whether it is in water, or in any liquid in a sink. A vessel shields what it holds."""
    things = state.things
    holder = things[key].support
    while holder:
        there = things[holder]
        if there.contents and scene[holder].part.vessel:
            if scene[holder].can("drain"):
                return liquids.is_liquid(there.contents)
            thawed = there.temperature >= FREEZING
            return thawed and liquids.WATER in dict(there.contents) and not things[key].mount
        if there.support and liquids.catches(scene, state, holder):
            return False
        holder = there.support
    return False


def goings(scene: Scene, state: WorldState, sink: Thing) -> Goings:
    """One vessel at a time, since each lowers the level for the next."""
    has_ml = volume_ml(state[sink.key].contents)
    for key, mark_ml in sinking(scene, state, sink):
        if has_ml >= mark_ml:
            flow = liquids.Flow(sink.key, key, min(liquids.room_ml(scene, state, key), has_ml))
            after = liquids.poured(scene, state, flow)
            for each in (sink.key, key):
                now = after[each]
                yield Jump(each, {"contents": now.contents, "temperature": now.temperature})
            return


def sinking(scene: Scene, state: WorldState, sink: Thing) -> Iterator[tuple[str, int]]:
    """The vessels with room in a sink, and how much it must hold to cover and fill each."""
    hollow, keys = sink.part.vessel, state.resting_on(sink.key)
    assert hollow
    bottom, brim = hollow.profile[0][1], hollow.profile[-1][1]
    for key in keys:
        keys += state.resting_on(key)
        room_ml = liquids.room_ml(scene, state, key)
        if not (room_ml and liquids.catches(scene, state, key)):
            continue
        geometry = geometry_of(scene, state)
        top = geometry.centre(key)[2] + scene[key].part.bounds.half[2]
        share = round((top - float(geometry.frame(sink.key)[2, 3]) - bottom) / (brim - bottom), 6)
        if share <= 1:
            yield key, max(min(round(share * hollow.capacity_ml) + room_ml, hollow.capacity_ml), 1)
