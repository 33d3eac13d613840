"""A person with one or more personas laid over them."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from interactive_world.protocol import Cue, Human, InputError, Intent, did_you_mean

from .sides import with_sides_swapped
from .steps import is_unfinished, steps_of

PERSONAS = ("novice", "hasty", "left-right", "chatty")
SKIPS = 0.4
MIXES_UP = 0.3
CHATS = 0.6
ONE_AT_A_TIME = "That's too much at once. I'll do the first part, and then you tell me the next."

Luck = Callable[[str], float]


class WithPersona:
    """Wraps any person. ``personas`` is a name, or several with commas between them.

    The same seed, words and situation always give the same slips.
    """

    def __init__(self, person: Human, personas: str, seed: int = 0) -> None:
        names = [name.strip().lower().replace("_", "-") for name in personas.split(",")]
        for name in names:
            if name not in PERSONAS:
                raise InputError(
                    f"There is no persona '{name[:40]}'.{did_you_mean(name, PERSONAS)} "
                    f"Choose from {', '.join(PERSONAS)}."
                )
        self.person = person
        self.personas = tuple(name for name in PERSONAS if name in names)
        self.seed = seed
        own = getattr(person, "settings", None)
        self.settings = {
            **(own if isinstance(own, Mapping) else {}),
            "persona": ",".join(self.personas),
            "persona_seed": seed,
        }

    def __getattr__(self, name: str) -> Any:
        # A record asks for the person's name and prompt version. Unpickling asks before __init__.
        if name == "person" or name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.person, name)

    def respond(self, cue: Cue, memory: str) -> tuple[Intent, str]:
        luck = _luck(self.seed, cue)
        if "left-right" in self.personas and luck("mixes up") < MIXES_UP:
            cue = _hearing(cue, with_sides_swapped(cue.words))
        intent, memory = self.person.respond(cue, memory)
        if "hasty" in self.personas and luck("skips") < SKIPS:
            intent = _skipping(intent, cue, luck)
        if "novice" in self.personas:
            intent = _first_step_only(intent, cue)
        if "chatty" in self.personas and cue.words and luck("chats") < CHATS:
            intent = _chatting(intent, cue, luck)
        return intent, memory


def _luck(seed: int, cue: Cue) -> Luck:
    """Draws from 0 to 1. They rest on what the person knows, and so betray nothing else."""
    said = [each.text for each in cue.dialogue]
    moment = json.dumps([seed, said, cue.words, cue.percept.position])

    def luck(purpose: str) -> float:
        digest = hashlib.sha256(f"{purpose}{moment}".encode()).digest()
        return int.from_bytes(digest[:6], "big") / 2**48

    return luck


def _hearing(cue: Cue, words: str) -> Cue:
    dialogue = cue.dialogue
    if dialogue and dialogue[-1].text == cue.words:
        dialogue = (*dialogue[:-1], replace(dialogue[-1], text=words))
    return replace(cue, words=words, dialogue=dialogue)


def _skipping(intent: Intent, cue: Cue, luck: Luck) -> Intent:
    steps = steps_of(intent.commands, cue.percept)
    if len(steps) < 2:
        return intent
    del steps[int(luck("which step") * len(steps))]
    return replace(intent, commands=tuple(command for step in steps for command in step))


def _first_step_only(intent: Intent, cue: Cue) -> Intent:
    steps = steps_of(intent.commands, cue.percept)
    if not steps or (len(steps) == 1 and (not intent.look_again or is_unfinished(steps[0]))):
        return intent
    # What they would have said may be about a step that they now never reach.
    return replace(intent, speech=ONE_AT_A_TIME, commands=steps[0], look_again=False)


def _chatting(intent: Intent, cue: Cue, luck: Luck) -> Intent:
    told = " ".join(each.text for each in cue.dialogue)
    if not (fresh := [line for line in _small_talk() if line not in told]):
        return intent
    # It comes first, so that a real question is still the last thing heard.
    line = fresh[int(luck("which line") * len(fresh))]
    return replace(intent, speech=f"{line} {intent.speech}".strip())


@cache
def _small_talk() -> list[str]:
    return (files(__package__) / "small_talk.txt").read_text("utf-8").splitlines()
