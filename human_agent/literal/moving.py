"""Steps that move the person or their eyes."""

from interactive_world.language.resolver import Resolution, resolve
from interactive_world.language.surroundings import Things, gap_m, is_loose
from interactive_world.language.syntax import IDLE, Step
from interactive_world.language.word_lists import listed
from interactive_world.protocol import STEP_M, Sighting

from .plan import Unable
from .turn import Pause, Turn

AHEAD_DEG = 75


def walk(turn: Turn, step: Step) -> None:
    just_seated = any(command.verb == "Sit" for command in turn.plan.commands[-1:])
    if step.manner == "face" and just_seated:
        return
    if step.manner == "face" and not turn.percept.sighted:
        _face(turn, step)
        return
    if not step.args:
        if turn.lead is None and not any(s.args for s in turn.steps[turn.at + 1 :]):
            raise Unable("Where should I go?")
        return
    if step.manner == "carry" and len(step.args) > 1:
        take_along(turn, step, 1)
    found = turn.find(step, 0)
    if _is_on_the_way(turn, step, found):
        return
    things = turn.things(found.handles)
    if len(things) > 1 and not found.doubt and (place := _place_of_next_step(turn, things)):
        found, things = Resolution((place.handle,)), [place]
    if len(things) > 1 and found.doubt != "unknowable" and _any_will_do(turn, step, things):
        # Going up to one of several neighbours decides nothing.
        turn.plan.add("Walk", turn.plan.around.by_distance(things)[0].handle)
        turn.memory.notice(*found.handles)
        turn.station = ""
        return
    turn.station = turn.one(step, 0, found)
    turn.plan.add("Walk", turn.station)
    if step.manner == "carry" and turn.station in turn.percept.by_handle:
        _ask_what_next(turn)


def _any_will_do(turn: Turn, step: Step, things: Things) -> bool:
    """Not if they are sent to one chair among several, and are told no more."""
    alone = sum(other.verb not in IDLE for other in turn.steps) == 1
    apart = all(t.parent is None and t.noun != "counter" for t in things)
    single = alone and apart and not step.args[0].plural and turn.context().looking
    return _are_together(things) and not single


def _is_on_the_way(turn: Turn, step: Step, found: Resolution) -> bool:
    """ "Go down the hall and open the first door" counts the doors from where they stand."""
    place = turn.plan.around.place
    here = found.only and place(found.only) and place(found.only) is place(turn.percept.room)
    along = any(f"{word} {step.args[0].text}" in step.text for word in listed("lengthways"))
    onward = any(later.args and later.verb not in IDLE for later in turn.steps[turn.at + 1 :])
    return bool(here) and along and onward and not turn.plan.moved


def take_along(turn: Turn, step: Step, index: int) -> None:
    """What is to be carried is the one in hand, if they hold one that fits."""
    found = turn.find(step, index)
    held = tuple(handle for handle in found.handles if handle in turn.plan.held)
    carried = turn.one(step, index, Resolution(held) if len(held) == 1 else found)
    turn.plan.take(turn.only_things([carried])[0].handle)
    if not index:
        _ask_what_next(turn)


def _ask_what_next(turn: Turn) -> None:
    """ "Take it to the fridge" leaves it in their hand, which the assistant may not expect."""
    if all(step.verb in IDLE for step in turn.steps[turn.at + 1 :]):
        turn.said.append("I'll keep hold of it. Where should I put it?")


def _place_of_next_step(turn: Turn, places: Things) -> Sighting | None:
    """The counter of "go to the counter and pour the oats" is the one with the oats."""
    around = turn.plan.around
    for step in [step for step in turn.steps[turn.at + 1 :] if step.args][:1]:
        for phrase in reversed(step.args) if step.verb == "Pour" else step.args:
            if not phrase.noun or step.negated:
                continue
            things = turn.things(resolve(phrase, turn.percept, turn.context()).handles)
            holding = [p for p in places if any(p in around.holders(t) for t in things)]
            if len(holding) == 1:
                return holding[0]
    return None


def _face(turn: Turn, step: Step) -> None:
    """Without sight, turning to face something must not set them walking."""
    if not turn.plan.moved:
        thing = turn.only_things([turn.one(step)])[0]
        turn.plan.add("Turn", amount=float(round(turn.plan.around.bearing_deg(thing))))


def turn_round(turn: Turn, step: Step) -> None:
    if step.amount is not None:
        turn.plan.add("Turn", amount=step.amount)
    elif not _heads_somewhere(turn):
        raise Unable("Which way should I turn?")


def forward(turn: Turn, step: Step) -> None:
    if step.amount is not None or not _heads_somewhere(turn):
        turn.plan.add("Forward", amount=STEP_M if step.amount is None else step.amount)


def _heads_somewhere(turn: Turn) -> bool:
    return any(step.verb == "Walk" and step.args for step in turn.steps[turn.at + 1 :])


def side_step(turn: Turn, step: Step) -> None:
    metres = step.amount or 0.0
    degrees = 90.0 if metres > 0 else -90.0
    turn.plan.add("Turn", amount=degrees)
    turn.plan.add("Forward", amount=abs(metres))
    turn.plan.add("Turn", amount=-degrees)


def look_down(turn: Turn, step: Step) -> None:
    """At a table or counter, that is what they look at."""
    if turn.plan.commands:
        raise Pause
    tops = [
        top
        for top in turn.plan.around.tops_at_hand()
        if abs(turn.plan.around.bearing_deg(top)) < AHEAD_DEG
    ]
    if tops:
        turn.plan.add("LookAt", tops[0].handle)
    else:
        turn.plan.add("LookScan")


def look_at(turn: Turn, step: Step) -> None:
    if step.manner == "down" and not turn.find(step, 0).handles:
        look_down(turn, step)
        return
    handles = turn.several(step)
    things = turn.things(handles)
    if step.manner == "dial" and any("switch" in thing.affordances for thing in things):
        raise Unable("What should I set it to?")
    closely = any(thing.unreadable for thing in things) and not turn.sought
    if len(things) > 1 and not (closely or any(map(is_loose, things))) and _are_together(things):
        handles = [turn.plan.around.by_distance(things)[0].handle]
    for handle in handles:
        looked = turn.plan.commands and turn.plan.commands[-1].verb == "LookAt"
        if handle not in turn.percept.by_handle:
            turn.plan.add("Walk", handle)
        elif not (
            looked
            and any(c.verb == "LookAt" and c.targets == (handle,) for c in turn.plan.commands)
        ):
            turn.plan.add("LookAt", handle)


def _are_together(things: Things) -> bool:
    """Whether each is within a step of another."""
    alike = len({(thing.noun, thing.room) for thing in things}) == 1
    return alike and all(any(gap_m(a, b) < 1.0 for b in things if b is not a) for a in things)
