"""From a scene and a state to what a renderer takes."""

import math

import numpy as np

from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.figure import Figure, built_in_figure
from interactive_world.physics.geometry import frame_index, frames_of, leaf_index
from interactive_world.physics.pose import Floats, transformed
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import ThingState, WorldState, volume_ml
from interactive_world.rendering.renderer import Drawable, RenderScene, Shot
from interactive_world.scenes import shapes
from interactive_world.scenes.model import Look, Piece, Vessel
from interactive_world.scenes.substances import mixture_material
from interactive_world.scenes.visuals import Material

BUILDING_ID = 1
BODY_ID = 2

_DISC = shapes.lathe(((1, 0), (0, 0)))
_COLUMN = shapes.cylinder(1, 1, 0, 10)
_STREAM_RADIUS_M = 0.005


def object_id(thing: Thing) -> int:
    """What a thing's pixels show in a picture's ids."""
    return thing.index + 3


class Stage:
    """One scene's drawables: the building, every thing, what is in each vessel, and the body."""

    def __init__(self, scene: Scene, figure: Figure | None = None) -> None:
        self._scene = scene
        self._figure = figure or built_in_figure()
        self._drawables = [Drawable(p.mesh, p.material, 0, BUILDING_ID) for p in scene.layout.shell]
        self._pieces: dict[str, dict[int, Piece]] = {}
        for thing in scene.things.values():
            leaf = thing.part.joint.pieces if thing.part.joint else ()
            framed = [(p, frame_index(thing)) for p in thing.part.pieces]
            framed += [(p, leaf_index(thing)) for p in leaf]
            self._pieces[thing.key] = {
                self._add(Drawable(piece.mesh, piece.material, frame, object_id(thing))): piece
                for piece, frame in framed
            }
        vessels = [thing for thing in scene.things.values() if thing.part.vessel]
        spare = 2 * len(scene.things) + 1
        self._fills = {
            thing.key: self._add(Drawable(_DISC, Material(), spare + i, object_id(thing)))
            for i, thing in enumerate(vessels)
        }
        self._stream = self._add(Drawable(_COLUMN, Material(), spare + len(vessels), BUILDING_ID))
        self._body = [
            self._add(Drawable(piece.mesh, piece.material, 0, BODY_ID, deforming=True))
            for piece in self._figure.pieces
        ]
        self.render_scene = RenderScene(tuple(self._drawables), scene.layout.lights)

    def shot(self, state: WorldState, camera: Floats | None = None) -> Shot:
        """A state from the head camera, or from another camera, which also sees the head."""
        frames = frames_of(self._scene, state)
        transforms = np.concatenate([frames, np.tile(np.eye(4), (len(self._fills) + 1, 1, 1))])
        materials = {
            index: piece.looks[look]
            for key, now in state.things.items()
            for look in _looks(self._scene[key], now)
            for index, piece in self._pieces[key].items()
            if look in piece.looks
        }
        liquids = self._pour(state, transforms)
        hidden = {self._stream, *self._fills.values()} - liquids.keys()
        if camera is None:
            hidden.update(self._body[self._figure.first_person_count :])
        return Shot(
            camera=head_camera(state.body) if camera is None else camera,
            transforms=transforms,
            hidden=frozenset(hidden),
            carried=frozenset(self._carried(state)) | liquids.keys(),
            materials=materials | liquids,
            skins=dict(zip(self._body, self._figure.skinned(state.body), strict=True)),
        )

    def _add(self, drawable: Drawable) -> int:
        self._drawables.append(drawable)
        return len(self._drawables) - 1

    def _carried(self, state: WorldState) -> list[int]:
        return [index for key in state.carried() for index in self._pieces[key]]

    def _pour(self, state: WorldState, transforms: Floats) -> dict[int, Material]:
        """Pose the surface in each vessel and any stream, and return their materials."""
        scene, materials = self._scene, {}
        for key, index in self._fills.items():
            vessel = scene[key].part.vessel
            if vessel and state[key].contents:
                radius, height = _level(vessel, volume_ml(state[key].contents))
                lifted = _scaled((radius, radius, 1), (0, 0, height))
                transforms[self._drawables[index].transform] = (
                    transforms[frame_index(scene[key])] @ lifted
                )
                materials[index] = mixture_material(state[key].contents)
        for key in state.held().values():
            into = state[key].pouring_into
            if into and state[key].contents:
                lip = transformed(
                    transforms[frame_index(scene[key])], (0, 0, scene[key].model.size[2])
                )
                bottom = transforms[frame_index(scene[into])][2, 3] + 0.01
                size = _STREAM_RADIUS_M, _STREAM_RADIUS_M, max(lip[2] - bottom, 0.001)
                transforms[self._drawables[self._stream].transform] = _scaled(
                    size, (*lip[:2], bottom)
                )
                materials[self._stream] = mixture_material(state[key].contents)
        return materials


def _looks(thing: Thing, state: ThingState) -> list[Look]:
    if not (state.running or state.ringing or state.calling or state.heated_ms):
        return []
    applies: dict[Look, bool] = {
        "running": state.running,
        "ringing": state.ringing,
        "calling": state.calling,
        "cooked": state.heated_ms >= thing.cook_ms,
        "burnt": thing.is_burnt(state),
    }
    return [look for look, shown in applies.items() if shown]


def _level(vessel: Vessel, amount_ml: int) -> tuple[float, float]:
    """The radius and height of the surface of so much liquid."""
    radii, heights = np.transpose(vessel.profile)
    levels = np.linspace(heights[0], heights[-1], 40)
    widths = np.interp(levels, heights, radii)
    volumes = np.cumsum(math.pi * widths**2)
    height = np.interp(amount_ml / vessel.capacity_ml, volumes / volumes[-1], levels)
    height = max(height, heights[0] + 0.004)
    return float(np.interp(height, levels, widths)), float(height)


def _scaled(size: tuple[float, float, float], position: tuple[float, float, float]) -> Floats:
    matrix = np.diag([*size, 1.0])
    matrix[:3, 3] = position
    return matrix
