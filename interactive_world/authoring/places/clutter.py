"""Small things on and in furniture."""

import math
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import islice
from typing import NamedTuple

from interactive_world.authoring.places.blocks import Block
from interactive_world.authoring.places.recipes import Load, recipes
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.layout import Design
from interactive_world.scenes.model import Model, Part, Surface
from interactive_world.scenes.scenefile import Point
from interactive_world.seeding import Draws

# Every variant costs a model and its artwork, so a scene draws on few.
VARIANTS = 4
_MARGIN_M = 0.015
_TRIES = 6
_ASKEW_DEG = (0, 0, -20, -10, 10, 25)
_LEAST_PITCH_M = 0.13


class Stowed(NamedTuple):
    """``at`` is from the middle of the part's surface; ``block`` is in the furniture's frame."""

    design: Design
    part: Part
    at: Point
    yaw: int
    fixed: bool
    block: Block


class Stock:
    """Deals each set like a pack of cards, so that a place has some of everything."""

    def __init__(self, draws: Draws) -> None:
        self._draws = draws
        self._packs: dict[str, list[str]] = {}

    def fill(self, model: Model, holds: dict[str, tuple[Load, ...]]) -> list[Stowed]:
        stowed = []
        for part in model.parts:
            if part.surface is None:
                continue
            here: list[Stowed] = []
            for pattern, loads in holds.items():
                if fnmatchcase(part.name if part.parent else "top", pattern):
                    for load in loads:
                        place = self._row if "row" in load.how else self._scatter
                        place(load, part, part.surface, here)
            stowed += here
        return stowed

    def _deal(self, pick: str) -> Iterator[Design]:
        while True:
            pack = self._packs.setdefault(pick, [])
            if not pack:
                pack += self._draws.shuffled(recipes().sets.get(pick, (pick,)))
            yield Design(pack.pop(), self._draws.integer(0, VARIANTS - 1))

    def _scatter(self, load: Load, part: Part, surface: Surface, here: list[Stowed]) -> None:
        for _ in range(self._draws.integer(*load.count)):
            for design in islice(self._deal(load.pick), _TRIES):
                loose = "grab" in build_model(design).parts[0].affordances
                yaw = self._draws.choice(_ASKEW_DEG) if loose and not load.how else 0
                slack = _slack(design, yaw, surface)
                if slack is None:
                    continue
                across, deep = self._shares(load, part)
                at = across * slack[0], deep * slack[1]
                thing = _stowed(design, part, surface, at, yaw, loose and "fixed" in load.how)
                if not _grown(thing.block).meets(each.block for each in here):
                    here.append(thing)
                    break

    def _shares(self, load: Load, part: Part) -> Point:
        """How far towards the right and the back a thing goes, from -1 to 1."""
        across, deep = self._draws.uniform(-1, 1), self._draws.uniform(-0.7, 0.8)
        if part.parent or part.joint:
            # On a shelf or in a cupboard, an arm gets only to the front.
            deep = self._draws.uniform(-0.95, -0.5)
        if "middle" in load.how:
            across = deep = 0
        # The front of a drawer stays free for what a task puts there.
        if "back" in load.how or (part.joint and part.joint.kind == "slide"):
            deep = 1
        across = -1 if "left" in load.how else 1 if "right" in load.how else across
        return across, -0.9 if "front" in load.how else deep

    def _row(self, load: Load, part: Part, surface: Surface, here: list[Stowed]) -> None:
        left, misfits = -surface.half[0] + _MARGIN_M, 0
        for design in self._deal(load.pick):
            slack = _slack(design, 0, surface)
            pitch = max(build_model(design).size[0] + 2 * _MARGIN_M, _LEAST_PITCH_M)
            room_for = math.floor((surface.half[0] - _MARGIN_M - left) / pitch)
            if slack is None or not room_for:
                if (misfits := misfits + 1) == _TRIES:
                    return
                continue
            for _ in range(min(room_for, self._draws.integer(*load.count))):
                here.append(_stowed(design, part, surface, (left + pitch / 2, -0.8 * slack[1])))
                left += pitch
            left = min(left + 2 * _MARGIN_M, surface.half[0] - _MARGIN_M)


def _footprint(design: Design, yaw: int) -> Sequence[float]:
    width, depth, _ = build_model(design).size
    cos, sin = (round(abs(turn(math.radians(yaw))), 4) for turn in (math.cos, math.sin))
    return width * cos + depth * sin, width * sin + depth * cos


def _slack(design: Design, yaw: int, surface: Surface) -> Point | None:
    """How far a thing can be from the middle of a surface, if it fits at all."""
    sides = zip(surface.half, _footprint(design, yaw), strict=True)
    x, y = (half - side / 2 for half, side in sides)
    if min(x, y) < 0.002 or build_model(design).size[2] > surface.headroom - 0.01:
        return None
    return max(x - _MARGIN_M, 0), max(y - _MARGIN_M, 0)


def _stowed(
    design: Design, part: Part, surface: Surface, at: Point, yaw: int = 0, fixed: bool = False
) -> Stowed:
    at = math.trunc(at[0] * 100) / 100, math.trunc(at[1] * 100) / 100
    (x, y, z), (width, depth) = surface.centre, _footprint(design, yaw)
    block = Block.standing((width, depth, build_model(design).size[2]), (x + at[0], y + at[1], z))
    return Stowed(design, part, at, yaw, fixed, block)


def _grown(block: Block) -> Block:
    west, south, bottom, east, north, top = block
    margin = _MARGIN_M
    return Block(west - margin, south - margin, bottom, east + margin, north + margin, top)
