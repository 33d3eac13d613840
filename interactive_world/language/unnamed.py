"""What a phrase without a noun may be about: "it", "them", "the blue one"."""

from collections.abc import Iterator

from interactive_world.language.context import Context
from interactive_world.language.lexicon import stem
from interactive_world.language.naming import named, says
from interactive_world.language.surroundings import Surroundings, Things, is_loose
from interactive_world.language.syntax import Phrase
from interactive_world.language.word_lists import listed
from interactive_world.protocol import Sighting


def pools(phrase: Phrase, context: Context, around: Surroundings) -> Iterator[Things]:
    """Groups of things to try in turn, from what was last spoken of to all that suits the verb."""
    labels = [stem(k.anchors[0].noun).split() for k in phrase.links if k.relation == "labelled"]
    everything = around.percept.things if labels else ()
    printed = [t for t in everything if any(words and says(t, words) for words in labels)]
    for pool in _pools(phrase, context, around):
        # "The one labelled Oats" is whatever says so, whatever was last spoken of.
        if pool and (not printed or any(thing in pool for thing in printed)):
            yield pool


def _pools(phrase: Phrase, context: Context, around: Surroundings) -> Iterator[Things]:
    everything, suits = around.percept.things, context.suits
    hands = (around.percept.left_hand, around.percept.right_hand)
    if any(link.relation == "held" for link in phrase.links):
        yield [thing for thing in everything if thing.handle in hands]
    latest = next(context.groups(around), [])
    if len(latest) > 1 and phrase.links and all(k.relation == "rank" for k in phrase.links):
        # "The second one" is one of those just spoken of, whatever is to be done with it.
        suits = suits if suits and any(map(suits, latest)) else None
    groups = [group for group in context.groups(around) if not suits or any(map(suits, group))]
    if phrase.aspect in listed("paperwork") and not any(_has_print(t, phrase) for t in latest):
        yield [thing for thing in everything if phrase.aspect in thing.names]
    bare = not (phrase.links or phrase.colors or phrase.states or phrase.unclear)
    if phrase.pronoun in ("it", "that", "them") or (bare and phrase.determiner == "that"):
        if phrase.pronoun == "them" and len(groups) > 1 and _is_single(groups[0]):
            groups = [group for group in groups if len(group) > 1][:1] or [_alike(groups)]
        if not groups and (phrase.aspect or phrase.pronoun == "them"):
            groups = [[t for t in everything if t.in_view and "read" in t.affordances]]
        yield from groups[:1]
        return
    for group in groups[:3]:
        if len(group) > 1 and phrase.determiner not in ("other", "next"):
            yield group
        yield [thing for thing in everything if thing.noun == group[0].noun]
    if phrase.group == "stack":
        yield [each.thing for each in named("drawer", around) if not each.name]
    likely = [thing for thing in everything if (suits or is_loose)(thing)]
    yield [thing for thing in likely if thing.in_view or thing.within_reach]
    # "The one on the left" is among things that are present.
    if not phrase.links or phrase.colors or any(k.relation != "rank" for k in phrase.links):
        yield likely


def _has_print(thing: Sighting, phrase: Phrase) -> bool:
    """Whether "the instructions" may be its own, as a package's are."""
    package = "read" in thing.affordances and not {"pour", "cook"}.isdisjoint(thing.affordances)
    return package or phrase.aspect in thing.names


def _is_single(group: Things) -> bool:
    """Whether it can't be called "them", as one bunch of bananas or one jar of oats can."""
    thing = group[0]
    names = [thing.noun, thing.text.casefold()] if "pour" in thing.affordances else [thing.noun]
    return len(group) == 1 and all(stem(name) == name for name in names)


def _alike(groups: list[Things]) -> Things:
    """Dishes spoken of one at a time are "them". What is poured may be "them" on its own."""
    (latest,) = groups[0]
    if "pour" in latest.affordances or not is_loose(latest):
        return [latest]
    return [thing for (thing,) in reversed(groups) if thing.noun == latest.noun]
