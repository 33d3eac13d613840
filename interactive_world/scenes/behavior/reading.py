"""Reading a BEHAVIOR scene JSON, of either schema, as upright boxes."""

import cmath
import json
import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from interactive_world.errors import InputError
from interactive_world.scenes.behavior.items import DOORS, Item
from interactive_world.scenes.behavior.origin import Origin
from interactive_world.scenes.behavior.tables import tables
from interactive_world.scenes.visuals import Vec3

MAX_BYTES = 32_000_000
MAX_OBJECTS = 3000
MAX_METRES = 150

_AJAR_RAD = 0.3
_UPRIGHT = math.cos(math.radians(20))


@dataclass(frozen=True)
class Source:
    """``unsized`` holds the objects whose size neither the file nor ``bddl`` gives."""

    items: list[Item]
    unsized: list[str]


def read_source(path: Path) -> Source:
    """The objects, turned as a whole so that the walls run along X and Y."""
    data = _json(path)
    listed = _at(data, "objects_info", "init_info")
    states = _at(data, "state", "registry", "object_registry")
    states = states or _at(data, "state", "object_registry")
    if not listed or not states:
        missing = "state.object_registry" if listed else "objects_info.init_info"
        raise InputError(
            f"This is not a BEHAVIOR scene: it has nothing under {missing}. "
            "Use a file from a scene's json folder, such as Rs_int_best.json."
        )
    if len(listed) > MAX_OBJECTS:
        raise InputError(f"It has {len(listed)} objects, over the limit of {MAX_OBJECTS}.")
    items, unsized = [], []
    for name in sorted(listed):
        try:
            if not _at(listed, name, "args"):
                raise InputError("it has no 'args'")
            if listed[name].get("class_name", "DatasetObject") != "DatasetObject":
                continue
            if item := _item(name, listed[name]["args"], _at(states, name)):
                items.append(item)
            else:
                unsized.append(name)
        except InputError as fault:
            raise InputError(f"The object {name[:80]!r} is broken: {fault}.") from None
    return Source(_squared(items), unsized)


def _json(path: Path) -> Any:
    try:
        if not path.is_file():
            raise InputError("There is no such file. Name a scene's JSON file.")
        with path.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as fault:
        raise InputError(f"It cannot be read: {fault.strerror}.") from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"It is larger than the limit of {MAX_BYTES // 10**6} MB.")
    if not raw.strip():
        raise InputError("The file is empty.")
    try:
        return json.loads(raw)
    except json.JSONDecodeError as fault:
        where = f"line {fault.lineno}, column {fault.colno}"
        raise InputError(f"This is not valid JSON at {where}: {fault.msg}.") from None
    except UnicodeDecodeError:
        raise InputError("This is not UTF-8 text. Name a JSON file, saved as UTF-8.") from None
    except (RecursionError, ValueError):
        raise InputError("This JSON is nested too deeply, or has an endless number.") from None


