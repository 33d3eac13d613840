"""What an activity asks of the simulator, and what can be refused without loading a scene."""

from collections import defaultdict
from typing import NamedTuple

from interactive_world.authoring.activities.problem import AGENT, Activity, Use, noun_of
from interactive_world.authoring.activities.refusal import Unsupported

WATER = "water.n.06"
GROUNDS = ("floor.n.01", "lawn.n.01", "driveway.n.01")
PLACINGS = ("ontop", "inside", "nextto", "under")
STATES = ("open", "toggled_on", "cooked", "frozen", "hot")
COATINGS = ("covered", "saturated")
FILLINGS = ("filled", "contains", "insource")

# No cloth takes these off, so they cannot pass for dirt.
_LASTING = (
    *("bunchgrass", "house paint", "incision", "patina", "rust", "snow", "spray paint"),
    *("tarnish", "wrinkle"),
)
_NEED_OF_FIRST = {"open": "open", "toggled_on": "switch", "cooked": "cook"}
_NEED_OF_SECOND = {"ontop": "on", "inside": "inside"}


class Needs(NamedTuple):
    """What a kind's shape must be able to do for the goal, and should for the start."""

    must: frozenset[str]
    should: frozenset[str]


def check_vocabulary(activity: Activity) -> None:
    """Raise ``Unsupported`` for the first predicate or substance that has no counterpart."""
    for use in activity.uses:
        if use.predicate not in (*PLACINGS, *STATES, *COATINGS, "filled", "contains"):
            message = f"The goal uses the predicate '{use.predicate}', which is not supported."
            raise Unsupported("predicate", use.predicate, message)
    stated = [(fact[0], len(fact) - 1) for fact in activity.facts]
    for predicate, count in (*((use.predicate, len(use.kinds)) for use in activity.uses), *stated):
        is_binary = predicate in (*PLACINGS, *COATINGS, *FILLINGS, "inroom")
        if (is_binary or predicate in STATES) and count != 1 + is_binary:
            message = f"The predicate '{predicate}' takes {'two names' if is_binary else 'one'}."
            raise Unsupported("predicate", predicate, message)
    for use in activity.uses:
        _check_substance(activity, use)
        _check_ground(use)
    for predicate, name, *_ in activity.facts:
        is_known = predicate in (*PLACINGS, *STATES, *COATINGS, *FILLINGS, "inroom")
        if not is_known and activity.kinds[name] in activity.goal_kinds:
            message = f"The start uses the predicate '{predicate}', which is not supported."
            raise Unsupported("predicate", predicate, message)


def _check_substance(activity: Activity, use: Use) -> None:
    if use.kinds[-1] == WATER or use.predicate not in (*COATINGS, *FILLINGS):
        return
    name = noun_of(use.kinds[1])
    if use.predicate in FILLINGS:
        if sources_of(activity, use.kinds[1]):
            return
        why = "nothing holds it at the start, and it cannot be made"
    elif use.wanted:
        why = "nothing can be coated or soaked with it"
    elif name in _LASTING:
        why = "it cannot be wiped or rinsed off"
    else:
        return
    raise Unsupported("substance", name, f"The substance '{name}' is not supported: {why}.")


def _check_ground(use: Use) -> None:
    for index, kind in enumerate(use.kinds):
        is_spill = use.predicate == "covered" and not use.wanted
        is_floor = (use.predicate, index) == ("ontop", 1) or (is_spill and index == 0)
        if kind == AGENT or (kind in GROUNDS and not is_floor):
            message = f"The predicate '{use.predicate}' is not supported for the {noun_of(kind)}."
            raise Unsupported("predicate", f"{use.predicate} ({noun_of(kind)})", message)


def sources_of(activity: Activity, substance: str) -> list[str]:
    fillings = (fact for fact in activity.facts if fact[0] in FILLINGS)
    return [fact[1] for fact in fillings if activity.kinds[fact[2]] == substance]


def substances_of(activity: Activity) -> set[str]:
    stated = (fact[2] for fact in activity.facts if fact[0] in (*COATINGS, *FILLINGS))
    asked = (use.kinds[1] for use in activity.uses if use.predicate in (*COATINGS, *FILLINGS))
    return {*map(activity.kinds.__getitem__, stated), *asked}


def needs_of(activity: Activity) -> dict[str, Needs]:
    """For every kind of object that is neither a substance, the ground nor the agent."""
    must, should = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    fixtures = {kind for name, kind in activity.kinds.items() if activity.room_of(name)}
    for wanted, predicate, (first, *others) in activity.uses:
        if predicate in _NEED_OF_FIRST:
            must[first].add(_NEED_OF_FIRST[predicate])
        if predicate == "hot" and wanted:
            should[first].add("cook")
        if predicate in _NEED_OF_SECOND:
            must[others[0]].add(_NEED_OF_SECOND[predicate])
        if predicate in PLACINGS and first not in fixtures:
            (must if wanted and others[0] not in GROUNDS else should)[first].add("grab")
        if predicate in FILLINGS:
            must[first].add("fill" if wanted else "pour")
            for source in sources_of(activity, others[0]) if others[0] != WATER else ():
                must[activity.kinds[source]].add("pour")
    for predicate, *names in activity.facts:
        if need := _NEED_OF_FIRST.get(predicate) or _NEED_OF_SECOND.get(predicate):
            should[activity.kinds[names[-1]]].add(need)
    others_kinds = {*substances_of(activity), *GROUNDS, AGENT}
    kinds = (kind for kind in activity.kinds.values() if kind not in others_kinds)
    return {kind: Needs(frozenset(must[kind]), frozenset(should[kind])) for kind in kinds}
