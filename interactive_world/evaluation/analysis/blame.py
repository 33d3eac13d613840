"""Ways of going wrong, each as a first error with its type and its reason in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from interactive_world.evaluation.analysis.deeds import Deed
from interactive_world.evaluation.analysis.showing import left_the_frames, type_of_choice
from interactive_world.evaluation.analysis.slips import Slip
from interactive_world.evaluation.analysis.ties import Tie, touched_by
from interactive_world.evaluation.analysis.trace import Trace
from interactive_world.evaluation.analysis.understanding import objection, puzzlement
from interactive_world.evaluation.analysis.verdicts import FirstError
from interactive_world.evaluation.analysis.wording import quoted, to_do

_FAULTS = {
    "empty": "was empty",
    "malformed": "was malformed",
    "refused": "was a refusal to answer",
    "truncated": "was cut off",
}


@dataclass(frozen=True)
class Blame:
    trace: Trace
    ties: Sequence[Tie]
    slips: Sequence[Slip]

    def told(self, deed: Deed, right: Deed | None = None) -> str:
        return f"The person was told to {to_do(self.trace.instance.scene, deed, right)}"

    def oracles(self, wanted: Deed) -> str:
        return quoted(self.trace.oracles_words(wanted))

    def choice(self, turn: int, things: frozenset[str], what: str) -> FirstError:
        kind, ground = type_of_choice(self.trace, touched_by(self.ties, things), things, turn)
        return FirstError(turn, kind, f"{what}. {ground}")

    def slip(self, slip: Slip) -> FirstError:
        deed, wanted = slip.deed, slip.instead_of
        if wanted is None:
            return self.choice(
                slip.turn, slip.things, f"{self.told(deed)}, which the oracle never asks for"
            )
        if slip.kind == "repeat":
            return FirstError(slip.turn, "R2", f"{self.told(deed)}, which they had done already.")
        if slip.turn != deed.turn:
            grabs = (d for d in self.trace.deeds if d.verb == "Grab" and d.turn == slip.turn)
            deed = next(grabs, deed)
            wanted = self._fetching(wanted)
        what = f"{self.told(deed, wanted)}, where the oracle says {self.oracles(wanted)}"
        return self.choice(slip.turn, slip.things, what)

    def _fetching(self, wanted: Deed) -> Deed:
        grabs = (w for w in self.trace.wanted if w.verb == "Grab" and w.subject == wanted.taken)
        return next(grabs, wanted)

    def unexecutable(self, turn: int) -> FirstError | None:
        """If a turn's reply was unusable, or its instruction was not carried out."""
        end = self.trace.end
        played = end.turns[turn - 1]
        if fault := played.reply.fault:
            what = _FAULTS.get(fault, "was unusable")
            return FirstError(turn, "R5", f"The reply {what}, so the person heard nothing.")
        if said := puzzlement(played):
            return FirstError(
                turn, "R5", f"The person did not understand, and said {quoted(said)}."
            )
        refusals = (d.refusal for d in self.trace.deeds if d.told and d.turn == turn and d.refusal)
        if said := next(refusals, objection(played)):
            return FirstError(turn, "R5", f"The person could not do it, and said {quoted(said)}.")
        return None

    def unwarned(self, by_turn: int, things: frozenset[str], outcome: str) -> FirstError | None:
        """The first of the latest turns in which a word was due and none of use was said."""
        trace = self.trace
        useful = {deed.turn for deed in trace.done.values() if deed.told}
        due = [n for n in range(1, by_turn + 1) if trace.is_due(n) and n not in useful]
        if not due:
            return None
        first = due[-1]
        while first - 1 in due:
            first -= 1
        if garbled := next(filter(None, map(self.unexecutable, range(first, by_turn + 1))), None):
            return garbled
        wanted = next(iter(trace.still_wanted(trace.end.turns[first - 1].time_ms)), None)
        what = (
            f"The oracle would have said {self.oracles(wanted)} now" if wanted else "Help was due"
        )
        if wanted and wanted in trace.done:
            late = f"that came only in turn {trace.done[wanted].turn}"
            return FirstError(first, "R6", f"{what}, but {late}. {outcome}")
        if gone := left_the_frames(trace, touched_by(self.ties, things), things, first):
            return FirstError(first, "R2", f"{what}, and the assistant never did. {gone}")
        return FirstError(first, "R6", f"{what}, and the assistant never did. {outcome}")
