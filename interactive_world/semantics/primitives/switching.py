"""Primitives that switch devices."""

from interactive_world.motion.approach import perform
from interactive_world.motion.gestures import press_job
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.scene import Thing
from interactive_world.semantics.primitives.hands import require_set_down, require_uncovered
from interactive_world.semantics.primitives.registry import (
    primitive,
    require_affordance,
    require_change,
)


@primitive("TurnOn", "device", aliases=("SwitchOn",))
def turn_on(rehearsal: Rehearsal, device: Thing) -> None:
    """Switch a device on."""
    _switch(rehearsal, device, True)


@primitive("TurnOff", "device", aliases=("SwitchOff",))
def turn_off(rehearsal: Rehearsal, device: Thing) -> None:
    """Switch a device off."""
    _switch(rehearsal, device, False)


def _switch(rehearsal: Rehearsal, device: Thing, running: bool) -> None:
    word = "on" if running else "off"
    require_affordance(device, "switch", f"switch {{}} {word}")
    require_change(
        rehearsal.state[device.key].running == running, f"The {device.noun} is already {word}."
    )
    require_set_down(rehearsal, device)
    require_uncovered(rehearsal, device)
    deed = Deed("TurnOn" if running else "TurnOff", (device.key,))
    perform(rehearsal, press_job(rehearsal, device, {"running": running}, deed))
