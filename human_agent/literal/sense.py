"""Commands that make no sense, and so show that the person has misheard."""

from interactive_world.language.describe import name_of
from interactive_world.language.naming import is_tap
from interactive_world.language.surroundings import Surroundings, Things

# What the first target must afford, and the question if it doesn't.
_NEEDS = {
    "Sit": ("sit", "I can't sit on {}. Where should I sit?"),
    "Open": ("open", "I can't open {}. What should I open?"),
    "Close": ("open", "I can't close {}. What should I close?"),
    "TurnOn": ("switch", "I can't switch {} on. What should I switch on?"),
    "Pour": ("fill", "I can't pour into {}. Where should it go?"),
    "Stir": ("fill", "I can't stir {}. What should I stir?"),
}


def objection(verb: str, things: Things, around: Surroundings) -> str:
    """The question that they ask in place of trying it, if anyone could see that it can't work."""
    first, last = things[0], things[-1]
    if verb == "Pour" and is_tap(last):
        return ""
    if verb == "Pour" and first is last:
        return f"I can't pour {name_of(first)} into itself. Where should it go?"
    if verb == "PutInside" and len(things) == 2 and "contain" not in last.affordances:
        several = sum("contain" in part.affordances for part in around.parts(last)) > 1
        return f"Which part of {name_of(last)} should it go in?" * several
    needed, question = _NEEDS.get(verb, ("", ""))
    able = any(needed in each.affordances for each in (first, *around.parts(first)))
    return "" if able else question.format(name_of(first))
