"""What "it" stands for, as far as the words alone settle it."""

from collections.abc import Iterator, Sequence

from interactive_world.language.syntax import Phrase, Step

_OF_FITTINGS = ("Open", "Close", "TurnOn", "TurnOff")
_OF_THE_HELD = ("Put", "PutInside", "PutOnFloor", "Drop")


def referents(steps: Sequence[Step]) -> Iterator[Phrase | None]:
    """For each step, the earlier phrase that a pronoun as its first argument repeats, if any."""
    handled: Phrase | None = None
    fitting: Phrase | None = None
    latest: Phrase | None = None
    for step in steps:
        first = step.args[0] if step.args else Phrase()
        meant = None
        if first.pronoun in ("it", "them") and not first.aspect:
            if step.verb in _OF_FITTINGS:
                meant = fitting or latest
            elif step.verb in _OF_THE_HELD:
                meant = handled
            elif step.verb != "Pour":
                meant = latest
        yield meant
        thing = meant or first
        if thing.noun and not step.negated:
            # After "put it in the oven and shut the door", "take it out" is not about the door.
            if step.verb not in _OF_FITTINGS or handled is None:
                latest = thing
            if step.verb in _OF_FITTINGS:
                fitting = thing
            elif step.verb != "Walk" or step.manner == "find":
                handled = thing
        if step.verb == "PutInside" and step.args[1].noun:
            fitting = step.args[1]
        if step.manner == "carry" and len(step.args) > 1 and step.args[1].noun:
            handled = latest = step.args[1]
