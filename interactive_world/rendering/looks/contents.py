"""What is in a vessel: its level, its layers and swirls, ice, and bubbles at the boil."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

import numpy as np

from interactive_world.physics.liquids import is_liquid
from interactive_world.physics.pose import Floats, transformed
from interactive_world.physics.state import volume_ml
from interactive_world.rendering.looks import carving
from interactive_world.rendering.looks.coatings import coating
from interactive_world.rendering.looks.finishes import blended, treated
from interactive_world.rendering.looks.subject import BOILING, Subject, placed
from interactive_world.rendering.renderer import Extra
from interactive_world.scenes import shapes
from interactive_world.scenes.meshes import moved
from interactive_world.scenes.model import Part, Vessel
from interactive_world.scenes.substances import mixture_material, unstirred_material
from interactive_world.scenes.textures import scatter
from interactive_world.scenes.visuals import Material, Mesh, Vec3

_LEAST_DEPTH_M = 0.003
_UPRIGHT = math.cos(math.radians(6))
_BUBBLE = shapes.ball((2, 2, 2), 8)
_BUBBLES = 22
_BUBBLE_S = 0.7


def contents(subject: Subject) -> Iterator[Extra]:
    vessel, now = subject.thing.part.vessel, subject.now
    if not vessel or not now.contents or now.broken:
        return
    wet, frozen = is_liquid(now.contents), now.temperature <= 0
    top = (mixture_material if now.stirred else unstirred_material)(now.contents, wet)
    top = treated(top, "frozen") if frozen else top
    if subject.frame[2, 2] < _UPRIGHT:
        if (tipped := _tipped(subject, vessel)) is not None:
            yield subject.extra(tipped, mixture_material(now.contents, wet))
        return
    height = level_m(vessel, volume_ml(now.contents))
    surface = _surface(vessel, height, not wet)
    yield subject.extra(surface, top)
    if frozen:
        yield from (subject.extra(*prop) for prop in coating((surface,), "frozen")[1:])
    if vessel.clear:
        layers = [now.contents] if now.stirred else [(each,) for each in now.contents]
        tops = [level_m(vessel, amount) for amount in accumulate(map(volume_ml, layers))]
        for layer, low, high in zip(layers, [vessel.profile[0][1], *tops], tops, strict=False):
            if high > low:
                yield subject.extra(_side(vessel, low, high), mixture_material(layer, wet))
    if wet and now.temperature >= BOILING:
        froth = blended(mixture_material(now.contents).color, (1, 1, 1), 0.6)
        yield from _bubbles(subject, vessel, height, Material(froth, gloss=0.9))


@lru_cache(maxsize=256)
def level_m(vessel: Vessel, amount_ml: int) -> float:
    """The height of the surface of so much, to the millimetre."""
    (_, bottom), (_, brim), (wide, deep) = vessel.profile[0], vessel.profile[-1], vessel.span
    levels = np.linspace(bottom, brim, 40)
    radii = np.array([radius_at(vessel, level) for level in levels])
    areas = math.pi * radii**2 + 2 * radii * (wide + deep) + wide * deep
    volumes = np.append(0, np.cumsum(areas[1:] + areas[:-1]))
    height = float(np.interp(amount_ml / vessel.capacity_ml, volumes / volumes[-1], levels))
    return round(max(height, bottom + _LEAST_DEPTH_M), 3)


def radius_at(vessel: Vessel, height: float) -> float:
    radii, heights = zip(*vessel.profile, strict=True)
    return float(np.interp(height, heights, radii))


def is_lidded(part: Part) -> bool:
    """Whether its hollow ends well below its top, as a kettle's does."""
    top = part.bounds.centre[2] + part.bounds.half[2]
    return bool(part.vessel and part.device and part.vessel.profile[-1][1] < 0.7 * top)


