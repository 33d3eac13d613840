"""When the best fit is not good enough to act on."""

from collections.abc import Sequence

from interactive_world.language.surroundings import Surroundings
from interactive_world.language.syntax import Link
from interactive_world.language.weights import LOOSE, Candidate


def rests_on_a_hint(fitting: list[Candidate], links: Sequence[Link]) -> bool:
    """Whether a mere "on the left" or nearness would have to choose among several like things.

    It may, unless some of the description went unused: that was then what told them apart.
    """
    ranks = [link for link in links if link.relation == "rank"]
    vague = all(rank.side in ("left", "right") and rank.value == 1 for rank in ranks)
    placed = any(link.anchors or link.relation == "bearing" for link in links)
    return vague and len(fitting) > 2 if ranks else not placed


def is_far_fetched(best: list[Candidate], pool: list[Candidate], around: Surroundings) -> bool:
    """Whether it is out of sight and fits only loosely, while a like thing is in the picture."""
    if any(
        each.thing.in_view or each.thing.relation == "held" or each.misfit < LOOSE for each in best
    ):
        return False
    nouns = {each.thing.noun for each in best}
    return any(each.thing.noun in nouns and around.shows(each.thing) for each in pool)
