"""The steps that verbs of putting make of their clauses."""

from interactive_world.language.attachment import side_of
from interactive_world.language.clauses import Clause, objects_of, place_of, split
from interactive_world.language.lexicon import tables
from interactive_world.language.motion_frames import BESIDE, each
from interactive_world.language.positions import by_shelf, is_shelf
from interactive_world.language.syntax import IT, POSITIONS, Link, Phrase, Step, replace
from interactive_world.language.work_frames import push_steps, switch_steps


def put_steps(clause: Clause) -> list[Step]:
    first = replace(clause, objects=clause.objects[:1], links=[])
    if len(clause.objects) > 1 and split(first, ("into", "onto", "in", "on"))[2]:
        return put_steps(first) + put_steps(replace(clause, objects=clause.objects[1:]))
    timed = clause.word == "set" and "s" in clause.measures
    if (clause.setting or timed) and not _is_placed(clause):
        return switch_steps(clause)
    opened = clause.has("open", "shut") and clause.word in ("slide", "pop", "throw")
    if opened or (clause.word == "slide" and ("m" in clause.measures or _is_drawer_slid(clause))):
        return push_steps(replace(clause, frame="Pull" if clause.has("out") else "Push"))
    ways = ("to", "at", *BESIDE), ("toward",) * (clause.word in ("slide", "move"))
    objects, relation, place = split(clause, ("into", "onto"), ("in", "on"), *ways)
    if place is None and (behind := _as_on_a_plan(clause)):
        return behind
    if _is_thrown_out(clause) and not (place and place.noun.split(" ")[-1] in tables()["waste"]):
        return each("Skip", objects_of(clause))
    if place is None or (place.group and not place.noun and relation == "at"):
        return _by_others(clause) or ([] if place else _without_place(clause, objects))
    if place.noun in tables()["floor"]:
        if split(replace(clause, objects=objects, links=[]), tuple(POSITIONS))[2]:
            # "Beside the basket on the floor".
            return _placed(clause, *split(clause, tuple(POSITIONS)))
        return _on_floor(clause, objects, place)
    steps = _placed(clause, objects, *_innermost(relation, place))
    if clause.setting:
        # "In the oven at 180".
        heat = Step("TurnOn", (place,), option=clause.setting)
        return [*steps, heat if place.noun in tables()["heater"] else Step("Unclear")]
    if relation in ("in", "on") and objects:
        # "Next to the plate on the table" says which thing to move, or else where it goes.
        before = replace(clause, objects=objects, links=[])
        if split(before, tuple(POSITIONS))[2]:
            rivals = _placed(clause, *split(clause, tuple(POSITIONS)))
            return [replace(step, rival=rival) for step, rival in zip(steps, rivals, strict=True)]
    return steps


def _as_on_a_plan(clause: Clause) -> list[Step]:
    """A glass laid "above the plate" goes behind it."""
    objects, _, place = split(clause, ("above",))
    laid = place and place.noun.rpartition(" ")[2] in tables()["place_setting"]
    return _placed(clause, objects, "behind", place) if laid else []


def _by_others(clause: Clause) -> list[Step]:
    """ "With the other books", or "at the end of the row, next to the red one"."""
    objects, relation, others = split(clause, tuple(POSITIONS), ("with",))
    if others is None or (relation == "with" and others.determiner != "other"):
        return []
    objects = [replace(o, links=tuple(k for k in o.links if k.relation != "at")) for o in objects]
    return _placed(clause, objects, "beside" if relation == "with" else relation, others)


def _is_drawer_slid(clause: Clause) -> bool:
    drawer = clause.objects and clause.objects[0].noun.endswith("drawer")
    return bool(drawer) and clause.has("out", "in", "back")


def _innermost(relation: str, place: Phrase) -> tuple[str, Phrase]:
    """ "In the bookcase, on the empty shelf" is on that shelf. A numbered one stays a level."""
    for at, link in enumerate(place.links):
        inner = place_of(place.links[at:]) if link.relation in ("on", "in") else None
        if inner is None or not (inner.links or inner.states):
            continue
        shelved = is_shelf(inner) and place.noun in tables()["shelving"] and not by_shelf(place)
        roomy = place.noun.rpartition(" ")[2] in tables()["furniture"]
        if shelved or (inner.noun == "drawer" and roomy and place.noun != "drawer"):
            whole = Link("of", (replace(place, links=place.links[:at]),))
            return link.relation, replace(inner, links=(*inner.links, whole))
    return relation, place


