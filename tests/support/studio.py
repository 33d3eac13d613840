"""One object with nothing round it, and pictures of it in any state."""

from dataclasses import replace

import numpy as np

from interactive_world.physics.body.state import Body
from interactive_world.physics.pose import Pose
from interactive_world.physics.scene import Addition, Scene
from interactive_world.physics.state import ThingState, WorldState
from interactive_world.rendering.raster import RasterRenderer
from interactive_world.rendering.renderer import Optics
from interactive_world.rendering.stage import Stage
from interactive_world.rendering.views import look_at
from interactive_world.scenes.layout import Design, Layout

OPTICS = Optics(128, 128, fov_deg=45, supersample=1, effects=False)
RENDERER = RasterRenderer()


class _Nobody:
    pieces, first_person_count = (), 0

    def skinned(self, body):
        return ()


class Studio:
    """The object's key is "thing", and a "socket" hangs near it."""

    def __init__(self, category):
        layout = Layout("studio", "studio", (), (), (), (), (), (0, 0, 0))
        socket = Addition("socket", Design("socket"), ThingState(Pose.of((0.35, -0.3, 0.3))))
        bare = Scene("studio", layout, {}, WorldState({}, Body(0, 0, 0)))
        furnished = bare.extended([Addition("thing", Design(category)), socket])
        self.scene = replace(furnished, additions=())
        self.parts = [key for key, each in self.scene.things.items() if each.whole == "thing"]
        size = self.scene["thing"].model.size
        middle = np.array([0, 0, size[2] / 2])
        self.camera = look_at(middle + np.array([0.3, -1.2, 1.1]) * max(*size, 0.1), middle)
        self._stage, self._pictures = Stage(self.scene, _Nobody()), {}
        RENDERER.load(self._stage.render_scene)

    def shot(self, changes=None, clock_ms=0):
        return self._stage.shot(self.scene.initial.changed(changes, None, clock_ms), self.camera)

    def draw(self, shot):
        return RENDERER.render(shot, OPTICS)

    def picture(self, changes):
        name = repr({key: patch for key, patch in changes.items() if patch})
        if name not in self._pictures:
            self._pictures[name] = self.draw(self.shot(changes))
        return self._pictures[name]


def changed_pixels(one, other):
    """How many differ enough to be noticed."""
    return int((np.abs(one.color.astype(int) - other.color).max(axis=2) > 16).sum())
