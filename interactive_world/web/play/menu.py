"""The actions that a player can pick, each a sentence with gaps."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import Formatter
from typing import Any, Literal

from interactive_world.language.grammar import RELATIONS
from interactive_world.language.naming import is_tap
from interactive_world.protocol import STEP_M, Command, Correction, InputError
from interactive_world.web.play.situation import Situation

CORRECT = "Correct"

# For each word after an amount: its size in the verb's own unit, and the amount first offered.
_UNITS: dict[str, tuple[float, float | None]] = {
    "steps": (STEP_M, 1),
    "degrees": (1, 90),
    "seconds": (1, 10),
    "minutes": (60, 1),
    "metres": (1, None),
    "ml": (1, None),
}


@dataclass(frozen=True)
class Choice:
    """In ``form``, ``{0:grab}`` is the first target, with the affordances of which it needs one.

    ``{amount:ml}`` is a number and ``{option:setting}`` words. A gap with a ``?`` may stay empty.
    ``beside`` says which of the things that fit the first gap get a button for it.
    """

    label: str
    verb: str
    form: str = ""
    sign: int = 1
    beside: Literal["any", "held", "none"] = "any"

    @property
    def gaps(self) -> list[tuple[str, str, str, bool]]:
        """Each gap's leading words, name and kind, and whether it is optional."""
        return [
            (lead.strip(), name or "", (kind or "").rstrip("?"), (kind or "").endswith("?"))
            for lead, name, kind, _ in Formatter().parse(self.form)
        ]


MENU: dict[str, tuple[Choice, ...]] = {
    "Hands": (
        Choice("Pick up", "Grab", "{0:grab}"),
        Choice("Put back", "Put", "{0:grab}", beside="held"),
        Choice("Put on", "Put", "{0:grab} on {1:support}"),
        Choice("Put in", "PutInside", "{0:grab} in {1:contain fill}"),
        Choice("Put beside", "Put", "{0:grab} {option:relation} {1}", beside="held"),
        Choice("Put on the floor", "PutOnFloor", "{0:grab} by {1:?}", beside="held"),
        Choice("Turn over", "Flip", "{0:grab}"),
        Choice("Let go of", "Drop", "{0:grab}", beside="held"),
        Choice("Push", "Push", "{0:push} towards {1:?} by {amount:metres?}"),
        Choice("Pull", "Pull", "{0:push} towards {1:?} by {amount:metres?}"),
    ),
    "Look": (
        Choice("Look at or hold up", "LookAt", "{0}"),
        Choice("Look around", "LookAround"),
        Choice("Scan the floor", "LookScan"),
        Choice("Wait seconds", "Wait", "{amount:seconds}"),
        Choice("Wait minutes", "Wait", "{amount:minutes}"),
    ),
    "Move": (
        Choice("Go to", "Walk", "{0:place}"),
        Choice("Step forward", "Forward", "{amount:steps}"),
        Choice("Step back", "Forward", "{amount:steps}", -1),
        Choice("Turn left", "Turn", "{amount:degrees}"),
        Choice("Turn right", "Turn", "{amount:degrees}", -1),
        Choice("Crouch", "Squat"),
        Choice("Stand up", "StandUp"),
        Choice("Sit on", "Sit", "{0:sit}"),
    ),
    "Doors and devices": (
        Choice("Open", "Open", "{0:open passage}"),
        Choice("Close", "Close", "{0:open passage}"),
        Choice("Unlock", "Open", "{0:open passage} with {1:unlock}"),
        Choice("Lock", "Close", "{0:open passage} with {1:unlock}"),
        Choice("Turn on or set", "TurnOn", "{0:switch} to {option:setting?}"),
        Choice("Turn off", "TurnOff", "{0:switch call}"),
        Choice("Answer", "AnswerPhone", "{0:call}"),
        Choice("Type on", "UseComputer", "{0:type call} the words {option:text?}"),
    ),
    "Work": (
        Choice("Pour from", "Pour", "{1:pour} into {0:fill} up to {amount:ml?}"),
        Choice("Fill or rinse", "Pour", "{0:grab} at {1:tap} with {amount:ml?}", beside="none"),
        Choice("Stir", "Stir", "{0:fill} with {1:stir}"),
        Choice("Cut", "Cut", "{0:slice} with {1:cut}"),
        Choice("Wipe", "Wipe", "{0} with {1:wipe}", beside="none"),
        Choice("Cook", "Cook", "{0:cook} using {1:heat?} for {amount:minutes?}"),
        Choice("Attach or plug in", "Attach", "{0:grab plug} to {1:?}", beside="none"),
        Choice("Detach or unplug", "Detach", "{0:grab plug}", beside="none"),
        Choice("Stand upright", "Raise", "{0:grab push}", beside="none"),
        Choice("Confirm", "Confirm", "{0:?}", beside="none"),
    ),
    "Your plans": (
        Choice("Leave out", CORRECT, "{0:planned}"),
        Choice("Use instead", CORRECT, "{1} instead of {0:planned}", beside="none"),
    ),
}
_CHOICES = {choice.label: choice for choices in MENU.values() for choice in choices}


