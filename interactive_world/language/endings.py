"""What comes after an order and bears on it: a condition, a purpose, a means, or stray words."""

from interactive_world.language.afterthoughts import is_complete, is_description, with_unclear
from interactive_world.language.clauses import Clause, read_clause
from interactive_world.language.frames import steps_of
from interactive_world.language.lexicon import tables, verb_of_gerund
from interactive_world.language.links import leads_verb
from interactive_world.language.ordering import mentions
from interactive_world.language.sentence import Sentence
from interactive_world.language.syntax import IT, REMARKS, Step, replace
from interactive_world.language.time_clauses import add_with_time_clause
from interactive_world.language.tokens import Reader

# How these are done is the person's own business: "open it by pulling the handle".
_ENDS_IN_THEMSELVES = ("Open", "Close", "TurnOn", "TurnOff", "Grab", "Walk", "LookAt")
# Whatever else was said, it is safe to stop and to leave a thing alone.
_HARMLESS = (*REMARKS, "Stop", "Skip", "Read", "Search", "Unclear")


def finish(sentence: Sentence, start: int, clause: Clause, steps: list[Step]) -> None:
    """Add the steps of a clause, in the light of what follows it."""
    reader = sentence.reader
    if reader.word(-1) == "only" and reader.peek("condition", -1):
        reader.at -= 1
    if steps and reader.peek("moot") == steps[0].verb and not sentence.negated:
        reader.take("moot")
        steps = [replace(step, manner="ensure") for step in steps]
    polite = reader.peek("courtesy") or reader.peek("courtesy", 1)
    if reader.peek("condition") and not (polite or sentence.negated):
        sentence.drop_rest()
        return
    if reader.word() == "by" and leads_verb(reader) and not sentence.negated:
        clause, steps = _by_means(reader, clause, steps)
    steps = _for_reading(reader, steps)
    if reader.peek("showing"):
        steps = [replace(s, verb="LookAt") if s.verb in ("Flip", "Raise") else s for s in steps]
    aside = reader.peek("aside")
    if (
        aside in ("before", "after")
        and steps
        and add_with_time_clause(sentence, start, steps, aside)
    ):
        return
    unplaced = _read_rest(sentence, steps) or _unused(clause, steps)
    if sentence.negated:
        sentence.denied = any(step.args or step.verb not in ("Open", "Close") for step in steps)
        manner = "yet" * clause.has("yet")
        steps = [replace(step, negated=True, manner=manner) for step in steps]
    elif unplaced and _only_describes(unplaced, steps):
        steps[-1] = with_unclear(steps[-1], unplaced)
    elif unplaced:
        steps = [
            step if step.verb in _HARMLESS else Step("Unclear", rival=step, unplaced=unplaced)
            for step in steps
        ]
    sentence.add(start, *(steps or [Step("Remark" if sentence.negated else "Unclear")]))


def _for_reading(reader: Reader, steps: list[Step]) -> list[Step]:
    """ "Get close to the box so I can read it" ends in a look, as "hold the box, up close" does."""
    start, close = reader.at, False
    while reader.word() == "," and reader.peek("close_up", 1):
        after = reader.fork(1 + reader.length("close_up", 1))
        if not (after.at_pause or after.sees("aside", "to_read", "manner")):
            break
        reader.at, close = after.at, True
    if reader.peek("to_read", 1):
        reader.skip(",")
    if reader.take("to_read"):
        while not reader.at_pause:
            reader.at += 1
    last = steps[-1] if steps and reader.at > start else Step("Remark")
    if last.verb in ("Flip", "Raise") or (last.verb == "Grab" and close):
        return [*steps[:-1], replace(last, verb="LookAt")]
    if last.verb in ("Walk", "Grab") and len(last.args) == 1 and not close:
        return [*steps, Step("LookAt", (IT,))]
    return steps


def _only_describes(words: str, steps: list[Step]) -> bool:
    return bool(steps) and is_complete(steps[-1]) and is_description(words)


def _by_means(reader: Reader, end: Clause, steps: list[Step]) -> tuple[Clause, list[Step]]:
    """ "Serve it by putting it on the table" is done by putting it on the table."""
    word = verb_of_gerund(reader.word(1))
    reader.at += 2
    clause = read_clause(reader, tables()["verb"].meanings[word], word)
    means = steps_of(clause)
    if steps and steps[0].verb in _ENDS_IN_THEMSELVES and steps[0].args:
        return end, steps
    if end.word == "serve":
        means = [replace(step, manner=step.manner or "serve") for step in means]
    meant = any(arg.pronoun for step in means for arg in step.args)
    named = mentions([Step("Mention", tuple(end.objects))]) if meant else []
    return clause, named + means if means else []


def _read_rest(sentence: Sentence, steps: list[Step]) -> str:
    """Pass over what is left of the clause. Gives any of it that may change the order."""
    reader, start = sentence.reader, sentence.reader.at
    aside, showing = reader.peek("aside"), reader.peek("showing")
    if reader.word() == "to" and not aside and reader.peek("verb", 1) in ("walk", "look"):
        reader.at += 1
    elif (aside and not (aside == "so" and reader.peek("verb", 1))) or _is_purpose(reader):
        limited = reader.peek("limit") and any(step.verb == "Pour" for step in steps)
        while not reader.done and reader.word() not in (",", "then"):
            if reader.word() == "and" and not showing and reader.peek("verb", 1):
                break
            reader.at += 1
        return reader.since(start) if limited else ""
    elif not reader.sees("verb", "opener", "shunning"):
        remark = reader.sees("subject", "pronoun", "connective", "clause_start")
        remark = remark and not reader.peek("adverb")
        sentence.skip_clause()
        return "" if remark else reader.since(start)
    return ""


def _is_purpose(reader: Reader) -> bool:
    return reader.word() == "to" and leads_verb(reader) and not reader.peek("verb")


def _unused(clause: Clause, steps: list[Step]) -> str:
    """A word that was read, but that the steps can't honour."""
    verbs = {step.verb for step in steps}
    if clause.has("twice") and verbs.isdisjoint({"Turn", "Forward", "SideStep", "Stir"}):
        return "twice"
    if clause.has("inverted") and not verbs.isdisjoint({"Put", "PutInside", "PutOnFloor"}):
        return "upside down"
    poured = [step.args[-1].text for step in steps if step.verb == "Pour" and not step.amount]
    return "half" if any(text.startswith("half") for text in poured) else ""
