"""The stages of a picture, in order."""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from interactive_world.errors import InputError
from interactive_world.rendering.raster import lights
from interactive_world.rendering.raster.culling import find_footprints, front_to_back
from interactive_world.rendering.raster.facets import LOOK, find_facets
from interactive_world.rendering.raster.filtering import blur
from interactive_world.rendering.raster.geometry import Geometry
from interactive_world.rendering.raster.grid import GRID_ROW, cell_count, cell_size, fill_grid
from interactive_world.rendering.raster.haze import add_puffs
from interactive_world.rendering.raster.lens import Rays, check_optics, focal_length, project
from interactive_world.rendering.raster.materials import Palette
from interactive_world.rendering.raster.occlusion import occlude
from interactive_world.rendering.raster.output import to_depth, to_rgb
from interactive_world.rendering.raster.scanning import scan
from interactive_world.rendering.raster.shadows import Casters, ShadowCube
from interactive_world.rendering.raster.smoothing import smooth_edges
from interactive_world.rendering.raster.vectors import Doubles, Floats, Records, f32
from interactive_world.rendering.raster.visibility import Visibility, draw
from interactive_world.rendering.renderer import Extra, Optics, Picture, RenderScene, Shot
from interactive_world.scenes.visuals import Light

MAX_CUBES = 16


