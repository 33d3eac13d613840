"""Primitives that switch devices."""

from interactive_world.errors import InputError
from interactive_world.motion.approach import perform
from interactive_world.motion.gestures import control_job, press_in_hand
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.devices import (
    dial_of,
    has_power,
    hindrance,
    read_setting,
    setting_of,
)
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Patch
from interactive_world.semantics.primitives.hands import require_set_down, require_uncovered
from interactive_world.semantics.primitives.registry import (
    primitive,
    require,
    require_affordance,
    require_change,
)
from interactive_world.semantics.processes.cutouts import STOPPED


@primitive("TurnOn", "device", aliases=("SwitchOn",), option="setting")
def turn_on(rehearsal: Rehearsal, device: Thing, option: str = "") -> None:
    """Switch a device on, or change its setting: a temperature, a level such as high, or a time."""
    device = _switch_of(rehearsal, device, "on")
    now, dial = rehearsal.state[device.key], dial_of(device)
    try:
        setting = read_setting(device, option)
    except InputError as error:
        raise Refusal(Reason.PRECONDITION_UNMET, str(error)) from None
    timed = dial is not None and dial.unit == "s"
    same = not option or (setting == setting_of(device, now) and not timed)
    require_change(now.running and same, f"The {device.noun} is already on.")
    hindered = hindrance(device, now)
    require(not hindered, f"The {device.noun} {hindered}.")
    patch: Patch = {"running": True, "setting": setting}
    if timed:
        patch |= {"countdown_ms": 1000 * setting, "ringing": False}
    _work(rehearsal, device, patch, Deed("TurnOn", (device.key,)))
    if not has_power(device, rehearsal.state):
        raise Refusal(Reason.POSTCONDITION_FAILED, f"The {device.noun} won't come on.")


@primitive("TurnOff", "device", aliases=("SwitchOff",))
def turn_off(rehearsal: Rehearsal, device: Thing) -> None:
    """Switch a device off. This also silences a timer, and ends or declines a call."""
    device = _switch_of(rehearsal, device, "off")
    now = rehearsal.state[device.key]
    on = now.running or now.ringing or now.calling
    require_change(not on, f"The {device.noun} is already off.")
    _work(rehearsal, device, STOPPED, Deed("TurnOff", (device.key,)))


def _switch_of(rehearsal: Rehearsal, device: Thing, word: str) -> Thing:
    """A thing with no switch of its own stands for its one part that has one, as a sink its tap."""
    if not (device.can("call") or device.can("switch")):
        parts = [part for part in rehearsal.scene.parts_of(device.key) if part.can("switch")]
        device = parts[0] if len(parts) == 1 else device
        require_affordance(device, "switch", f"switch {{}} {word}")
    require(not rehearsal.state[device.whole].broken, f"The {device.noun} is broken.")
    return device


def _work(rehearsal: Rehearsal, device: Thing, patch: Patch, deed: Deed) -> None:
    if rehearsal.state[device.key].hand and device.part.device in ("timer", "phone"):
        press_in_hand(rehearsal, device, patch, deed)
        return
    require_set_down(rehearsal, device)
    require_uncovered(rehearsal, device)
    perform(rehearsal, control_job(rehearsal, device, patch, deed, patch["running"]))
