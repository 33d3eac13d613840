"""Grouping commands into what a person would call steps."""

from collections.abc import Sequence

from interactive_world.protocol import Command, Percept

_GETTING_THERE = ("Walk", "StandUp", "Squat", "LookAround", "LookScan")
_OPENING = ("Open", "OpenDoor")

Step = tuple[Command, ...]


def steps_of(commands: Sequence[Command], percept: Percept) -> list[Step]:
    """Walking over, picking a thing up and pouring it are one step. A second pouring is another."""
    steps: list[Step] = []
    for command in reversed(commands):
        if steps and _belongs_with(command, steps[0], percept):
            steps[0] = (command, *steps[0])
        else:
            steps.insert(0, (command,))
    return steps


def is_unfinished(step: Step) -> bool:
    """Whether it only gets ready for something, as opening a drawer does."""
    return step[-1].verb in (*_GETTING_THERE, *_OPENING)


def _belongs_with(command: Command, step: Step, percept: Percept) -> bool:
    used = {handle for each in step for handle in each.targets}
    if command.verb in _GETTING_THERE:
        return bool(used) and step[0].verb != command.verb
    if command.verb in _OPENING:
        holders = {thing.parent for thing in percept.things if thing.handle in used}
        return step[0].verb != "Close" and command.targets[0] in used | holders
    if command.verb == "Grab":
        return command.targets[0] in used
    # Putting a thing back frees a hand for what follows, or else ends the step that used it.
    if _puts_back(command):
        return step[0].verb == "Grab" and command.targets[0] in _held(percept)
    return _puts_back(step[0]) and step[0].targets[0] in command.targets and len(step) == 1


def _puts_back(command: Command) -> bool:
    return command.verb == "Put" and len(command.targets) == 1


def _held(percept: Percept) -> tuple[str | None, str | None]:
    return percept.left_hand, percept.right_hand
