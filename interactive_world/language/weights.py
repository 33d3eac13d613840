"""How much each kind of evidence counts against a thing's being the one meant."""

from dataclasses import dataclass

from interactive_world.protocol import Sighting

MARGIN = 1.0  # A runner-up within this of the best makes a question.
SLIGHT = 0.4  # Settles nothing, even twice over.
LOOSE = 1.1  # Fair to say, but loses to a plain fit.
STRAINED = 2 * LOOSE  # Another viewer might say so.
UNLIKELY = 3 * LOOSE  # Passes only if the rest of the description fits.
WRONG = 5.0  # Qualifiers that add up to this rule a thing out.

# Where the speaker is taken to mean what they see.
OUT_OF_FRAME = 1.5
OUT_OF_SIGHT = 2.2
OUT_OF_ROOM = 3.8


@dataclass(slots=True)
class Candidate:
    """What counts against a thing: its ``name``, the ``misfit`` of the qualifiers, and the
    ``prior`` of the situation. It is ``misnamed`` if a word of the name went unexplained.
    """

    thing: Sighting
    name: float = 0.0
    misnamed: bool = False
    misfit: float = 0.0
    prior: float = 0.0

    @property
    def total(self) -> float:
        return self.name + self.misfit + self.prior


def leaders(candidates: list[Candidate]) -> list[Candidate]:
    """The best, and all that it doesn't clearly beat."""
    best = min((each.total for each in candidates), default=0.0)
    return [each for each in candidates if each.total < best + MARGIN]
