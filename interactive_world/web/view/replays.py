"""All that the viewer simulates or draws. It happens on one thread, and little of it is kept."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from interactive_world.episode.episode import Episode
from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling
from interactive_world.errors import InputError
from interactive_world.evaluation.engine import SharedEngine
from interactive_world.evaluation.playthrough import summary_of
from interactive_world.evaluation.record import Exchange, read_record, record_of
from interactive_world.evaluation.replay import Replay, replay
from interactive_world.evaluation.result import oracles_course, result_of
from interactive_world.evaluation.storage import RECORD_FILE
from interactive_world.web.view.catalogue import Stamp, stamp_of
from interactive_world.web.view.plan import plan_of, tracks_of
from interactive_world.web.view.story import story_of

T = TypeVar("T")
Data = dict[str, Any]

KEPT_EPISODES = 3
KEPT_FRAMES = 256


class _Replayed:
    """A replay that failed is remembered too, so that each frame does not try it again."""

    def __init__(self, folder: Path, stamp: Stamp) -> None:
        self._outcome: Replay | str
        try:
            self._outcome = replay(read_record(folder))
        except InputError as error:
            self._outcome = str(error)

    @property
    def replay(self) -> Replay:
        if isinstance(self._outcome, str):
            raise InputError(self._outcome)
        return self._outcome

    @functools.cached_property
    def oracles(self) -> list[Episode]:
        return oracles_course(self.replay.opening)

    @functools.cached_property
    def map(self) -> Data:
        return plan_of(self.replay.opening) | tracks_of(self.replay.episode)

    @functools.cached_property
    def oracle(self) -> Data:
        episode, sampling = self.oracles[-1], Sampling("new")
        exchanges = [Exchange(turn.time_ms, turn.reply) for turn in episode.turns]
        record = record_of(episode, {}, exchanges, result_of(episode, episode))
        # Up to the request the two plays are one, and the episode's own frames serve for both.
        later = sorted({time for each in self.oracles[1:] for time in sampling.times_ms(each)})
        return story_of(record | {"frames_ms": later}) | tracks_of(episode)


class Replays:
    """Any thread may ask. Whatever cannot be had raises an ``InputError`` that says why."""

    def __init__(self) -> None:
        self._engine = SharedEngine()
        # A record that is written again, as when an invalid episode is retried, has a new stamp.
        self._replayed = functools.lru_cache(KEPT_EPISODES)(_Replayed)
        self._drawn = functools.lru_cache(KEPT_FRAMES)(self._draw)
        self._film = functools.lru_cache(1)(Film)

    def map(self, folder: Path) -> Data:
        return self._do(lambda: self._replayed(folder, stamp_of(folder, RECORD_FILE)).map)

    def oracle(self, folder: Path) -> Data:
        return self._do(lambda: self._replayed(folder, stamp_of(folder, RECORD_FILE)).oracle)

    def frame(self, folder: Path, time_ms: int, of_oracle: bool) -> bytes:
        stamp = stamp_of(folder, RECORD_FILE)
        return self._do(lambda: self._drawn(folder, stamp, time_ms, of_oracle))

    def _do(self, work: Callable[[], T]) -> T:
        try:
            return self._engine.do(work)
        except InputError:
            raise
        except Exception as error:
            raise InputError(f"The simulator raised {summary_of(error)}") from None

    def _draw(self, folder: Path, stamp: Stamp, time_ms: int, of_oracle: bool) -> bytes:
        replayed = self._replayed(folder, stamp)
        episode = replayed.oracles[-1] if of_oracle else replayed.replay.episode
        if time_ms > episode.now_ms:
            raise InputError("The episode had ended by then.")
        film = self._film(replayed.replay.renderer, replayed.replay.optics)
        try:
            return film.frames(episode, [time_ms])[0].jpeg
        finally:
            film.forget()
