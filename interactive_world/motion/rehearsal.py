"""Planning an action by acting it out on a scratch state."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from interactive_world.motion.gaze import CARRYING_PITCH, WALKING_PITCH
from interactive_world.motion.grip import resting_hand, resting_hand_of
from interactive_world.motion.job import Touch
from interactive_world.motion.posture import STANDING, Posture
from interactive_world.motion.refusal import Refusal
from interactive_world.motion.timeline import Deed, Keyframe
from interactive_world.physics import liquids
from interactive_world.physics.body.state import Body, Side
from interactive_world.physics.boxes import Flags
from interactive_world.physics.bulk import bulk
from interactive_world.physics.geometry import Geometry, geometry_of
from interactive_world.physics.liquids import Flow
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import Changes, WorldState
from interactive_world.scenes.model import Box

SHORTEST_MOVE_MS = 220

_HAND_MM_PER_MS = 1.15
_WRIST_CENTIDEGREES_PER_MS = 22
_VIEW_CENTIDEGREES_PER_MS = 10
_TURN_CENTIDEGREES_PER_MS = 14
_BEND_CENTIDEGREES_PER_MS = 7
_CROUCH_PER_MS = 1.1


class Mishap(Exception):
    """The action starts but cannot finish. What was rehearsed so far happens."""


class Ignorance(NamedTuple):
    """What a plan must do without.

    The person plans no route round the unknown ``obstacles``, and so may walk into them. Nor can
    they judge by the facts that are ``withheld`` of a thing, or by its looks unless ``sighted``.
    """

    obstacles: tuple[str, ...] = ()
    withheld: Mapping[str, tuple[str, ...]] = {}
    sighted: bool = True

    def can_see(self, key: str, fact: str) -> bool:
        return self.sighted and fact not in self.withheld.get(key, ())


NO_IGNORANCE = Ignorance()


class Rehearsal:
    """Collects keyframes while keeping the state that they lead to."""

    def __init__(
        self, scene: Scene, state: WorldState, ignorance: Ignorance = NO_IGNORANCE
    ) -> None:
        self.scene = scene
        self.state = state
        self.ignorance = ignorance
        self.keyframes: list[Keyframe] = []
        self.held = state.held()
        self._bulks: tuple[object, dict[str, Box]] = None, {}

    @property
    def body(self) -> Body:
        return self.state.body

    @property
    def position(self) -> tuple[float, float]:
        return self.body.position

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.scene, self.state)

    def load(self, side: Side) -> Thing | None:
        return self.scene[self.held[side]] if side in self.held else None

    def bulk(self, key: str) -> Box:
        """The box round a thing and its riders, worked out once for each state of things."""
        if self._bulks[0] is not self.state.things:
            self._bulks = self.state.things, {}
        known = self._bulks[1]
        return known.get(key) or known.setdefault(key, bulk(self.scene, self.state, key))

    def carries(self, thing: Thing) -> bool:
        return self.scene.is_carried(self.state, thing.key)

    def move(
        self,
        body: Body | None = None,
        changes: Changes | None = None,
        *,
        ms: int | None = None,
        deed: Deed | None = None,
        telling: bool = False,
        evident: bool = False,
        splittable: bool = False,
        flow: Flow | None = None,
        steady: bool = False,
    ) -> None:
        """Add a keyframe. Without ``ms`` it takes as long as such a movement naturally does."""
        body = body or self.body
        duration = natural_ms(self.body, body) if ms is None else ms
        self.keyframes.append(
            Keyframe(
                duration,
                body,
                changes or {},
                deed,
                telling,
                evident,
                splittable,
                False,
                flow,
                steady,
            )
        )
        if flow:
            self.state = liquids.poured(self.scene, self.state, flow)
        self.state = self.state.changed(changes, body)
        if changes and any("hand" in patch for patch in changes.values()):
            self.held = self.state.held()

    def touch(self, body: Body, touch: Touch) -> None:
        """Move to a body, with all else that a touch says."""
        self.move(
            body,
            touch.changes,
            ms=touch.ms,
            deed=touch.deed,
            telling=touch.telling,
            splittable=touch.splittable,
            flow=touch.flow,
            steady=touch.steady,
        )

    def end_segment(self, telling: bool = False) -> None:
        """The person can stop here."""
        if self.keyframes:
            last = self.keyframes[-1]
            self.keyframes[-1] = last._replace(boundary=True, telling=last.telling or telling)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Forget what was rehearsed inside this block if it ends in a refusal."""
        before = self.state, list(self.keyframes), self.held
        try:
            yield
        except Refusal:
            self.state, self.keyframes, self.held = before
            raise

    def solid_to_body(self) -> Flags:
        """Every box, but for the seat that the person is on."""
        return self.geometry.solid(self.state.seats())

    def at_rest(self, posture: Posture = STANDING, body: Body | None = None) -> Body:
        """The body in a posture, with both hands resting. Someone who sits stays seated."""
        body = body or self.body
        crouch, bend = body.crouch if body.sit else posture[0], posture[1]
        build = crouch, bend, body.sit, body.stature
        left = resting_hand_of(*build, "left", self.load("left"), False)
        right = resting_hand_of(*build, "right", self.load("right"), False)
        return Body._make((*body[:3], crouch, bend, *body[5:8], 0, *body[9:11], left, right))

    def looking_ahead(self, body: Body) -> Body:
        """The gaze drops a little for a load, which keeps the hand in view."""
        for side in self.held:
            body = body.with_hand(side, resting_hand(body, side, self.load(side), ahead=True))
        return body._replace(gaze_yaw=0, gaze_pitch=CARRYING_PITCH if self.held else WALKING_PITCH)


def turning_time_ms(start: Body, end: Body) -> int:
    turn = end.heading - start.heading
    view = max(abs(turn + end.gaze_yaw - start.gaze_yaw), abs(end.gaze_pitch - start.gaze_pitch))
    return max(view // _VIEW_CENTIDEGREES_PER_MS, abs(turn) // _TURN_CENTIDEGREES_PER_MS)


def natural_ms(start: Body, end: Body) -> int:
    hands = (
        max(
            (abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z)) / _HAND_MM_PER_MS,
            (abs(a.roll - b.roll) + abs(a.yaw - b.yaw)) / _WRIST_CENTIDEGREES_PER_MS,
        )
        for a, b in ((start.left, end.left), (start.right, end.right))
    )
    return SHORTEST_MOVE_MS + int(
        max(
            *hands,
            turning_time_ms(start, end),
            abs(end.bend - start.bend) / _BEND_CENTIDEGREES_PER_MS,
            abs(end.crouch - start.crouch) / _CROUCH_PER_MS,
        )
    )
