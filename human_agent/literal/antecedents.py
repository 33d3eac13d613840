"""A thing described in one sentence and acted on in the next, or the other way round."""

from dataclasses import replace

from interactive_world.language.fronting import one_of
from interactive_world.language.syntax import IT, Link, Phrase, Step

from .turn import Turn

_ON_ONE_THING = ("Grab", "Open", "Close", "TurnOn", "TurnOff", "LookAt", "Sit", "Walk")
_OWNED = Link("of", (IT,))


def spelt_out(turn: Turn, step: Step) -> Step:
    """The step with all that this speech says of its thing, to be weighed as one description."""
    if step.verb not in _ON_ONE_THING or len(step.args) != 1 or step.negated or turn.sought:
        return step
    if f"{turn.at}:0" in turn.memory.settled:
        return step
    phrase = _after_mention(turn, step) or _before_place(turn, step)
    return replace(step, args=(phrase,)) if phrase else step


def _after_mention(turn: Turn, step: Step) -> Phrase | None:
    """ "There are two mugs by the sink. Take the left one", or "open its left door"."""
    phrase = step.args[0]
    earlier = [s for s in turn.steps[: turn.at] if s.args]
    if not earlier or earlier[-1].verb != "Mention" or not earlier[-1].args[0].noun:
        return None
    told = earlier[-1].args[0]
    if _OWNED in phrase.links:
        own = tuple(link for link in phrase.links if link != _OWNED)
        return replace(
            phrase,
            links=(
                *own,
                Link(
                    "of",
                    (
                        replace(
                            told,
                            links=(),
                        ),
                    ),
                ),
                *told.links,
            ),
        )
    if phrase.noun or (phrase.links == () == phrase.colors and phrase.pronoun != "it"):
        return None
    if phrase.pronoun == "it":
        whole = None if told.plural or turn.find(step, 0).only else told
    else:
        clear = turn.find(step, 0).only
        whole = one_of(told, phrase) if told.plural and not clear else None
    if whole is None:
        return None
    # "There is a knife in the drawer. Open it" is not about the knife.
    suits = turn.suits(step.verb, 0)
    things = turn.things(turn.find(replace(step, args=(whole,)), 0).handles)
    return whole if things and (not suits or any(map(suits, things))) else None


def _before_place(turn: Turn, step: Step) -> Phrase | None:
    """ "Grab the mug. It's on the desk"."""
    phrase, after = step.args[0], turn.steps[turn.at + 1 : turn.at + 2]
    if not (phrase.noun and after and after[0].verb == "Locate" and after[0].args[0].pronoun):
        return None
    place = after[0].args[1]
    link = Link("on" if " is on " in after[0].text else "in", (replace(place, links=()),))
    whole = replace(phrase, links=(*phrase.links, link, *place.links))
    return whole if turn.find(replace(step, args=(whole,)), 0).only else None
