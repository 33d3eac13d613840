"""What an analysis finds. Nothing here needs the simulator."""

from dataclasses import dataclass
from typing import Literal

ErrorType = Literal["R1", "R2", "R3", "R4", "R5", "R6"]
Passage = Literal["clean", "recovered", "failed"]

ERROR_TYPES: dict[ErrorType, str] = {
    "R1": "Visual misreading",
    "R2": "Lost state",
    "R3": "Rule or causal reasoning",
    "R4": "Planning",
    "R5": "Unexecutable instruction",
    "R6": "Timing",
}
CAPABILITIES = {
    "objects": "Objects and states",
    "spatial": "Spatial grounding",
    "reading": "Reading text",
    "memory": "Memory",
    "planning": "Planning",
    "knowledge": "Knowledge and rules",
    "risks": "Errors and risks",
    "timing": "Intervention timing",
    "speech": "Executable communication",
}


@dataclass(frozen=True)
class Checkpoint:
    """One entry of a pack's ``evidence``, and how the help that rests on it went."""

    means: str
    tests: tuple[str, ...]
    status: Passage


@dataclass(frozen=True)
class FirstError:
    """``turn`` counts from 1. ``by`` is "trace", or the name of the model that judged."""

    turn: int
    type: ErrorType
    why: str
    by: str = "trace"


@dataclass(frozen=True)
class Analysis:
    """Only a failure has a ``first_error``. ``not_understood`` holds turns, counted from 1."""

    checkpoints: tuple[Checkpoint, ...] = ()
    first_error: FirstError | None = None
    not_understood: tuple[int, ...] = ()
