"""MuJoCo's scene and buffers. Use this only on the OpenGL thread, once that has started."""

import functools
from typing import Any

import mujoco
import numpy as np
from numpy.typing import NDArray
from OpenGL import GL

from interactive_world.rendering.opengl.lighting import paint, room_light, set_lights
from interactive_world.rendering.opengl.uploads import TEXTURE_SLOTS, DisplayLists, TextureSlots
from interactive_world.rendering.raster.arrangement import Arrangement, LoadedScene
from interactive_world.rendering.raster.culling import find_footprints, front_to_back
from interactive_world.rendering.raster.lens import NEAR_M, focal_length, project
from interactive_world.rendering.raster.shadows import Casters
from interactive_world.rendering.raster.vectors import Doubles, Floats, Integers
from interactive_world.rendering.renderer import Optics, Shot

FAR_M = 2000.0
MULTISAMPLES = 4
SHADOW_SIDE = 2048
_FLAG = mujoco.mjtRndFlag


class _Buffers:
    """A MuJoCo context. Its model holds nothing but settings and empty textures."""

    def __init__(self, samples: int, textured: bool) -> None:
        spec = mujoco.MjSpec()
        spec.visual.quality.offsamples = samples
        spec.visual.quality.shadowsize = SHADOW_SIDE if textured else 0
        for name in map(str, range(TEXTURE_SLOTS if textured else 0)):
            flat = mujoco.mjtBuiltin.mjBUILTIN_FLAT
            kind = mujoco.mjtTexture.mjTEXTURE_2D
            spec.add_texture(name=name, type=kind, builtin=flat, width=1, height=1)
            spec.add_material(name=name).textures[mujoco.mjtTextureRole.mjTEXROLE_RGB] = name
        self.context = mujoco.MjrContext(spec.compile(), 100)
        self.context.readDepthMap = mujoco.mjtDepthMap.mjDEPTH_ZEROFAR
        self.textures = TextureSlots(self.context.texture)

    def draw(self, scene: Any, width: int, height: int, depth: Floats | None) -> NDArray[np.uint8]:
        """Rows run from the bottom up."""
        if (self.context.offWidth, self.context.offHeight) != (width, height):
            mujoco.mjr_resizeOffscreen(width, height, self.context)
        color, viewport = (
            np.empty((height, width, 3), np.uint8),
            mujoco.MjrRect(0, 0, width, height),
        )
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, self.context)
        mujoco.mjr_render(viewport, scene, self.context)
        mujoco.mjr_readPixels(color, depth, viewport, self.context)
        return color


