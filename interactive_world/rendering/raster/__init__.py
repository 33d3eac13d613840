"""The default renderer: a rasterizer that needs one processor core and no graphics library."""

from interactive_world.rendering.raster.pipeline import RasterRenderer

__all__ = ["RasterRenderer"]
