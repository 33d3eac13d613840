"""Puddles and heaps, as large as their amount makes them."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from interactive_world.physics.liquids import is_liquid
from interactive_world.physics.state import volume_ml
from interactive_world.rendering.looks.finishes import blended
from interactive_world.rendering.looks.subject import Subject
from interactive_world.rendering.renderer import Extra
from interactive_world.scenes import shapes
from interactive_world.scenes.meshes import make_mesh, merged, moved, stretched, turned
from interactive_world.scenes.substances import mixture_material
from interactive_world.scenes.textures import scatter
from interactive_world.scenes.visuals import Material, Mesh

Limits = tuple[float, float, float, float]

_DEPTH_M = 0.003
_WIDEST_M = 0.9
_ANYWHERE: Limits = (-2, -2, 2, 2)
_PUDDLE = ((1, 0), (0.975, 0.75), (0.93, 1), (0.85, 1), (0, 1))
_HEAP = ((1, 0), (0.97, 0.04), (0.62, 0.2), (0.3, 0.72), (0.1, 0.96), (0, 1))


def spill(subject: Subject) -> Iterator[Extra]:
    now = subject.now
    if not (subject.thing.can("spill") and now.contents):
        return
    wet, volume_m3 = is_liquid(now.contents), volume_ml(now.contents) / 1e6
    radius = math.sqrt(volume_m3 / math.pi / _DEPTH_M) if wet else (volume_m3 * 5) ** (1 / 3)
    radius = round(min(max(radius, 0.015), _WIDEST_M), 3)
    mesh = splat(radius, wet, subject.thing.index, _limits(subject))
    material = mixture_material(now.contents, wet)
    yield subject.extra(mesh, replace(material, texture=None, gloss=0.9) if wet else material)
    if wet:
        glint = Material(blended(material.color, (1, 1, 1), 0.6), glow=0.5)
        yield subject.extra(_glints(radius, _limits(subject)), glint)


@lru_cache(maxsize=32)
def splat(radius: float, wet: bool, seed: int = 0, limits: Limits = _ANYWHERE) -> Mesh:
    """A ragged pool or heap on the origin, with splashes or grains round it."""
    draws = scatter(40, 3, seed).astype(float)
    mesh = shapes.lathe(_PUDDLE if wet else _HEAP, 64)
    angles = np.arctan2(mesh.vertices[:, 1], mesh.vertices[:, 0])
    waves = zip((2, 3, 5, 8), (0.14, 0.13, 0.09, 0.04), draws[:4, 0] * math.tau, strict=True)
    ragged = 1 + sum(size * np.sin(count * angles + phase) for count, size, phase in waves)
    lobed = mesh.vertices * np.column_stack([ragged, ragged, np.ones(len(angles))])
    body = make_mesh(lobed, mesh.normals, lobed[:, :2] * radius * 8, mesh.triangles)
    meshes = [stretched(body, (radius, radius, _DEPTH_M if wet else radius * 0.36))]
    for turn, out, share in draws[: 7 if wet else 40].tolist():
        size = min(radius * (0.04 + 0.07 * share), 0.03) if wet else 0.0015 + 0.003 * share
        speck = stretched(shapes.lathe(_PUDDLE, 12 if wet else 5), (size, size, 0.002))
        reach, angle = radius * ((1.3 if wet else 1) + 0.35 * out), turn * math.tau
        meshes.append(moved(speck, (math.cos(angle) * reach, math.sin(angle) * reach, 0)))
    return _within(merged(meshes), limits)


@lru_cache(maxsize=32)
def _glints(radius: float, limits: Limits) -> Mesh:
    """Painted highlights, since a level surface seldom catches a lamp."""
    streaks = []
    for length, x, y in ((0.3, -0.15, 0.3), (0.14, -0.1, 0.16), (0.18, 0.25, -0.3)):
        oval = stretched(shapes.lathe(((1, 0), (0, 0)), 12), (radius * length, radius * 0.03, 1))
        streaks.append(moved(turned(oval, (0, 0, 25)), (radius * x, radius * y, _DEPTH_M + 4e-4)))
    return _within(merged(streaks), limits)


def _within(mesh: Mesh, limits: Limits) -> Mesh:
    kept = np.clip(mesh.vertices, (*limits[:2], 0), (*limits[2:], 1))
    return make_mesh(kept, mesh.normals, mesh.uvs, mesh.triangles)


def _limits(subject: Subject) -> Limits:
    """The edges of what it lies on, past which it would hang in the air."""
    support = subject.now.support
    surface = subject.scene[support].part.surface if support else None
    if surface is None:
        return _ANYWHERE
    x, y, _ = np.subtract(surface.centre, subject.now.pose.position).tolist()
    return x - surface.half[0], y - surface.half[1], x + surface.half[0], y + surface.half[1]
