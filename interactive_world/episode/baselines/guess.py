"""The oracle of another draw of the answer."""

from interactive_world.episode.adviser import Adviser
from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.episode import Episode
from interactive_world.episode.loop import step
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.twins import twins
from interactive_world.protocol import Reply


class Guess(Adviser):
    """It says what would be right in a twin of the episode, which has heard the same replies."""

    name = "guess"

    def __init__(self) -> None:
        self._twin: Episode | None = None

    def advise(self, episode: Episode) -> Reply:
        if self._twin is None or not episode.turns:
            self._twin = next(twins(episode), None)
        if self._twin is None:
            return Reply("done")
        self._twin = caught_up(self._twin, episode)
        return Oracle().advise(self._twin)


def caught_up(twin: Episode, episode: Episode) -> Episode:
    """The twin, once its literal person has heard all that the episode's person has."""
    person = make_agent(AgentSpec("literal"), "human")
    for turn in episode.turns[len(twin.turns) :]:
        if not twin.ended_by:
            twin = step(twin, turn.reply, person)
    return twin
