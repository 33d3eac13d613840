"""Draw docs/media/states.jpg: one tile for each state, in the bundled home.

Give a path to write somewhere else, and then words to draw only the tiles that they caption.
"""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import Pose, ahead
from interactive_world.physics.scene import DEFAULT_BURN_MS, DEFAULT_COOK_MS, Addition, load_scene
from interactive_world.physics.state import DEGREE, ThingState
from interactive_world.rendering.raster import RasterRenderer
from interactive_world.rendering.renderer import Optics
from interactive_world.rendering.stage import Stage
from interactive_world.rendering.views import look_at
from interactive_world.scenes.layout import Design
from interactive_world.scenes.lettering import font

OPTICS = Optics(272, 204, fov_deg=50, supersample=2)
COLUMNS = 6
CAPTION_PX = 24
HOME = load_scene("home_01")

COOKED = {"heated_ms": DEFAULT_COOK_MS}
BURNT = {"heated_ms": DEFAULT_BURN_MS}
HOT, BOILING, FROZEN = ({"temperature": degrees * DEGREE} for degrees in (80, 100, -18))
ON = {"running": True}


def holding(**amounts_ml):
    return {"contents": tuple((name.replace("_", " "), ml) for name, ml in amounts_ml.items())}


def on_counter(*things, distance=0.61, rise=0.7):
    """Categories with their states, in a row."""
    counter = HOME.given_names["prep_counter"]
    additions = []
    for index, (category, state) in enumerate(things):
        pose = Pose.of(((index - (len(things) - 1) / 2) * 0.23, -0.06, 0.9))
        placed = ThingState(pose, counter, **state)
        additions.append(Addition(f"shown_{index}", Design(category), placed))
    scene = HOME.extended(additions)
    return scene, scene.initial, _camera(scene, counter, (0, -0.06, 0.95), distance, rise)


def in_place(name, point, distance, rise=0.4, clock_ms=0, **states):
    """A point of one of the home's own things, with some of them changed."""
    changes = {key_of(each): state for each, state in states.items()}
    state = HOME.initial.changed(changes, clock_ms=clock_ms)
    return HOME, state, _camera(HOME, key_of(name), point, distance, rise)


def key_of(name):
    return HOME.given_names.get(name) or HOME.named(name)[0]


def _camera(scene, key, point, distance, rise):
    geometry = geometry_of(scene, scene.initial)
    target = (geometry.frame(key) @ (*point, 1))[:3]
    toward = np.array([*ahead((0, 0), geometry.facing_deg(key) + 14, 1), rise])
    return look_at(target + toward / np.linalg.norm(toward) * distance, target)


IN_SINK = {"support": key_of("sink"), "pose": Pose.of((0, 0.03, 0.74))}
PLUGGED_IN = {"unplugged": False, "socket": key_of("socket")}
MESSAGE = "Zoé: dîner à 19 h.\nBring crème fraîche!"

