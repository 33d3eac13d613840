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


def busy_home(stature_mm=1730):
    """The home with something for every primitive to work on."""
    table, counter = key_of("dining_table"), key_of("prep_counter")
    world = adding(home(), "phone_9", "phone", on=table, at=(0.3, -0.25), ringing=True)
    world = adding(world, "spoon_9", "wooden_spoon", on=counter, at=(0.4, -0.15))
    world = adding(world, "jug_9", "jug", on=counter, at=(0, -0.1), contents=(("milk", 600),))
    world = adding(
        world, "bowl_9", "mixing_bowl", on=table, at=(-0.2, -0.2), contents=(("flour", 200),)
    )
    world = adding(world, "box_9", "snack_box", on=counter, at=(-0.4, -0.1))
    world = adding(world, "basket_9", "basket", at=(1.4, 1.0))
    world = adding(world, "top_9", "table_top", at=(3.4, 2.9), flip=1000)
    world = adding(world, "leg_9", "table_leg", at=(2.9, 2.9))
    return of_stature(world, stature_mm)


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
