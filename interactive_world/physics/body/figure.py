"""What the person looks like."""

from typing import Protocol

from interactive_world.physics.body import skinning
from interactive_world.physics.body.skinning import Piece, Singles
from interactive_world.physics.body.state import Body


class Figure(Protocol):
    """The head camera is shown only the first ``first_person_count`` of the ``pieces``."""

    @property
    def pieces(self) -> tuple[Piece, ...]: ...

    @property
    def first_person_count(self) -> int: ...

    def skinned(self, body: Body) -> tuple[tuple[Singles, Singles], ...]:
        """Each piece's vertices and normals in the world."""


class _BuiltIn:
    pieces = property(lambda _: skinning.body_pieces())
    first_person_count = property(lambda _: skinning.first_person_count())

    def skinned(self, body: Body) -> tuple[tuple[Singles, Singles], ...]:
        return skinning.skinned(body)


def built_in_figure() -> Figure:
    return _BuiltIn()
