"""Letting lumps tumble in a fresh MuJoCo model of their surroundings."""

import functools
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from interactive_world.physics.boxes import Boxes
from interactive_world.physics.geometry import Capsule, Geometry
from interactive_world.physics.lumps import Lump
from interactive_world.physics.pose import Floats, Vec2
from interactive_world.scenes.model import Model
from interactive_world.scenes.textures import pattern
from interactive_world.scenes.visuals import Vec3

FRAME_MS = 40

BREAKING_M_PER_S = 2.9
"""The speed at which a fragile thing breaks on something hard: that of a fall of 0.43 m."""

BREAKING_ON_A_RUG_M_PER_S = 5.4
"""That of a fall of 1.5 m. On upholstery, bedding and clothes nothing breaks."""

_STEP_MS = 4
_FAST_STEP_MS = 2
_FAST_M_PER_S = 2.0
_MOST_FRAMES = 75
_SURROUNDINGS_M = 1.4
_STILL_M_PER_FRAME = 0.0012
# Air and rolling resistance, much exaggerated once a thing is down, so that nothing rolls on.
_KEPT_PER_FRAME = 0.86

_WARNINGS_LOCK = threading.Lock()


class Launch(NamedTuple):
    """How a fall starts. ``guide`` holds the velocity in each frame before the ``spin`` sets in."""

    velocity: Vec2
    spin: Vec3
    guide: tuple[Vec2, ...] = ()


class Tumble(NamedTuple):
    """``frames[i, k]`` is lump k after i frames. ``broken`` holds the keys of those that broke."""

    frames: Floats
    broken: frozenset[str]