def offered(situation: Situation) -> list[dict[str, Any]]:
    """The choices whose gaps the person knows of something to fill."""
    entries: list[dict[str, Any]] = []
    for group, choices in MENU.items():
        for choice in choices:
            gaps = [_gap(situation, *gap) for gap in choice.gaps]
            if all(gap["optional"] or gap.get("things", True) for gap in gaps):
                entries.append(
                    {"label": choice.label, "group": group, "gaps": gaps, "beside": choice.beside}
                )
    return entries


def chosen(
    label: str, values: Mapping[str, float | str], situation: Situation
) -> Command | Correction:
    """What a choice comes to with its gaps filled. A command still has to be checked."""
    if label not in _CHOICES:
        raise InputError("There is no such action.")
    choice = _CHOICES[label]
    targets: dict[str, str] = {}
    amount, option = None, ""
    for _, name, kind, optional in choice.gaps:
        value = values.get(name, "")
        if value == "" and optional:
            continue
        if name == "option" and isinstance(value, str):
            option = value
        elif name == "amount" and not isinstance(value, str):
            amount = value * _UNITS[kind][0] * choice.sign
        elif name.isdigit() and not isinstance(value, str):
            targets[name] = situation.handle(int(value))
        else:
            raise InputError(f"Fill in each part of “{label}”.")
    handles = tuple(targets[name] for name in sorted(targets))
    if choice.verb == CORRECT:
        return Correction(*handles)
    thing = situation.percept.by_handle.get(handles[0]) if handles else None
    is_door = choice.verb in ("Open", "Close") and thing and "passage" in thing.affordances
    return Command(f"{choice.verb}Door" if is_door else choice.verb, handles, amount, option)


def _gap(situation: Situation, lead: str, name: str, kind: str, optional: bool) -> dict[str, Any]:
    gap: dict[str, Any] = {"lead": lead, "name": name, "kind": kind, "optional": optional}
    if name == "amount":
        return gap | {"value": None if optional else _UNITS[kind][1]}
    if name == "option":
        return gap | {"choices": list(RELATIONS) if kind == "relation" else None}
    fitting = _fitting(situation, kind)
    return gap | {"things": [i for i, each in enumerate(situation.handles) if each in fitting]}


def _fitting(situation: Situation, kind: str) -> set[str]:
    percept = situation.percept
    things = [thing for thing in percept.things if situation.is_listed(thing)]
    if kind == "planned":
        plans = (*filter(None, [percept.doing]), *percept.pending, *percept.routine)
        return {key for command in plans for key in command.targets if key in percept.by_handle}
    if kind == "place":
        return {each.handle for each in percept.rooms} | {each.handle for each in things}
    if kind == "tap":
        return {thing.handle for thing in things if is_tap(thing)}
    wanted = set(kind.split())
    return {thing.handle for thing in things if not wanted or wanted & set(thing.affordances)}
