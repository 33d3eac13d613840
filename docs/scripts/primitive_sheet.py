"""Draw docs/media/primitives.jpg: each primitive from the head camera, and from outside.

It follows examples/every_primitive.txt. Give a path to write somewhere else.
"""

import sys
from pathlib import Path

from PIL import Image, ImageDraw

from interactive_world import World
from interactive_world.cli.script import read_script
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import ahead
from interactive_world.rendering.raster import RasterRenderer
from interactive_world.rendering.renderer import Optics
from interactive_world.rendering.stage import Stage
from interactive_world.rendering.views import look_at
from interactive_world.scenes.lettering import font
from interactive_world.semantics.planning import VERBS, read_command

ROOT = Path(__file__).parents[2]
OWN_VIEW = Optics(272, 204, supersample=2)
OUTSIDE_VIEW = Optics(128, 204, fov_deg=42, supersample=2)
COLUMNS = 4
CAPTION_PX = 24
# The moment to show, in seconds from the action's effect. Otherwise it is just before that.
MOMENTS_S = {
    "Walk": -2, "Forward": -0.5, "Turn": -1, "LookAt": -6, "LookAround": -2.2, "LookScan": -4.3,
    "Sit": 0.7, "Drop": 0.2, "FallToFloor": 0.45, "Flip": -0.3, "Push": -0.5, "Pull": -0.2,
    "Open": 0.4, "OpenDoor": -1.1, "CloseDoor": -1.1, "Close": -0.4, "TurnOn": 0.2, "Pour": 1.6,
    "Stir": -0.6, "Cut": -0.3, "Wipe": -0.5, "UseComputer": -0.1, "Cook": -10, "Raise": -1.2,
    "AnswerPhone": -0.3, "Detach": 1.0, "Grab": 0.3,
}  # fmt: skip


def moments():
    """The first use of each primitive, with the world in the middle of it."""
    world, found = World.load("studio_01"), {}
    for command in read_script(str(ROOT / "examples" / "every_primitive.txt")):
        verb, started = read_command(command).verb, world.begin(world.plan(command))
        world = started.advance(started.free_at_ms)
        effect_ms = next(e.time_ms for e in world.events[len(started.events) :] if e.name == verb)
        time_ms = max(effect_ms + round(1000 * MOMENTS_S.get(verb, -0.05)), started.now_ms)
        found.setdefault(verb, (command, started.advance(time_ms)))
    return [found[verb.name] for verb in VERBS]


def outside_camera(world):
    """From the person's right if nothing is in the way, and else from as near to that as it can."""
    geometry, body = geometry_of(world.scene, world.state), world.state.body
    target = (*ahead(body.position, body.heading / 100, 0.2), 0.9)
    for turn_deg in (-100, 100, -130, 130, -60, 60, -160, 160):
        eye = (*ahead(target, body.heading / 100 + turn_deg, 1.8), 1.6)
        if not geometry.capsule_hit([(*eye, *target[:2], 1.3, 0.1)], geometry.solid()):
            break
    return look_at(eye, target)


def main():
    path = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "media" / "primitives.jpg"
    tiles = moments()
    stage, renderer = Stage(tiles[0][1].scene), RasterRenderer()
    renderer.load(stage.render_scene)
    pitch_x, pitch_y = OWN_VIEW.width + OUTSIDE_VIEW.width + 10, OWN_VIEW.height + CAPTION_PX
    sheet = Image.new("RGB", (COLUMNS * pitch_x - 8, len(tiles) // COLUMNS * pitch_y), "white")
    for index, (command, world) in enumerate(tiles):
        left, top = index % COLUMNS * pitch_x, index // COLUMNS * pitch_y
        own = renderer.render(stage.shot(world.state), OWN_VIEW)
        outside = renderer.render(stage.shot(world.state, outside_camera(world)), OUTSIDE_VIEW)
        sheet.paste(Image.fromarray(own.color), (left, top))
        sheet.paste(Image.fromarray(outside.color), (left + OWN_VIEW.width + 2, top))
        ImageDraw.Draw(sheet).text(
            (left + 3, top + OWN_VIEW.height + 1), command, "black", font(16)
        )
    sheet.save(path, quality=82, optimize=True)


if __name__ == "__main__":
    main()
