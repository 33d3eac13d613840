"""The movement of slicing with a knife."""

from collections.abc import Iterator

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import Wrist, hand_at, held_by
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.showing import holding_side
from interactive_world.motion.timeline import Deed
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import OTHER_SIDE, Body, Hand
from interactive_world.physics.placing import footprint
from interactive_world.physics.pose import transformed, yaw_of
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes
from interactive_world.scenes.visuals import Vec3

_SLICES = 4
_HANDLE_MM = 20
_INWARD_DEG = 28
_TILTS_DEG = (10, 28)
_DRAW_M = 0.025


def cut_job(rehearsal: Rehearsal, food: Thing, knife: Thing) -> Job:
    """A knife lies flat, with its tip along X and its edge toward -Y, and is turned edge down."""
    side, geometry = holding_side(rehearsal, knife), rehearsal.geometry
    middle, height = geometry.centre(food.key), food.model.size[2]
    length, width, thickness = knife.model.size
    outward = OUTWARD[side]

    def extent(stance: Body) -> tuple[Vec3, float]:
        """The middle of the food's underside, and half its width as the person sees it."""
        x, y, z = in_body_frame(stance, middle)
        yaw = yaw_of(geometry.frame(food.key)) - stance.heading / 100
        return (x, y, z - height / 2), footprint(food.model, yaw)[1]

    def steadying(stance: Body) -> Hand:
        (x, y, z), half = extent(stance)
        point = (x - 0.01, y - outward * 0.7 * half, z + max(height - 0.012, 0.02))
        return hand_at(point, OTHER_SIDE[side], Wrist(-25, 75, 35), 55)

    def paths(stance: Body) -> Iterator[list[Touch]]:
        (x, y, z), half = extent(stance)
        for tilt in _TILTS_DEG:
            load = held_by((-0.32 * length, 0, thickness / 2), -outward * _INWARD_DEG, 90, tilt)
            edge, tip = (
                transformed(load.matrix(), (share * length, -width / 2, 0)) for share in (0.2, 0.5)
            )
            wrist = Wrist(-tilt - 12, 30, _INWARD_DEG)
            path = []
            for index in range(_SLICES):
                across = outward * half * 0.7 * (1 - index / (_SLICES - 1))
                at_x, at_y = x - edge[0], y + across - edge[1]
                raised, through = (
                    hand_at(point, side, wrist, _HANDLE_MM)
                    for point in (
                        (at_x - _DRAW_M, at_y, z + height + 0.015 - tip[2]),
                        (at_x + _DRAW_M, at_y, z + 0.002 - tip[2]),
                    )
                )
                if not index:
                    path.append(Touch(raised, {knife.key: {"pose": load, "flip": 0}}, telling=True))
                done = index == _SLICES - 1
                effect: Changes = {knife.key: {"dirty": True}}
                if done:
                    effect = {food.key: {"cut": True}}
                deed = Deed("Cut", (food.key, knife.key)) if done else None
                path += [
                    Touch(raised, ms=280, splittable=True),
                    Touch(through, effect, deed, 450, telling=done or index == 1, splittable=True),
                ]
            yield [*path, Touch(raised, ms=300)]

    # A dish's low rim is no obstacle to a blade, though its collider would be.
    under = rehearsal.state[food.key].support
    dish = (under,) if under and rehearsal.scene[under].can("grab") else ()
    touching = (food.key, *dish)
    return Job(
        food.noun, side, middle, paths, 0.48, touching=touching, load=knife.key, other=steadying
    )
