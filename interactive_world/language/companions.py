"""An "and" that adds no second thing to act on: "by the cup and saucer", "plates and all"."""

from interactive_world.language.heads import read_head
from interactive_world.language.lexicon import verb_of_gerund
from interactive_world.language.names import ends_name
from interactive_world.language.syntax import POSITIONS, Link
from interactive_world.language.tokens import Reader

BY_LANDMARK = (*POSITIONS, "above", "closest", "via", "opposite")


def skip_companion(reader: Reader) -> bool:
    """Pass over what comes with the thing just named."""
    if (reader.word(), reader.word(1)) == ("of", "the") and reader.peek("count", 2):
        # "The left chair of the two by the window".
        alone = ends_name(reader, 3) and not reader.sees("rank", "state", "color", ahead=3)
        reader.at += 3 * alone
        return alone
    if reader.word() != ",":
        return bool(reader.take("companion"))
    for at in (2, 3):
        if (reader.word(at), reader.word(at + 1)) == ("and", "all") and reader.fork(
            at + 2
        ).at_pause:
            reader.at += at + 2
            return True
    return False


def read_fellow_landmark(reader: Reader, links: tuple[Link, ...]) -> Link | None:
    """The soap of "below the sponge and the soap" is no second thing to act on."""
    start = reader.at
    relation = links[-1].relation if links and links[-1].anchors else ""
    if reader.word() != "and" or relation not in (*BY_LANDMARK, "with") or reader.peek("companion"):
        return None
    reader.at += 1
    fresh = reader.sees("verb", "opener", "relation", "pronoun", "subject", "aside", "manner")
    thing = None if fresh or verb_of_gerund(reader.word()) else read_head(reader)
    if thing and thing.noun and links[-1].anchors[-1].noun:
        known = thing.determiner or thing.colors or reader.peek("noun", -1) or reader.at_pause
        # "The milk by the sink and the eggs by the hob" are two things, each with its place.
        ends = reader.at_pause or not (thing.determiner or reader.sees("determiner", "pronoun"))
        listed = relation == "with" and thing.determiner
        if known and ends and not listed and not reader.sees("copula", "auxiliary"):
            return Link("with" if relation == "with" else "near", (thing,))
    reader.at = start
    return None
