"""From a stored record to a finished file."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from pydantic import TypeAdapter

from interactive_world.errors import InputError
from interactive_world.evaluation.analysis.verdicts import FirstError
from interactive_world.evaluation.filming import cards, files, gif
from interactive_world.evaluation.filming.excerpt import excerpt_of
from interactive_world.evaluation.filming.script import script_of
from interactive_world.evaluation.filming.shooting import Shoot
from interactive_world.evaluation.filming.treatment import Treatment
from interactive_world.evaluation.replay import replay
from interactive_world.evaluation.video import encode

Watch = Callable[[Iterable[Image.Image], int], Iterable[Image.Image]]
"""Passes on the frames, of which it is told the number, as a progress bar does."""

_PALETTE_SAMPLES = 24
_CRF = 20


@dataclass(frozen=True)
class Made:
    """``from_s`` and ``to_s`` are on the episode's clock."""

    out: str
    width: int
    height: int
    fps: int
    view: str
    frames: int
    duration_s: float
    from_s: float
    to_s: float
    bytes: int


def make_film(
    record: Mapping[str, Any],
    out: Path,
    treatment: Treatment,
    *,
    turns: str | None = None,
    from_s: float | None = None,
    to_s: float | None = None,
    overwrite: bool = False,
    watch: Watch = lambda frames, _: frames,
) -> Made:
    replayed = replay(record)
    try:
        stored = (record.get("analysis") or {}).get("first_error")
        error = TypeAdapter(FirstError).validate_python(stored) if stored else None
        excerpt = excerpt_of(replayed.course, error, turns, from_s, to_s)
        title = cards.title_card(replayed.episode.instance, record["settings"], excerpt.name)
        ends = title, cards.end_card(record["result"], record["findings"])
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError) as fault:
        raise InputError(f"The record is damaged: {type(fault).__name__}: {fault}"[:300]) from None
    beats = script_of(replayed.episode, excerpt, treatment)
    shoot, fps = Shoot(replayed, beats, treatment, ends if treatment.cards else None), treatment.fps
    with files.scratch_beside(out) as scratch:
        frames = watch(shoot.frames(), len(shoot))
        if out.suffix.lower() == ".gif":
            gif.write_gif(scratch, frames, fps, gif.palette_of(shoot.samples(_PALETTE_SAMPLES)))
        else:
            encode(scratch, map(np.asarray, frames), fps, _CRF, keep_odd_sides=True)
        out = files.publish(scratch, out, overwrite)
    span_s = excerpt.start_ms / 1000, excerpt.end_ms / 1000
    length = len(shoot), round(len(shoot) / fps, 3)
    return Made(
        str(out), *treatment.size, fps, treatment.view, *length, *span_s, out.stat().st_size
    )
