"""The parts of a scene that are not objects: height, partitions, lights, finishes and garden."""

from collections.abc import Iterator
from typing import Any

import shapely

from interactive_world.scenes.behavior.items import FENCES, GROUND, LIGHTS, Item
from interactive_world.scenes.behavior.plan import Plan, kind_of
from interactive_world.scenes.behavior.walls import LINTEL_M, SAME_LINE_M, THICKEST_M

_ROUND_THE_HOUSE_M = 1.5
_FURTHEST_FENCE_M = 30
_LIT_BY_ONE_M2 = 14
_NAMES = {"corridor": "hall", "childs_room": "child's room", "pantry_room": "pantry"}
_FLOORS = {
    "bathroom": "tiles c9d3d6",
    "kitchen": "tiles d9d2c6",
    "utility_room": "tiles cfcfc8",
    "garage": "stone b4b2ad",
    "bedroom": "planks dcc09a",
}
_PAINTS = ("f1ebdd", "dfe3d6", "e4e8ee", "ece7dd", "efe2d8")


def ceiling_height(items: list[Item]) -> float:
    tops = sorted(item.top for item in items if item.kind == "walls" and item.top > 2)
    return round(min(max(tops[len(tops) // 2] if tops else 0, 2.45), 8), 2)


def garden_plot(items: list[Item], plan: Plan) -> Any:
    """The rectangle within the fence, or None for a scene that is all indoors and in one piece."""
    built = shapely.union_all(list(plan.rooms.values()))
    ground = [item.plan for item in items if item.is_outdoors and item.kind in GROUND | {"floors"}]
    if not ground and _is_one_building(plan):
        return None
    fences = [item.plan for item in items if item.kind in FENCES]
    plot = shapely.envelope(shapely.GeometryCollection(fences))
    if not plot.contains(built):
        plot = shapely.envelope(shapely.GeometryCollection(ground))
    least, most = (
        built.envelope.buffer(metres, join_style="mitre")
        for metres in (_ROUND_THE_HOUSE_M, _FURTHEST_FENCE_M)
    )
    bounds = shapely.union(plot.intersection(most), least).bounds
    return shapely.box(*(round(bound, 1) for bound in bounds))


def _is_one_building(plan: Plan) -> bool:
    return bool(shapely.union_all(list(plan.rooms.values())).geom_type == "Polygon")


def paving(items: list[Item], plot: Any, plan: Plan) -> list[Any]:
    """Patios and drives. The box of a path round the house says little, so it is dropped."""
    built = shapely.union_all(list(plan.rooms.values()))
    patches = (
        item.plan.envelope.intersection(plot)
        for item in items
        if item.is_outdoors and item.kind in ("floors", "driveway")
    )
    wide = (patch for patch in patches if not patch.buffer(-0.05).is_empty)
    return [corners_of(p) for p in wide if p.intersection(built).area < 0.1 * p.area][:100]


def corners_of(rectangle: Any) -> list[list[float]]:
    left, bottom, right, top = (round(bound, 2) for bound in rectangle.bounds)
    return [[left, bottom], [right, top]]


def partitions(items: list[Item], floor: Any, height: float) -> Iterator[tuple[Any, float]]:
    """The walls and pillars that stand within a room, each with its height."""
    core = floor.buffer(-SAME_LINE_M, join_style="mitre")
    for wall in items:
        thick = min(wall.size[:2]) > THICKEST_M
        if wall.kind != "walls" or wall.bottom > LINTEL_M or not wall.is_square:
            continue
        plan = wall.plan.envelope
        # A thick box is mostly the space within several walls, unless no room is in it.
        if plan.intersects(core) and not (thick and max(wall.size[:2]) > 2):
            for part in shapely.get_parts(plan.intersection(floor)):
                if part.intersects(core) and part.area > 0.9 * part.envelope.area > 0.004:
                    yield part.envelope, height if wall.top > 2 else round(max(wall.top, 0.1), 2)


def room_fields(key: str, shape: Any, items: list[Item]) -> dict[str, Any]:
    kind = kind_of(key)
    return {
        "kind": kind,
        "name": _NAMES.get(kind, kind.replace("_", " ")),
        "outline": [list(corner) for corner in shape.exterior.coords[:-1]],
        "floor": _FLOORS.get(kind, "planks"),
        "walls": f"matt {_PAINTS[sum(key.encode()) % len(_PAINTS)]}",
        "lights": _lights(shape, items),
    }


def _lights(shape: Any, items: list[Item]) -> list[list[float]]:
    """A few of the room's own lamps, spread out, or else the middle of each open part."""
    inner = shape.buffer(-0.3)
    lamps = [shapely.Point(item.centre[:2]) for item in items if item.kind in LIGHTS]
    lamps = [lamp for lamp in lamps if inner.contains(lamp)]
    count = min(4, max(1, round(shape.area / _LIT_BY_ONE_M2)))
    left, bottom, right, top = shape.bounds
    axis, spots = int(top - bottom > right - left), []
    for index in range(count):
        low, high = ([left, bottom], [right, top])
        pitch = (high[axis] - low[axis]) / count
        low[axis] += index * pitch
        high[axis] = low[axis] + pitch
        part = shapely.box(*low, *high).intersection(shape)
        middle = part.centroid if inner.contains(part.centroid) else part.representative_point()
        near = [lamp for lamp in lamps if lamp.distance(middle) < 0.8]
        spot = min(near, key=middle.distance, default=middle)
        spots.append([round(spot.x, 2), round(spot.y, 2)])
    return spots
