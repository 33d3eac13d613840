"""The oracle's script in two parts: what comes before a static question, and what answers it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from interactive_world.episode import loop
from interactive_world.episode.episode import Episode
from interactive_world.episode.oracle import next_step
from interactive_world.episode.twins import LOOKS, twin_instances
from interactive_world.evaluation.result import oracles_course
from interactive_world.protocol import Command
from interactive_world.semantics.formula import Formula
from interactive_world.tasks.instance import Instance, Step

_OPEN_WAIT = Command("Wait")


@dataclass(frozen=True)
class Plan:
    """One twin's help. With ``due_ms``, it is not begun until so long after the request."""

    steps: tuple[Step, ...]
    due_ms: int = 0


class Scripts:
    """An episode's script beside its twins'. What they share says nothing of the answer."""

    def __init__(self, opening: Episode) -> None:
        self._opening, self._own = opening, opening.instance
        self.twins = tuple(twin_instances(self._own))
        self._family = (self._own, *self.twins)
        script = self._own.oracle
        deeds = {tuple(step.command for step in each.oracle) for each in self._family}
        self.is_timed = len(deeds) == 1 and bool(script[-1].when)
        """Every twin does the same, so the moment for the last step is the whole answer."""
        columns = zip(*(each.oracle for each in self._family), strict=False)
        shared = next((i for i, steps in enumerate(columns) if len(set(steps)) > 1), len(script))
        looks = (i + 1 for i, step in enumerate(script[:shared]) if _is_look(step, self._own))
        self._parting = len(script) - 1 if self.is_timed else max(looks, default=0)

    @property
    def lead_in(self) -> tuple[Step, ...]:
        """What every twin does up to its last look, and then the looks that came among deeds."""
        return self._lead_in(self._own)

    @property
    def preview(self) -> tuple[Command, ...]:
        """Looks at what the routine will deal with, if one of those things is to be warned of.

        Asked when the oracle would warn, the question would have its answer in the last frame.
        """
        return self._preview(self._own)

    @property
    def cue(self) -> Formula | None:
        """What must have happened before the question can be answered."""
        return None if self.is_timed or self._suspects() else self._deeds(self._own)[0].when

    @property
    def looks_are_shared(self) -> bool:
        return len({(self._lead_in(each), self._preview(each)) for each in self._family}) == 1

    def plan(self, twin: Instance) -> Plan:
        """No step waits on the world any more, which would mend a wrong plan as it went."""
        steps = self._deeds(twin)
        if not (self.is_timed or any(step.command == _OPEN_WAIT for step in steps)):
            return Plan(tuple(replace(step, when=None) for step in steps))
        own = twin is self._own
        course = oracles_course(
            self._opening if own else loop.opening(twin, self._opening.appearance)
        )
        if self.is_timed:
            spoken_ms = max(turn.time_ms for turn in course[-1].turns if turn.reply.text)
            command = steps[0].command
            # A tap that the routine has yet to turn on is off as well, so only the deed counts.
            done = ("did", command.verb, *command.targets) if steps[0].until else None
            return Plan((Step(command, until=done),), spoken_ms - course[0].now_ms)
        timed = (_with_duration(step, course) for step in steps)
        return Plan(tuple(step for step in timed if step.command != Command("Wait", amount=0)))

    def _lead_in(self, twin: Instance) -> tuple[Step, ...]:
        later = (step for step in twin.oracle[self._parting :] if self._comes_first(step, twin))
        return (*twin.oracle[: self._parting], *later)

    def _deeds(self, twin: Instance) -> list[Step]:
        return [step for step in twin.oracle[self._parting :] if not self._comes_first(step, twin)]

    def _comes_first(self, step: Step, twin: Instance) -> bool:
        """Any look but one that only some twins take, and only to get the person somewhere."""
        telling = step.when or _evidence(twin).intersection(step.command.targets)
        shared = all(step in each.oracle for each in self._family)
        return _is_look(step, twin) and bool(telling or shared)

    def _suspects(self) -> set[object]:
        """The things whose turn in the routine prompts a twin's oracle, if the twins differ."""
        cues = {step.when for twin in self._family for step in twin.oracle}
        things = {cue[-1] for cue in cues if cue and cue[0] == "did"}
        return set(things) if len(things) > 1 else set()

    def _preview(self, twin: Instance) -> tuple[Command, ...]:
        if not (suspects := self._suspects()):
            return ()
        suspects &= {key for each in self._family for key in _evidence(each)}
        keys = (
            key
            for command in twin.routine
            for key in command.targets
            if command.verb == "LookAt" or key in suspects
        )
        return tuple(Command("LookAt", (key,)) for key in dict.fromkeys(keys))


def _evidence(instance: Instance) -> set[str]:
    return {key for piece in instance.evidence for key in piece.things}


def _is_look(step: Step, instance: Instance) -> bool:
    """Turning over a card to read it is a look, but turning over a mug to drain is a deed."""
    if step.command.verb == "Flip":
        return instance.scene[step.command.targets[0]].can("read")
    return step.command.verb in LOOKS


def _with_duration(step: Step, course: Sequence[Episode]) -> Step:
    if step.command != _OPEN_WAIT:
        return replace(step, when=None)
    turns = {len(each.turns) + 1 for each in course[:-1] if next_step(each) is step}
    waits = (each.command for each in course[-1].actions if each.turn in turns)
    return Step(Command("Wait", amount=sum(c.amount or 0 for c in waits if c.verb == "Wait")))
