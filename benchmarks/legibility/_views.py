"""One object in a bare room, as the person sees it."""

from collections.abc import Iterator
from pathlib import Path

from interactive_world import World
from interactive_world.motion.gaze import looking_at
from interactive_world.physics.pose import Pose, mm
from interactive_world.physics.scene import Addition, load_scene
from interactive_world.physics.state import ThingState
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.layout import Design

ROOM = load_scene(str(Path(__file__).with_name("room.yaml")))
KEY = "it_1"

_WALL_Y, _FLOOR_X, _TABLE_TOP_M = 4.93, 4.8, 0.75
_TINY_M, _TALL_M = 0.13, 0.16
_HUNG = ("wall_unit", "wall_shelf", "extractor_hood", "medicine_cabinet")


def standing_before(design: Design, turn_deg: float = 0) -> World:
    """What is small is on the table, what is flat and fixed hangs, and the rest is on the floor."""
    model = build_model(design)
    (width, depth, height), can = model.size, model.parts[0].affordances
    contents = (("milk", 200),) * ("spill" in can)
    thin = depth < 0.2 and height < 1.2 and not can & {"grab", "flat", "spill", "push"}
    if (thin and design.category != "monitor") or design.category in _HUNG:
        state = ThingState(Pose.of((_FLOOR_X, _WALL_Y - depth / 2, 1.35 - height / 2)))
    elif max(width, depth) < 0.7 and height < 0.55 and not can & {"flat", "sit"}:
        pose = Pose.of((0, min(depth / 2 - 0.25, 0), _TABLE_TOP_M), turn_deg)
        state = ThingState(pose, ROOM.named("table")[0], contents=contents)
    else:
        state = ThingState(Pose.of((_FLOOR_X, _WALL_Y - depth / 2 - 0.02, 0)))
    scene = ROOM.extended([Addition(KEY, design, state)])
    x, y, z = World(scene, scene.initial).facts.centre(KEY)
    away_m = depth / 2 + max(0.42, 0.75 * width, 0.8 * height)
    if state.support and height > max(depth, _TALL_M):
        away_m += 0.3  # From right above, a packet shows only its top.
    body = scene.initial.body._replace(x=mm(x + 0.2 * away_m), y=mm(y - away_m), heading=10100)
    leaning = body._replace(bend=2400 * (max(model.size) < 0.45 and z < 1.2))
    return World(scene, scene.initial.changed(body=looking_at(leaning, (x, y, z))))


def first_person_view(design: Design) -> World:
    """Something tiny is picked up and looked at."""
    world = standing_before(design, turn_deg=25)
    thing = world.scene[KEY]
    if thing.can("grab") and max(thing.model.size) < _TINY_M:
        held, _ = world.do(f"[Grab] <{KEY}>")
        return next(showings(held), world)
    return world


def showings(world: World) -> Iterator[World]:
    """Each moment of a LookAt at which a side of the thing is held still for the camera."""
    timeline = world.plan(f"[LookAt] <{KEY}>")
    if not isinstance(timeline, Exception):
        started, time_ms = world.begin(timeline), 0
        for keyframe in timeline.keyframes:
            time_ms += keyframe.duration_ms
            if keyframe.evident and time_ms in timeline.moments_ms:
                yield started.advance(world.now_ms + time_ms)
