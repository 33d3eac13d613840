"""Where everything is in one state, and what would run into it."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from interactive_world.physics import boxes
from interactive_world.physics.body.state import FULL, Body
from interactive_world.physics.boxes import Boxes, Flags, Indices
from interactive_world.physics.pose import Floats, Pose, rotation_about, transformed, yaw_of
from interactive_world.physics.scene import Scene, Thing, load_scene
from interactive_world.physics.state import (
    NOWHERE,
    Arrangement,
    ThingState,
    WorldState,
    is_rearranged,
)
from interactive_world.scenes.model import Box, Joint
from interactive_world.scenes.visuals import Vec3

Capsule = tuple[float, float, float, float, float, float, float]
"""A start, an end and a radius."""

WALL = "wall"
"""What a collision with the building itself is reported as."""


def frame_index(thing: Thing) -> int:
    """Frame 0 is the place. Each thing has two more: its own, then its leaf's."""
    return 2 * thing.index + 1


def leaf_index(thing: Thing) -> int:
    return 2 * thing.index + 2


def surface_index(thing: Thing) -> int:
    """The frame that things resting on or in this one are posed in."""
    joint = thing.part.joint
    return leaf_index(thing) if joint and joint.kind == "slide" else frame_index(thing)


@functools.lru_cache(maxsize=1024)
def leaf_matrix(joint: Joint, opening: int) -> Floats:
    travel = joint.travel * opening / FULL
    if joint.kind == "hinge":
        return rotation_about(joint.origin, joint.axis, travel)
    matrix = np.eye(4)
    matrix[:3, 3] = np.multiply(joint.axis, travel)
    return matrix


def flip_matrix(thing: Thing, flip: int) -> Floats:
    return rotation_about((0.0, 0.0, thing.model.size[2] / 2), (0, 1, 0), 180 * flip / FULL)


def held_matrix(body: Body, held: ThingState) -> Floats:
    """The frame of a thing in the hand, before any flip."""
    assert held.hand
    hand, pose = body.hand(held.hand), held.pose
    in_body = Pose(hand.x + pose.x, hand.y + pose.y, hand.z + pose.z, *pose[3:])
    return Pose(body.x, body.y, 0, body.heading).matrix() @ in_body.matrix()


def frames_of(scene: Scene, state: WorldState) -> Floats:
    """Every frame in the world, with held things in the hands."""
    return _compose(scene, state.things, state.body)


