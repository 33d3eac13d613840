"""Things and deeds in plain words."""

from collections import Counter
from collections.abc import Iterable

from interactive_world.evaluation.analysis.deeds import FLOOR, Deed
from interactive_world.physics.scene import Scene
from interactive_world.tasks.instance import AVOID

_MOST_QUOTED = 110
_MOST_LISTED = 3
_DEEDS = {
    "Grab": "pick up {0}",
    "TurnOn": "turn on {0}",
    "TurnOff": "turn off {0}",
    "Pour": "pour from {1} into {0}",
    "UseComputer": "type on {0}",
    "AnswerPhone": "answer {0}",
    "Walk": "go to {0}",
    "Push": "move {0}",
    "Flip": "turn over {0}",
    "Raise": "stand {0} up",
    "Sit": "sit on {0}",
    "Squat": "crouch",
    "StandUp": "stand up",
    AVOID: "leave out {0}",
}
_JOINED_BY = {"Attach": "to", "Push": "towards", "Cook": "in", AVOID: "in favour of"}


def noun_of(scene: Scene, key: str) -> str:
    if key in scene.things:
        return scene[key].noun
    return scene.rooms[key].name if key in scene.rooms else FLOOR if key == FLOOR else "thing"


def listed(scene: Scene, keys: Iterable[str]) -> str:
    """Such as "the letter and the 4 boxes"."""
    counts = Counter(noun_of(scene, key) for key in dict.fromkeys(keys))
    names = [f"the {noun}" if n == 1 else f"the {n} {_plural(noun)}" for noun, n in counts.items()]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED - 1 :] = ["other things"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def to_do(scene: Scene, deed: Deed, right: Deed | None = None) -> str:
    """Such as "put the wrong box in the basket", where the ``right`` deed has another box."""
    wanted = right.things if right else ()
    confused = {noun_of(scene, key) for key in wanted if key not in deed.things}
    nouns = [(noun_of(scene, key), key not in wanted) for key in deed.things]
    names = [f"the {'wrong ' * (other and noun in confused)}{noun}" for noun, other in nouns]
    first, second = (*names, "something", "something")[:2]
    if deed.verb == "Put":
        return f"put {first} {_whither(scene, deed, names)}"
    verb = deed.verb.lower()[:20] if deed.verb.isalpha() else "do something to"
    words = _DEEDS.get(deed.verb, f"{verb} {{0}}").format(first, second)
    if names[1:] and deed.verb != "Pour":
        words += f" {_JOINED_BY.get(deed.verb, 'with')} {second}"
    return f"{words} ({deed.setting[:80]})" if deed.setting else words


def _whither(scene: Scene, put: Deed, names: list[str]) -> str:
    if not names[1:]:
        return "down"
    if put.setting and names[2:]:
        return f"{put.setting[:40]} {names[2]}"
    inside = put.things[1] in scene.things and scene[put.things[1]].bears == "inside"
    return f"{'in' if inside else 'on'} {names[1]}"


def quoted(words: str) -> str:
    words = " ".join(words.split()).rstrip(".")
    cut = words if len(words) <= _MOST_QUOTED else words[:_MOST_QUOTED].rstrip() + "..."
    return f'"{cut}"'


def turns(first: int, last: int) -> str:
    return f"turn {first}" if first >= last else f"turns {first} to {last}"


def _plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    if head.endswith(("x", "ch", "sh", "ss")):
        head += "es"
    elif head.endswith("y") and head[-2:-1] not in "aeiou":
        head = head[:-1] + "ies"
    elif not head.endswith("s"):
        head += "s"
    return head + of + rest