def lip(subject: Subject) -> Vec3:
    """Where things run out of it: a spout, the lowest point of its brim, or else its top."""
    if subject.thing.part.spout:
        return transformed(subject.frame, subject.thing.part.spout)
    vessel = subject.thing.part.vessel
    if vessel is None or is_lidded(subject.thing.part):
        return transformed(subject.frame, (0, 0, subject.thing.model.size[2]))
    (radius, brim), (x, y), (up_x, up_y) = vessel.profile[-1], vessel.centre, subject.frame[2, :2]
    out = radius / max(math.hypot(up_x, up_y), 1e-9)
    return transformed(subject.frame, (x - up_x * out, y - up_y * out, brim))


@lru_cache(maxsize=64)
def _surface(vessel: Vessel, height: float, heaped: bool) -> Mesh:
    """It shows one whole picture. Dry goods lie in a low mound."""
    radius = radius_at(vessel, height) + 0.0005
    mound = radius * 0.22 * heaped
    profile = ((radius, 0), (radius * 0.6, mound * 0.45), (radius * 0.25, mound * 0.9), (0, mound))
    mesh = shapes.lathe(profile, 32, vessel.span)
    uvs = mesh.vertices[:, :2] / np.add(vessel.span, 2 * radius) + 0.5
    return moved(replace(mesh, uvs=uvs.astype(np.float32)), (*vessel.centre, height))


@lru_cache(maxsize=64)
def _side(vessel: Vessel, low: float, high: float) -> Mesh:
    """A layer lies against the inside of the glass."""
    heights = [low, *(z for _, z in vessel.profile if low < z < high), high]
    profile = tuple((radius_at(vessel, z), z) for z in heights)
    return moved(shapes.lathe(profile, 24, vessel.span), (*vessel.centre, 0))


def _tipped(subject: Subject, vessel: Vessel) -> Mesh | None:
    """A level surface across a tilted vessel, no higher than its lip."""
    up, hollow = subject.frame[2, :3], _hollow(vessel)
    if up[2] < -0.5:
        return None
    depths = hollow[..., :3] @ up
    at_lip = lip(subject)[2] - subject.frame[2, 3] + 0.004
    (_, bottom), (_, brim) = vessel.profile[0], vessel.profile[-1]
    share = (level_m(vessel, volume_ml(subject.now.contents)) - bottom) / (brim - bottom)
    offset = min(at_lip, depths.min() + np.ptp(depths) * (0.15 + 0.7 * share))
    offset = at_lip if subject.now.pouring_into else offset
    _, edges = carving.clipped(hollow, up, offset)
    return carving.mesh_of(carving.face(edges, up, offset)) if len(edges) else None


@lru_cache(maxsize=16)
def _hollow(vessel: Vessel) -> Floats:
    closed = ((0, vessel.profile[0][1]), *vessel.profile, (0, vessel.profile[-1][1]))
    return carving.soup_of(moved(shapes.lathe(closed, 20), (*vessel.centre, 0)))


def _bubbles(subject: Subject, vessel: Vessel, height: float, froth: Material) -> Iterator[Extra]:
    """Each swells, bursts, and comes up again somewhere else."""
    radius = radius_at(vessel, height)
    for index, (out, turn, phase) in enumerate(scatter(_BUBBLES, 3, 1).tolist()):
        times, age = divmod(subject.seconds / _BUBBLE_S + phase, 1)
        angle, reach = (turn + times * 0.38) * math.tau, math.sqrt(out) * 0.82
        size = min(radius * 0.13, 0.013) * (0.35 + 0.65 * age) * (1 - index % 3 * 0.15)
        x = vessel.centre[0] + math.cos(angle) * reach * (radius + vessel.span[0] / 2)
        y = vessel.centre[1] + math.sin(angle) * reach * (radius + vessel.span[1] / 2)
        pose = subject.frame @ placed((x, y, height - size), (size, size, size))
        yield subject.extra(_BUBBLE, froth, pose)
