"""The bundled home, with things added where a test wants them."""

from interactive_world.physics import placing
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import Pose
from interactive_world.physics.scene import Addition, load_scene
from interactive_world.physics.state import ThingState
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.layout import Design
from interactive_world.semantics.formula import holds, read_formula
from interactive_world.semantics.world import World

HOME = "home_01"


def home():
    return World.load(HOME)


def key_of(name, index=0):
    """The key of a thing in the home, by its noun or category."""
    return load_scene(HOME).named(name)[index]


def adding(world, key, category, on=None, at=(0, 0), traits=None, **state):
    """The world at its start, with an object on a support or at a point of the floor."""
    design, scene = Design(category), world.scene
    pose = Pose.of((*at, 0))
    if on:
        geometry = geometry_of(scene, scene.initial)
        pose = next(placing.spots_on(geometry, build_model(design), on, at)).pose
    scene = scene.extended([Addition(key, design, ThingState(pose, on, **state), **(traits or {}))])
    return World(scene, scene.initial)


def of_stature(world, stature_mm):
    return World(
        world.scene, world.state.changed(body=world.state.body._replace(stature=stature_mm))
    )


def after(world, *commands):
    for command in commands:
        world, outcome = world.do(command)
        assert outcome.ok, f"{command}: {outcome}"
    return world


def formula(world, text, **groups):
    scene = world.scene

    def names(name):
        known = name in scene.things or name in scene.rooms
        return groups.get(name) or ([name] if known else scene.named(name))

    return read_formula(text, scene, names)


def true(world, text, **groups):
    return holds(formula(world, text, **groups), world.facts)
