"""Having a model name the first error of each failed episode."""

from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

from interactive_world.episode.film import DrawingError
from interactive_world.errors import InputError, Outage
from interactive_world.evaluation.analysis.dossier import request_for
from interactive_world.evaluation.analysis.verdicts import ERROR_TYPES, FirstError
from interactive_world.evaluation.record import read_record
from interactive_world.evaluation.rows import FORMAT, Row
from interactive_world.evaluation.runs import load_runs
from interactive_world.evaluation.storage import JUDGEMENT_FILE, as_data, write_json
from interactive_world.models.client import Client
from interactive_world.models.messages import Completion, Request
from interactive_world.models.output import MalformedError, last_object, speakable, without_thoughts

MOST_OUTAGES = 3
"""After so many in a row, no more episodes are begun."""

_MOST_WHY_CHARS = 600


@dataclass(frozen=True)
class Hearing:
    """An episode has either a ``judgement``, which is now stored, or a ``problem``."""

    row: Row
    judgement: FirstError | None = None
    problem: str = ""
    tokens: int = 0
    outage: bool = False


def failures_in(folder: Path) -> tuple[list[Row], list[Row]]:
    """The failed episodes that await a judgement, and those that have one."""
    failed = [row for run in load_runs(folder) for row in run.rows if row.status == "failed"]
    judged = [(Path(str(row.out)) / JUDGEMENT_FILE).exists() for row in failed]
    pairs = list(zip(failed, judged, strict=True))
    return [row for row, done in pairs if not done], [row for row, done in pairs if done]


def judge_all(rows: Sequence[Row], client: Client, in_flight: int) -> Iterator[Hearing]:
    """Each judgement is stored as it arrives. Episodes never begun are not yielded."""
    waiting, outages = list(reversed(rows)), 0
    asked: set[Future[Hearing]] = set()
    while asked or (waiting and outages < MOST_OUTAGES):
        may_begin = bool(waiting) and outages < MOST_OUTAGES and len(asked) < in_flight
        if may_begin:
            asked.add(_begun(waiting.pop(), client))
        answered, asked = wait(asked, 0 if may_begin else None, FIRST_COMPLETED)
        for hearing in (each.result() for each in answered):
            outages = outages + 1 if hearing.outage else 0
            yield hearing


def _begun(row: Row, client: Client) -> "Future[Hearing]":
    future: Future[Hearing] = Future()
    folder = Path(str(row.out))
    try:
        estimate = row.analysis.first_error
        request = request_for(folder, read_record(folder), estimate, client.prompting)
    except (InputError, DrawingError) as fault:
        future.set_result(Hearing(row, problem=str(fault)))
        return future

    def hear() -> None:
        try:
            future.set_result(_heard(row, client, request))
        except BaseException as error:
            future.set_exception(error)

    # A pool would make Ctrl-C wait for every call in flight.
    Thread(target=hear, daemon=True).start()
    return future


def _heard(row: Row, client: Client, request: Request) -> Hearing:
    try:
        answer = client.complete(request)
    except Outage as outage:
        return Hearing(row, problem=str(outage), outage=True)
    tokens = answer.usage.input_tokens + answer.usage.output_tokens
    path = Path(str(row.out)) / JUDGEMENT_FILE
    try:
        judgement = _read(answer, row.turns, client.name)
        write_json(path, {"format": FORMAT, **as_data(judgement)})
    except MalformedError as fault:
        return Hearing(row, problem=f"The answer could not be used. {fault}", tokens=tokens)
    except OSError as fault:
        problem = f"Cannot write {path}: {fault.strerror}."
        return Hearing(row, problem=problem, tokens=tokens, outage=True)
    return Hearing(row, judgement, tokens=tokens)


def _read(answer: Completion, turns: int, by: str) -> FirstError:
    if answer.fault:
        raise MalformedError(f"It was {answer.fault}.")
    if (fields := last_object(without_thoughts(answer.text))) is None:
        raise MalformedError("It held no JSON object.")
    numbers = {str(number): number for number in range(1, turns + 1)}
    if (turn := numbers.get(str(fields.get("turn")).strip())) is None:
        raise MalformedError(f"It named no turn from 1 to {turns}.")
    named = str(fields.get("type")).upper().replace(":", " ").split()[:1]
    if (kind := next((each for each in ERROR_TYPES if each in named), None)) is None:
        raise MalformedError("It named no type from R1 to R6.")
    if not (isinstance(why := fields.get("why"), str) and speakable(why)):
        raise MalformedError("It gave no reason.")
    return FirstError(turn, kind, speakable(why)[:_MOST_WHY_CHARS], by)
