"""The answer varies, and no simple rule finds it."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from interactive_world.authoring.gate.odds import MOST_CHANCE, is_clearly_above
from interactive_world.authoring.gate.trial import Flaw, Flaws, Trial
from interactive_world.episode.twins import answer_of, deeds
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import ahead
from interactive_world.tasks.instance import Instance

# Four even answers agree one time in four, and three one time in three.
_MOST_AGREEMENT = 0.3
_FALSE_ALARMS = 0.001


def answer_varies(trials: Sequence[Trial]) -> Flaws:
    agreeing = pairs = 0
    for trial in trials:
        counts = Counter(map(answer_of, trial.twins))
        agreeing += sum(math.comb(count, 2) for count in counts.values())
        pairs += math.comb(counts.total(), 2)
    if agreeing >= _MOST_AGREEMENT * pairs:
        yield Flaw(
            f"Two draws of the hidden roles give the same answer {agreeing / max(pairs, 1):.0%} of "
            "the time. Offer at least five like options, and name under 'hidden' the roles that "
            "choose among them.",
            ("hidden",),
        )


def answer_follows_nothing(trials: Sequence[Trial]) -> Flaws:
    counts: Counter[str] = Counter()
    draws, even = 0, MOST_CHANCE
    for trial in trials:
        chosen = _first_choices(trial.twins)
        options = sorted({key for _, key in chosen}, key=lambda key: (len(key), key))
        for twin, key in chosen:
            counts.update(_traits(twin, key, [k for k in options if k in twin.scene.things]))
            draws, even = draws + 1, max(even, 1 / len(options))
    for trait, count in counts.most_common(1):
        if is_clearly_above(count, draws, even, _FALSE_ALARMS):
            yield Flaw(
                f"The answer is {trait} in {count / draws:.0%} of draws. Draw it evenly, and "
                "apart from places and colours.",
                ("hidden",),
            )


def _first_choices(twins: Sequence[Instance]) -> list[tuple[Instance, str]]:
    """Each twin's thing at the first point where their oracles handle different ones."""
    named = (
        [key for step in deeds(twin) for key in step.command.targets if key in twin.scene.things]
        for twin in twins
    )
    keys = next((keys for keys in zip(*named, strict=False) if len(set(keys)) > 1), ())
    return list(zip(twins, keys, strict=False))


def _traits(twin: Instance, key: str, options: list[str]) -> Iterator[str]:
    """What the person could pick it out by, unless that is what they need help to see."""
    geometry = geometry_of(twin.scene, twin.scene.initial)
    right = ahead((0, 0), geometry.facing_deg(options[0]) + 90, 1)

    def place(option: str) -> tuple[float, float]:
        x, y, z = geometry.centre(option)
        return round(x * right[0] + y * right[1], 2), -z

    yield f"number {sorted(options, key=place).index(key) + 1} from the left"
    yield f"number {options.index(key) + 1} in the order of their handles"
    withheld = twin.withheld[key].facts if key in twin.withheld else ()
    colors = [twin.scene[option].part.color for option in options]
    color = twin.scene[key].part.color
    if twin.sighted and "color" not in withheld and colors.count(color) == 1:
        yield f"the {color} one"
