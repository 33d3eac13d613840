"""What commands print."""

import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

from interactive_world.evaluation.compiling import COMPILING, on_first_compile
from interactive_world.protocol import Usage, Utterance

if TYPE_CHECKING:
    from interactive_world.evaluation.result import Result

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


@contextmanager
def keeping_stdout_for(as_json: bool) -> Iterator[None]:
    """With --json, all that is printed meanwhile goes to standard error, a user's prints too."""
    if not as_json:
        yield
        return
    # Native libraries and child processes write to the descriptor, not to sys.stdout.
    sys.stdout.flush()
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, 1)
        os.close(kept)


def print_utterance(utterance: Utterance) -> None:
    text = plain(utterance.text).replace("\n", "\n" + " " * 11)
    try:
        print(f"{utterance.speaker.title() + ':':<11}{text}", flush=True)
    except BrokenPipeError:  # A reader that leaves, as `head` does, must not cost the episode.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_result(result: "Result") -> None:
    heading = f"\n{result.task} seed {result.seed}: {result.status.upper()}"
    if result.completion is None:
        print(f"{heading}. {plain(result.error or '')}")
    else:
        turns, actions = _counted(result.turns, "turn"), _counted(result.actions, "action")
        print(f"{heading}, {result.completion:.0%} complete, in {turns} and {actions}.")
    if not result.checked:
        print("This pack is not known to be fair. `iworld task freeze` checks it and records that.")
    if result.out:
        print(f"Page: {Path(result.out) / 'index.html'}")


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    # In a pipe each row stays on one line, for grep.
    console = Console(width=None if sys.stdout.isatty() else 10_000)
    with console.capture() as drawn:
        console.print(table)
    print(*(line.rstrip() for line in drawn.get().splitlines()), sep="\n")


def plain(text: str) -> str:
    """Text that cannot move the cursor or restyle the terminal."""
    return _CONTROL.sub("", text)


def announcing_compilation() -> AbstractContextManager[None]:
    """Say so, once, if kernels turn out to need compiling."""
    return on_first_compile(lambda: print(COMPILING, file=sys.stderr, flush=True))


def print_check(role: str, usage: Usage) -> None:
    size = f" of {usage.input_tokens:,} tokens" if usage.input_tokens else ""
    print(f"The server of --{role} took a full-size request{size}.", file=sys.stderr, flush=True)


def short_count(count: int) -> str:
    """As in 950, 12k or 3.4M."""
    for unit, size in (("G", 10**9), ("M", 10**6), ("k", 10**3)):
        if count >= size * 0.9995:
            return f"{count / size:.3g}{unit}"
    return str(count)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
