"""What each frame of a film shows: an instant, and the words and labels over it."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from interactive_world.episode.episode import Episode
from interactive_world.evaluation.filming.captions import Caption, pages_of
from interactive_world.evaluation.filming.excerpt import Excerpt
from interactive_world.evaluation.filming.treatment import Treatment
from interactive_world.evaluation.video import Instant, clock_of, instants

_LINGERING_S = 1.5


class Beat(NamedTuple):
    """One frame. ``flagged`` is true throughout the turn of the first error."""

    time_ms: int
    caption: Caption | None = None
    label: str = ""
    flagged: bool = False


def script_of(episode: Episode, excerpt: Excerpt, treatment: Treatment) -> list[Beat]:
    """Where the next words would come too soon, the picture is held until these have been read."""
    shown = _instants(episode, excerpt, treatment)
    times, begins = [each.time_ms for each in shown], [turn.time_ms for turn in episode.turns]
    lines = excerpt.lines if treatment.captions else ()
    faulty = excerpt.faulty_turn if treatment.captions else None

    def beat(index: int, caption: Caption | None = None, turn: int | None = None) -> Beat:
        time_ms, lapsed_ms = shown[index]
        if turn is None:
            turn = min(bisect_right(begins, time_ms), excerpt.last_turn)
        label = _label(episode, treatment, time_ms, turn, lapsed_ms)
        return Beat(time_ms, caption, label, turn == faulty)

    starts = [*(bisect_left(times, line.time_ms) for line in lines), len(shown)]
    beats = [beat(index) for index in range(starts[0])]
    for line, start, end in zip(lines, starts, starts[1:], strict=False):
        captions = list(_frames_of(pages_of(line, treatment.size), treatment.fps))
        held = max(len(captions) - (end - start), 0)
        beats += [beat(start, caption, line.turn) for caption in captions[:held]]
        captions = captions[held:] + captions[-1:] * round(_LINGERING_S * treatment.fps)
        for offset, index in enumerate(range(start, end)):
            beats.append(beat(index, captions[offset] if offset < len(captions) else None))
    return beats


def _instants(episode: Episode, excerpt: Excerpt, treatment: Treatment) -> list[Instant]:
    asked_ms = min(max(episode.requested_ms, excerpt.start_ms), excerpt.end_ms)
    warmup = instants(
        episode, treatment.fps / treatment.speed_of_warmup, excerpt.start_ms, asked_ms
    )
    return warmup[:-1] + instants(
        episode, treatment.fps / treatment.speed, asked_ms, excerpt.end_ms
    )


def _frames_of(pages: Sequence[Caption], fps: int) -> Iterator[Caption]:
    for page in pages:
        yield from [page] * math.ceil(page.reading_s * fps)


def _label(
    episode: Episode, treatment: Treatment, time_ms: int, turn: int, lapsed_ms: int | None
) -> str:
    """A time-lapse is labelled even without captions, so that nobody takes it for real time."""
    lapse = "" if lapsed_ms is None else f"» {clock_of(lapsed_ms)}"
    if not treatment.captions:
        return lapse
    if time_ms < episode.requested_ms:
        stage, speed = "Warm-up", treatment.speed_of_warmup
    elif turn:
        stage, speed = f"Turn {turn} of {len(episode.turns)}", treatment.speed
    else:
        stage, speed = "Request", 1
    return " · ".join(filter(None, (stage, lapse or (f"{speed:g}×" if speed != 1 else ""))))
