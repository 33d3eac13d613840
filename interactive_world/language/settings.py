"""What a device is to be set to: "to 200 degrees", "on a low heat", "to five minutes"."""

from interactive_world.language.amounts import read_measure, read_minutes, read_number
from interactive_world.language.grammar import format_number
from interactive_world.language.names import ends_name
from interactive_world.language.tokens import Reader


def read_setting(reader: Reader) -> str:
    """The setting as a command writes it, such as "200C", "low" or "300s"; or else ""."""
    start = reader.at
    if reader.take("setting_lead"):
        reader.take("approximate")
        setting = _read_level(reader) or _read_time(reader) or _read_temperature(reader)
        if setting and ends_name(reader) and not reader.peek("direction"):
            return setting
    reader.at = start
    return ""


def is_setting(reader: Reader) -> bool:
    start, found = reader.at, read_setting(reader)
    reader.at = start
    return bool(found)


def seconds_setting(seconds: float) -> str:
    return f"{format_number(seconds)}s"


def _read_level(reader: Reader) -> str:
    start = reader.at
    reader.skip("a")
    if level := reader.take("level"):
        reader.take("level_tail")
    else:
        reader.at = start
    return level


def _read_time(reader: Reader) -> str:
    start = reader.at
    if (seconds := read_minutes(reader)) is not None:
        return seconds_setting(seconds)
    if (measure := read_measure(reader)) and measure[1] == "s":
        return seconds_setting(measure[0])
    reader.at = start
    return ""


def _read_temperature(reader: Reader) -> str:
    """A bare number stays bare: the device knows its own unit."""
    sign = "-" * reader.skip("minus")
    number = read_number(reader)
    if number is None:
        return ""
    degrees = reader.peek("unit") == "deg 1" and reader.take("unit")
    scale = reader.take("temperature_scale") or ("C" if degrees else "")
    return f"{sign}{format_number(number)}{scale}"
