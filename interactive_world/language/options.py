"""The parts of a clause that only some verbs have: a setting, an outcome, text to be typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from interactive_world.language.amounts import read_measure, read_minutes
from interactive_world.language.links import read_links
from interactive_world.language.noun_phrases import read_phrase, with_qualifiers
from interactive_world.language.settings import read_setting
from interactive_world.language.syntax import POSITIONS, Link
from interactive_world.language.tokens import Reader
from interactive_world.language.typed import is_typed

if TYPE_CHECKING:
    from interactive_world.language.clauses import Clause

_SETTING = ("turn", "put", "TurnOn", "Cook")


def read_option(reader: Reader, clause: Clause) -> bool:
    """Add one such part to ``clause``, if one comes next."""
    start = reader.at
    reader.take("dictated")
    if is_typed(reader.word()):
        clause.typed = reader.word()[1:-1]
        reader.at += 1
        return True
    reader.at = start
    aimed = clause.objects or clause.frame != "turn"
    if clause.frame in _SETTING and aimed and (setting := read_setting(reader)):
        clause.setting = setting
        return True
    if clause.frame == "put" and reader.take("outcome"):
        links = read_links(reader)
        if links and links[0].relation in POSITIONS:
            clause.outcome = with_qualifiers(reader, links)
            return True
    elif clause.frame in ("fill", "rinse") and reader.skip("with"):
        if measure := read_measure(reader):
            clause.measures[measure[1]] = measure[0]
            if reader.skip("of") and (source := read_phrase(reader)):
                clause.links.append(Link("with", (source,)))
            return True
    elif (clause.frame in _SETTING or clause.word == "run") and reader.skip("for"):
        if seconds := read_minutes(reader):
            clause.measures["s"] = seconds
            return True
    elif clause.frame in _SETTING and reader.skip("a", "an") and reader.peek("unit", 1):
        # "A five minute timer".
        return True
    reader.at = start
    return False
