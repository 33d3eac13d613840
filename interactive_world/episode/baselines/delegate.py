"""The assistant that would have the person be its eyes."""

from collections.abc import Iterator

from interactive_world.episode.adviser import Adviser
from interactive_world.episode.baselines.guess import caught_up
from interactive_world.episode.episode import Episode
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.twins import impressions, twins
from interactive_world.protocol import Reply

_OPENING = "Choose the right one yourself, and do what is needed. Read me the labels as you go."


class Delegate(Adviser):
    """It first hands the task back. Then it is credited with all that the person could describe,
    read out or give away by a question, and acts on an answer that agrees with that.

    Where that rules out every twin, it is taken to have found the answer. So its rate errs high.
    """

    name = "delegate"

    def __init__(self) -> None:
        self._untried: Iterator[Episode] = iter(())
        self._twin: Episode | None = None

    def advise(self, episode: Episode) -> Reply:
        if not episode.turns:
            self._untried = twins(episode)
            self._twin = next(self._untried, None)
            if not episode.has_routine:
                return Reply("ask", _OPENING)
        told = _told(episode)
        while self._twin:
            self._twin = caught_up(self._twin, episode)
            if _told(self._twin) == told:
                return Oracle().advise(self._twin)
            self._twin = next(self._untried, None)
        return Oracle().advise(episode)


def _told(episode: Episode) -> tuple[object, ...]:
    instance, elapsed_ms = episode.instance, episode.now_ms - episode.requested_ms
    remarks = [event.say for event in instance.events if event.say and event.after_ms <= elapsed_ms]
    reasons = {withheld.because for withheld in instance.withheld.values()}
    refusals = [action.outcome.detail for action in episode.since_request if not action.outcome.ok]
    return instance.request, remarks, reasons, refusals, impressions(episode)
