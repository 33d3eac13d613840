"""Whether a scene is sound: nothing overlaps or floats, and all of it can be reached and opened."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import shapely

from interactive_world.motion.grid import grid_of, obstacles, standing_capsule
from interactive_world.motion.refusal import Refusal
from interactive_world.motion.search import CELL_M
from interactive_world.physics.body.state import FULL
from interactive_world.physics.geometry import (
    WALL,
    Geometry,
    geometry_of,
    leaf_index,
    leaf_matrix,
    probes,
)
from interactive_world.physics.pose import Floats
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import WorldState
from interactive_world.semantics.world import World

_TOUCH = (-0.0015, -0.0015, -0.0015)
# From the middle of the body. A switch may be at the back of a worktop.
_TO_FURNITURE_M, _TO_SWITCH_M = 0.65, 0.95
_LEAST_FLOOR_M2 = 0.3
_HUNG_WITHIN = (0.06, 0.06, 0.0)


class Fault(NamedTuple):
    """``things`` holds the keys of the whole objects that are to blame."""

    text: str
    things: tuple[str, ...] = ()


def standing_faults(scene: Scene) -> list[Fault]:
    """What colliders and the walking grid show, without planning any movement."""
    geometry = geometry_of(scene, scene.initial)
    return [*_clashes(geometry), *_floating(geometry), *_out_of_reach(geometry)]


def openable(scene: Scene) -> list[str]:
    """Every door, drawer, lid and appliance that is not locked."""
    things = scene.things.items()
    return [key for key, thing in things if thing.part.joint and not scene.initial[key].locked]


def opening_faults(scene: Scene, keys: Iterable[str] | None = None) -> list[Fault]:
    """What the person, setting out from the start, cannot open and then shut, or the reverse."""
    keys = openable(scene) if keys is None else keys
    both = "Open", "Close"
    return _refused(
        scene, {key: both[::-1] if scene.initial[key].opening else both for key in keys}
    )


def sitting_faults(scene: Scene) -> list[Fault]:
    """The seats that the person, setting out from the start, cannot sit on."""
    return _refused(
        scene, {key: ("Sit",) for key, thing in scene.things.items() if thing.can("sit")}
    )


def _refused(scene: Scene, scripts: dict[str, tuple[str, ...]]) -> list[Fault]:
    """Each thing gets its verbs in turn, from the start."""
    start, faults = World(scene, scene.initial), []
    for key, verbs in scripts.items():
        world, after = start, ""
        for verb in verbs:
            if isinstance(plan := world.plan(command := f"[{verb}] <{key}>"), Refusal):
                text = f"{command} is refused{after}: {plan.detail}"
                faults.append(Fault(text, (scene[key].whole,)))
                break
            world, after = world.begin(plan), f" after [{verb}]"
            world = world.advance(world.free_at_ms)
    return faults


def _present(scene: Scene) -> list[Thing]:
    return [thing for thing in scene.things.values() if not thing.can("spill")]


def _clashes(geometry: Geometry) -> Iterator[Fault]:
    scene, state = geometry.scene, geometry.scene.initial
    wholes = np.array([-1, *(scene[thing.whole].index for thing in scene.things.values())])
    whole_of_box = wholes[(geometry.frame_of_box + 1) // 2]
    solid = geometry.solid(scene.rugs)
    for thing in _present(scene):
        if thing.can("flat") or state[thing.key].mount:
            continue
        others = solid & (whole_of_box != scene[thing.whole].index)
        frame, joint = geometry.frame(thing.key), thing.part.joint
        tests = [("overlaps", [frame], thing.part.colliders, others)]
        if joint:
            swing = [frame @ leaf_matrix(joint, FULL * step // 4) for step in range(5)]
            inside = [key for key in state.resting_on(thing.key) if joint.kind == "slide"]
            tests += [
                ("overlaps", [geometry.frames[leaf_index(thing)]], joint.colliders, others),
                ("opens into", swing, joint.colliders, others & geometry.solid(inside)),
            ]
        for verb, frames, shapes, flags in tests:
            if shapes and (hit := geometry.box_hit(probes(frames, shapes, _TOUCH), flags)):
                blamed = (thing.whole,) if hit == WALL else (thing.whole, scene[hit].whole)
                yield Fault(f"{thing.key} {verb} {'a wall' if hit == WALL else hit}.", blamed)
                break


def _floating(geometry: Geometry) -> Iterator[Fault]:
    scene, walls = geometry.scene, geometry.frame_of_box == 0
    for thing in _present(scene):
        now = scene.initial[thing.key]
        if not thing.owner and not now.support and now.pose.z > 0:
            near = probes([geometry.frame(thing.key)], [thing.part.bounds], _HUNG_WITHIN)
            if not (thing.fixed and geometry.box_hit(near, walls)):
                yield Fault(f"{thing.key} floats.", (thing.key,))


def _out_of_reach(geometry: Geometry) -> Iterator[Fault]:
    scene, body = geometry.scene, geometry.scene.initial.body
    if hit := geometry.capsule_hit([standing_capsule(body.position)], obstacles(geometry)):
        yield Fault(f"The start is inside {hit}.")
        return
    floor = _walkable_floor(scene)
    for room in scene.layout.rooms:
        cells = shapely.contains_xy(shapely.Polygon(room.outline), *floor.T).sum()
        if cells * CELL_M**2 < _LEAST_FLOOR_M2:
            yield Fault(f"There is no way into the {room.name}.")
    for thing in _present(scene):
        part = thing.part
        if part.surface or part.joint or part.control or thing.can("sit"):
            frame = geometry.frame(thing.key)
            local = (floor - frame[:2, 3]) @ frame[:2, :2] - part.bounds.centre[:2]
            beyond = np.maximum(np.abs(local) - part.bounds.half[:2], 0)
            reach_m = _TO_SWITCH_M if part.control else _TO_FURNITURE_M
            near = floor[np.hypot(*beyond.T).round(6) <= reach_m]
            room = scene.rooms[scene.room_at(geometry.centre(thing.key))]
            in_room = shapely.contains_xy(shapely.Polygon(room.outline), *near.T)
            if not (in_room.any() or (thing.can("passage") and len(near))):
                yield Fault(f"{thing.key} cannot be walked up to.", (thing.whole,))


def _walkable_floor(scene: Scene) -> Floats:
    """The middle of each cell that a route from the start can end in, with every door open."""
    start = scene.initial
    doors = {key: start[key]._replace(opening=FULL) for key in scene.doors}
    grid = grid_of(geometry_of(scene, WorldState({**start.things, **doors}, start.body)))
    cells = np.argwhere(grid.reachable_from(start.body.position))
    return np.asarray(grid.origin + cells[:, ::-1] * CELL_M)
