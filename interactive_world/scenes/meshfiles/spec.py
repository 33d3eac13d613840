"""How a scene file or a TaskPack names a mesh file, and what it says about it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from interactive_world.scenes.entries import Spec

SUFFIXES = (".glb", ".gltf", ".obj")


def _lowered(value: Any) -> Any:
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Up = Literal["y", "z"]
Use = Literal[
    "grab", "support", "sit", "push", "flat", "fragile", "cook", "cut", "stir", "wipe", "unlock"
]
Words = Annotated[str, BeforeValidator(_lowered), Field(min_length=1, max_length=60)]
Side = Annotated[float, Field(gt=0)]


@dataclass(frozen=True)
class MeshFile:
    """A mesh file as it was when read, and how it is taken.

    ``digest`` also covers the files that it names. ``surface`` picks one out of a scanned room.
    """

    path: str
    digest: str
    up: Up | None = None
    scale: float = 1.0
    longest: float | None = None
    names: tuple[str, ...] = ()
    can: tuple[Use, ...] | None = None
    surface: int | None = None


class FileSpec(Spec):
    """A bare path is short for ``{file: path}``."""

    file: str
    up: Annotated[Up, BeforeValidator(_lowered)] | None = None
    scale: Annotated[float, Field(ge=1e-6, le=1e6)] = 1

    @model_validator(mode="before")
    @classmethod
    def _from_path(cls, value: Any) -> Any:
        return {"file": value} if isinstance(value, str) else value


class MeshSpec(FileSpec):
    """An object. One number for ``size`` is its longest side."""

    size: Side | tuple[Side, Side, Side] | None = None
    names: Annotated[tuple[Words, ...], BeforeValidator(_listed), Field(max_length=20)] = ()
    can: Annotated[tuple[Use, ...], BeforeValidator(_listed)] | None = None

    @model_validator(mode="after")
    def _is_sized_once(self) -> Self:
        if self.size is not None and "scale" in self.model_fields_set:
            raise ValueError("Give either 'size' or 'scale'")
        return self


class ScanSpec(FileSpec):
    """A room. ``surfaces`` names those found in it, each by X and Y, and perhaps a height."""

    surfaces: dict[
        Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,59}$")],
        Annotated[tuple[float, ...], Field(min_length=2, max_length=3)],
    ] = Field(default_factory=dict)