TILES = {
    "cut": lambda: on_counter(("apple", {"cut": True}), ("bread", {"cut": True})),
    "cooked and cut": lambda: on_counter(
        ("pizza", {"cut": True} | COOKED), ("steak", {"cut": True} | COOKED)
    ),
    "broken": lambda: on_counter(("jug", {"broken": True}), ("plate", {"broken": True})),
    "dirty": lambda: on_counter(("mug", {"dirty": True}), ("plate", {"dirty": True})),
    "wet": lambda: on_counter(("mug", {"wet": True}), ("plate", {"wet": True})),
    "frozen": lambda: on_counter(("steak", FROZEN), ("carton", FROZEN)),
    "raw, cooked, burnt": lambda: on_counter(
        ("steak", {}), ("steak", COOKED), ("steak", BURNT), distance=0.75
    ),
    "burnt and hot": lambda: on_counter(("pizza", BURNT | HOT), distance=0.8, rise=0.35),
    "hot": lambda: on_counter(("mug", holding(coffee=300) | HOT), ("potato", COOKED | HOT)),
    "boiling": lambda: in_place(
        "hob", (-0.05, 0, 0.12), 0.85, 0.8, hob=ON, pot=holding(water=2800) | BOILING
    ),
    "hob on low": lambda: in_place("hob", (0, -0.04, 0), 0.8, 1.4, hob=ON | {"setting": 90}),
    "hob on high": lambda: in_place("hob", (0, -0.04, 0), 0.8, 1.4, hob=ON | {"setting": 240}),
    "not stirred": lambda: on_counter(
        ("glass", holding(tomato_juice=120, orange_juice=160)),
        ("mixing_bowl", holding(milk=1400, coffee=700)),
    ),
    "stirred": lambda: on_counter(
        ("glass", holding(tomato_juice=120, orange_juice=160) | {"stirred": True}),
        ("mixing_bowl", holding(milk=1400, coffee=700) | {"stirred": True}),
    ),
    "dry goods": lambda: on_counter(
        ("bowl", holding(rice=400)), ("mixing_bowl", holding(oats=1400, raisins=300))
    ),
    "spilt": lambda: on_counter(("spill", holding(coffee=70)), ("spill", holding(flour=150))),
    "tap running": lambda: in_place(
        "sink", (0, 0, 0.95), 0.9, 0.8, tap=ON, pot=IN_SINK | holding(water=2000)
    ),
    "basin filled": lambda: in_place("sink", (0, 0, 0.9), 1.0, 0.9, sink=holding(water=24000)),
    "plugged in": lambda: in_place(
        "kettle", (0.08, 0, 0.12), 0.7, kettle=PLUGGED_IN | ON | holding(water=1000)
    ),
    "unplugged": lambda: in_place(
        "kettle",
        (0.08, 0, 0.08),
        0.7,
        0.6,
        kettle={"unplugged": True, "socket": None},
        glass=IN_SINK,
    ),
    "locked": lambda: in_place(
        "medicine_cabinet", (0.03, -0.1, 0.18), 0.7, 0.15, medicine_cabinet={"locked": True}
    ),
    "door locked": lambda: in_place(
        "bathroom_door", (0.33, 0, 0.92), 0.55, bathroom_door={"locked": True}
    ),
    "oven at 220°": lambda: in_place(
        "oven", (0, -0.28, 1.3), 0.85, 0.2, oven=ON | {"setting": 220, "countdown_ms": 754_000}
    ),
    "microwave": lambda: in_place(
        "microwave", (0.03, -0.17, 0.14), 0.62, microwave=ON | {"countdown_ms": 83_000}
    ),
    "timer: counting, ringing": lambda: on_counter(
        ("kitchen_timer", ON | {"countdown_ms": 272_000}),
        ("kitchen_timer", {"ringing": True}),
        rise=0.35,
    ),
    "clock, 115 minutes in": lambda: in_place(
        "clock", (0, 0, 0.165), 0.6, -0.2, clock_ms=115 * 60_000
    ),
    "phone": lambda: on_counter(("phone", {"screen": MESSAGE}), distance=0.3, rise=2.5),
    "laptop": lambda: in_place("laptop", (0, 0.05, 0.1), 0.5, laptop=ON | {"screen": MESSAGE}),
    "TV": lambda: in_place(
        "tv", (0, 0, 0.38), 1.45, 0.2, tv=ON | {"screen": "Storm warning: trains stop at 18:00"}
    ),
    "lamp on": lambda: in_place("table_lamp", (0, 0, 0.25), 1.1, 0.2, table_lamp=ON),
}


def main():
    path = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "media/states.jpg"
    captions = [each for each in TILES if any(word in each for word in sys.argv[2:] or [""])]
    pitch_x, pitch_y = OPTICS.width + 4, OPTICS.height + CAPTION_PX
    rows = -(-len(captions) // COLUMNS)
    sheet = Image.new("RGB", (min(COLUMNS, len(captions)) * pitch_x - 4, rows * pitch_y), "white")
    renderer = RasterRenderer()
    for index, caption in enumerate(captions):
        scene, state, camera = TILES[caption]()
        stage = Stage(scene)
        renderer.load(stage.render_scene)
        picture = renderer.render(stage.shot(state, camera), OPTICS)
        left, top = index % COLUMNS * pitch_x, index // COLUMNS * pitch_y
        sheet.paste(Image.fromarray(picture.color), (left, top))
        ImageDraw.Draw(sheet).text((left + 3, top + OPTICS.height + 1), caption, "black", font(16))
    sheet.save(path, quality=82, optimize=True)


if __name__ == "__main__":
    main()
