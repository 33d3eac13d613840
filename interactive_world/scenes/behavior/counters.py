"""Rebuilding a run of counters as units, round the sink and appliances that are set into it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from interactive_world.scenes.behavior.items import Item, Span, local, offset, without
from interactive_world.scenes.behavior.likeness import nearest, sized
from interactive_world.scenes.behavior.pieces import Piece, backed, pulled_in, tidy

_RUNS = frozenset(("bar", "countertop", "bottom_cabinet", "bottom_cabinet_no_top"))
_BUILT_IN = frozenset(("oven", "dishwasher", "washer", "clothes_dryer", "stove", "wine_fridge"))
_WIDEST_UNIT_M = 0.75
_NARROWEST_M = 0.116
_DOOR_M = 0.26
_DRAWERS_M = 0.4
_SEAM_M = 0.003


def rebuild_counters(items: list[Item], room: Any) -> tuple[list[Piece], list[Item]]:
    """The pieces of a room's counters, and the items that are no part of them."""
    runs: list[tuple[Piece, list[Item]]] = []
    rest = list(items)
    for run in sorted(filter(_is_run, items), key=lambda each: -max(each.size[:2])):
        within = [item for item in rest if item is not run and _is_set_into(item, run)]
        if run in rest and (within or not run.kind.startswith("bottom_cabinet")):
            rest = [item for item in rest if item is not run and item not in within]
            runs.append((_frame(run, room), within))
    frames, pieces = [frame for frame, _ in runs], list[Piece]()
    for index, (frame, within) in enumerate(runs):
        pieces += _units(frame, within, frames[:index], frames[index + 1 :])
    return pieces, rest


def _is_run(item: Item) -> bool:
    deep, long = sorted(item.size[:2])
    return item.kind in _RUNS and 0.65 < item.top < 1.15 and 0.35 < deep < 1.1 and long > 0.5


def _is_set_into(item: Item, run: Item) -> bool:
    is_low = item.kind in _BUILT_IN or item.kind.startswith("bottom_cabinet")
    if not (item.kind.endswith("_sink") or (is_low and item.bottom < run.top - 0.4)):
        return False
    return item.bottom < run.top and item.plan.intersection(run.plan).area > item.plan.area / 2


def _frame(run: Item, room: Any) -> Piece:
    """The whole run as one piece, facing into the room. Its design holds only its size."""
    depth, width = sorted(run.size[:2])
    yaw = run.yaw_deg + 90 * (run.size[1] > run.size[0] * 1.2)
    if run.size[1] <= run.size[0] * 1.2:
        width, depth = run.size[:2]
    height = run.size[2] if run.size[2] > 0.65 else run.top
    design = sized("block", (width, round(depth, 2), round(height, 2)))
    frame = Piece(run, design, run.centre[:2], tidy(yaw), 0, stand_in=True, built_in=True)
    return pulled_in(backed(frame, room, False), frame.plan, room)


def _units(
    frame: Piece, within: list[Item], earlier: list[Piece], later: list[Piece]
) -> Iterator[Piece]:
    """Where runs cross, the earlier one has the corner."""
    half = frame.size[0] / 2
    taken = [_span(frame, each.plan) for each in earlier if _overlap(frame, each) > 0.01]
    for item in sorted(within, key=lambda each: each.kind.startswith("bottom_cabinet")):
        low, high = _span(frame, item.plan)
        spans = without((max(low, -half), min(high, half)), taken)
        span = max(spans, key=lambda each: each[1] - each[0], default=(0, 0))
        if span[1] - span[0] >= _DRAWERS_M:
            taken.append(span)
            if item.kind.startswith("bottom_cabinet"):
                yield from _cabinets(replace(frame, item=item), span)
            else:
                category = "sink_unit" if item.kind.endswith("_sink") else None
                yield _unit(replace(frame, item=item), span, category)
    # A unit that faces the side of another run could never be opened.
    front = replace(frame, at=offset(frame.at, frame.yaw_deg, (0, -0.3)))
    blind = [_span(frame, each.plan) for each in earlier + later if _overlap(front, each) > 0.03]
    usable = without((-half, half), taken + blind)
    for span in usable:
        yield from _cabinets(frame, span)
    for span in without((-half, half), taken + usable):
        yield from _cabinets(frame, span, blank=True)


def _cabinets(frame: Piece, span: Span, blank: bool = False) -> Iterator[Piece]:
    low, high = span
    count = math.ceil((high - low) / _WIDEST_UNIT_M)
    pitch = (high - low) / count
    for index in range(count if pitch >= _NARROWEST_M else 0):
        category = "drawer_unit" if pitch >= _DRAWERS_M and index % 3 < 2 else "cupboard_unit"
        part = low + index * pitch, low + (index + 1) * pitch
        yield _unit(frame, part, "blank_unit" if blank or pitch < _DOOR_M else category)


def _unit(frame: Piece, span: Span, category: str | None) -> Piece:
    _, depth, height = frame.size
    size = round(span[1] - span[0] - _SEAM_M, 3), depth, height
    at = offset(frame.at, frame.yaw_deg, (sum(span) / 2, 0))
    if category == "sink_unit":
        # Its tap stands above the worktop.
        size = (*size[:2], height * 1.4)
    if category:
        return replace(frame, design=sized(category, size), at=at)
    likeness = nearest(frame.item.kind, size)
    design = sized(likeness.design.category, size)
    return replace(frame, design=design, at=at, stand_in=likeness.stand_in)


def _overlap(one: Piece, other: Piece) -> float:
    return float(one.plan.intersection(other.plan).area)


def _span(frame: Piece, plan: Any) -> Span:
    along = [local(corner, frame.at, frame.yaw_deg)[0] for corner in plan.exterior.coords]
    return min(along), max(along)
