"""The table of primitives. The grammar, the prompts and the docs all read it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from interactive_world.motion.refusal import AlreadySo, Reason, Refusal
from interactive_world.physics.scene import Thing
from interactive_world.protocol import Option, Unit, Verb
from interactive_world.scenes.model import Affordance

Plan = TypeVar("Plan", bound=Callable[..., None])


@dataclass(frozen=True)
class Primitive:
    """``plan`` takes a rehearsal, the targets and, by keyword, any ``amount`` and ``option``.

    It acts the primitive out, or raises a ``Refusal``.
    """

    verb: Verb
    plan: Callable[..., None]


PRIMITIVES: dict[str, Primitive] = {}


def primitive(
    name: str,
    *targets: str,
    optional: int = 0,
    unit: Unit | None = None,
    aliases: tuple[str, ...] = (),
    presets: Mapping[str, float] | None = None,
    option: Option | None = None,
) -> Callable[[Plan], Plan]:
    """Register a function as a primitive. Its docstring is the summary that models read."""

    def register(plan: Plan) -> Plan:
        summary = " ".join((plan.__doc__ or "").split())
        spellings = (*aliases, *(presets or ()))
        verb = Verb(name, summary, targets, optional, unit, spellings, presets or {}, option)
        PRIMITIVES[name] = Primitive(verb, plan)
        return plan

    return register


def require(condition: object, detail: str) -> None:
    if not condition:
        raise Refusal(Reason.PRECONDITION_UNMET, detail)


def require_change(already: object, detail: str) -> None:
    if already:
        raise AlreadySo(detail)


def require_affordance(thing: Thing, affordance: Affordance, doing: str) -> None:
    """``doing`` completes "I can't ...", with {} for the thing."""
    if not thing.can(affordance):
        raise Refusal(Reason.MISSING_AFFORDANCE, f"I can't {doing.format('the ' + thing.noun)}.")
