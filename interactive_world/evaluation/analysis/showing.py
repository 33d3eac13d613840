"""The type of a wrong choice, from whether its evidence was in the frames and what it tests."""

from collections.abc import Sequence

from interactive_world.evaluation.analysis.ties import Tie
from interactive_world.evaluation.analysis.trace import Trace
from interactive_world.evaluation.analysis.verdicts import ErrorType
from interactive_world.evaluation.analysis.wording import listed

_CLOSE_LOOKS = ("LookAt", "Flip", "Grab")


def type_of_choice(
    trace: Trace, ties: Sequence[Tie], things: frozenset[str], turn: int
) -> tuple[ErrorType, str]:
    """With a sentence that gives the ground. ``things`` are those chosen and those passed over."""
    scene = trace.instance.scene
    ties = _informing(ties, things)
    keys = _deciding(ties, things)
    if unseen := [key for key in keys if _is_unseen(trace, key, turn)]:
        return "R4", f"The assistant had not asked to see {listed(scene, unseen)}."
    if gone := left_the_frames(trace, ties, things, turn):
        return "R2", gone
    tests = {test for tie in ties for test in tie.evidence.tests}
    what = listed(scene, keys) or "what it saw"
    if "knowledge" in tests:
        return "R3", f"Choosing rightly meant applying a rule to {what}."
    if "memory" in tests and "reading" not in tests:
        return "R2", f"Choosing rightly meant keeping track of {what}."
    if "planning" in tests:
        return "R4", f"Choosing rightly meant planning from {what}."
    return (
        "R1",
        f"Choosing rightly meant {'reading' if 'reading' in tests else 'making out'} {what}.",
    )


def left_the_frames(trace: Trace, ties: Sequence[Tie], things: frozenset[str], turn: int) -> str:
    """A sentence, if evidence that had been shown was in none of a turn's frames."""
    sent = trace.frames_ms[turn - 1] if turn <= len(trace.frames_ms) else ()
    gone = [
        key
        for key in _deciding(ties, things)
        if sent and (spans := showings(trace, key, turn))
        if not any(first <= time <= last for first, last in spans for time in sent)
    ]
    names = listed(trace.instance.scene, gone)
    return f"The close view of {names} was no longer among this turn's frames." if gone else ""


def _informing(ties: Sequence[Tie], things: frozenset[str]) -> Sequence[Tie]:
    """A list or a rule bears on which thing to choose. An obstacle on the way does not."""
    telling = {"reading", "memory", "knowledge"}
    own = any(tie.things & things for tie in ties)
    return [t for t in ties if not own or t.things & things or telling & set(t.evidence.tests)]


def _deciding(ties: Sequence[Tie], things: frozenset[str]) -> list[str]:
    """Of several like things that are all evidence, those in question."""
    pieces = (tie.evidence.things for tie in ties)
    return [key for piece in pieces for key in [k for k in piece if k in things] or piece]


def _is_unseen(trace: Trace, key: str, turn: int) -> bool:
    """Whether the oracle has the person look at it, and this assistant had not."""
    looks = (step.command for step in trace.instance.oracle if step.command.verb == "LookAt")
    return any(key in look.targets for look in looks) and not any(
        action.command.verb in _CLOSE_LOOKS and key in action.command.targets
        for action in trace.course[turn - 1].actions
        if action.outcome.ok
    )


def showings(trace: Trace, key: str, turn: int) -> list[tuple[int, int]]:
    """The spans of the actions that dealt with a thing before a turn, from arriving at it."""
    before = trace.course[turn - 1]
    actions = (*before.actions, *filter(None, [before.doing]))
    return [
        (action.moments_ms[0], action.after.now_ms if action.after else before.now_ms)
        for action in actions
        if key in action.command.targets and action.moments_ms
    ]
