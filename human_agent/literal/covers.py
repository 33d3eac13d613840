"""Looking for a lost thing under something that can be lifted or pulled away."""

from dataclasses import replace

from interactive_world.language.surroundings import gap_m, is_in_line, is_loose
from interactive_world.language.syntax import IDLE, Phrase, Step
from interactive_world.protocol import Sighting

from .turn import Turn


def cover_in(turn: Turn, step: Step) -> Sighting | None:
    """The plate of "look under the plate" or "it's under the plate", if they may move it."""
    phrase = _cover_named(turn, step) if turn.sought else None
    covers = turn.things(turn.meant(phrase).handles) if phrase else []
    if not (phrase and covers) or not all({"grab", "push"} & set(t.affordances) for t in covers):
        return None
    return turn.only_things([turn.one(replace(step, verb="Walk", args=(phrase,)))])[0]


def _cover_named(turn: Turn, step: Step) -> Phrase | None:
    if step.manner == "under":
        return step.args[0]
    if step.verb == "Locate" and " under " in step.text and step.args[0].pronoun:
        return step.args[1] if step.text.partition(" under ")[2] == step.args[1].text else None
    if step.verb not in ("Name", "Mention") or not step.args[0].links:
        return None
    thing, link = step.args[0], step.args[0].links[-1]
    lost = [each.noun.split()[-1] for each in turn.missing]
    if link.relation != "under" or (thing.noun and thing.noun.split()[-1] not in lost):
        return None
    # "It's under the toaster" is about the drawer there.
    covers = turn.things(turn.meant(link.anchors[0]).handles)
    shut_away = (t for t in turn.percept.things if "open" in t.affordances and not is_loose(t))
    below = any(
        is_in_line(each, cover) and each.position[2] < cover.position[2] and gap_m(each, cover) < 1
        for each in shut_away
        for cover in covers
    )
    return None if below else link.anchors[0]


def uncover(turn: Turn, cover: Sighting) -> None:
    """If the same speech goes on to say how to move it, that is done instead."""
    turn.only_one_place(cover)
    turn.memory.searched = cover.handle
    later = (step for step in turn.steps[turn.at + 1 :] if step.verb not in IDLE)
    told_how = turn.steps[turn.at].verb in IDLE and any(later)
    if not told_how and cover.handle not in turn.plan.held:
        turn.plan.add("Grab" if is_loose(cover) else "Pull", cover.handle)
