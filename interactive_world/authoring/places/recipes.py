"""The format of the generator's recipes, which are the files in ``assets_manifest/places``."""

import re
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from interactive_world.scenes.entries import Spec, manifest_folder
from interactive_world.scenes.scenefile import Point, Wall
from interactive_world.scenes.visuals import Vec3
from interactive_world.yamlfile import read_document

Words = Annotated[
    tuple[str, ...], BeforeValidator(lambda given: given.split() if type(given) is str else given)
]

_COUNTED = re.compile(r"(?:(\d+)(?:-(\d+))? )?(.+)")


def _counted(text: str) -> tuple[tuple[int, int], list[str]]:
    """``"1-3 mug back"`` as its least and most, and its words."""
    match = _COUNTED.fullmatch(text)
    assert match
    least = int(match[1] or 1)
    return (least, int(match[2] or least)), match[3].split()


class Plan(Spec):
    """``map`` is a grid of rooms' letters, north first, whose columns and rows have drawn sizes.

    ``doors``, ``arches`` and ``open`` (no wall) hold pairs of letters; doors open into the second.
    """

    kind: str
    columns: tuple[Point, ...]
    rows: tuple[Point, ...]
    map: Words
    rooms: dict[str, Words]
    entrance: tuple[str, Wall]
    doors: Words = ()
    arches: Words = ()
    open: Words = ()
    height: float = 2.55


class Style(Spec):
    """Finishes to draw from and colours to use, each under the name that recipes ask for."""

    kinds: Words
    finishes: dict[str, tuple[str, ...]]
    colors: dict[str, str]


class Load(Spec):
    """Things for a surface, written as a count, a category or set, and where: ``1-3 mug back``.

    A ``row`` fills a shelf from end to end, with ``count`` of each product side by side.
    """

    count: tuple[int, int]
    pick: str
    how: frozenset[Literal["left", "right", "back", "front", "middle", "row", "fixed"]]

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, text: str) -> dict[str, Any]:
        count, (pick, *how) = _counted(text)
        return {"count": count, "pick": pick, "how": how}


class Item(Spec):
    """One of these categories, or a ``window``. Those ``around`` it go on a ``side``, facing it.

    ``front``, ``back`` and ``sides`` are the floor that stays free to use it; a rug keeps ``sides``
    from the walls. An ``optional`` item is left out where it does not fit.
    ``holds`` is keyed by ``top`` or a pattern of part names.
    """

    category: Words
    chance: float = 1
    optional: bool = False
    size: Vec3 | None = None
    color: str | None = None
    text: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    side: Literal["front", "back", "left", "right", "wall", "middle"] = "wall"
    at: Point = (0, 0)
    gap: float | None = None
    space: float = 0
    height: float = 0
    yaw: int = 0
    front: float | None = None
    back: float = 0
    sides: float = 0
    tiled: Point | None = None
    holds: dict[str, tuple[Load, ...]] = Field(default_factory=dict)
    around: tuple["Item", ...] = ()


class Group(Spec):
    """A ``row`` of items that is placed as one: at a wall, at the entrance or on open floor.

    ``facing`` names a group for the wall opposite. With a ``pitch``, copies stand in a lattice.
    Copies of a ``corner`` group keep apart. A ``floor`` group turns its front ``towards`` another.
    """

    row: tuple[Item, ...]
    place: Literal["wall", "corner", "middle_of_wall", "bare_wall", "entrance", "floor"] = "wall"
    near: str | None = None
    facing: str | None = None
    towards: str | None = None
    pitch: Point | None = None


class Wish(Spec):
    """Groups for a room, written as ``1-2 sofa|armchair else stool needed``.

    One of the first is drawn, and those after ``else`` are tried in turn if none fits. A room
    without what is ``needed`` is rejected.
    """

    count: tuple[int, int]
    groups: tuple[str, ...]
    fallbacks: tuple[str, ...]
    needed: bool

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, text: str) -> dict[str, Any]:
        count, (first, *rest) = _counted(text)
        return {
            "count": count,
            "groups": first.split("|"),
            "fallbacks": [word for word in rest if word not in ("else", "needed")],
            "needed": "needed" in rest,
        }


class RoomRecipe(Spec):
    """``floor`` and ``walls`` name a style's finishes; ``tiled`` is a band round the room.

    Wishes are met in order.
    """

    name: str | None = None
    kind: str | None = None
    floor: str = "floor"
    walls: str = "walls"
    tiled: Point | None = None
    furnish: tuple[Wish, ...]


class Recipes(Spec):
    plans: dict[str, Plan] = Field(default_factory=dict)
    styles: dict[str, Style] = Field(default_factory=dict)
    rooms: dict[str, RoomRecipe] = Field(default_factory=dict)
    groups: dict[str, Group] = Field(default_factory=dict)
    sets: dict[str, Words] = Field(default_factory=dict)


@cache
def recipes() -> Recipes:
    """All the files as one."""
    merged: dict[str, Any] = {section: {} for section in Recipes.model_fields}
    for path in sorted((manifest_folder() / "places").glob("*.yaml")):
        document = read_document(path)
        for section, entries in document.validate(Recipes):
            for name in entries.keys() & merged[section].keys():
                raise document.error(f"{name} is also in another file. Rename it.", section, name)
            merged[section].update(entries)
    return Recipes.model_construct(**merged)
