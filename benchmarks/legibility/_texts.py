"""Text of the kind that tasks print: names with accents, prices, weights and dates."""

from dataclasses import replace

from interactive_world.errors import InputError
from interactive_world.scenes.catalogue import build_model, fields_of
from interactive_world.scenes.layout import Design
from interactive_world.seeding import Draws

_NAMES = ("Tomato purée", "Crème fraîche", "Duck pâté", "Gruyère tart", "Brown rice", "Red lentils")
_MONTHS = ("March", "April", "June", "July", "October")
_PROSE = ("body", "items", "notice", "back", "ingredients", "directions", "address", "note")


def with_task_text(design: Design) -> Design:
    """Each field takes the longest of its texts that the catalogue accepts."""
    text = []
    for field in fields_of(design.category):
        choices = _texts(field, Draws("legibility", design.category, design.variant, field))
        text.append((field, next(each for each in choices if _fits(design, field, each))))
    return replace(design, text=tuple(text))


def _texts(field: str, draws: Draws) -> tuple[str, ...]:
    name, day, month = draws.choice(_NAMES), draws.choice(range(1, 29)), draws.choice(_MONTHS)
    price = f"{draws.choice('€£$')}{draws.choice(range(1, 10))}.{draws.choice(range(10, 100))}"
    if field in ("price", "total"):
        return (price,)
    if field == "weight":
        return (f"{draws.choice(range(100, 800, 25))} g",)
    if field == "date":
        return f"Use by {day} {month}", f"{day} {month[:3]}"
    if field == "temperature":
        return (f"{draws.choice(range(360, 400)) / 10}°C",)
    if field == "number":
        return (str(draws.choice(range(10, 300))),)
    if field in ("dose", "warning", "care"):
        return f"Use within {day} days", f"{day} days"
    longer = f"{name} {price}\nOrder by {day} {month}", f"{name} {price}"
    return *(longer if field in _PROSE else ()), name, name.split()[0], "Café"


def _fits(design: Design, field: str, words: str) -> bool:
    try:
        build_model(replace(design, text=((field, words),)))
    except InputError:
        return False
    return True
