"""What an imported object was in BEHAVIOR-1K. Reading this needs no extra."""

import re
from typing import Annotated

from pydantic import Field

from interactive_world.scenes.entries import Spec

Word = Annotated[str, Field(min_length=1, max_length=200, coerce_numbers_to_str=True)]


class Origin(Spec):
    """``size`` is the model's box along its own axes, in metres. An object that was rebuilt as
    several, such as a run of counters, gives each the same origin.
    """

    name: Word
    category: Word
    model: Word
    size: tuple[float, float, float]
    stand_in: bool = False


def noun_of(category: str) -> str:
    """A BEHAVIOR category in plain words."""
    return " ".join(re.findall("[a-z]+", category.lower()))[:60].strip()
