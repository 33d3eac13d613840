"""A thing named with no verb, which may be more about the last one."""

from interactive_world.language.clauses import Clause, place_of
from interactive_world.language.frames import steps_of
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.sentence import Sentence
from interactive_world.language.syntax import Link, Phrase, Step, replace

_SAID_ONCE_FOR_SEVERAL = (
    *("LookAt", "Check", "Open", "Close", "Grab"),
    *("TurnOn", "TurnOff", "Detach", "Wipe", "Cut", "Flip"),
)


def add_name(sentence: Sentence, start: int, phrase: Phrase, stated: bool = False) -> None:
    """A bare description adds to the last thing spoken of, if it can be the same thing."""
    if stated:
        phrase, sentence.fronted = replace(phrase, links=phrase.links + sentence.fronted), ()
    listed = start and sentence.reader.words[start - 1] in tables()["listing"]
    before = sentence.steps[-1] if len(sentence.steps) > sentence.first else None
    words = sentence.reader.words
    if phrase.noun and words[start - 1] == "," and "and" in words[sentence.reader.at :]:
        # The middle of "the sheet, the blue note and the green one".
        listed = listed or words[words.index("and", sentence.reader.at) + 1 :][:1] == ("the",)
    if listed and not stated and before and before.verb in _SAID_ONCE_FOR_SEVERAL:
        if not phrase.noun and phrase.links and phrase.links[0].relation == "at":
            phrase = place_of(phrase.links) or phrase
        sentence.add(start, replace(before, args=(phrase,)))
        return
    put = before and before.verb in ("Put", "PutInside") and not (phrase.noun or stated)
    if put and before and sentence.reader.words[start - 1] == "then":
        sentence.add(start, replace(before, args=(phrase, *before.args[1:])))
        return
    if listed and not stated and before and before.verb == "Pour":
        if phrase.noun and phrase.noun == before.args[0].noun != before.args[1].noun:
            sentence.add(start, replace(before, args=(phrase, before.args[1])))
            return
        (step,) = steps_of(Clause("pour", "pour", [phrase]))
        vessel = step.args[0] if step.args[0].text else before.args[0]
        sentence.add(start, replace(before, args=(vessel, step.args[1]), amount=None))
        return
    for at in reversed(range(len(sentence.steps))):
        step = sentence.steps[at]
        if step.verb == "Remark":
            continue
        if step.args and step.verb not in ("Skip", "Warn", "Mention") and not step.negated:
            last = step.args[-1]
            if step.verb == "Name" and is_room(last):
                room = Link("in", (replace(last, links=()),))
                phrase = replace(phrase, links=(*phrase.links, *last.links, room))
                sentence.steps[at] = replace(step, args=(phrase,))
                return
            same = not phrase.noun or stem(phrase.noun) in stem(last.noun)
            same = same and sentence.reader.words[start - 1] != "but"
            if same and not last.pronoun and (phrase.links or phrase.colors) and not is_room(last):
                sentence.steps[at] = replace(step, args=(*step.args[:-1], last.refined(phrase)))
                return
        break
    sentence.add(start, Step("Name", (phrase,), manner="stated" if stated else ""))


def is_room(phrase: Phrase) -> bool:
    return phrase.noun in tables()["room"]


def is_bare_name(phrase: Phrase) -> bool:
    """Whether words without "the" are a name, as "top drawer" is and "sing loudly" is not."""
    known = not phrase.noun or stem(phrase.noun).split()[-1] in tables()["noun"]
    return known or is_room(phrase) or bool(phrase.colors) or phrase.text == phrase.noun.split()[0]
