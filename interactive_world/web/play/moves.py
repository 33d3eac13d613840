"""What the page sends, and how it becomes a ``Reply`` or an ``Intent``."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from interactive_world.episode.person import MAX_COMMANDS
from interactive_world.language.grammar import MAX_COMMAND_CHARS, format_command, parse_command
from interactive_world.language.phrasing import tellable
from interactive_world.models.output import speakable
from interactive_world.protocol import (
    MAX_SPEECH_CHARS,
    Command,
    Correction,
    Decision,
    InputError,
    Intent,
    Percept,
    Reply,
)
from interactive_world.web.play.menu import CORRECT
from interactive_world.web.play.situation import Situation

Speech = Annotated[str, Field(max_length=MAX_SPEECH_CHARS)]
Words = Annotated[str, Field(max_length=MAX_COMMAND_CHARS)]


class Sent(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))[:80]
            raise InputError(f"That could not be used. {where}: {fault['msg']}.") from None


class Onward(Sent):
    """Between episodes: to the next one, or out."""

    go: bool


class AssistantMove(Sent):
    decision: Decision
    text: Speech = ""

    def reply(self) -> Reply:
        text = "" if self.decision == "silent" else speakable(self.text)
        if self.decision in ("interrupt", "ask") and not text:
            raise InputError("Type what to say first, or stay silent.")
        return Reply(self.decision, text)


class Step(Sent):
    """A command or a correction, with things by their numbers in a ``Situation``."""

    verb: Words
    things: Annotated[list[int], Field(max_length=3)] = []
    amount: float | None = None
    option: Words = ""

    @classmethod
    def of(cls, step: Command | Correction, situation: Situation) -> Self:
        number = situation.handles.index
        if isinstance(step, Correction):
            things = [number(each) for each in (step.thing, step.instead) if each]
            return cls(verb=CORRECT, things=things)
        things = [number(target) for target in step.targets]
        return cls(verb=step.verb, things=things, amount=step.amount, option=step.option)

    def meant(self, situation: Situation) -> Command | Correction:
        handles = tuple(map(situation.handle, self.things))
        if self.verb != CORRECT:
            return checked(Command(self.verb, handles, self.amount, self.option), situation.percept)
        if len(handles) not in (1, 2) or not set(handles) <= set(situation.percept.by_handle):
            raise InputError("A change of plan names a thing, and perhaps another in its place.")
        return Correction(*handles)


Steps = Annotated[list[Step], Field(max_length=MAX_COMMANDS)]


class PersonMove(Sent):
    speech: Speech = ""
    steps: Steps = []
    halt: bool = False
    look_again: bool = False

    def intent(self, situation: Situation) -> Intent:
        """Held to the same rules as a model's answer."""
        steps = [step.meant(situation) for step in self.steps]
        commands = tuple(step for step in steps if isinstance(step, Command))
        corrections = tuple(step for step in steps if isinstance(step, Correction))
        halt = self.halt and not commands
        busy = bool(commands or situation.percept.doing or situation.percept.pending)
        look_again = self.look_again and busy and not halt
        return Intent(speakable(self.speech), commands, halt, corrections, look_again)


def checked(command: Command, percept: Percept) -> Command:
    """The command in its standard form, if the grammar allows it and the person can be told it."""
    verbs = [verb for verb in tellable(percept.verbs) if verb.name == command.verb]
    if not verbs:
        raise InputError("There is no such action.")
    if command.verb != "Walk" and not set(command.targets) <= set(percept.by_handle):
        raise InputError("A room is only somewhere to go to.")
    try:
        parsed = parse_command(format_command(command), verbs)
    except InputError:
        # The grammar's own message quotes handles.
        raise InputError("That action doesn't go with those things or that amount.") from None
    if len(parsed.targets) != len(command.targets):
        raise InputError("That action doesn't go with those things.")
    # Only text to be typed is unquoted by the grammar.
    option = speakable(command.option) if verbs[0].option == "setting" else parsed.option
    return replace(parsed, targets=command.targets, option=option)
