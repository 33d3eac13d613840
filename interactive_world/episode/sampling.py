"""Which instance an environment's reset draws."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from numbers import Real
from pathlib import Path
from typing import get_args

from interactive_world.episode import loop
from interactive_world.episode.episode import Episode
from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics.body.appearance import Appearance
from interactive_world.protocol import Category
from interactive_world.seeding import Draws
from interactive_world.tasks.pack import TaskPack, matching_tasks
from interactive_world.tasks.splits import find_split

TaskChoice = str | Path | TaskPack
Weights = str | Iterable[str] | Mapping[str, float] | None


class Tasks:
    """The packs that an environment was given, among which the seed picks.

    With ``categories``, a category is drawn by its weight, and then one of its packs evenly.
    """

    def __init__(
        self,
        task: TaskChoice | Sequence[TaskChoice],
        scene: str | None,
        appearance: Appearance,
        split: str | None = None,
        categories: Weights = None,
    ) -> None:
        self._scene, self._looks = scene, appearance
        self._split = None if split is None else find_split(split)
        choices = [task] if isinstance(task, str | Path | TaskPack) else task
        packs = [pack for choice in choices for pack in matching_tasks(choice)]
        if not packs:
            raise InputError("'task' is an empty list. Name at least one task.")
        if self._split and scene:
            raise InputError("A split chooses the scenes. Leave out 'scene' or 'split'.")
        packs = self._split.among(packs) if self._split else packs
        self._groups, self._weights = [packs], [1.0]
        if categories is not None:
            weights = _weights(categories)
            self._groups = [[p for p in packs if p.spec.category == name] for name in weights]
            self._weights = list(weights.values())
            for name, group in zip(weights, self._groups, strict=True):
                if not group:
                    raise InputError(f"None of those tasks is in '{name}'. Leave it out.")

    def start(self, seed: int) -> Episode:
        seed = self._split.seed_for(seed) if self._split else seed
        pack = self.pick(seed)
        scene = self._split.scene_for(pack, seed) if self._split else self._scene
        return loop.start(pack, seed, scene, appearance=self._looks)

    def pick(self, seed: int) -> TaskPack:
        point = Draws("category", seed).uniform(0, sum(self._weights))
        passed = sum(edge <= point for edge in accumulate(self._weights[:-1]))
        return Draws("task", seed).choice(self._groups[passed])


def _weights(categories: str | Iterable[str] | Mapping[str, float]) -> dict[str, float]:
    names = [categories] if isinstance(categories, str) else categories
    given = names if isinstance(names, Mapping) else dict.fromkeys(names, 1.0)
    known, weights = get_args(Category), {}
    for name, weight in given.items():
        if (category := str(name).strip().lower()) not in known:
            raise InputError(f"There is no category {name!r}.{did_you_mean(category, known)}")
        if not (isinstance(weight, Real) and 0 <= float(weight) < math.inf):
            raise InputError(f"The weight of '{category}' is a number from 0, not {weight!r}.")
        weights[category] = float(weight)
    if not any(weights.values()):
        raise InputError("'categories' leaves nothing to draw. Give one a weight above 0.")
    # In one order, so that a seed means the same however they were listed.
    return {name: weights[name] for name in known if weights.get(name)}
