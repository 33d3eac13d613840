"""Finding what a role picks in a scene, with fallbacks for scenes that lack the first choice."""

from collections import Counter
from collections.abc import Sequence

from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics.geometry import Geometry, geometry_of
from interactive_world.physics.pose import ahead, ground_distance
from interactive_world.physics.scene import Scene
from interactive_world.physics.things import key_stem

ANY_ROOM = "any"


def pick(scene: Scene, nouns: Sequence[str], kinds: Sequence[str], count: int) -> list[str]:
    """The things of the first choice that gives enough, or else of the first that gives any."""
    places: list[str | None] = [*kinds] or [None]
    choices = [_found(scene, noun, kind) for noun in nouns for kind in places]
    if keys := max(choices, key=lambda keys: (len(keys) >= count, bool(keys))):
        return keys
    noun = nouns[0]
    if not _found(scene, noun, None):
        known = {key_stem(thing.noun) for thing in scene.things.values()}
        raise InputError(f"The scene has no {noun}.{did_you_mean(noun, known)}")
    hint = did_you_mean(kinds[0], {room.kind for room in scene.rooms.values()} - {kinds[0]})
    raise InputError(f"The scene has no {noun} in a room of the kind '{kinds[0]}'.{hint}")


def parts_named(scene: Scene, whole: str, nouns: Sequence[str]) -> list[str]:
    parts = scene.parts_of(whole)
    for noun in nouns:
        if keys := [part.key for part in parts if noun in part.lookup_names]:
            return keys
    has = ", ".join(sorted({part.noun for part in parts})) or "none"
    raise InputError(f"The {scene[whole].noun} has no {nouns[0]}. Its parts are: {has}.")


def nearest(geometry: Geometry, keys: Sequence[str], anchor: str, count: int) -> list[str]:
    def distance(key: str) -> float:
        return round(ground_distance(geometry.centre(key), geometry.centre(anchor)), 3)

    return sorted((key for key in keys if key != anchor), key=distance)[:count]


def in_reading_order(geometry: Geometry, keys: Sequence[str]) -> list[str]:
    """From left to right and then from the top down, as seen from the front of one of them."""
    right = ahead((0, 0), geometry.facing_deg(min(keys)) + 90, 1)

    def place(key: str) -> tuple[float, float, str]:
        x, y, z = geometry.centre(key)
        return round(x * right[0] + y * right[1], 2), -round(z, 3), key

    return sorted(keys, key=place)


def _found(scene: Scene, noun: str, kind: str | None) -> list[str]:
    keys = [key for key in scene.named(noun) if scene.is_there(scene.initial, key)]
    if kind is None or not keys:
        return keys
    geometry = geometry_of(scene, scene.initial)
    rooms = {key: scene.room_at(geometry.centre(key)) for key in keys}
    if kind == ANY_ROOM:
        ((fullest, _),) = Counter(rooms.values()).most_common(1)
        return [key for key in keys if rooms[key] == fullest]
    return [key for key in keys if scene.rooms[rooms[key]].kind == kind]
