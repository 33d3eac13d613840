"""Where the simulator runs: in the caller's thread, or in one that many episodes share.

MuJoCo and OpenGL belong to one thread. An episode that waits for a model does so in a thread of
its own, and hands each piece of simulation to the engine.
"""

import copy
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from queue import PriorityQueue
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from interactive_world.episode import loop
from interactive_world.episode.episode import Episode
from interactive_world.episode.exposure import Exposure
from interactive_world.episode.film import KEPT_PIXEL_BYTES, Film
from interactive_world.protocol import Cue, Human, Intent, Reply
from interactive_world.rendering.renderer import Optics
from interactive_world.semantics.world import World

T = TypeVar("T")


class Engine:
    """This one does the work on the spot."""

    def do(self, work: Callable[[], T]) -> T:
        return work()

    def step(self, episode: Episode, reply: Reply, human: Human, film: Film) -> Episode:
        return loop.step(episode, reply, human, film)

    def film(self, renderer: str, optics: Optics) -> Film:
        return Film(renderer, optics)


class SharedEngine(Engine):
    """One thread for all the episodes of a process. ``around`` wraps each piece of work."""

    def __init__(self, around: Callable[[], AbstractContextManager[None]] = nullcontext) -> None:
        self._around, self._inside = around, threading.local()
        self._pool = ThreadPoolExecutor(1, "simulation")
        self._waiting: PriorityQueue[tuple[int, int, Callable[[], Any], Future[Any]]]
        self._waiting, self._arrivals = PriorityQueue(), count()
        self._rank, self._person_is_inside, self._kept_bytes = 0, False, KEPT_PIXEL_BYTES

    def for_episode(self, quick_person: bool, needs_pixels: bool) -> "SharedEngine":
        """The same thread, on which earlier episodes come first.

        Taking turns evenly would have them all compute at once and then all wait at once.
        A person who never keeps it waiting is asked on it. Frames that are only ever sent as
        files need their pixels for no longer than a turn.
        """
        own = copy.copy(self)
        own._rank, own._person_is_inside = next(self._arrivals), quick_person
        own._kept_bytes = KEPT_PIXEL_BYTES if needs_pixels else KEPT_PIXEL_BYTES // 8
        return own

    def do(self, work: Callable[[], T]) -> T:
        if getattr(self._inside, "is_engine", False):
            return work()
        done: Future[T] = Future()
        self._waiting.put((self._rank, next(self._arrivals), work, done))
        self._pool.submit(self._do_the_first)
        return done.result()

    def step(self, episode: Episode, reply: Reply, human: Human, film: Film) -> Episode:
        """An episode is a value, so a turn that needs the person can be dropped and begun again."""
        if self._person_is_inside:
            return self.do(lambda: loop.step(episode, reply, human, film))
        answers: list[tuple[Intent, str] | Exception] = []
        while True:
            try:
                return self.do(lambda: loop.step(episode, reply, _Answered(answers), film))
            except _Unanswered as question:
                cue, memory = question.args
            try:
                answers.append(human.respond(cue, memory))
            except Exception as error:
                answers.append(error)

    def film(self, renderer: str, optics: Optics) -> Film:
        return _SharedFilm(self, renderer, optics, self._kept_bytes)

    def _do_the_first(self) -> None:
        self._inside.is_engine = True
        *_, work, done = self._waiting.get()
        try:
            with self._around():
                result = work()
        except BaseException as error:
            done.set_exception(error)
        else:
            done.set_result(result)


class _Unanswered(BaseException):
    """No ``Exception``, which the turn would take for the person's failure."""


class _Answered:
    def __init__(self, answers: Sequence[tuple[Intent, str] | Exception]) -> None:
        self._answers = list(answers)

    def respond(self, cue: Cue, memory: str) -> tuple[Intent, str]:
        if not self._answers:
            raise _Unanswered(cue, memory)
        if isinstance(answer := self._answers.pop(0), Exception):
            raise answer
        return answer


class _SharedFilm(Film):
    """Its frames may be looked at from any thread."""

    def __init__(self, engine: Engine, renderer: str, optics: Optics, kept_bytes: int) -> None:
        super().__init__(renderer, optics)
        self._engine, self._kept_bytes = engine, kept_bytes

    def _draw(self, checkpoint: World, time_ms: int, exposure: Exposure) -> NDArray[np.uint8]:
        draw = super()._draw
        return self._engine.do(lambda: draw(checkpoint, time_ms, exposure))
