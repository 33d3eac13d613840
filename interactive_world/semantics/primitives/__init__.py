"""What the person can do. Importing a module registers its primitives."""

from interactive_world.semantics.primitives import (
    assembling,
    cooking,
    dropping,
    flipping,
    hands,
    handwork,
    looking,
    moving,
    opening,
    pushing,
    sitting,
    switching,
    using,
)

__all__ = [
    "assembling",
    "cooking",
    "dropping",
    "flipping",
    "hands",
    "handwork",
    "looking",
    "moving",
    "opening",
    "pushing",
    "sitting",
    "switching",
    "using",
]
