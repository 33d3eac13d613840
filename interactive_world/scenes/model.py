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
    "push",  # furniture that slides across the floor
    "fragile",  # breaks in a fall
    "slice",  # can be cut up
    "cut",  # a tool for cutting
    "wipe",  # a cloth or sponge
    "type",  # has a keyboard
    "plug",  # runs on mains power, through a plug
    "socket",  # takes a plug
    "unlock",  # a key
    "drain",  # a vessel that empties itself unless a stopper is attached
    "spill",  # a puddle or heap, which is there only while it has contents
]
Device = Literal[
    "oven", "hob", "microwave", "kettle", "fridge", "freezer", "tap", "timer", "phone", "screen"
]
Look = Literal[
    "running",
    "showing",  # its screen has text on it
    "ringing",
    "calling",
    "unplugged",
    "locked",
    "hot",
    "cooked",
    "burnt",
    "dirty",
    "wet",
    "frozen",
]
Reading = Literal["time", "countdown", "setting", "screen", "level"]


@dataclass(frozen=True)
class Box:
    centre: Vec3
    half: Vec3


@dataclass(frozen=True, eq=False)
class Piece:
    """One mesh in one material. ``looks`` gives its material in other states; the last one wins.

    ``finish`` is the material's name, such as "oak". Artwork has none.
    """

    mesh: Mesh
    material: Material
    looks: Mapping[Look, Material] = field(default_factory=dict)
    finish: str = ""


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
    """An open hollow that shows what is poured in: (radius, height) points from bottom to brim.

    A basin is that round shape about ``centre``, pulled apart by ``span`` along X and Y. What is in
    a ``clear`` one shows through its side.
    """

    profile: tuple[tuple[float, float], ...]
    capacity_ml: int
    centre: tuple[float, float] = (0.0, 0.0)
    span: tuple[float, float] = (0.0, 0.0)
    clear: bool = False


@dataclass(frozen=True)
class Mount:
    """Where a part with this ``connector`` is attached: its origin at ``position``, turned by
    ``turn`` degrees of yaw, pitch and roll. It comes off in the direction ``way_out``.

    The mounts named in ``after`` must be filled first, and those in ``covers`` can be neither
    filled nor emptied while this one is filled.
    """

    name: str
    connector: str
    position: Vec3
    turn: Vec3 = (0.0, 0.0, 0.0)
    way_out: Vec3 = (0.0, 0.0, 1.0)
    after: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Part:
    """A whole object, or a drawer, cupboard or shelf of one.

    ``noun`` is its everyday name and ``names`` are others that it answers to. ``bounds`` encloses
    it when shut. ``parent`` names the part that it belongs to: a shelf whose parent has a joint is
    shut in with it. ``control`` is where a finger switches it, and ``device`` says how it runs.
    ``spout`` is where water leaves it. ``connector`` is the kind of mount that it fits. ``flesh``
    is what shows once it is cut or broken open.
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
    device: Device | None = None
    spout: Vec3 | None = None
    connector: str = ""
    mounts: tuple[Mount, ...] = ()
    flesh: Material | None = None


@dataclass(frozen=True, eq=False)
class Model:
    """One variant of a category. ``parts`` starts with the whole object; parents come first."""

    category: str
    size: Vec3
    parts: tuple[Part, ...]
    has_front: bool = True
