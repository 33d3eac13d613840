"""Small things that say what state a device is in: a padlock, a pilot light, and sound waves."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from interactive_world.physics.pose import transformed
from interactive_world.rendering.looks.subject import Prop, Subject, placed
from interactive_world.rendering.renderer import Extra
from interactive_world.scenes import shapes
from interactive_world.scenes.materials import material
from interactive_world.scenes.meshes import merged, moved, stretched, turned
from interactive_world.scenes.model import Look
from interactive_world.scenes.visuals import Mesh

_BULB = moved(shapes.ball((0.014, 0.014, 0.014), 8), (0, 0, -0.007))
_PULSE_S = 0.5


def fittings(subject: Subject, general: list[Look]) -> Iterator[Extra]:
    """``general`` are the thing's states that its entry does not show in its own way."""
    part = subject.thing.part
    if "locked" in general:
        (x, y, z), (_, depth, _) = part.bounds.centre, part.bounds.half
        frame = subject.leaf_frame if part.joint else subject.frame
        hung = frame @ placed(part.joint.handle if part.joint else (x, y - depth, z))
        yield from (subject.extra(*prop, hung) for prop in _padlock())
    if "running" in general and part.control and part.device != "tap":
        yield subject.extra(_BULB, material("glow 3ce060"), subject.frame @ placed(part.control))
    if subject.now.ringing and not subject.now.broken:
        x, y, z = transformed(subject.frame, part.bounds.centre)
        size = max(part.bounds.half) * (1 + 0.12 * (subject.seconds / _PULSE_S % 1))
        pose = subject.level_frame
        pose[:3, 3] = x, y, z + part.bounds.half[2] * 0.3
        yield subject.extra(_waves(), material("glow ffc820"), pose @ np.diag([size] * 3 + [1]))


@cache
def _padlock() -> tuple[Prop, ...]:
    """Hanging from the origin, in front of it."""
    hoop = shapes.smoothed(
        ((-0.016, 0, -0.03), (-0.016, 0, 0.012), (0.016, 0, 0.012), (0.016, 0, -0.03)), 2
    )
    body = moved(shapes.box((0.054, 0.016, 0.046), 0.005), (0, 0, -0.07))
    round_end = moved(turned(shapes.cylinder(0.006, 0.001, 0, 10), (90, 0, 0)), (0, -0.008, -0.042))
    slot = moved(shapes.box((0.005, 0.001, 0.016)), (0, -0.0085, -0.06))
    props = (
        (shapes.sweep(hoop, 0.0045), "steel 80858c"),
        (body, "plastic e8b020"),
        (merged([round_end, slot]), "matt black"),
    )
    return tuple(Prop(moved(mesh, (0, -0.012, 0)), material(of)) for mesh, of in props)


@cache
def _waves() -> Mesh:
    """Arcs to the left and right of a thing whose half size is 1."""
    arcs = [
        shapes.sweep(
            tuple(
                (radius * math.cos(a), 0, radius * math.sin(a)) for a in np.linspace(0.1, 0.9, 7)
            ),
            0.045,
            5,
        )
        for radius in (1.3, 1.6, 1.9)
    ]
    return merged([stretched(arc, (side, 1, 1)) for arc in arcs for side in (1, -1)])
