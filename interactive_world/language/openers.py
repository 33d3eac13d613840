"""The words that lead up to a clause: politeness, joins, bans, conditions and second thoughts."""

from interactive_world.language.lexicon import stem, verb_of_gerund
from interactive_world.language.noun_phrases import read_phrase
from interactive_world.language.ordering import mentions
from interactive_world.language.sentence import Sentence
from interactive_world.language.syntax import Step, replace
from interactive_world.language.time_clauses import read_time_clause
from interactive_world.language.tokens import Reader

_RIVALS = ("verb", "report", "question", "relation")


def read_opener(sentence: Sentence) -> bool:
    reader = sentence.reader
    kind, length = _opener(sentence)
    if not kind:
        return False
    if kind == "heading" or (reader.peek("sequel") and not sentence.role):
        sentence.role = "heading" if kind == "heading" else "sequel"
    if _is_afterthought(sentence):
        sentence.retract()
        sentence.drop_rest()
        return True
    reader.at += length
    if kind == "sooner":
        sentence.deferred += sentence.steps[sentence.first :]
        sentence.steps[sentence.first :] = mentions(sentence.deferred)
    elif kind == "negation":
        sentence.negated, sentence.denied = True, False
    elif kind in ("fallback", "preview"):
        ends = (at for at in range(len(reader.words) - reader.at) if reader.peek("resuming", at))
        end = reader.at + next(ends, len(reader.words))
        sentence.drop_rest()
        reader.at = min(end, reader.at) if kind == "preview" else reader.at
    elif kind == "when":
        read_time_clause(sentence, reader.word(-1))
    elif kind == "join":
        carried = reader.word(-1) in ("or", "and") or not sentence.denied
        sentence.negated = sentence.negated and carried
    elif kind == "retraction":
        sentence.steps.append(Step("Remark" if sentence.retract() else "No"))
    elif kind == "correction":
        _correct(sentence)
    elif kind not in ("filler", "heading"):
        sentence.steps.append(Step({"yes": "Yes", "no": "No"}.get(kind, "Remark")))
        # "Good job closing the fridge" asks for nothing.
        if verb_of_gerund(reader.word()) or (
            reader.word() in ("for", "on") and reader.word(1).endswith("ing")
        ):
            sentence.skip_clause()
    return True


def _opener(sentence: Sentence) -> tuple[str, int]:
    """Its kind and length, unless the words are better read as something else."""
    reader = sentence.reader
    if (length := reader.length("shunning")) and _is_gerund(reader, length):
        return "negation", length
    if reader.peek("verb") and reader.word(1) == "," and reader.peek("label"):
        return "filler", 1
    kind, length = reader.peek("opener"), reader.length("opener")
    if not kind or any(reader.length(rival) > length for rival in _RIVALS):
        return "", 0
    if reader.length("verb") == length and reader.peek("determiner", length):
        return "", 0
    if reader.peek("ordinal") and (
        reader.word(length) in ("from", "one") or reader.peek("noun", 1)
    ):
        return "", 0
    if reader.word() == "just" and reader.peek("relation", 1) and not reader.peek("verb", 1):
        return "", 0
    if kind == "fallback" and reader.word() == "or" and sentence.negated:
        return "join", length
    if reader.word() == "so" and reader.peek("subject", 1) and not reader.peek("opener", 1):
        return "preview", length
    return kind, length


def _is_gerund(reader: Reader, ahead: int) -> bool:
    named = reader.peek("noun", ahead) or reader.peek("noun", ahead + 1)
    return bool(verb_of_gerund(reader.word(ahead))) and not named


def _is_afterthought(sentence: Sentence) -> bool:
    """Whether a condition ends the sentence, as in "take it, but only if it is clean"."""
    reader = sentence.reader
    order = sentence.last_order()
    if not (reader.peek("condition") and order and order[0] >= sentence.first):
        return False
    rest = range(reader.length("condition"), len(reader.words) - reader.at)
    leads_on = any(
        reader.word(at) in (",", "then")
        or (
            reader.peek("verb", at) and not reader.sees("subject", "copula", "denial", ahead=at - 1)
        )
        for at in rest
    )
    joined = reader.word(-1) in ("and", "then")
    return not (leads_on or joined or reader.peek("courtesy"))


def _correct(sentence: Sentence) -> None:
    """ "Open the oven, I mean the fridge". With two things named, either may be the slip."""
    reader, start = sentence.reader, sentence.reader.at
    reader.skip(",")
    order = sentence.last_order()
    if order and reader.peek("verb"):
        sentence.retract()
        return
    phrase = read_phrase(reader) if order else None
    step = sentence.steps[order[-1]] if order else Step("Remark")
    others = all(stem(arg.noun) != stem(phrase.noun) for arg in step.args) if phrase else False
    if (
        phrase
        and step.args
        and ((phrase.noun and others) or (phrase.colors and step.args[-1].colors))
    ):
        meant = replace(step, args=(replace(phrase, noun=phrase.noun or step.args[0].noun),))
        sentence.steps[order[-1]] = (
            meant if len(step.args) == 1 else Step("Unclear", text=step.text)
        )
    else:
        reader.at = start
