"""Commands and corrections as English that the literal person reads back exactly."""

import re
from collections.abc import Sequence

from interactive_world.language.describe import describe, ordinal
from interactive_world.language.grammar import RELATIONS, format_number, read_amount
from interactive_world.language.lexicon import tables
from interactive_world.language.naming import is_tap
from interactive_world.language.surroundings import Surroundings
from interactive_world.language.typed import quoted
from interactive_world.protocol import STEP_M, Command, Correction, InputError, Percept, Verb

STAGED = ("FallToFloor",)
"""Primitives that happen to the person, and that nobody can ask of them."""

# One form for each number of targets. "Onto" and "into" can't be taken for part of a description.
# A verb with a second word has those forms where ``_sense`` finds that they fit.
_FORMS: dict[str, tuple[str, ...]] = {
    "Walk": ("", "Go to {0}"),
    "Squat": ("Crouch down",),
    "StandUp": ("Stand up",),
    "Sit": ("Sit down", "Sit on {0}"),
    "LookAt": ("", "Show me {0}"),
    "LookAround": ("Look around",),
    "LookScan": ("Scan the floor",),
    "Grab": ("", "Pick up {0}"),
    "Put": ("", "Put back {0}", "Put {0} onto {1}"),
    "Put beside": ("", "", "Put {0} {option} {1}", "Put {0} onto {1} so that it is {option} {2}"),
    "Put shelf": ("", "", "Put {0} onto {option} in {1}"),
    "PutInside": ("", "", "Put {0} into {1}"),
    "PutInside beside": (
        *("", "", "Put {0} inside, {option} {1}"),
        "Put {0} into {1} so that it is {option} {2}",
    ),
    "PutInside shelf": ("", "", "Put {0} into {1}, on {option}"),
    "PutOnFloor": ("", "Put {0} onto the floor", "Put {0} onto the floor by {1}"),
    "PutOnFloor beside": ("", "", "Put {0} onto the floor {option} {1}"),
    "Drop": ("", "Let go of {0}"),
    "Flip": ("", "Turn over {0}"),
    "Push": ("", "Push {0} away{by}", "Push {0} towards {1}{by}"),
    "Push seat": ("", "Push in {0}{by}", "Push {0} towards {1}{by}"),
    "Pull": ("", "Pull {0} closer{by}", "Pull {0} towards {1}{by}"),
    "Pull seat": ("", "Pull out {0}{by}", "Pull {0} towards {1}{by}"),
    **dict.fromkeys(("Open", "OpenDoor"), ("", "Open {0}", "Unlock {0} with {1}")),
    **dict.fromkeys(("Close", "CloseDoor"), ("", "Close {0}", "Lock {0} with {1}")),
    "TurnOn": ("", "Turn on {0}"),
    "TurnOn option": ("", "Set {0} to {option}"),
    "TurnOff": ("", "Turn off {0}"),
    "Cut": ("", "Cut {0}", "Cut {0} with {1}"),
    "Stir": ("", "Stir {0}", "Stir {0} with {1}"),
    "Wipe": ("", "Wipe {0}", "Wipe {0} with {1}"),
    "Pour": ("", "", "Pour {ml_of}{1} into {0}"),
    "Pour tap": ("", "", "Fill {0} {with_ml}from {1}"),
    "Pour rinse": ("", "", "Rinse {0} {with_ml}at {1}"),
    "Cook": ("", "Cook {0}{time}", "Cook {0} using {1}{time}"),
    "Cook in": ("", "", "Cook {0} in {1}{time}"),
    "Cook on": ("", "", "Cook {0} on {1}{time}"),
    "UseComputer": ("", "Work on {0}"),
    "UseComputer option": ("", "Type {option} on {0}"),
    "AnswerPhone": ("Answer", "Answer {0}"),
    "Confirm": ("Confirm", "Confirm {0}"),
    "Attach": ("", "Attach {0}", "Attach {0} to {1}"),
    "Attach plug": ("", "Plug in {0}", "Plug {0} into {1}"),
    "Detach": ("", "Detach {0}"),
    "Detach plug": ("", "Unplug {0}"),
    "Raise": ("", "Stand {0} upright"),
}
_TEMPERATURE = re.compile(r"([-+]?[\d.]+)\s*(?:°|deg|degrees?)?\s*([cf]?)", re.ASCII)
_CLOCK = re.compile(r"(\d+):(\d\d)", re.ASCII)


def tellable(verbs: Sequence[Verb]) -> list[Verb]:
    return [verb for verb in verbs if verb.name not in STAGED]


