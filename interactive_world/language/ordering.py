"""Steps that aren't done in the order spoken: headings, and "before" and "after" clauses."""

from collections.abc import Sequence

from interactive_world.language.lexicon import stem, tables
from interactive_world.language.syntax import IDLE, IT, Phrase, Step, replace

_LOOKS = ("LookAt", "Check", "Read", "Flip")
_PACES = ("Turn", "Forward", "SideStep")
UNORDERED = ("Ask", "Stop", "Skip", "Use", "Unclear", "Search", "Remark")
# After these, whether to go on is still open: "check the date before you pour it".
_UNDECIDED = (*_LOOKS, *UNORDERED, "LookDown", "LookAround")


def mentions(steps: Sequence[Step]) -> list[Step]:
    """What steps name, so that "it" still finds it when they are moved or left out."""
    # The thing acted on comes last, and so is the latest. Only Pour names it second.
    args = [arg for step in steps for arg in step.args[:: 1 if step.verb == "Pour" else -1]]
    poured = [step.args[1] for step in steps if step.verb == "Pour" and step.args[1:]]
    named = [arg for arg in args if arg.noun and (arg in poured or not arg.plural)]
    return [Step("Mention", (arg,), text=arg.text) for arg in named]


def settled(steps: Sequence[Step]) -> tuple[Step, ...]:
    """The steps without those that only announce or recall another."""
    kept: list[Step] = []
    steps = list(steps)
    for at, step in enumerate(steps):
        if step.role in ("", "sequel"):
            kept.append(step)
            continue
        before, later = _actions(kept), _actions(steps[at + 1 :])
        if step.role == "heading" and _is_preview(step, later):
            kept += mentions([step]) or [Step("Remark")]
            if _starts_with(step, later[0]):
                args = list(step.args)
                args[-1 if step.verb == "Pour" else 0] = later[0].args[0]
                steps[steps.index(later[0])] = replace(step, args=tuple(args), role="")
        elif not (
            (step.role == "deferred" and not _is_due(step, before, later))
            or (step.role == "given" and any(_repeats(step, other) for other in before))
        ):
            kept.append(step)
    return tuple(
        each
        for at, step in enumerate(kept)
        for each in (step, *_setting_down(step, kept[at + 1 :]))
    )


def _setting_down(step: Step, later: Sequence[Step]) -> list[Step]:
    """What is taken to a table goes on it, unless there is more to do with it."""
    if step.manner != "carry" or step.negated or len(step.args) < 2:
        return []
    if stem(step.args[0].noun).rpartition(" ")[2] not in tables()["surface"]:
        return []
    if any(then.manner != "carry" or not then.args[-1].noun for then in _actions(later)[:1]):
        return []
    return [Step("Put", (IT,), manner="there", awaits=step.awaits, text=step.text)]


def _actions(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.verb not in IDLE]


def _is_due(step: Step, before: list[Step], later: list[Step]) -> bool:
    if not before or before[-1].negated or before[-1].verb in _UNDECIDED:
        return False
    undone = before[-1].verb == "Put" and step.verb in ("Pour", "PutInside")
    return not undone and not any(other.verb == step.verb for other in later)


def _is_preview(heading: Step, later: list[Step]) -> bool:
    later = [step for step in later if not step.negated and step.role != "heading"]
    if heading.verb in IDLE or heading.negated or not later or later[0].role == "sequel":
        return False
    if heading.verb in ("Unclear", "Search", "Cook") or heading.manner == "find":
        return True
    if _starts_with(heading, later[0]) or (heading.verb == "Walk" and later[0].verb in _PACES):
        return True
    general = all(_is_general(arg) for arg in heading.args)
    if heading.verb in _LOOKS:
        return general or any(step.verb in _LOOKS for step in later)
    return any(step.verb == heading.verb and (general or _repeats(heading, step)) for step in later)


def _starts_with(heading: Step, step: Step) -> bool:
    """ "Let's look at the boxes. Start with the red one"."""
    return bool(heading.args and step.args) and step.text.startswith(("start with", "begin with"))


def _is_general(phrase: Phrase) -> bool:
    unnamed = not phrase.noun and bool(phrase.aspect)
    return unnamed or phrase.plural or phrase.determiner == "every"


def _repeats(step: Step, other: Step) -> bool:
    """Whether two steps may be the same thing done to the same thing."""
    if step.verb != other.verb or not (step.args and other.args):
        return False
    at = -1 if step.verb == "Pour" else 0
    one, two = (set(stem(each.args[at].noun).split()) for each in (step, other))
    return not one or not two or bool(one & two)
