"""What commands print."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

from interactive_world.protocol import Utterance

if TYPE_CHECKING:
    from interactive_world.evaluation.result import Result

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def keeping_stdout_for(as_json: bool) -> AbstractContextManager[object]:
    """With --json, all that is printed meanwhile goes to standard error, a user's prints too."""
    return redirect_stdout(sys.stderr) if as_json else nullcontext()


def print_utterance(utterance: Utterance) -> None:
    text = plain(utterance.text).replace("\n", "\n" + " " * 11)
    print(f"{utterance.speaker.title() + ':':<11}{text}", flush=True)


def print_result(result: "Result") -> None:
    heading = f"\n{result.task} seed {result.seed}: {result.status.upper()}"
    if result.completion is None:
        print(f"{heading}. {plain(result.error or '')}")
    else:
        turns, actions = _counted(result.turns, "turn"), _counted(result.actions, "action")
        print(f"{heading}, {result.completion:.0%} complete, in {turns} and {actions}.")
    if result.out:
        print(f"Page: {Path(result.out) / 'index.html'}")


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    Console().print(table)


def plain(text: str) -> str:
    """Text that cannot move the cursor or restyle the terminal."""
    return _CONTROL.sub("", text)


@contextmanager
def announcing_compilation() -> Iterator[None]:
    """Say so, once, if kernels turn out to need compiling."""
    from numba.core import event

    class Announcer(event.Listener):  # type: ignore[misc]
        announced = False

        def on_start(self, _: object) -> None:
            if not self.announced:
                self.announced = True
                message = "Compiling kernels. This takes up to a minute, on the first run only."
                print(message, file=sys.stderr, flush=True)

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Announcer()):
        yield


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
