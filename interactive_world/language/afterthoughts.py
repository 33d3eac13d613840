"""Stray words after an order that can only be describing its thing."""

from interactive_world.language.lexicon import tables
from interactive_world.language.sentence import Sentence
from interactive_world.language.syntax import Link, Phrase, Step, replace
from interactive_world.language.tokens import Reader

_OF_ONE_THING = ("Open", "Close", "TurnOn", "TurnOff", "Grab", "Walk", "LookAt", "Sit")
_LEADS = ("relation", "relative", "rank", "rank_lead", "posed", "immediate", "bearing", "pointing")
_ALTERING = ("altering", "adverb", "condition", "postponed", "denial", "unit", "harm", "slight")


def is_complete(step: Step) -> bool:
    """Whether stray words can't be the place, tool or amount that it still lacks."""
    wanted = 2 if step.verb in ("Put", "PutInside") else int(step.verb in _OF_ONE_THING)
    return bool(wanted) and len(step.args) == wanted and not step.args[-1].pronoun


def is_description(words: str) -> bool:
    said = Reader(tuple(words.replace(",", " ").split()))
    first = said.word()
    participle = first.endswith(("ed", "ing")) and first not in tables()["particle"]
    placed = said.sees(*_LEADS) and said.peek("relation") not in ("to", "into", "onto", "for")
    return (
        len(said.words) > 1
        and (participle or placed)
        and not any(
            word[0].isdigit() or said.sees(*_ALTERING, ahead=at)
            for at, word in enumerate(said.words)
        )
    )


def with_unclear(step: Step, words: str) -> Step:
    """The thing must then be clear without them, or the person asks which is meant."""
    return replace(step, args=(*step.args[:-1], replace(step.args[-1], unclear=words)))


def add_afterthought(sentence: Sentence, start: int) -> bool:
    """Take the words since ``start`` as more about the order before the pause, if they can be."""
    reader, steps = sentence.reader, sentence.steps
    if len(steps) <= sentence.first or reader.words[start - 1] != "," or steps[-1].negated:
        return False
    if not (is_complete(steps[-1]) and is_description(words := reader.since(start))):
        return False
    steps[-1] = with_unclear(steps[-1], words)
    return True


def with_doors_chosen(steps: list[Step]) -> list[Step]:
    """ "Put it in the cupboard. Use the left door" says which cupboard."""
    kept: list[Step] = []
    for step in steps:
        door = step.args[0] if step.verb == "Use" and step.args and not step.negated else Phrase()
        order = kept[-1] if kept else step
        if door.noun == "door" and order.verb in ("Open", "PutInside") and is_complete(order):
            leaf = Link("behind", (replace(door, links=door.links[:1]),))
            place = replace(order.args[-1], links=(*order.args[-1].links, leaf))
            if place.noun.rpartition(" ")[2] in tables()["casing"]:
                kept[-1] = replace(order, args=(*order.args[:-1], place))
                continue
        kept.append(step)
    return kept
