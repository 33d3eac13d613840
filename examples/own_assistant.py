"""An assistant of your own.

iworld run --task FIND_03 --assistant examples/own_assistant.py:Rummager \
    --assistant-arg place="top drawer under the toaster"
"""

from interactive_world import Observation, Reply


class Rummager:
    """Has the person try one place. It does not look, so it is right only by luck."""

    def __init__(self, place: str = "top drawer next to the sink") -> None:
        self.place = place
        self.has_spoken = False

    def respond(self, observation: Observation) -> Reply:
        # A real assistant would pass observation.dialogue and each frame's .jpeg to a model here.
        if self.has_spoken:
            return Reply("done")
        self.has_spoken = True
        return Reply("interrupt", f"Open the {self.place}.")
