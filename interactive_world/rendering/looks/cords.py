"""A mains cord: to the socket that it is in, or lying loose with its plug's pins showing."""

from collections.abc import Iterator
from functools import cache, lru_cache

from interactive_world.physics.plugs import outlets, plugged_into
from interactive_world.physics.pose import Floats, Pose, localised, transformed
from interactive_world.rendering.looks.subject import Subject, placed
from interactive_world.rendering.renderer import Extra
from interactive_world.scenes import shapes
from interactive_world.scenes.materials import material
from interactive_world.scenes.meshes import merged, moved, turned
from interactive_world.scenes.visuals import Mesh

_CORD_M = 0.0038
_PLUG_M = 0.036
_RUBBER = "plastic 26272a"


def cord(subject: Subject) -> Iterator[Extra]:
    now = subject.now
    if now.unplugged:
        yield from _loose(subject)
    elif now.socket:
        yield from _plugged(subject, subject.other(now.socket))


def _loose(subject: Subject) -> Iterator[Extra]:
    width, depth, _ = subject.thing.part.bounds.half
    side, front = min(width, 0.26), -min(depth, 0.2)
    path = (
        (0, depth * 0.3, _CORD_M),
        (side + 0.06, depth * 0.3, _CORD_M),
        (side + 0.09, front * 0.4, _CORD_M),
        (side * 0.9, front - 0.02, _CORD_M),
        (side * 0.6, front - 0.05, 0.012),
        (side * 0.6 - 0.02, front - 0.05, 0.018),
    )
    yield subject.extra(_cord(path), material(_RUBBER))
    x, y, z = path[-1]
    pose = subject.frame @ Pose.of((x - _PLUG_M, y, z), 90).matrix()
    yield from _plug(subject, pose, pins=True)


def _plugged(subject: Subject, socket: Subject) -> Iterator[Extra]:
    free, users = outlets(socket.thing), plugged_into(subject.state, socket.thing.key)
    spot = free[users.index(subject.thing.key) % len(free)].position if free else (0, 0, 0)
    pose = socket.frame @ placed(spot)
    yield from _plug(subject, pose, pins=False)
    # In the plug's frame, the cord hangs down the wall and runs along to the device's foot.
    foot = transformed(subject.frame, (0, subject.thing.part.bounds.half[1] * 0.5, 0.012))
    x, y, z = (round(along, 3) for along in localised(pose, foot))
    low = min(z - 0.012 + _CORD_M, -0.08)
    hanging = (
        (0, -_PLUG_M, 0),
        (0, -_PLUG_M - 0.03, -0.005),
        (0.01, -0.05, low),
        (0.01, -0.06, low),
    )
    path = (
        *hanging,
        (x * 0.35, min(y, 0) * 0.7 - 0.07, low),
        (x * 0.8, y, max(low, z - 0.1)),
        (x, y, z),
    )
    yield subject.extra(_cord(path), material(_RUBBER), pose)


def _plug(subject: Subject, pose: Floats, pins: bool) -> Iterator[Extra]:
    body, prongs = _plug_meshes()
    yield subject.extra(body, material(_RUBBER), pose)
    if pins:
        yield subject.extra(prongs, material("steel f0f0f0"), pose)


@cache
def _plug_meshes() -> tuple[Mesh, Mesh]:
    """Its face is on the origin, and its pins point along Y."""
    profile = ((0, 0), (0.019, 0), (0.019, 0.018), (0.009, 0.026), (0.006, _PLUG_M), (0, _PLUG_M))
    pin = turned(shapes.cylinder(0.003, 0.024, 0.001, 8), (-90, 0, 0))
    pins = merged([moved(pin, (x, 0, 0)) for x in (-0.0095, 0.0095)])
    return turned(shapes.lathe(profile, 14), (90, 0, 0)), pins


@lru_cache(maxsize=32)
def _cord(path: shapes.Points) -> Mesh:
    return shapes.sweep(shapes.smoothed(path, 2), _CORD_M, 6)
