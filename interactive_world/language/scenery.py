"""Landmarks that are not things: walls, windows, and the pot that a plant comes in."""

from interactive_world.language.lexicon import stem
from interactive_world.language.surroundings import Surroundings, Things, is_loose
from interactive_world.language.syntax import Phrase
from interactive_world.language.weights import LOOSE, STRAINED
from interactive_world.language.word_lists import grouped, listed
from interactive_world.protocol import Sighting

_WALL_DEG = {"left": 90, "right": -90, "right or correct": -90, "far": 0}


def is_scenery(anchor: Phrase) -> bool:
    name = stem(anchor.noun or anchor.aspect)
    return name in listed("scenery") or any(name in words for words in grouped("opening").values())


def is_mount(anchor: Phrase, things: Things) -> bool:
    name = anchor.noun.rpartition(" ")[2]
    return any(name in grouped("mount").get(thing.noun, ()) for thing in things)


def wall_deg(anchor: Phrase) -> float | None:
    """Which way "the left wall" or "the back wall" lies from where they look."""
    sides = [link.side for link in anchor.links if link.side in _WALL_DEG]
    return _WALL_DEG[sides[0]] if anchor.noun == "wall" and sides else None


def wall_cost(thing: Sighting, way_deg: float, around: Surroundings) -> float:
    """What stands against a wall lies over that way, and is square to it."""
    astray = way_deg * around.picture.rightward_deg(thing) > 0
    fitted = [t for t in (thing, *around.holders(thing)) if not is_loose(t)]
    facing_deg = fitted[-1].facing_deg if fitted else None
    if facing_deg is None or "sit" in fitted[-1].affordances:
        return LOOSE * astray
    gaze_deg = around.percept.heading_deg + around.percept.gaze_deg[0]
    askew_deg = abs((facing_deg - gaze_deg - way_deg + 90) % 180 - 90)
    return LOOSE * astray + STRAINED * (askew_deg > 60)
