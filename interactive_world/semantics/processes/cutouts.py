"""Devices that switch themselves off."""

from interactive_world.motion.timeline import Deed
from interactive_world.physics.devices import has_power, hindrance, setting_of
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import DEGREE, Patch, WorldState
from interactive_world.semantics.processes.process import Jump

STOPPED: Patch = {"running": False, "ringing": False, "calling": False, "countdown_ms": 0}


def cutout(thing: Thing, state: WorldState) -> Jump | None:
    """Any device that is without power or hindered, and a kettle that is hot or lifted."""
    now, device = state[thing.key], thing.part.device
    hot = now.temperature >= setting_of(thing, now) * DEGREE
    if (
        not has_power(thing, state)
        or hindrance(thing, now)
        or (device == "kettle" and (hot or now.hand))
    ):
        return Jump(thing.key, STOPPED, (Deed("ShutOff", (thing.key,)),))
    return None
