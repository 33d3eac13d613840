"""A static question in words. Every option is worded from one view of the real world."""

from collections.abc import Mapping
from dataclasses import replace

from interactive_world.episode.episode import Episode
from interactive_world.episode.person import percept_of
from interactive_world.evaluation.static_playing import is_hidden
from interactive_world.evaluation.static_scripts import Plan
from interactive_world.language.describe import describe
from interactive_world.language.phrasing import say_command
from interactive_world.protocol import Command, Percept, Sighting
from interactive_world.tasks.instance import AVOID

_ASKING = (
    "This is one multiple-choice question, and you get no further turn. Which of these should I "
    "do? Exactly one is right. Things are named as they stand now."
)
_ANSWERING = "Say only its letter, and I will do all that it says."
_FROM_THE_HAND = ("Put", "PutInside", "PutOnFloor", "Attach", "Pour", "Stir", "Cut", "Wipe", "Cook")


def question_text(options: Mapping[str, str]) -> str:
    listed = (f"({letter}) {text}" for letter, text in options.items())
    return "\n".join((_ASKING, *listed, _ANSWERING))


def option_text(plan: Plan, episode: Episode) -> str:
    commands = [step.command for step in plan.steps]
    following = (*commands[1:], Command(""))
    told = [now for now, then in zip(commands, following, strict=True) if not _implied(now, then)]
    text = " ".join(_sentence(command, _view(episode, command)) for command in told)
    if not plan.due_ms:
        return text
    wait_s = round((episode.requested_ms + plan.due_ms - episode.now_ms) / 1000)
    if wait_s <= 0:
        return f"Do not wait any longer. {text}"
    return f"{say_command(Command('Wait', amount=wait_s), percept_of(episode))} {text}"


def _implied(command: Command, following: Command) -> bool:
    """Picking a thing up goes without saying when the next step uses it."""
    used = following.verb in _FROM_THE_HAND and set(command.targets) <= set(following.targets)
    return command.verb == "Grab" and used


def _sentence(command: Command, percept: Percept) -> str:
    if command.verb != AVOID:
        return say_command(command, percept)
    thing, *instead = (describe(key, percept) for key in command.targets)
    return f"Use {instead[0]} instead of {thing}." if instead else f"Leave out {thing}."


def _view(episode: Episode, command: Command) -> Percept:
    """The person's percept, with all that a command names. What is hidden gets a bare noun."""
    scene, state = episode.world.scene, episode.world.state
    hidden = [scene[key] for key in command.targets if is_hidden(episode, key)]
    # Were only the named things added, each would seem to be the only one of its kind.
    nouns = {scene[key].noun for key in command.targets if key in scene.things}
    alike = (key for key, thing in scene.things.items() if thing.noun in nouns)
    unmet = tuple(
        key for key in alike if not (episode.awareness.knows(scene[key]) or is_hidden(episode, key))
    )
    if unmet and not set(unmet).isdisjoint(command.targets):
        episode = replace(episode, awareness=episode.awareness.noticing(scene, state, unmet))
    percept = percept_of(episode)
    if not hidden:
        return percept
    others = (
        each
        for each in percept.things
        if each.handle in command.targets or all(each.noun != thing.noun for thing in hidden)
    )
    here = (*percept.position, 1.0)
    bare = (Sighting(each.key, each.noun, percept.room, here, each.model.size) for each in hidden)
    return replace(percept, things=(*others, *bare))
