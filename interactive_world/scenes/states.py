"""The ``state`` block, in which scene files, a pack's roles and its events say how a thing is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from interactive_world.errors import InputError
from interactive_world.scenes.entries import Spec
from interactive_world.scenes.visuals import Vec3

Find = Callable[[str], str]
"""The key of the thing that a name in a block stands for."""

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_TILTS = {"back": (-90, 0), "front": (90, 0), "side": (0, 90)}


def _as_words(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, int | float) else value


Words = Annotated[str, BeforeValidator(_as_words)]
"""Every value is read as text, since in a pack any of them may be a template."""


class PartState(Spec):
    """The fields take effect in this order, whatever their order in the file."""

    contents: Annotated[dict[str, Words], Field(max_length=20)] | None = None
    open: Words | None = None
    key: Words | None = None
    locked: Words | None = None
    plugged_in: Words | None = None
    on: Words | None = None
    setting: Words | None = None
    ringing: Words | None = None
    timer: Words | None = None
    screen: Words | None = None
    temperature: Words | None = None
    frozen: Words | None = None
    cooked: Words | None = None
    burnt: Words | None = None
    cut: Words | None = None
    broken: Words | None = None
    dirty: Words | None = None
    wet: Words | None = None


class State(PartState):
    upside_down: Words | None = None
    lying: Words | None = None
    attached: Words | None = None
    mount: Words | None = None
    parts: dict[str, PartState] = Field(default_factory=dict)

    def filled(self, fill: Callable[[str], str]) -> "State":
        """The same block with every template filled in."""

        def each(value: Any) -> Any:
            if not isinstance(value, dict):
                return fill(value)
            done = {}
            for name, item in value.items():
                with within(name):
                    done[fill(name)] = each(item)
            return done

        return State.model_validate(each(self.model_dump(exclude_none=True)))


class FieldError(InputError):
    """A mistake, with the path to its field from the part of a file that is being read."""

    def __init__(self, message: str, *keys: str | int) -> None:
        super().__init__(message)
        self.keys = keys


@contextmanager
def within(*keys: str | int) -> Iterator[None]:
    """Lay any input error inside the block at the door of a field."""
    try:
        yield
    except InputError as fault:
        raise FieldError(str(fault), *keys, *keys_of(fault)) from None


def keys_of(fault: InputError) -> tuple[str | int, ...]:
    return fault.keys if isinstance(fault, FieldError) else ()


def read_flag(words: str) -> bool:
    flag = FLAGS.get(words.strip().lower())
    if flag is None:
        raise InputError(f"Expected true or false, not {words[:40]!r}.")
    return flag


def tilt_of(block: State) -> tuple[int, int] | None:
    """The pitch and roll, in degrees, of a thing that is lying."""
    side = (block.lying or "false").strip().lower().removeprefix("on its ")
    if FLAGS.get(side) is False:
        return None
    if side not in _TILTS:
        raise FieldError("A thing lies on its back, front or side. Give one of those.", "lying")
    return _TILTS[side]


def lying_size(size: Vec3, block: State) -> Vec3:
    """The room that a thing takes up once it lies as a block says."""
    width, depth, height = size
    pitch, roll = tilt_of(block) or (0, 0)
    if roll:
        return height, depth, width
    return (width, height, depth) if pitch else size
