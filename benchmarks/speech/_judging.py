"""Whether an instruction led to the step that was meant."""

from typing import Literal

from interactive_world import Command
from interactive_world.episode.episode import Episode
from interactive_world.episode.person import percept_of
from interactive_world.language.surroundings import gap_m

Verdict = Literal["right", "wrong", "nothing"]

_CHANGES_NOTHING = (
    *("Walk", "Forward", "Turn", "Squat", "StandUp"),
    *("LookAt", "LookAround", "LookScan", "Wait"),
)
_SAME_VERB = {"OpenDoor": "Open", "CloseDoor": "Close"}
_TOUCHING_M = 0.05


def verdict(meant: tuple[Command, ...], after: Episode, done: list[Command]) -> Verdict:
    """``wrong`` is any change that was not meant, or ending up at the wrong thing. ``right`` is
    every step that was meant, in order. A question, or only some of the steps, is ``nothing``.
    """
    left = list(meant)
    for command in done:
        if left and _matches(command, left[0], after):
            left.pop(0)
        elif not _is_on_the_way(command, meant, after):
            return "wrong"
    if not left:
        return "right"
    astray = any(command.verb == left[0].verb for command in done)
    return "wrong" if astray and not after.turns[-1].intents[-1].speech else "nothing"


def _matches(done: Command, meant: Command, after: Episode) -> bool:
    if meant.verb == "Walk":
        went = done.verb in ("Walk", "LookAt")
        return went and _one_fixture(done.targets[0], meant.targets[0], after)
    if _SAME_VERB.get(done.verb, done.verb) != meant.verb or done.targets[:1] != meant.targets[:1]:
        return False
    if meant.option:
        return bool(done.option) and done.targets[-1] == meant.targets[-1]
    if meant.verb == "Put":
        support = after.world.state[done.targets[0]].support
        named = done.targets[1:2] if not done.option else ()
        return any(_one_fixture(key, meant.targets[1], after) for key in (*named, support) if key)
    return done.targets[: len(meant.targets)] == meant.targets


def _one_fixture(one: str, other: str, after: Episode) -> bool:
    """Parts of one thing, or two units that touch and so make one worktop."""
    things, known = after.world.scene.things, percept_of(after).by_handle
    if one not in known or other not in known:
        return one == other
    a, b = known[things[one].whole], known[things[other].whole]
    fitted = things[one].fixed and things[other].fixed
    return a is b or (fitted and a.noun == b.noun and gap_m(a, b) < _TOUCHING_M)


def _is_on_the_way(done: Command, meant: tuple[Command, ...], after: Episode) -> bool:
    """Moving, looking, and what a speaker may add: picking a thing up to show it, or opening a
    container to put it in.
    """
    if done.verb in _CHANGES_NOTHING:
        return True
    last = meant[-1]
    if last.verb == "LookAt":
        return done.verb in ("Grab", "Flip", "Put") and done.targets[0] == last.targets[0]
    handling = done.verb in ("Open", "Close")
    return last.verb == "PutInside" and handling and done.targets[0] == last.targets[1]
