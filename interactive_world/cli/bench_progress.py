"""What ``iworld bench`` says on standard error as it goes."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from interactive_world.cli.output import plain, short_count
from interactive_world.evaluation.bench.dispatch import MOST_OUTAGES_IN_A_ROW, Tally
from interactive_world.evaluation.compiling import COMPILING

_LINE_EVERY_S = 15
_RESUME = "The same command goes on from here."


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit. Ctrl-C ends a `tee` at once, while calls are still in flight."""
        self.quiet = True


@contextmanager
def progress_bar() -> Iterator[Callable[[Tally], None]]:
    """A bar in a terminal, and in a log a line now and then."""
    console = _Console(stderr=True, highlight=False, markup=False)
    columns = BarColumn(bar_width=20), TextColumn("{task.description}", markup=False)
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    row, said = bar.add_task("Starting", total=None), set[str]()
    first: tuple[float, int] | None = None
    logged_s = time.monotonic()

    def say_once(topic: str, words: str) -> None:
        if topic not in said:
            said.add(topic)
            console.print(plain(words), soft_wrap=True)

    def show(tally: Tally) -> None:
        nonlocal first, logged_s
        now_s = time.monotonic()
        first = first or (now_s, tally.finished)
        words = progress_line(tally, now_s - first[0], tally.finished - first[1])
        bar.update(row, description=words, total=tally.total, completed=tally.finished)
        # A log on a full disk, or a reader that left, must not cost the episodes in flight.
        with suppress(OSError):
            if tally.compiling:
                say_once("compiling", COMPILING)
            if tally.uncounted:
                say_once("uncounted", "No tokens are being reported, so --budget cannot stop this.")
            if tally.invalid:
                say_once("invalid", f"An episode is invalid. {tally.last_error}")
            if tally.stopped_by == "interrupted" and tally.in_flight:
                say_once("stop", "Waiting for the calls in flight. Ctrl-C again leaves at once.")
            if not console.is_terminal and (
                now_s - logged_s > _LINE_EVERY_S or not tally.in_flight
            ):
                logged_s = now_s
                print(words, file=sys.stderr, flush=True)

    with bar:
        yield show


def progress_line(tally: Tally, elapsed_s: float, played: int) -> str:
    """``played`` are the episodes finished within ``elapsed_s``, which give the pace."""
    facts = [f"{tally.finished:,}/{tally.total:,} episodes", f"{tally.passed:,} passed"]
    facts += [f"{tally.invalid:,} invalid"] if tally.invalid else []
    facts += [f"{short_count(tally.tokens)} tokens"] if tally.tokens else []
    if played and (left := tally.total - tally.finished) and not tally.stopped_by:
        minutes, seconds = divmod(round(elapsed_s / played * left), 60)
        facts.append(f"{minutes // 60}:{minutes % 60:02}:{seconds:02} left")
    return ", ".join(facts)


def parting_words(tally: Tally) -> str:
    """Why the run is not whole, and how to go on."""
    left = tally.total - tally.finished + tally.invalid
    if tally.stopped_by == "disk":
        return f"Stopped, unable to write: {tally.last_error}. Make room. {_RESUME}"
    if not left:
        return ""
    return {
        "interrupted": f"Interrupted, with {left:,} to play. {_RESUME}",
        "budget": f"Stopped at the budget, with {tally.tokens:,} tokens used and {left:,} to play. "
        "Give the same command with a larger --budget to go on.",
        "outage": f"Stopped after {MOST_OUTAGES_IN_A_ROW} invalid episodes in a row. "
        f"{tally.last_error} {_RESUME}",
        "edit": f"Stopped, since {tally.last_error} was changed. Put it back. {_RESUME}",
        None: f"{tally.invalid:,} invalid, which the same command plays again. "
        f"The last: {tally.last_error}",
    }[tally.stopped_by]
