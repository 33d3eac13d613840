"""The cabinet builder: turns a bay into a carcass and its drawers, door and shelves."""

from dataclasses import dataclass

from interactive_world.scenes.arithmetic import Values, evaluate
from interactive_world.scenes.entries import Bay, JointSpec, PartSpec, Shape, SurfaceSpec

Range = tuple[float, float]

_PANEL_M = 0.018
_FRONT_M = 0.02
_GAP_M = 0.005
_HANDLE_M = 0.025
_DRAWER_TRAVEL_M = 0.38
_DRAWER_DEPTH_M = 0.16
_LINING = "matt f3efe6"
_SHADOW = "matt 34302c"
_LEVELS = {1: ("",), 2: ("top_", "bottom_"), 3: ("top_", "middle_", "bottom_")}


@dataclass(frozen=True)
class Cabinet:
    """``carcass`` joins the whole object's shapes."""

    carcass: tuple[Shape, ...]
    parts: tuple[PartSpec, ...]


def build_cabinet(bay: Bay, values: Values) -> Cabinet:
    x, y, z = (
        (evaluate(low, values), evaluate(high, values))
        for low, high in (bay.across, bay.deep, bay.up)
    )
    if bay.kind == "shelves":
        return Cabinet(_carcass(x, y, z, bay.of), _shelves(bay, "body", x, y, z))
    carcass = _carcass(x, (y[0] + _FRONT_M, y[1]), z, bay.of)
    if bay.kind == "cupboard":
        name = bay.name or "cupboard"
        shelves = _shelves(bay, name, x, (y[0] + 2 * _FRONT_M, y[1]), z)
        return Cabinet(carcass + _outline(x, y, z, 1), (_cupboard(bay, name, x, y, z), *shelves))
    pitch = (z[1] - z[0]) / bay.count
    tops = [z[1] - pitch * index for index in range(bay.count)]
    levels = _LEVELS.get(bay.count) or [f"level_{index + 1}_" for index in range(bay.count)]
    drawers = (
        _drawer(bay, level + (bay.name or "drawer"), x, y, (top - pitch, top))
        for level, top in zip(levels, tops, strict=True)
    )
    return Cabinet(carcass + _outline(x, y, z, bay.count), tuple(drawers))


def _slab(x: Range, y: Range, z: Range, of: str, solid: bool = False, bevel: float = 0) -> Shape:
    size = (round(x[1] - x[0], 6), round(y[1] - y[0], 6), round(z[1] - z[0], 6))
    return Shape(box=size, at=(_middle(x), _middle(y), z[0]), of=of, solid=solid, round=bevel)


def _middle(limits: Range) -> float:
    return (limits[0] + limits[1]) / 2


def _inset(limits: Range, by: float = _PANEL_M) -> Range:
    return limits[0] + by, limits[1] - by


def _ends(limits: Range, thick: float = _PANEL_M) -> tuple[Range, Range]:
    return (limits[0], limits[0] + thick), (limits[1] - thick, limits[1])


def _carcass(x: Range, y: Range, z: Range, of: str) -> tuple[Shape, ...]:
    return (
        *(_slab(side, y, z, of, solid=True) for side in _ends(x)),
        *(_slab(_inset(x), y, level, of, solid=True) for level in _ends(z)),
        _slab(_inset(x), _ends(y)[1], _inset(z), of, solid=True),
    )


def _surface(x: Range, y: Range, z: Range, inside: bool) -> SurfaceSpec:
    return SurfaceSpec(
        at=(_middle(x), _middle(y), z[0]),
        size=(x[1] - x[0] - 0.01, y[1] - y[0] - 0.01),
        headroom=z[1] - z[0],
        relation="inside" if inside else "on",
    )


def _front(bay: Bay, x: Range, y: Range, z: Range) -> Shape:
    depth = (y[0], y[0] + _FRONT_M)
    return _slab(_inset(x, _GAP_M), depth, _inset(z, _GAP_M), bay.of, solid=True, bevel=0.002)


def _outline(x: Range, y: Range, z: Range, fronts: int) -> tuple[Shape, ...]:
    """Dark strips between the fronts, nearly flush, so that the gaps show from any angle."""
    depth, pitch = (y[0] + 0.002, y[0] + 0.005), (z[1] - z[0]) / fronts
    joins = [z[0] + pitch * index for index in range(1, fronts)]
    levels = [*_ends(z, _GAP_M), *((join - _GAP_M, join + _GAP_M) for join in joins)]
    x = _inset(x, 0.0005)
    return (
        *(_slab(side, depth, z, _SHADOW) for side in _ends(x, _GAP_M)),
        *(_slab(x, depth, level, _SHADOW) for level in levels),
    )


def _handle(bay: Bay, x: float, y: float, z: float, length: float, upright: bool) -> Shape:
    reach = y - _HANDLE_M + 0.007
    steps = ((-0.5, y + 0.006), (-0.5, reach + 0.005), (-0.45, reach))
    path = [*steps, *((-share, depth) for share, depth in reversed(steps))]
    return Shape(
        sweep=tuple((share * length, round(depth - y, 6), 0) for share, depth in path),
        thick=0.007,
        turn=(0, 90 * upright, 0),
        at=(x, y, z),
        of=bay.handle,
    )


