"""The same shots through MuJoCo's OpenGL renderer."""

from interactive_world.rendering.opengl.pipeline import MujocoRenderer

__all__ = ["MujocoRenderer"]
