"""Holding a load out of the way while the other hand works a door or a drawer."""

from collections.abc import Sequence

from interactive_world.motion.carrying import drawn_in
from interactive_world.motion.clearance import Load, load_is_clear_partway
from interactive_world.motion.leaves import HOOKED_LOAD_M
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Keyframe
from interactive_world.physics.body.frame import OUTWARD, trunk
from interactive_world.physics.body.state import Body, Side
from interactive_world.physics.geometry import Geometry, geometry_of
from interactive_world.physics.pose import mm
from interactive_world.physics.scene import Thing
from interactive_world.scenes.visuals import Vec3

_SHARES = (0.34, 0.67, 1.0)
_ACROSS_M = ((0.3, -0.15), (0.19, -0.15))
_OUTWARD_M = ((0.25, 0.15), (0.1, 0.26), (0.05, 0.14), (-0.05, 0.2))
# Ahead of the shoulder, out from it and above it, the most comfortable first. A load that is raised
# is kept to the side, where it hides nothing.
_ASIDE_M = [
    *((*place, up) for up in (-0.27, -0.4, -0.49, -0.57) for place in _ACROSS_M + _OUTWARD_M),
    *((*place, up) for up in (-0.1, 0.05) for place in _OUTWARD_M),
]


def spare_load(rehearsal: Rehearsal, thing: Thing, was_open: int) -> None:
    """Mend the segment just rehearsed, in which a leaf moved from ``was_open``.

    A load that the leaf would sweep through is held aside, as level as before.
    """
    keyframes = rehearsal.keyframes
    begun = segment_start(keyframes)
    for side, key in rehearsal.held.items():
        working = max(rehearsal.scene[key].model.size) <= HOOKED_LOAD_M
        if working or key == rehearsal.state[thing.key].key:
            continue
        bodies = [each.body for each in keyframes[begun:]]
        stages = _stages(rehearsal, thing, was_open, begun)
        best, hits = bodies, _hits(rehearsal, side, bodies, stages, (), len(stages) + 1)
        for offset in _ASIDE_M:
            if not hits:
                break
            option = [_aside(body, side, offset) for body in bodies]
            found = _hits(rehearsal, side, option, stages, hits, len(hits))
            if len(found) < len(hits):
                best, hits = option, found
        if best is not bodies:
            # The load comes back to where it is usually carried, if that is now clear.
            carried = [*best[:-1], drawn_in(rehearsal, bodies[-1])]
            if len(_hits(rehearsal, side, carried, stages, hits, len(hits) + 1)) <= len(hits):
                best = carried
        keyframes[begun:] = map(lambda old, body: old._replace(body=body), keyframes[begun:], best)
        rehearsal.state = rehearsal.state.changed(body=best[-1])


def segment_start(keyframes: Sequence[Keyframe]) -> int:
    """Where the last of some finished segments begins."""
    return max((i + 1 for i, each in enumerate(keyframes[:-1]) if each.boundary), default=0)


def _stages(rehearsal: Rehearsal, thing: Thing, opening: int, begun: int) -> list[Geometry]:
    """How things stand at each share of each keyframe."""
    openings = []
    for keyframe in rehearsal.keyframes[begun:]:
        before, opening = opening, keyframe.changes.get(thing.key, {}).get("opening", opening)
        openings += [before + round((opening - before) * share) for share in _SHARES]
    stages = {
        each: geometry_of(rehearsal.scene, rehearsal.state.changed({thing.key: {"opening": each}}))
        for each in dict.fromkeys(openings)
    }
    return [stages[each] for each in openings]


def _aside(body: Body, side: Side, offset: Vec3) -> Body:
    x, y, z = trunk(body).shoulder(side)
    ahead, out, up = (body.scale * each for each in offset)
    hand = body.hand(side)._replace(x=mm(x + ahead), y=mm(y + OUTWARD[side] * out), z=mm(z + up))
    return body.with_hand(side, hand)


def _hits(
    rehearsal: Rehearsal,
    side: Side,
    bodies: Sequence[Body],
    stages: Sequence[Geometry],
    likeliest: Sequence[int],
    most: int,
) -> list[int]:
    """The stages at which a hand's load is in something, but no more than ``most`` of them."""
    key, hits = rehearsal.held[side], []
    box, pose = rehearsal.bulk(key), rehearsal.state[key].pose
    load = Load(box.centre, box.half, pose, pose)
    for index in dict.fromkeys((*likeliest, *range(len(stages)))):
        (step, share), geometry = divmod(index, len(_SHARES)), stages[index]
        way = bodies[max(step - 1, 0)], bodies[step], _SHARES[share], OUTWARD[side]
        if not load_is_clear_partway(geometry.boxes, geometry.everything, *way, load):
            hits.append(index)
            if len(hits) == most:
                break
    return hits