def _drawer(bay: Bay, name: str, x: Range, y: Range, z: Range) -> PartSpec:
    travel = min(_DRAWER_TRAVEL_M, y[1] - y[0] - 0.08)
    tray_x = _inset(x, _PANEL_M + 0.004)
    tray_y = (y[0] + _FRONT_M, y[0] + _FRONT_M + travel + 0.02)
    # A shallow floor keeps what lies on it in sight over the drawer's front.
    floor = max(z[0] + 0.034, z[1] - _DRAWER_DEPTH_M)
    walls = (z[0] + 0.022, z[1] - 0.02)
    inner_x = _inset(tray_x, 0.012)
    near, far = _ends(tray_y, 0.012)
    shapes = (
        _front(bay, x, y, z),
        _handle(bay, _middle(x), y[0], _middle(z), min(0.2, (x[1] - x[0]) / 3), upright=False),
        _slab(inner_x, tray_y, (floor - 0.012, floor), _LINING, solid=True),
        *(_slab(side, tray_y, walls, "birch", solid=True) for side in _ends(tray_x, 0.012)),
        _slab(inner_x, near, (floor, walls[1]), "birch"),
        _slab(inner_x, far, (floor, walls[1]), "birch", solid=True),
    )
    handle = (_middle(x), y[0] - _HANDLE_M + 0.007, _middle(z))
    return PartSpec(
        name=name,
        noun=bay.noun or "drawer",
        names=bay.names,
        can=("open", "contain"),
        # Only the stretch that comes out from under the top can be reached.
        surface=_surface(inner_x, (near[1], y[0] + travel - 0.015), (floor, walls[1]), True),
        joint=JointSpec(
            kind="slide",
            origin=handle,
            axis=(0, -1, 0),
            travel=travel,
            handle=handle,
            shapes=shapes,
        ),
    )


def _cupboard(bay: Bay, name: str, x: Range, y: Range, z: Range) -> PartSpec:
    left = bay.hinge == "left"
    grip_x, grip_z = x[1] - 0.03 if left else x[0] + 0.03, z[0] + (z[1] - z[0]) * bay.grip
    room_x, room_y, room_z = _inset(x), (y[0] + _FRONT_M + 0.002, y[1] - _PANEL_M), _inset(z)
    boss = _slab(
        _inset(x, 0.06), (y[0] - 0.005, y[0] + 0.015), _inset(z, 0.065), bay.of, bevel=0.009
    )
    lining = (
        *(_slab(side, room_y, room_z, _LINING) for side in _ends(room_x, 0.001)),
        *(_slab(room_x, room_y, level, _LINING) for level in _ends(room_z, 0.001)),
        _slab(room_x, _ends(room_y, 0.001)[1], room_z, _LINING),
    )
    ceiling = _shelf_heights(bay, z)[0] - _PANEL_M if bay.count else room_z[1]
    names = ("cupboard",) if bay.noun else ("cabinet", "cupboard door", "cabinet door")
    return PartSpec(
        name=name,
        noun=bay.noun or "cupboard",
        names=names + bay.names,
        can=("open", "contain"),
        shapes=lining,
        surface=_surface(room_x, room_y, (room_z[0] + 0.001, ceiling), True),
        joint=JointSpec(
            origin=(x[0] + _GAP_M if left else x[1] - _GAP_M, y[0], z[0]),
            axis=(0, 0, -1 if left else 1),
            travel=90,
            handle=(grip_x, y[0] - _HANDLE_M + 0.007, grip_z),
            upright=True,
            shapes=(
                _front(bay, x, y, z),
                boss,
                _handle(bay, grip_x, y[0], grip_z, 0.14, upright=True),
            ),
        ),
    )


def _shelf_heights(bay: Bay, z: Range) -> list[float]:
    floor = z[0] + _PANEL_M
    pitch = (z[1] - floor) / (bay.count + 1)
    return [round(floor + pitch * (index + 1), 3) for index in range(bay.count)]


def _shelves(bay: Bay, parent: str, x: Range, y: Range, z: Range) -> tuple[PartSpec, ...]:
    """Numbered from the bottom. In an open bay the carcass's floor is the first."""
    is_open = bay.kind == "shelves"
    heights = [z[0] + _PANEL_M + 0.001] * is_open + _shelf_heights(bay, z)
    room_x, room_y = _inset(x), (y[0] + 0.002, y[1] - _PANEL_M)
    prefix = f"{bay.name}_" if bay.name else ""
    finish = bay.of if is_open else _LINING
    return tuple(
        PartSpec(
            name=f"{prefix}shelf_{index + 1}",
            noun="shelf",
            parent=parent,
            color="main" if is_open else "white",
            can=("support",),
            shapes=(_slab(room_x, room_y, (height - _PANEL_M, height), finish, solid=True),),
            surface=_surface(room_x, room_y, (height, above - _PANEL_M), False),
        )
        for index, (height, above) in enumerate(zip(heights, [*heights[1:], z[1]], strict=False))
    )
