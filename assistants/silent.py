"""The baseline that gives no help."""

from interactive_world.protocol import Observation, Reply


class SilentAssistant:
    """Never speaks, so the person does what they would have done alone."""

    name = "silent"

    def respond(self, observation: Observation) -> Reply:
        return Reply("silent")