class RasterRenderer:
    """Draws on the calling thread. Each thread needs a renderer of its own."""

    def __init__(self) -> None:
        self._palette = Palette()
        self._visibility = Visibility(np.empty((0, 0), f32), np.empty((0, 0), np.int32))
        self._grid = np.empty(0, GRID_ROW)
        self.load(RenderScene((), ()))

    def load(self, scene: RenderScene) -> None:
        for index, drawable in enumerate(scene.drawables):
            if drawable.transform < 0 or drawable.object_id < 1:
                raise InputError(
                    f"Drawable {index} needs a transform of 0 or more and an object_id above 0."
                )
        self._geometry = Geometry(scene.drawables)
        self._scene = scene
        self._transform_of = np.array([each.transform for each in scene.drawables], np.intp)
        self._object_ids = np.array([each.object_id for each in scene.drawables], np.int32)
        self._deforming = np.array([each.deforming for each in scene.drawables], np.bool_)
        self._cubes: dict[Light, ShadowCube] = {}
        self._casters: Casters | None = None

    def render(self, shot: Shot, optics: Optics) -> Picture:
        check_optics(optics)
        projection, rays = project(shot.camera, optics)
        self._check_indices((*shot.hidden, *shot.carried, *shot.materials))
        own_poses = self._poses(shot)
        shown, carried = ~self._mask(shot.hidden), self._mask(shot.carried)
        still = shown & ~carried & ~self._deforming
        self._geometry.deform(shot)
        geometry, poses = self._geometry, own_poses
        if shot.extras:
            poses = np.concatenate([own_poses, _extra_poses(shot.extras)])
            geometry = geometry.extended([extra.mesh for extra in shot.extras])
            shown = np.append(shown, np.ones(len(shot.extras), np.bool_))

        visibility = self._cleared_visibility(optics)
        height, width = shape = visibility.serials.shape
        to_screen, footprints = find_footprints(geometry.instances, poses, projection, shape)
        order = front_to_back(footprints, shown)
        draw(visibility, geometry, to_screen, footprints, order, (0, 0, width, height))
        looks_of = partial(self._looks, shot, carried)
        facets = find_facets(visibility.serials, geometry, poses, to_screen, looks_of)

        size = cell_size(optics)
        grid, cells = self._grid_rows(cell_count(height, size)), cell_count(width, size)
        fill_grid(grid, cells, size, *visibility, facets, rays)
        casters = self._cast(own_poses, still) if optics.effects else None
        self._gather_light(grid, cells, rays, casters)
        if optics.effects:
            occlude(grid, cells, focal_length(optics) / size)
            blur(grid, cells)

        pixels, ids = scan(visibility, facets, self._palette.texels, grid, rays, optics)
        if optics.effects and optics.supersample == 1:
            smooth_edges(pixels, visibility, facets)
        picture = Picture(to_rgb(pixels), to_depth(visibility.nearness, optics.supersample), ids)
        if shot.puffs:
            add_puffs(picture, shot.puffs, projection, optics)
        return picture

    def _poses(self, shot: Shot) -> Doubles:
        transforms = np.asarray(shot.transforms, np.float64)
        needed = self._transform_of.max(initial=-1) + 1
        if transforms.shape[1:] != (4, 4) or len(transforms) < needed:
            raise InputError(
                f"The shot's transforms have shape {transforms.shape}. "
                f"The scene needs {needed} x 4 x 4."
            )
        if not np.isfinite(transforms).all():
            raise InputError("The shot's transforms must be finite numbers.")
        return np.ascontiguousarray(transforms[self._transform_of, :3])

    def _check_indices(self, indices: Iterable[int]) -> None:
        count = len(self._scene.drawables)
        if strays := [index for index in indices if not 0 <= index < count]:
            raise InputError(f"The shot names drawable {min(strays)}, but {count} are loaded.")

    def _mask(self, indices: Iterable[int]) -> NDArray[np.bool_]:
        mask = np.zeros(len(self._scene.drawables), np.bool_)
        mask[list(indices)] = True
        return mask

    def _cleared_visibility(self, optics: Optics) -> Visibility:
        shape = optics.height * optics.supersample, optics.width * optics.supersample
        if self._visibility.serials.shape != shape:
            self._visibility = Visibility(np.empty(shape, f32), np.empty(shape, np.int32))
        for plane in self._visibility:
            plane.view(np.uint8).fill(0)  # bytes are filled far faster
        return self._visibility

    def _grid_rows(self, count: int) -> Records:
        if len(self._grid) < count:
            self._grid = np.empty(count, GRID_ROW)
        return self._grid[:count]

    def _looks(self, shot: Shot, carried: NDArray[np.bool_], indices: NDArray[np.intp]) -> Records:
        drawables = self._scene.drawables
        own = indices[indices < len(drawables)]
        extras = [shot.extras[i - len(drawables)] for i in indices[len(own) :].tolist()]
        materials = [shot.materials.get(i) or drawables[i].material for i in own.tolist()]
        looks = np.zeros(len(indices), LOOK)
        looks["paint"] = self._palette.paints(materials + [extra.material for extra in extras])
        looks["object_id"][: len(own)] = self._object_ids[own]
        looks["object_id"][len(own) :] = [extra.object_id for extra in extras]
        looks["rank"][: len(own)] = np.where(self._deforming[own], 2, carried[own])
        return looks

    def _cast(self, poses: Doubles, wanted: NDArray[np.bool_]) -> Casters:
        """The same object as last time if nothing differs, which spares each cube a comparison."""
        last = self._casters
        if last and np.array_equal(wanted, last.wanted) and np.array_equal(poses, last.poses):
            return last
        self._casters = Casters.posed(self._geometry, poses, wanted)
        return self._casters

    def _gather_light(self, grid: Records, cells: int, rays: Rays, casters: Casters | None) -> None:
        beam = np.empty(1, lights.BEAM)[0]
        for light in self._scene.lights:
            lamp = lights.place_lamp(light, rays.eye)
            if lights.reaches_grid(grid, cells, lamp, beam):
                cube = self._shadow_cube(light, casters) if casters else lights.NO_SHADOWS
                lights.add_light(grid, cells, lamp, cube, beam)
        lights.finish_lights(grid, cells)

    def _shadow_cube(self, light: Light, casters: Casters) -> Floats:
        cube = self._cubes.pop(light, None) or ShadowCube(light, self._geometry, lights.FADE_M)
        cube.update(casters)
        self._cubes[light] = cube
        if len(self._cubes) > MAX_CUBES:
            del self._cubes[next(iter(self._cubes))]  # the one unused for longest
        return cube.nearness.ravel()


def _extra_poses(extras: Sequence[Extra]) -> Doubles:
    if all(np.shape(extra.pose) == (4, 4) and extra.object_id > 0 for extra in extras):
        poses = np.array([extra.pose for extra in extras], np.float64)
        if np.isfinite(poses).all():
            return poses[:, :3]
    raise InputError("Each extra needs a 4x4 pose of finite numbers and an object_id above 0.")
