"""Choosing our nearest shape for a BEHAVIOR category, from the catalogue as it is."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.behavior.origin import noun_of
from interactive_world.scenes.behavior.tables import tables
from interactive_world.scenes.catalogue import BLOCKS, SIZE_RANGE, build_model, categories
from interactive_world.scenes.entries import entry_of
from interactive_world.scenes.layout import Design
from interactive_world.scenes.visuals import Vec3
from interactive_world.yamlfile import read_document

HAND_SIZED_M = 0.4

# How unlike a shape is: 0 for the same thing, and more for each looser tie.
_NAMESAKE, _SAME, _LISTED, _NAMED, _PER_STEP = -0.5, 0.0, 0.6, 1.0, 0.6
_MOST_STEPS = 3
_MOST_KIN, _MOST_COUSINS = 75, 9
_LOOSE_STRETCH = math.log(2.2)
_WORST_STRETCH = math.log(5)
_THIN_M = 0.04
_NEVER = frozenset((*BLOCKS, "spill", "front_door", "stairwell", "blank_unit"))


@dataclass(frozen=True)
class Likeness:
    """``turned`` says that the shape's width lies along the model's depth."""

    design: Design
    stand_in: bool
    turned: bool = False


def resolve(category: str, model: str | None = None) -> Likeness:
    """Our nearest shape at a model's true size, or at that of the category's middling model."""
    known = tables()
    if category not in known.models and category not in known.synsets:
        hint = did_you_mean(category, known.models)
        raise InputError(f"BEHAVIOR-1K has no category '{category[:80]}'.{hint}")
    if model is not None and model not in known.models.get(category, ()):
        hint = did_you_mean(model, known.models.get(category, ()))
        raise InputError(f"The {category} has no model '{model[:80]}'.{hint}")
    box = known.boxes[model] if model else known.usual_box(category)
    if box is None:
        raise InputError(f"BEHAVIOR-1K has no model of a {category}, so its size is unknown.")
    depth, width, height = box
    found = nearest(category, (width, depth, height))
    # Many pictures and sockets are modelled lying on their backs.
    if found.stand_in and height < _THIN_M:
        upright = nearest(category, (width, height, depth))
        found = found if upright.stand_in else upright
    if found.stand_in:
        return replace(found, design=replace(found.design, stands_for=noun_of(category)))
    return found


@lru_cache(maxsize=4096)
def nearest(kind: str, size: Vec3) -> Likeness:
    """``size`` is a width, a depth and a height."""
    options = []
    for category, distance in candidates(kind).items():
        for turned in (False, True):
            wanted = (size[1], size[0], size[2]) if turned else size
            design = _in_range(category, wanted)
            assert design.size
            usual = usual_sizes(category)[design.variant]
            stretch, lost = _stretch(design.size, usual), _misfit(design.size, wanted)
            if stretch <= _WORST_STRETCH * (1 if distance < _NAMED else 0.6) and lost < 0.7:
                cost = distance + 0.4 * _misfit(design.size, usual) + 2 * lost + 0.25 * turned
                loose = distance > _SAME or stretch > _LOOSE_STRETCH or lost > 0.1
                options.append((round(cost, 4), category, Likeness(design, loose, turned)))
    if options:
        best = min(options, key=lambda option: option[:2])[2]
        assert best.design.size
        design = sized(best.design.category, best.design.size)
        # A round shape follows its width alone.
        is_true = _misfit(build_model(design).size, best.design.size) < 0.1
        return Likeness(design, best.stand_in or not is_true, best.turned)
    return Likeness(sized("small_block" if max(size) <= HAND_SIZED_M else "block", size), True)


def sized(category: str, size: Vec3) -> Design:
    """The variant that is nearest a size, stretched as far towards it as the catalogue allows."""
    design = _in_range(category, size)
    usual = usual_sizes(category)[design.variant]
    for least in (0, 0.6, 0.8, 1):
        sides = zip(design.size or usual, usual, strict=True)
        x, y, z = (round(max(side, least * was), 3) for side, was in sides)
        # Some shapes are refused when they are too small for their parts.
        with suppress(InputError):
            build_model(roomy := replace(design, size=(x, y, z)))
            return roomy
    return replace(design, size=usual)


def _in_range(category: str, size: Vec3) -> Design:
    usual, (least, most) = usual_sizes(category), SIZE_RANGE
    variant = min(range(len(usual)), key=lambda n: round(_misfit(size, usual[n], 1e-4), 4))
    base = usual[0 if entry_of(category).sizes else variant]
    x, y, z = (
        round(min(max(side, least * was + 0.0006), most * was - 0.0006), 3)
        for side, was in zip(size, base, strict=True)
    )
    return Design(category, variant, (x, y, z))


@cache
def usual_sizes(category: str) -> tuple[Vec3, ...]:
    entry = entry_of(category)
    count = math.lcm(*map(len, entry.options.values())) if category in BLOCKS else 0
    variants = range(count or min(3, max(map(len, entry.options.values()), default=1)))
    return entry.sizes or tuple(build_model(Design(category, n)).size for n in variants)


def _ratios(size: Vec3, other: Vec3, thin_m: float = _THIN_M) -> list[float]:
    # A picture 1 cm thick is much like one 3 cm thick.
    return [math.log((a + thin_m) / (b + thin_m)) for a, b in zip(size, other, strict=True)]


def _misfit(size: Vec3, other: Vec3, thin_m: float = _THIN_M) -> float:
    return sum(map(abs, _ratios(size, other, thin_m)))


def _stretch(size: Vec3, usual: Vec3) -> float:
    """How far out of proportion a shape is pulled."""
    return max(_ratios(size, usual)) - min(_ratios(size, usual))


@cache
def candidates(kind: str) -> dict[str, float]:
    """The shapes that could stand for a category, each with how unlike it is."""
    found: dict[str, float] = {}
    for category, distance in _ties(kind):
        if category in _shapes() and distance < found.get(category, math.inf):
            found[category] = distance
    return found


def _ties(kind: str) -> Iterator[tuple[str, float]]:
    for ours, theirs in _shapes().items():
        if theirs == kind:
            yield ours, _NAMESAKE if ours == kind else _SAME
    listed = [
        (names, distance)
        for group, distance in (("same", _SAME), ("loose", _LISTED))
        for pattern, names in _analogues()[group].items()
        if fnmatchcase(kind, pattern)
    ]
    for names, distance in listed:
        yield from ((name, distance * (1 + rank / 4)) for rank, name in enumerate(names))
    if not listed:
        yield from _guesses(kind)


def _guesses(kind: str) -> Iterator[tuple[str, float]]:
    """Shapes that share its name, the last word of its name, or a synset near it."""
    lineage, head = _lineage(kind), kind.partition("_of_")[0].removeprefix("half_")
    for ours, theirs in _shapes().items():
        entry = entry_of(ours)
        nouns = {each.replace(" ", "_") for each in (ours, entry.noun, *entry.names) if each}
        if ours == kind and theirs is None:
            yield ours, _SAME
        elif head in nouns or head == theirs:
            yield ours, _LISTED
        elif any(head.endswith(f"_{noun}") for noun in (*nouns, theirs)):
            yield ours, _NAMED
        for synset, steps in _lineage(theirs or ours).items():
            is_above = synset in lineage and not (steps and lineage[synset])
            if synset in lineage and _kin()[synset] <= (_MOST_KIN if is_above else _MOST_COUSINS):
                steps += lineage[synset]
                if steps <= _MOST_STEPS:
                    yield ours, _NAMED + _PER_STEP * (steps - 1) if steps else _LISTED


@cache
def _shapes() -> dict[str, str | None]:
    """Each of our categories that can stand alone, with its BEHAVIOR category."""
    entries = {name: entry_of(name) for name in categories() if name not in _NEVER}
    return {
        name: entry.behavior
        for name, entry in entries.items()
        if entry.behavior or not (entry.connector or entry.mounts)
    }


@cache
def _lineage(kind: str) -> dict[str, int]:
    return tables().lineage(kind)


@cache
def _kin() -> dict[str, int]:
    """How many categories fall under each synset. Sharing a very wide one is no likeness."""
    counts: dict[str, int] = {}
    for kind in tables().synsets:
        for synset in _lineage(kind):
            counts[synset] = counts.get(synset, 0) + 1
    return counts


@cache
def _analogues() -> dict[str, dict[str, list[str]]]:
    return dict(read_document(Path(__file__).with_name("analogues.yaml")).data)
