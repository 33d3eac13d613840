"""How a fall starts, and which of its possible ends the person can live with."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from interactive_world.motion.approach import perform
from interactive_world.motion.grid import ROUTE_RADIUS_M, grid_of, standing_capsule
from interactive_world.motion.handling import pick_job
from interactive_world.motion.posture import body_capsules
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.body.state import FULL
from interactive_world.physics.geometry import Capsule, geometry_of, leaf_matrix
from interactive_world.physics.ledges import Slide, ways_off
from interactive_world.physics.lumps import Lump, lumps_of
from interactive_world.physics.pose import ahead, ground_distance, mm, transformed
from interactive_world.physics.scene import Scene
from interactive_world.physics.settling import Fall, settle
from interactive_world.physics.state import NOWHERE, Patch, WorldState
from interactive_world.physics.tumbling import FRAME_MS, Launch
from interactive_world.scenes.visuals import Vec3
from interactive_world.seeding import Draws

_NUDGES = ((0, 0.0), (180, 0.45), (90, 0.7), (-90, 0.7), (130, 1.2), (-130, 1.2))
"""Headings from the person's, and speeds, with which a thing may slip from the fingers."""

_SPIN_RAD_PER_S = 2.2
_SLIDES_M_PER_S = (0.6, 1.1)
_MOST_WAYS = 4
_SHADOW_CELLS = 40
_SWING_STAGES = 8


def dropped(scene: Scene, state: WorldState, key: str) -> tuple[list[Lump], Fall]:
    """The fall of a held thing from where it is."""
    lumps, body = lumps_of(scene, state, key), state.body
    spin = _spin(lumps, body.x, body.y, body.heading % 36000)
    launches = [
        Launch(ahead((0, 0), body.heading / 100 + turn, speed), spin) for turn, speed in _NUDGES
    ]
    fall = _settle(scene, state, lumps, launches, to_the_floor=False)
    if fall is None:
        detail = f"If I let go of the {scene[key].noun} here, it won't land anywhere safe."
        raise Refusal(Reason.UNSTABLE_AFTER_RELEASE, detail)
    return lumps, fall


def slid_off(scene: Scene, state: WorldState, key: str) -> tuple[list[Lump], Fall]:
    """The fall of a resting thing over the nearest open edge, down to the floor."""
    lumps, support, noun = lumps_of(scene, state, key), state[key].support, scene[key].noun
    assert support
    ways = ways_off(geometry_of(scene, state), lumps, support, state.body.position)
    if (first := next(ways, None)) is None:
        off = "out of" if support in scene.containers(state, key) else "off"
        detail = f"The {noun} can't slide {off} the {scene[support].noun}: something is in the way."
        raise Refusal(Reason.PRECONDITION_UNMET, detail)
    spin = _spin(lumps, *state[key].pose)
    best = islice(chain([first], ways), _MOST_WAYS)
    launches = (_sliding(way, speed, spin) for way in best for speed in _SLIDES_M_PER_S)
    fall = _settle(scene, state, lumps, launches, to_the_floor=True)
    if fall is None:
        detail = f"The {noun} wouldn't reach the floor from there."
        raise Refusal(Reason.UNSTABLE_AFTER_RELEASE, detail)
    return lumps, fall


def _spin(lumps: Sequence[Lump], *place: int) -> Vec3:
    """Nothing falls cleanly. A lopsided start also keeps last-bit noise from choosing a side."""
    draws, most = Draws("spin", lumps[0].key, *place), _SPIN_RAD_PER_S / len(lumps) ** 2
    x, y, z = (draws.uniform(-most, most) for _ in range(3))
    return x, y, z / 2


def _sliding(way: Sequence[Slide], speed: float, spin: Vec3) -> Launch:
    guide = []
    for slide in way:
        frames = mm(slide.length_m / speed) // FRAME_MS + 1
        # A sidestep must be exact. The last stretch may run on over the edge.
        pace = speed if slide is way[-1] else slide.length_m * 1000 / (frames * FRAME_MS)
        guide += [ahead((0, 0), slide.heading_deg, pace)] * frames
    return Launch(guide[0], spin, tuple(guide))


def _settle(
    scene: Scene,
    state: WorldState,
    lumps: Sequence[Lump],
    launches: Iterable[Launch],
    to_the_floor: bool,
) -> Fall | None:
    def will_do(after: WorldState, key: str) -> bool:
        on_the_floor = after[key].support is None
        if to_the_floor and key == lumps[0].key and not on_the_floor:
            return False
        if on_the_floor and _bars_the_way(scene, state, after):
            return False
        return _can_be_picked_up(scene, after, key)

    body = state.body
    limbs = body_capsules(body)
    room = [*limbs, standing_capsule(body.position, ROUTE_RADIUS_M + 0.005)]
    room += _door_swings(scene, state, lumps[0].frame[:2, 3].tolist())
    return settle(scene, state, lumps, launches, limbs[:2], room, will_do)


def _bars_the_way(scene: Scene, before: WorldState, after: WorldState) -> bool:
    """Whether the person has lost more floor than the patch round the fallen things."""
    had, has = (grid_of(geometry_of(scene, state), (), scene.doors) for state in (before, after))
    here = before.body.position
    cut_off = had.reachable_from(here) & has.free & ~has.reachable_from(here)
    return int(cut_off.sum()) > _SHADOW_CELLS


def _door_swings(scene: Scene, state: WorldState, near: Sequence[float]) -> Iterator[Capsule]:
    """The floor that the doors nearby sweep as they open."""
    geometry = geometry_of(scene, state)
    for door in scene.doors:
        joint, frame = scene[door].part.joint, geometry.frame(door)
        if (
            joint
            and state[door].opening < FULL
            and ground_distance(geometry.centre(door), near) < 3
        ):
            edge = 2 * scene[door].part.bounds.centre[0] - joint.origin[0], joint.origin[1], 0.0
            for opening in range(0, FULL + 1, FULL // _SWING_STAGES):
                leaf = frame @ leaf_matrix(joint, opening)
                yield (*transformed(frame, (*joint.origin[:2], 0)), *transformed(leaf, edge), 0.09)


def _can_be_picked_up(scene: Scene, state: WorldState, key: str) -> bool:
    """Whether the person could fetch it, once on their feet and with nothing in their hands."""
    away: Patch = {"hand": None, "pose": NOWHERE}
    rehearsal = Rehearsal(scene, state.changed(dict.fromkeys(state.held().values(), away)))
    try:
        perform(rehearsal, pick_job(rehearsal, scene[key], "right", None))
    except Refusal:
        return False
    return True
