"""A worker's side of the limits: no call without leave, and none paid for twice."""

import hashlib
import json
from collections import defaultdict, deque
from collections.abc import Collection
from typing import Any

from interactive_world.evaluation.bench.messages import Busy, Leave, Line, Paid, Recall
from interactive_world.evaluation.storage import as_data
from interactive_world.models.messages import Completion, Image, Request
from interactive_world.models.operator import Operator
from interactive_world.protocol import Usage


class Stop(BaseException):
    """The run is stopping. This is no ``Exception``, since it is nobody's failure."""


class Meter(Operator):
    """For the ``roles`` that our own clients play.

    An episode that is begun again makes the same requests, so it gets the answers that it had.
    """

    def __init__(self, line: Line, roles: Collection[str]) -> None:
        self._line, self._roles = line, roles
        self._paid_for: dict[str, deque[dict[str, Any]]] = defaultdict(deque)
        for call in (roles and line.ask(Recall())) or ():
            self._paid_for[call["request"]].append(call)

    def recall(self, role: str, request: Request) -> Completion | None:
        if not (self._paid_for and (calls := self._paid_for.get(_digest(role, request)))):
            return None
        call = calls.popleft()
        return Completion(call["text"], Usage(**call["usage"]), call["fault"])

    def await_turn(self, role: str) -> None:
        if role in self._roles:
            _await_leave(self._line)

    def note_busy(self, role: str, wait_s: float) -> None:
        if role in self._roles:
            self._line.tell(Busy(wait_s))

    def note_answer(self, role: str, request: Request, completion: Completion) -> None:
        if role in self._roles:
            call = {"request": _digest(role, request), **as_data(completion)}
            self._line.tell(Paid(_tokens(completion.usage), call))


class Metered:
    """A user's own agent, of whose calls nothing is known. Each ``respond`` counts as one."""

    def __init__(self, agent: Any, line: Line) -> None:
        self._line = line
        self._agent = agent

    def respond(self, *given: Any) -> Any:
        _await_leave(self._line)
        answer = self._agent.respond(*given)
        move = answer[0] if isinstance(answer, tuple) and answer else answer
        self._line.tell(Paid(_tokens(getattr(move, "usage", None)), None))
        return answer


def _await_leave(line: Line) -> None:
    if not line.ask(Leave()):
        raise Stop


def _tokens(usage: object) -> int:
    total = Usage() + usage if isinstance(usage, Usage) else Usage()
    return max(total.input_tokens + total.output_tokens, 0)


def _digest(role: str, request: Request) -> str:
    parts = [
        [hashlib.sha256(part.jpeg).hexdigest()] if isinstance(part, Image) else part
        for part in request.parts
    ]
    whole = [role, request.system, parts, as_data(request.schema)]
    return hashlib.sha256(json.dumps(whole).encode()).hexdigest()
