"""An activity's goal in our predicates and the pack's roles, conjunct by conjunct."""

import itertools
from collections.abc import Mapping

from interactive_world.authoring.activities.problem import (
    CONNECTIVES,
    QUANTIFIERS,
    Activity,
    binders_of,
    noun_of,
    parts_of,
    signed_parts,
)
from interactive_world.authoring.activities.refusal import Unsupported
from interactive_world.authoring.activities.stage import Stage, able
from interactive_world.authoring.activities.vocabulary import COATINGS, FILLINGS, WATER
from interactive_world.semantics.formula.matching import most_pairs
from interactive_world.semantics.formula.syntax import MAX_DEPTH, Formula

Bound = Mapping[str, tuple[str, str | None]]
"""For each variable, its object, and how it is spelt if its quantifier is kept."""

_VARIABLES = tuple(f"?{letter}{n or ''}" for n in range(MAX_DEPTH) for letter in "xyz")
_RENAMED = {"ontop": "on", "nextto": "next_to", "filled": "full"}
_OF_PARTS = {"open": ("open", "open"), "toggled_on": ("switch", "running")}


def translate(stage: Stage, formula: Formula, bound: Bound, wanted: bool = True) -> Formula:
    """``wanted`` is false under a not."""
    head = str(formula[0])
    if head in CONNECTIVES:
        signed = signed_parts(formula, wanted)
        return _joined(head, [translate(stage, part, bound, sign) for part, sign in signed])
    if head in QUANTIFIERS:
        return _quantified(stage, formula, bound, wanted)
    # A vessel with some left in it must not pass for emptied.
    predicate = "contains" if head == "filled" and not wanted else head
    return _atom(stage, predicate, [bound.get(str(w), (str(w), None)) for w in formula[1:]])


def _joined(head: str, parts: list[Formula]) -> Formula:
    if head in ("and", "or") and len(set(parts)) == 1:
        return parts[0]
    return parts_of(parts[0])[0] if head == parts[0][0] == "not" else (head, *parts)


def _quantified(stage: Stage, formula: Formula, bound: Bound, wanted: bool) -> Formula:
    """It is kept if its body reads the same for every member, and otherwise written out."""
    head, binders, body = str(formula[0]), binders_of(formula), parts_of(formula)[-1]
    cases = list(itertools.product(*(stage.members[kind] for _, kind in binders)))
    variables = [variable for variable, _ in binders]
    if not cases:
        message = f"The kind of object '{binders[0][1]}' is not supported: the scene has none."
        raise Unsupported("object", noun_of(binders[0][1]), message)

    def bodies(spellings: list[str] | list[None]) -> list[Formula]:
        meanings = (zip(case, spellings, strict=True) for case in cases)
        scopes = (dict(zip(variables, each, strict=True)) for each in meanings)
        return [translate(stage, body, {**bound, **scope}, wanted) for scope in scopes]

    is_plain = head in ("forall", "exists")
    are_things = all(name in stage.role_of for case in cases for name in case)
    if are_things and (cases[1:] or not is_plain):
        # A variable that is bound again must not capture the spelling of an outer one.
        used = {spelt for _, spelt in bound.values()}
        spellings = [word for word in _VARIABLES if word not in used][: len(binders)]
        if len(kept := set(bodies(spellings))) == 1:
            groups = (_group(stage, kind) for _, kind in binders)
            heads = ((word, "-", group) for word, group in zip(spellings, groups, strict=True))
            return *formula[: -1 - len(binders)], *heads, kept.pop()
    if not is_plain:
        message = f"'{head}' over {binders[-1][1]} is not supported: its members differ here."
        raise Unsupported("predicate", head, message)
    return _joined("and" if head == "forall" else "or", bodies([None]))


def _group(stage: Stage, kind: str) -> str:
    fields = {"is": f"[{', '.join(stage.role_of[name] for name in stage.members[kind])}]"}
    known = (role for role, own in stage.roles.items() if own == fields)
    return next(known, None) or stage.declare(stage.fresh_role(f"every {kind}"), fields)


def _atom(stage: Stage, predicate: str, arguments: list[tuple[str, str | None]]) -> Formula:
    names = [name for name, _ in arguments]
    if predicate in (*COATINGS, *FILLINGS):
        return _substance_atom(stage, predicate, *arguments[0], names[1])
    words = [spelt or _role(stage, name) for name, spelt in arguments if name not in stage.room_of]
    if names[-1] in stage.room_of:
        return "and", ("inroom", words[0], stage.room_of[names[1]]), ("on_floor", words[0])
    last = stage.thing(names[-1])
    if predicate in _OF_PARTS:
        affordance, ours = _OF_PARTS[predicate]
        keys = [each.key for each in able(stage.scene, last.key, affordance)]
        return _joined("or", [(ours, words[0] if key == last.key else key) for key in keys])
    if predicate == "inside" and not able(stage.scene, last.key, "contain"):
        return "on", *words
    return _RENAMED.get(predicate, predicate), *words


def _substance_atom(
    stage: Stage, predicate: str, name: str, spelt: str | None, substance: str
) -> Formula:
    kind = stage.activity.kinds[substance]
    if name in stage.room_of:
        if spill := stage.spills.get((name, substance)):
            return "not", ("empty", spill)
        message = f"The substance '{noun_of(kind)}' is not supported: it is not on the floor."
        raise Unsupported("substance", noun_of(kind), message)
    word = spelt or _role(stage, name)
    if predicate in COATINGS:
        if kind != WATER:
            stage.note(f"The {noun_of(kind)} is plain dirt, which a cloth or a rinse takes off.")
        return "wet" if kind == WATER else "dirty", word
    return _RENAMED.get(predicate, predicate), word, f'"{noun_of(kind)}"'


def _role(stage: Stage, name: str) -> str:
    if name not in stage.role_of:
        kind = stage.activity.kinds[name]
        message = f"The kind of object '{kind}' is not supported: it cannot be set down anywhere."
        raise Unsupported("object", noun_of(kind), message)
    return stage.role_of[name]


def holds_at_start(activity: Activity, formula: Formula, bound: Mapping[str, str]) -> bool:
    """By the activity's own starting facts, with all else false."""
    head, parts = str(formula[0]), parts_of(formula)
    if head in CONNECTIVES:
        values = [holds_at_start(activity, part, bound) for part in parts]
        if head in ("not", "imply"):
            values[0] = not values[0]
        return all(values) if head == "and" else any(values)
    if head not in QUANTIFIERS:
        return tuple(bound.get(str(word), word) for word in formula) in activity.facts
    variables, kinds = zip(*binders_of(formula), strict=True)
    groups = [activity.members(kind) for kind in kinds]
    cases = list(itertools.product(*groups))
    scopes = ({**bound, **dict(zip(variables, case, strict=True))} for case in cases)
    met = [c for c, s in zip(cases, scopes, strict=True) if holds_at_start(activity, parts[-1], s)]
    if head in ("forall", "exists"):
        return len(met) == len(cases) if head == "forall" else bool(met)
    if head == "forn":
        return len(met) == int(str(formula[1][0]))
    least = min(map(len, groups)) if head == "forpairs" else int(str(formula[1][0]))
    return most_pairs((first, second) for first, second in met) >= least