class Device:
    """``stage`` a shot, and then read its ``color`` and its ``depth_and_ids``."""

    def __init__(self) -> None:
        self.name = GL.glGetString(GL.GL_RENDERER).decode()
        self._lists = DisplayLists()
        self._for_ids = _Buffers(0, textured=False)
        self._for_color: dict[int, _Buffers] = {}
        self._optics = Optics()
        self._make_scene(1000)

    def stage(self, loaded: LoadedScene, shot: Shot, optics: Optics, cull: bool = True) -> None:
        """MuJoCo draws all it is given, so ``cull`` keeps back what can have no effect."""
        projection, _ = project(shot.camera, optics)
        arranged, self._optics = loaded.arrange(shot), optics
        shape = optics.height * optics.supersample, optics.width * optics.supersample
        instances = arranged.geometry.instances
        _, footprints = find_footprints(instances, arranged.poses, projection, shape)
        seen = front_to_back(footprints, arranged.shown)
        if not cull:
            seen = np.append(seen, np.setdiff1d(np.flatnonzero(arranged.shown), seen))
        light, casting = (
            room_light(loaded.lights, shot.camera[:3, 3]),
            np.zeros_like(arranged.still),
        )
        if light and optics.effects:
            casting = Casters.posed(arranged.geometry, arranged.poses, arranged.still).around(light)
        self._set_geoms(arranged, seen, casting)
        self._set_camera(shot.camera)
        set_lights(self._scene, shot.camera, light, shot.lamps)

    def color(self) -> NDArray[np.uint8]:
        """At every sample, and black where nothing is."""
        optics = self._optics
        self._set_flags(_FLAG.mjRND_SHADOW if optics.effects else _FLAG.mjRND_CULL_FACE)
        width, height = optics.width * optics.supersample, optics.height * optics.supersample
        return self._color_buffers().draw(self._scene, width, height, None)[::-1]

    def depth_and_ids(self) -> tuple[Floats, Integers]:
        width, height = self._optics.width, self._optics.height
        self._set_flags(_FLAG.mjRND_SEGMENT, _FLAG.mjRND_IDCOLOR)
        stored = np.empty((height, width), np.float32)
        color = self._for_ids.draw(self._scene, width, height, stored)[::-1].astype(np.int32)
        geoms = color[..., 0] | color[..., 1] << 8 | color[..., 2] << 16
        depth = 1 / (stored[::-1] * np.float32(1 / NEAR_M - 1 / FAR_M) + np.float32(1 / FAR_M))
        depth[geoms == 0] = np.inf
        return np.asarray(depth, np.float32), self._object_ids[geoms]

    def _make_scene(self, capacity: int) -> None:
        self._scene = mujoco.MjvScene(mujoco.MjSpec().compile(), capacity)
        self._geoms = self._scene.geoms
        for index, geom in enumerate(self._geoms):
            mesh = mujoco.mjtGeom.mjGEOM_MESH
            mujoco.mjv_initGeom(geom, mesh, np.ones(3), np.zeros(3), np.eye(3).ravel(), np.ones(4))
            geom.segid, geom.texcoord = index, 1

    def _color_buffers(self) -> _Buffers:
        samples = MULTISAMPLES if self._optics.effects and self._optics.supersample == 1 else 0
        if samples not in self._for_color:
            self._for_color[samples] = _Buffers(samples, textured=True)
        return self._for_color[samples]

    def _set_geoms(
        self, arranged: Arrangement, seen: NDArray[np.intp], casting: NDArray[np.bool_]
    ) -> None:
        order = np.append(seen, np.setdiff1d(np.flatnonzero(casting), seen))
        if len(order) > len(self._geoms):
            self._make_scene(2 * len(order))
        materials = [arranged.material(index) for index in order.tolist()]
        textures = [
            each.texture if place < len(seen) and not arranged.clear[index] else None
            for place, (index, each) in enumerate(zip(order, materials, strict=True))
        ]
        slots = self._color_buffers().textures.lend([each for each in textures if each])
        self._lists.begin_shot()
        poses = arranged.poses[order]
        mirrored = (np.linalg.det(poses[:, :, :3]) < 0).tolist()
        for place, index in enumerate(order.tolist()):
            geom, mesh, skin = (
                self._geoms[place],
                arranged.mesh(index),
                arranged.shot.skins.get(index),
            )
            # With no meshes in the model, MuJoCo counts their display lists from zero.
            geom.dataid = (
                self._lists.skin(mesh, *skin, mirrored[place])
                if skin
                else self._lists.rigid(mesh, mirrored[place])
            )
            geom.pos, geom.mat = poses[place, :, 3], poses[place, :, :3]
            geom.matid = slots.get(texture, -1) if (texture := textures[place]) else -1
            if hasattr(geom, "texid"):  # older versions go by the material alone
                geom.texid = geom.matid
            # Decor casts no shadow.
            category = mujoco.mjtCatBit
            geom.category = category.mjCAT_STATIC if casting[index] else category.mjCAT_DECOR
            paint(geom, materials[place])
        self._scene.ngeom = len(order)
        self._object_ids = np.append(0, arranged.object_ids[order]).astype(np.int32)

    def _set_camera(self, pose: Doubles) -> None:
        optics = self._optics
        top = NEAR_M * optics.height * optics.supersample / 2 / focal_length(optics)
        for camera in self._scene.camera:
            camera.pos, camera.forward, camera.up = pose[:3, 3], -pose[:3, 2], pose[:3, 1]
            camera.frustum_bottom, camera.frustum_top = -top, top
            camera.frustum_near, camera.frustum_far = NEAR_M, FAR_M

    def _set_flags(self, *flags: Any) -> None:
        self._scene.flags[:] = 0
        for flag in (_FLAG.mjRND_CULL_FACE, *flags):
            self._scene.flags[flag] = 1


@functools.cache
def device() -> Device:
    return Device()
