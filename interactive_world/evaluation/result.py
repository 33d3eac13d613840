"""The summary of one episode."""

from dataclasses import dataclass
from typing import Literal

from interactive_world.episode import loop
from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.episode import Episode
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import score
from interactive_world.evaluation.totals import Totals, assistant_totals, human_totals
from interactive_world.tasks.lock import has_passed_gate

Status = Literal["passed", "failed", "invalid"]
Failure = Literal["outage", "assistant_error", "person_error", "crash", "interrupted"]


@dataclass(frozen=True)
class Result:
    """An ``invalid`` episode has no completion: ``ended_by`` and ``error`` say what went wrong.

    ``oracle_actions`` is what the oracle needs with the literal person, if it passes at all.
    A role has totals if it reported tokens or had a fault. The pack is ``checked`` if its
    folder's lock shows that it passed the gate.
    """

    task: str
    seed: int
    status: Status
    completion: float | None
    turns: int
    actions: int
    oracle_actions: int | None
    ended_by: str
    digest: str
    out: str | None = None
    error: str | None = None
    assistant_totals: Totals | None = None
    human_totals: Totals | None = None
    checked: bool = False


def result_of(
    episode: Episode, oracles: Episode | None, failure: tuple[Failure, str] | None = None
) -> Result:
    """``oracles`` is how the same instance ends with the oracle."""
    status: Status = "invalid"
    completion = oracle_actions = None
    if failure is None:
        outcome = score(episode)
        status, completion = "passed" if outcome.passed else "failed", outcome.completion
        oracle_actions = _count_actions(oracles) if oracles and score(oracles).passed else None
    return Result(
        task=episode.instance.task,
        seed=episode.instance.seed,
        status=status,
        completion=completion,
        turns=len(episode.turns),
        actions=_count_actions(episode),
        oracle_actions=oracle_actions,
        ended_by=failure[0] if failure else str(episode.ended_by),
        digest=episode.digest(),
        error=failure[1] if failure else None,
        assistant_totals=assistant_totals(episode),
        human_totals=human_totals(episode),
        checked=bool((pack := episode.instance.pack) and has_passed_gate(pack)),
    )


def _count_actions(episode: Episode) -> int:
    """Actions begun since the request. A refused one never begins."""
    return sum(bool(action.moments_ms) for action in episode.since_request)


def oracles_course(opening: Episode) -> list[Episode]:
    """The episode before its first turn and after each, with the oracle and the literal person."""
    oracle, person, course = Oracle(), make_agent(AgentSpec("literal"), "human"), [opening]
    while not (episode := course[-1]).ended_by:
        course.append(loop.step(episode, oracle.advise(episode), person))
    return course
