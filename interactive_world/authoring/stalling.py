"""Finding the step at which a warm-up is refused."""

from bisect import bisect_left
from dataclasses import replace
from typing import NamedTuple

from interactive_world.episode import loop
from interactive_world.episode.appearance import USUAL
from interactive_world.episode.episode import Episode
from interactive_world.protocol import Command
from interactive_world.tasks.instance import Instance
from interactive_world.tasks.pack import Unbuildable


class Stall(NamedTuple):
    """``episode`` is played up to the ``refused`` step."""

    episode: Episode
    cause: str
    refused: Command


def stall_of(instance: Instance) -> Stall | None:
    counts = range(1, len(instance.warmup) + 1)
    sound = bisect_left(counts, True, key=lambda count: bool(_refusal(instance, count)))
    if sound == len(counts):
        return None
    cause = _refusal(instance, sound + 1).partition(" was refused: ")[2]
    return Stall(_opening(instance, sound), cause, instance.warmup[sound].command)


def _opening(instance: Instance, steps: int) -> Episode:
    return loop.opening(replace(instance, warmup=instance.warmup[:steps]), USUAL)


def _refusal(instance: Instance, steps: int) -> str:
    try:
        _opening(instance, steps)
    except Unbuildable as failure:
        return f"{failure}."
    return ""
