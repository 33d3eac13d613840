"""A place from above, as shapes in metres for the page to draw, and what moves over it."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import shapely

from interactive_world.episode.episode import Episode
from interactive_world.physics.geometry import (
    Geometry,
    frame_index,
    frames_of,
    geometry_of,
    leaf_index,
)
from interactive_world.physics.pose import Floats, transformed
from interactive_world.physics.scene import Thing
from interactive_world.scenes.layout import Room
from interactive_world.scenes.model import Box
from interactive_world.semantics.formula import words_in

Data = dict[str, Any]
Outline = list[list[float]]

_LABELLED_M = 0.27
_STEP_MS = 200
_MOST_STEPS_AN_ACTION = 150
_MOST_MARKED = 16
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def plan_of(opening: Episode) -> Data:
    """The rooms and furniture as they stand at the request."""
    scene, state = opening.world.scene, opening.world.state
    geometry, layout = geometry_of(scene, state), scene.layout
    standing = [
        thing
        for thing in scene.things.values()
        if not (thing.owner or state[thing.key].support or state[thing.key].hand)
        and not thing.can("spill")
        and scene.is_there(state, thing.key)
    ]
    standing.sort(key=lambda thing: geometry.centre(thing.key)[2])
    furniture = [_piece(geometry, thing, state[thing.key].pose.z > 0) for thing in standing]
    solid = [shapely.Polygon(each["outline"]) for each in furniture if each["label"]]
    taken = shapely.union_all(solid)
    return {
        "rooms": [_room(room, taken) for room in layout.rooms],
        "walls": [_outline(wall) for wall in layout.walls if wall.centre[2] - wall.half[2] < 1],
        "windows": [_outline(window) for window in layout.windows],
        "furniture": furniture,
    }


def tracks_of(episode: Episode) -> Data:
    """``path`` has a time, x, y and the camera's heading; each thing's ``track`` a time, x and y.

    The things are those that the pack's evidence and goals name.
    """
    scene, marked = episode.world.scene, _deciding(episode)
    path: list[list[float]] = []
    tracks: dict[str, list[list[float]]] = {key: [] for key in marked}
    times_ms = _times_ms(episode)
    for time_ms, world in zip(times_ms, episode.worlds_at(times_ms), strict=True):
        body, frames = world.state.body, frames_of(scene, world.state)
        _extend(path, time_ms, (*body.position, (body.heading + body.gaze_yaw) / 100 % 360))
        for key, track in tracks.items():
            centre = transformed(frames[frame_index(scene[key])], scene[key].part.bounds.centre)
            _extend(track, time_ms, centre[:2])
    things = [
        {"key": key, "noun": scene[key].noun, "role": role, "track": tracks[key]}
        for key, role in marked.items()
    ]
    return {"path": path, "things": things}


def _deciding(episode: Episode) -> dict[str, str]:
    instance = episode.instance
    seen = (key for each in instance.evidence for key in (*each.things, each.entering) if key)
    roles = dict.fromkeys(seen, "evidence")
    for check in (*instance.goals, *instance.never):
        for word in words_in(check.formula):
            roles.setdefault(word, "goal")
    things = [key for key in roles if key in instance.scene.things]
    return {key: roles[key] for key in things[:_MOST_MARKED]}


def _times_ms(episode: Episode) -> list[int]:
    times = {0, episode.now_ms}
    for action in filter(None, (*episode.actions, episode.doing)):
        end_ms = action.after.now_ms if action.after else episode.now_ms
        step_ms = max(_STEP_MS, (end_ms - action.start_ms) // _MOST_STEPS_AN_ACTION)
        times.update(range(action.start_ms, end_ms, step_ms), action.moments_ms, [end_ms])
    return sorted(time for time in times if time <= episode.now_ms)


def _extend(track: list[list[float]], time_ms: int, values: Iterable[float]) -> None:
    """Of a stretch in which nothing changes, only the two ends are kept."""
    rounded = [round(float(value), 2) for value in values]
    if len(track) > 1 and track[-1][1:] == track[-2][1:] == rounded:
        track.pop()
    track.append([time_ms, *rounded])


def _outline(box: Box, frame: Floats | None = None) -> Outline:
    corners = box.centre[:2] + _CORNERS * box.half[:2]
    if frame is not None:
        corners = corners @ frame[:2, :2].T + frame[:2, 3]
    outline: Outline = corners.round(3).tolist()
    return outline


def _piece(geometry: Geometry, thing: Thing, is_hung: bool) -> Data:
    joint = thing.part.joint
    if joint and joint.colliders and thing.can("passage"):
        leaf = _outline(joint.colliders[0], geometry.frames[leaf_index(thing)])
        return {"kind": "door", "outline": leaf, "label": ""}
    kind = "rug" if thing.can("flat") else "hung" if is_hung else "solid"
    is_labelled = kind == "solid" and min(thing.model.size[:2]) >= _LABELLED_M
    return {
        "kind": "seat" if thing.can("sit") else kind,
        "outline": _outline(thing.part.bounds, geometry.frame(thing.key)),
        "label": _name(geometry, thing) if is_labelled else "",
    }


def _name(geometry: Geometry, thing: Thing) -> str:
    """A counter is better known by the hob or oven that it bears."""
    scene = geometry.scene
    borne = (*scene.parts_of(thing.key), *(scene[k] for k in scene.initial.resting_on(thing.key)))
    return next((each for each in borne if each.part.device in ("hob", "oven")), thing).noun


def _room(room: Room, taken: shapely.Geometry) -> Data:
    floor = shapely.Polygon(room.outline)
    free = floor.difference(taken)
    middle: Sequence[float] = shapely.maximum_inscribed_circle(
        floor if free.is_empty else free, 0.05
    ).coords[0]
    return {"name": room.name, "outline": room.outline, "label_at": middle}
