"""What runs from a tap or from a tipped vessel, down to whatever catches it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from interactive_world.physics.liquids import is_liquid
from interactive_world.physics.pose import localised, transformed
from interactive_world.physics.state import volume_ml
from interactive_world.rendering.looks.contents import level_m, lip, radius_at
from interactive_world.rendering.looks.finishes import blended
from interactive_world.rendering.looks.subject import Subject, placed
from interactive_world.rendering.renderer import Extra
from interactive_world.scenes import shapes
from interactive_world.scenes.meshes import merged
from interactive_world.scenes.substances import mixture_material
from interactive_world.scenes.visuals import Material, Mesh, Vec3

_COLUMN = shapes.lathe(
    tuple((0.72 + 0.028 * step + 0.07 * (-1) ** step, step / 10) for step in range(11)), 10
)
_RIPPLE = shapes.ring(1, 0.09, 16)
_DROP = shapes.ball((2, 2, 2), 6)
_TAP_RADIUS_M = 0.009
_POUR_RADIUS_M = 0.0055
_RIPPLE_S = 0.5
_OVERHEAD_M = 1.7
_JETS, _JET_RADIUS_M = 19, 0.0035
_ROSE_M, _WETTED_M = 0.1, 0.28


def stream(subject: Subject) -> Iterator[Extra]:
    now, spout = subject.now, subject.thing.part.spout
    if spout and now.running and subject.thing.part.device == "tap":
        water = replace(mixture_material((("water", 1),)), gloss=0.9, glow=0.35)
        start = transformed(subject.frame, spout)
        bottom = landing_m(subject, start)
        if spout[2] > _OVERHEAD_M:
            yield from _spray(subject, start, bottom, water)
        else:
            yield from _falling(subject, start, bottom, _TAP_RADIUS_M, water, True)
    elif now.hand and now.pouring_into and now.contents:
        wet, start = is_liquid(now.contents), lip(subject)
        bottom = _top_of_contents(subject.other(now.pouring_into))
        poured = mixture_material(now.contents, wet)
        yield from _falling(subject, start, bottom, _POUR_RADIUS_M, poured, wet)


def landing_m(subject: Subject, start: Vec3) -> float:
    """The height at which something falling from a point meets a vessel, a thing or the floor."""
    heights = [0.0]
    for key, thing in subject.scene.things.items():
        vessel = thing.part.vessel
        if not (vessel or thing.can("grab")):
            continue
        below = subject.other(key)
        if abs(below.frame[0, 3] - start[0]) + abs(below.frame[1, 3] - start[1]) > 1.5:
            continue
        x, y, _ = localised(below.frame, start)
        if vessel and below.frame[2, 2] > 0.7 and not below.now.broken:
            out_x, out_y = (
                max(abs(along - middle) - span / 2, 0)
                for along, middle, span in zip((x, y), vessel.centre, vessel.span, strict=True)
            )
            if math.hypot(out_x, out_y) <= radius_at(vessel, math.inf):
                heights.append(_top_of_contents(below))
        elif abs(x) < thing.part.bounds.half[0] and abs(y) < thing.part.bounds.half[1]:
            # Its true top may be lower than its box, so the stream ends inside it.
            heights.append(min(below.level_frame[2, 3] + 0.008, start[2]))
    return max(height for height in heights if height < start[2] or not height)


def _top_of_contents(subject: Subject) -> float:
    vessel, amount_ml = subject.thing.part.vessel, volume_ml(subject.now.contents)
    if vessel is None:
        return float(subject.frame[2, 3])
    height = level_m(vessel, amount_ml) if amount_ml else vessel.profile[0][1]
    return transformed(subject.frame, (*vessel.centre, height))[2]


def _spray(subject: Subject, start: Vec3, bottom: float, water: Material) -> Iterator[Extra]:
    """A shower's jets, which fan out as they fall."""
    x, y, top = start
    pale = replace(water, color=blended(water.color, (1, 1, 1), 0.5))
    yield subject.extra(_jets(), pale, placed((x, y, bottom), (1, 1, max(top - bottom, 0.001))))
    for index in range(3):
        reach = _WETTED_M * ((subject.seconds / _RIPPLE_S + index / 3) % 1 + 0.1)
        yield subject.extra(_RIPPLE, water, placed((x, y, bottom + 0.001), (reach, reach, 0.02)))


@cache
def _jets() -> Mesh:
    """From a height of 1 down to 0, spaced as a sunflower's seeds are."""
    jets = []
    for index in range(_JETS):
        out, angle = math.sqrt(index / _JETS), index * 2.4
        x, y = out * math.cos(angle), out * math.sin(angle)
        ends = (x * _ROSE_M, y * _ROSE_M, 1), (x * _WETTED_M, y * _WETTED_M, 0)
        jets.append(shapes.sweep(ends, _JET_RADIUS_M, 4))
    return merged(jets)


def _falling(
    subject: Subject, start: Vec3, bottom: float, radius: float, material: Material, splashes: bool
) -> Iterator[Extra]:
    x, y, top = start
    width = radius * (1 + 0.08 * math.sin(subject.seconds * 23))
    column = placed((x, y, bottom), (width, width, max(top - bottom, 0.001)))
    yield subject.extra(_COLUMN, material, column)
    if not splashes:
        return
    foam = replace(material, color=blended(material.color, (1, 1, 1), 0.45))
    for index in range(2):
        reach = radius * (1.2 + 2.2 * ((subject.seconds / _RIPPLE_S + index / 2) % 1))
        yield subject.extra(_RIPPLE, foam, placed((x, y, bottom + 0.001), (reach, reach, reach)))
    for index in range(6):
        age = (subject.seconds / _RIPPLE_S + index * 0.37) % 1
        out, up, size = radius * (1 + 2 * age), radius * 10 * age * (1 - age), radius * 0.3
        spot = x + math.cos(index) * out, y + math.sin(index) * out, bottom + up
        yield subject.extra(_DROP, material, placed(spot, (size, size, size)))
