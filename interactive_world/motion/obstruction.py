"""What is in the way of the body, the arms and the load during one job."""

from typing import NamedTuple

from interactive_world.motion import clearance
from interactive_world.motion.gaze import in_world
from interactive_world.motion.grid import standing_capsule
from interactive_world.motion.job import Job
from interactive_world.motion.posture import STANDING
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.physics.body.frame import OUTWARD, eye
from interactive_world.physics.body.state import Body
from interactive_world.physics.geometry import Geometry
from interactive_world.physics.state import ThingState
from interactive_world.scenes.visuals import Vec3

_SWING_MARGIN_M = 0.035
_TURNING_ROOM_M = 0.15
# A load may graze what it is lifted from or set down on.
_LOAD_MARGIN_M = 0.004


class Stage(NamedTuple):
    """How things stand at one stop on a path."""

    body: Body
    load: ThingState | None
    geometry: Geometry


class Obstruction:
    """``sweeps`` counts the checks of an arm, by which a search is bounded."""

    def __init__(self, rehearsal: Rehearsal, job: Job) -> None:
        self._rehearsal, self._outward = rehearsal, OUTWARD[job.side]
        self._geometry = geometry = rehearsal.geometry
        self.to_body = rehearsal.solid_to_body()
        self.to_arm = geometry.solid(job.touching, job.leaves)
        self._leaves = ~geometry.solid(without_leaves=job.leaves)
        self._load_box: tuple[Vec3, Vec3] | None = None
        if job.load and not job.loose:
            box = rehearsal.bulk(job.load)
            x, y, z = (max(half - _LOAD_MARGIN_M, 1e-4) for half in box.half)
            self._load_box = box.centre, (x, y, z)
        self.sweeps = 0

    def lets_body_pass(self, geometry: Geometry, start: Body, end: Body) -> bool:
        return clearance.body_is_clear(geometry.boxes, self.to_body, start, end, 0.0)

    def leaves_room(self, start: Stage, end: Stage) -> bool:
        """A leaf moves while the body does, so both of its places must be clear."""
        if not self.lets_body_pass(end.geometry, start.body, end.body):
            return False
        # The margin covers the arc between two stages of a swing.
        return end.geometry is start.geometry or all(
            clearance.body_is_clear(boxes, self._leaves, start.body, body, _SWING_MARGIN_M)
            for boxes in (start.geometry.boxes, end.geometry.boxes)
            for body in (start.body, end.body)
        )

    def hems_in(self, stage: Stage) -> bool:
        """A drawer that is pulled right up to the legs leaves no room to turn away."""
        room = [standing_capsule(stage.body.position, _TURNING_ROOM_M)]
        return not stage.body.sit and bool(stage.geometry.capsule_hit(room, self._leaves))

    def lets_see(self, stage: Stage, point: Vec3) -> bool:
        body, _, geometry = stage
        # The person stays in this posture, so they must also be able to rise from it.
        if not self.lets_body_pass(geometry, body, self._rehearsal.at_rest(STANDING, body)):
            return False
        return geometry.sees(in_world(body, eye(body)), point, self.to_body)

    def lets_arm_pass(
        self,
        start: Body,
        end: Body,
        load: ThingState | None,
        after: ThingState | None,
        geometry: Geometry,
    ) -> bool:
        """Whether the arm and its load pass from one body to the next without touching anything."""
        self.sweeps += 1
        way = geometry.boxes, self.to_arm, start, end, self._outward
        if not clearance.arm_is_clear(*way):
            return False
        if not (self._load_box and load and after and load.hand):
            return True
        final = after.pose if after.hand else load.pose
        return clearance.load_is_clear(*way, clearance.Load(*self._load_box, load.pose, final))

    def lets_other_arm_be(self, body: Body) -> bool:
        return clearance.arm_is_clear(self._geometry.boxes, self.to_arm, body, body, -self._outward)
