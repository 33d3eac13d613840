"""Commands and corrections as English that the literal person reads back exactly."""

from interactive_world.language.describe import describe
from interactive_world.language.grammar import format_number
from interactive_world.protocol import STEP_M, Command, Correction, InputError, Percept

# One form for each number of targets. "Onto" and "into" can't be taken for part of a description.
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
    "PutInside": ("", "", "Put {0} into {1}"),
    "PutOnFloor": ("", "Put {0} onto the floor", "Put {0} onto the floor by {1}"),
    "Drop": ("", "Let go of {0}"),
    "Flip": ("", "Flip {0}"),
    "Push": ("", "Push {0}", "Push {0} towards {1}"),
    "Pull": ("", "Pull on {0}", "Pull {0} towards {1}"),
    "Open": ("", "Open {0}"),
    "Close": ("", "Close {0}"),
    "OpenDoor": ("", "Open {0}"),
    "CloseDoor": ("", "Close {0}"),
    "TurnOn": ("", "Turn on {0}"),
    "TurnOff": ("", "Turn off {0}"),
    "Cut": ("", "Cut {0}", "Cut {0} with {1}"),
    "Stir": ("", "Stir {0}", "Stir {0} with {1}"),
    "Wipe": ("", "Wipe {0}", "Wipe {0} with {1}"),
    "Pour": ("", "", "Pour {amount}{1} into {0}"),
    "Cook": ("", "Cook {0}", "Cook {0} using {1}"),
    "UseComputer": ("", "Work on {0}"),
    "AnswerPhone": ("Answer", "Answer {0}"),
    "Confirm": ("Confirm", "Confirm {0}"),
    "Attach": ("", "Attach {0}", "Attach {0} to {1}"),
    "Detach": ("", "Detach {0}", "Detach {0} from {1}"),
    "Raise": ("", "Raise {0}"),
}


def say_command(command: Command, percept: Percept) -> str:
    """One sentence that asks for ``command``, naming things as the person perceives them."""
    if command.verb in ("Forward", "Turn", "Wait"):
        return f"{_say_amount(command.verb, command.amount)}."
    forms = _FORMS.get(command.verb, ())
    count = len(command.targets)
    if count >= len(forms) or not forms[count]:
        raise InputError(f"There are no words for [{command.verb}] with {count} targets.")
    names = [describe(target, percept) for target in command.targets]
    if command.verb in ("Pour", "Stir"):
        names[0] = describe(command.targets[0], percept, affording="fill")
    form = forms[count]
    if names and not {"on", "in"} & set(names[0].split()):
        form = form.replace("{0} onto", "{0} on").replace("{0} into", "{0} in")
    if command.verb == "Put" and count == 1 and len(names[0].split()) <= 3:
        form = "Put {0} back"
    amount = "" if command.amount is None else f"{format_number(command.amount)} ml of "
    return form.format(*names, amount=amount) + "."


def say_correction(correction: Correction, percept: Percept) -> str:
    words = f"Stop, don't use {describe(correction.thing, percept)}."
    if correction.instead is None:
        return words
    return f"{words} Use {describe(correction.instead, percept)} instead."


def _say_amount(verb: str, amount: float | None) -> str:
    if verb == "Turn":
        degrees = 90 if amount is None else amount
        return f"Turn {_count(abs(degrees), 'degree')} to your {'right' if degrees < 0 else 'left'}"
    if verb == "Wait":
        if amount is None:
            return "Wait a bit"
        minutes, seconds = divmod(amount, 60)
        parts = [_count(minutes, "minute")] if minutes else []
        parts += [_count(seconds, "second")] if seconds or not minutes else []
        return f"Wait {' '.join(parts)}"
    if amount is None:
        return "Walk forward"
    way = "back" if amount < 0 else "forward"
    steps = round(abs(amount) / STEP_M, 6)
    if steps and steps * 2 == round(steps * 2):
        return f"Take {'half a step' if steps == 0.5 else _count(steps, 'step')} {way}"
    return f"Walk {_count(abs(amount), 'metre')} {way}"


def _count(number: float, unit: str) -> str:
    return f"{format_number(number)} {unit}{'' if number == 1 else 's'}"
