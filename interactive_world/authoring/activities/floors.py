"""Choosing rooms, and free spots on their floors."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
import shapely

from interactive_world.authoring.activities.problem import noun_of
from interactive_world.authoring.activities.refusal import Unsupported
from interactive_world.authoring.activities.shapes import counterparts
from interactive_world.authoring.activities.stage import Fields, Stage, room_of
from interactive_world.authoring.activities.vocabulary import GROUNDS
from interactive_world.motion.grid import grid_of
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import Vec2, ahead, ground_distance
from interactive_world.physics.scene import Scene
from interactive_world.seeding import Draws

_SPACING_M = 0.4
_WALL_M = 0.3
_DOORWAY_M = 1.0
_ELBOW_ROOM_M = 1.2


def choose_rooms(stage: Stage) -> dict[str, str]:
    """Our room for each of the activity's. A lawn and a driveway get a room each."""
    activity, rooms = stage.activity, dict[str, str]()
    grounds: dict[tuple[str, str], str] = {}
    placed = [(name, room) for name in activity.kinds if (room := activity.room_of(name))]
    # Rooms that the scene really has are not given away as stand-ins.
    placed.sort(key=lambda pair: not _same_rooms(stage.scene, pair[1]))
    for name, wanted in placed:
        kind = activity.kinds[name]
        if wanted not in rooms:
            rooms[wanted] = _nearest_room(stage, wanted, {*rooms.values(), *grounds.values()})
        if kind not in GROUNDS:
            continue
        if (wanted, kind) not in grounds:
            grounds[wanted, kind] = rooms[wanted]
            rivals = [key for (_, other), key in grounds.items() if other != kind]
            if rooms[wanted] in rivals and kind in activity.goal_kinds:
                grounds[wanted, kind] = _nearest_room(stage, wanted, {*rooms.values(), *rivals})
        room = stage.room_of[name] = grounds[wanted, kind]
        if kind != GROUNDS[0]:
            stage.note(f"The {stage.scene.rooms[room].name} floor is the {noun_of(kind)}.")
    for name, kind in activity.kinds.items():
        if kind in GROUNDS and name not in stage.room_of:
            raise Unsupported("room", "none", f"{name} is in no room. Give it an 'inroom'.")
    return rooms


def _same_rooms(scene: Scene, wanted: str) -> list[str]:
    return _rooms_of_kinds(scene, [wanted, *counterparts()["rooms"]["same"].get(wanted, ())])


def _rooms_of_kinds(scene: Scene, kinds: list[str]) -> list[str]:
    return [key for kind in kinds for key, room in scene.rooms.items() if room.kind == kind]


def _nearest_room(stage: Stage, wanted: str, taken: set[str]) -> str:
    scene, loose = stage.scene, counterparts()["rooms"]["loose"]
    same = _same_rooms(scene, wanted)
    akin = _rooms_of_kinds(scene, [*loose.get(wanted, ()), *loose["any"]])
    key = next((key for key in (*same, *akin, *scene.rooms) if key not in taken), None)
    if key is None:
        message = f"The room '{wanted}' is not supported: {scene.layout.name} has too few rooms."
        raise Unsupported("room", wanted, message)
    if key not in same:
        stage.note(f"The {scene.rooms[key].name} stands in for the {noun_of(wanted)}.")
    return key


class Floors:
    """Hands out floor spots, each once. Those clear of the things in use come first."""

    def __init__(self, stage: Stage, draws: Draws) -> None:
        self._stage = stage
        self._scene = stage.scene
        self._draws = draws
        self._free: dict[str, list[Vec2]] = {}

    def spots(self, room: str) -> Iterator[Fields]:
        if room not in self._free:
            self._free[room] = self._draws.shuffled(self._open_floor(room))
        free, cast = self._free[room], self._stage.cast
        keys = [key for key in cast.roles.values() if isinstance(key, str)]
        used = [cast.geometry.centre(key) for key in keys]

        def clearance(point: Vec2) -> float:
            return round(min([_ELBOW_ROOM_M, *(ground_distance(point, p) for p in used)]), 1)

        for point in sorted(free, key=clearance, reverse=True):
            free.remove(point)
            if spot := self._as_written(room, point):
                yield spot

    def _open_floor(self, room: str) -> list[Vec2]:
        scene = self._scene
        grid = grid_of(geometry_of(scene, scene.initial), (), scene.doors)
        rows, columns = np.nonzero(grid.reachable_from(scene.initial.body.position))
        xs, ys = map(np.asarray, grid.point((rows, columns)))  # type: ignore[arg-type]
        floor = shapely.Polygon(scene.rooms[room].outline).buffer(-_WALL_M)
        inside = shapely.contains_xy(floor, xs, ys)
        doorways = [gap.at for gap in scene.layout.gaps if not gap.glazed]
        points: list[Vec2] = []
        for point in zip(xs[inside].tolist(), ys[inside].tolist(), strict=True):
            limits = itertools.chain(
                ((other, _SPACING_M) for other in reversed(points)),
                ((doorway, _DOORWAY_M) for doorway in doorways),
            )
            if all(round(ground_distance(point, other), 4) >= least for other, least in limits):
                points.append(point)
        return [point for point in points if scene.room_at(point) == room]

    def _as_written(self, room: str, point: Vec2) -> Fields | None:
        """The spot as a pack gives it: from the front of the room's nearest named furniture."""
        scene, geometry = self._scene, geometry_of(self._scene, self._scene.initial)
        fixed = [key for key, thing in scene.things.items() if thing.fixed and not thing.owner]
        standing = [key for key in fixed if scene.initial[key].pose.position[2] < 0.1]
        anchors = [key for key in standing if room_of(scene, key) == room] or fixed
        if not anchors:
            return None
        key = min(anchors, key=lambda key: round(ground_distance(point, geometry.centre(key)), 3))
        facing = geometry.facing_deg(key)
        x, y = ahead(geometry.centre(key), facing, scene[key].part.bounds.half[1])
        cos, sin = math.cos(math.radians(facing)), math.sin(math.radians(facing))
        east, north = point[0] - x, point[1] - y
        distance, aside = east * cos + north * sin, north * cos - east * sin
        before = self._stage.naming(key)
        return {"before": before, "distance": round(distance, 2), "aside": round(aside, 2)}
