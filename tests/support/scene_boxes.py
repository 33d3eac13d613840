"""Colliders as shapely prisms, for checking scenes without the simulator."""

from dataclasses import dataclass

import shapely
from shapely import affinity

from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.meshes import corners

TOUCH_M = 0.0011


@dataclass(frozen=True)
class Prism:
    plan: shapely.Polygon
    bottom: float
    top: float

    def overlaps(self, other):
        if min(self.top, other.top) - max(self.bottom, other.bottom) <= TOUCH_M:
            return False
        return not self.plan.intersection(other.plan).buffer(-TOUCH_M / 2).is_empty

    def placed(self, placement):
        x, y, z = placement.position
        plan = affinity.translate(affinity.rotate(self.plan, placement.yaw_deg, (0, 0)), x, y)
        return Prism(plan, self.bottom + z, self.top + z)

    def opened(self, joint, share):
        travel = joint.travel * share
        if joint.kind == "slide":
            plan = affinity.translate(self.plan, joint.axis[0] * travel, joint.axis[1] * travel)
        else:
            plan = affinity.rotate(self.plan, travel * joint.axis[2], joint.origin[:2])
        return Prism(plan, self.bottom, self.top)


def prism(box):
    low, high = corners(box)
    return Prism(shapely.box(*low[:2], *high[:2]), low[2], high[2])


def space_above(surface):
    (x, y, z), (dx, dy) = surface.centre, surface.half
    return Prism(shapely.box(x - dx, y - dy, x + dx, y + dy), z, z + surface.headroom)


def leaf(part, share=0.0):
    return [prism(box).opened(part.joint, share) for box in part.joint.colliders]


def solids(model, share=0.0):
    """Every collider, with each joint that share of the way open."""
    still = [prism(box) for part in model.parts for box in part.colliders]
    return still + [each for part in model.parts if part.joint for each in leaf(part, share)]


def placed_solids(placement):
    model = build_model(placement.design)
    if "flat" in model.parts[0].affordances:
        return []
    return [each.placed(placement) for each in solids(model, float(placement.opened))]
