"""From an appearance to the mesh and the skeleton that show it."""

import functools
from typing import Protocol

from interactive_world.physics.body.appearance import DEFAULT_SKIN, Appearance
from interactive_world.physics.body.built_in import BuiltInFigure
from interactive_world.physics.body.skeleton import Floats, Pose
from interactive_world.physics.body.skinning import Piece, Singles
from interactive_world.physics.body.state import STANDARD_STATURE_MM, Body


class Figure(Protocol):
    """The head camera is shown only the first ``first_person_count`` of the ``pieces``."""

    @property
    def pieces(self) -> tuple[Piece, ...]: ...

    @property
    def first_person_count(self) -> int: ...

    @property
    def stature(self) -> int:
        """What ``Body.stature`` must be."""

    @property
    def betas(self) -> Floats:
        """SMPL+H's shape values."""

    @property
    def rest_joints(self) -> Floats:
        """The skeleton that ``pose`` is for."""

    def pose(self, body: Body) -> Pose: ...

    def skinned(self, body: Body) -> tuple[tuple[Singles, Singles], ...]:
        """Each piece's vertices and normals in the world."""


@functools.lru_cache(maxsize=8)
def figure_of(appearance: Appearance) -> Figure:
    """Raises ``InputError`` if the body file, or the shape or height asked of it, is wrong."""
    tone = appearance.skin or DEFAULT_SKIN
    if appearance.body_file is None:
        return BuiltInFigure(stature_mm(appearance), tone)

    from interactive_world.physics.body.model_file import load_model
    from interactive_world.physics.body.smplh import ModelFigure

    model = load_model(appearance.body_file)
    return ModelFigure(model, appearance.shape, appearance.height_m, tone)


def built_in_figure() -> Figure:
    return figure_of(Appearance())


def stature_mm(appearance: Appearance) -> int:
    """What ``Body.stature`` must be: all that an appearance changes in what happens."""
    if appearance.height_m is not None:
        return round(appearance.height_m * 1000)
    return STANDARD_STATURE_MM if appearance.body_file is None else figure_of(appearance).stature
