"""Saying which draws could not be built, where, and why."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from interactive_world.authoring.explaining import rule_behind
from interactive_world.authoring.gate.trial import Flaw
from interactive_world.authoring.role_names import in_roles, role_names
from interactive_world.authoring.stalling import stall_of
from interactive_world.episode import loop
from interactive_world.episode.appearance import USUAL
from interactive_world.errors import InputError
from interactive_world.tasks.drawing import draw_instance, drawn_scene
from interactive_world.tasks.pack import TaskPack, Unbuildable

_MOST_CAUSES = 3
_MOST_SEEDS_NAMED = 5


class Failure(NamedTuple):
    """``keys`` lead to the part of the pack that failed. ``cause`` is one or more sentences."""

    scene: str
    cause: str
    keys: tuple[str | int, ...]


def failure_of(pack: TaskPack, seed: int, attempt: int) -> Failure | None:
    instance = None
    try:
        instance = draw_instance(pack, seed, attempt)
        loop.opening(instance, USUAL)
    except Unbuildable as failure:
        cause = f"{failure}."
        if instance and (stalled := stall_of(instance)):
            rule = rule_behind(stalled.episode.world, stalled.refused)
            cause = in_roles(f"{cause} {rule}".strip(), role_names(instance))
        return Failure(Path(drawn_scene(pack, seed, attempt).source).name, cause, failure.keys)
    return None


def why_unbuilt(pack: TaskPack, seed: int, error: InputError) -> str:
    """A seed's error, with the scene and the roles if it is that no draw could be built."""
    opening = f"{loop.MAX_ATTEMPTS} draws could not be built."
    if opening in str(error) and (last := failure_of(pack, seed, loop.MAX_ATTEMPTS - 1)):
        message = f"{opening} In the last, in {last.scene}, {last.cause}"
        return str(pack.document.error(message, *last.keys))
    return str(error)


def redrawn_too_often(pack: TaskPack, attempts: Mapping[int, int]) -> Flaw:
    """``attempts`` holds how many draws of each seed failed. The first of each is explained."""
    redrawn = [seed for seed, count in attempts.items() if count]
    alike: dict[tuple[object, ...], list[tuple[int, Failure]]] = {}
    for seed in redrawn:
        if failure := failure_of(pack, seed, 0):
            alike.setdefault((failure.scene, failure.keys), []).append((seed, failure))
    groups = sorted(alike.values(), key=len, reverse=True)[:_MOST_CAUSES]
    sentences = [f"{len(redrawn)} of {len(attempts)} seeds had to be drawn again."]
    for group in groups:
        seeds, failure = [str(seed) for seed, _ in group], group[0][1]
        more = f" and {len(seeds) - _MOST_SEEDS_NAMED} more" if seeds[_MOST_SEEDS_NAMED:] else ""
        named = f"seed{'s' * (len(seeds) > 1)} {', '.join(seeds[:_MOST_SEEDS_NAMED])}{more}"
        sentences.append(f"In {failure.scene} ({named}), {failure.cause}")
    sentences.append("Mend that, or leave the scene out.")
    return Flaw(" ".join(sentences), groups[0][0][1].keys if groups else ("roles",))
