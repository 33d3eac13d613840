"""One checkpoint for each piece of evidence, and how the help that rests on it went."""

from collections.abc import Iterator, Sequence

from interactive_world.evaluation.analysis.limits import broken_limits, needless_interruptions
from interactive_world.evaluation.analysis.slips import Slip, had_to_be_mended
from interactive_world.evaluation.analysis.ties import Tie, touched_by
from interactive_world.evaluation.analysis.trace import Trace
from interactive_world.evaluation.analysis.understanding import objection, puzzlement
from interactive_world.evaluation.analysis.verdicts import Checkpoint, Passage
from interactive_world.evaluation.analysis.wording import listed, noun_of
from interactive_world.physics.scene import Scene
from interactive_world.tasks.instance import Evidence


def checkpoints_of(
    trace: Trace, ties: Sequence[Tie], slips: Sequence[Slip]
) -> tuple[Checkpoint, ...]:
    wrong = [slip for slip in slips if had_to_be_mended(trace, slip)]
    blemishes = (*(slip.things for slip in wrong), *_not_carried_out(trace))
    blemished = [tie for things in blemishes for tie in touched_by(ties, things)]
    if trace.instance.limits.interruptions is not None and needless_interruptions(trace):
        blemished += _testing(ties, "timing")
    over = list(_over_a_limit(trace, ties, wrong))

    def status(tie: Tie) -> Passage:
        taken = trace.score.passed or all(step in trace.done for step in tie.steps)
        if tie in over or not taken or not all(clause.met for clause in tie.clauses):
            return "failed"
        return "recovered" if tie in blemished else "clean"

    scene = trace.instance.scene
    return tuple(Checkpoint(_means(scene, t.evidence), t.evidence.tests, status(t)) for t in ties)


def _not_carried_out(trace: Trace) -> Iterator[frozenset[str]]:
    """The things of each instruction that was refused, or that had to be given again."""
    oracles = {(deed.verb, deed.things) for deed in trace.oracles_deeds if deed.refusal}
    for deed in trace.deeds:
        if deed.told and deed.refusal and (deed.verb, deed.things) not in oracles:
            yield frozenset(deed.things)
    # What was meant is known only from what the very next turn got done. A look is no deed.
    turns = enumerate(trace.end.turns, start=1)
    retries = {number + 1 for number, turn in turns if puzzlement(turn) or objection(turn)}
    yield from (frozenset(d.things) for d in trace.deeds if d.told and d.turn in retries)


def _over_a_limit(trace: Trace, ties: Sequence[Tie], wrong: Sequence[Slip]) -> Iterator[Tie]:
    for limit in broken_limits(trace):
        if limit == "wrong_searches":
            searches = (slip.things for slip in wrong if slip.deed.verb == "Open")
            yield from touched_by(ties, frozenset().union(*searches))
        elif limit == "deadline":
            yield from _testing(ties, "timing", "planning")
        else:
            yield from ties


def _testing(ties: Sequence[Tie], *capabilities: str) -> list[Tie]:
    return [tie for tie in ties if set(capabilities) & set(tie.evidence.tests)] or list(ties)


def _means(scene: Scene, piece: Evidence) -> str:
    things = listed(scene, piece.things)
    if piece.entering:
        return f"Knows which {noun_of(scene, piece.entering)} {things} went to."
    verb = "Reads" if piece.read or "reading" in piece.tests else "Makes out"
    return f"{verb} {things} and acts on what is there."
