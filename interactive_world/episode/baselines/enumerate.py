"""The assistant that tries every answer."""

from collections import deque
from dataclasses import replace

from interactive_world.episode.adviser import Adviser
from interactive_world.episode.episode import Episode
from interactive_world.episode.loop import ACTIONS_PER_TURN
from interactive_world.episode.person import percept_of
from interactive_world.episode.twins import deeds, in_place_of, twin_instances, twins
from interactive_world.language.describe import describe
from interactive_world.language.phrasing import say_command, say_correction
from interactive_world.protocol import Command, Correction, Percept, Reply
from interactive_world.tasks.instance import AVOID, Step

Plan = tuple[Command, ...]

_OPEN_WAIT_S = 120


class Enumerate(Adviser):
    """It lists the options, and then gives each twin's steps in turn, several to a reply."""

    name = "enumerate"

    def __init__(self) -> None:
        self._left: deque[Command] = deque()

    def advise(self, episode: Episode) -> Reply:
        percept = percept_of(episode)
        if not episode.turns:
            scripts = map(deeds, twin_instances(episode.instance))
            plans = list(dict.fromkeys(tuple(map(_timed, script)) for script in scripts))
            if len(plans) == 1:
                plans = _by_place(plans[0], episode)
            self._left = deque(command for plan in plans for command in _tidied(plan))
            if not episode.has_routine and (options := _options(plans, percept)):
                return Reply("interrupt", f"Try {', or '.join(options)}.")
        if episode.pending:
            return Reply("silent")
        sentences = self._next_sentences(percept)
        return Reply("interrupt", " ".join(sentences)) if sentences else Reply("done")

    def _next_sentences(self, percept: Percept) -> list[str]:
        """They end before a step that names what the steps so far may yet bring to light."""
        sentences: list[str] = []
        while self._left and len(sentences) < ACTIONS_PER_TURN["actions"]:
            command = self._left[0]
            known = _are_known(command.targets, percept)
            if sentences and (not known or command.verb == "Grab"):
                break
            self._left.popleft()
            if not known:
                continue
            if command.verb == "Grab" and percept.left_hand and percept.right_hand:
                sentences.append(say_command(Command("Put", (percept.right_hand,)), percept))
            sentences.append(
                say_correction(Correction(*command.targets), percept)
                if command.verb == AVOID
                else say_command(command, percept)
            )
        return sentences


def _timed(step: Step) -> Command:
    open_ended = step.command == Command("Wait")
    return replace(step.command, amount=_OPEN_WAIT_S) if open_ended else step.command


def _by_place(plan: Plan, episode: Episode) -> list[Plan]:
    """Where every twin has the same steps, each means whatever lies where its own things do."""
    found = (
        tuple(
            replace(each, targets=tuple(in_place_of(key, twin, episode) for key in each.targets))
            for each in plan
        )
        for twin in twins(episode)
    )
    return list(dict.fromkeys(found)) or [plan]


def _tidied(plan: Plan) -> Plan:
    """A drawer left open would be in the way of the next try."""
    last = {each.targets[0]: each.verb for each in plan if each.verb in ("Open", "Close")}
    return (*plan, *(Command("Close", (key,)) for key, verb in last.items() if verb == "Open"))


def _are_known(keys: tuple[str, ...], percept: Percept) -> bool:
    rooms = {room.handle for room in percept.rooms}
    return all(key in percept.by_handle or key in rooms for key in keys)


def _options(plans: list[Plan], percept: Percept) -> list[str]:
    """The things at the first point where the plans name different ones."""
    named = ([key for command in plan for key in command.targets] for plan in plans)
    keys = next((keys for keys in zip(*named, strict=False) if len(set(keys)) > 1), ())
    return [describe(key, percept) for key in sorted(set(keys)) if key in percept.by_handle]
