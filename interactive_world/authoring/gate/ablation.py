"""The goals bite: the oracle's play fails once a step is left out or a wrong thing is put in."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from interactive_world.authoring.gate.trial import SILENCE, Flaw, Flaws, Trial, replayed
from interactive_world.episode.episode import Episode, Turn
from interactive_world.episode.scoring import score
from interactive_world.episode.twins import LOOKS, deeds, in_place_of
from interactive_world.language.grammar import format_command
from interactive_world.protocol import Command, Correction, Intent

_MOST_SWAPS = 8


def every_step_is_needed(trial: Trial) -> Flaws:
    """A step also counts as needed if a later one is refused without it, such as a look."""
    for index, numbers in trial.turns_of.items():
        if trial.instance.oracle[index].command.verb in LOOKS:
            continue
        end = _without_turns(trial, numbers) if numbers else _without_deed(trial, index)
        if score(end).passed and _refusals(end) <= _refusals(trial.end):
            yield Flaw(
                f"The task is passed without step {index + 1}, {trial.step_text(index)}. Remove "
                "the step, or add a goal that needs it.",
                trial.step_keys(index),
            )


def _without_turns(trial: Trial, numbers: list[int]) -> Episode:
    rest = list(enumerate(trial.end.turns))[numbers[0] :]
    kept = [SILENCE if number in numbers else turn for number, turn in rest]
    return replayed(trial.course[numbers[0]], kept)


def _without_deed(trial: Trial, index: int) -> Episode:
    """For a step that the person takes unasked, as when they see their lost keys."""
    dropped = trial.instance.oracle[index].command

    def revise(intent: Intent) -> Intent:
        return replace(intent, commands=tuple(c for c in intent.commands if c != dropped))

    return replayed(trial.opening, (_revised(turn, revise) for turn in trial.end.turns))


def _refusals(episode: Episode) -> int:
    told = (action for action in episode.since_request if action.source == "told")
    return sum(not action.outcome.ok for action in told)


def distractors_fail(trial: Trial) -> Flaws:
    used = {key for step in deeds(trial.instance) for key in step.command.targets}
    for index, wrong in _swaps(trial):
        right, numbers = trial.instance.oracle[index].command, trial.turns_of[index]
        # A thing that the oracle has no use for stands in from here on; any other, in this step.
        throughout = not used & (set(wrong.targets) - set(right.targets))
        turns = [
            _revised(turn, _swapping(right, wrong, here=number in numbers))
            if throughout or number in numbers
            else turn
            for number, turn in list(enumerate(trial.end.turns))[numbers[0] :]
        ]
        if score(replayed(trial.course[numbers[0]], turns)).passed:
            yield Flaw(
                f"The task is passed with {format_command(wrong)} in place of "
                f"{format_command(right)}. Make the goals tell the answer from its distractors.",
                ("goals",),
            )
            return


def _swaps(trial: Trial) -> list[tuple[int, Command]]:
    """What twins do in place of each step, spread over the script."""
    script, scene = trial.instance.oracle, trial.instance.scene
    found: dict[int, list[Command]] = {}
    for commands in _twin_scripts(trial):
        for index, (own, wrong) in enumerate(zip(script, commands, strict=False)):
            right = own.command
            alike = (right.verb, len(right.targets)) == (wrong.verb, len(wrong.targets))
            present = all(key in scene.things or key in scene.rooms for key in wrong.targets)
            deed = right.verb not in LOOKS and trial.turns_of[index]
            if alike and present and deed and wrong not in (right, *found.get(index, ())):
                found.setdefault(index, []).append(wrong)
    return list(_dealt(found))[:_MOST_SWAPS]


def _twin_scripts(trial: Trial) -> Iterator[list[Command]]:
    """Where the answer is a place, a twin's thing stands for the one that lies there instead."""
    if not trial.roaming:
        yield from ([step.command for step in twin.oracle] for twin in trial.twins)
        return
    for twin in trial.twin_openings:
        instead = {key: in_place_of(key, twin, trial.opening) for key in trial.roaming}
        yield [
            replace(step.command, targets=tuple(instead.get(k, k) for k in step.command.targets))
            for step in twin.instance.oracle
        ]


def _dealt(found: dict[int, list[Command]]) -> Iterator[tuple[int, Command]]:
    for rank in range(_MOST_SWAPS):
        yield from ((index, found[index][rank]) for index in sorted(found) if found[index][rank:])


def _swapping(right: Command, wrong: Command, here: bool) -> Callable[[Intent], Intent]:
    instead = dict(zip(right.targets, wrong.targets, strict=True))

    def command(told: Command) -> Command:
        told = replace(told, targets=tuple(instead.get(key, key) for key in told.targets))
        if here and told.verb == right.verb and (right.amount or right.option):
            return replace(told, amount=wrong.amount, option=wrong.option)
        return told

    def correction(told: Correction) -> Correction:
        other = told.instead and instead.get(told.instead, told.instead)
        return Correction(instead.get(told.thing, told.thing), other)

    return lambda intent: replace(
        intent,
        commands=tuple(map(command, intent.commands)),
        corrections=tuple(map(correction, intent.corrections)),
    )


def _revised(turn: Turn, revise: Callable[[Intent], Intent]) -> Turn:
    return replace(turn, intents=tuple(map(revise, turn.intents)))
