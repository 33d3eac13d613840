"""What falls as one piece: a thing with its own parts and whatever is attached to it."""

import functools
import itertools
from dataclasses import dataclass

import numpy as np

from interactive_world.physics.boxes import Boxes, place_boxes
from interactive_world.physics.geometry import frame_index, frames_of, leaf_index
from interactive_world.physics.pose import Floats, mm
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import WorldState
from interactive_world.scenes.meshes import box_between
from interactive_world.scenes.model import Box, Model

_THINNEST_HULL_M = 0.03
_CORNERS = np.array(list(itertools.product((-1, 1), repeat=3)), dtype=float)
_DIRECTIONS = np.array(
    [way for way in itertools.product(range(-2, 3), repeat=3) if np.gcd.reduce(way) == 1]
)


@dataclass(frozen=True, eq=False)
class Lump:
    """``frame`` is where it starts, in the world. All else is in the thing's own frame.

    It tumbles as its ``hull`` if it has one, and otherwise as its ``colliders``. It comes to rest
    on a face of its ``bulk``.
    """

    thing: Thing
    members: tuple[str, ...]
    frame: Floats
    bulk: Box
    colliders: Boxes
    hull: Floats | None

    @property
    def key(self) -> str:
        return self.thing.key

    @functools.cached_property
    def outline(self) -> Floats:
        """The points that it can touch the ground with."""
        return _corners(self.colliders) if self.hull is None else self.hull

    def lowest(self, frame: Floats) -> float:
        return float((self.outline @ frame[2, :3]).min() + frame[2, 3])


def lumps_of(scene: Scene, state: WorldState, key: str) -> list[Lump]:
    """A thing's lump, then those of all that is loose in or on it. Carriers come first."""
    frames, lumps, loose = frames_of(scene, state), [], [key]
    for root in loose:
        members = [root]
        for member in members:
            members += [k for k, thing in scene.things.items() if thing.owner == member]
            for other in state.resting_on(member):
                if not scene[other].can("spill"):
                    (members if state[other].mount else loose).append(other)
        lumps.append(_lump([scene[member] for member in members], frames))
    return lumps


def _lump(members: list[Thing], frames: Floats) -> Lump:
    root = members[0]
    frame = frames[frame_index(root)]
    local = np.linalg.inv(frame) @ frames
    solid = [(frame_index(thing), box) for thing in members for box in thing.part.colliders]
    for thing in members:
        if thing.part.joint:
            solid += [(leaf_index(thing), box) for box in thing.part.joint.colliders]
    outer = [(frame_index(thing), thing.part.bounds) for thing in members]
    points = _corners(_placed(local, outer)).round(5)
    bulk = box_between(points.min(axis=0).tolist(), points.max(axis=0).tolist())
    plain = len(members) == len(solid) == 1 and root.part.surface is None
    hull = _hull(root.model) if plain and min(root.model.size) >= _THINNEST_HULL_M else None
    keys = tuple(thing.key for thing in members)
    return Lump(root, keys, frame, bulk, _placed(local, solid or outer), hull)


def _placed(frames: Floats, shapes: list[tuple[int, Box]]) -> Boxes:
    frame_of = np.array([index for index, _ in shapes], dtype=np.int64)
    centres = np.array([box.centre for _, box in shapes], dtype=float)
    halves = np.array([box.half for _, box in shapes], dtype=float)
    return place_boxes(frames, frame_of, centres, halves)


def _corners(boxes: Boxes) -> Floats:
    points: Floats = boxes.centre[:, None] + (_CORNERS * boxes.half[:, None]) @ boxes.axes
    return points.reshape(-1, 3)


@functools.lru_cache(maxsize=64)
def _hull(model: Model) -> Floats:
    """The outermost vertices of a model, chosen in whole millimetres so that ties are exact."""
    vertices = np.concatenate([piece.mesh.vertices for piece in model.parts[0].pieces])
    # Single precision is good to a thousandth of a millimetre, so halves need a wider nudge.
    whole = np.rint(vertices.astype(float) * mm(1) + 0.013).astype(np.int64)
    outermost: Floats = np.unique(whole[np.argmax(whole @ _DIRECTIONS.T, axis=0)], axis=0) / 1000
    return outermost
