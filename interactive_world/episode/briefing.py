"""What the person perceives, as text for whoever drives them."""

import json

from interactive_world.language.grammar import format_command
from interactive_world.protocol import Percept, Sighting


def briefing(percept: Percept) -> str:
    """Their body and plans, then each room with a line for each thing known to be in it."""
    x, y = percept.position
    left, right = (
        f"<{key}>" if key else "empty" for key in (percept.left_hand, percept.right_hand)
    )
    lines = [
        f"You are {percept.posture} in <{percept.room}> at ({x:z.2f}, {y:z.2f}), "
        f"heading {percept.heading_deg:z.0f}.",
        f"Left hand: {left}. Right hand: {right}.",
    ]
    if percept.routine:
        lines.append(f"You meant to: {', '.join(map(format_command, percept.routine))}")
    for room in percept.rooms:
        lines.append(f"Room <{room.handle}>:")
        lines += (_line(thing) for thing in percept.things if thing.room == room.handle)
    return "\n".join(lines)


def _line(thing: Sighting) -> str:
    relation = "part of" if thing.relation == "part" else thing.relation
    facts = (
        f"{thing.color} {thing.noun}".strip(),
        f"{relation} <{thing.parent}>" if thing.parent else relation,
        "at ({:z.2f}, {:z.2f}, {:z.2f})".format(*thing.position),
        ", ".join(thing.states),
        thing.contents and f"holds {', '.join(thing.contents)}",
        thing.text and f"reads {json.dumps(thing.text, ensure_ascii=False)}",
        thing.unreadable and f"unreadable: {thing.unreadable}",
        thing.in_view and "in view",
        thing.within_reach and "in reach",
    )
    return f"- <{thing.handle}> {'; '.join(str(fact) for fact in facts if fact)}"
