"""The format of a scene file. Lengths are in metres; X runs east and Y north."""

import re
import unicodedata
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from interactive_world.scenes.behavior.origin import Origin
from interactive_world.scenes.entries import Spec
from interactive_world.scenes.meshfiles.spec import MeshSpec, ScanSpec
from interactive_world.scenes.shapes import anticlockwise, triangulate
from interactive_world.scenes.states import State

Metres = Annotated[float, Field(ge=-200, le=200)]
Point = tuple[Metres, Metres]
Limits = Annotated[Point, AfterValidator(lambda pair: tuple(sorted(pair)))]
FormatOne = Annotated[Literal[1], BeforeValidator(lambda number: 1 if number == "1" else number)]
Wall = Literal["north", "east", "south", "west"]
Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,59}$")]
_BESIDE_A_SCAN = {"scan", "kind", "name", "lights", "brightness", "things"}


def _tidied(text: str) -> str:
    tidy = " ".join(unicodedata.normalize("NFKC", text).split())
    if len(tidy) > 80 or any(unicodedata.category(letter) == "Cc" for letter in tidy):
        raise ValueError("Use at most 80 characters, and no control characters")
    return tidy


def _keyword(text: str) -> str:
    """Tasks look places up by kind, so "Living Room" must be living_room."""
    if not re.fullmatch(r"\w+", word := re.sub("[ -]", "_", _tidied(text).lower())):
        raise ValueError("Use a plain word or two, such as home or living_room")
    return word


Kind = Annotated[str, AfterValidator(_keyword)]


class Thing(Spec):
    """An object on the floor ``at`` a point, against a ``wall``, or ``on`` another's surface."""

    category: str = ""
    mesh: MeshSpec | None = None
    name: Name | None = None
    at: Point = (0, 0)
    wall: Wall | None = None
    along: Metres | None = None
    gap: Annotated[float, Field(ge=0, le=10)] = 0
    on: str | None = None
    height: Annotated[float, Field(ge=0, le=10)] = 0
    yaw: Annotated[float, Field(ge=-360, le=360)] = 0
    variant: int = 0
    size: tuple[float, float, float] | None = None
    color: str | None = None
    text: dict[str, str] = Field(default_factory=dict)
    fixed: bool | None = None
    opened: bool = False
    state: State | None = None
    behavior: Origin | None = None

    @model_validator(mode="after")
    def _is_something(self) -> Self:
        if not self.category and not self.mesh:
            raise ValueError("The field 'category' is missing. Give one, or a 'mesh'")
        return self


def _opposite(corners: tuple[Point, Point]) -> tuple[Point, Point]:
    if any(abs(a - b) < 0.01 for a, b in zip(*corners, strict=True)):
        raise ValueError("Give two opposite corners of a rectangle")
    return corners


Corners = Annotated[tuple[Point, Point], AfterValidator(_opposite)]


class Partition(Spec):
    """A wall or pillar that stands free in a room."""

    corners: Corners
    height: Annotated[float, Field(ge=0.05, le=8)]


class Facing(Spec):
    """Tiles or paint over part of a wall."""

    wall: Wall
    along: Limits
    up: Limits
    of: str


class RoomSpec(Spec):
    """``outline`` follows the middle of the walls, so neighbouring rooms share their edges."""

    kind: Kind | None = None
    name: Annotated[str, AfterValidator(_tidied)] | None = None
    outline: Annotated[tuple[Point, ...], Field(min_length=4, max_length=40)] = ()
    scan: ScanSpec | None = None
    floor: str = "planks"
    walls: str = "matt ece7dd"
    facings: tuple[Facing, ...] = ()
    lights: Annotated[tuple[Point, ...], Field(max_length=4)] = ()
    brightness: Annotated[float, Field(gt=0, le=4)] = 1
    things: tuple[Thing, ...] = ()
    partitions: Annotated[tuple[Partition, ...], Field(max_length=200)] = ()
    outdoors: bool = False
    paving: Annotated[tuple[Corners, ...], Field(max_length=100)] = ()

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if not self.scan and not self.outline:
            raise ValueError("A room needs an 'outline' or a 'scan'")
        if self.scan and (stray := sorted(self.model_fields_set - _BESIDE_A_SCAN)):
            raise ValueError(f"A scan supplies the room's shape and look. Remove '{stray[0]}'")
        return self

    @field_validator("outline")
    @classmethod
    def _square_cornered(cls, outline: tuple[Point, ...]) -> tuple[Point, ...]:
        for (x0, y0), (x1, y1) in pairwise((*outline, outline[0])):
            if (x0 == x1) == (y0 == y1):
                raise ValueError("Each wall must run along X or Y. List each corner once, in order")
        corners = anticlockwise(outline)
        if not triangulate(corners):
            raise ValueError("The outline encloses nothing. List the corners in order")
        return tuple((x, y) for x, y in corners)


class Opening(Spec):
    """A gap in the walls, centred on a point of an outline."""

    at: Point
    width: Annotated[float, Field(ge=0.3, le=8)] = 0.9
    behavior: Origin | None = None


class Doorway(Opening):
    """Its ``door`` opens ``into`` a room, hinged on that side as seen from the room."""

    door: str | None = None
    name: Name | None = None
    into: str | None = None
    hinge: Literal["left", "right"] = "left"
    opened: bool = False
    color: str | None = None
    state: State | None = None


class Window(Opening):
    up: Point = (0.9, 2.1)


class SceneFile(Spec):
    format: FormatOne
    kind: Kind
    height: Annotated[float, Field(ge=2.2, le=8)] = 2.55
    start: tuple[Metres, Metres, float] | None = None
    rooms: Annotated[dict[Name, RoomSpec], Field(min_length=1, max_length=60)]
    doorways: Annotated[tuple[Doorway, ...], Field(max_length=200)] = ()
    windows: Annotated[tuple[Window, ...], Field(max_length=200)] = ()

    @property
    def is_scanned(self) -> bool:
        return any(room.scan for room in self.rooms.values())

    @model_validator(mode="after")
    def _suits_its_rooms(self) -> Self:
        if not self.is_scanned and not self.start:
            raise ValueError("The field 'start' is missing. Give x, y and a heading")
        if self.is_scanned and (len(self.rooms) > 1 or self.doorways or self.windows):
            raise ValueError("A scan is the whole place. Remove other rooms, doorways and windows")
        return self
