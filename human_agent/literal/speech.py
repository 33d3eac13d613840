"""What the literal person says: short, and no more than they were asked."""

from collections.abc import Sequence

from interactive_world.language.describe import name_of
from interactive_world.language.resolver import Resolution, resolve
from interactive_world.language.surroundings import Surroundings, Things
from interactive_world.language.syntax import Phrase
from interactive_world.language.tokens import words_of
from interactive_world.language.word_lists import grouped, listed
from interactive_world.protocol import Percept

ONE_PLACE = "I don't have time to search. Which one place should I look in?"
CUT_SHORT = "That was too much to take in, so I only caught the first part."
UNSURE = "I'm not sure what you want me to do."


def not_understood(words: str) -> str:
    if not words or len(words) > 60:
        return "Sorry, I didn't understand that. What should I do?"
    return f'Sorry, I didn\'t understand "{words}". What should I do?'


def not_found(phrase: Phrase, percept: Percept) -> str:
    if phrase.pronoun or not (phrase.noun or phrase.links or phrase.colors):
        return "Which thing do you mean?"
    phrase = _unseen_landmark(phrase, percept) or phrase
    words = phrase.text.split()
    points = any(anchor.pronoun for link in phrase.links for anchor in link.anchors)
    if points or "," in phrase.text or len(words) > 12 or not (phrase.noun or phrase.determiner):
        return f"I can't tell which {phrase.noun or 'one'} you mean."
    said = " ".join(grouped("echo").get(word, [word])[0] for word in words)
    said = said.replace("me are", "I am")
    if not phrase.determiner and words[:1] != ["the"]:
        said = f"the {said}"
    return f"I can't see {said} from here." if percept.sighted else f"I can't find {said}."


def _unseen_landmark(phrase: Phrase, percept: Percept) -> Phrase | None:
    anchors = [anchor for link in phrase.links for anchor in link.anchors if anchor.noun]
    known = bool(phrase.noun and resolve(Phrase(phrase.noun), percept).handles)
    return next((a for a in anchors if known and a.text and not resolve(a, percept).handles), None)


def which(phrase: Phrase, found: Resolution, percept: Percept) -> str:
    """Ask by the plainest difference among the things that fit, without listing them."""
    things = [percept.by_handle[handle] for handle in found.handles if handle in percept.by_handle]
    if not things:
        return "Which room do you mean?"
    if found.doubt == "unknowable":
        reason = unreadable(things)
        if not percept.sighted and (phrase.colors or not reason):
            reason = "I can't see which that is."
        reason = reason or "I can't tell which that is."
        return f"{reason} {_ask(things, percept)}"
    if found.doubt == "elsewhere":
        return f"I don't see one on that side. {_ask(things, percept)}"
    if found.doubt == "unseen":
        landmark = _unseen_landmark(phrase, percept)
        reason = not_found(landmark, percept) if landmark else "I can't make out which that is."
        return f"{reason} {_ask(things, percept)}"
    return _ask(things, percept)


def _ask(things: Things, percept: Percept) -> str:
    if len(things) == 1:
        return f"Do you mean {name_of(things[0])}?"
    noun = things[0].noun if len({thing.noun for thing in things}) == 1 else "one"
    if (
        len(things) == 2
        and (noun == "one" or things[0].relation == "held")
        and name_of(things[0]) != name_of(things[1])
    ):
        return f"Do you mean {name_of(things[0])} or {name_of(things[1])}?"
    if noun == "one" or "grab" in things[0].affordances:
        return f"Which {noun} do you mean?"
    if len({thing.room for thing in things}) > 1:
        return f"Which {noun} do you mean, and in which room?"
    stacks = Surroundings(percept).down(things)
    if len(stacks) == 1 and len(stacks[0]) == len(things) <= 3:
        middle = ", the middle one" if len(things) == 3 else ""
        return f"Which {noun}: the top one{middle} or the bottom one?"
    if all(len(stack) == 1 for stack in stacks):
        return f"Which {noun} do you mean, counting from the left?"
    return f"Which {noun} do you mean: in which stack, and how far down?"


def unreadable(things: Things) -> str:
    reason = next((thing.unreadable.strip() for thing in things if thing.unreadable), "")
    return reason if not reason or reason[-1] in ".!?" else f"{reason}."


def read_out(things: Things, percept: Percept) -> str:
    if reason := unreadable(things):
        return reason
    if not percept.sighted:
        return "I can't see it, I'm afraid."
    if len(things) == 1 and things[0].text:
        return f'It says "{", ".join(things[0].text.splitlines())}".'
    return "I can't tell you that. I can show you, if you say what to look at."


def answer(question: str, spoken_of: Things, percept: Percept) -> str:
    """Questions about their own hands, and where they are, get answers. They are nobody's eyes."""
    words = set(words_of(question))
    topics = {topic for topic, signs in grouped("topic").items() if words.intersection(signs)}
    if "hands" in topics:
        hands = (percept.right_hand, percept.left_hand)
        held = [percept.by_handle[hand] for hand in hands if hand and hand in percept.by_handle]
        return (
            f"I'm holding {_listed([name_of(t) for t in held])}." if held else "My hands are empty."
        )
    if "touch" in topics:
        near = [t.noun for t in percept.things if t.within_reach and t.relation != "part"]
        nouns = [
            f"the {noun}" if near.count(noun) == 1 else f"more than one {noun}"
            for noun in dict.fromkeys(near)
        ]
        return f"I can feel {_listed(nouns[:3])}." if nouns else "There's nothing within reach."
    place = Surroundings(percept).place(percept.room)
    if place and ("room" in topics or any(asked in question for asked in listed("whereabouts"))):
        return f"I'm in the {place.name}."
    if "past" in topics:
        return "I don't remember."
    if "readiness" in topics:
        return "Yes. What should I do?"
    near_things = spoken_of or [t for t in percept.things if t.in_view or t.within_reach]
    if reason := unreadable(near_things):
        return reason
    if "print" in topics:
        return read_out(spoken_of, percept)
    return "I'm not sure. I was hoping you could tell me."


def _listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
