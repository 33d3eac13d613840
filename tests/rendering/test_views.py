import numpy as np
import pytest

from interactive_world.errors import InputError
from interactive_world.rendering.raster import RasterRenderer
from interactive_world.rendering.renderer import Optics, Shot
from interactive_world.rendering.views import SHELL_ID, look_at, still_life
from interactive_world.scenes.loading import load_layout


@pytest.mark.parametrize("target", [(4, 6, 3), (-1, 0, 0), (1, 2, 0), (1, 2, 9)])
def test_a_camera_is_level_and_faces_its_target(target):
    camera = look_at((1, 2, 3), target)
    seen = np.linalg.inv(camera) @ (*target, 1)
    assert seen == pytest.approx([0, 0, -np.linalg.norm(np.subtract(target, (1, 2, 3))), 1])
    assert np.linalg.det(camera) == pytest.approx(1)
    assert camera[2, 0] == 0
    assert camera[2, 1] >= 0


def test_a_camera_needs_somewhere_to_look():
    with pytest.raises(InputError, match="different"):
        look_at((1, 2, 3), (1, 2, 3))


def test_a_still_life_shows_furniture_where_it_stands_in_a_closed_bright_room():
    layout = load_layout("home_01")
    scene, transforms = still_life(layout)
    index, fridge = next((i, p) for i, p in enumerate(layout.placements) if p.name == "fridge")
    middle = transforms[index + 1] @ (0, 0, 1, 1)
    in_front = transforms[index + 1] @ (0, -1.5, 1.6, 1)
    renderer = RasterRenderer()
    renderer.load(scene)
    picture = renderer.render(Shot(look_at(in_front[:3], middle[:3]), transforms), Optics(160, 120))
    assert middle[:2] == pytest.approx(fridge.position[:2])
    assert picture.ids[60, 80] == SHELL_ID + 1 + index
    assert picture.ids.all()
    assert 120 < picture.color.mean() < 220
