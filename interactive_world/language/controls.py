"""Working a thing by its button, switch, handle or lid."""

from interactive_world.language.clauses import Clause, objects_of, place_of
from interactive_world.language.lexicon import tables
from interactive_world.language.syntax import IT, Phrase, Step, replace

_WORKINGS = ("TurnOn", "TurnOff", "Open", "Close")


def is_control(phrase: Phrase) -> bool:
    return (phrase.aspect or phrase.noun.rpartition(" ")[2]) in tables()["control"]


def without_control(device: Phrase) -> Phrase:
    """ "With the button on its side" says how to turn it on, and not which it is."""
    for at, link in enumerate(device.links):
        if link.relation in ("with", "at") and is_control(link.anchors[0]):
            return replace(device, links=device.links[:at])
    return device


def _owner(control: Phrase) -> Phrase | None:
    if control.aspect:
        return replace(control, aspect="") if control.noun else IT
    at = next((at for at, k in enumerate(control.links) if k.relation in ("on", "of")), None)
    if at is not None:
        return place_of(control.links[at:])
    name = control.noun.rpartition(" ")[0].removesuffix("power").strip()
    return replace(control, noun=name) if name in tables()["noun"] else None


def by_control(clause: Clause, purpose: list[Step]) -> list[Step]:
    """What "press the button on the fan to start it" is done for."""
    owner = _owner(objects_of(clause)[0])
    if not all(step.verb in _WORKINGS for step in purpose):
        return []
    return [
        replace(step, args=(owner,)) if owner and not (step.args and step.args[0].noun) else step
        for step in purpose
    ]


def press_steps(clause: Clause) -> list[Step]:
    """A power button turns a thing on or off, whichever it isn't."""
    control, *others = objects_of(clause) or [Phrase()]
    if clause.has("shut") and clause.objects:
        return [Step("Close", (control,))]
    owner = _owner(control) if is_control(control) and not others else None
    if owner is None and control.noun.endswith(("switch", "switches", "breaker")):
        return [Step("TurnOn", (each,), manner="toggle") for each in (control, *others)]
    said = {*control.noun.split(), *control.text.split()[:2]}
    if owner is None or not (said & {"power", "start", "switch"} or control.noun == "button"):
        return []
    return [Step("TurnOn", (owner,), manner="" if "start" in said else "toggle")]


def lifts_lid(clause: Clause) -> bool:
    """ "Lift the lid of the chest" opens it, unlike "lift the jar with the red lid"."""
    if clause.word not in tables()["lifting"] or len(clause.objects) != 1 or clause.has("off"):
        return False
    thing = clause.objects[0]
    named = thing.aspect == "lid" or f"{thing.noun} lid" in thing.text.replace("'s", "")
    return named and not any(link.relation == "from" for link in thing.links)
