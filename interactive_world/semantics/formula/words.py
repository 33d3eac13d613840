"""What the names in a formula stand for."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from interactive_world.errors import InputError, did_you_mean
from interactive_world.motion.locks import LOCK_DEEDS
from interactive_world.physics.liquids import WATER
from interactive_world.physics.scene import Scene
from interactive_world.scenes.quantities import quantity_in
from interactive_world.semantics import processes
from interactive_world.semantics.facts import PERSON
from interactive_world.semantics.formula.syntax import Formula, excerpt
from interactive_world.semantics.planning import VERBS
from interactive_world.semantics.predicates import Kind

Names = Callable[[str], Sequence[str]]
"""The keys or words that a name stands for; none if it is unknown."""

HAPPENINGS = ("Break", "Bump", *LOCK_DEEDS, *processes.EVENTS)
"""What ``did`` can ask about besides the verbs."""


@dataclass(frozen=True)
class Scope:
    """``substances`` are those that will turn up though nothing holds them at the start."""

    scene: Scene
    names: Names
    substances: Collection[str] = ()
    bound: Mapping[str, str] = field(default_factory=dict)

    def members(self, binder: Formula | str) -> tuple[str, Sequence[str]]:
        """The variable of ``(?name - group)``, and what it ranges over."""
        match binder:
            case (str(variable), "-", str(group)):
                if members := self.names(group.strip('"')):
                    return variable.removeprefix("?"), members
                raise InputError(f"'{group}' stands for nothing, so the condition could not fail.")
        raise InputError(f"Expected (?name - group), not {excerpt(binder)}.")

    def binding(self, variable: str, member: str) -> "Scope":
        return replace(self, bound={**self.bound, variable: member})

    def each(self, binder: Formula | str) -> list["Scope"]:
        variable, members = self.members(binder)
        return [self.binding(variable, member) for member in members]

    def word(self, word: Formula | str, kind: Kind) -> str:
        if not isinstance(word, str):
            raise InputError(f"Expected a name, not {excerpt(word)}.")
        if kind in ("text", "number", "substance"):
            return self._value(word, kind)
        # BDDL writes constants, too, with a question mark.
        name = word.strip('"').removeprefix("?")
        if name == PERSON and kind == "thing or person":
            return name
        meanings = self._meanings(name)
        if len(meanings) > 1:
            raise InputError(f"'{name}' stands for {len(meanings)} things. Use forall or exists.")
        key = next(iter(meanings), "")
        if ("thing" in kind and key in self.scene.things) or (
            "room" in kind and key in self.scene.rooms
        ):
            return key
        raise InputError(f"'{name[:80]}' is not a {kind} in this task.")

    def deed(self, verb: str, targets: Sequence[Formula | str]) -> tuple[str, ...]:
        deeds = {name.lower(): each.name for each in VERBS for name in (each.name, *each.aliases)}
        deeds |= {name.lower(): name for name in HAPPENINGS}
        name = deeds.get(verb.lower().replace("_", ""))
        if name is None:
            raise InputError(f"There is no verb '{verb}'.{did_you_mean(verb, deeds.values())}")
        return (name, *(self.word(target, "thing or room") for target in targets))

    def is_floor(self, word: Formula | str) -> bool:
        return word in ("floor", "?floor") and not self._meanings("floor")

    def _meanings(self, name: str) -> Sequence[str]:
        return [self.bound[name]] if name in self.bound else self.names(name)

    def _value(self, word: str, kind: Kind) -> str:
        """A role's value, or else the word itself: "milk" is no less a substance for a carton's."""
        value = word.strip('"') if word.startswith('"') else word.removeprefix("?")
        if not word.startswith('"'):
            meanings = [each for each in self._meanings(value) if each not in self.scene.things]
            if len(meanings) > 1:
                raise InputError(f"'{value}' stands for several values. Use forall or exists.")
            value = next(iter(meanings), value)
        if kind == "number" and quantity_in(value) is None:
            raise InputError(f"Expected a number, such as 3, 200ml or 5min, not {value[:40]!r}.")
        if not value.strip():
            raise InputError("Expected some text between the quotation marks.")
        return self._substance(value.lower()) if kind == "substance" else value

    def _substance(self, name: str) -> str:
        """A misspelt one would never turn up, and a rule against it would be no rule."""
        scene = self.scene
        present = {each for thing in scene.initial.things.values() for each, _ in thing.contents}
        present.update(self.substances)
        if name not in present and any(t.part.device == "tap" for t in scene.things.values()):
            present.add(WATER)
        if name not in present:
            hint = did_you_mean(name, present)
            raise InputError(f"Nothing in this task contains '{name[:80]}'.{hint}")
        return name
