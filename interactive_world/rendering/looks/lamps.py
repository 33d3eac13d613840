"""The light of a lamp that is switched on."""

from collections.abc import Iterator

import numpy as np

from interactive_world.physics.devices import has_power
from interactive_world.physics.pose import transformed
from interactive_world.rendering.looks.subject import Subject
from interactive_world.scenes.visuals import Light

_WARM = (1.0, 0.86, 0.64)
_STRENGTH = 1.2


def lamplight(subject: Subject) -> Iterator[Light]:
    """It comes from the middle of whatever glows, and keeps to the lamp's room."""
    thing = subject.thing
    if thing.noun != "lamp" or not subject.now.running or subject.now.broken:
        return
    lit = [each for each in thing.part.pieces if "running" in each.looks]
    glowing = [each.mesh.vertices for each in lit if each.looks["running"].glow]
    if not glowing or not has_power(thing, subject.state):
        return
    points = np.concatenate(glowing)
    x, y, z = ((points.min(axis=0) + points.max(axis=0)) / 2).tolist()
    x, y, z = (round(each, 3) for each in transformed(subject.frame, (x, y, z)))
    low, high = (x - 4, y - 4, z - 3), (x + 4, y + 4, z + 3)
    for room in subject.scene.layout.lights:
        if room.low[0] <= x <= room.high[0] and room.low[1] <= y <= room.high[1]:
            low, high = room.low, room.high
    yield Light((x, y, z), low, high, _WARM, _STRENGTH)
