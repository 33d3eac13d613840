"""What the literal person keeps from one cue to the next."""

import json
from dataclasses import asdict, dataclass, field

from interactive_world.protocol import InputError

MAX_FOCUS = 6


@dataclass
class Memory:
    """``focus`` is what was spoken of, latest first, while the person was ``busy_with`` a thing.

    An unfinished instruction is kept as its ``words``, the step to go on ``at`` and the ``lead``
    step that said where a lost thing is. ``settled`` maps "step:argument" to a handle. ``asked`` is
    the argument that they asked about, with the ``choices`` left; without it they are waiting to
    look again. ``searched`` is the place that they are opening, and ``room`` the last room named.
    ``repeats`` is the verb, if any, that a bare "now the blue one" asks for again. ``looked``
    is whether they have had this instruction's one look round. ``lost`` is whether the last
    statement was about something that they couldn't place. ``called`` holds names they were told,
    and ``found`` those of the lost things that have turned up. ``taken_out`` maps a thing in hand
    to the container that they were told to take it out of, and ``detached`` a part to its base.
    """

    focus: list[list[str]] = field(default_factory=list)
    busy_with: str = ""
    words: str = ""
    at: int = 0
    lead: int | None = None
    settled: dict[str, str] = field(default_factory=dict)
    asked: str = ""
    choices: list[str] = field(default_factory=list)
    searched: str = ""
    room: str = ""
    repeats: str = ""
    looked: bool = False
    lost: bool = False
    called: dict[str, str] = field(default_factory=dict)
    found: list[str] = field(default_factory=list)
    taken_out: dict[str, str] = field(default_factory=dict)
    detached: dict[str, str] = field(default_factory=dict)

    @classmethod
    def load(cls, text: str) -> "Memory":
        try:
            return cls(**json.loads(text or "{}"))
        except (TypeError, ValueError) as error:
            raise InputError(
                'This is not the literal person\'s memory. Pass what they last returned, or "".'
            ) from error

    def dump(self) -> str:
        return json.dumps(
            {key: value for key, value in asdict(self).items() if value or value == 0}
        )

    def notice(self, *handles: str) -> None:
        group, self.lost = list(handles), False
        self.focus = [group, *(other for other in self.focus if other != group)][:MAX_FOCUS]

    def forget_instruction(self) -> None:
        self.words, self.at, self.asked, self.looked = "", 0, "", False
        self.settled, self.choices, self.lead = {}, [], None
