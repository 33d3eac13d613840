"""Right deeds done in the wrong order or at the wrong time, left out, or never reached."""

from itertools import pairwise

from interactive_world.episode.episode import Action, Episode
from interactive_world.episode.speech import heard_words
from interactive_world.evaluation.analysis.blame import Blame
from interactive_world.evaluation.analysis.deeds import LOOKS, Deed, asked_in
from interactive_world.evaluation.analysis.trace import Trace
from interactive_world.evaluation.analysis.verdicts import FirstError
from interactive_world.evaluation.analysis.wording import quoted, turns

_LEEWAY_MS = 20_000
_LEEWAY = 0.1


def bears_on(trace: Trace, wanted: Deed, things: frozenset[str]) -> bool:
    """A step that no goal names, such as opening a drawer, serves the next that one does."""
    onward = trace.wanted[trace.wanted.index(wanted) :]
    served = next((deed for deed in onward if trace.named.intersection(deed.things)), None)
    return served is None or not things or not things.isdisjoint(served.things)


def out_of_order(blame: Blame, things: frozenset[str], by_ms: int) -> FirstError | None:
    """The first step that was taken before one that the oracle takes earlier."""
    trace = blame.trace
    steps = [wanted for wanted in trace.wanted if bears_on(trace, wanted, things)]
    taken = sorted((w for w in steps if w in trace.done), key=lambda w: trace.done[w].start_ms)
    for wanted in taken:
        deed = trace.done[wanted]
        ahead = trace.still_wanted(deed.start_ms)
        passed = [w for w in steps[: steps.index(wanted)] if w in ahead and _counts(w, things)]
        if passed and deed.told and deed.start_ms <= by_ms:
            first, when = blame.oracles(passed[0]), trace.done.get(passed[0])
            came = f"came only in turn {when.turn}" if when else "never came"
            why = f"{blame.told(deed)} too soon. The oracle first says {first}, which {came}."
            return FirstError(deed.turn, "R4", why)
    return None


def left_out(blame: Blame, things: frozenset[str]) -> FirstError | None:
    """The turn in which the assistant went on past a step that it never came back to."""
    trace = blame.trace
    skipped = next(
        (w for w in trace.missing if _counts(w, things) and bears_on(trace, w, things)), None
    )
    if skipped is None:
        return None
    place = trace.wanted.index(skipped)
    reached = max((trace.done[w].turn for w in trace.wanted[:place] if w in trace.done), default=0)
    onward = [trace.done[w].turn for w in trace.wanted[place:] if w in trace.done]
    if not (later := [turn for turn in onward if turn >= reached]):
        return None
    # A step that was asked for in vain was not left out.
    garbled = blame.unexecutable(min(later) - 1) if min(later) - 1 > reached else None
    why = f"A step was left out. The oracle says {blame.oracles(skipped)} before going on."
    return garbled or FirstError(min(later), "R4", why)


def mistimed(blame: Blame, by_ms: int) -> FirstError | None:
    """The first gap between right steps with much more or less waiting than the oracle's."""
    trace = blame.trace
    for earlier, later in pairwise((None, *trace.wanted, None)):
        if earlier and (earlier not in trace.done or trace.done[earlier].end_ms > by_ms):
            return None
        start_ms = trace.done[earlier].end_ms if earlier else 0
        then = trace.done.get(later) if later else None
        if then and then.start_ms < start_ms:
            return None
        onward = (d.start_ms for d in trace.deeds if d.told and d.start_ms >= start_ms)
        own = _waits(trace.end, start_ms, then.start_ms if then else next(onward, trace.end.now_ms))
        until_ms = later.start_ms if later else trace.oracles[-1].now_ms
        right = _waits(trace.oracles[-1], earlier.end_ms if earlier else 0, until_ms)
        own_ms, right_ms = _length_ms(own), _length_ms(right)
        cut_short = then is not None or (later is None and bool(own))
        off_ms = abs(own_ms - right_ms) if cut_short else own_ms - right_ms
        if off_ms > max(_LEEWAY_MS, _LEEWAY * right_ms):
            turn = asked_in(trace.end, own[-1]) if own else then.turn if then else 1
            why = f"The person waited {_span(own_ms)} here, and {_span(right_ms)} with the oracle."
            return FirstError(turn, "R6", why)
    return None


def unfinished(blame: Blame, things: frozenset[str], means: str) -> FirstError:
    """Nothing wrong was done, so the fault lies where the progress stopped."""
    trace, last = blame.trace, len(blame.trace.end.turns)
    stalled = _stalled(trace)
    # One wrong thing that goes back is mended. Trying one after another is not.
    tries = [
        s for s in blame.slips if s.instead_of in trace.missing and s.turn > _last_progress(trace)
    ]
    if len(tries) > 1:
        return blame.slip(tries[0])
    idle = range(stalled, last + 1)
    garbled = [error for turn in idle if (error := blame.unexecutable(turn))]
    quit_ = trace.end.ended_by == "done"
    gave_up = quit_ and any(error.turn >= last - 1 for error in garbled)
    if gave_up or 2 * len(garbled) >= len(idle):
        return garbled[0]
    missing = next((w for w in trace.missing if bears_on(trace, w, things)), None)
    left = f"The oracle goes on with {blame.oracles(missing)}." if missing else unmet(means)
    if quit_:
        begun = any(deed.told for deed in trace.done.values())
        return FirstError(last, "R2" if begun else "R4", f"The assistant stopped too early. {left}")
    spoke = any(heard_words(trace.end.turns[turn - 1].reply) for turn in idle)
    how = "Nothing of use was done" if spoke else "The assistant said nothing"
    why = f"{how} in {turns(stalled, last)}, and the turns ran out. {left}"
    return FirstError(stalled, "R4" if spoke else "R6", why)


def unmet(means: str) -> str:
    return f"This goal was missed: {quoted(means)}."


def _counts(wanted: Deed, things: frozenset[str]) -> bool:
    """The person opens what is in their way unasked, so that step is missed only by a goal."""
    return wanted.verb != "Open" or wanted.subject in things


def _stalled(trace: Trace) -> int:
    """The first turn after the last progress, unless most of what follows is a later standstill."""
    last, stalled = len(trace.end.turns), _last_progress(trace) + 1
    told = (a for a in trace.end.since_request if a.source == "told" and a.completed)
    still = max((action.turn for action in told), default=0) + 1
    return min(still if last - still >= still - stalled > 0 else stalled, last)


def _last_progress(trace: Trace) -> int:
    """The last turn with a step of the oracle's, or with a first look at what it looks at."""
    script = trace.instance.oracle
    sights = {step.command for step in script if step.command.verb in LOOKS}
    waits = sum(step.command.verb == "Wait" for step in script)
    latest = max((deed.turn for deed in trace.done.values() if deed.told), default=0)
    for action in trace.end.since_request:
        command = action.command
        sight = next((each for each in sights if each == command), None)
        if action.source == "told" and action.completed:
            if sight or (command.verb == "Wait" and (waits := waits - 1) >= 0):
                latest = max(latest, asked_in(trace.end, action))
            sights -= {sight}
    return latest


def _waits(episode: Episode, start_ms: int, end_ms: int) -> list[Action]:
    return [
        action
        for action in episode.actions
        if action.source == "told" and action.command.verb == "Wait"
        if start_ms <= action.start_ms < end_ms
    ]


def _length_ms(actions: list[Action]) -> int:
    return sum(action.after.now_ms - action.start_ms for action in actions if action.after)


def _span(ms: int) -> str:
    return f"{ms / 1000:.0f} s" if ms < 120_000 else f"{round(ms / 60_000, 1):g} minutes"
