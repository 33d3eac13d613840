"""Devices: whether one has power, what it can be set to, and what its display shows."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from interactive_world.errors import InputError
from interactive_world.language.grammar import read_amount
from interactive_world.physics.state import ThingState, WorldState
from interactive_world.physics.things import Thing
from interactive_world.scenes.model import Device

COLD_STORES = ("fridge", "freezer")

_UPRIGHT_ONLY = ("toaster", "coffee_machine")
_TEMPERATURE = re.compile(r"([-+]?\d{1,4}(?:\.\d+)?)\s*(?:°|deg|degrees?)?\s*([cf]?)", re.ASCII)


class Dial(NamedTuple):
    """Settings from ``low`` to ``high``, in degrees Celsius or in seconds."""

    unit: Literal["C", "s"]
    low: int
    high: int
    usual: int
    levels: Mapping[str, int] = {}


DIALS: Mapping[Device, Dial] = {
    "oven": Dial("C", 50, 250, 180, {"low": 140, "medium": 180, "high": 220}),
    "hob": Dial("C", 60, 240, 160, {"low": 90, "medium": 160, "high": 230}),
    "kettle": Dial("C", 40, 100, 100),
    "tap": Dial("C", 12, 55, 12, {"cold": 12, "warm": 38, "hot": 55}),
    "fridge": Dial("C", 1, 8, 4),
    "freezer": Dial("C", -24, -12, -18),
    "microwave": Dial("s", 1, 3600, 60),
    "timer": Dial("s", 1, 4 * 3600, 60),
}


def dial_of(thing: Thing) -> Dial | None:
    return DIALS.get(thing.part.device) if thing.part.device else None


def has_power(thing: Thing, state: WorldState) -> bool:
    """Only a mains device can lack it, or one that is broken."""
    whole = state[thing.whole]
    return not (whole.unplugged or whole.broken or state[thing.key].unplugged)


def hindrance(thing: Thing, now: ThingState) -> str:
    """Why a device cannot run as it stands, to follow its name. An oven runs while open."""
    device = thing.part.device
    if now.opening and thing.can("contain") and device in ("microwave", None):
        return "won't start with its door open"
    if device in ("kettle", "microwave", "hob") or thing.model.category in _UPRIGHT_ONLY:
        if now.flip:
            return "is upside down"
        if not (now.hand or now.pose.is_level):
            return "has fallen over"
    return ""


def setting_of(thing: Thing, now: ThingState) -> int:
    """A dial that nobody has touched stands at its usual setting."""
    dial = dial_of(thing)
    return now.setting or (dial.usual if dial else 0)


def readout(thing: Thing, now: ThingState) -> str:
    """What a device's screen or display says."""
    dial = dial_of(thing)
    if now.broken or now.unplugged:
        return ""
    if dial is None:
        return now.screen if now.running or now.ringing or now.calling else ""
    if not now.running or thing.part.device == "tap":
        return ""
    if dial.unit == "C":
        return _written(dial, setting_of(thing, now))
    minutes, seconds = divmod(-(-now.countdown_ms // 1000), 60)
    return f"{minutes}:{seconds:02}"


def read_setting(thing: Thing, words: str = "") -> int:
    """A setting such as "200C", "400F", "high", "90s" or "1:30". Without words, the usual one."""
    dial, words = dial_of(thing), words.strip().strip("\"'").lower()
    if dial is None:
        if words:
            raise InputError(f"The {thing.noun} has no settings.")
        return 0
    if not words:
        return dial.usual
    value = dial.levels.get(words, _celsius(words) if dial.unit == "C" else read_amount(words, "s"))
    if value is None or not dial.low <= round(value) <= dial.high:
        levels = f"{', '.join(dial.levels)}, or " if dial.levels else ""
        span = " to ".join(_written(dial, limit) for limit in (dial.low, dial.high))
        raise InputError(f"The {thing.noun} can be set to {levels}{span}.")
    return round(value)


def _celsius(words: str) -> float | None:
    if match := _TEMPERATURE.fullmatch(words):
        return (float(match[1]) - 32) / 1.8 if match[2] == "f" else float(match[1])
    return None


def _written(dial: Dial, value: int) -> str:
    if dial.unit == "C":
        return f"{value}°C"
    return f"{value // 60} min" if value % 60 == 0 else f"{value} s"
