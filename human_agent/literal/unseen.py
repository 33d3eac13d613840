"""What the person does about a thing that they have not seen yet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from interactive_world.language.lexicon import tables
from interactive_world.language.resolver import Resolution, resolve
from interactive_world.language.syntax import Phrase

if TYPE_CHECKING:
    from .turn import Turn


def go_and_see(turn: Turn, phrase: Phrase, found: Resolution) -> bool:
    """Whether to put a step off, since earlier steps, going there or a look round may show it."""
    memory, plan = turn.memory, turn.plan
    waits = bool(plan.commands and (phrase.noun or phrase.links or memory.searched))
    if waits or _go_where_it_is(turn, phrase) or _go_to_room_told(turn, phrase, found):
        # What they expect to see on opening something won't be elsewhere in the room.
        memory.looked = memory.looked or plan.commands[-1].verb == "Open"
        return True
    if memory.looked or not _is_worth_a_look(turn, phrase, found):
        return False
    memory.looked = True
    plan.add("LookAround")
    return True


def room_told(turn: Turn) -> str:
    """The room that this speech says the lost thing is in."""
    places = [step.args[1] for step in turn.steps if step.verb == "Locate" and turn.sought]
    handles = [resolve(place, turn.percept).only for place in places]
    return next((h for h in handles if h and h not in turn.percept.by_handle), "")


def _go_to_room_told(turn: Turn, phrase: Phrase, found: Resolution) -> bool:
    plan, room = turn.plan, room_told(turn)
    elsewhere = room and plan.around.place(plan.room) != plan.around.place(room)
    if not (elsewhere and turn.may_defer and (phrase.noun or found.doubt == "unseen")):
        return False
    plan.add("Walk", room)
    return True


def _go_where_it_is(turn: Turn, phrase: Phrase) -> bool:
    plan, percept = turn.plan, turn.percept
    for link in reversed(phrase.links) if turn.may_defer and percept.sighted else ():
        if link.relation not in ("in", "on", "from", "of") or not link.anchors[0].noun:
            continue
        place = resolve(link.anchors[0], percept, turn.context()).only
        thing = percept.by_handle.get(place or "")
        shut = thing and "open" in thing.affordances and not plan.is_open(thing)
        if thing and shut and link.relation != "on":
            turn.open_up(thing)
            return True
        in_room = plan.around.place(plan.room) == plan.around.place(place or "")
        if place and not (thing.within_reach if thing else in_room):
            plan.add("Walk", place)
            return True
    return False


def _is_worth_a_look(turn: Turn, phrase: Phrase, found: Resolution) -> bool:
    percept = turn.percept
    if not percept.sighted or percept.routine or turn.memory.searched:
        return False
    if found.doubt == "unseen":
        return any(anchor.noun for link in phrase.links for anchor in link.anchors)
    if phrase.noun.partition(" ")[0] in tables()["denial"]:
        return False
    alike = turn.things(resolve(Phrase(phrase.noun), percept).handles)
    return bool(phrase.noun) and not any(t.in_view or "grab" not in t.affordances for t in alike)
