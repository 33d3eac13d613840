"""Going through the steps of an instruction, in order."""

from collections.abc import Callable
from dataclasses import replace

from interactive_world.language.parser import parse
from interactive_world.language.syntax import IT, REMARKS, Phrase, Step
from interactive_world.language.word_lists import listed
from interactive_world.protocol import Command

from . import speech
from .antecedents import spelt_out
from .corrections import refrain, use
from .covers import cover_in, uncover
from .devices import cook, turn_off, turn_on, use_computer
from .finding import check, go_by_lead, locate, search
from .furniture import attach, detach, sit
from .handling import close_thing, drop, grab, open_thing
from .mentions import mention
from .moving import forward, look_at, look_down, side_step, turn_round, walk
from .placing import put
from .plan import Unable
from .pouring import pour
from .questions import about_state
from .states import ensure, put_where_it_goes
from .tools import cut, stir, wipe
from .turn import Pause, Turn

MAX_COMMANDS = 40
_COUNTING = ("Grab", "Put", "PutInside", "Pour", "Cut", "Open", "Close")


def follow(turn: Turn, words: str, start: int = 0) -> None:
    """Do the steps from ``start`` on, as far as they can be done without guessing."""
    turn.steps = parse(words)
    turn.memory.words, turn.memory.asked = words, ""
    turn.lead = turn.memory.lead
    reached = start
    try:
        for reached in range(start, len(turn.steps)):
            turn.at = reached
            if len(turn.plan.commands) >= MAX_COMMANDS:
                raise Unable("That's a lot at once. Tell me the rest when I've done this.")
            _do(turn, turn.steps[turn.at])
        reached = len(turn.steps)
        if turn.lead is not None:
            turn.at = turn.lead
            go_by_lead(turn, turn.steps[turn.at])
    except Pause:
        turn.memory.at = reached
        turn.memory.lead = None if turn.memory.searched else turn.lead
        return
    except Unable as reason:
        turn.said.append(str(reason))
    turn.memory.forget_instruction()


def asks_for_nothing(steps: tuple[Step, ...]) -> bool:
    return all(
        step.verb in (*REMARKS, "Ask", "Read") or step.manner == "belongs" or step.awaits
        for step in steps
    )


def _do(turn: Turn, step: Step) -> None:
    turn.lost = turn.memory.lost
    if step.awaits and turn.plan.intended:
        return
    if step.negated or step.verb in ("Skip", "Warn"):
        refrain(turn, step)
    elif step.manner == "ensure":
        ensure(turn, step)
    elif step.manner == "belongs":
        put_where_it_goes(turn, step)
    elif step.role == "given" and _is_done(turn, step):
        return
    elif cover := cover_in(turn, step):
        uncover(turn, cover)
    elif step.manner == "find":
        search(turn, step)
    elif step.verb == "Mention" and _is_likewise(step):
        _name(turn, replace(step, verb="Name", manner=""))
    elif step.verb not in ("Remark", "Yes"):
        _check_count(turn, step)
        _HANDLERS.get(step.verb, _act)(turn, spelt_out(turn, step))


def _check_count(turn: Turn, step: Step) -> None:
    """ "Two eggs" is neither all six nor the only one."""
    index = int(step.verb == "Pour")
    if step.verb not in _COUNTING or not step.args[index:]:
        return
    phrase = step.args[index]
    known = len(turn.find(step, index).handles) if phrase.count and phrase.plural else 0
    if known and known != phrase.count and not turn.listed_things(step, index):
        raise Unable(
            f"You said {phrase.count}, and I know of {known}. Tell me which, one at a time."
        )


def _is_likewise(step: Step) -> bool:
    return step.text.removeprefix(f"{step.args[0].text} ") in listed("likewise")


def _is_done(turn: Turn, step: Step) -> bool:
    """ "After you pour the oats" may speak of what they have just done."""
    meant = [turn.find(step, at).handles for at, arg in enumerate(step.args) if arg.text]
    return any(
        command.verb == step.verb and all(set(handles) & set(command.targets) for handles in meant)
        for command in turn.percept.finished
    )


def _act(turn: Turn, step: Step) -> None:
    if not step.args and step.verb in ("AnswerPhone", "Flip", "Raise"):
        step = replace(step, args=(Phrase() if step.verb == "AnswerPhone" else IT,))
    targets = [turn.one(step, index) for index in range(len(step.args))]
    turn.plan.add(step.verb, *targets, amount=step.amount, option=step.option)


def _no(turn: Turn, step: Step) -> None:
    turn.stopped = turn.stopped or all(s.verb == "No" for s in turn.steps)


def _resume(turn: Turn, step: Step) -> None:
    turn.stopped = False


def _stop(turn: Turn, step: Step) -> None:
    turn.stopped = True


def _wait(turn: Turn, step: Step) -> None:
    if step.text == "wait a minute" and turn.percept.routine:
        turn.stopped = True
    elif step.manner == "until":
        turn.plan.add("Wait", amount=_time_just_set(turn))
    else:
        turn.plan.add("Wait", amount=step.amount)


def _time_just_set(turn: Turn) -> float | None:
    """ "Run it for three minutes, and wait until it finishes"."""
    timed = [s.amount for s in turn.steps[: turn.at][-1:] if s.verb == "TurnOn" and s.amount]
    if not timed:
        raise Unable("How long should I wait?")
    return timed[0]


def _unclear(turn: Turn, step: Step) -> None:
    if step.manner != "fragment" or all(s.verb == "Unclear" for s in turn.steps):
        raise Unable(speech.not_understood(step.text))
    if " " in step.text and "," not in step.text:
        turn.memory.lost = True
        turn.said.append(f'I didn\'t catch "{step.text[:60]}".')


