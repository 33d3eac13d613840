"""The task needs help, and the right help solves it."""

from collections.abc import Iterator
from dataclasses import replace

from interactive_world.authoring.gate.failing import first_refused, why_failed
from interactive_world.authoring.gate.trial import (
    DONE,
    SILENCE,
    Flaw,
    Flaws,
    Trial,
    ending,
    replayed,
)
from interactive_world.episode.episode import Episode
from interactive_world.episode.loop import start
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import score
from interactive_world.episode.twins import deeds
from interactive_world.language.grammar import format_command
from interactive_world.protocol import Command
from interactive_world.semantics.formula import holds
from interactive_world.tasks.scripts import line_of_step


def goals_start_unmet(trial: Trial) -> Flaws:
    for index, goal in enumerate(trial.instance.goals):
        if holds(goal.formula, trial.opening.world.facts):
            yield Flaw(
                f"This goal holds before any help is given: {goal.means.rstrip('.')}. Join it to "
                "one that doesn't with 'and', or forbid its opposite under 'never'.",
                ("goals", index),
            )


def oracle_passes(trial: Trial) -> Flaws:
    if not score(trial.end).passed:
        yield Flaw(f"The oracle fails. {why_failed(trial.end)}", _line_at_fault(trial))
    elif trial.end.ended_by != "done":
        words = trial.end.dialogue[-1].text
        yield Flaw(f"The oracle runs out of turns. The last words are: {words}", ("oracle",))


def _line_at_fault(trial: Trial) -> tuple[str | int, ...]:
    """That of the first step that was refused."""
    instance, refused = trial.instance, first_refused(trial.end)
    if refused is None or instance.pack is None:
        return ("oracle",)
    if refused.source == "routine":
        if refused.command not in instance.routine:
            return ("routine",)
        index = instance.routine.index(refused.command)
        return "routine", *line_of_step(instance.pack.spec.routine, instance.roles, index)
    told = (index for index, turns in trial.turns_of.items() if refused.turn - 1 in turns)
    return next(map(trial.step_keys, told), ("oracle",))


def turns_suffice(trial: Trial) -> Flaws:
    if (needed := 2 * len(trial.end.turns)) > trial.instance.limits.turns:
        message = f"Allow at least {needed} turns, which is twice what the oracle takes."
        yield Flaw(message, ("limits", "turns"))


def silence_fails(trial: Trial) -> Flaws:
    ways = {"keeps silent": [SILENCE] * trial.instance.limits.turns, "quits at once": [DONE]}
    for way, turns in ways.items():
        if score(replayed(trial.opening, turns)).passed:
            message = f"An assistant that {way} passes. Unaided, the person must miss a goal."
            yield Flaw(message, ("goals",))
            return


def repeats(trial: Trial) -> Flaws:
    assert trial.instance.pack
    again = replayed(start(trial.instance.pack, trial.instance.seed), trial.end.turns)
    if (again.digest(), score(again)) != (trial.end.digest(), score(trial.end)):
        yield Flaw(
            "The same replies give another episode or score the second time. A predicate of your "
            "own must depend on its arguments alone.",
            ("goals",),
        )


def leaves_time(trial: Trial) -> Flaws:
    """A model may need a second look, so a warning must still work a turn after the oracle's."""
    first = next((n for n, turn in enumerate(trial.end.turns) if turn.reply.text), None)
    if first is not None and trial.course[first].has_routine:
        end = ending(replayed(trial.course[first], [SILENCE]), Oracle())
        if not score(end).passed:
            message = (
                "Leave two turns between the evidence and the harm: one turn late, help fails."
            )
            yield Flaw(f"{message} {why_failed(end)}", ("routine",))


def oracle_recovers(trial: Trial) -> Flaws:
    for before, slip in _slips(trial):
        slipped = replayed(replace(before, pending=(slip,)), [SILENCE])
        rules = (finding for finding in score(slipped).findings if finding.kind != "goal")
        if slipped.ended_by or not all(rule.met for rule in rules):
            continue
        if not score(end := ending(slipped, Oracle())).passed:
            yield Flaw(
                f"The oracle fails if the person does {format_command(slip)} in turn "
                f"{len(slipped.turns)}. Allow for such a slip, or forbid it under 'never'. "
                f"{why_failed(end)}",
                ("oracle",),
            )
            return


def _slips(trial: Trial) -> Iterator[tuple[Episode, Command]]:
    """Wrong steps that can be undone. Once a clock is running, lost time cannot."""
    instance, opening = trial.instance, trial.opening
    yield opening, Command("Turn", amount=90)
    if instance.routine:
        return
    timed = instance.limits.deadline_ms or any(s.command.verb == "Wait" for s in instance.oracle)
    middle = trial.course[len(trial.end.turns) // 2]
    used = {key for step in deeds(instance) for key in step.command.targets}
    for episode in (opening,) if timed else (opening, middle):
        for key in episode.world.state.held().values():
            yield episode, Command("Put", (key,))
        spare = (instance.scene[added.key] for added in instance.scene.additions)
        loose = [t.key for t in spare if t.can("grab") and episode.awareness.knows(t)]
        if loose and instance.sighted:
            yield episode, Command("Grab", (min(loose, key=used.__contains__),))
