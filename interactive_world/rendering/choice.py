"""Renderers by name."""

from interactive_world.errors import InputError, did_you_mean
from interactive_world.lookup import load_object
from interactive_world.rendering.renderer import Renderer

DEFAULT_RENDERER = "raster"
RENDERERS = {
    "raster": "interactive_world.rendering.raster:RasterRenderer",
    "mujoco": "interactive_world.rendering.opengl:MujocoRenderer",
}


def check_renderer(name: str) -> None:
    if name not in RENDERERS:
        raise InputError(f"There is no renderer '{name}'.{did_you_mean(name, RENDERERS)}")
    if name == "mujoco":
        from interactive_world.rendering.opengl.context import find_backend

        find_backend()


def make_renderer(name: str = DEFAULT_RENDERER) -> Renderer:
    check_renderer(name)
    renderer: Renderer = load_object(RENDERERS[name])()
    return renderer
