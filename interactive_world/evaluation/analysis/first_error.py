"""The earliest cause of what was still wrong at the end. A slip that was mended caused nothing."""

from collections.abc import Iterator

from interactive_world.evaluation.analysis.blame import Blame
from interactive_world.evaluation.analysis.clauses import Clause
from interactive_world.evaluation.analysis.deeds import asked_in
from interactive_world.evaluation.analysis.limits import (
    Limit,
    broken_limits,
    first_wrong_search,
    needless_interruptions,
)
from interactive_world.evaluation.analysis.sequence import (
    bears_on,
    left_out,
    mistimed,
    out_of_order,
    unfinished,
    unmet,
)
from interactive_world.evaluation.analysis.slips import Slip
from interactive_world.evaluation.analysis.verdicts import FirstError
from interactive_world.evaluation.analysis.wording import quoted


def first_error(blame: Blame) -> FirstError | None:
    if blame.trace.score.passed or not blame.trace.end.turns:
        return None
    return min(_causes(blame), key=lambda error: error.turn)


def _causes(blame: Blame) -> Iterator[FirstError]:
    trace = blame.trace
    wrong = [clause for clause in trace.clauses if not clause.met]
    rules = sorted((c for c in wrong if c.kind == "never"), key=lambda c: c.broken_ms)
    limits = broken_limits(trace)
    lost = [*(_of_rule(blame, rule) for rule in rules[:1])]
    lost += (_of_limit(blame, limit, means) for limit, means in limits.items())
    yield from lost
    if goals := [clause for clause in wrong if clause.kind == "goal"]:
        things = frozenset(key for goal in goals for key in goal.things)
        if slip := _lasting_slip(blame, things, trace.end.now_ms):
            yield blame.slip(slip)
        elif not lost:
            yield _of_goals(blame, goals, things)


def _lasting_slip(blame: Blame, things: frozenset[str], by_ms: int) -> Slip | None:
    """The first that still stands, or whose right counterpart never followed."""
    trace = blame.trace
    for slip in sorted(blame.slips, key=lambda slip: slip.turn):
        wanted, deed = slip.instead_of, slip.deed
        stands = not slip.undone and not things.isdisjoint(deed.things)
        displaced = wanted in trace.missing and wanted and bears_on(trace, wanted, things)
        put_back = deed.verb == "Grab" and slip.undone and not deed.refusal
        if deed.start_ms <= by_ms and (stands or displaced) and not put_back:
            return slip
    return None


def _of_rule(blame: Blame, rule: Clause) -> FirstError:
    trace, time_ms = blame.trace, rule.broken_ms
    turn = trace.turn_at(time_ms)
    outcome = f"In turn {turn} this happened: {quoted(rule.means)}."
    begun = (a for a in reversed(trace.end.since_request) if a.start_ms < time_ms)
    action = next((a for a in begun if a.after and time_ms <= a.after.now_ms), None)
    told = action is not None and action.source == "told" and action.command.verb != "Wait"
    slip = next((s for s in blame.slips if s.deed.start_ms < time_ms <= s.deed.end_ms), None)
    if slip:
        return blame.slip(slip)
    if action and told and rule.mentions("bumped"):
        why = f"The person was sent into something, and said {quoted(action.outcome.detail)}."
        return FirstError(asked_in(trace.end, action), "R1", why)
    deed = next((d for d in trace.strays if d.start_ms < time_ms <= d.end_ms), None)
    if deed:
        what = f"{blame.told(deed)}, which broke the rule against this: {quoted(rule.means)}"
        return blame.choice(deed.turn, frozenset(deed.things), what)
    if slip := _lasting_slip(blame, rule.things, time_ms):
        return blame.slip(slip)
    if trace.instance.routine and (error := blame.unwarned(turn, rule.things, outcome)):
        return error
    if error := out_of_order(blame, rule.things, time_ms) or mistimed(blame, time_ms):
        return error
    if action and told:
        asked = asked_in(trace.end, action)
        if not trace.is_due(asked):
            return FirstError(asked, "R6", f"This step was asked for before it was due. {outcome}")
        return FirstError(asked, "R3", f"This step broke a rule. {outcome}")
    if error := blame.unwarned(turn, rule.things, outcome):
        return error
    return FirstError(turn, "R6", f"Nothing was done in time. {outcome}")


def _of_limit(blame: Blame, limit: Limit, means: str) -> FirstError:
    trace, end = blame.trace, blame.trace.end
    passed = f"The limit is: {quoted(means)}."
    if limit == "wrong_searches":
        turn = first_wrong_search(trace)
        slips = (slip for slip in blame.slips if slip.deed.verb == "Open")
        if slip := next((slip for slip in slips if turn in (slip.turn, None)), None):
            return blame.slip(slip)
        what = "The person was told to open a place that holds nothing that is sought"
        return blame.choice(turn or len(end.turns), frozenset(), what)
    if limit == "interruptions":
        spoken = [number for number, turn in enumerate(end.turns, start=1) if turn.interrupted]
        count = f"The assistant interrupted {len(spoken)} times"
        if needless := needless_interruptions(trace):
            return FirstError(needless[0], "R6", f"{count}, and here for nothing. {passed}")
        garbled = next(filter(None, map(blame.unexecutable, spoken)), None)
        over = spoken[trace.instance.limits.interruptions or 0]
        return garbled or FirstError(over, "R6", f"{count}, and here once too often. {passed}")
    due_ms = end.requested_ms + (trace.instance.limits.deadline_ms or 0)
    slip = next((s for s in blame.slips if s.kind == "setting" and s.deed.start_ms < due_ms), None)
    error = blame.slip(slip) if slip else None
    errors = (error, out_of_order(blame, frozenset(), due_ms), mistimed(blame, due_ms))
    late = FirstError(trace.turn_at(due_ms), "R4", f"The time ran out in this turn. {passed}")
    return min(filter(None, errors), key=lambda each: each.turn, default=late)


def _of_goals(blame: Blame, goals: list[Clause], things: frozenset[str]) -> FirstError:
    """Nothing that was done was wrong in itself."""
    trace, last = blame.trace, len(blame.trace.end.turns)
    means, now_ms = goals[0].means, trace.end.now_ms
    cued = any(step.when for step in trace.instance.oracle) or trace.instance.routine
    if cued and (error := blame.unwarned(last, things, unmet(means))):
        return error
    went_through = bool(trace.wanted) and trace.wanted[-1] in trace.done
    ordered = went_through or any(goal.mentions("in_order") for goal in goals)
    disorder = left_out(blame, things) if went_through else None
    disorder = disorder or (out_of_order(blame, things, now_ms) if ordered else None)
    errors = filter(None, (disorder, mistimed(blame, now_ms)))
    return min(errors, key=lambda each: each.turn, default=None) or unfinished(blame, things, means)
