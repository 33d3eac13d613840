"""Where things lie at the request, in terms that can be compared between twins."""

from collections.abc import Sequence
from typing import NamedTuple

from interactive_world.episode.episode import Episode
from interactive_world.physics.geometry import Geometry, geometry_of
from interactive_world.physics.pose import ahead


class Slot(NamedTuple):
    """What a thing is on or in, or else its room, and its number among the like things there."""

    where: str
    rank: int


def geometry_in(episode: Episode) -> Geometry:
    return geometry_of(episode.world.scene, episode.world.state)


def slots_of(episode: Episode, key: str) -> tuple[Slot, ...]:
    """The thing's own, and then those of what holds it. A shift of a few inches changes none."""
    scene, state = episode.world.scene, episode.world.state
    return tuple(
        Slot(_where(episode, each), row_of(episode, each).index(each))
        for each in (key, *scene.holders(state, key))
        if not scene[each].fixed
    )


def row_of(episode: Episode, key: str) -> list[str]:
    """The things with this one's noun that lie where it does, from the left."""
    scene, state, geometry = episode.world.scene, episode.world.state, geometry_in(episode)
    alike = [
        other
        for other, thing in scene.things.items()
        if thing.noun == scene[key].noun
        and scene.is_there(state, other)
        and _where(episode, other) == _where(episode, key)
    ]
    front = scene.outermost(state, min(alike, default=key))
    return from_the_left(geometry, alike or [key], geometry.facing_deg(front))


def from_the_left(geometry: Geometry, keys: Sequence[str], facing_deg: float) -> list[str]:
    right = ahead((0, 0), facing_deg + 90, 1)

    def place(key: str) -> tuple[float, float]:
        x, y, z = geometry.centre(key)
        return round(x * right[0] + y * right[1], 2), -z

    return sorted(keys, key=place)


def _where(episode: Episode, key: str) -> str:
    scene, now = episode.world.scene, episode.world.state[key]
    return scene[key].owner or now.support or scene.room_at(episode.world.facts.centre(key))
