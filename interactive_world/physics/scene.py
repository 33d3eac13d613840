"""What never changes during an episode: the things there are, and their shapes."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import shapely

from interactive_world.physics.chilling import chilled
from interactive_world.physics.pose import mm
from interactive_world.physics.state import ThingState, WorldState
from interactive_world.physics.things import (
    DEFAULT_BURN_MS,
    DEFAULT_COOK_MS,
    Addition,
    SceneBuilder,
    Thing,
    key_stem,
)
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.layout import Layout, Room
from interactive_world.scenes.loading import load_layout

__all__ = [
    "DEFAULT_BURN_MS",
    "DEFAULT_COOK_MS",
    "MOST_SPILLS",
    "Addition",
    "Scene",
    "Thing",
    "key_stem",
    "load_scene",
]

MOST_SPILLS = 8
"""Spills are things, so that they can be seen, named and wiped. Each place has these in reserve."""


@dataclass(frozen=True, eq=False, repr=False)
class Scene:
    """A place with a task's additions. ``source`` is the name or path that it was loaded by,
    and ``given_names`` holds the keys of the objects that its file names. ``restated`` holds the
    starting states that a task has given to things other than its added objects.
    """

    source: str
    layout: Layout
    things: Mapping[str, Thing]
    initial: WorldState
    additions: tuple[Addition, ...] = ()
    given_names: Mapping[str, str] = field(default_factory=dict)
    restated: Mapping[str, ThingState] = field(default_factory=dict)

    def __getitem__(self, key: str) -> Thing:
        return self.things[key]

    def __repr__(self) -> str:
        return f"Scene({self.source!r}, {len(self.things)} things)"

    def __reduce__(self) -> tuple[Any, ...]:
        # Meshes are rebuilt, never copied, so a pickled episode stays small.
        return load_scene, (self.source, self.additions, self.restated)

    def __deepcopy__(self, memo: object) -> "Scene":
        return self

    @functools.cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(self.things)

    @functools.cached_property
    def rooms(self) -> Mapping[str, Room]:
        return {room.key: room for room in self.layout.rooms}

    @functools.cached_property
    def doors(self) -> tuple[str, ...]:
        """The doors between rooms."""
        return tuple(
            k for k, thing in self.things.items() if thing.can("passage") and thing.part.joint
        )

    @functools.cached_property
    def rugs(self) -> tuple[str, ...]:
        return tuple(key for key, thing in self.things.items() if thing.can("flat"))

    @functools.cached_property
    def spills(self) -> tuple[str, ...]:
        return tuple(key for key, thing in self.things.items() if thing.can("spill"))

    @functools.cached_property
    def _keys_by_name(self) -> Mapping[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key, thing in self.things.items():
            for name in thing.lookup_names:
                found.setdefault(name, []).append(key)
        return found

    def is_there(self, state: WorldState, key: str) -> bool:
        """Everything is, but for a spill that has not happened or has been wiped up."""
        return bool(state[key].contents) or not self.things[key].can("spill")

    def named(self, name: str) -> list[str]:
        """The things with this noun or category, or else the one that the scene's file so names."""
        keys = list(self._keys_by_name.get(name, ()))
        return keys or ([self.given_names[name]] if name in self.given_names else [])

    def extended(self, additions: Sequence[Addition]) -> "Scene":
        builder = SceneBuilder(self.things, self.initial.things)
        for added in additions:
            builder.add(
                build_model(added.design),
                added.state,
                False,
                added.key,
                added.cook_ms,
                added.burn_ms,
            )
        states = chilled(builder.things, builder.states, (added.key for added in additions))
        initial = WorldState(states, self.initial.body)
        everything = (*self.additions, *additions)
        return replace(self, things=builder.things, initial=initial, additions=everything)

    def starting(self, things: Mapping[str, ThingState]) -> "Scene":
        """The same scene, with things in these states at its start."""
        changed = {key: now for key, now in things.items() if now != self.initial[key]}
        if not changed:
            return self
        added = {each.key for each in self.additions}
        restated = {key: now for key, now in changed.items() if key not in added}
        states = chilled(self.things, {**self.initial.things, **changed}, changed)
        moved = any(_posture(now) != _posture(self.initial[key]) for key, now in restated.items())
        return replace(
            self,
            layout=_rearranged(load_layout(self.source)) if moved else self.layout,
            initial=WorldState(states, self.initial.body),
            additions=tuple(replace(a, state=changed.get(a.key, a.state)) for a in self.additions),
            restated={**self.restated, **restated},
        )

    def parts_of(self, key: str) -> list[Thing]:
        """The parts that belong to a thing, at any depth."""
        found = [self[key]]
        for later in self.keys[found[0].index + 1 :]:
            if self[later].whole != found[0].whole:
                break
            if any(self[later].owner == each.key for each in found):
                found.append(self[later])
        return found[1:]

    def room_at(self, point: Sequence[float]) -> str:
        """The room that holds a point, or the nearest one for a point in a wall or doorway."""
        return _room_at(self.layout, mm(point[0]), mm(point[1]))

    def holders(self, state: WorldState, key: str) -> Iterator[str]:
        """What a thing rests on or is part of, then what that does, and so on."""
        while holder := self.things[key].owner or state[key].support:
            yield holder
            key = holder

    def outermost(self, state: WorldState, key: str) -> str:
        """The last of a thing's holders, or the thing itself if it has none."""
        return (key, *self.holders(state, key))[-1]

    def is_carried(self, state: WorldState, key: str) -> bool:
        """Whether it is in a hand, or in or on something that is."""
        return state[self.outermost(state, key)].hand is not None

    def containers(self, state: WorldState, key: str) -> list[str]:
        """Everything that a thing is inside, the innermost first."""
        return [holder for holder in self.holders(state, key) if self._encloses(holder)]

    def shut_in(self, state: WorldState, key: str) -> list[str]:
        """The containers that must be opened to get at a thing, the outermost first."""
        inside = reversed(self.containers(state, key))
        return [box for box in inside if self[box].part.joint and not state[box].opening]

    def _encloses(self, key: str) -> bool:
        surface = self[key].part.surface
        return surface.relation == "inside" if surface else self[key].can("contain")


def load_scene(
    source: str,
    additions: Sequence[Addition] = (),
    restated: Mapping[str, ThingState] | None = None,
) -> Scene:
    """The scene with this name or path, with whatever a task adds or changes."""
    # Start states are worked out with geometry, which is built on this module.
    from interactive_world.physics.furnishing import furnish

    scene = furnish(source, load_layout(source))
    return (scene.extended(additions) if additions else scene).starting(restated or {})


def _posture(now: ThingState) -> tuple[object, ...]:
    return now.pose, now.support, now.opening, now.flip, now.broken


@functools.lru_cache(maxsize=8)
def _rearranged(layout: Layout) -> Layout:
    """Scenes that share a layout share the work of posing its things, so these need another."""
    return replace(layout)


@functools.lru_cache(maxsize=8)
def _room_shapes(layout: Layout) -> list[Any]:
    return [shapely.Polygon(room.outline) for room in layout.rooms]


@functools.lru_cache(maxsize=4096)
def _room_at(layout: Layout, x_mm: int, y_mm: int) -> str:
    distances = shapely.distance(_room_shapes(layout), shapely.Point(x_mm / 1000, y_mm / 1000))
    return layout.rooms[int(np.argmin(distances.round(6)))].key
