"""How well a thing stands in a relation to a landmark, or to the person."""

import math

from interactive_world.language.attachment import WITHIN
from interactive_world.language.surroundings import (
    Surroundings,
    dot,
    gap_m,
    is_in_line,
    is_loose,
    offset,
)
from interactive_world.language.syntax import Link
from interactive_world.language.weights import LOOSE, STRAINED, UNLIKELY, WRONG
from interactive_world.protocol import Sighting

_REACH_M = {"beside": 0.75, "near": 1.5, "at": 1.5, "via": 3.0, "opposite": 3.0, "with": 0.3}
_SIDES = ("left", "right", "front", "behind")


def relation_cost(thing: Sighting, relation: str, anchor: Sighting, around: Surroundings) -> float:
    if thing is anchor or not _share_a_room(thing, anchor, around):
        return WRONG
    if relation == "with":
        return _bearing_cost(thing, anchor, around)
    within = thing.parent is not None and any(h is anchor for h in around.holders(thing))
    if relation in WITHIN and (within or relation != "at"):
        boxed = relation == "on" and thing.relation == "inside" and thing.parent != anchor.handle
        return LOOSE * boxed if within else _nearly_within(thing, relation, anchor)
    if relation in ("under", "above"):
        return _upright_cost(thing, relation, anchor, around)
    if relation in _SIDES:
        return min(_side_cost(thing, relation, anchor, around), UNLIKELY if within else WRONG)
    reach = gap_m(thing, anchor) / _REACH_M.get(relation, math.inf)
    if relation in ("far side", "near side"):
        return _depth_cost(thing, relation, anchor, around)
    if relation in ("via", "opposite"):
        beyond = around.distance_m(thing) > around.distance_m(anchor)
        return LOOSE * ((not beyond) + (not reach < 1) + _is_off_the_way(thing, anchor, around))
    if relation == "at" and anchor.noun == "shelf" and is_loose(thing):
        return WRONG
    if relation == "at":
        return LOOSE if reach < 1 else WRONG
    return WRONG if not reach < 2 else STRAINED * (reach >= 1)


def _is_off_the_way(thing: Sighting, anchor: Sighting, around: Surroundings) -> bool:
    """The door past a picture is in the wall that the picture hangs on."""
    heading = math.radians(around.percept.heading_deg)
    aside_m = dot(offset(anchor.position, thing.position), (-math.sin(heading), math.cos(heading)))
    return "passage" in thing.affordances and abs(aside_m) > _REACH_M["beside"]


def _depth_cost(thing: Sighting, relation: str, anchor: Sighting, around: Surroundings) -> float:
    """What is at an end of a table is only loosely on its far or near side."""
    farther = around.distance_m(thing) > around.distance_m(anchor)
    remote = gap_m(thing, anchor) > _REACH_M["beside"]
    sight, apart = (
        offset(around.percept.position, anchor.position),
        offset(anchor.position, thing.position),
    )
    aside = abs(dot(apart, (-sight[1], sight[0]))) > 2.5 * abs(dot(apart, sight))
    return UNLIKELY * (farther != (relation == "far side")) + STRAINED * remote + LOOSE * aside


def _share_a_room(a: Sighting, b: Sighting, around: Surroundings) -> bool:
    return a.room == b.room or around.is_met_in(a, b.room) or around.is_met_in(b, a.room)


def _nearly_within(thing: Sighting, relation: str, anchor: Sighting) -> float:
    """Drawers are said to be in a counter, and what is on a counter to be on the cupboard below."""
    drawn_up = "sit" in thing.affordances and gap_m(thing, anchor) < _REACH_M["with"]
    if not (drawn_up or is_in_line(thing, anchor)):
        # A dishwasher at the end of a counter is counted as part of the run.
        adjoins = relation == "of" and thing.parent is None and thing.noun != anchor.noun
        return STRAINED if adjoins and gap_m(thing, anchor) < _REACH_M["with"] else WRONG
    if not is_loose(thing):
        return WRONG if thing.noun == anchor.noun else LOOSE
    rise = thing.position[2] - thing.size[2] / 2 - _top_m(anchor)
    return STRAINED if relation != "in" and abs(rise) < 0.1 and not is_loose(anchor) else WRONG


def _bearing_cost(thing: Sighting, borne: Sighting, around: Surroundings) -> float:
    """ "The desk with the lamp", "the drawer with the kettle above it"."""
    if any(holder is thing for holder in around.holders(borne)):
        return 0.0
    if is_loose(thing) or not is_in_line(thing, borne):
        return WRONG
    return LOOSE if thing.noun != "shelf" else STRAINED


