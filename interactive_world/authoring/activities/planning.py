"""Planning the oracle: one goal after another, never undoing one that has been met."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from interactive_world.authoring.activities.moves import Budget, Plan, errands
from interactive_world.authoring.activities.refusal import Unsupported
from interactive_world.episode.episode import Episode
from interactive_world.protocol import Command
from interactive_world.semantics.formula import Formula, holds
from interactive_world.semantics.formula.syntax import excerpt, terms_in

_PLACINGS = ("on", "inside", "next_to", "under")
# Things are cleaned and cooked before they are put away, and doors are shut last.
_PHASES = (
    ("dirty", "empty"),
    ("wet",),
    ("cooked", "hot", "frozen"),
    ("inroom", "on_floor", *_PLACINGS),
    ("full", "contains"),
    ("open",),
    ("running",),
)
_PHASE_OF = {name: phase for phase, names in enumerate(_PHASES) for name in names}


class Want(NamedTuple):
    formula: Formula
    value: bool

    def is_met(self, plan: Plan) -> bool:
        return holds(self.formula, plan.world.facts) == self.value


def plan_oracle(opening: Episode) -> tuple[Command, ...]:
    instance, budget = opening.instance, Budget()
    goal: Formula = ("and", *(each.formula for each in instance.goals))
    plan = _Planner(goal).achieve(Plan(opening.world, instance.known, budget), Want(goal, True), ())
    if plan is None:
        said = f' The person last said: "{budget.refusal}"' if budget.refusal else ""
        raise Unsupported(
            "plan", "search", f"No plan was found for {budget.literal or 'the goal'}.{said}"
        )
    return plan.commands


class _Planner:
    def __init__(self, goal: Formula) -> None:
        placings = [term[1:] for term in terms_in(goal) if term[0] in _PLACINGS]
        # A support is put in its place before anything is put on it.
        self._depths = {key: 0 for pair in placings for key in pair}
        for _ in range(3):
            self._depths |= {
                key: 1 + max(self._depths[base] for own, base in placings if own == key)
                for key, _ in placings
            }

    def achieve(self, plan: Plan, want: Want, kept: tuple[Want, ...]) -> Plan | None:
        """A plan after which this is met, and all that is ``kept`` still is."""
        if want.is_met(plan):
            return plan
        if plan.budget.left <= 0:
            return None
        for later in self._ways(plan, want, kept):
            if later and all(each.is_met(later) for each in (want, *kept)):
                return later
            if plan.budget.left <= 0:
                break
        return None

    def _ways(self, plan: Plan, want: Want, kept: tuple[Want, ...]) -> Iterator[Plan | None]:
        head, value = str(want.formula[0]), want.value
        parts = [part for part in want.formula[1:] if not isinstance(part, str)]
        if head == "not":
            yield self.achieve(plan, Want(parts[0], not value), kept)
        elif head == ("and" if value else "or"):
            yield self._all(plan, list(_spread(want)), kept)
        elif head in ("and", "or"):
            yield from (self.achieve(plan, Want(part, value), kept) for part in parts)
        elif head in ("exactly", "pairs"):
            yield self._some(plan, want, parts, kept) if value else None
        else:
            words = [str(word) for word in want.formula[1:]]
            literal = want.formula if value else ("not", want.formula)
            plan.budget.literal, plan.budget.refusal = excerpt(literal), ""
            yield from map(plan.doing, errands(plan, head, words, value))
            if (tidy := plan.tidied()) is not plan:
                yield from map(tidy.doing, errands(tidy, head, words, value))

    def _all(self, plan: Plan, wants: Sequence[Want], kept: tuple[Want, ...]) -> Plan | None:
        waiting, put_off = sorted(wants, key=self._rank), set[Want]()
        while waiting:
            want = waiting.pop(0)
            if later := self.achieve(plan, want, kept):
                plan, kept = later, (*kept, want)
                continue
            # What is in its way may be among the next things to be moved.
            peers = sum(self._rank(each)[0] == self._rank(want)[0] for each in waiting)
            if want in put_off or not peers:
                return None
            put_off.add(want)
            waiting.insert(peers, want)
        return plan

    def _some(
        self, plan: Plan, want: Want, parts: list[Formula], kept: tuple[Want, ...]
    ) -> Plan | None:
        """So many of the parts, those that hold already first. Each pair has members of its own."""
        is_pairs, left = want.formula[0] == "pairs", int(str(want.formula[1]))
        cases = [(part[1:3] if is_pairs else (), Want(_body(part), True)) for part in parts]
        used: set[tuple[int, Formula | str]] = set()
        for members, case in sorted(cases, key=lambda pair: not pair[1].is_met(plan)):
            if used & set(enumerate(members)) or (is_pairs and not left):
                continue
            case = case._replace(value=left > 0)
            if later := self.achieve(plan, case, kept):
                plan, kept, left = later, (*kept, case), left - case.value
                used.update(enumerate(members))
        return plan

    def _rank(self, want: Want) -> tuple[int, int]:
        atoms = [term for term in terms_in(want.formula) if term[0] in _PHASE_OF]
        return max((_PHASE_OF[str(atom[0])], self._depths.get(atom[1], 0)) for atom in atoms)


def _body(part: Formula) -> Formula:
    body = part[3] if part[0] == "pair" else part
    assert not isinstance(body, str)
    return body


def _spread(want: Want) -> Iterator[Want]:
    """All that must be so for this to be."""
    head, value = want.formula[0], want.value
    if head not in ("not", "and" if value else "or"):
        yield want
        return
    for part in want.formula[1:]:
        assert not isinstance(part, str)
        yield from _spread(Want(part, value != (head == "not")))
