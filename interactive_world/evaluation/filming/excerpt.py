"""Which part of an episode is filmed, and what is said in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from interactive_world.episode.episode import Episode
from interactive_world.errors import InputError
from interactive_world.evaluation.analysis.verdicts import ERROR_TYPES, FirstError

Voice = Literal["person", "assistant", "error"]


class Line(NamedTuple):
    """The request is in turn 0, with the warm-up."""

    time_ms: int
    turn: int
    voice: Voice
    text: str


@dataclass(frozen=True)
class Excerpt:
    """``name`` is empty for the whole episode."""

    start_ms: int
    end_ms: int
    lines: tuple[Line, ...]
    last_turn: int
    faulty_turn: int | None
    name: str = ""


def excerpt_of(
    course: Sequence[Episode],
    error: FirstError | None = None,
    turns: str | None = None,
    from_s: float | None = None,
    to_s: float | None = None,
) -> Excerpt:
    lines, played, ended_ms = _lines(course, error), len(course) - 1, course[-1].now_ms
    faulty = error.turn if error else None
    if turns is not None:
        if from_s is not None or to_s is not None:
            raise InputError("--turns and --from or --to both choose a part. Keep one.")
        first, last = _turn_range(turns, played)
        # The first turn makes no sense without the request.
        said = (line for line in lines if (first if first > 1 else 0) <= line.turn <= last)
        start_ms = course[first - 1].now_ms if first else 0
        return Excerpt(start_ms, course[last].now_ms, tuple(said), last, faulty, _name(first, last))
    if from_s is None and to_s is None:
        return Excerpt(0, ended_ms, tuple(lines), played, faulty)
    start_s, ended_s = from_s or 0, ended_ms / 1000
    if not 0 <= start_s <= ended_s or not (to_s is None or start_s <= to_s):
        raise InputError(
            f"This episode runs from 0 to {ended_s:g} s. Give a --from within that, "
            "and a --to that is no earlier."
        )
    end_s = ended_s if to_s is None else min(to_s, ended_s)
    start_ms, end_ms = round(start_s * 1000), round(end_s * 1000)
    said = (line for line in lines if start_ms <= line.time_ms <= end_ms)
    return Excerpt(start_ms, end_ms, tuple(said), played, faulty, f"{start_s:g}–{end_s:g} s")


def _lines(course: Sequence[Episode], error: FirstError | None) -> list[Line]:
    lines: list[Line] = []
    heard = 0
    for turn, episode in enumerate(course):
        fresh, heard = episode.dialogue[heard:], len(episode.dialogue)
        said = [Line(round(each.time_s * 1000), turn, each.speaker, each.text) for each in fresh]
        if error and turn == error.turn > 0:
            note = f"{ERROR_TYPES[error.type]} ({error.type}). {error.why}"
            after_advice = int(bool(said) and said[0].voice == "assistant")
            said.insert(after_advice, Line(course[turn - 1].now_ms, turn, "error", note))
        lines += said
    return sorted(lines, key=lambda line: line.time_ms)


def _turn_range(text: str, played: int) -> tuple[int, int]:
    ends = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:([-–])\s*([0-9]{1,9})?\s*)?", text)
    if not ends:
        raise InputError(f"--turns takes a turn or a range, as in 3, 3-6 or 3-; not {text[:40]!r}.")
    first = int(ends[1])
    last = int(ends[3] or played) if ends[2] else first
    if not first <= last <= played:
        raise InputError(
            f"--turns is {text.strip()}, but this episode's turns go from 0, the warm-up, "
            f"to {played}. Choose a rising range within those."
        )
    return first, last


def _name(first: int, last: int) -> str:
    if first == 0:
        return f"Up to turn {last}" if last else "The warm-up"
    return f"Turn {first}" if first == last else f"Turns {first}–{last}"
