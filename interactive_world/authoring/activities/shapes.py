"""Choosing the catalogue entry for a synset, by what it looks like and what it must do."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from interactive_world.authoring.activities.problem import noun_of
from interactive_world.authoring.activities.refusal import Unsupported
from interactive_world.authoring.activities.vocabulary import Needs
from interactive_world.scenes.behavior.likeness import HAND_SIZED_M, candidates, sized, usual_sizes
from interactive_world.scenes.behavior.tables import tables
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.entries import entry_of
from interactive_world.scenes.layout import Design
from interactive_world.scenes.model import Part
from interactive_world.scenes.visuals import Vec3
from interactive_world.yamlfile import read_document

BLOCK = "small_block"

_ALIKE, _AKIN = 0.9, 1.0
_MOST_CATEGORIES = 12
_MOST_SCALE = 3
_LACKS = {
    "on": "bears things",
    "inside": "takes things inside",
    "grab": "can be picked up",
    "open": "opens",
    "switch": "has a switch",
    "cook": "can be cooked",
    "fill": "can be filled",
    "pour": "can be poured from",
}


class Shape(NamedTuple):
    category: str
    stand_in: bool


@cache
def counterparts() -> dict[str, Any]:
    return dict(read_document(Path(__file__).with_name("counterparts.yaml")).data)


def abilities(parts: Sequence[Part]) -> set[str]:
    """What a thing can do, given it and then its parts. Open shelves count as an inside."""
    whole = parts[0]
    found: set[str] = {each for part in parts[1:] for each in part.affordances if each != "grab"}
    found.update(whole.affordances)
    shelved = "support" in found and not whole.surface and "contain" not in found
    if shelved or "support" in whole.affordances:
        found.add("on")
    if shelved or "contain" in found:
        found.add("inside")
    return found


@cache
def abilities_of(category: str) -> set[str]:
    return abilities(build_model(Design(category)).parts)


def shapes_for(kind: str, needs: Needs) -> list[Shape]:
    """Those that can do all they must, the best first. A block is the last resort."""
    able = [shape for shape in _likenesses(kind) if needs.must <= abilities_of(shape.category)]
    able = [shape for shape in able if shape.category != BLOCK] or able
    return sorted(able, key=lambda shape: len(needs.should - abilities_of(shape.category)))


def lacking(kind: str, needs: Needs) -> Unsupported:
    why = "the catalogue has nothing like it"
    if shapes := _likenesses(kind):
        lacks = sorted(needs.must - abilities_of(shapes[0].category))
        why = f"nothing like it here {' and '.join(map(_LACKS.__getitem__, lacks)) or 'is left'}"
    message = f"The kind of object '{kind}' is not supported: {why}."
    return Unsupported("object", noun_of(kind), message)


def variant_of(kind: str, category: str, roomy: bool) -> int:
    """The largest of what holds things, a block near the true size, and otherwise the smallest."""
    if category == BLOCK and (box := _box_of(kind)):
        return sized(BLOCK, box).variant
    volumes = [round(math.prod(size), 9) for size in usual_sizes(category)]
    return volumes.index(max(volumes) if roomy else min(volumes))


def is_same(kind: str, category: str) -> bool:
    entry = entry_of(category)
    named = noun_of(kind) in (category.replace("_", " "), entry.noun, *entry.names)
    return named or any(candidates(own).get(category, 1) <= 0 for own in _categories(kind))


@cache
def _likenesses(kind: str) -> list[Shape]:
    return [Shape(each, not is_same(kind, each)) for each in dict.fromkeys(_ranked(kind))]


def _ranked(kind: str) -> Iterator[str]:
    listed = counterparts()["shapes"]
    ties = [(far, ours) for own in _categories(kind) for ours, far in candidates(own).items()]
    box = _box_of(kind)
    is_small = box is not None and max(box) <= HAND_SIZED_M
    # A granola bar shares a word with a counter, and no more.
    ties = sorted(tie for tie in ties if tie[0] <= 0 or _is_of_a_size(tie[1], box))
    yield from listed.get(kind, ())
    yield from (ours for far, ours in ties if far <= _ALIKE)
    yield from (ours for above in _above(kind) for ours in listed.get(above, ()))
    yield from (ours for far, ours in ties if far <= _AKIN)
    if is_small:
        yield BLOCK


def _box_of(kind: str) -> Vec3 | None:
    boxes = (box for own in _categories(kind) if (box := tables().usual_box(own)))
    return min(boxes, key=max, default=None)


def _is_of_a_size(category: str, box: Vec3 | None) -> bool:
    ratio = max(usual_sizes(category)[0]) / max(box) if box else 1
    return 1 / _MOST_SCALE <= ratio <= _MOST_SCALE


@cache
def _categories(kind: str) -> list[str]:
    """A synset's own categories, or for one as wide as "table", the nearest beneath it."""
    beneath = sorted(_beneath().get(kind, ()))
    return [name for steps, name in beneath if steps == beneath[0][0]][:_MOST_CATEGORIES]


@cache
def _beneath() -> dict[str, list[tuple[int, str]]]:
    found: dict[str, list[tuple[int, str]]] = {}
    known = tables()
    for category in known.synsets:
        for synset, steps in known.lineage(category).items():
            found.setdefault(synset, []).append((steps, category))
    return found


def _above(kind: str) -> list[str]:
    found, parents = [kind], tables().parents
    for synset in found:
        found += [
            parent for parent in dict.fromkeys(parents.get(synset, ())) if parent not in found
        ]
    return found[1:]
