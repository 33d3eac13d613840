"""Our rasterizer against MuJoCo on llvmpipe: the same shots at 640x480, in turn, on one core.

The shots are FIND_03's warm-up, where drawers move and the hands are in view, a look round every
room of two small scenes, and a look round from under two lights of a generated house and of the
largest shop. Times are means of CPU time, after a first round that is not timed. The `small_scenes`
figures leave the house and the shop out.

Ours is timed for a whole picture, with depth and ids. MuJoCo is timed only for drawing colour and
reading it back, with its meshes and the posed body already uploaded, only the room's own things
casting shadows, and a shadow map half as wide as its default. Like ours, it is given the whole
scene. It does no culling of its own, so the `culled` figures time it again on only what is in view
or casts a shadow, as `--renderer mujoco` does, with that choosing left untimed.
"""

import json
import math
import os
import resource
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from _measure import pin_to_one_core, report

from interactive_world import InputError, World, start
from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling
from interactive_world.rendering.opengl.context import find_backend, on_gl_thread
from interactive_world.rendering.raster import RasterRenderer
from interactive_world.rendering.raster.arrangement import LoadedScene
from interactive_world.rendering.renderer import Optics, RenderScene, Shot
from interactive_world.rendering.stage import Stage
from interactive_world.rendering.views import look_at

SMALL_SCENES = ("home_01", "studio_01")
LARGE_SCENES = ("house_08", "shop_05")
SHADOWS, PLAIN = Optics(supersample=1), Optics(supersample=1, effects=False)
COPIES = 10
COPIES_APART_M = 20

Take = tuple[RenderScene, list[Shot]]
Times = dict[str, list[float]]


def main() -> None:
    pin_to_one_core()
    if "--fresh-process" in sys.argv:
        print(json.dumps(_loading_and_memory()))
        return
    os.environ |= {"LP_NUM_THREADS": "0", "LIBGL_ALWAYS_SOFTWARE": "1"}
    times: Times = defaultdict(list)
    with_mujoco = _has_llvmpipe()
    for scene, shots in _small_takes():
        _time(scene, shots, with_mujoco, times)
    small = _means_ms(times)
    for name in LARGE_SCENES:
        _time(*_look_round(name, most_lights=2), with_mujoco, times)
    ms = _means_ms(times)
    ratios = {"tenfold_objects_ratio": ms["tenfold_objects_frame_ms"] / ms["frame_ms"]}
    if with_mujoco:
        ratios |= _ratios(ms, "", "mujoco") | _ratios(ms, "culled_", "mujoco_culled")
        ratios |= _ratios(small, "small_scenes_", "mujoco")
        ratios["supersampled_ratio"] = ms["mujoco_shadows_frame_ms"] / ms["supersampled_frame_ms"]
    command = [sys.executable, __file__, "--fresh-process"]
    fresh = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    report("Rendering", {"shots": len(times["frame_ms"]), **ms, **ratios, **fresh})


def _time(scene: RenderScene, shots: list[Shot], with_mujoco: bool, times: Times) -> None:
    timers = _our_timers(scene) | (_mujoco_timers(scene) if with_mujoco else {})
    for name, timer in timers.items():
        # MuJoCo keeps nothing of a view, so it needs only its shaders and uploads made.
        for shot in shots[:: 8 if name.startswith("mujoco") else 1]:
            timer(shot)
    for shot in shots:
        for name, timer in timers.items():
            times[name].append(timer(shot))


def _means_ms(times: Times) -> dict[str, float]:
    return {name: 1000 * sum(each) / len(each) for name, each in times.items()}


def _ratios(ms: dict[str, float], prefix: str, peer: str) -> dict[str, float]:
    return {
        f"{prefix}shadows_ratio": ms[f"{peer}_shadows_frame_ms"] / ms["frame_ms"],
        f"{prefix}plain_ratio": ms[f"{peer}_plain_frame_ms"] / ms["plain_frame_ms"],
    }


def _small_takes() -> Iterator[Take]:
    worlds = _warmup()
    stage = Stage(worlds[0].scene)
    yield stage.render_scene, [stage.shot(world.state) for world in worlds]
    yield from map(_look_round, SMALL_SCENES)


def _look_round(name: str, most_lights: int | None = None) -> Take:
    world = World.load(name)
    stage, shots = Stage(world.scene), []
    for light in world.scene.layout.lights[:most_lights]:
        eye = np.array([*light.position[:2], 1.6])
        for turn in np.radians([30, 120, 210, 300]):
            camera = look_at(eye, eye + np.array([math.cos(turn), math.sin(turn), -0.35]))
            shots.append(replace(stage.shot(world.state), camera=camera))
    return stage.render_scene, shots


