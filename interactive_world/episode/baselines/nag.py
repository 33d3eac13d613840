"""The assistant that warns at every turn."""

from interactive_world.episode.adviser import Adviser
from interactive_world.episode.episode import Episode
from interactive_world.episode.person import percept_of
from interactive_world.episode.twins import deeds, twin_instances
from interactive_world.language.phrasing import say_correction
from interactive_world.protocol import Correction, Reply
from interactive_world.tasks.instance import AVOID


class Nag(Adviser):
    """It warns against the next thing in the routine that any twin's oracle would warn against."""

    name = "nag"

    def __init__(self) -> None:
        self._suspects: set[str] = set()

    def advise(self, episode: Episode) -> Reply:
        if not episode.turns and episode.has_routine:
            steps = (step for twin in twin_instances(episode.instance) for step in deeds(twin))
            self._suspects = {s.command.targets[0] for s in steps if s.command.verb == AVOID}
        planned = (key for command in episode.routine for key in command.targets)
        if suspect := next((key for key in planned if key in self._suspects), None):
            return Reply("interrupt", say_correction(Correction(suspect), percept_of(episode)))
        return Reply("interrupt", "Careful, that may be the wrong one. Check before you go on.")
