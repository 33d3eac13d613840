"""Numbers, measures and clock directions."""

import re

from interactive_world.language.lexicon import ordinals
from interactive_world.language.tokens import Reader
from interactive_world.protocol import STEP_M

_DIGITS = re.compile(r"(\d{0,9}\.\d{1,9}|\d{1,9})(?:/([1-9]\d{0,2}))?", re.ASCII)
_ORDINAL = re.compile(r"([1-9]\d{0,3})(?:st|nd|rd|th)", re.ASCII)
_TIME = re.compile(r"(\d{1,2}):(\d\d)", re.ASCII)


def read_ordinal(reader: Reader) -> int | None:
    if word := reader.take("ordinal"):
        return ordinals().index(word) + 1
    if digits := _ORDINAL.fullmatch(reader.word()):
        reader.at += 1
        return int(digits[1])
    return None


def read_number(reader: Reader) -> float | None:
    """As in "2.5", "forty five", "two and a half" and "a hundred and twenty"."""
    total = _read_numeral(reader)
    while total is not None:
        start = reader.at
        joined = reader.skip("and")
        more = _read_numeral(reader)
        if more == 100 and not joined and total < 10:
            total *= 100
        elif more is not None and more < (1 if total < 20 or total % 10 else min(total, 100)):
            total += more
        else:
            reader.at = start
            break
    return total


def _read_numeral(reader: Reader) -> float | None:
    if digits := _DIGITS.fullmatch(reader.word()):
        reader.at += 1
        return float(digits[1]) / int(digits[2] or 1)
    word = reader.take("number")
    return float(word) if word else None


def read_measure(reader: Reader) -> tuple[float, str] | None:
    """An amount and its unit (m, deg, s or ml), adding up "7 minutes 30 seconds"."""
    first = _read_term(reader) if _may_count(reader) else None
    if first is None:
        return None
    total, unit, size = first
    while True:
        start = reader.at
        reader.skip("and")
        more = _read_term(reader)
        if more and more[1] == unit and more[2] < size:
            total, size = total + more[0], more[2]
            continue
        reader.at = start
        if [reader.word(ahead) for ahead in range(3)] == ["and", "a", "half"]:
            reader.at += 3
            total += size / 2
        return round(total, 3), unit


def _may_count(reader: Reader) -> bool:
    word = reader.word()
    return word in ("a", "an") or word[-1:].isdigit() or reader.sees("number", "approximate")


def _read_term(reader: Reader) -> tuple[float, str, float] | None:
    start = reader.at
    while reader.peek("approximate") and (
        reader.word() != "another" or not (reader.peek("unit", 1) or reader.peek("scale", 1))
    ):
        reader.take("approximate")
    count = read_number(reader)
    if count is None and reader.skip("a", "an"):
        count = 1
    elif count is not None:
        # Of "two or three steps", the lesser is the safer.
        mark = reader.at
        reader.skip("to", "or")
        if (read_number(reader) or 0) <= count:
            reader.at = mark
    if count is not None:
        while scale := reader.take("scale"):
            count *= float(scale)
        if reader.skip("half"):
            count /= 2
        if meaning := reader.take("unit"):
            unit, size = meaning.split()
            unit, each = ("m", STEP_M) if unit == "step" else (unit, float(size))
            return count * each, unit, each
    reader.at = start
    return None


def read_minutes(reader: Reader) -> float | None:
    """Seconds from "7:30"."""
    if time := _TIME.fullmatch(reader.word()):
        reader.at += 1
        return int(time[1]) * 60 + int(time[2])
    return None


def read_clock(reader: Reader) -> float | None:
    """Degrees to the left from "to your 2 o'clock"."""
    start = reader.at
    if not reader.may_tell_time:
        return None
    reader.take("clock_lead")
    reader.skip("about", "roughly", "around")
    yours = reader.skip("your", "the")
    minutes = read_minutes(reader) if yours or reader.word(1) == "o'clock" else None
    hour = read_number(reader) if minutes is None else minutes / 60
    if hour is not None and 0 < hour < 13 and (reader.skip("o'clock") or minutes):
        reader.skip("position", "direction")
        return 180 - (180 + 30 * hour) % 360
    reader.at = start
    return None
