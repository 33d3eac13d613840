"""What a statement brings to mind, and so what "it" means next."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from interactive_world.language.clauses import place_of
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.resolver import Resolution
from interactive_world.language.syntax import Phrase, Step

from .arguments import counted_as_told

if TYPE_CHECKING:
    from .turn import Turn

_HARMLESS = ("LookAt", "Flip", "Skip", "Warn")


def is_bare(phrase: Phrase) -> bool:
    """Whether it is "it", "them" or "that one", and no more."""
    pointing = phrase.pronoun in ("it", "that", "them") or phrase.determiner == "that"
    return pointing and not (phrase.noun or phrase.links or phrase.colors)


def mention(turn: Turn, step: Step) -> None:
    phrase = counted_as_told(step.args[0], turn.steps[: turn.at])
    if turn.lost and is_bare(phrase) and not turn.in_hand(phrase):
        return
    found = turn.meant(phrase)
    if not found.handles and step.manner == "placed":
        found = by_place_in_row(turn, phrase)
        if not found.handles and turn.sought and phrase.links[0].relation == "under":
            found = turn.meant(place_of(phrase.links) or phrase)
    elif not found.handles and (told := by_learnt_name(turn, phrase)):
        found = Resolution((told,))
    if step.verb in ("Mention", "Locate") and step.args[1:]:
        learn_name(turn, step.args[1], found)
    if handle := turn.in_hand(phrase) or found.only:
        turn.notice(handle)
        turn.stated.append(handle)
    elif (things := turn.things(found.handles)) and (phrase.noun or not found.doubt):
        turn.memory.notice(*(thing.handle for thing in things))
    elif loses_thread(turn, step):
        turn.memory.lost = True


def by_place_in_row(turn: Turn, phrase: Phrase) -> Resolution:
    """ "The lentils are second from the left" is about whatever stands there."""
    ranked = any(link.relation == "rank" for link in phrase.links)
    if not (phrase.noun and ranked) or turn.meant(Phrase(phrase.noun)).handles:
        return Resolution()
    found = turn.meant(replace(phrase, noun="", plural=False))
    learn_name(turn, phrase, found)
    return found


def learn_name(turn: Turn, phrase: Phrase, found: Resolution) -> None:
    if phrase.noun and found.only in turn.percept.by_handle and found.only:
        turn.memory.called[phrase.noun] = found.only


def by_learnt_name(turn: Turn, phrase: Phrase) -> str:
    """The tin that "the lentils", or "them", is once they have been told so."""
    for name, handle in turn.memory.called.items():
        plural = phrase.pronoun == "them" and stem(name) != name and not turn.lost
        latest = plural and turn.memory.focus[:1] == [[handle]]
        named = stem(phrase.noun) == stem(name) and not phrase.links
        if (named or latest) and handle in turn.percept.by_handle:
            return handle
    return ""


def loses_thread(turn: Turn, step: Step) -> bool:
    """Whether a statement whose subject they can't place may have been about some thing."""
    phrase = step.args[0]
    if phrase.pronoun or phrase.noun.rpartition(" ")[2] in tables()["abstract"]:
        return False
    # "The next ingredient is cocoa" names one thing twice. Either will do, and the last decides.
    clause = [at for at, s in enumerate(turn.steps) if s.text == step.text and s.args]
    twins = [at for at in clause if abs(at - turn.at) == 1]
    if any(at > turn.at or turn.meant(turn.steps[at].args[0]).handles for at in twins):
        return False
    # "No peanuts are listed" brings up no thing.
    before = turn.steps[: min([turn.at, *twins])][-1:]
    denied = "not" in step.text.split() or any(s.verb == "No" for s in before)
    return bool(phrase.determiner) or not denied


def doubted(turn: Turn, step: Step, found: Resolution) -> Resolution:
    """What "it" might be after a statement that they couldn't follow: never one sure thing."""
    things = turn.things(found.handles)
    undoing = step.negated or step.verb in _HARMLESS or (step.verb, len(step.args)) == ("Put", 1)
    if undoing and found.only in turn.plan.held:
        return found
    nouns = {thing.noun for thing in things}
    rooms = {thing.room for thing in things}
    alike = [t.handle for t in turn.percept.things if t.noun in nouns and t.room in rooms]
    return Resolution(tuple(alike), sure=False)
