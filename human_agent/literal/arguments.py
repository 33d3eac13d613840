"""What a verb expects of its arguments, and what their wording implies."""

from dataclasses import replace

from interactive_world.language.lexicon import singular, synonyms, tables
from interactive_world.language.surroundings import Surroundings, Things, is_loose
from interactive_world.language.syntax import Link, Phrase, Step
from interactive_world.language.word_lists import listed
from interactive_world.protocol import Percept, Sighting

# What each argument of a verb usually affords. It settles "it", and ties between things that fit.
AFFORDS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("Grab", "Drop", "Flip", "Use", "Skip", "Warn", "PutOnFloor"), ("grab",)),
    **dict.fromkeys(("Open", "Close"), ("open passage", "unlock")),
    **dict.fromkeys(("Push", "Pull", "Raise"), ("push grab",)),
    **dict.fromkeys(("Attach", "Detach"), ("grab plug",)),
    "TurnOn": ("switch",),
    "TurnOff": ("switch call",),
    "Cut": ("slice", "cut"),
    "Wipe": ("", "wipe"),
    "Cook": ("cook fill switch", "heat contain"),
    "UseComputer": ("type call",),
    "Put": ("grab", "support"),
    "PutInside": ("grab", "contain fill"),
    "Pour": ("fill", "pour"),
    "Stir": ("fill", "stir"),
    "Sit": ("sit",),
    "AnswerPhone": ("call",),
    "Locate": ("grab", "open contain support"),
}
FROM_HAND = {
    ("Put", 0),
    ("PutInside", 0),
    ("PutOnFloor", 0),
    ("Drop", 0),
    ("Pour", 1),
    ("Stir", 1),
    ("Cut", 1),
    ("Wipe", 1),
    ("Open", 1),
    ("Close", 1),
    ("Attach", 0),
}


def working_part(thing: Sighting, affordances: str, around: Surroundings) -> Sighting:
    """The one part of a thing that does what the whole doesn't, as a unit's top does."""
    wanted = set(affordances.split())
    if wanted.intersection(thing.affordances) or is_loose(thing) or thing.relation == "part":
        return thing
    parts = [part for part in around.parts(thing) if wanted.intersection(part.affordances)]
    return parts[0] if len(parts) == 1 else thing


def attended(percept: Percept) -> tuple[str, ...]:
    """What they are working on, or in a routine have just looked at and paused over."""
    if percept.doing and percept.doing.targets:
        return percept.doing.targets
    done = [command for command in percept.finished if command.verb != "Wait"]
    looked = percept.routine and done and done[-1].verb == "LookAt"
    return done[-1].targets if looked else ()


def means_held(step: Step, index: int, count: int) -> bool:
    """Whether "the jar" or "both jars" is what they hold, out of all that fit."""
    phrase = step.args[index]
    if (step.verb, index) not in FROM_HAND or phrase.determiner in ("other", "next"):
        return False
    if len(step.args) == 1 or step.verb == "Attach":
        return True
    if phrase.text.startswith("both"):
        return count == 2
    return bool(phrase.noun) and not phrase.plural and phrase.determiner != "every"


def counts_them(phrase: Phrase, things: Things) -> bool:
    """ "The jars" are several things, but "the oats" are one jar's worth."""
    if not phrase.noun or not things:
        return True
    name, own = singular(phrase.noun.split()[-1]), things[0].noun.split()[-1]
    called = phrase.determiner == "every" and all(
        any(each.split()[-1] == name for each in thing.names) for thing in things
    )
    return own == name or own in synonyms(name) or called


def one_by_one(phrase: Phrase) -> list[Phrase]:
    """ "The top two" are the first and the second from the top, and "the red and blue boxes" are
    the red box and the blue box.
    """
    if phrase.plural and len(phrase.colors) > 1:
        one = replace(phrase, noun=singular(phrase.noun), plural=False, count=0)
        return [replace(one, colors=(color,)) for color in phrase.colors]
    end = next((k for k in phrase.links if k.relation == "rank" and k.value == 1), None)
    if end is None or not 1 < phrase.count <= 12 or end.side.startswith("middle"):
        return []
    one = replace(phrase, noun=singular(phrase.noun), plural=False, count=0)
    return [
        replace(one, links=tuple(replace(k, value=n) if k is end else k for k in phrase.links))
        for n in range(1, phrase.count + 1)
    ]


def depends_on_viewpoint(phrase: Phrase, things: Things) -> bool:
    sides = ("left", "right", "near", "far", "first", "last", "middle")
    return any(
        link.relation in ("bearing", "distance")
        or (link.side.partition(" ")[0] in sides and any(map(is_loose, things)))
        for link in phrase.links
    )


def is_placed_by_pronoun(phrase: Phrase) -> bool:
    """ "The one to its right" can be told only once "it" is back in its place."""
    sideways = [link for link in phrase.links if link.relation in ("left", "right", "beside")]
    return any(link.anchors[0].pronoun for link in sideways)


def counted_as_told(phrase: Phrase, earlier: tuple[Step, ...]) -> Phrase:
    """ "Counting from your right, it's the second bottle" is the second from the right."""
    ranks = [link for link in phrase.links if link.relation == "rank"]
    if [rank.side for rank in ranks] != ["first"]:
        return phrase
    said = [step.text for step in earlier if step.text.startswith(listed("counting"))]
    sides = [tables()["rank"].meanings.get(word) for text in said[-1:] for word in text.split()]
    origins = [Link("rank", side=side, value=0) for side in sides if side]
    return replace(phrase, links=(*phrase.links, *origins[-1:]))


def leaves_the_choice(phrase: Phrase, words: str) -> bool:
    """ "Any one but the red one" names only what is not wanted."""
    spoken = " ".join(words.casefold().replace(",", " ").split())
    excepts = any(f"{phrase.text} {word} " in spoken for word in listed("excepting"))
    return phrase.determiner == "any" and excepts
