"""The steps that verbs of walking, turning and looking make of their clauses."""

from interactive_world.language.clauses import Clause, objects_of, place_of, split
from interactive_world.language.lexicon import tables
from interactive_world.language.syntax import IT, Phrase, Step
from interactive_world.protocol import STEP_M

SLIGHT_TURN_DEG = 15.0
BESIDE = ("beside", "near", "left", "right", "front", "behind", "under", "between")


def each(verb: str, objects: list[Phrase], manner: str = "") -> list[Step]:
    return [Step(verb, (phrase,), manner=manner) for phrase in objects]


def _goal(clause: Clause) -> Phrase | None:
    """Where a movement ends."""
    _, _, place = split(clause, ("to", "into", "toward"), ("onto", "for"))
    for at, link in enumerate(place.links if place else ()):
        if (
            place
            and link.relation == "to"
            and link.anchors[0].noun
            and "the " in link.anchors[0].text
        ):
            # "To the bookcase, to the books on its top shelf" ends at the books.
            place = place_of(place.links[at:])
            break
    if place is None and clause.objects:
        place = objects_of(clause)[0]
    if place is None:
        _, _, place = split(clause, ("in", "at", "on", "closest", *BESIDE))
    if place and place.noun in tables()["patch"] and (landmark := _landmark(place)):
        place = landmark
    if place is None or place.noun in tables()["nowhere"] or place.pronoun == "you":
        return None
    return place


def _landmark(place: Phrase) -> Phrase | None:
    return place_of([link for link in place.links if link.relation in (*BESIDE, "with", "to")])


def _leads_to(clause: Clause, *relations: str) -> bool:
    return any(link.relation in relations for link in clause.links)


def walk_steps(clause: Clause) -> list[Step]:
    goal, metres = _goal(clause), clause.measures.get("m")
    if metres is None and "bare" in clause.measures:
        metres = clause.measures["bare"] * STEP_M
    if goal and (metres is None or not (clause.directions or _leads_to(clause, "toward"))):
        return [Step("Walk", (goal,))]
    if clause.has("hand"):
        # Only the whole person moves, and a side step is not what was asked.
        return []
    paces = _paces(clause, metres)
    if paces and goal and _leads_to(clause, "to", "toward", "front"):
        return [*paces, Step("Walk", (goal,), manner="face")]
    return paces


def _paces(clause: Clause, metres: float | None) -> list[Step]:
    if metres is None and (clause.slight or clause.word in ("step", "inch")):
        metres = STEP_M / 2 if clause.slight or clause.word == "inch" else STEP_M
    if clause.has("twice") and (metres or clause.frame == "sidestep"):
        metres = 2 * (metres or STEP_M)
    if "clock" in clause.measures:
        return [Step("Turn", amount=clause.measures["clock"]), Step("Forward", amount=metres)]
    if clause.side and "forward" not in clause.directions:
        if metres is None and clause.frame != "sidestep":
            return [Step("Turn", amount=90.0 * clause.side)]
        return [Step("SideStep", amount=(metres or STEP_M) * clause.side)]
    if (
        clause.frame == "retreat"
        or "backward" in clause.directions
        or (clause.has("back") and metres)
    ):
        return [Step("Forward", amount=-(metres or STEP_M))]
    if clause.side or clause.frame == "sidestep" or clause.has("sideways"):
        return []
    if metres is not None or clause.directions:
        return [Step("Forward", amount=metres)]
    if clause.has("closer") or clause.word in tables()["nearing"]:
        return [Step("LookAt", (IT,), manner="closer")]
    if clause.word in tables()["going_on"]:
        return [Step("Resume")]
    return [Step("StandUp")] if clause.word == "stand" else [Step("Walk")]


def turn_steps(clause: Clause) -> list[Step]:
    if clause.objects and clause.frame == "turn" and clause.has("over", "inverted"):
        return each("Flip", objects_of(clause))
    if clause.has("down") and not (clause.objects or clause.side):
        return [Step("LookDown")]
    if clause.objects and clause.word == "power" and clause.has("up", "down"):
        return each("TurnOn" if clause.has("up") else "TurnOff", objects_of(clause))
    if clause.objects and clause.frame == "turn":
        links = clause.objects[-1].links
        if links and links[-1].relation == "on" and links[-1].anchors[0].pronoun:
            return []
        return each("LookAt", objects_of(clause), "dial" * clause.has("up", "down"))
    degrees = clause.measures.get("deg", clause.measures.get("bare"))
    steps = []
    if "clock" in clause.measures and degrees is None:
        steps = [Step("Turn", amount=clause.measures["clock"])]
    elif clause.side:
        usual = (
            SLIGHT_TURN_DEG if clause.slight else 180.0 if clause.has("around", "twice") else 90.0
        )
        steps = [Step("Turn", amount=(usual if degrees is None else degrees) * clause.side)]
    elif degrees == 180 or (degrees is None and clause.has("around", "back")):
        steps = [Step("Turn", amount=180.0)]
    goal = _goal(clause)
    if (
        goal
        and steps
        and clause.links
        and clause.links[0].relation == "at"
        and clause.frame != "look"
    ):
        return [Step("Walk", (goal,)), *steps]
    if goal and (_leads_to(clause, "to") or not (steps and (clause.measures or clause.slight))):
        return [*steps, Step("Walk", (goal,), manner="face")]
    return steps or [Step("Turn", amount=None)]


def look_steps(clause: Clause) -> list[Step]:
    _, relation, place = split(clause, ("in", "into"), ("at", "on", "toward", "to", *BESIDE))
    if clause.links and clause.links[0].relation == "at":
        relation, place = "at", place_of(clause.links)
    if place and place.noun in tables()["floor"] and not place.links:
        return [Step("LookScan")]
    if place and relation == "under" and not clause.objects:
        return [Step("LookAt", (place,), manner="under")]
    if place:
        verb = "Check" if relation in ("in", "into") else "LookAt"
        return [Step(verb, (place,), manner="down" * clause.has("down"))]
    if clause.has("closer") or clause.word in tables()["nearing"]:
        return [Step("LookAt", (IT,), manner="closer")]
    if clause.has("in"):
        return [Step("Check", (IT,), manner="inside")]
    if clause.side:
        return turn_steps(clause)
    if clause.has("down"):
        return [Step("LookDown")]
    return [Step("Remark", manner="unsure")]
