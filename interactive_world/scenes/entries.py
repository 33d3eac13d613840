"""The format of catalogue entries, and the bundled ones."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.arithmetic import Sum
from interactive_world.scenes.model import Affordance, Device, Look, Reading
from interactive_world.scenes.visuals import Vec3
from interactive_world.yamlfile import Document, read_document

Pair = tuple[Sum, Sum]
Triple = tuple[Sum, Sum, Sum]
Side = Literal["front", "back", "top"]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class Shape(Spec):
    """One builder's shape: stretched, turned, moved and then mirrored, ``count`` times over."""

    box: Triple | None = None
    cylinder: Pair | None = None
    ball: Triple | None = None
    ring: Pair | None = None
    lathe: tuple[Pair, ...] = ()
    sweep: tuple[Triple, ...] = ()
    extrude: tuple[Pair, ...] = ()
    panel: Pair | None = None
    wrap: Pair | None = None
    round: Sum = 0.0
    grain: Literal["x", "y", "z"] | None = None
    thick: Sum = 0.005
    span: Pair = (0.0, 0.0)
    sides: int | None = None
    smooth: int = 0
    facing: Side = "front"
    stretch: Triple = (1.0, 1.0, 1.0)
    turn: Triple = (0.0, 0.0, 0.0)
    at: Triple = (0.0, 0.0, 0.0)
    mirror: Literal["", "x", "y", "xy"] = ""
    count: Sum = 1.0
    of: str | tuple[str, ...] = ""
    looks: dict[Look, str] = Field(default_factory=dict)
    solid: bool = False


class SurfaceSpec(Spec):
    at: Triple
    size: Pair
    headroom: Sum = 0.6
    relation: Literal["on", "inside"] = "on"


class JointSpec(Spec):
    kind: Literal["slide", "hinge"] = "hinge"
    origin: Triple
    axis: Triple
    travel: Sum
    handle: Triple
    upright: bool = False
    shapes: tuple[Shape, ...]


class MountSpec(Spec):
    name: str
    connector: str
    at: Triple
    turn: Triple = (0.0, 0.0, 0.0)
    way_out: Triple = (0.0, 0.0, 1.0)
    after: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()


class PartSpec(Spec):
    name: str = "body"
    noun: str = ""
    names: tuple[str, ...] = ()
    parent: str = "body"
    color: str = "main"
    can: tuple[Affordance, ...] = ()
    shapes: tuple[Shape, ...] = ()
    surface: SurfaceSpec | None = None
    joint: JointSpec | None = None
    control: Triple | None = None
    vessel: tuple[Pair, ...] = ()
    vessel_at: Pair = (0.0, 0.0)
    vessel_span: Pair = (0.0, 0.0)
    clear: bool = False
    flesh: str = ""
    device: Device | None = None
    spout: Triple | None = None
    connector: str = ""
    mounts: tuple[MountSpec, ...] = ()


class Bay(Spec):
    """A carcass between the given X, Y and Z limits, with drawers, a door or open shelves."""

    kind: Literal["drawers", "cupboard", "shelves"]
    across: Pair
    deep: Pair
    up: Pair
    name: str = ""
    noun: str = ""
    names: tuple[str, ...] = ()
    count: int = 1
    hinge: Literal["left", "right"] = "left"
    grip: float = 0.8
    of: str = "paint main"
    handle: str = "steel"


class Mark(Spec):
    """Something drawn within ``box``: left, top, right and bottom, as shares of the picture.

    With a ``reading`` it follows the thing's state, and ``words`` stand in where there is none.
    """

    draw: str = "text"
    box: tuple[float, float, float, float] = (0, 0, 1, 1)
    ink: str = "1b1b1f"
    field: str = ""
    words: str = ""
    reading: Reading | None = None
    caps_mm: tuple[float, float] = (2, 30)
    align: Literal["centre", "left"] = "centre"
    lines: int = 12


class Entry(PartSpec):
    """A category. It is its own first part."""

    behavior: str | None
    sizes: tuple[Vec3, ...] = ()
    scales: tuple[float, ...] = (1.0,)
    options: dict[str, tuple[float, ...]] = Field(default_factory=dict)
    colors: tuple[str, ...]
    palette: str = "bright"
    shades: dict[str, str] = Field(default_factory=dict)
    has_front: bool = True
    fields: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    art: dict[str, tuple[Mark, ...]] = Field(default_factory=dict)
    bays: tuple[Bay, ...] = ()
    parts: tuple[PartSpec, ...] = ()


_TOP_LEVEL_KEY = re.compile(r"^(\w+):", re.MULTILINE)


def manifest_folder() -> Path:
    return Path(str(files("interactive_world.assets_manifest")))


@cache
def families() -> dict[str, Path]:
    """The file that defines each category. None is parsed until one of its entries is wanted."""
    found: dict[str, Path] = {}
    for path in sorted((manifest_folder() / "objects").glob("*.yaml")):
        for category in _TOP_LEVEL_KEY.findall(path.read_text(encoding="utf-8")):
            if category in found:
                raise _family(path).error(f"{category} is also in {found[category]}.", category)
            found[category] = path
    return found


@cache
def _family(path: Path) -> Document:
    return read_document(path)


@cache
def entry_of(category: str) -> Entry:
    """Entries are validated when first used, so a large catalogue costs little."""
    if category not in families():
        hint = did_you_mean(category, families())
        if category.lower().endswith((".glb", ".gltf", ".obj")):
            hint = " Give a noun here, and the file as 'mesh'."
        raise InputError(f"There is no object category '{category}'.{hint}")
    return _family(families()[category]).within(category).validate(Entry)
