"""Exactly what each model was sent and what it answered, as a record keeps it."""

from collections.abc import Mapping
from typing import Any

from interactive_world.evaluation.storage import as_data
from interactive_world.models.messages import Completion, Image, Request
from interactive_world.models.operator import Operator


class CallLog(Operator):
    """Each text is kept once, in ``texts``, since every request repeats most of the last."""

    def __init__(self, inner: Operator | None = None) -> None:
        self._inner = inner or Operator()
        self._places: dict[str, int] = {}
        self._calls: list[dict[str, Any]] = []

    @property
    def texts(self) -> list[str]:
        return list(self._places)

    def take(self) -> list[dict[str, Any]]:
        """The calls made since this was last asked."""
        calls, self._calls = self._calls, []
        return calls

    def recall(self, role: str, request: Request) -> Completion | None:
        if completion := self._inner.recall(role, request):
            self._keep(role, request, completion)
        return completion

    def await_turn(self, role: str) -> None:
        self._inner.await_turn(role)

    def note_busy(self, role: str, wait_s: float) -> None:
        self._inner.note_busy(role, wait_s)

    def note_answer(self, role: str, request: Request, completion: Completion) -> None:
        self._keep(role, request, completion)
        self._inner.note_answer(role, request, completion)

    def _keep(self, role: str, request: Request, completion: Completion) -> None:
        self._calls.append(
            {
                "role": role,
                "system": self._part(request.system),
                "parts": [self._part(part) for part in request.parts],
                "schema": as_data(request.schema),
                "answer": as_data(completion),
            }
        )

    def _part(self, part: str | Image) -> int | dict[str, int | None]:
        if isinstance(part, Image):
            return {"frame_ms": part.time_ms, "shrunk_to": part.shrunk_to}
        return self._places.setdefault(part, len(self._places))


def spelt_out(call: Mapping[str, Any], record: Mapping[str, Any]) -> dict[str, Any]:
    """One of a turn's ``calls``, with its texts in place of their numbers."""
    texts = record["texts"]
    parts = [texts[part] if isinstance(part, int) else part for part in call["parts"]]
    return {**call, "system": texts[call["system"]], "parts": parts}
