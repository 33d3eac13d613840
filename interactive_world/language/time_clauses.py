"""Clauses that say when: "once you are there", "before you shut it", "in ten minutes"."""

from interactive_world.language.amounts import read_measure
from interactive_world.language.clauses import read_clause
from interactive_world.language.frames import steps_of
from interactive_world.language.lexicon import tables, verb_of_gerund
from interactive_world.language.ordering import UNORDERED, mentions
from interactive_world.language.sentence import Sentence
from interactive_world.language.syntax import MOVEMENTS, REMARKS, Step, replace
from interactive_world.language.tokens import Reader


def read_time_clause(sentence: Sentence, word: str) -> None:
    """ "Once you are there, ..." follows on; "when it beeps, ..." is for another time."""
    reader = sentence.reader
    follows = reader.word() in ("you", "that") or reader.word().endswith("ing")
    acted = any(step.verb not in REMARKS for step in sentence.steps)
    arrives = reader.peek("arriving") and not reader.peek("over", 2)
    opens = all(step.verb in ("Remark", "Yes") and not step.manner for step in sentence.steps)
    length = reader.length("finished")
    whole = reader.word(length) in (",", "you", "please") or reader.peek("verb", length)
    if word in ("once", "when", "after", "as") and length and whole and (opens or acted):
        reader.at += length
        sentence.awaits = not acted
        return
    recalled = word == "after" and "you" in reader.words[reader.at + 1 :]
    if word == "before" and (steps := _read_action(reader, "deferred")):
        sentence.steps += mentions(steps)
        sentence.deferred += steps
        return
    if word == "after" and not recalled and (steps := _read_action(reader, "given")):
        sentence.steps += steps
        return
    due = (follows and acted) or arrives or recalled
    start, measure = reader.at, read_measure(reader)
    further = any(said in tables()["further"] for said in reader.words[start : reader.at])
    if word == "after" and measure and measure[1] == "s" and further:
        sentence.add(start, Step("Wait", amount=measure[0]))
        return
    if measure or (word in ("once", "when", "after") and not due):
        sentence.drop_rest()
        return
    reader.at += 1
    while not reader.at_pause and reader.word() != "you":
        if reader.peek("verb") and reader.word(-1) not in ("you", "the", "to"):
            break
        reader.at += 1


def add_with_time_clause(sentence: Sentence, start: int, steps: list[Step], word: str) -> bool:
    """ "Shut it after you put the quiche in"."""
    sentence.reader.at += 1
    role = "given" if word == "after" else "deferred"
    timed = [] if sentence.negated else _read_action(sentence.reader, role)
    if not timed:
        sentence.reader.at -= 1
    elif word == "after":
        sentence.steps += mentions(steps) + timed
        sentence.add(start, *steps)
    else:
        sentence.add(start, *steps)
        sentence.steps += timed
    return bool(timed)


def _read_action(reader: Reader, role: str) -> list[Step]:
    """The steps of "you shut it" or "shutting it", if that is an action that could be ordered."""
    start = reader.at
    word = verb_of_gerund(reader.word())
    if word:
        frame = tables()["verb"].meanings[word]
        reader.at += 1
    else:
        frame = reader.take("verb") if reader.skip("you") else ""
        word = reader.since(start + 1)
    steps = steps_of(read_clause(reader, frame, word)) if frame else []
    named = [arg for step in steps for arg in step.args if arg.text]
    spoken = reader.at > start + 1 + (reader.words[start : start + 1] == ("you",))
    vague = any(arg.pronoun == "anything" or arg.determiner == "any" for arg in named)
    paced = steps and all(step.verb in MOVEMENTS and step.amount for step in steps)
    if not ((named or paced) and spoken) or vague or any(step.verb in UNORDERED for step in steps):
        reader.at = start
        return []
    return [replace(step, role=role, text=reader.since(start)) for step in steps]


def is_for_later(reader: Reader, at_once: bool = False) -> bool:
    """Whether the words put something off, anywhere in them or else ``at_once``."""
    for at in range(1 if at_once else len(reader.words) - reader.at):
        span = read_measure(reader.fork(at + 1)) if reader.word(at) == "in" else None
        delayed = span and span[1] == "s" and reader.word(at + 1) != "for"
        if delayed or reader.peek("postponed", at) or reader.peek("deferring", at):
            return True
    return False


def is_delay(reader: Reader, frame: str, measures: dict[str, float]) -> bool:
    """ "Take it out in ten minutes" is for later."""
    if "s" not in measures or frame == "wait":
        return False
    words = reader.words
    return any(
        word in ("in", "after")
        and read_measure(reader.fork(at + 1 - reader.at)) is not None
        and words[at + 1] != "for"
        for at, word in enumerate(words[: reader.at - 1])
    )
