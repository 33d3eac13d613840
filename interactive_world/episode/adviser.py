"""Assistants that are part of the benchmark, and read the episode in place of its frames."""

from abc import ABC, abstractmethod

from interactive_world.episode.episode import Episode
from interactive_world.protocol import Reply


class Adviser(ABC):
    """Like any other assistant, it has only speech to reach the person with."""

    name: str

    @abstractmethod
    def advise(self, episode: Episode) -> Reply:
        """The reply for the turn that is about to be played."""
