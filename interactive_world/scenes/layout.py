"""A furnished place, ready to simulate. Lengths are in metres, Z is up and the floor is at 0."""

from dataclasses import dataclass, field
from functools import cached_property

from interactive_world.scenes.behavior.origin import Origin
from interactive_world.scenes.meshfiles.spec import MeshFile
from interactive_world.scenes.model import Box, Piece
from interactive_world.scenes.states import State
from interactive_world.scenes.visuals import Light, Vec3
from interactive_world.yamlfile import Document


@dataclass(frozen=True)
class Design:
    """All that decides an object's model: equal designs share one.

    ``text`` pairs a label's fields with their print. The variant draws whatever is left out.
    With a ``mesh``, the category is only its name, and the model comes from that file.
    ``stands_for`` is the name of what the shape stands in for.
    """

    category: str
    variant: int = 0
    size: Vec3 | None = None
    color: str | None = None
    text: tuple[tuple[str, str], ...] = ()
    mesh: MeshFile | None = None
    stands_for: str = ""


@dataclass(frozen=True)
class Placement:
    """An object in a place, posed in the place's frame.

    ``support`` is the name of the placement that it rests on or in, with "/part" added for one of
    its parts; with none it stands on the floor or hangs on a wall. ``fixed`` things are the
    furniture that someone who lives here knows without looking. ``opened`` starts its joint open.
    ``state`` is the rest of how it starts, and ``entry`` is where its file says so.
    ``behavior`` is what it was in BEHAVIOR-1K, if it was imported.
    """

    name: str
    design: Design
    position: Vec3
    yaw_deg: float = 0.0
    support: str | None = None
    fixed: bool = False
    opened: bool = False
    state: State | None = field(default=None, compare=False)
    entry: Document | None = field(default=None, compare=False, repr=False)
    behavior: Origin | None = None


@dataclass(frozen=True)
class Room:
    """``kind`` is what tasks ask for, such as "kitchen"; ``name`` is what people call it."""

    key: str
    kind: str
    name: str
    outline: tuple[tuple[float, float], ...]
    outdoors: bool = False


@dataclass(frozen=True)
class Gap:
    """A window or doorway, as one room has it. ``yaw_deg`` is that of a thing against its wall."""

    room: str
    at: tuple[float, float]
    width: float
    up: tuple[float, float]
    yaw_deg: float
    glazed: bool


@dataclass(frozen=True, eq=False)
class Layout:
    """``shell`` draws floors, walls, ceilings and trim; ``walls`` are the walls' colliders.

    Supports come before what rests on them. ``start`` is a free spot: x, y and a heading.
    ``windows`` are the boxes that glazed ``gaps`` fill.
    """

    name: str
    kind: str
    rooms: tuple[Room, ...]
    shell: tuple[Piece, ...]
    walls: tuple[Box, ...]
    lights: tuple[Light, ...]
    placements: tuple[Placement, ...]
    start: Vec3
    windows: tuple[Box, ...] = ()
    gaps: tuple[Gap, ...] = ()
    scan: MeshFile | None = None

    @cached_property
    def mesh_files(self) -> tuple[MeshFile, ...]:
        meshes = (self.scan, *(each.design.mesh for each in self.placements))
        return tuple(dict.fromkeys(each for each in meshes if each and each.surface is None))
