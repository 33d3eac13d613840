"""What the rasterizer keeps between shots, and what it lets go."""

import gc
import weakref

import numpy as np

from interactive_world.rendering.raster import RasterRenderer, materials
from interactive_world.rendering.renderer import Drawable, Optics, RenderScene, Shot
from interactive_world.scenes.visuals import Material, Mesh, Texture

TINY = Optics(8, 8)


def wall(depth):
    vertices = np.float32([(-9, -9, -depth), (9, -9, -depth), (0, 9, -depth)])
    return Mesh(vertices, np.float32([(0, 0, 1)] * 3), vertices[:, :2], np.int32([(0, 1, 2)]))


def plain_texture(level):
    return Material(texture=Texture(lambda: np.full((8, 8, 3), level, np.uint8)), glow=1)


def shot(**changes):
    return Shot(np.eye(4), np.eye(4)[None], **changes)


def test_a_texture_is_painted_only_once_it_shows():
    front, behind = plain_texture(10), plain_texture(20)
    renderer = RasterRenderer()
    renderer.load(
        RenderScene((Drawable(wall(1), front, 0, 1), Drawable(wall(2), behind, 0, 2)), ())
    )
    renderer.render(shot(), TINY)
    assert "pixels" not in vars(behind.texture)
    assert renderer.render(shot(hidden=frozenset({0})), TINY).color[4, 4, 0] == 20


def test_an_earlier_scene_is_not_kept_alive():
    drawable = Drawable(wall(1), plain_texture(10), 0, 1)
    references = weakref.ref(drawable.mesh), weakref.ref(drawable.material.texture)
    renderer = RasterRenderer()
    renderer.load(RenderScene((drawable,), ()))
    renderer.render(shot(), TINY)
    renderer.load(RenderScene((), ()))
    del drawable
    gc.collect()
    assert [reference() for reference in references] == [None, None]


def test_textures_stay_right_and_within_bounds_past_the_budget(monkeypatch):
    monkeypatch.setattr(materials, "TEXEL_BUDGET", 50)
    palette, choices = materials.Palette(), [plain_texture(level) for level in range(40)]
    for level in [*range(40), 0, 39, 5]:
        (paint,) = palette.paints([choices[level]])
        assert palette.texels[paint["mipmap"]] == level * 0x010101
        assert len(palette.texels) < 600
