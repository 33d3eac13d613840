"""From a noun phrase to the things in a percept that fit it.

Descriptions are loose and say more than they need, so evidence is weighed. What comes back is the
best fit and all that it doesn't clearly beat, or nothing if even the best is contradicted.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from interactive_world.language import unnamed
from interactive_world.language.attachment import attachments, flattened
from interactive_world.language.caution import is_far_fetched, rests_on_a_hint
from interactive_world.language.choosing import chosen
from interactive_world.language.context import Context, add_priors, likeliest, plainly_nearest
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.naming import is_known_as, named, rooms_named
from interactive_world.language.qualifiers import Doubt, Landmarks, Weighing
from interactive_world.language.ranks import is_a_matter_of_view, shelves_in_use
from interactive_world.language.relations import off_deg
from interactive_world.language.rewording import rewordings
from interactive_world.language.surroundings import Surroundings, Things, is_loose
from interactive_world.language.syntax import Link, Phrase, replace
from interactive_world.language.weights import (
    LOOSE,
    MARGIN,
    SLIGHT,
    STRAINED,
    UNLIKELY,
    Candidate,
    leaders,
)
from interactive_world.language.word_lists import grouped
from interactive_world.protocol import Percept

_MOST_NESTED = 3


@dataclass(frozen=True)
class Resolution:
    """Every thing or room that fits.

    A ``doubt`` is a qualifier that went unused: its anchor is "unseen", or it is "unknowable" by
    looking, or all that fits is "elsewhere", or the phrase offers "alternatives". ``sure`` is false
    if what is left of the phrase is too little to act on.
    """

    handles: tuple[str, ...] = ()
    doubt: Doubt = ""
    sure: bool = True

    @property
    def only(self) -> str | None:
        return self.handles[0] if len(self.handles) == 1 and self.sure else None


@dataclass
class _Reading:
    """The ``best`` fits for one way of taking a phrase, and the ``rest`` that could be meant."""

    best: list[Candidate] = field(default_factory=list)
    rest: list[Candidate] = field(default_factory=list)
    doubt: Doubt = ""
    sure: bool = True

    @property
    def cost(self) -> float:
        return min(each.total for each in self.best) + STRAINED * bool(self.doubt)

    def beats(self, earlier: "_Reading") -> bool:
        """By fitting better, or as well and with fewer of the same things."""
        if not (self.best and earlier.best):
            return bool(self.best)
        fewer = {e.thing.handle for e in self.best} < {e.thing.handle for e in earlier.best}
        return self.cost < earlier.cost + (SLIGHT if fewer else -MARGIN)


def resolve(phrase: Phrase, percept: Percept, context: Context | None = None) -> Resolution:
    """A phrase that is unique without context stays so, unless the person is ``looking`` or the
    thing doesn't suit the verb.
    """
    if phrase.noun and (rooms := rooms_named(phrase.noun, percept.rooms)):
        toilet = context and context.suits and named(phrase.noun, Surroundings(percept))
        if not (toilet and any(e.name == 0 and e.thing.noun == phrase.noun for e in toilet)):
            return Resolution(tuple(room.handle for room in rooms))
    if phrase.determiner == "either":
        return Resolution(doubt="alternatives")
    around = Surroundings.of(percept, bool(context and context.looking))
    reading = _Search(around, context or Context()).read(phrase)
    things = [each.thing for each in reading.best]
    if context and not reading.doubt:
        things = likeliest(things, phrase, context, around)
    return Resolution(tuple(thing.handle for thing in things), reading.doubt, reading.sure)


class _Search:
    def __init__(self, around: Surroundings, context: Context, depth: int = 0) -> None:
        self.around = around
        self.context = context
        self.depth = depth
        self._known: dict[Phrase, tuple[Landmarks, Doubt]] = {}
        self._landmark_in_doubt = False

    def read(self, phrase: Phrase) -> _Reading:
        best = _Reading()
        for wording in rewordings(phrase, self.around):
            for pool in self._pools(wording):
                found = self._best_attachment(pool, wording)
                best = found if found.beats(best) else best
                if found.best:
                    break
        return best

    def _pools(self, phrase: Phrase) -> Iterator[list[Candidate]]:
        if not phrase.noun:
            for things in unnamed.pools(phrase, self.context, self.around):
                yield [Candidate(thing) for thing in things]
            return
        stacked = phrase.noun in tables()["casing"] and "drawer" in phrase.noun
        bare = not (self.depth or phrase.links or phrase.colors)
        pool = named("drawer" if stacked else phrase.noun, self.around, bare)
        if phrase.noun == "door" and [link.relation for link in phrase.links] == ["in"]:
            # The bedroom door leads to the bedroom, whatever other doors are in there.
            yield [each for each in pool if "passage" in each.thing.affordances]
        if self.depth:
            kinds = [k for k, words in grouped("opening").items() if stem(phrase.noun) in words]
            pool += [Candidate(gap) for gap in self.around.percept.openings if gap.noun in kinds]
        yield pool

    def _best_attachment(self, pool: list[Candidate], phrase: Phrase) -> _Reading:
        best = _Reading()
        for retry, links in enumerate(attachments(phrase, flattened(phrase)) if pool else ()):
            self._landmark_in_doubt = False
            found = self._weighed(pool, phrase, links)
            evasive = retry and (found.doubt == "unseen" or self._landmark_in_doubt)
            if found.beats(best) and not evasive:
                best = found
            if len(best.best) == 1 and best.best[0].misfit < MARGIN and best.cost < STRAINED:
                break
        return best

    def _weighed(self, pool: list[Candidate], phrase: Phrase, links: tuple[Link, ...]) -> _Reading:
        fresh = [Candidate(each.thing, each.name, each.misnamed) for each in pool]
        weighing = Weighing(fresh, self.around, self._landmarks)
        weighing.weigh(phrase, links)
        candidates = weighing.candidates
        if not candidates:
            return _Reading()
        hidden = any(each.thing.unreadable for each in leaders(candidates))
        unchecked = weighing.doubt or any(each.misnamed for each in leaders(candidates))
        trusted = not (hidden and unchecked) and phrase.unclear not in tables()["judgement"]
        if trusted:
            add_priors(candidates, phrase, links, self.context, self.around)
        best = fitting = leaders(candidates)
        leaf = phrase.group == "doors" or (len(best) == 1 and best[0].thing.noun == "cupboard")
        if leaf and any(
            link.side in ("left", "right", "right or correct") for link in phrase.links[:1]
        ):
            best = fitting = _with_other_doors(best, pool)
        if links or phrase.determiner in ("other", "next"):
            name = min(each.name for each in best)
            alike = [each.thing for each in pool if each.name < name + MARGIN]
            things = chosen([e.thing for e in best], alike, phrase, links, weighing, self.context)
            by_handle = {each.thing.handle: each for each in best}
            best = [by_handle[thing.handle] for thing in things]
        if len(best) > 1 and self.around.looking and trusted:
            near = plainly_nearest(
                [each.thing for each in best], phrase, self.around, self.depth > 0
            )
            best = [each for each in best if each.thing in near]
        careful = self.around.looking and not self.depth
        if careful and weighing.doubt and best and rests_on_a_hint(fitting, links):
            best = fitting
        compared = len(best) < len(fitting) or any(link.relation == "rank" for link in links)
        rest = best if compared else candidates
        if self.depth and self.around.looking and best and is_a_matter_of_view(links):
            passed = [each for each in fitting if each not in best]
            rest = best + [
                Candidate(e.thing, e.name, misfit=e.misfit + STRAINED + SLIGHT, prior=e.prior)
                for e in passed
            ]
        reading = _Reading(best, rest, weighing.doubt)
        if any(
            e.misnamed and e.thing.text and is_loose(e.thing) and not e.thing.unreadable
            for e in best
        ):
            reading.doubt, reading.sure = "unknowable", False
        if not weighing.narrowed:
            if any(e.misnamed and (e.thing.text or e.thing.unreadable) for e in best):
                reading.doubt, reading.sure = "unknowable", False
            elif reading.doubt and any(each.thing.unreadable for each in best):
                reading.sure = False
        if careful and is_far_fetched(best, pool, self.around):
            reading.sure = False
        if best and self._are_elsewhere([each.thing for each in best], links):
            reading.doubt, reading.sure = "elsewhere", False
        return reading

    def _are_elsewhere(self, things: Things, links: tuple[Link, ...]) -> bool:
        """Whether they are in plain view, and well over on the other side from the one named."""
        sides = [link for link in links if link.relation == "bearing" and link.value]
        return self.context.looking and any(
            all(
                t.in_view and t.relation != "held" and off_deg(side, self.around, t) > 110
                for t in things
            )
            for side in sides
        )

    def _landmarks(self, anchor: Phrase, things: Things) -> Landmarks:
        if self.depth > _MOST_NESTED:
            return []
        color = tables()["color"].meanings.get(anchor.noun)
        if color and not is_known_as(anchor.noun, self.around):
            # The first of "between the orange and purple boxes".
            anchor = replace(anchor, noun="", colors=(color,))
        fixed = anchor.text == "this one" and not is_loose(things[0])
        if not anchor.noun and not anchor.pronoun and (anchor.links or anchor.colors or fixed):
            nouns = [t.noun for t in sorted(things, key=lambda t: not self.around.shows(t))]
            spoken_of = (g[0].noun for g in self.context.groups(self.around) if g[0].noun in nouns)
            anchor = replace(anchor, noun=next(spoken_of, nouns[0]))
        if anchor not in self._known:
            context = Context(self.context.focus, room=self.context.room)
            found = _Search(self.around, context, self.depth + 1).read(anchor)
            self._known[anchor] = self._as_landmarks(found.rest, anchor), found.doubt
        marks, doubt = self._known[anchor]
        self._landmark_in_doubt = self._landmark_in_doubt or bool(doubt)
        return marks

    def _as_landmarks(self, found: list[Candidate], anchor: Phrase) -> Landmarks:
        # A landmark is where its thing is, whose being out of sight is already counted.
        costs = [(each.thing, each.total - each.prior / 2) for each in found]
        if anchor.noun == "shelf" and anchor.links:
            least = min((cost for _, cost in costs), default=0.0)
            costs += [(shelf, least + LOOSE) for shelf in shelves_in_use(anchor, self.around)]
        costs.sort(key=lambda pair: pair[1])
        return [(t, cost - costs[0][1]) for t, cost in costs if cost - costs[0][1] < UNLIKELY - 0.1]


def _with_other_doors(best: list[Candidate], pool: list[Candidate]) -> list[Candidate]:
    """A landmark says which cupboard, though only one of its two doors is right above it."""
    units = {each.thing.parent: each for each in best if each.thing.relation == "part"}
    doors = [each.thing for each in pool if each.thing.parent in units]
    return [
        Candidate(door, fit.name, fit.misnamed, fit.misfit, fit.prior)
        for door in doors
        if door.noun == (fit := units[door.parent]).thing.noun
    ] or best