def say_command(command: Command, percept: Percept) -> str:
    """One sentence that asks for ``command``, naming things as the person perceives them.

    A setting comes back in a standard spelling: "5min" as "300s".
    """
    if command.verb in STAGED:
        raise InputError(f"[{command.verb}] is staged by an event. Nobody can be told to do it.")
    if command.verb in ("Forward", "Turn", "Wait"):
        return f"{_say_amount(command.verb, command.amount)}."
    names = [describe(target, percept) for target in command.targets]
    sense = _sense(command, names, percept) if names else ""
    forms, count = _FORMS.get(f"{command.verb} {sense}".strip(), ()), len(names)
    if count >= len(forms) or not forms[count]:
        raise InputError(f"There are no words for [{command.verb}] with {count} targets.")
    if command.verb in ("Pour", "Stir"):
        names[0] = describe(command.targets[0], percept, affording="fill")
    form = forms[count]
    if command.verb != "Attach" and names and not {"on", "in"} & set(names[0].split()):
        form = form.replace("{0} onto", "{0} on").replace("{0} into", "{0} in")
    if command.verb == "Put" and count == 1 and len(names[0].split()) <= 3:
        form = "Put {0} back"
    return form.format(*names, option=say_option(command), **_amounts(command.amount)) + "."


def say_correction(correction: Correction, percept: Percept) -> str:
    words = f"Stop, don't use {describe(correction.thing, percept)}."
    if correction.instead is None:
        return words
    return f"{words} Use {describe(correction.instead, percept)} instead."


def _sense(command: Command, names: list[str], percept: Percept) -> str:
    """The second word of the verb's forms, if its option or its targets call for one."""
    verb, known = command.verb, percept.by_handle
    if command.option and verb.startswith("Put"):
        return "beside" if command.option in RELATIONS else "shelf"
    if command.option:
        return "option"
    first, last = known.get(command.targets[0]), known.get(command.targets[-1])
    if not (first and last):
        return ""
    if verb == "Pour" and is_tap(last):
        return "tap" if "fill" in first.affordances else "rinse"
    if verb in ("Attach", "Detach") and Surroundings(percept).has_plug(first):
        return "plug"
    if verb in ("Push", "Pull") and "sit" in first.affordances:
        return "" if "support" in first.affordances else "seat"
    # "The steak in the pan" could say which steak, unless it needs no saying and isn't there.
    if verb == "Cook" and last.noun in tables()["cooker"] and names[0] == f"the {first.noun}":
        there = last in Surroundings(percept).holders(first)
        return "" if there else "in" if "contain" in last.affordances else "on"
    return ""


def say_option(command: Command) -> str:
    """The option in words, which are the same for every spelling of one setting."""
    option = command.option
    if not option or command.verb == "UseComputer":
        return option and quoted(option)
    if command.verb == "TurnOn":
        return _say_setting(option.strip().strip("\"'").lower())
    if option in RELATIONS:
        return f"to the {option}" if option in ("left of", "right of") else option
    level = int(option.removeprefix("shelf "))
    end = "top" if level < 0 else "bottom"
    if abs(level) == 1:
        return f"the {end} shelf"
    return f"the {ordinal(abs(level))} shelf from the {end}"


def _say_setting(setting: str) -> str:
    if found := _TEMPERATURE.fullmatch(setting):
        number = found[1].replace("-", "minus ").lstrip("+")
        unit = "Fahrenheit" if found[2] == "f" else ""
        return number if found[1] == setting else f"{number} degrees {unit}".strip()
    if found := _CLOCK.fullmatch(setting):
        return _duration(60 * int(found[1]) + int(found[2]))
    seconds = read_amount(setting, "s")
    return setting if seconds is None else _duration(seconds)


def _amounts(amount: float | None) -> dict[str, str]:
    """An amount in each way that a form may want it."""
    if amount is None:
        return dict.fromkeys(("ml_of", "with_ml", "by", "time"), "")
    return {
        "ml_of": f"{format_number(amount)} ml of ",
        "with_ml": f"with {format_number(amount)} ml of water ",
        "by": f" by {_count(amount, 'metre')}",
        "time": f" for {_duration(amount)}",
    }


def _duration(total_s: float) -> str:
    minutes, seconds = divmod(total_s, 60)
    parts = [_count(minutes, "minute")] if minutes else []
    parts += [_count(seconds, "second")] if seconds or not minutes else []
    return " ".join(parts)


def _say_amount(verb: str, amount: float | None) -> str:
    if verb == "Turn":
        degrees = 90 if amount is None else amount
        return f"Turn {_count(abs(degrees), 'degree')} to your {'right' if degrees < 0 else 'left'}"
    if verb == "Wait":
        return "Wait a bit" if amount is None else f"Wait {_duration(amount)}"
    if amount is None:
        return "Walk forward"
    way = "back" if amount < 0 else "forward"
    steps = round(abs(amount) / STEP_M, 6)
    if steps and steps * 2 == round(steps * 2):
        return f"Take {'half a step' if steps == 0.5 else _count(steps, 'step')} {way}"
    return f"Walk {_count(abs(amount), 'metre')} {way}"


def _count(number: float, unit: str) -> str:
    return f"{format_number(number)} {unit}{'' if number == 1 else 's'}"
