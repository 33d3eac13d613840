"""A scene on one sheet: its plan, and what someone standing in it sees."""

import math
from itertools import zip_longest

import numpy as np
import shapely
from PIL import Image, ImageDraw

from interactive_world.authoring.plan_drawing import INK, PAPER, draw_plan
from interactive_world.motion.grid import grid_of
from interactive_world.motion.search import CELL_M
from interactive_world.physics.geometry import Geometry, geometry_of
from interactive_world.physics.pose import Floats, ahead, bearing
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import WorldState
from interactive_world.rendering.choice import DEFAULT_RENDERER, make_renderer
from interactive_world.rendering.renderer import Optics
from interactive_world.rendering.stage import Stage
from interactive_world.rendering.views import look_at
from interactive_world.scenes.layout import Room
from interactive_world.scenes.lettering import font
from interactive_world.scenes.visuals import Vec3

_OPTICS = Optics(width=432, height=324)
_COLUMNS, _ROWS = 2, 3
_GAP_PX, _TITLE_PX, _PLAN_PX = 8, 44, 900
_EYE_M, _AIM_M, _AIM_HEIGHT_M = 1.58, 3.0, 0.95
_ELBOW_ROOM_M = 0.25
_CLOSE_M = 1.3
_HALF_VIEW_RAD = 0.7
_MOST_SPOTS = 150
_AWAY_MM = 400_000


def draw_sheet(scene: Scene) -> Image.Image:
    geometry = geometry_of(scene, scene.initial)
    views = _views(geometry)
    across, down = _OPTICS.width + _GAP_PX, _OPTICS.height + _GAP_PX
    sheet = Image.new("RGB", (_PLAN_PX + _COLUMNS * across, _TITLE_PX + _ROWS * down), PAPER)
    poses = [pose for _, pose in views]
    sheet.paste(draw_plan(geometry, poses, (_PLAN_PX, _ROWS * down - _GAP_PX)), (0, _TITLE_PX))
    draw, layout = ImageDraw.Draw(sheet), scene.layout
    area = sum(shapely.Polygon(room.outline).area for room in layout.rooms)
    rooms = f"{len(layout.rooms)} room{'s' * (len(layout.rooms) > 1)}"
    title = (
        f"{layout.name}: {layout.kind}, {rooms}, {area:.0f} m², {len(layout.placements)} objects"
    )
    draw.text((20, _TITLE_PX / 2), title, INK, font(22), "lm")
    stage, renderer = Stage(scene), make_renderer(DEFAULT_RENDERER)
    renderer.load(stage.render_scene)
    nobody = WorldState(scene.initial.things, scene.initial.body._replace(x=_AWAY_MM))
    for index, (room, (x, y, heading)) in enumerate(views):
        camera = look_at((x, y, _EYE_M), (*ahead((x, y), heading, _AIM_M), _AIM_HEIGHT_M))
        picture = renderer.render(stage.shot(nobody, camera), _OPTICS)
        left, top = _PLAN_PX + index % _COLUMNS * across, _TITLE_PX + index // _COLUMNS * down
        sheet.paste(Image.fromarray(picture.color), (left, top))
        caption = f"{index + 1}  {room.name}"
        draw.text((left + 8, top + 6), caption, "white", font(16), stroke_width=2, stroke_fill=INK)
    return sheet


def _views(geometry: Geometry) -> list[tuple[Room, Vec3]]:
    """A view of each of the fullest rooms; then, while there is space, more of them."""
    scene = geometry.scene
    grid = grid_of(geometry)
    spots = grid.origin + np.argwhere(grid.clearance >= _ELBOW_ROOM_M)[:, ::-1] * CELL_M
    things = [each for each in scene.things.values() if not (each.owner or each.can("spill"))]
    points = np.array([geometry.centre(each.key)[:2] for each in things]).reshape(-1, 2)
    weights = np.array([math.prod(each.model.size) ** 0.25 for each in things])
    # Nobody admires a room from behind its door, or from inside the shower.
    for thing, point in zip(things, points, strict=True):
        if thing.model.size[2] > _EYE_M:
            is_bulky = thing.part.joint or thing.model.size[0] > 1
            spots = spots[np.hypot(*(spots - point).T) > (1.05 if is_bulky else 0.7)]
    found = []
    for room in scene.layout.rooms:
        outline = shapely.Polygon(room.outline)
        inside = shapely.contains_xy(outline, *points.T)
        standing = spots[shapely.contains_xy(outline.buffer(-0.3), *spots.T)]
        standing = standing[:: len(standing) // _MOST_SPOTS + 1]
        poses = _best_poses(standing, points[inside], weights[inside], outline)
        found.append((weights[inside].sum(), [(room, pose) for pose in poses]))
    by_room = [views for _, views in sorted(found, key=lambda each: -each[0])]
    in_turn = [view for turn in zip_longest(*by_room) for view in turn if view]
    return in_turn[: _COLUMNS * _ROWS]


def _best_poses(
    spots: Floats, points: Floats, weights: Floats, outline: shapely.Polygon
) -> list[Vec3]:
    """Poses that look across the room, each showing as much as it can that the others do not."""
    if not len(spots):
        return []
    middle = shapely.maximum_inscribed_circle(outline, 0.05).coords[0]
    middle = outline.centroid.coords[0] if outline.convex_hull.equals(outline) else middle
    headings = np.array([bearing(spot, middle) for spot in spots])
    offsets = points - spots[:, None]
    askew = np.arctan2(offsets[..., 1], offsets[..., 0]) - np.radians(headings)[:, None]
    shown = np.cos(askew) > math.cos(_HALF_VIEW_RAD)
    away = np.hypot(offsets[..., 0], offsets[..., 1])
    # What stands right before the eye hides the rest.
    hiding = (shown & (away < _CLOSE_M)) @ weights**2
    poses: list[Vec3] = []
    penalty, fresh = 2 * hiding - 0.1 * np.hypot(*(spots - middle).T), weights
    for _ in range(_ROWS):
        best = int(np.argmax(shown @ fresh - penalty))
        poses.append((float(spots[best, 0]), float(spots[best, 1]), float(headings[best])))
        fresh = np.where(shown[best], fresh / 4, fresh)
        penalty = penalty + 100 * (np.cos(np.radians(headings - headings[best])) > 0.5)
    return poses