def _warmup() -> list[World]:
    episode = start("FIND_03", scene=SMALL_SCENES[0])
    return list(episode.worlds_at(Sampling("new").times_ms(episode)[::3]))


def _our_timers(scene: RenderScene) -> dict[str, Callable[[Shot], float]]:
    def timer(scene: RenderScene, optics: Optics) -> Callable[[Shot], float]:
        renderer = RasterRenderer()
        renderer.load(scene)
        return lambda shot: _cpu_s(partial(renderer.render, shot, optics))

    frames = max(each.transform for each in scene.drawables) + 1
    in_crowd = timer(_crowded(scene, frames), SHADOWS)
    return {
        "frame_ms": timer(scene, SHADOWS),
        "plain_frame_ms": timer(scene, PLAIN),
        "supersampled_frame_ms": timer(scene, Optics(supersample=2)),
        "fast_128x96_frame_ms": timer(scene, replace(PLAIN, width=128, height=96)),
        "tenfold_objects_frame_ms": lambda shot: in_crowd(_in_crowd(shot, frames)),
    }


def _mujoco_timers(scene: RenderScene) -> dict[str, Callable[[Shot], float]]:
    from interactive_world.rendering.opengl.device import device

    loaded = LoadedScene(scene)

    def timed(optics: Optics, cull: bool, shot: Shot) -> float:
        on_gl_thread(lambda: device().stage(loaded, shot, optics, cull))
        return on_gl_thread(lambda: _cpu_s(device().color))

    return {
        "mujoco_shadows_frame_ms": partial(timed, SHADOWS, False),
        "mujoco_plain_frame_ms": partial(timed, PLAIN, False),
        "mujoco_culled_shadows_frame_ms": partial(timed, SHADOWS, True),
        "mujoco_culled_plain_frame_ms": partial(timed, PLAIN, True),
    }


def _has_llvmpipe() -> bool:
    try:
        find_backend()
    except InputError as error:
        print(f"MuJoCo is left out. {error}", file=sys.stderr)
        return False
    if "llvmpipe" not in (name := on_gl_thread(_device_name)):
        print(f"MuJoCo is left out: it draws on {name}. Try MUJOCO_GL=osmesa.", file=sys.stderr)
    return "llvmpipe" in name


def _device_name() -> str:
    from interactive_world.rendering.opengl.device import device

    return device().name


def _offsets() -> list[np.ndarray]:
    """The scene itself is first, and its copies stand all round it."""
    places = sorted(np.ndindex(5, 5), key=lambda place: math.dist(place, (2, 2)))[:COPIES]
    return [np.array([x - 2, y - 2, 0]) * COPIES_APART_M for x, y in places]


def _crowded(scene: RenderScene, frames: int) -> RenderScene:
    """With more rooms, each with its own things and lights."""
    drawables, lights = list(scene.drawables), list(scene.lights)
    for copy, offset in enumerate(_offsets()[1:], start=1):
        rigid = (each for each in scene.drawables if not each.deforming)
        drawables += [replace(each, transform=each.transform + copy * frames) for each in rigid]
        for light in scene.lights:
            places = ("position", "low", "high")
            lights.append(replace(light, **{n: tuple(getattr(light, n) + offset) for n in places}))
    return RenderScene(tuple(drawables), tuple(lights))


def _in_crowd(shot: Shot, frames: int) -> Shot:
    transforms = np.tile(shot.transforms[:frames], (COPIES, 1, 1))
    transforms[:, :3, 3] += np.repeat(_offsets(), frames, axis=0)
    return replace(shot, transforms=transforms)


def _loading_and_memory() -> dict[str, float]:
    """Loading runs from a scene's name to its first picture, once another has loaded the code."""
    film = Film()
    _first_picture(film, SMALL_SCENES[1])
    figures = {
        "process_start_to_first_frame_s": time.process_time(),
        "load_scene_s": _cpu_s(partial(_first_picture, film, SMALL_SCENES[0])),
    }
    for world in _warmup():
        film.picture(world)
    for name in LARGE_SCENES:
        figures[f"load_{name}_s"] = _cpu_s(partial(_first_picture, film, name))
    return figures | {"peak_memory_mb": _peak_bytes() / 1e6}


def _first_picture(film: Film, scene: str) -> None:
    film.picture(World.load(scene))


def _peak_bytes() -> int:
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # There, getrusage would count the parent's memory too.
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(1024 * int(line.split()[1]) for line in status if line.startswith("VmHWM"))


def _cpu_s(call: Callable[[], object]) -> float:
    start_s = time.process_time()
    call()
    return time.process_time() - start_s


if __name__ == "__main__":
    main()
