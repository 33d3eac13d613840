"""From the words of a ``state`` block to changes of state. What cannot be is an error."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics import arranging, plugs
from interactive_world.physics.body.state import FULL
from interactive_world.physics.devices import dial_of, read_setting
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.state import (
    DEGREE,
    ROOM_TEMPERATURE,
    Patch,
    ThingState,
    WorldState,
    volume_ml,
)
from interactive_world.scenes.model import Affordance
from interactive_world.scenes.quantities import read_duration_ms, read_quantity
from interactive_world.scenes.states import (
    FLAGS,
    FieldError,
    Find,
    PartState,
    State,
    read_flag,
    within,
)

MAX_SCREEN_CHARS = 400

_FROZEN = -18 * DEGREE
_COLDEST_C, _HOTTEST_C = -40, 300
_LARGEST_SPILL_ML = 20_000
_NEEDS: Mapping[str, tuple[tuple[Affordance, ...], str]] = {
    "contents": (("fill", "pour", "spill"), "cannot hold a substance"),
    "open": (("open",), "does not open"),
    "key": (("open",), "does not open, so it has no lock"),
    "locked": (("open",), "does not open, so it has no lock"),
    "plugged_in": (("plug",), "has no plug"),
    "on": (("switch", "call"), "has no switch"),
    "setting": (("switch",), "has no settings"),
    "timer": (("switch", "call"), "has no timer"),
    "cooked": (("cook",), "cannot be cooked"),
    "burnt": (("cook",), "cannot be cooked"),
    "cut": (("slice",), "cannot be cut up"),
    "broken": (("fragile",), "cannot break"),
}
_CLASHES: tuple[tuple[str, str, Callable[[Thing, ThingState], object]], ...] = (
    ("locked open", "open and locked", lambda _, now: now.locked and now.opening),
    ("on plugged_in", "on and unplugged", lambda _, now: now.running and now.unplugged),
    ("on broken", "on and broken", lambda _, now: now.running and now.broken),
    ("contents broken", "broken and hold something", lambda _, now: now.broken and now.contents),
    (
        "timer",
        "on a timer unless it is on or ringing",
        lambda _, now: now.countdown_ms and not (now.running or now.ringing),
    ),
    (
        "contents upside_down lying",
        "overturned and hold something",
        lambda thing, now: thing.part.vessel and now.contents and not arranging.is_level(now),
    ),
)


def stated(scene: Scene, state: WorldState, key: str, block: State, find: Find) -> WorldState:
    """The state once a thing, and its parts, are as a block says."""
    state = state.changed(changes_of(scene, key, block, find))
    state = arranging.arranged(scene, state, key, block, find)
    _check(scene[key], state[key], block)
    for name, part_block in block.parts.items():
        with within("parts", name):
            part = _part(scene, key, name)
            _check(scene[part], state[part], part_block)
    return state


def changes_of(scene: Scene, key: str, block: State, find: Find) -> dict[str, Patch]:
    """All that a block says, but for how the thing lies and what it is attached to."""
    changes = {key: _Reading(scene, scene[key], find).patch(block)}
    for name, part_block in block.parts.items():
        with within("parts", name):
            part = _part(scene, key, name)
            changes[part] = _Reading(scene, scene[part], find).patch(part_block)
    return changes


def cord_fault(scene: Scene, state: WorldState, key: str) -> str | None:
    """Why a device cannot be plugged in where it is said to be."""
    socket = state[key].socket
    if socket and len(plugs.plugged_into(state, socket)) > len(plugs.outlets(scene[socket])):
        return f"the {scene[socket].noun} has no outlet left for the {scene[key].noun}"
    if socket and not plugs.cord_reaches(geometry_of(scene, state), key, socket):
        return f"the {scene[key].noun}'s cord, {plugs.CORD_M} m long, does not reach that socket"
    return None


def can_ring(thing: Thing) -> bool:
    return thing.can("call") or thing.part.device == "timer"


def has_screen(thing: Thing) -> bool:
    return thing.part.device in ("screen", "phone") or thing.can("type")


def _check(thing: Thing, now: ThingState, block: PartState) -> None:
    for fields, words, clashes in _CLASHES:
        given = [field for field in fields.split() if getattr(block, field, None) is not None]
        if given and clashes(thing, now):
            raise FieldError(f"The {thing.noun} cannot be {words}.", given[0])


def _part(scene: Scene, key: str, name: str) -> str:
    parts = {part.part.name: part.key for part in scene.parts_of(key)}
    if name not in parts:
        raise InputError(f"The {scene[key].noun} has no part '{name}'.{did_you_mean(name, parts)}")
    return parts[name]


@dataclass(frozen=True)
class _Reading:
    scene: Scene
    thing: Thing
    find: Find

    def patch(self, block: PartState) -> Patch:
        patch: Patch = {}
        for field in PartState.model_fields:
            if (value := getattr(block, field)) is not None:
                with within(field):
                    self._require(field)
                    is_text = isinstance(value, str)
                    patch |= self._field(field, value) if is_text else self._contents(value)
        if block.burnt and block.cooked and read_flag(block.cooked):
            if read_flag(block.burnt):
                raise FieldError("What is burnt is no longer cooked. Keep one of them.", "burnt")
            patch["heated_ms"] = self.thing.cook_ms
        if block.frozen and block.temperature:
            if read_flag(block.frozen):
                raise FieldError("Give 'frozen' or a 'temperature', not both.", "frozen")
            patch |= self._field("temperature", block.temperature)
        dial = dial_of(self.thing)
        if dial and dial.unit == "s" and patch.get("running"):
            # Such a dial is a timer, so either word sets both.
            countdown_ms = patch.setdefault("countdown_ms", patch["setting"] * 1000)
            patch["setting"] = math.ceil(countdown_ms / 1000)
        return patch

    def _require(self, field: str) -> None:
        if not _applies(field, self.thing):
            lack = _NEEDS[field][1] if field in _NEEDS else f"can have no '{field}'"
            parts = self.scene.parts_of(self.thing.key)
            names = [part.part.name for part in parts if _applies(field, part)]
            mend = f"Give it under 'parts', to {' or '.join(names)}" if names else "Remove it"
            raise InputError(f"'{field}' does not apply: the {self.thing.noun} {lack}. {mend}.")

    def _field(self, field: str, words: str) -> Patch:
        thing = self.thing
        match field:
            case "key":
                return {"key": self._another(words, "unlock", "key")}
            case "plugged_in" if words.strip().lower() not in FLAGS:
                return {"unplugged": False, "socket": self._another(words, "socket", "socket")}
            case "setting":
                return {"setting": read_setting(thing, words)}
            case "timer":
                return {"countdown_ms": read_duration_ms(words)}
            case "screen" if len(words) > MAX_SCREEN_CHARS:
                raise InputError(f"A screen shows at most {MAX_SCREEN_CHARS} characters.")
            case "screen":
                return {"screen": words}
            case "temperature":
                celsius = read_quantity(words, "temperature")
                if not _COLDEST_C <= celsius <= _HOTTEST_C:
                    raise InputError(f"A temperature is from {_COLDEST_C}C to {_HOTTEST_C}C.")
                return {"temperature": round(celsius * DEGREE)}
        so = read_flag(words)
        flags: Mapping[str, Patch] = {
            "open": {"opening": FULL * so},
            "locked": {"locked": so},
            "plugged_in": {"unplugged": not so, "socket": None},
            "on": {"running": so, "setting": read_setting(thing)}
            if so
            else {"running": False, "countdown_ms": 0},
            "ringing": {"ringing": so},
            "frozen": {"temperature": _FROZEN if so else ROOM_TEMPERATURE},
            "cooked": {"heated_ms": thing.cook_ms * so},
            "burnt": {"heated_ms": thing.burn_ms * so},
            "cut": {"cut": so},
            "broken": {"broken": so},
            "dirty": {"dirty": so},
            "wet": {"wet": so},
        }
        return flags[field]

    def _another(self, name: str, affordance: Affordance, noun: str) -> str:
        key = self.find(name)
        if not self.scene[key].can(affordance):
            raise InputError(f"The {self.scene[key].noun} is not a {noun}.")
        return key

    def _contents(self, written: Mapping[str, str]) -> Patch:
        amounts: dict[str, int] = {}
        for name, words in written.items():
            with within(name):
                amount, substance = round(read_quantity(words, "volume")), name.strip().lower()
                if amount < 0 or not substance:
                    raise InputError("Expected a substance and its amount, such as milk: 200ml.")
                amounts[substance] = amounts.get(substance, 0) + amount
        contents = tuple((name, amount) for name, amount in amounts.items() if amount)
        if volume_ml(contents) > (most := _capacity_ml(self.thing)):
            raise InputError(f"The {self.thing.noun} holds at most {most} ml.")
        return {"contents": contents, "stirred": False}


def _applies(field: str, thing: Thing) -> bool:
    if field == "ringing":
        return can_ring(thing)
    if field == "screen":
        return has_screen(thing)
    return field not in _NEEDS or any(map(thing.can, _NEEDS[field][0]))


def _capacity_ml(thing: Thing) -> int:
    if thing.can("spill"):
        return _LARGEST_SPILL_ML
    vessel = thing.part.vessel
    return vessel.capacity_ml if vessel else round(8e6 * math.prod(thing.part.bounds.half))
