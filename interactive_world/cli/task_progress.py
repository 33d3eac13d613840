"""What the gate says on standard error as it goes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_LINE_EVERY = 10


@contextmanager
def showing_progress(task: str) -> Iterator[Callable[[str, int, int], None]]:
    """One line in a terminal, which is wiped at the end, and in a log a line now and then."""
    is_terminal, width = sys.stderr.isatty(), 0

    def show(stage: str, done: int, total: int) -> None:
        nonlocal width
        words = f"{task}: running {stage}, {done} of {total} seeds done."
        if is_terminal:
            width = max(width, len(words))
            print(words.ljust(width), end="\r", file=sys.stderr, flush=True)
        elif total <= _LINE_EVERY or done % _LINE_EVERY == 0:
            print(words, file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if width:
            print(" " * width, end="\r", file=sys.stderr, flush=True)