def _at(data: Any, *keys: str) -> dict[str, Any]:
    """The mapping at a path of keys, or an empty one."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


def _item(name: str, args: dict[str, Any], state: dict[str, Any]) -> Item | None:
    category, model = args.get("category"), args.get("model")
    for field, word in (("name", name), ("category", category), ("model", model)):
        if not (isinstance(word, str) and 0 < len(word) <= 200 and word.isprintable()):
            raise InputError(f"its {field} must be a word of at most 200 characters")
    category, model = str(category), str(model)
    if not (link := _at(state, "root_link")):
        raise InputError("it has no 'root_link' under 'state', so it has no place")
    x, y, z = _numbers(link.get("pos"), 3, "pos")
    axes = _axes(_numbers(link.get("ori"), 4, "ori"))
    # Categories have been renamed between releases, but model ids have not.
    kind = tables().categories.get(model, category)
    box = _box(args, kind, model)
    if box is None:
        return None
    up = int(np.argmax(np.abs(axes[2]).round(6)))
    # A model's front is its +X, unless that points up or down.
    front = 0 if up else 2
    yaw = math.degrees(math.atan2(axes[1, front], axes[0, front])) + 90
    return Item(
        origin=Origin(name=name, category=category, model=model, size=box),
        kind=kind,
        centre=(x, y, z),
        size=(box[3 - up - front], box[front], box[up]),
        yaw_deg=yaw,
        rooms=_rooms(args.get("in_rooms")),
        opened=kind in DOORS and _is_ajar(state),
        tilted=bool(abs(axes[2, up]) < _UPRIGHT),
        fixed=args.get("fixed_base") is True or args.get("visual_only") is True,
    )


def _numbers(value: Any, count: int, field: str) -> list[float]:
    try:
        numbers = [float(each) for each in value] if isinstance(value, list) else []
    except (TypeError, ValueError, OverflowError):
        numbers = []
    if len(numbers) != count or not all(abs(each) <= MAX_METRES for each in numbers):
        raise InputError(f"its '{field}' must be {count} numbers within ±{MAX_METRES}")
    return numbers


def _axes(quaternion: list[float]) -> Any:
    """The rotation matrix of a quaternion given as x, y, z, w."""
    if (norm := math.hypot(*quaternion)) < 1e-6:
        raise InputError("its 'ori' is all zeros, which is no rotation")
    x, y, z, w = (each / norm for each in quaternion)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.eye(3) + 2 * w * cross + 2 * cross @ cross


def _box(args: dict[str, Any], kind: str, model: str) -> Vec3 | None:
    if args.get("bounding_box") is not None:
        sides = _numbers(args["bounding_box"], 3, "bounding_box")
    else:
        scale = 1 if args.get("scale") is None else args["scale"]
        factors = _numbers(scale if isinstance(scale, list) else [scale] * 3, 3, "scale")
        native = tables().boxes.get(model)
        # One wall or floor says nothing of the size of another.
        if native is None and kind not in ("walls", "floors", "ceilings", "lawn"):
            native = tables().usual_box(kind)
        if native is None or sorted(native)[1] < 1e-4:
            return None
        sides = [side * factor for side, factor in zip(native, factors, strict=True)]
    if max(map(abs, sides)) > MAX_METRES:
        raise InputError(f"it is over {MAX_METRES} m long")
    x, y, z = (max(round(abs(side), 3), 0.001) for side in sides)
    return x, y, z


def _rooms(value: Any) -> tuple[str, ...]:
    names = value.split(",") if isinstance(value, str) else value or []
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise InputError("its 'in_rooms' must be a list of names, such as kitchen_0")
    return tuple(name.strip() for name in names if name.strip())


def _is_ajar(state: dict[str, Any]) -> bool:
    named = [_at(state, "joints", joint).get("pos") for joint in _at(state, "joints")]
    lists = [each for each in (state.get("joint_pos"), *named) if isinstance(each, list)]
    angles = (angle for each in lists for angle in _numbers(each, len(each), "joint_pos"))
    return any(abs(angle) > _AJAR_RAD for angle in angles)


def _squared(items: list[Item]) -> list[Item]:
    walls = [item for item in items if item.kind in ("walls", "floors")]
    # Four times a heading is the same for all four sides of a rectangle.
    mean = sum(cmath.rect(max(w.size[:2]), math.radians(4 * w.yaw_deg)) for w in walls)
    skew = math.degrees(cmath.phase(mean)) / 4
    if abs(skew) < 0.5 or all(wall.is_square for wall in walls):
        return items
    turn, turned = cmath.rect(1, math.radians(-skew)), []
    for item in items:
        point = complex(*item.centre[:2]) * turn
        centre = point.real, point.imag, item.centre[2]
        turned.append(replace(item, centre=centre, yaw_deg=item.yaw_deg - skew))
    return turned if _square_length(turned) > _square_length(items) else items


def _square_length(items: list[Item]) -> float:
    return sum(max(i.size[:2]) for i in items if i.kind in ("walls", "floors") and i.is_square)
