"""An object as the simulator knows it: a tree of parts, each a separate target.

Everything is in the object's frame, in metres, with the object shut: the origin is the middle of
its underside, Z is up, and its front faces -Y.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from interactive_world.scenes.visuals import Material, Mesh, Vec3

Affordance = Literal[
    "grab",  # can be picked up
    "open",  # has a joint
    "passage",  # a door between rooms
    "support",  # things can be put on it
    "contain",  # things can be put inside it
    "switch",  # can be turned on and off at its control
    "heat",  # cooks what is on or in it while it runs
    "cook",  # food that can be cooked and burnt
    "pour",  # can be poured from
    "fill",  # can be poured into
    "stir",  # a tool for stirring
    "call",  # a phone
    "read",  # has a label
    "sit",  # a seat
    "flat",  # a rug or mat: walked over, never in the way
]
Look = Literal["running", "ringing", "calling", "cooked", "burnt"]


@dataclass(frozen=True)
class Box:
    centre: Vec3
    half: Vec3


@dataclass(frozen=True, eq=False)
class Piece:
    """One mesh in one material. ``looks`` gives its material in other states; the last one wins."""

    mesh: Mesh
    material: Material
    looks: Mapping[Look, Material] = field(default_factory=dict)


@dataclass(frozen=True)
class Surface:
    """A level rectangle that things stand on, with ``headroom`` free above it."""

    centre: Vec3
    half: tuple[float, float]
    headroom: float
    relation: Literal["on", "inside"]


@dataclass(frozen=True, eq=False)
class Joint:
    """The moving leaf of a part: a door, a lid or a whole drawer.

    Fully open, it has slid ``travel`` metres along ``axis``, or turned ``travel`` degrees
    anticlockwise about it through ``origin``. A slide carries the part's surface along; a hinge
    leaves it behind. ``handle`` is where fingers take hold, and ``upright`` says that the bar
    there runs up and down.
    """

    kind: Literal["slide", "hinge"]
    origin: Vec3
    axis: Vec3
    travel: float
    handle: Vec3
    pieces: tuple[Piece, ...]
    colliders: tuple[Box, ...]
    upright: bool = False


@dataclass(frozen=True)
class Print:
    """One field of text on one side of an object."""

    field: str
    text: str
    side: Literal["front", "back", "top"]


@dataclass(frozen=True)
class Vessel:
    """An open hollow that shows what is poured in: (radius, height) points from bottom to brim."""

    profile: tuple[tuple[float, float], ...]
    capacity_ml: int


@dataclass(frozen=True, eq=False)
class Part:
    """A whole object, or a drawer, cupboard or shelf of one.

    ``noun`` is its everyday name and ``names`` are others that it answers to. ``bounds`` encloses
    it when shut. ``parent`` names the part that it belongs to: a shelf whose parent has a joint is
    shut in with it. ``control`` is where a finger switches it.
    """

    name: str
    noun: str
    bounds: Box
    parent: str | None = None
    names: tuple[str, ...] = ()
    color: str = ""
    affordances: frozenset[Affordance] = frozenset()
    pieces: tuple[Piece, ...] = ()
    colliders: tuple[Box, ...] = ()
    surface: Surface | None = None
    joint: Joint | None = None
    control: Vec3 | None = None
    prints: tuple[Print, ...] = ()
    vessel: Vessel | None = None


@dataclass(frozen=True, eq=False)
class Model:
    """One variant of a category. ``parts`` starts with the whole object; parents come first."""

    category: str
    size: Vec3
    parts: tuple[Part, ...]
    has_front: bool = True
