"""A scene from above, as a labelled plan with north at the top."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely
from PIL import Image, ImageDraw

from interactive_world.physics.body.state import FULL
from interactive_world.physics.geometry import Geometry, leaf_index, leaf_matrix
from interactive_world.physics.pose import Floats, ahead
from interactive_world.physics.scene import Thing
from interactive_world.scenes.lettering import font
from interactive_world.scenes.model import Box
from interactive_world.scenes.visuals import Vec3

PAPER, INK = "#fbfaf7", "#26282c"
_FLOORS = ("#f1e9da", "#e3ebe0", "#e1e8f0", "#f2e4e0", "#eae4ef")
_FURNITURE, _SEAT, _RUG, _LINE = "#ffffff", "#d9c7a6", "#00000012", "#7b7f86"
_WINDOW, _VIEW, _START, _ROOM_NAME = "#6db9ea", "#d2452f", "#218a4a", "#2c5a96"
_MARGIN_M = 0.6
_LABELLED_M = 0.27
_SMOOTHING = 2

Pixel = tuple[float, float]


@dataclass
class _Canvas:
    draw: ImageDraw.ImageDraw
    corner: Pixel
    scale: float
    labelled: list[shapely.Polygon] = field(default_factory=list)

    def pixel(self, point: Sequence[float]) -> Pixel:
        return (point[0] - self.corner[0]) * self.scale, (self.corner[1] - point[1]) * self.scale

    def footprint(self, box: Box, frame: Floats | None = None) -> list[Pixel]:
        signs = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
        corners = box.centre[:2] + signs * box.half[:2]
        if frame is not None:
            corners = corners @ frame[:2, :2].T + frame[:2, 3]
        return [self.pixel(corner) for corner in corners]

    def label(self, spots: Sequence[Pixel], text: str, size: int, ink: str) -> None:
        """Write at the first spot where no other label is, if there is one."""
        face = font(size * _SMOOTHING)
        for spot in spots:
            bounds = self.draw.multiline_textbbox(spot, text, face, "mm", 0, "center")
            if not any(shapely.intersects(shapely.box(*bounds), self.labelled)):
                self.labelled.append(shapely.box(*bounds))
                self.draw.multiline_text(
                    spot, text, ink, face, "mm", 0, "center", stroke_width=2, stroke_fill="white"
                )
                return


def draw_plan(geometry: Geometry, views: Sequence[Vec3], size: tuple[int, int]) -> Image.Image:
    """``views`` are marked with their numbers: each is an x, a y and a heading."""
    scene, layout = geometry.scene, geometry.scene.layout
    corners = np.array([corner for room in layout.rooms for corner in room.outline])
    low, high = corners.min(axis=0), corners.max(axis=0)
    pixels = np.multiply(size, _SMOOTHING)
    scale = float(min(pixels / (high - low + 2 * _MARGIN_M)))
    corner = (low + high) / 2 + pixels / scale / 2 * (-1, 1)
    image = Image.new("RGB", tuple(pixels.tolist()), PAPER)
    canvas = _Canvas(ImageDraw.Draw(image, "RGBA"), tuple(corner), scale)
    for index, room in enumerate(layout.rooms):
        canvas.draw.polygon([*map(canvas.pixel, room.outline)], _FLOORS[index % len(_FLOORS)])
    things = [
        thing
        for thing in scene.things.values()
        if not (thing.owner or scene.initial[thing.key].support or thing.can("spill"))
    ]
    for thing in sorted(things, key=lambda each: geometry.centre(each.key)[2]):
        _furniture(canvas, geometry, thing)
    for wall in layout.walls:
        if wall.centre[2] - wall.half[2] < 1:
            canvas.draw.polygon(canvas.footprint(wall), INK)
    for window in layout.windows:
        canvas.draw.polygon(canvas.footprint(window), _WINDOW)
    _marker(canvas, layout.start, "S", _START)
    for number, view in enumerate(views, start=1):
        _marker(canvas, view, str(number), _VIEW)
    _labels(canvas, geometry, things)
    left, bottom = 20 * _SMOOTHING, image.height - 8 * _SMOOTHING
    canvas.draw.line([(left, bottom), (left + scale, bottom)], INK, 2 * _SMOOTHING)
    canvas.label([(left + scale + 18 * _SMOOTHING, bottom - 2)], "1 m", 13, INK)
    return image.reduce(_SMOOTHING)


def _furniture(canvas: _Canvas, geometry: Geometry, thing: Thing) -> None:
    frame, joint = geometry.frame(thing.key), thing.part.joint
    outline = canvas.footprint(thing.part.bounds, frame)
    if joint and thing.can("passage"):
        edge = (-joint.origin[0], *joint.origin[1:], 1)
        arc = [frame @ leaf_matrix(joint, FULL * step // 10) @ edge for step in range(11)]
        canvas.draw.line([canvas.pixel(point.tolist()) for point in arc], _LINE, 2)
        for box in joint.colliders:
            canvas.draw.polygon(canvas.footprint(box, geometry.frames[leaf_index(thing)]), _LINE)
    elif thing.can("flat"):
        canvas.draw.polygon(outline, _RUG)
    elif _is_hung(geometry, thing):
        canvas.draw.polygon(outline, None, _LINE)
    else:
        canvas.draw.polygon(outline, _SEAT if thing.can("sit") else _FURNITURE, _LINE, 2)


def _is_hung(geometry: Geometry, thing: Thing) -> bool:
    return geometry.scene.initial[thing.key].pose.z > 0


def _marker(canvas: _Canvas, pose: Vec3, text: str, color: str) -> None:
    (x, y), radius = canvas.pixel(pose), 9 * _SMOOTHING
    reach = radius / canvas.scale
    wedge = [
        ahead(pose[:2], pose[2] + turn, far * reach) for turn, far in ((-60, 1), (0, 2), (60, 1))
    ]
    canvas.draw.polygon([*map(canvas.pixel, wedge)], color)
    canvas.draw.circle((x, y), radius, color)
    canvas.draw.text((x, y), text, "white", font(13 * _SMOOTHING), "mm")
    canvas.labelled.append(shapely.Point(x, y).buffer(radius))


def _name(geometry: Geometry, thing: Thing) -> str:
    """A counter is better known by the hob or oven that it bears."""
    scene = geometry.scene
    borne = (*scene.parts_of(thing.key), *(scene[k] for k in scene.initial.resting_on(thing.key)))
    return next((each for each in borne if each.part.device in ("hob", "oven")), thing).noun


def _labels(canvas: _Canvas, geometry: Geometry, things: Sequence[Thing]) -> None:
    standing = [each for each in things if not (_is_hung(geometry, each) or each.can("flat"))]
    plans = {
        each.key: shapely.Polygon(canvas.footprint(each.part.bounds, geometry.frame(each.key)))
        for each in standing
    }
    taken = shapely.union_all([*plans.values(), *canvas.labelled])
    for room in geometry.scene.layout.rooms:
        floor = shapely.Polygon([*map(canvas.pixel, room.outline)])
        free = floor.difference(taken)
        circle = shapely.maximum_inscribed_circle(floor if free.is_empty else free, 2)
        x, y = circle.coords[0]
        spots = [(x, y + shift * _SMOOTHING) for shift in (0, 30, -30)]
        canvas.label(spots, room.name.upper().replace(" ", "\n"), 14, _ROOM_NAME)
    for thing in sorted(standing, key=lambda each: -plans[each.key].area):
        x, y = plans[thing.key].centroid.coords[0]
        if min(thing.model.size[:2]) >= _LABELLED_M:
            words = _name(geometry, thing).replace(" ", "\n")
            spots = [(x, y + shift * _SMOOTHING) for shift in (0, 7, -7)]
            canvas.label(spots, words, 11 if canvas.scale > 75 * _SMOOTHING else 10, INK)
        elif thing.model.category == "front_door":
            outside = ahead(geometry.centre(thing.key)[:2], geometry.facing_deg(thing.key), -0.33)
            canvas.label([canvas.pixel(outside)], thing.noun.replace(" ", "\n"), 11, _START)
