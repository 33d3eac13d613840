"""A hook around each model call, through which a runner paces, keeps and repeats calls."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from interactive_world.models.messages import Completion, Request


class Operator:
    """This one lets every call through at once, and keeps nothing."""

    def recall(self, role: str, request: Request) -> Completion | None:
        """The answer to this very call, if it has been paid for already."""
        return None

    def await_turn(self, role: str) -> None:
        """Return when an attempt may be made."""

    def note_busy(self, role: str, wait_s: float) -> None:
        """The server has asked for a pause."""

    def note_answer(self, role: str, request: Request, completion: Completion) -> None:
        """A new answer has arrived."""


_operator: ContextVar[Operator | None] = ContextVar("operator", default=None)


def current_operator() -> Operator:
    return _operator.get() or Operator()


@contextmanager
def operated_by(operator: Operator) -> Iterator[None]:
    """For the calls that this thread makes within the block."""
    token = _operator.set(operator)
    try:
        yield
    finally:
        _operator.reset(token)
