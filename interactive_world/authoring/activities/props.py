"""Choosing the look of each object that a pack adds, so that no two kinds look alike."""

from collections.abc import Mapping
from typing import NamedTuple

from interactive_world.authoring.activities.shapes import Shape, lacking, shapes_for, variant_of
from interactive_world.authoring.activities.stage import Stage
from interactive_world.authoring.activities.vocabulary import Needs
from interactive_world.scenes.behavior.likeness import usual_sizes
from interactive_world.scenes.catalogue import colors_of


class Prop(NamedTuple):
    category: str
    variant: int
    color: str
    stand_in: bool


def choose_props(stage: Stage, needs: Mapping[str, Needs], roomy: bool) -> dict[str, Prop]:
    """For every object that has no role yet. With ``roomy``, holders get their largest shape."""
    activity, props = stage.activity, dict[str, Prop]()
    # What the scene has already would be taken for a namesake in the same colour.
    seen = {(thing.model.category, thing.part.color) for thing in stage.scene.things.values()}
    taken: set[tuple[str, str]] = set()
    for kind in sorted(needs, key=lambda kind: kind not in activity.goal_kinds):
        names = [name for name in stage.members[kind] if name not in stage.role_of]
        if not names:
            continue
        shapes = shapes_for(kind, needs[kind])
        holds = bool({"on", "inside"} & {*needs[kind].must, *needs[kind].should})
        if roomy and {"on", "inside"} & needs[kind].must:
            shapes = sorted(shapes[:3], key=_footprint_m2, reverse=True)
        looks = [
            (shape, color)
            for shape in shapes
            for color in sorted(
                colors_of(shape.category), key=lambda color: (shape.category, color) in seen
            )
            if (shape.category, color) not in taken
        ]
        if not looks:
            if kind in activity.goal_kinds or needs[kind].must:
                raise lacking(kind, needs[kind])
            stage.note(f"Left out, with no shape here and no part in the goal: {kind}.")
            continue
        shape, color = looks[0]
        taken.add((shape.category, color))
        prop = Prop(shape.category, variant_of(kind, shape.category, holds), color, shape.stand_in)
        props |= dict.fromkeys(names, prop)
    return props


def _footprint_m2(shape: Shape) -> float:
    return max(width * depth for width, depth, _ in usual_sizes(shape.category))
