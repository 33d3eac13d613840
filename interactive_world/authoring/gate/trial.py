"""One seed of a pack, played in the ways that the checks ask about."""

import functools
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from interactive_world.authoring.gate.whereabouts import slots_of
from interactive_world.episode.adviser import Adviser
from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.episode import Episode, Turn
from interactive_world.episode.loop import step
from interactive_world.episode.oracle import Oracle, next_step
from interactive_world.episode.twins import answer_of, deeds, twin_instances, twins
from interactive_world.language.grammar import format_command
from interactive_world.protocol import Cue, Intent, Reply
from interactive_world.tasks.instance import Instance
from interactive_world.tasks.scripts import line_of_step

_RIVALS = 3


class Flaw(NamedTuple):
    """What to mend, and the path to it in the pack."""

    message: str
    keys: tuple[str | int, ...] = ()


Flaws = Iterator[Flaw]


@dataclass(frozen=True)
class Trial:
    opening: Episode

    @property
    def instance(self) -> Instance:
        return self.opening.instance

    @functools.cached_property
    def course(self) -> tuple[Episode, ...]:
        """The episode before each of the oracle's replies, and at its end."""
        return tuple(played(self.opening, Oracle()))

    @property
    def end(self) -> Episode:
        return self.course[-1]

    @functools.cached_property
    def turns_of(self) -> dict[int, list[int]]:
        """For each step of the oracle's script, the turns in which it was spoken of."""
        script = self.instance.oracle
        found: dict[int, list[int]] = {index: [] for index in range(len(script))}
        for number, turn in enumerate(self.end.turns):
            meant = next_step(self.course[number]) if turn.reply.text else None
            for index in found:
                if script[index] is meant:
                    found[index].append(number)
        return found

    @functools.cached_property
    def twins(self) -> tuple[Instance, ...]:
        return tuple(twin_instances(self.instance))

    @functools.cached_property
    def twin_openings(self) -> tuple[Episode, ...]:
        return tuple(twins(self.opening))

    @functools.cached_property
    def roaming(self) -> tuple[str, ...]:
        """If every twin has the same steps, the things in them whose place varies.

        Only what is in view counts: no baseline would try a hiding place that no step names.
        """
        own, things = deeds(self.instance), self.instance.scene.things
        if any(deeds(twin) != own for twin in self.twins):
            return ()
        named = (key for step in own for key in step.command.targets)
        return tuple(
            key
            for key in dict.fromkeys(named)
            if key in things
            and all(each.awareness.knows(things[key]) for each in self.twin_openings)
            and len({slots_of(each, key) for each in self.twin_openings}) > 1
        )

    @property
    def answers(self) -> list[object]:
        """The answer of each twin."""
        if self.roaming:
            return [self._answer(twin) for twin in self.twin_openings]
        return [answer_of(twin) for twin in self.twins]

    @functools.cached_property
    def rivals(self) -> tuple["Trial", ...]:
        """A few twins that have another answer."""
        own = self._answer(self.opening)
        others = (twin for twin in twins(self.opening) if self._answer(twin) != own)
        return tuple(map(Trial, itertools.islice(others, _RIVALS)))

    def _answer(self, opening: Episode) -> object:
        return answer_of(opening.instance), *(slots_of(opening, key) for key in self.roaming)

    def first_difference(self, rival: "Trial") -> int:
        """The first turn at which the two oracles say different things, or else their last."""
        pairs = list(zip(self.end.turns, rival.end.turns, strict=False))
        differing = (n for n, (own, other) in enumerate(pairs) if own.reply != other.reply)
        return next(differing, len(pairs) - 1)

    def step_keys(self, index: int) -> tuple[str | int, ...]:
        """The path to the line that gave one of the oracle's steps."""
        script = self.instance.pack.spec.oracle if self.instance.pack else ""
        return "oracle", *line_of_step(script, self.instance.roles, index)

    def step_text(self, index: int) -> str:
        return format_command(self.instance.oracle[index].command)


def played(episode: Episode, adviser: Adviser) -> Iterator[Episode]:
    person = make_agent(AgentSpec("literal"), "human")
    yield episode
    while not episode.ended_by:
        episode = step(episode, adviser.advise(episode), person)
        yield episode


def ending(episode: Episode, adviser: Adviser) -> Episode:
    *_, end = played(episode, adviser)
    return end


def replayed(episode: Episode, turns: Iterable[Turn]) -> Episode:
    """The person does just what each turn holds, and adds no step that is missing."""
    for turn in turns:
        if not episode.ended_by:
            episode = step(episode, turn.reply, _Puppet(turn.intents))
    return episode


def doing(intent: Intent) -> Turn:
    return Turn(0, Reply("interrupt", "Do this."), intents=(intent,))


SILENCE = Turn(0, Reply("silent"))
DONE = Turn(0, Reply("done"))


class _Puppet:
    def __init__(self, intents: Iterable[Intent]) -> None:
        self._intents = iter(intents)

    def respond(self, cue: Cue, memory: str) -> tuple[Intent, str]:
        return next(self._intents, Intent()), memory