def _is_thrown_out(clause: Clause) -> bool:
    """ "Throw out the milk in the fridge" doesn't put it in the fridge."""
    thrown = clause.word in tables()["throwing"] and clause.has("away", "out")
    return thrown or clause.word in tables()["discarding"]


def _is_placed(clause: Clause) -> bool:
    """ "Set the pie in the oven at 200" places it, unlike "set the timer in the hall to 1:30"."""
    place = split(clause, ("in", "into", "onto"))[2]
    return place is not None and (clause.word != "set" or place.noun in tables()["cooker"])


def _without_place(clause: Clause, objects: list[Phrase]) -> list[Step]:
    if clause.word == "leave" and not (objects or clause.particles):
        return [Step("Remark", manner="unsure")]
    if clause.word == "leave" and clause.has("on") and objects:
        return [Step("TurnOff", (thing,), negated=True) for thing in objects]
    if clause.word == "leave" and clause.has("in", "on", "open", "shut"):
        return [Step("Remark")]
    if clause.has("in") and clause.word != "leave" and clause.word not in tables()["throwing"]:
        return [Step("PutInside", (thing, IT)) for thing in objects]
    if any(map(_has_stray_place, objects)):
        return []
    if clause.word == "leave" or clause.word in tables()["throwing"] or clause.has("away"):
        return each("Skip", objects)
    if clause.word == "put" and clause.particles == ["out"]:
        lit = all(thing.noun.rpartition(" ")[2] in tables()["flame"] for thing in objects)
        return each("TurnOff", objects) if lit else []
    if clause.particles == ["on"] and clause.word in tables()["switching_on"]:
        return each("Put", objects, "on")
    if any(thing.text.endswith("your feet") for thing in objects) or any(
        anchor.text == "your feet" for link in clause.links for anchor in link.anchors
    ):
        return each("PutOnFloor", [replace(o, links=()) for o in objects])
    if len(objects) == 1 and objects[0].text == "it on top":
        return each("Put", [IT], "there")
    spot = next((word for word in ("there", "here", "back") if clause.has(word)), "")
    verb = "Put" if spot else {"drop": "Drop", "pack": "Grab"}.get(clause.word, "Put")
    return each(verb, objects, spot) if spot or clause.word != "serve" else []


def _has_stray_place(thing: Phrase) -> bool:
    """What is in hand needs no landmark, so one that follows it must be where it is to go."""
    held = thing.pronoun or any(link.relation == "held" for link in thing.links)
    landmarks = (link for link in thing.links if link.relation in ("closest", "opposite", "above"))
    return bool(held) and any(link.anchors[0].noun for link in landmarks)


def _on_floor(clause: Clause, objects: list[Phrase], floor: Phrase) -> list[Step]:
    anchor = place_of(floor.links)
    if anchor is None:
        return each("Drop" if clause.word == "drop" else "PutOnFloor", objects)
    # "By the door" is anywhere handy, as the command without a relation is.
    relation = floor.links[0].relation
    option = "" if relation == "near" else POSITIONS.get(relation, "")
    return [Step("PutOnFloor", (thing, anchor), option=option) for thing in objects]


def _placed(
    clause: Clause, objects: list[Phrase], relation: str, place: Phrase | None
) -> list[Step]:
    assert place
    side = side_of(place) if place.noun and relation == "on" else ""
    if side and not any(
        place.noun.rpartition(" ")[2] in tables()[k] for k in ("furniture", "seat")
    ):
        # The far side of a table is on it, and the far side of a mug is behind it.
        relation, place = "behind" if side == "far side" else "front", replace(place, aspect="")
    args, option = [place], POSITIONS.get(relation, "")
    if not option and (neighbour := place_of(clause.outcome)):
        args, option = [place, neighbour], POSITIONS[clause.outcome[0].relation]
    inside = relation in ("in", "into") or (relation in POSITIONS and clause.has("in"))
    manner = "between" if relation == "between" else "back" * (clause.has("back") and not option)
    slid = clause.word == "slide" and relation not in ("in", "into", "on", "onto")
    manner = manner or (clause.word if slid or clause.word in ("leave", "serve") else "")
    verb = "PutInside" if inside else "Put"
    return [Step(verb, (thing, *args), manner=manner, option=option) for thing in objects]