def _upright_cost(thing: Sighting, relation: str, anchor: Sighting, around: Surroundings) -> float:
    # Tops are compared, since a counter's centre is lower than the drawer under it.
    rise = (_top_m(thing) - _top_m(anchor)) * (1 if relation == "above" else -1)
    if rise <= 0.01:
        # A tap is part of its sink, and a drawer of its desk.
        own = thing.relation == "part" and thing.parent == anchor.handle
        return LOOSE if own else WRONG
    if is_in_line(thing, anchor):
        return 0.0
    # From an angle, what is nearly in line looks so.
    slack_m = _REACH_M["near"] if "sit" in thing.affordances else 0.25
    return UNLIKELY if around.shows(thing) and gap_m(thing, anchor) < slack_m else WRONG


def _side_cost(thing: Sighting, relation: str, anchor: Sighting, around: Surroundings) -> float:
    fixture = not is_loose(thing) and thing.facing_deg is not None
    fixture = fixture and {"sit", "passage"}.isdisjoint(thing.affordances)
    right = around.rightward([thing] if fixture else [anchor, thing])
    apart = offset(anchor.position, thing.position)
    side, depth = dot(apart, right), dot(apart, (-right[1], right[0]))
    pictured = around.looking and around.is_seen(thing) and around.is_seen(anchor)
    if relation in ("front", "behind"):
        ahead = depth if relation == "behind" else -depth
        if ahead > 0.03 and abs(side) < ahead + anchor.size[0] / 2:
            askew = "sit" in thing.affordances and abs(side) > (anchor.size[0] + thing.size[0]) / 2
            return LOOSE * askew
        if not is_loose(thing) and is_loose(anchor) and is_in_line(thing, anchor):
            return LOOSE
        farther = around.distance_m(thing) - around.distance_m(anchor)
        so = (farther if relation == "behind" else -farther) > -0.03
        return STRAINED if pictured and so and gap_m(thing, anchor) < 1 else WRONG
    sign = 1 if relation == "right" else -1
    clear = 0.02 if is_loose(thing) else min(anchor.size[0], thing.size[0]) / 2
    level = not (is_loose(thing) and is_loose(anchor)) or is_level(thing, anchor)
    if level and sign * side > clear and abs(depth) < 1 + abs(side):
        return 0.0
    if not pictured:
        return WRONG
    turn = around.picture.rightward_deg(thing) - around.picture.rightward_deg(anchor)
    if sign * turn < 2:
        return WRONG
    if not level or is_in_line(thing, anchor):
        return UNLIKELY
    return STRAINED if fixture or is_loose(thing) or abs(side) < anchor.size[0] / 2 else 0.0


def _top_m(thing: Sighting) -> float:
    return thing.position[2] + thing.size[2] / 2


def is_level(a: Sighting, b: Sighting) -> bool:
    return abs(a.position[2] - b.position[2]) < max(a.size[2], b.size[2])


def between_cost(thing: Sighting, a: Sighting, b: Sighting) -> float:
    span = offset(a.position, b.position)
    length = math.hypot(*span)
    if thing is a or thing is b or length < 0.05 or not thing.room == a.room == b.room:
        return WRONG
    apart = offset(a.position, thing.position)
    along, aside = dot(apart, span) / length, dot(apart, (-span[1], span[0])) / length
    inset = [0.02 if is_loose(end) else end.size[0] / 2 for end in (a, b)]
    if not (inset[0] < along < length - inset[1] and abs(aside) < 0.6):
        return WRONG
    heights = (abs(thing.position[2] - end.position[2]) - end.size[2] / 2 for end in (a, b))
    return LOOSE * (max(heights) > thing.size[2] / 2 + 0.3)


def faces_person(thing: Sighting, around: Surroundings) -> bool:
    if thing.facing_deg is None:
        return True
    x, y = offset(thing.position, around.percept.position)
    return math.cos(math.atan2(y, x) - math.radians(thing.facing_deg)) > 0.5


def off_deg(link: Link, around: Surroundings, thing: Sighting) -> float:
    return abs((around.bearing_deg(thing) - link.value + 180) % 360 - 180)


def direction_cost(thing: Sighting, link: Link, around: Surroundings, far: bool) -> float:
    """ "On your left" takes in all of that side, and "ahead" or a clock direction a quarter.

    What is said to be ``far`` off need not be far round to be on that side.
    """
    here = thing.in_view or around.is_met_in(thing, around.percept.room)
    if thing.relation == "held" or not here:
        return UNLIKELY
    off = off_deg(link, around, thing)
    if link.value != 0 and link.side != "clock":
        return (
            0.0
            if off < 80 + 5 * far
            else LOOSE
            if off < 90
            else STRAINED
            if off < 110
            else UNLIKELY
        )
    off -= math.degrees(math.atan2(thing.size[0] / 4, around.distance_m(thing)))
    return 0.0 if off < 45 else STRAINED if off < 80 else UNLIKELY