@dataclass(frozen=True, eq=False)
class Geometry:
    """The colliders of one state. What the person holds is left out, since it moves with them."""

    scene: Scene
    frames: Floats
    boxes: Boxes
    frame_of_box: Indices

    def frame(self, key: str) -> Floats:
        frame: Floats = self.frames[frame_index(self.scene[key])]
        return frame

    def surface_frame(self, key: str | None) -> Floats:
        frame: Floats = self.frames[surface_index(self.scene[key]) if key else 0]
        return frame

    def centre(self, key: str) -> Vec3:
        """The middle of a thing when shut."""
        return transformed(self.frame(key), self.scene[key].part.bounds.centre)

    def facing_deg(self, key: str) -> float:
        return yaw_of(self.frame(key)) - 90

    def is_upright(self, key: str) -> bool:
        return bool(round(self.frame(key)[2, 2], 3) == 1)

    @functools.cached_property
    def everything(self) -> Flags:
        """A flag for every box. It is shared, so it must not be changed."""
        return self.solid()

    def solid(self, without: Iterable[str] = (), without_leaves: Iterable[str] = ()) -> Flags:
        """Flags for every box except those of some things, and of other things' leaves."""
        kept = np.ones(len(self.frames), dtype=np.bool_)
        for key in without:
            kept[frame_index(self.scene[key])] = kept[leaf_index(self.scene[key])] = False
        for key in without_leaves:
            kept[leaf_index(self.scene[key])] = False
        return kept[self.frame_of_box]

    def capsule_hit(self, capsules: Sequence[Capsule] | Floats, solid: Flags) -> str | None:
        """The key of something that one of the capsules enters."""
        rows = np.asarray(capsules, dtype=float)
        return self._owner(boxes.capsule_hit(self.boxes, solid, rows))

    def box_hit(self, probes: Boxes, solid: Flags) -> str | None:
        """The key of something that one of the probes overlaps."""
        return self._owner(boxes.box_hit(self.boxes, solid, probes))

    def sees(self, eye: Vec3, point: Vec3, solid: Flags) -> bool:
        return self.capsule_hit([(*eye, *point, 0.002)], solid) is None

    def _owner(self, box: int) -> str | None:
        if box == boxes.NO_HIT:
            return None
        frame = self.frame_of_box[box]
        return str(self.scene.keys[(frame - 1) // 2]) if frame else WALL


def geometry_of(scene: Scene, state: WorldState) -> Geometry:
    return _geometry(scene, state.arrangement)


def probes(frames: Sequence[Floats], shapes: Sequence[Box], grown: Vec3 = (0, 0, 0)) -> Boxes:
    """Each shape in each frame, with its half sizes grown (or shrunk) to give a margin."""
    centres = np.array([shape.centre for shape in shapes] * len(frames), dtype=float)
    halves = np.array([shape.half for shape in shapes] * len(frames), dtype=float)
    frame_of = np.repeat(np.arange(len(frames), dtype=np.int64), len(shapes))
    return boxes.place_boxes(np.array(frames), frame_of, centres, np.maximum(halves + grown, 1e-4))


class _Rig(NamedTuple):
    """A scene's frames in their parents, as it starts, and its colliders in their frames."""

    local: Floats
    parents: Indices
    frame_of_box: Indices
    box_centres: Floats
    box_halves: Floats


@functools.lru_cache(maxsize=16)
def _geometry(scene: Scene, arrangement: Arrangement) -> Geometry:
    rig = _rig(scene)
    frames = _compose(scene, arrangement.things, None)
    posed = boxes.place_boxes(frames, rig.frame_of_box, rig.box_centres, rig.box_halves)
    return Geometry(scene, frames, posed, rig.frame_of_box)


def _compose(scene: Scene, things: Mapping[str, ThingState], body: Body | None) -> Floats:
    rig = _rig(scene)
    local, parents = rig.local.copy(), rig.parents.copy()
    for (key, now), at_start in zip(things.items(), scene.initial.things.values(), strict=True):
        if now is not at_start and (now.hand or is_rearranged(at_start, now)):
            _attach(scene, scene[key], now, body, local, parents)
    return boxes.compose_frames(local, parents)


def _attach(
    scene: Scene, thing: Thing, now: ThingState, body: Body | None, local: Floats, parents: Indices
) -> None:
    own = frame_index(thing)
    if thing.owner:
        parents[own] = frame_index(scene[thing.whole])
    elif now.hand:
        parents[own] = 0
        local[own] = held_matrix(body, now) if body else NOWHERE.matrix()
    else:
        parents[own] = surface_index(scene[now.support]) if now.support else 0
        local[own] = now.pose.matrix()
    if now.flip:
        local[own] = local[own] @ flip_matrix(thing, now.flip)
    if joint := thing.part.joint:
        parents[leaf_index(thing)] = own
        local[leaf_index(thing)] = leaf_matrix(joint, now.opening)


@functools.lru_cache(maxsize=16)
def _rig(scene: Scene) -> _Rig:
    count = 2 * len(scene.things) + 1
    local, parents = np.tile(np.eye(4), (count, 1, 1)), np.zeros(count, dtype=np.int64)
    bare = load_scene(scene.source) if scene.additions else None
    # A task's scene starts from the bare place's rig, so a reset poses only the additions.
    base = _rig(bare) if bare and bare.layout is scene.layout else None
    known = len(base.local) if base else 1
    colliders = [] if base else [(0, wall) for wall in scene.layout.walls]
    for thing in list(scene.things.values())[known // 2 :]:
        _attach(scene, thing, scene.initial[thing.key], None, local, parents)
        colliders += [(frame_index(thing), box) for box in thing.part.colliders]
        if thing.part.joint:
            colliders += [(leaf_index(thing), box) for box in thing.part.joint.colliders]
    frame_of = np.array([frame for frame, _ in colliders], dtype=np.int64)
    centres = np.array([box.centre for _, box in colliders], dtype=float).reshape(-1, 3)
    halves = np.array([box.half for _, box in colliders], dtype=float).reshape(-1, 3)
    if base:
        local[:known], parents[:known] = base.local, base.parents
        frame_of = np.concatenate([base.frame_of_box, frame_of])
        centres = np.concatenate([base.box_centres, centres])
        halves = np.concatenate([base.box_halves, halves])
    return _Rig(local, parents, frame_of, centres, halves)
