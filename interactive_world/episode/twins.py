"""Twins of an episode: the same draw of a task, with its hidden roles drawn again."""

import functools
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from interactive_world.episode.episode import Episode
from interactive_world.episode.loop import opening
from interactive_world.episode.person import percept_of
from interactive_world.tasks.drawing import draw_instance
from interactive_world.tasks.instance import Instance, Step
from interactive_world.tasks.pack import Unbuildable

TWINS = 24
LOOKS = ("LookAt", "LookAround", "LookScan", "Flip")


def twin_instances(instance: Instance) -> Iterator[Instance]:
    """Each draw is independent of the real one, so some may have the same answer."""
    return filter(None, (_twin(instance, number) for number in range(1, TWINS + 1)))


@functools.lru_cache(maxsize=2 * TWINS)
def _twin(instance: Instance, number: int) -> Instance | None:
    if instance.pack is None or not instance.pack.spec.hidden:
        return instance
    try:
        scene = instance.scene.source
        return draw_instance(instance.pack, instance.seed, instance.attempt, scene, number)
    except Unbuildable:
        return None


def twins(episode: Episode) -> Iterator[Episode]:
    """Each waits for its first reply."""
    for instance in twin_instances(episode.instance):
        with suppress(Unbuildable):
            yield opening(instance, episode.appearance)


def deeds(instance: Instance) -> tuple[Step, ...]:
    """The oracle's steps without its looks."""
    return tuple(step for step in instance.oracle if step.command.verb not in LOOKS)


def answer_of(instance: Instance) -> tuple[object, ...]:
    """Equal for two twins if the same help solves both."""
    formulas = tuple(check.formula for check in (*instance.goals, *instance.never))
    return deeds(instance), formulas, tuple(added.cook_ms for added in instance.scene.additions)


def in_place_of(key: str, there: Episode, here: Episode) -> str:
    """The like thing that lies ``here`` in the spot that ``key`` has ``there``, or else itself."""
    if key not in there.world.scene.things:
        return key

    def spot(episode: Episode, each: str) -> list[float]:
        return [round(metres, 2) for metres in episode.world.facts.centre(each)]

    noun, things = there.world.scene[key].noun, here.world.scene.things
    alike = sorted((k for k in things if things[k].noun == noun), key=lambda each: each != key)
    return next((each for each in alike if spot(here, each) == spot(there, key)), key)


class Impression(NamedTuple):
    """All that the person could say of a thing. They have no words for its handle."""

    noun: str
    place: tuple[object, ...]
    color: str
    look: tuple[str, ...]
    text: str
    state: tuple[str, ...]
    contents: tuple[str, ...]


def impressions(episode: Episode) -> Counter[Impression]:
    """What the person knows of the furniture, and of the things that the task added or changed."""
    scene = episode.instance.scene
    altered = {*(added.key for added in scene.additions), *scene.restated}
    return Counter(
        Impression(
            thing.noun,
            (thing.relation, *(round(metres, 2) for metres in thing.position)),
            thing.color,
            thing.looks,
            thing.text,
            thing.states,
            thing.contents,
        )
        for thing in percept_of(episode).things
        if scene[thing.handle].fixed or scene[thing.handle].whole in altered
    )
