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
    counts: Counter[tuple[str, str]] = Counter()
    draws: Counter[str] = Counter()
    even: dict[str, float] = {}
    for trial in trials:
        for noun, chosen in _choices(trial.twins).items():
            options = sorted(set().union(*chosen.values()), key=lambda key: (len(key), key))
            share = sum(map(len, chosen.values())) / len(chosen) / len(options)
            even[noun] = max(even.get(noun, MOST_CHANCE), share)
            draws[noun] += len(chosen)
            for twin, keys in chosen.items():
                there = [key for key in options if key in twin.scene.things]
                counts.update((noun, trait) for key in keys for trait in _traits(twin, key, there))
    for (noun, trait), count in counts.most_common():
        if is_clearly_above(count, draws[noun], even[noun], _FALSE_ALARMS):
            yield Flaw(
                f"The {noun} is {trait} in {count / draws[noun]:.0%} of draws. Draw the answer "
                "evenly, and apart from places and colours.",
                ("hidden",),
            )
            return


def _choices(twins: Sequence[Instance]) -> dict[str, dict[Instance, set[str]]]:
    """For each kind of thing that only some twins' oracles handle, those that each one does."""
    named = {
        twin: [k for step in deeds(twin) for k in step.command.targets if k in twin.scene.things]
        for twin in twins
    }
    nouns = {key: twin.scene[key].noun for twin, keys in named.items() for key in keys}
    varying = {key for key in nouns if not all(key in keys for keys in named.values())}
    if not varying:
        # All handle the same things, so it is their order that differs.
        places = zip(*named.values(), strict=False)
        first = next((keys for keys in places if len(set(keys)) > 1), ())
        chosen = {twin: {key} for twin, key in zip(twins, first, strict=False)}
        return {"answer": chosen} if chosen else {}
    alike = Counter(nouns[key] for key in varying)
    kinds: dict[str, set[str]] = {}
    for key in sorted(varying):
        kind = f"right {nouns[key]}" if alike[nouns[key]] > 1 else "answer"
        kinds.setdefault(kind, set()).add(key)
    return {kind: {t: keys & set(named[t]) for t in twins} for kind, keys in kinds.items()}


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
