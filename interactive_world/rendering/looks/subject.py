"""A thing at the instant of a shot."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from interactive_world.physics.geometry import frame_index, leaf_index
from interactive_world.physics.pose import Floats
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import DEGREE, ThingState, WorldState
from interactive_world.rendering.renderer import Extra
from interactive_world.scenes.visuals import Material, Mesh, Vec3

HOT = 50 * DEGREE
BOILING = 97 * DEGREE


def object_id(thing: Thing) -> int:
    """What a thing's pixels show in a picture's ids."""
    return thing.index + 3


class Prop(NamedTuple):
    """A mesh and its material, not yet posed."""

    mesh: Mesh
    material: Material


@dataclass(frozen=True, eq=False)
class Subject:
    scene: Scene
    state: WorldState
    frames: Floats
    thing: Thing

    @property
    def now(self) -> ThingState:
        return self.state[self.thing.key]

    @property
    def frame(self) -> Floats:
        frame: Floats = self.frames[frame_index(self.thing)]
        return frame

    @property
    def leaf_frame(self) -> Floats:
        frame: Floats = self.frames[leaf_index(self.thing)]
        return frame

    @property
    def level_frame(self) -> Floats:
        """Upright under its middle, however it lies: where its pieces would come to rest."""
        bounds, (x, y, _, _) = self.thing.part.bounds, self.frame[:, 0]
        frame = np.eye(4)
        if (length := np.hypot(x, y)) > 0.1:
            frame[:2, :2] = np.array([(x, -y), (y, x)]) / length
        frame[:, 3] = self.frame @ (*bounds.centre, 1)
        frame[2, 3] -= np.abs(self.frame[2, :3]) @ bounds.half
        return frame

    @property
    def seconds(self) -> float:
        return self.state.clock_ms / 1000

    def other(self, key: str) -> "Subject":
        return Subject(self.scene, self.state, self.frames, self.scene[key])

    def extra(self, mesh: Mesh, material: Material, pose: Floats | None = None) -> Extra:
        """In the thing's own frame, unless a pose in the world is given."""
        return Extra(mesh, material, self.frame if pose is None else pose, object_id(self.thing))


def placed(position: Vec3, size: Vec3 = (1.0, 1.0, 1.0)) -> Floats:
    matrix = np.diag([*size, 1.0])
    matrix[:3, 3] = position
    return matrix
