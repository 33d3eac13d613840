"""An activity's goal in plain English, with each thing named as the person perceives it."""

import re
from collections.abc import Mapping, Sequence

from interactive_world.authoring.activities.problem import binders_of, noun_of, parts_of
from interactive_world.authoring.activities.stage import Stage
from interactive_world.episode.episode import Episode
from interactive_world.episode.person import percept_of
from interactive_world.language.describe import describe
from interactive_world.semantics.formula.syntax import Formula

_SAID = {
    "on": "on {}",
    "inside": "in {}",
    "next_to": "next to {}",
    "under": "under {}",
    "inroom": "on the floor of {}",
    "running": "switched on",
    "contains": "holding some {}",
    "full": "full of {}",
    "empty": "wiped up",
}
_DENIED = {
    "dirty": "clean",
    "wet": "dry",
    "open": "shut",
    "running": "switched off",
    "frozen": "thawed",
    "contains": "free of {}",
}
_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Wording:
    """``opening`` is the start of an episode of the pack, which gives the person's view."""

    def __init__(self, stage: Stage, opening: Episode) -> None:
        self._stage = stage
        self._scene = opening.world.scene
        self._roles = opening.instance.roles
        self._percept = percept_of(opening)

    def request(self, goals: Sequence[Formula]) -> str:
        stage, activity = self._stage, self._stage.activity
        swaps = []
        for kind, names in stage.members.items():
            names = [name for name in names if name in stage.stand_ins]
            if names and kind in activity.goal_kinds:
                ours = self._several([self._roles[stage.role_of[name]] for name in names])
                verb = "stand" if names[1:] else "stands"
                swaps.append(_sentence(f"{ours} {verb} in for the {noun_of(kind)}"))
        wishes = map(self.sentence, goals)
        return " ".join((f"Please help me with this job: {activity.name}.", *swaps, *wishes))

    def sentence(self, goal: Formula) -> str:
        return _sentence(self._clause(goal, {}, True))

    def _clause(self, formula: Formula, bound: Mapping[str, str], wanted: bool) -> str:
        head, parts = str(formula[0]), parts_of(formula)
        if head == "not":
            return self._clause(parts[0], bound, not wanted)
        if head == "imply":
            return self._clause(("or", ("not", parts[0]), parts[1]), bound, wanted)
        if head == "and" and parts[0][0] == "inroom":
            return self._clause(parts[0], bound, wanted)
        if head in ("and", "or"):
            clauses = [self._clause(part, bound, wanted) for part in parts]
            return _listed(clauses, (head == "and") == wanted)
        if not parts:
            subject, *others = (bound.get(str(w)) or self._name(str(w)) for w in formula[1:])
            said = _SAID.get(head, head) if wanted else _DENIED.get(head)
            verb = f"should be {said}" if said else f"should not be {_SAID.get(head, head)}"
            return f"{subject} {verb.format(*others)}"
        if head in ("forall", "exists"):
            return self._for_each(formula, bound, wanted)
        clause = self._counted(formula, bound)
        return clause if wanted else f"avoid this: {clause}"

    def _for_each(self, formula: Formula, bound: Mapping[str, str], wanted: bool) -> str:
        ((variable, group),), body = binders_of(formula), parts_of(formula)[-1]
        every = (formula[0] == "forall") == wanted
        keys = self._roles[group]
        marker = f"<{len(bound)}>"
        clause = self._clause(body, {**bound, variable: marker}, wanted)
        # Said up front, it is clear that the same one is meant throughout.
        if not every and _is_quantified(body):
            return f"choose one of {self._several(keys)}, and then " + clause.replace(
                marker, f"that {self._scene[keys[0]].noun}"
            )
        first = f"{'each' if every else 'one'} of {self._several(keys)}"
        if every and clause.count(marker) > 1:
            return f"for {first}, " + clause.replace(marker, f"that {self._scene[keys[0]].noun}")
        return self._mentioning(clause, marker, first, keys)

    def _counted(self, formula: Formula, bound: Mapping[str, str]) -> str:
        head, (*binders, body) = formula[0], parts_of(formula)
        count = _number(int(str(binders.pop(0)[0]))) if head != "forpairs" else ""
        groups = [self._roles[str(binder[2])] for binder in binders]
        markers = {str(b[0]): f"<{len(bound) + n}>" for n, b in enumerate(binders)}
        clause = self._clause(body, {**bound, **markers}, True)
        firsts = [f"exactly {count} of {self._several(groups[0])}"]
        if head != "forn":
            firsts = [f"one of {self._several(keys)}" for keys in groups]
            pairs = count or _number(min(map(len, groups)) - (groups[0] == groups[1]))
            clause += f", in {pairs} separate {'pair' if pairs == 'one' else 'pairs'}"
        for marker, first, keys in zip(markers.values(), firsts, groups, strict=False):
            clause = self._mentioning(clause, marker, first, keys)
        return clause

    def _mentioning(self, clause: str, marker: str, first: str, keys: Sequence[str]) -> str:
        return clause.replace(marker, first, 1).replace(marker, f"that {self._scene[keys[0]].noun}")

    def _name(self, word: str) -> str:
        if word.startswith('"'):
            return word.strip('"')
        return describe(self._roles.get(word, word), self._percept)

    def _several(self, keys: Sequence[str]) -> str:
        """By their look if nothing else has it, then by where they are, and else one by one."""
        scene = self._scene
        if len(keys) == 1:
            return self._name(keys[0])
        first = scene[keys[0]]
        alike = [key for key, thing in scene.things.items() if thing.noun == first.noun]
        color = place = ""
        if set(alike) != set(keys):
            color = f"{first.part.color} "
            alike = [key for key in alike if scene[key].part.color == first.part.color]
        if set(alike) != set(keys) and (support := scene.initial[first.key].support):
            place = f" now {'in' if scene[support].encloses else 'on'} {self._name(support)}"
            alike = [key for key in alike if scene.initial[key].support == support]
        if set(alike) != set(keys):
            return f"these ({'; '.join(map(self._name, keys))})"
        return f"the {_number(len(keys))} {color}{_plural(first.noun)}{place}"


def _is_quantified(formula: Formula) -> bool:
    return str(formula[0]).startswith("for") or any(map(_is_quantified, parts_of(formula)))


def _listed(clauses: Sequence[str], is_all: bool) -> str:
    clauses = list(dict.fromkeys(clauses))
    return ", and ".join(clauses) if is_all else f"either {', or '.join(clauses)}"


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def _plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    if re.search(r"[^su]s$", head):
        return f"sets of {noun}"
    for ending, plural in ((r"(s|x|ch|sh|[ta]to)$", r"\1es"), (r"(?<=[^aeo])y$", "ies")):
        if re.search(ending, head):
            return re.sub(ending, plural, head) + of + rest
    return re.sub(r"(?<=[lia])fe?$", "ve", head) + "s" + of + rest


def _sentence(clause: str) -> str:
    """A label in a scene file may hold braces, which must not become a template."""
    clause = re.sub(r"[{}]", "", clause)
    return f"{clause[:1].upper()}{clause[1:]}."
