"""What the person did that could matter, in a form in which two episodes compare."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from interactive_world.episode.episode import Action, Episode
from interactive_world.episode.speech import heard_words
from interactive_world.language.phrasing import say_option
from interactive_world.physics.state import WorldState, volume_ml
from interactive_world.tasks.instance import AVOID

LOOKS = ("LookAt", "LookAround", "LookScan")
MOVES = ("Forward", "Turn", "Wait")
PUTS = ("Put", "PutInside", "PutOnFloor", "Drop")
FLOOR = "floor"

_SAME_AS = {"OpenDoor": "Open", "CloseDoor": "Close", "Pull": "Push", **dict.fromkeys(PUTS, "Put")}
_WITH_A_TOOL = ("Stir", "Cut", "Wipe")


@dataclass(frozen=True, eq=False)
class Deed:
    """``turn`` is the one whose words led to it. A correction of the routine is an ``Avoid``.

    A ``Put`` has the thing, where it came to rest, and any landmark. ``setting`` is the amount,
    option or text. ``refusal`` is why the person could not do it, in their words.
    """

    verb: str
    things: tuple[str, ...]
    turn: int
    start_ms: int
    end_ms: int
    told: bool = True
    setting: str = ""
    refusal: str = ""
    puts_back: bool = False

    @property
    def subject(self) -> str:
        """What was acted on, if anything."""
        return self.things[0] if self.things else ""

    @property
    def taken(self) -> str:
        """What had to be picked up first, if anything."""
        if self.verb in ("Pour", *_WITH_A_TOOL):
            return self.things[1] if self.things[1:] else ""
        return self.subject if self.verb in ("Put", "Attach", "Cook") else ""

    def fulfils(self, other: "Deed") -> bool:
        """Whether it does all that the other does. It may add a landmark or a setting."""
        same = self.verb == other.verb and self.things[: len(other.things)] == other.things
        set_alike = other.setting.casefold() in ("", self.setting.casefold())
        return same and (bool(self.refusal) or set_alike)


def plain_verb(verb: str) -> str:
    return _SAME_AS.get(verb, verb)


def deeds_of(opening: Episode, end: Episode, named: Collection[str]) -> list[Deed]:
    """In order. A tool counts only if it is ``named`` by a goal or a rule: any spoon stirs."""
    deeds, before = list(_corrections(end)), opening.world.state
    for action in end.since_request:
        assert action.after
        harmless = action.stopped or " already" in action.outcome.detail
        if action.command.verb not in (*LOOKS, *MOVES) and not harmless:
            deeds.append(_deed(end, action, before, named))
        before = action.after.state
    return sorted(deeds, key=lambda deed: deed.start_ms)


def asked_in(episode: Episode, action: Action) -> int:
    """The turn whose words led to an action. A long instruction outlasts its turn."""
    for number in range(action.turn, 0, -1):
        turn = episode.turns[number - 1]
        taken_up = any(
            each.commands or each.corrections or each.look_again for each in turn.intents
        )
        if taken_up and heard_words(turn.reply):
            return number
    return max(action.turn, 1)


def _deed(end: Episode, action: Action, before: WorldState, named: Collection[str]) -> Deed:
    assert action.after
    command, after, told = action.command, action.after.state, action.source == "told"
    verb, things = plain_verb(str(command.verb)), tuple(map(str, command.targets))
    turn, times = asked_in(end, action) if told else action.turn, (action.start_ms, after.clock_ms)
    if verb in _WITH_A_TOOL:
        things = (*things[:1], *(tool for tool in things[1:] if tool in named))
    if not action.outcome.ok:
        return Deed(verb, things, turn, *times, told, refusal=action.outcome.detail or "No.")
    setting, puts_back = say_option(command), False
    if verb == "Put" and things and things[0] in after.things:
        rest, origin = after[things[0]].support, before[things[0]].taken_from
        beside = things[-1:] if things[1:] and (command.option or command.verb != "Put") else ()
        landmark = () if command.verb == "PutInside" and not command.option else beside
        puts_back = origin is not None and origin.support == rest and not landmark
        things = (things[0], rest or FLOOR, *landmark)
    elif verb == "Pour" and things and things[0] in after.things:
        poured = volume_ml(after[things[0]].contents) - volume_ml(before[things[0]].contents)
        setting = f"{poured} ml"
    elif verb == "Cook" and command.amount:
        setting = f"{command.amount:g} s"
    return Deed(verb, things, turn, *times, told, setting, puts_back=puts_back)


def _corrections(end: Episode) -> Iterator[Deed]:
    for number, turn in enumerate(end.turns, start=1):
        for intent in turn.intents if turn.interrupted else ():
            for each in intent.corrections:
                things = (str(each.thing), *([str(each.instead)] if each.instead else []))
                yield Deed(AVOID, things, number, turn.time_ms, turn.time_ms)
