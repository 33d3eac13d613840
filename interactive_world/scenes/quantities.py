"""Numbers with units, as scene files, packs and goals write them: 5min, 200C, 0.5l, £2.50."""

import functools
import re
from fractions import Fraction
from typing import Literal, NamedTuple

from interactive_world.errors import InputError

Dimension = Literal["time", "volume", "temperature", "weight", "length", "$", "£", "€"]
"""Counted in seconds, millilitres, degrees Celsius, grams, metres or whole units of money."""

_UNITS: dict[Dimension, dict[str, str]] = {
    "time": {"ms": "1/1000", "s sec second": "1", "min minute": "60", "h hr hour": "3600"},
    "volume": {"ml millilitre milliliter": "1", "cl": "10", "dl": "100", "l litre liter": "1000"},
    "temperature": {"c °c ° degree celsius": "1", "f °f fahrenheit": "5/9"},
    "weight": {
        "mg": "1/1000",
        "g gram": "1",
        "kg kilo kilogram": "1000",
        "oz": "28.349523125",
        "lb": "453.59237",
    },
    "length": {"mm": "1/1000", "cm": "1/100", "m metre meter": "1"},
    "$": {"$ usd dollar": "1", "¢": "1/100"},
    "£": {"£ gbp": "1", "p": "1/100"},
    "€": {"€ eur euro": "1"},
}
_SCALES = {
    spelling: (dimension, Fraction(scale))
    for dimension, units in _UNITS.items()
    for spellings, scale in units.items()
    for spelling in spellings.split()
}
_SAMPLES = {"time": "30s or 5min", "volume": "200ml or 1l", "temperature": "80C or 176F"}
_QUANTITY = re.compile(r"([-+]?)([$£€]?)\s*([0-9]{1,9}(?:\.[0-9]{0,9})?|\.[0-9]{1,9})\s*(\S*)")
_PRINTED = re.compile(r"(-?[$£€]?) ?([0-9]+(?:[.,][0-9]+)*) ?([$£€¢]|°?[a-z]*)")
_LONGEST_S = 24 * 3600


class Quantity(NamedTuple):
    """An exact number, so that 0.1 + 0.2 is 0.3. A bare one has no dimension."""

    value: Fraction
    dimension: Dimension | None = None


def quantity_in(text: str) -> Quantity | None:
    """The quantity, if the text is one and nothing else."""
    match = _QUANTITY.fullmatch(text.strip().lower().replace("\N{MINUS SIGN}", "-"))
    if not match or (match[2] and match[4]):
        return None
    value, unit = Fraction(match[1] + match[3]), match[2] or match[4]
    if not unit:
        return Quantity(value)
    known = _SCALES.get(unit) or _SCALES.get(unit.removesuffix("s"))
    if known is None:
        return None
    dimension, scale = known
    fahrenheit = dimension == "temperature" and scale != 1
    return Quantity((value - 32 * fahrenheit) * scale, dimension)


def is_fahrenheit(text: str) -> bool:
    quantity = quantity_in(text)
    return bool(quantity and quantity.dimension == "temperature" and "f" in text.lower())


@functools.lru_cache(maxsize=1024)
def printed_quantity(text: str) -> Quantity:
    """The one number in a label's text, such as "Net 400 g" or "2,49 €", with any unit."""
    found = list(_PRINTED.finditer(" ".join(text.lower().split())))
    if len(found) != 1:
        raise InputError(f"Expected one number in {text[:60]!r}, but it has {len(found)}.")
    before, digits, after = found[0].groups()
    if found[0].string[: found[0].start()][-1:].isalpha():
        before = before.removeprefix("-")
    # A comma before three digits marks thousands in some countries, and decimals in others.
    plain = digits if re.search(r",[0-9]{3}", digits) else digits.replace(",", ".")
    if quantity := quantity_in(before + plain + after) or quantity_in(before + plain):
        return quantity
    raise InputError(f"{digits[:40]!r} in {text[:60]!r} is not clear. Write it as 1250 or 1.25.")


def read_quantity(text: str, dimension: Dimension) -> Fraction:
    """A quantity of one dimension. A bare number is in the unit that this is counted in."""
    found = quantity_in(text)
    if found is None or found.dimension not in (None, dimension):
        sample = _SAMPLES[dimension]
        raise InputError(f"Expected a {dimension}, such as {sample}, not {text.strip()[:40]!r}.")
    return found.value


def read_duration_ms(text: str) -> int:
    seconds = read_quantity(text, "time")
    if not 0 <= seconds <= _LONGEST_S:
        raise InputError(f"Expected a time of up to a day, such as 30s or 5min, not {text[:40]!r}.")
    return round(seconds * 1000)
