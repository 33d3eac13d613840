"""Steam, smoke, and the glare of lamps and pilot lights."""

import math
from collections.abc import Iterator

from interactive_world.physics.liquids import is_liquid
from interactive_world.physics.pose import transformed
from interactive_world.physics.state import DEGREE, volume_ml
from interactive_world.rendering.looks.contents import is_lidded, level_m, lip, radius_at
from interactive_world.rendering.looks.subject import BOILING, HOT, Subject
from interactive_world.rendering.renderer import Puff
from interactive_world.scenes.meshes import bounds_of
from interactive_world.scenes.model import Look
from interactive_world.scenes.visuals import Rgb, Vec3

_STEAM: Rgb = (0.97, 0.98, 1.0)
_SMOKE: Rgb = (0.17, 0.17, 0.18)
_WISPS, _PUFFS = 3, 16
_RISE_S = 2.4
_GLARE, _PILOT_GLARE_M = 3.2, 0.09
_DAZZLING = ("lamp", "torch", "candle")


def vapour(subject: Subject, looks: list[Look]) -> Iterator[Puff]:
    thing, now = subject.thing, subject.now
    if "running" in looks and thing.part.device is None:
        yield from _glare(subject)
    if "hot" not in looks or now.broken:
        return
    shut = subject.scene.shut_in(subject.state, thing.key)
    if "burnt" in looks:
        # Smoke finds its way out over the door.
        start, width = _over_door(subject.other(shut[0])) if shut else _source(subject)
        yield from _wisps(subject, start, width, 0.55, _SMOKE, 0.5)
    elif not shut and (thing.can("cook") or is_liquid(now.contents)):
        heat = min((now.temperature - HOT + 25 * DEGREE) / (BOILING - HOT + 25 * DEGREE), 1)
        yield from _wisps(subject, *_source(subject), 0.12 + 0.16 * heat, _STEAM, 0.3 + 0.3 * heat)


def _source(subject: Subject) -> tuple[Vec3, float]:
    """Where vapour leaves a thing, and from how wide a patch."""
    part = subject.thing.part
    if part.vessel and is_lidded(part):
        return lip(subject), 0.02
    if part.vessel and subject.now.contents:
        height = level_m(part.vessel, volume_ml(subject.now.contents))
        height = max(height, part.vessel.profile[-1][1] - 0.03)
        start = transformed(subject.frame, (*part.vessel.centre, height))
        return start, radius_at(part.vessel, height) + min(part.vessel.span) / 2
    x, y, z = transformed(subject.frame, part.bounds.centre)
    return (x, y, z + part.bounds.half[2] * 0.7), min(part.bounds.half[:2])


def _over_door(box: Subject) -> tuple[Vec3, float]:
    joint = box.thing.part.joint
    assert joint
    door = bounds_of([piece.mesh for piece in joint.pieces])
    (x, y, z), (width, depth, height) = door.centre, door.half
    return transformed(box.frame, (x, y - depth - 0.04, z + height)), width * 0.6


def _wisps(
    subject: Subject, start: Vec3, width: float, height: float, color: Rgb, opacity: float
) -> Iterator[Puff]:
    """Strings of puffs that curl, swell and thin as they rise."""
    x, y, z = start
    for wisp in range(_WISPS):
        angle = math.tau * wisp / _WISPS + 0.4
        for index in range(_PUFFS):
            age = (index / _PUFFS + subject.seconds / _RISE_S) % 1
            curl = age * 9 + wisp * 2.3 - subject.seconds * 1.5
            sway = height * 0.11 * (0.25 + age)
            centre = (
                x + math.cos(angle) * width * 0.55 + math.sin(curl) * sway,
                y + math.sin(angle) * width * 0.55 + math.cos(curl * 0.8) * sway,
                z + age * height,
            )
            thickness = opacity * min(age * 8, 1) * (1 - age * age)
            yield Puff(centre, height * (0.055 + 0.1 * age), color, thickness)


def _glare(subject: Subject) -> Iterator[Puff]:
    lit = [(p.mesh, p.looks["running"]) for p in subject.thing.part.pieces if "running" in p.looks]
    if glowing := [(mesh, material) for mesh, material in lit if material.glow == 1]:
        bounds = bounds_of([mesh for mesh, _ in glowing])
        radius = _GLARE * max(bounds.half)
        # A lit panel or window would wrap its whole machine in a halo.
        if radius <= _PILOT_GLARE_M or subject.thing.noun in _DAZZLING:
            yield Puff(transformed(subject.frame, bounds.centre), radius, glowing[0][1].color, 0.85)
