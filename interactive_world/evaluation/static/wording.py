"""A static question in words. Every option is worded from one view of the real world."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace

from interactive_world.episode.episode import Episode
from interactive_world.episode.person import percept_of
from interactive_world.evaluation.static.playing import is_hidden
from interactive_world.evaluation.static.scripts import Plan
from interactive_world.language.describe import describe, ordinal
from interactive_world.language.phrasing import say_command
from interactive_world.language.surroundings import Surroundings
from interactive_world.protocol import Command, Percept, Sighting
from interactive_world.tasks.instance import AVOID

_ASKING = (
    "This is one multiple-choice question, and you get no further turn. Which of these should I "
    "do? Exactly one is right. Things are named as they stand now."
)
_PREVIEWED = "I have shown you these things in the order in which I mean to deal with them."
_ANSWERING = "Say only its letter, and I will do all that it says."
_FROM_THE_HAND = (
    *("Put", "PutInside", "PutOnFloor", "Attach", "Pour", "Stir", "Cut", "Wipe", "Cook"),
    *("Open", "OpenDoor"),
)
# The person can tell "the fifth nearest mug" from where they stand, but frames don't show that.
_HARD_IN_FRAMES = re.compile(r"\b(nearest|middle|(left|right)most \w+ (under|above))\b")


def question_text(options: Mapping[str, str], previewed: bool) -> str:
    listed = (f"({letter}) {text}" for letter, text in options.items())
    return "\n".join((f"{_PREVIEWED} {_ASKING}" if previewed else _ASKING, *listed, _ANSWERING))


def option_text(plan: Plan, episode: Episode) -> str:
    commands = [step.command for step in plan.steps]
    following = (*commands[1:], Command(""))
    told = [now for now, then in zip(commands, following, strict=True) if not _implied(now, then)]
    text = " ".join(_sentence(command, episode) for command in told)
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


def _sentence(command: Command, episode: Episode) -> str:
    percept = _view(episode, command)
    names = [describe(key, percept) for key in command.targets]
    if command.verb == AVOID:
        words = f"Use {names[1]} instead of {names[0]}." if names[1:] else f"Leave out {names[0]}."
    elif command.verb == "LookAt":
        words = f"Go to {names[0]}."
    else:
        words = say_command(command, percept)
    for key, name in zip(command.targets, names, strict=True):
        if thing := percept.by_handle.get(key):
            words = words.replace(name, _for_frames(name, thing, percept, episode), 1)
    return words


def _for_frames(name: str, thing: Sighting, percept: Percept, episode: Episode) -> str:
    """The person's name for a thing, mended where the frames would not show which it is."""
    if _HARD_IN_FRAMES.search(name.replace(thing.noun, "thing")):
        by_look = _by_look(thing, percept, episode) if "nearest" in name else ""
        return _by_colour(thing, percept) or by_look or _by_row(thing, percept) or name
    printed = set(name.split()[1:]) - set(thing.noun.split())
    is_read = any(each.command == Command("LookAt", (thing.handle,)) for each in episode.actions)
    if printed and printed <= set(thing.text.lower().split()) and not is_read:
        hint = _by_colour(thing, percept) or _by_row(thing, percept)
        return f"{name} ({hint.replace(thing.noun, 'one')})" if hint and hint != name else name
    return name


def _by_row(thing: Sighting, percept: Percept) -> str:
    """By its place among its like on one surface, if they make a single row."""
    kind = thing.noun, thing.parent, "on"
    alike = [each for each in percept.things if (each.noun, each.parent, each.relation) == kind]
    for row in Surroundings.of(percept).across(alike)[:1] if thing in alike else ():
        if len(row) == len(alike) > 2 and [thing] in row:
            return f"the {ordinal(row.index([thing]) + 1)} {thing.noun} from the left"
    return ""


def _by_colour(thing: Sighting, percept: Percept) -> str:
    alike = [
        each for each in percept.things if (each.noun, each.color) == (thing.noun, thing.color)
    ]
    return f"the {thing.color} {thing.noun}" if thing.color and alike == [thing] else ""


def _by_look(thing: Sighting, percept: Percept, episode: Episode) -> str:
    """By the order in which it was shown, or in which the thing beside it was."""
    looks = (each.command for each in episode.since_request if each.completed)
    keys = dict.fromkeys(look.targets[0] for look in looks if look.verb == "LookAt")
    shown = [percept.by_handle[key] for key in keys if key in percept.by_handle]
    if not shown:
        return ""
    mark = thing if thing in shown else min(shown, key=lambda each: _gap_m(each, thing))
    place = [each for each in shown if each.noun == mark.noun].index(mark) + 1
    name = f"the {ordinal(place)} {mark.noun} that I showed you"
    if mark is thing:
        return name
    alike = (each for each in percept.things if each.noun == thing.noun)
    is_nearest = min(alike, key=lambda each: _gap_m(each, mark)) is thing
    return f"the {thing.noun} nearest {name}" if is_nearest else ""


def _gap_m(first: Sighting, second: Sighting) -> float:
    return round(math.dist(first.position, second.position), 3)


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
