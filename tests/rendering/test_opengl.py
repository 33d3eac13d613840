"""MuJoCo's OpenGL on a whole scene, from any thread, and where it is missing."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from interactive_world import World
from interactive_world.episode.film import Film
from interactive_world.rendering.choice import make_renderer
from interactive_world.rendering.renderer import Drawable, Optics, RenderScene, Shot
from interactive_world.scenes.visuals import Material, Mesh, Texture
from support.renderers import require_renderer
from support.running import python

SMALL = Optics(160, 120, supersample=1)


def test_both_renderers_show_the_same_hands_things_and_colours():
    require_renderer("mujoco")
    world, outcome = World.load("home_01").do("[Grab] <kettle>")
    assert outcome.ok
    ours = Film("raster", SMALL).picture(world)
    with ThreadPoolExecutor(1) as elsewhere:
        theirs = elsewhere.submit(Film("mujoco", SMALL).picture, world).result()
    same = ours.ids == theirs.ids
    assert same.mean() > 0.99
    assert 2 in theirs.ids
    assert np.isclose(ours.depth, theirs.depth, rtol=1e-3).mean() > 0.98
    assert np.abs(ours.color.astype(int) - theirs.color).mean() < 25


def test_more_textures_than_slots_are_drawn_in_turn():
    require_renderer("mujoco")
    vertices = np.float32([(-9, -9, -1), (9, -9, -1), (0, 9, -1)])
    wall = Mesh(vertices, np.float32([(0, 0, 1)] * 3), vertices[:, :2], np.int32([(0, 1, 2)]))
    colors = [(index % 256, index // 256, 7) for index in range(1100)]
    textures = [Texture(lambda color=color: np.uint8([[color]])) for color in colors]
    drawables = [Drawable(wall, Material(texture=each, glow=1), 1, 1) for each in textures]
    transforms = np.array([np.eye(4), np.diag([2.0, 2, 2, 1])])
    renderer = make_renderer("mujoco")
    for front in (1099, 0, 1050):
        scene = [replace(d, transform=int(i != front)) for i, d in enumerate(drawables)]
        renderer.load(RenderScene(tuple(scene), ()))
        picture = renderer.render(Shot(np.eye(4), transforms), Optics(4, 4, supersample=1))
        assert tuple(picture.color[2, 2]) == colors[front]


def test_without_opengl_the_command_says_what_to_install(tmp_path):
    run = "run", "--task", "FIND_03", "--assistant", "silent", "--renderer", "mujoco"
    # These contradict each other, so OpenGL cannot start on any system.
    missing = {"MUJOCO_GL": "osmesa", "PYOPENGL_PLATFORM": "egl"}
    ran = python("-m", "interactive_world", *run, cwd=tmp_path, **missing)
    assert (ran.status, list(tmp_path.iterdir())) == (2, [])
    assert "apt install libegl1" in ran.err
    assert "Traceback" not in ran.err
