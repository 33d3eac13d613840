"""The flat-pack kits, laid out on the floor of the bundled home."""

from interactive_world.physics.pose import Pose
from interactive_world.physics.scene import Addition
from interactive_world.physics.state import ThingState
from interactive_world.scenes.layout import Design
from interactive_world.semantics.world import World
from support.worlds import after, home, of_stature

LEGS = [f"leg_{number}" for number in range(1, 5)]
TABLE = [*LEGS, "brace"]
BOOKCASE = ["side_1", "side_2", "middle", "lid"]


def furnished(*things, stature=1730):
    """The home with more things, each a key, a category and a state."""
    additions = [Addition(key, Design(category), state) for key, category, state in things]
    scene = home().scene.extended(additions)
    return of_stature(World(scene, scene.initial), stature)


def at(x, y, z=0, yaw=0, pitch=0, roll=0, **state):
    return ThingState(Pose.of((x, y, z), yaw, pitch, roll), **state)


def table_kit(stature=1730, flip=1000):
    return furnished(
        ("kit", "table_top", at(2.7, 2.9, flip=flip)),
        *((key, "table_leg", at(1.5 + 0.12 * i, 1.4)) for i, key in enumerate(LEGS)),
        ("brace", "table_shelf", at(3.5, 1.3)),
        ("side_1", "bookcase_side", at(2.6, 1.0)),
        ("spare", "table_leg", at(3.5, 2.0)),
        stature=stature,
    )


def bookcase_kit(stature=1730):
    return furnished(
        ("kit", "bookcase_frame", at(2.7, 2.6, 0.12, pitch=-90)),
        ("side_1", "bookcase_side", at(1.6, 1.2)),
        ("side_2", "bookcase_side", at(1.6, 1.5)),
        ("middle", "bookcase_shelf", at(3.5, 1.2)),
        ("lid", "bookcase_top", at(3.5, 1.5)),
        stature=stature,
    )


def fitted(world, *parts):
    for part in parts:
        world = after(world, f"[Grab] <{part}>", f"[Attach] <{part}> <kit>")
    return world
