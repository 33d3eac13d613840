"""The gate: the checks that a TaskPack must pass before its scores can be trusted."""

from interactive_world.authoring.gate.running import Fault, Progress, Report, check_pack

__all__ = ["Fault", "Progress", "Report", "check_pack"]
