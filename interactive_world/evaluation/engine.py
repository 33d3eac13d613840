"""Where the simulator runs: in the caller's thread, or in one that many episodes share.

MuJoCo and OpenGL belong to one thread. An episode that waits for a model does so in a thread of
its own, and hands each piece of simulation to the engine.
"""

import copy
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from interactive_world.episode import loop
from interactive_world.episode.episode import Episode
from interactive_world.episode.exposure import Exposure
from interactive_world.episode.film import Film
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
        self._person_is_inside = False

    def with_the_person_inside(self) -> "SharedEngine":
        """The same thread, for a person who never keeps it waiting."""
        twin = copy.copy(self)
        twin._person_is_inside = True
        return twin

    def do(self, work: Callable[[], T]) -> T:
        if getattr(self._inside, "is_engine", False):
            return work()
        return self._pool.submit(self._run, work).result()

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
        return _SharedFilm(self, renderer, optics)

    def _run(self, work: Callable[[], T]) -> T:
        self._inside.is_engine = True
        with self._around():
            return work()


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

    def __init__(self, engine: Engine, renderer: str, optics: Optics) -> None:
        super().__init__(renderer, optics)
        self._engine = engine

    def _draw(self, checkpoint: World, time_ms: int, exposure: Exposure) -> NDArray[np.uint8]:
        draw = super()._draw
        return self._engine.do(lambda: draw(checkpoint, time_ms, exposure))