def _name(turn: Turn, step: Step) -> None:
    """A thing named with no verb: the replacement for one refused, or the place to look."""
    if (turn.plan.corrections and step.manner != "stated") or (turn.refused and not step.manner):
        use(turn, step)
    elif turn.sought and any(
        "open" in t.affordances for t in turn.things(turn.find(step, 0).handles)
    ):
        turn.lead = turn.at
    elif poured := _pour_to_repeat(turn, step):
        vessel = turn.one(replace(step, verb="Pour"))
        turn.plan.add("Pour", vessel, poured.targets[1], amount=poured.amount)
    elif (
        turn.memory.repeats
        and not step.manner
        and all(s.verb in ("Name", *REMARKS) for s in turn.steps)
    ):
        args = step.args if turn.memory.repeats == "LookAt" else (Phrase(), *step.args)
        _do(turn, replace(step, verb=turn.memory.repeats, args=args))
    elif step.role == "sequel" and _goes_on_pouring(turn, step):
        pour(turn, replace(step, verb="Pour", args=(Phrase(), *step.args)))
    elif step.role == "sequel" and (last := _put_to_repeat(turn, step)):
        turn.plan.add(last.verb, turn.one(step), last.targets[1], option=last.option)
    elif step.role == "sequel" and (verb := _switching_to_repeat(turn, step)):
        turn.plan.add(verb, turn.one(replace(step, verb=verb)))
    else:
        mention(turn, step)
        if len(turn.steps) == 1 and step.manner != "stated":
            known = turn.find(step, 0).handles
            raise Unable("What should I do with it?" if known else speech.not_understood(step.text))


def _pour_to_repeat(turn: Turn, step: Step) -> Command | None:
    """After sugar has gone into one mug, "same for the white mug" names the next to get some."""
    done = (*turn.percept.finished, *turn.plan.commands)
    last = next((command for command in reversed(done) if command.verb != "Put"), None)
    later = [s for s in turn.steps[turn.at + 1 :] if s.verb not in ("Name", *REMARKS)]
    if not last or last.verb != "Pour" or later or step.manner:
        return None
    nouns = [thing.noun for thing in turn.things(last.targets)]
    named = {thing.noun for thing in turn.things(turn.find(step, 0).handles)}
    return last if len(set(nouns)) == 2 and named == {nouns[0]} else None


def _goes_on_pouring(turn: Turn, step: Step) -> bool:
    """ "Pour in the oats. Then the honey.", unless more is said about what to do with it."""
    done = [command.verb for command in turn.plan.commands if command.verb != "Put"]
    later = [s for s in turn.steps[turn.at + 1 :] if s.verb not in ("Name", "Stir", *REMARKS)]
    things = turn.things(turn.find(step, 0).handles)
    return done[-1:] == ["Pour"] and not later and any("pour" in t.affordances for t in things)


def _put_to_repeat(turn: Turn, step: Step) -> Command | None:
    """ "Put the pie in the oven, and then the quiche too", unless more is said about it."""
    last = turn.plan.commands[-1] if turn.plan.commands else None
    later = [s for s in turn.steps[turn.at + 1 :] if s.verb not in ("Name", *REMARKS)]
    things = turn.things(turn.find(step, 0).handles)
    placed = last and last.verb in ("Put", "PutInside") and len(last.targets) == 2
    return last if placed and not later and any("grab" in t.affordances for t in things) else None


def _switching_to_repeat(turn: Turn, step: Step) -> str:
    """ "Turn on the pump. Then the mixer.", unless more is said about it."""
    verbs = [c.verb for c in turn.plan.commands[-1:] if c.verb in ("TurnOn", "TurnOff")]
    later = [s for s in turn.steps[turn.at + 1 :] if s.verb not in ("Name", *REMARKS)]
    things = turn.things(turn.find(step, 0).handles)
    switched = any("switch" in thing.affordances for thing in things)
    return verbs[0] if verbs and switched and not later else ""


def _ask(turn: Turn, step: Step) -> None:
    spoken_of = turn.things(turn.memory.focus[0] if turn.memory.focus else turn.plan.held)
    answer = about_state(turn, step.text) or speech.answer(step.text, spoken_of, turn.percept)
    turn.said.append(answer)


def _read(turn: Turn, step: Step) -> None:
    things = turn.things(turn.find(step, 0).handles) if step.args else []
    if not step.args or (not things and step.args[0].pronoun):
        _ask(turn, step)
    else:
        turn.said.append(
            speech.read_out(things or [t for t in turn.percept.things if t.in_view], turn.percept)
        )


_HANDLERS: dict[str, Callable[[Turn, Step], None]] = {
    "Walk": walk,
    "Turn": turn_round,
    "Forward": forward,
    "SideStep": side_step,
    "LookAt": look_at,
    "LookDown": look_down,
    "Use": use,
    "Search": search,
    "Locate": locate,
    "Check": check,
    "Open": open_thing,
    "Close": close_thing,
    "Grab": grab,
    "Put": put,
    "PutInside": put,
    "Pour": pour,
    "Stir": stir,
    "Cut": cut,
    "Wipe": wipe,
    "Drop": drop,
    "Sit": sit,
    "Attach": attach,
    "Detach": detach,
    "TurnOn": turn_on,
    "TurnOff": turn_off,
    "Cook": cook,
    "UseComputer": use_computer,
    "No": _no,
    "Resume": _resume,
    "Stop": _stop,
    "Wait": _wait,
    "Unclear": _unclear,
    "Mention": mention,
    "Name": _name,
    "Ask": _ask,
    "Read": _read,
}
