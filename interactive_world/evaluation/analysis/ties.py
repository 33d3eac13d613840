"""Which goals, rules and steps each piece of evidence bears on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from interactive_world.evaluation.analysis.clauses import Clause
from interactive_world.evaluation.analysis.deeds import Deed
from interactive_world.evaluation.analysis.trace import Trace
from interactive_world.tasks.instance import Evidence


@dataclass(frozen=True)
class Tie:
    """Evidence such as a recipe is named by no goal and handled in no step: it ``governs`` all."""

    evidence: Evidence
    things: frozenset[str]
    clauses: tuple[Clause, ...]
    steps: tuple[Deed, ...] = ()
    governs: bool = False


def ties_of(trace: Trace) -> list[Tie]:
    """They rest on the instance and the oracle's play alone."""
    ties = [_tie(trace, piece) for piece in trace.instance.evidence]
    for clause in trace.clauses:
        if not any(clause.things & tie.things for tie in ties if not tie.governs):
            ties = _adopting(trace, ties, clause)
    return ties


def touched_by(ties: Sequence[Tie], things: frozenset[str]) -> list[Tie]:
    """The evidence that a step with these things rests on."""
    return [tie for tie in ties if tie.governs or tie.things & things] or list(ties)


def _tie(trace: Trace, piece: Evidence) -> Tie:
    instance = trace.instance
    things = frozenset((*piece.things, *filter(None, [piece.entering])))
    own = tuple(clause for clause in trace.clauses if clause.things & things)
    steps = tuple(deed for deed in trace.wanted if deed.subject in things)
    if len(instance.evidence) > 1 and instance.routine:
        # A routine meets goals unaided, so only what the oracle steps in about can be earned.
        helped = {key for deed in trace.wanted for key in deed.things}
        if steps and own:
            return Tie(piece, things, tuple(c for c in trace.clauses if c.things & helped))
    elif len(instance.evidence) > 1:
        if any(clause.kind == "goal" and not clause.met_at_request for clause in own):
            return Tie(piece, things, own)
        if steps and "reading" not in piece.tests:
            return Tie(piece, things, own, steps)
    return Tie(piece, things, trace.clauses, governs=True)


def _adopting(trace: Trace, ties: list[Tie], clause: Clause) -> list[Tie]:
    """A clause about a decoy goes to the evidence that it resembles. None is left without."""

    def resembles(tie: Tie) -> bool:
        return any(trace.are_alike(own, key) for own in tie.things for key in clause.things)

    heirs = [tie for tie in ties if tie.governs or resembles(tie)] or ties
    return [
        replace(tie, clauses=(*tie.clauses, clause)) if tie in heirs and not tie.governs else tie
        for tie in ties
    ]
