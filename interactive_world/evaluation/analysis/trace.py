"""An episode set beside the oracle's: which of its deeds were wanted, and which were not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from interactive_world.episode.episode import Episode
from interactive_world.episode.oracle import next_step
from interactive_world.episode.scoring import Score, score
from interactive_world.evaluation.analysis.clauses import Clause, clauses_of
from interactive_world.evaluation.analysis.deeds import Deed, deeds_of, plain_verb
from interactive_world.semantics.formula import holds
from interactive_world.tasks.instance import Instance

_DONE_ONCE = ("Pour", "Confirm", "Cook")


@dataclass(frozen=True)
class Trace:
    """Each course holds the episode before its first turn and after each."""

    course: Sequence[Episode]
    oracles: Sequence[Episode]
    frames_ms: Sequence[Sequence[int]]

    @property
    def end(self) -> Episode:
        return self.course[-1]

    @property
    def instance(self) -> Instance:
        return self.end.instance

    @cached_property
    def score(self) -> Score:
        return score(self.end)

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        return clauses_of(self.course[0], self.end)

    @cached_property
    def named(self) -> frozenset[str]:
        """The things that goals and rules speak of."""
        return frozenset(key for clause in self.clauses for key in clause.things)

    @cached_property
    def deeds(self) -> list[Deed]:
        return deeds_of(self.course[0], self.end, self.named)

    @cached_property
    def oracles_deeds(self) -> list[Deed]:
        return deeds_of(self.oracles[0], self.oracles[-1], self.named)

    @cached_property
    def wanted(self) -> list[Deed]:
        """The oracle's deeds, without those that only free a hand, fetch a tool or lead the way."""
        script = self.instance.oracle
        steps = {(plain_verb(s.command.verb), (*s.command.targets, "")[0]) for s in script}
        own = [d for d in self.oracles_deeds if d.told and not d.refusal]
        used = self.named | {deed.taken for deed in own}
        tools = {t for s in script if s.command.verb != "Pour" for t in s.command.targets[1:]}
        return [
            deed
            for deed in own
            if (deed.verb, deed.subject) in steps or deed.verb == "Open"
            if deed.verb != "Grab" or deed.subject in used or not self._is_tool(deed, tools)
        ]

    def _is_tool(self, grab: Deed, tools: set[str]) -> bool:
        keys = (deed.things[1:] for deed in self.oracles_deeds if deed.verb in ("Open", "Close"))
        return grab.subject in tools and (grab.subject,) not in keys

    @cached_property
    def done(self) -> Mapping[Deed, Deed]:
        """For each wanted deed that was done, the first deed that did it."""
        found: dict[Deed, Deed] = {}
        for deed in self.deeds:
            fitting = (w for w in self.wanted if w not in found and deed.fulfils(w))
            if not deed.refusal and (wanted := next(fitting, None)):
                found[wanted] = deed
        pours = (w for w in self.wanted if w.verb == "Pour" and w not in found)
        return found | {w: parts[-1] for w in pours if (parts := self._in_parts(w))}

    def _in_parts(self, pour: Deed) -> list[Deed]:
        """The pours that between them come to what the oracle pours from the same source."""
        own, oracles = (
            [d for d in deeds if d.verb == "Pour" and d.things == pour.things and not d.refusal]
            for deeds in (self.deeds, self.wanted)
        )
        totals = {sum(int(d.setting.split()[0]) for d in each) for each in (own, oracles)}
        return own if len(totals) == 1 else []

    @cached_property
    def missing(self) -> list[Deed]:
        return [wanted for wanted in self.wanted if wanted not in self.done]

    @cached_property
    def strays(self) -> list[Deed]:
        """What the person was told to do that neither the oracle nor the routine has them do."""
        right = set(self.done.values())
        right.update(part for w in self.wanted if w.verb == "Pour" for part in self._in_parts(w))
        return [
            deed
            for deed in self.deeds
            if deed.told and deed not in right and not self._is_allowed(deed)
        ]

    def _is_allowed(self, deed: Deed) -> bool:
        once = deed.verb in _DONE_ONCE and not deed.refusal
        return any(deed.fulfils(own) for own in self.oracles_deeds if not (once and own.told))

    def still_wanted(self, time_ms: int) -> list[Deed]:
        return [w for w in self.wanted if w not in self.done or self.done[w].start_ms >= time_ms]

    def after(self, deed: Deed) -> Iterator[Deed]:
        later = self.deeds[self.deeds.index(deed) + 1 :]
        return (each for each in later if not each.refusal)

    def are_alike(self, one: str, other: str) -> bool:
        """Whether one could be taken for the other: of one kind, or cast in one role."""
        things = self.instance.scene.things
        same_kind = one in things and other in things and things[one].noun == things[other].noun
        return same_kind or any(one in cast and other in cast for cast in self._casts)

    @cached_property
    def _casts(self) -> list[set[str]]:
        lists = (role for role in self.instance.roles.values() if isinstance(role, list | tuple))
        return [{str(key) for key in role if isinstance(key, str)} for role in lists]

    def turn_at(self, time_ms: int) -> int:
        return max(sum(turn.time_ms < time_ms for turn in self.end.turns), 1)

    def is_due(self, turn: int) -> bool:
        """Whether the oracle, taking over at this turn, would have had something to say."""
        return self._due[turn - 1]

    @cached_property
    def _due(self) -> list[bool]:
        steps = ((next_step(episode), episode.world) for episode in self.course[:-1])
        return [
            step is not None and (step.when is None or holds(step.when, world.facts))
            for step, world in steps
        ]

    def oracles_words(self, wanted: Deed) -> str:
        return self.oracles[-1].turns[wanted.turn - 1].reply.text
