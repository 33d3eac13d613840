"""The room that a thing takes with all that is in it, on it or attached to it."""

from dataclasses import replace

import numpy as np

from interactive_world.physics.geometry import flip_matrix
from interactive_world.physics.pose import Floats
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import WorldState
from interactive_world.scenes.model import Box, Model


def bulk(scene: Scene, state: WorldState, key: str) -> Box:
    """A box round a thing and its riders, in the frame of its pose."""
    own = scene[key].part.bounds
    riders = [
        enclosing(state[rider].pose.matrix(), bulk(scene, state, rider))
        for rider in state.resting_on(key)
    ]
    if riders:
        low = np.min([np.subtract(box.centre, box.half) for box in (own, *riders)], axis=0)
        high = np.max([np.add(box.centre, box.half) for box in (own, *riders)], axis=0)
        own = _box((low + high) / 2, (high - low) / 2)
    return enclosing(flip_matrix(scene[key], state[key].flip), own) if state[key].flip else own


def laden(scene: Scene, state: WorldState, key: str) -> Model:
    """A thing's model, grown to hold its riders: what must fit wherever it is set down."""
    model, box = scene[key].model, bulk(scene, state, key)
    if box is scene[key].part.bounds:
        return model
    x, y, z = (
        round(abs(middle) + half, 6) for middle, half in zip(box.centre, box.half, strict=True)
    )
    return replace(model, size=(2 * x, 2 * y, z))


def enclosing(frame: Floats, box: Box) -> Box:
    """The upright box round one that is given in ``frame``."""
    return _box(frame[:3, :3] @ box.centre + frame[:3, 3], np.abs(frame[:3, :3]) @ box.half)


def _box(centre: Floats, half: Floats) -> Box:
    (x, y, z), (width, depth, height) = centre.round(6).tolist(), half.round(6).tolist()
    return Box((x, y, z), (width, depth, height))
