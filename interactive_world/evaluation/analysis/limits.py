"""A task's limits: which were passed, and what went to waste."""

from typing import Literal

from interactive_world.evaluation.analysis.deeds import LOOKS
from interactive_world.evaluation.analysis.trace import Trace
from interactive_world.semantics.predicates.places import inside

Limit = Literal["wrong_searches", "interruptions", "deadline"]


def broken_limits(trace: Trace) -> dict[Limit, str]:
    """Each with what it means."""
    limits = trace.instance.limits
    names: dict[Limit, int | None] = {
        "wrong_searches": limits.wrong_searches,
        "interruptions": limits.interruptions,
        "deadline": limits.deadline_ms,
    }
    findings = (finding for finding in trace.score.findings if finding.kind == "limit")
    given = (name for name, limit in names.items() if limit is not None)
    return {name: each.means for name, each in zip(given, findings, strict=True) if not each.met}


def needless_interruptions(trace: Trace) -> list[int]:
    """Turns with speech during the routine that was neither due, nor of use, nor a look."""
    useful = {deed.turn for deed in trace.done.values() if deed.told}
    return [
        number
        for number, turn in enumerate(trace.end.turns, start=1)
        if turn.interrupted and number not in useful
        if not any(c.verb in LOOKS for intent in turn.intents for c in intent.commands)
        if not trace.is_due(number)
    ]


def first_wrong_search(trace: Trace) -> int | None:
    """The turn. A place is wrong if it holds nothing that a goal names."""
    scene = trace.instance.scene
    sought = {key for clause in trace.clauses if clause.kind == "goal" for key in clause.things}
    for deed in trace.deeds:
        opened = deed.subject
        if deed.told and deed.verb == "Open" and not deed.refusal and opened not in sought:
            facts = trace.end.world_at(deed.end_ms).facts
            holds_one = any(inside(facts, key, opened) for key in sought if key in scene.things)
            if scene[opened].can("contain") and not holds_one:
                return deed.turn
    return None
