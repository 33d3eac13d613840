"""Which things can be seen through, and which give light."""

from dataclasses import replace

import numpy as np
import pytest

from interactive_world.physics.pose import Pose
from interactive_world.physics.scene import Addition, load_scene
from interactive_world.physics.state import ThingState
from interactive_world.rendering.looks.finishes import pieces_of
from interactive_world.rendering.looks.glass import has_window
from interactive_world.rendering.renderer import Glass
from interactive_world.rendering.stage import Stage
from interactive_world.rendering.views import look_at
from interactive_world.scenes.layout import Design
from interactive_world.scenes.materials import material
from support.studio import RENDERER, Studio, changed_pixels


def test_a_drinking_glass_shows_its_contents_through_its_side():
    studio = Studio("glass")
    empty = studio.picture({})
    filled = studio.picture({"thing": {"contents": (("cola", 60),)}})
    assert changed_pixels(empty, filled) > 300
    assert np.array_equal(empty.ids, filled.ids)


def test_glass_with_nothing_modelled_behind_it_stays_opaque():
    def has_glass(category):
        drawables = Stage(Studio(category).scene).render_scene.drawables
        return any(isinstance(each.material, Glass) for each in drawables)

    assert has_glass("wine_glass")
    assert not has_glass("hob")
    assert not has_glass("jar")


def test_a_lamp_lights_its_own_room_while_it_is_on():
    home = load_scene("home_01")
    stage, lamp = Stage(home), next(key for key in home.things if home[key].noun == "lamp")
    assert not stage.shot(home.initial.changed({lamp: {"running": False}})).lamps
    (light,) = stage.shot(home.initial.changed({lamp: {"running": True}})).lamps
    assert (light.low, light.high) in [(room.low, room.high) for room in home.layout.lights]
    assert np.array_equal(np.clip(light.position, light.low, light.high), light.position)
    unplugged = {"running": True, "unplugged": True}
    assert not stage.shot(home.initial.changed({lamp: unplugged})).lamps


@pytest.mark.parametrize(
    ("category", "glares"),
    [("table_lamp", True), ("torch", True), ("washing_machine", False), ("toaster", False)],
)
def test_lamps_glare_and_machines_have_no_halo(category, glares):
    assert bool(Studio(category).shot({"thing": {"running": True}}).puffs) == glares


def test_a_glass_door_is_a_window():
    part = Studio("microwave").scene["thing"].part
    pane = replace(part.joint.pieces[0], material=material("glass 22262c"))
    solid = replace(part, joint=replace(part.joint, pieces=part.joint.pieces[:1]))
    glazed = replace(part, joint=replace(part.joint, pieces=(pane,)))
    assert (has_window(solid), has_window(glazed)) == (False, True)
    assert isinstance(pieces_of(glazed)[-1].material, Glass)


@pytest.mark.parametrize("category", ["oven_unit", "counter_oven", "microwave"])
@pytest.mark.parametrize("running", [False, True])
def test_food_shows_through_the_shut_door_of_an_oven(category, running):
    studio = Studio(category)
    oven = next(key for key in studio.parts if studio.scene[key].can("heat"))
    spot = studio.scene[oven].part.surface.centre
    camera, pictures = look_at(np.add(spot, (0, -0.45, 0.13)), spot), []
    out_of_sight = studio.scene.initial.body._replace(x=5000)
    for foods in ([], [Addition("food", Design("bread"), ThingState(Pose.of(spot), oven))]):
        stage = Stage(scene := studio.scene.extended(foods))
        RENDERER.load(stage.render_scene)
        state = scene.initial.changed({oven: {"running": running}}, out_of_sight)
        pictures.append(studio.draw(stage.shot(state, camera)))
    assert changed_pixels(*pictures) > 300
