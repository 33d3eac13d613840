"""Small made-up BEHAVIOR activities."""

from pathlib import Path

OBJECTS = """
    apple.n.01_1 apple.n.01_2 - apple.n.01
    mug.n.04_1 - mug.n.04
    stain.n.01_1 - stain.n.01
    countertop.n.01_1 - countertop.n.01
    electric_refrigerator.n.01_1 - electric_refrigerator.n.01
    floor.n.01_1 - floor.n.01
    agent.n.01_1 - agent.n.01"""
INIT = """
    (ontop apple.n.01_1 countertop.n.01_1) (ontop apple.n.01_2 countertop.n.01_1)
    (ontop mug.n.04_1 countertop.n.01_1) (covered mug.n.04_1 stain.n.01_1)
    (inroom countertop.n.01_1 kitchen) (inroom electric_refrigerator.n.01_1 kitchen)
    (inroom floor.n.01_1 kitchen) (ontop agent.n.01_1 floor.n.01_1)"""
GOAL = """(and
    (forall (?apple.n.01 - apple.n.01) (inside ?apple.n.01 ?electric_refrigerator.n.01_1))
    (not (covered ?mug.n.04_1 ?stain.n.01_1))
    (not (open electric_refrigerator.n.01_1)))"""


def activity_text(goal=GOAL, objects="", init="", name="tidying_up-0"):
    """``objects`` and ``init`` add to the usual ones."""
    return (
        f"(define (problem {name}) (:domain omnigibson)\n(:objects {OBJECTS} {objects})\n"
        f"(:init {INIT} {init})\n(:goal {goal}))\n"
    )


def write_activity(folder, *arguments, **changes):
    path = Path(folder) / "problem.bddl"
    path.write_text(activity_text(*arguments, **changes), encoding="utf-8")
    return path
