"""Made-up BEHAVIOR scenes, written in either schema."""

import json
import math
from functools import cache
from pathlib import Path

import pytest
import shapely

from interactive_world.authoring.behavior_import import import_file
from interactive_world.physics.scene import load_scene
from interactive_world.scenes.behavior.tables import tables
from support.scene_boxes import placed_solids, prism

SCHEMAS = ("older", "newer")
REAL_FLOORS = Path(__file__).parents[3] / "shared" / "data" / "behavior"


@cache
def _model(category):
    return next(each for each in tables().models[category] if min(tables().boxes[each]) > 0.002)


class House:
    """Sizes are BEHAVIOR's: depth, width and height, with the front towards +X at yaw 0."""

    def __init__(self):
        self.objects = {}

    def add(self, category, pos, size, yaw=0, room=None, fixed=False, joint=None, name=None):
        name = name or f"{category}_{len(self.objects)}"
        rooms = [room] if isinstance(room, str) else room
        self.objects[name] = category, pos, size, yaw, rooms, fixed, joint
        return name

    def floor(self, room, x0, y0, x1, y1, category="floors"):
        middle = (x0 + x1) / 2, (y0 + y1) / 2, -0.15
        return self.add(category, middle, (x1 - x0, y1 - y0, 0.3), room=room, fixed=True)

    def wall(self, x0, y0, x1, y1):
        yaw, long = math.degrees(math.atan2(y1 - y0, x1 - x0)), math.hypot(x1 - x0, y1 - y0)
        return self.add("walls", ((x0 + x1) / 2, (y0 + y1) / 2, 1.3), (long, 0.16, 2.6), yaw)

    def walls(self, *corners):
        for start, end in zip(corners, (*corners[1:], corners[0]), strict=True):
            self.wall(*start, *end)

    def door(self, x, y, yaw, *rooms, joint=0.0, name=None):
        return self.add("door", (x, y, 1.15), (0.14, 0.9, 2.05), yaw, [*rooms], True, joint, name)

    def data(self, schema="newer", turn=0):
        listed = {"robot": {"class_name": "Fetch", "args": {"name": "robot"}}}
        states = {}
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        for name, (category, (x, y, z), size, yaw, rooms, fixed, joint) in self.objects.items():
            model, half = _model(category), math.radians(yaw + turn) / 2
            args = {"name": name, "category": category, "model": model, "in_rooms": rooms or ""}
            pos = [x * cos - y * sin, x * sin + y * cos, z]
            state = {"root_link": {"pos": pos, "ori": [0, 0, math.sin(half), math.cos(half)]}}
            if schema == "older":
                args |= {"scale": None, "bounding_box": list(size)}
                state |= {} if joint is None else {"joints": {"hinge": {"pos": [joint]}}}
            else:
                args["scale"] = [a / b for a, b in zip(size, tables().boxes[model], strict=True)]
                state |= {} if joint is None else {"joint_pos": [joint]}
            args |= {"fixed_base": True} if fixed else {}
            listed[name], states[name] = {"class_name": "DatasetObject", "args": args}, state
        registry = {"object_registry": states}
        state = registry if schema == "older" else {"pos": [0, 0, 0], "registry": registry}
        return {"metadata": {}, "state": state, "objects_info": {"init_info": listed}}

    def write(self, folder, schema="newer", turn=0):
        path = Path(folder) / f"{schema}.json"
        path.write_text(json.dumps(self.data(schema, turn)))
        return path

    def imported(self, folder, schema="newer", turn=0):
        """The report and the scene."""
        out = Path(folder) / f"{schema}.yaml"
        return import_file(self.write(folder, schema, turn), out), load_scene(str(out))


