"""A real person as an ``Assistant`` or a ``Human``. Each shows only what that role is handed."""

from collections.abc import Sequence
from typing import Any

from interactive_world.protocol import (
    MAX_SPEECH_CHARS,
    Cue,
    Frame,
    Intent,
    Observation,
    Reply,
    thinned,
)
from interactive_world.web.play import drafting, instructions, menu
from interactive_world.web.play.desk import Desk
from interactive_world.web.play.moves import AssistantMove, PersonMove
from interactive_world.web.play.situation import Situation


class Player:
    """``name`` and ``settings`` mark the record as a real person's."""

    prompt_version = instructions.INSTRUCTIONS_VERSION

    def __init__(self, desk: Desk, player: str | None) -> None:
        self._desk = desk
        self.name = f"player:{player}" if player else "player"
        self.settings = {"played_by": "person", "player": player}


class AssistantPlayer(Player):
    _shown_s = -1.0

    def respond(self, observation: Observation) -> Reply:
        frames = thinned(observation.frames)
        screen = {
            "view": "assistant",
            "request": observation.request,
            "dialogue": [
                {"speaker": said.speaker, "text": said.text, "time_s": said.time_s}
                for said in observation.dialogue
            ],
            "turns_left": observation.turns_left,
            "time_s": observation.time_s,
            "frames": [{"time_s": f.time_s, "new": f.time_s > self._shown_s} for f in frames],
            "is_first": self._shown_s < 0,
            "most_chars": MAX_SPEECH_CHARS,
        }
        self._shown_s = observation.time_s
        return self._desk.ask(screen, lambda sent: AssistantMove.read(sent).reply(), frames)


class PersonPlayer(Player):
    def respond(self, cue: Cue, memory: str) -> tuple[Intent, str]:
        situation = Situation(cue.percept)
        frames, why_none = _own_view(cue)
        screen: dict[str, Any] = {
            "view": "person",
            "request": cue.percept.request,
            # Times count from the start of the warm-up, of which the person knows nothing.
            "dialogue": [{"speaker": said.speaker, "text": said.text} for said in cue.dialogue],
            "words": cue.words,
            "frames": [{"ago_s": round(frames[-1].time_s - f.time_s, 1)} for f in frames],
            "why_no_frames": why_none,
            "restrictions": instructions.restrictions(cue.percept),
            "body": situation.body(),
            "things": situation.things(),
            "menu": menu.offered(situation),
            "most_chars": MAX_SPEECH_CHARS,
        }
        intent = self._desk.ask(
            screen,
            lambda sent: PersonMove.read(sent).intent(situation),
            frames,
            lambda sent: drafting.preview(sent, situation),
        )
        return intent, memory


def _own_view(cue: Cue) -> tuple[Sequence[Frame], str]:
    """The frames that the model person would get, or the reason that there are none."""
    if not cue.percept.sighted:
        return (), "You cannot see, so there is no picture."
    if any(thing.unreadable for thing in cue.percept.things):
        return (), "There is no picture, since it would show you what you cannot make out."
    return cue.frames, ""
