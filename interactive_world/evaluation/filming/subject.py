"""What a camera outside the person has to keep in its picture."""

import math
from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from interactive_world.episode.episode import Episode
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.frame import eye
from interactive_world.physics.body.state import FULL, Body
from interactive_world.physics.pose import Floats, Pose, transformed
from interactive_world.scenes.visuals import Vec3
from interactive_world.semantics.world import World

_WITHIN_REACH_M = 1.3
_MOVING_VERBS = ("Walk", "Forward", "Turn")


class Subject(NamedTuple):
    """``pivot`` is at the height of the eyes, over the feet. ``work`` is what the person is busy
    with, if anything: a raised hand, or the middle of the thing ``handled``.
    """

    pivot: Vec3
    head: Vec3
    heading: float
    work: tuple[Vec3, ...]
    handled: str | None

    @property
    def outline(self) -> Floats:
        """Points that a picture must hold to show the whole body, and its work."""
        (x, y, _), (head_x, head_y, eyes) = self.pivot, self.head
        ring = ((0.25, 0), (-0.25, 0), (0, 0.25), (0, -0.25))
        feet = [(x + dx, y + dy, 0) for dx, dy in ring]
        crown = [(head_x + dx / 2, head_y + dy / 2, eyes + 0.15) for dx, dy in ring]
        return np.array([*feet, *crown, *self.work])


def subject_of(episode: Episode, world: World) -> Subject:
    body = world.state.body
    x, y, z = head_camera(body)[:3, 3].tolist()
    stance = Pose(body.x, body.y, 0, body.heading).matrix()
    raised = (hand for hand in (body.right, body.left) if hand.lift > FULL / 2)
    work = [transformed(stance, (h.x / 1000, h.y / 1000, h.z / 1000)) for h in raised]
    handled = None
    for key in _targets(episode, world):
        if math.dist((centre := world.facts.centre(key))[:2], body.position) < _WITHIN_REACH_M:
            work.append(centre)
            handled = key
            break
    heading = math.radians(body.heading / 100)
    return Subject(pivot_of(body), (x, y, z), heading, tuple(work), handled)


def pivot_of(body: Body) -> Vec3:
    return (*body.position, eye(body)[2])


def _targets(episode: Episode, world: World) -> list[str]:
    """Those of the action under way, with the place that a thing is going to before the thing."""
    begun = bisect_right(episode.actions, world.now_ms, key=lambda action: action.start_ms)
    if not begun or not world.activity:
        return []
    command = episode.actions[begun - 1].command
    named = () if command.verb in _MOVING_VERBS else reversed(command.targets)
    return [key for key in named if key in world.scene.things]
