"""What the parser makes of speech, before anything is looked up in a percept."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(record, /, **changes):
        """``dataclasses.replace`` without its checks, which take a quarter of parsing time."""
        changed = object.__new__(type(record))
        changed.__dict__.update(record.__dict__, **changes)
        return changed


@dataclass(frozen=True)
class Link:
    """One qualifier of a noun.

    Most relations are the lexicon's, and have ``anchors``. The others are "rank" (the ``value``-th
    from ``side``), "bearing" (``value`` degrees left of ahead), "distance" (``value`` metres away)
    and "held" (in the hand on ``side``). ``immediate`` is the "just" of "just left of the sink".
    """

    relation: str
    anchors: tuple[Phrase, ...] = ()
    side: str = ""
    value: float = 1
    immediate: bool = False


@dataclass(frozen=True)
class Phrase:
    """A noun phrase. ``noun`` is the name, and empty for a pronoun or "the blue one".

    ``aspect`` is the "back" of "the back of the box", and ``group`` the "stack" of "the left stack
    of drawers". ``unclear`` holds qualifiers that the person cannot judge by looking. ``count``
    is the "two" of "two eggs".
    """

    noun: str = ""
    pronoun: str = ""
    determiner: str = ""
    plural: bool = False
    colors: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    aspect: str = ""
    group: str = ""
    unclear: str = ""
    text: str = ""
    count: int = 0

    def refined(self, more: Phrase) -> Phrase:
        """This phrase with what a second mention of the same thing adds."""
        return replace(
            self,
            noun=self.noun or more.noun,
            pronoun="",
            plural=self.plural and (more.plural or bool(more.group or more.pronoun)),
            colors=self.colors + more.colors,
            states=self.states + more.states,
            links=self.links + tuple(link for link in more.links if link not in self.links),
            unclear=self.unclear or more.unclear,
        )


@dataclass(frozen=True)
class Step:
    """One thing said. ``verb`` is a primitive's name, with ``args`` in that primitive's order, or:

    - SideStep (``amount`` metres to the left), LookDown, Check (a place), Use, Skip, Stop, Resume;
    - Locate (a thing, where it is), Warn (a thing), Mention (a thing, in a remark), Name (a thing
      and nothing else, as in an answer), Yes, No, Remark;
    - Search, Read and Ask, which the person may decline, and Unclear.

    ``manner`` is a verb's finer sense, such as the "back" of "put it back on the shelf". ``role``
    is its place among the others: a "heading", a "sequel" to the last step, the "given" of
    "after you ..." or the "deferred" of "before you ...". A step that ``awaits`` was said after
    "once that's done", and is for now only if nothing is under way. ``option`` is a command's: a
    relation, a setting or text. A ``rival`` is a second reading, for the percept to rule in or out.

    A clause with ``unplaced`` words, which may change what it means, is Unclear. Its ``rival`` is
    how it would be read without them.
    """

    verb: str
    args: tuple[Phrase, ...] = ()
    amount: float | None = None
    manner: str = ""
    negated: bool = False
    role: str = ""
    awaits: bool = False
    text: str = ""
    option: str = ""
    rival: Step | None = None
    unplaced: str = ""


IT = Phrase(pronoun="it", text="it")
POSITIONS = {
    "beside": "next to",
    "near": "next to",
    "left": "left of",
    "right": "right of",
    "front": "in front of",
    "behind": "behind",
    "under": "under",
}
"""The relations that can say where a thing is put, and how a command writes each."""
REMARKS = frozenset({"Mention", "Remark", "Yes", "No", "Resume"})
IDLE = REMARKS | {"Name", "Locate", "Warn"}
MOVEMENTS = frozenset({"Walk", "Turn", "Forward", "SideStep"})