class Arena:
    """The colliders near a fall, and the lumps. It belongs to one thread, for one fall."""

    def __init__(
        self, geometry: Geometry, lumps: Sequence[Lump], person: Sequence[Capsule]
    ) -> None:
        import mujoco

        self._lumps = lumps
        self._origin = np.array([*np.round(lumps[0].frame[:2, 3] + 1e-7, 3), 0.0])
        boxes = geometry.boxes
        reach = _SURROUNDINGS_M + max(lumps[0].bulk.half)
        low = self._origin + np.array((-reach, -reach, -1))
        high = self._origin + np.array((reach, reach, lumps[0].frame[2, 3] + reach - 1))
        near = ((boxes.low.round(6) < high) & (boxes.high.round(6) > low)).all(axis=1)
        chosen = np.flatnonzero(near & geometry.solid(k for lump in lumps for k in lump.members))
        self._geometry, self._frame_of_geom = geometry, [0, *geometry.frame_of_box[chosen].tolist()]
        fixed = _box_geoms(boxes.only(chosen), self._origin)
        for *ends, radius in person:
            line = np.reshape(ends, (2, 3)) - self._origin
            fixed += f'<geom type="capsule" fromto="{_text(line)}" size="{_text(radius)}"/>'
        with _warnings_kept():
            self._model = mujoco.MjModel.from_xml_string(self._xml(fixed))

    def tumble(self, launch: Launch) -> Tumble | None:
        """Run until all is still. There is no result if MuJoCo has doubts about it."""
        import mujoco

        model, data = self._model, mujoco.MjData(self._model)
        places, speeds = data.qpos.reshape(-1, 7), data.qvel.reshape(-1, 6)
        speeds[:, :2], guide = _rounded(launch.velocity), _rounded(launch.guide)
        whole = {i for i, lump in enumerate(self._lumps) if lump.thing.can("fragile")}
        fragile, track, down, still = set(whole), [places.copy()], False, 0
        with _warnings_kept() as warnings:
            for frame in range(_MOST_FRAMES + len(guide)):
                guided = frame < len(guide)
                if frame == len(guide):
                    speeds[:, 3:] = _rounded(launch.spin)
                sinking = -speeds[:, 2].min()
                step_ms = _FAST_STEP_MS if sinking > _FAST_M_PER_S else _STEP_MS
                model.opt.timestep, steps = step_ms / 1000, FRAME_MS // step_ms
                if guided or (whole and sinking > _FAST_M_PER_S):
                    for _ in range(steps):
                        if guided:
                            speeds[:, :2], speeds[:, 3:] = guide[frame], 0
                        before = speeds[:, 2].tolist()
                        mujoco.mj_step(model, data)
                        whole -= {i for i in whole if self._breaks(data, -before[i], speeds[i, 2])}
                else:
                    mujoco.mj_step(model, data, steps)
                track.append(places.copy())
                down = not guided and (down or bool(data.ncon)) and speeds[:, 2].min() > -0.6
                if down:
                    speeds[:, :2] *= _KEPT_PER_FRAME
                    speeds[:, 3:] *= _KEPT_PER_FRAME
                moved = np.abs((track[-1] - track[-2]) * (1, 1, 1, 0.2, 0.2, 0.2, 0.2)).max()
                still = still + 1 if down and moved < _STILL_M_PER_FRAME else 0
                if still == 3 or warnings:
                    break
        if warnings:
            return None
        broken = frozenset(self._lumps[i].key for i in fragile - whole)
        return Tumble(
            _frames(np.array(track[: len(track) - max(still - 1, 0)]), self._origin), broken
        )

    def _breaks(self, data: Any, sinking: float, rising_now: float) -> bool:
        """Whether a thing that was coming down so fast has just been checked by something hard."""
        if sinking < BREAKING_M_PER_S or sinking + rising_now < 0.05:
            return False
        count = len(self._frame_of_geom)
        struck = [geom for geom in data.contact.geom.min(axis=1).tolist() if geom < count]
        return any(sinking >= self._breaking_speed(self._frame_of_geom[geom]) for geom in struck)

    def _breaking_speed(self, frame: int) -> float:
        scene = self._geometry.scene
        thing = scene[scene.keys[(frame - 1) // 2]] if frame else None
        if thing and thing.can("flat"):
            return BREAKING_ON_A_RUG_M_PER_S
        return np.inf if thing and _is_soft(thing.model) else BREAKING_M_PER_S

    def _xml(self, fixed: str) -> str:
        meshes, bodies = [], []
        for index, lump in enumerate(self._lumps):
            if lump.hull is None:
                shape = _box_geoms(lump.colliders, np.zeros(3))
            else:
                meshes.append(f'<mesh name="m{index}" vertex="{_text(lump.hull)}"/>')
                shape = f'<geom type="mesh" mesh="m{index}"/>'
            position, axes = lump.frame[:3, 3] - self._origin, lump.frame[:3, :2].T
            place = f'pos="{_text(position)}" xyaxes="{_text(axes)}"'
            bodies.append(f"<body {place}><freejoint/>{shape}</body>")
        return f"""<mujoco>
            <compiler usethread="false"/>
            <size memory="{1 + len(bodies)}M"/>
            <option integrator="implicitfast" iterations="20"><flag multiccd="enable"/></option>
            <default><geom solref="0.008 0.8" friction="0.6"/></default>
            <asset>{"".join(meshes)}</asset>
            <worldbody><geom type="plane" size="0 0 1"/>{fixed}{"".join(bodies)}</worldbody>
        </mujoco>"""


def _rounded(numbers: ArrayLike) -> Floats:
    """To a ten-thousandth, so that MuJoCo gets the same input on every machine."""
    rounded: Floats = np.rint(np.multiply(numbers, 10_000) + 1e-4) / 10_000
    return rounded


def _text(numbers: ArrayLike) -> str:
    return " ".join(map(str, _rounded(numbers).ravel().tolist()))


def _box_geoms(boxes: Boxes, origin: Floats) -> str:
    rows = zip(boxes.centre - origin, boxes.axes[:, :2], np.maximum(boxes.half, 0.001), strict=True)
    return "".join(
        f'<geom type="box" pos="{_text(centre)}" xyaxes="{_text(axes)}" size="{_text(half)}"/>'
        for centre, axes, half in rows
    )


def _frames(places: Floats, origin: Floats) -> Floats:
    """Matrices from MuJoCo's positions and quaternions."""
    w, x, y, z = np.moveaxis(places[..., 3:], -1, 0)
    turn = (
        (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
    )
    frames = np.tile(np.eye(4), (*w.shape, 1, 1))
    frames[..., :3, :3] = np.moveaxis(np.array(turn), (0, 1), (-2, -1))
    frames[..., :3, 3] = places[..., :3] + origin
    return frames


@functools.lru_cache(maxsize=64)
def _is_soft(model: Model) -> bool:
    """Whether most of what shows of it is cloth."""
    cloths, balance = (pattern("fabric"), pattern("check")), 0.0
    for piece in model.parts[0].pieces:
        a, b, c = np.moveaxis(piece.mesh.vertices[piece.mesh.triangles], 1, 0)
        area = float(np.linalg.norm(np.cross(b - a, c - a), axis=1).sum())
        balance += area if piece.material.texture in cloths else -area
    return balance > 0


@contextmanager
def _warnings_kept() -> Iterator[list[str]]:
    """Collect what MuJoCo would print and log. Its one handler serves the whole process."""
    import mujoco

    warnings: list[str] = []
    with _WARNINGS_LOCK:
        theirs = mujoco.get_mju_user_warning()
        mujoco.set_mju_user_warning(warnings.append)
        try:
            yield warnings
        finally:
            mujoco.set_mju_user_warning(theirs)