def flat():
    """An L-shaped kitchen round a bedroom, and a store with no way in."""
    house, kitchen = House(), "kitchen_0"
    house.walls((0, 0), (9, 0), (9, 6), (0, 6))
    for wall in ((0, 3, 3, 3), (3, 3, 3, 6), (7, 0, 7, 6)):
        house.wall(*wall)
    # The box of an L is centred on its mass.
    house.floor(kitchen, 0.5, -0.45, 7.5, 5.55)
    house.floor("bedroom_0", 0, 3, 3, 6)
    house.floor("storage_room_0", 7, 0, 9, 6)
    house.door(0, 1.5, 0, kitchen, name="way_in")
    house.door(2.2, 3, 90, kitchen, "bedroom_0", joint=1.4, name="bedroom_door")
    house.add("fixed_window", (4, 0, 1.5), (0.08, 1.4, 1.1), 90, kitchen, name="window")
    house.add("fixed_window", (5, 3, 2.5), (1, 1, 0.1), 0, kitchen, name="skylight")
    house.add("bar", (5, 5.6, 0.42), (0.62, 3.4, 0.9), -90, kitchen, True, name="run")
    house.add("drop_in_sink", (5.1, 5.6, 0.86), (0.5, 0.8, 0.4), -90, kitchen, True, name="sink")
    house.add("breakfast_table", (4, 1.6, 0.66), (0.8, 1.4, 0.74), 90, kitchen, name="table")
    house.add("mug", (4.3, 1.7, 0.79), (0.09, 0.13, 0.1), 20, kitchen, name="mug")
    house.add("picture", (5.5, 0.1, 1.5), (0.02, 0.6, 0.5), 90, kitchen, True, name="art")
    house.add("armchair", (2.2, 2.5, 0.4), (0.8, 0.8, 0.85), 0, kitchen, name="in_the_way")
    house.add("bed", (0.8, 4.9, 0.25), (2.1, 1.4, 0.85), -90, "bedroom_0", name="bed")
    house.add("straight_chair", (3.8, 4.9, 0.45), (0.45, 0.45, 0.85), 0, kitchen, name="blocker")
    house.add("treadmill", (8.2, 0.9, 0.4), (0.6, 0.5, 1.9), 0, "storage_room_0", name="odd")
    return house


def estate():
    """Over 600 objects: twelve rooms, and a fenced garden with a shed whose walls are one box."""
    house = House()
    kinds = ("kitchen", "living_room", "bedroom", "private_office")
    house.floor("garden_0", -12, -10, 36, 26, "lawn")
    for x in range(0, 21, 5):
        house.wall(x, 0, x, 15)
    for y in range(0, 16, 5):
        house.wall(0, y, 20, y)
    for n in range(12):
        x, y, room = n % 4 * 5, n // 4 * 5, f"{kinds[n % 4]}_{n // 4}"
        house.floor(room, x, y, x + 5, y + 5)
        house.door(x, y + 1, 0, room)
        house.add("breakfast_table", (x + 3, y + 2.5, 0.6), (0.9, 1.6 + n / 50, 0.75), 0, room)
        house.add("bottom_cabinet", (x + 1, y + 4.6, 0.4), (0.45, 0.9 + n / 50, 0.85), -90, room)
        house.add("bookcase", (x + 3.6, y + 4.7, 0.9), (0.3, 0.8 + n / 50, 1.8), -90, room)
        for k in range(4):
            spot = x + 2.3 + k % 2 * 1.4, y + 2.1 + k // 2 * 0.8, 0.45
            house.add("straight_chair", spot, (0.45, 0.45, 0.85), k % 2 * 180, room)
            house.add(
                "picture", (x + 4.9, y + 1.8 + k * 0.7, 1.6), (0.02, 0.5, 0.4), 180, room, True
            )
        for k in range(18):
            spot = x + 2.75 + k % 3 * 0.25, y + 1.85 + k // 3 * 0.26, 0.8
            house.add(("mug", "apple", "bowl")[k % 3], spot, (0.1, 0.11, 0.09), k * 20, room)
            spot = x + 3.4 + k % 3 * 0.2, y + 4.7, 0.1 + k // 3 * 0.29
            house.add("hardback", spot, (0.2, 0.14, 0.02 + k / 1000), 90, room)
    house.floor("utility_room_0", 26, 2, 31, 7)
    house.add("walls", (28.5, 4.5, 1.3), (5.2, 5.2, 2.6))
    house.add("washer", (30.5, 6, 0.45), (0.6, 0.6, 0.85), 180, "utility_room_0")
    for n in range(40):
        house.add("bush", (-10 + n * 1.1, -8, 0.5), (1 + n % 5 / 10, 1.2, 1), n * 33, "garden_0")
        house.add("tree", (-10 + n * 1.1, 19 + n % 3 * 2, 3), (3, 3, 5 + n % 4), n * 7, "garden_0")
    return house


def real_floor(name):
    path = REAL_FLOORS / f"house_double_floor_{name}.json"
    if not path.is_file():
        pytest.skip("BEHAVIOR-1K's own scene files are not part of this repository")
    return path


def clashes(layout):
    """The pairs of things, or of a thing and a wall, that are within each other."""
    found = [("wall", prism(wall)) for wall in layout.walls]
    found += [(each.name, solid) for each in layout.placements for solid in placed_solids(each)]
    plans = [solid.plan for _, solid in found]
    pairs = ((found[a], found[b]) for a, b in shapely.STRtree(plans).query(plans, "intersects").T)
    return {(a, b) for (a, one), (b, other) in pairs if a < b and one.overlaps(other)}
