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

MODULES = (
    *(moving, sitting, looking),
    *(hands, dropping, flipping, pushing),
    *(opening, switching),
    *(handwork, using, cooking, assembling),
)
"""In the order that lists of verbs follow."""
