"""From MuJoCo's buffers to a picture."""

import numpy as np
from PIL import Image

from interactive_world.rendering.opengl.context import find_backend, on_gl_thread
from interactive_world.rendering.optics import check_optics
from interactive_world.rendering.raster.arrangement import LoadedScene
from interactive_world.rendering.raster.haze import add_puffs
from interactive_world.rendering.raster.lens import project
from interactive_world.rendering.raster.shading import BACKGROUND
from interactive_world.rendering.renderer import Optics, Picture, RenderScene, Shot


class MujocoRenderer:
    """Raises ``InputError`` where there is no OpenGL. All in a process share one context."""

    def __init__(self) -> None:
        find_backend()
        self.load(RenderScene((), ()))

    def load(self, scene: RenderScene) -> None:
        self._loaded = LoadedScene(scene)

    def render(self, shot: Shot, optics: Optics) -> Picture:
        check_optics(optics)
        picture = on_gl_thread(lambda: self._draw(shot, optics))
        picture.color[picture.ids == 0] = tuple(BACKGROUND.to_bytes(3, "little"))
        if shot.puffs:
            add_puffs(picture, shot.puffs, project(shot.camera, optics)[0], optics)
        return picture

    def _draw(self, shot: Shot, optics: Optics) -> Picture:
        # Importing it binds PyOpenGL to a backend, which must have been chosen first.
        from interactive_world.rendering.opengl.device import device

        device().stage(self._loaded, shot, optics)
        color = np.array(Image.fromarray(device().color()).reduce(optics.supersample))
        return Picture(color, *device().depth_and_ids())
