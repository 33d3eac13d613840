"""The ``state`` block that an activity's starting facts give one object."""

import math
from collections.abc import Sequence

from interactive_world.authoring.activities.problem import noun_of
from interactive_world.authoring.activities.stage import Fields, Stage
from interactive_world.authoring.activities.vocabulary import COATINGS, FILLINGS, PLACINGS, WATER
from interactive_world.scenes.model import Part

_SWITCHED = {"open": ("open", "open"), "toggled_on": ("switch", "on"), "cooked": ("cook", "cooked")}
_PLAIN: dict[str, Fields] = {"frozen": {"frozen": True}, "hot": {"temperature": "80C"}}
_FULL_SHARE = 0.95


def start_state(stage: Stage, name: str, parts: Sequence[Part]) -> Fields:
    """``parts`` are the thing and then its own. A fact that it cannot show gets a note."""
    state: Fields = {}
    for fact in stage.activity.facts:
        if fact[1] != name or fact[0] in (*PLACINGS, "inroom"):
            continue
        fields = _fields(stage, fact, parts)
        if fields is None:
            stage.note(f"Not shown at the start: ({' '.join(fact)}).")
        elif "contents" not in fields or "contents" not in state:
            state |= fields
        else:
            stage.note(f"Not shown at the start, as one substance fills it: ({' '.join(fact)}).")
    return {"state": state} if state else {}


def _fields(stage: Stage, fact: Sequence[str], parts: Sequence[Part]) -> Fields | None:
    predicate, whole = fact[0], parts[0]
    if predicate in _SWITCHED:
        affordance, field = _SWITCHED[predicate]
        part = next((part for part in parts if affordance in part.affordances), None)
        if part is None:
            return None
        return {field: True} if part is whole else {"parts": {part.name: {field: True}}}
    if predicate not in (*COATINGS, *FILLINGS):
        return dict(_PLAIN[predicate]) if predicate in _PLAIN else None
    substance = stage.activity.kinds[fact[2]]
    if predicate in COATINGS:
        return {"wet" if substance == WATER else "dirty": True}
    if predicate == "insource" and substance == WATER and any(p.device == "tap" for p in parts):
        return {}
    if "pour" not in whole.affordances:
        return None
    most_ml = whole.vessel.capacity_ml if whole.vessel else 4e6 * math.prod(whole.bounds.half)
    share = _FULL_SHARE / 3 if predicate == "contains" else _FULL_SHARE
    return {"contents": {noun_of(substance): f"{round(share * most_ml)}ml"}}
