"""Work that is done in quick repeated strokes."""

from interactive_world.motion.approach import perform
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.reach import ReachPlanner
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.sparing import segment_start
from interactive_world.physics.body.state import FULL, OTHER_SIDE, Body


def perform_strokes(rehearsal: Rehearsal, job: Job) -> list[int]:
    """Do a job in one posture instead of bobbing with each stroke, and give its strokes' indices.

    They are its splittable touches, or else those that change what it is ``touching``.
    """
    perform(rehearsal, job)
    keyframes = rehearsal.keyframes
    segment = range(segment_start(keyframes), len(keyframes))
    strokes = [i for i in segment if keyframes[i].splittable] or [
        i for i in segment if any(key in keyframes[i].changes for key in job.touching)
    ]
    working = range(strokes[0] - 1, strokes[-1] + 1)
    deepest = max((keyframes[i].body for i in working), key=lambda body: (body.crouch, body.bend))
    deepest = _with_both_hands(rehearsal, job, deepest)
    for i in working:
        body = deepest.with_hand(job.side, keyframes[i].body.hand(job.side))
        keyframes[i] = keyframes[i]._replace(body=body)
    return strokes


def _with_both_hands(rehearsal: Rehearsal, job: Job, body: Body) -> Body:
    """The body leaning in further, if that is what it takes for the other hand to help."""
    side = OTHER_SIDE[job.side]
    helping = job.other(body) if job.other and side not in rehearsal.held else None
    if helping is None or body.hand(side).lift == FULL:
        return body
    help_job = Job(job.noun, side, job.focus, lambda _: [[Touch(helping)]], touching=job.touching)
    for leaning, touch in ReachPlanner(rehearsal, help_job).plan(rehearsal.body) or ():
        if touch.hand and leaning.crouch >= body.crouch and leaning.bend >= body.bend:
            return leaning
    return body
