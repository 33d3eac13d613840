"""Adding steps to the person's move, from plain English or from the menu, before it is made.

The literal person does the reading. They too have only the percept, so they give nothing away.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import Field

from interactive_world.episode.agents import AgentSpec, make_agent
from interactive_world.episode.person import MAX_COMMANDS
from interactive_world.language.phrasing import say_command
from interactive_world.protocol import Command, Correction, Cue, Human, InputError, Intent, Percept
from interactive_world.web.play.menu import chosen
from interactive_world.web.play.moves import Sent, Speech, Step, Steps, Words, checked
from interactive_world.web.play.situation import Situation

_OF_ONESELF = re.compile(r"^\s*I(?:['’]ll| will)? ", re.IGNORECASE)


class Addition(Sent):
    """``words``, or else a ``choice`` with ``values`` for its gaps, to follow ``steps``."""

    steps: Steps = Field(default_factory=list)
    words: Speech = ""
    choice: Words = ""
    values: dict[str, float | Words] = Field(default_factory=dict)


def preview(sent: Mapping[str, Any], situation: Situation) -> dict[str, Any]:
    """The steps to add, each with its wording, and a note on whatever could not be read."""
    addition, percept = Addition.read(sent), situation.percept
    drafted = [step.meant(situation) for step in addition.steps]
    earlier = [step for step in drafted if isinstance(step, Command)]
    if not addition.choice:
        if not addition.words.strip():
            raise InputError("Type what you do, such as “open the fridge”.")
        intent = _read(_OF_ONESELF.sub("", addition.words), earlier, percept)
    elif isinstance(step := chosen(addition.choice, addition.values, situation), Command):
        intent = Intent(commands=_with_implied(checked(step, percept), earlier, percept))
    else:
        intent = Intent(corrections=(step,))
    steps: list[Command | Correction] = [*intent.corrections, *intent.commands]
    if len(drafted) + len(steps) > MAX_COMMANDS:
        raise InputError(f"A move has at most {MAX_COMMANDS} steps.")
    return {
        "steps": [
            {"words": situation.say(step), "step": Step.of(step, situation).model_dump()}
            for step in steps
        ],
        "halt": intent.halt,
        "look_again": intent.look_again,
        "note": _note(intent),
    }


def _read(words: str, earlier: Sequence[Command], percept: Percept) -> Intent:
    """Read after the earlier steps if they can be, so that "it" and full hands carry over."""
    literal: Human = make_agent(AgentSpec("literal"), "human")
    # In a finding task they would take the lost thing unasked, which is the player's to decide.
    percept = replace(percept, category="guidance")
    if earlier:
        with suppress(InputError):
            so_far = [say_command(command, percept) for command in earlier]
            intent, _ = literal.respond(Cue("\n".join([*so_far, words]), percept), "")
            if intent.commands[: len(earlier)] == tuple(earlier):
                return replace(intent, commands=intent.commands[len(earlier) :])
    intent, _ = literal.respond(Cue(words, percept), "")
    return intent


def _with_implied(
    command: Command, earlier: Sequence[Command], percept: Percept
) -> tuple[Command, ...]:
    """The command after what it needs, such as picking up the thing that is to be put down."""
    with suppress(InputError):
        commands = _read(say_command(command, percept), earlier, percept).commands
        if commands[-1:] == (command,):
            return commands
    return (command,)


def _note(intent: Intent) -> str:
    # After a stop or a correction, they only agree, unless they have a question.
    if intent.halt or (intent.corrections and "?" not in intent.speech):
        return ""
    if intent.speech:
        lead = "Only part of that was read" if intent.commands else "That was read as no action"
        return f"{lead}: “{intent.speech}”"
    if intent.look_again:
        return "The rest has to wait until you have looked again."
    return "" if intent.commands else "That was read as no action."
