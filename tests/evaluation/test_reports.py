"""What a report says of several runs: their names, their differences and the studies."""

import json
from dataclasses import replace

import pytest

from interactive_world.evaluation.analysis.verdicts import FirstError
from interactive_world.evaluation.reports import render
from interactive_world.evaluation.reports.report import Report
from interactive_world.evaluation.reports.tables import tables_of
from support.stored_runs import agent, row, run_of, sketch, with_task

USUAL = "PF PP FF"
MODEL_PERSON = agent("gemini:x", max_tokens=100)


def player(name):
    return agent(f"player:{name}", played_by="person", player=name)


def table_in(runs, name):
    """Its rows' texts, under its headings, or None if the report lacks it."""
    for table in tables_of(Report(runs)):
        if table.name == name:
            return [list(table.headings), *([cell.text for cell in r] for r in table.rows)]
    return None


@pytest.mark.parametrize(
    ("options", "labels"),
    [
        ({"assistant": "other"}, ["model", "other"]),
        ({"assistant": agent("model", memory=True)}, ["model", "model, memory"]),
        ({"assistant": agent("model", effort="low")}, ["model", "model, effort low"]),
        ({"form": "static"}, ["model", "model, static"]),
        ({"human": MODEL_PERSON}, ["model", "model, with gemini:x"]),
        ({"human": agent("literal", persona="hasty", persona_seed=0)}, ["model", "model, hasty"]),
        ({"frames": "new"}, ["model, frames paper", "model, frames new"]),
        ({"folder": "again"}, ["model, run", "model, again"]),
        ({}, ["model #1", "model #2"]),
    ],
)
def test_labels_tell_runs_apart(options, labels):
    assert Report([sketch(USUAL), sketch(USUAL, **options)]).labels == labels


@pytest.mark.parametrize(
    ("other", "note"),
    [
        (sketch(USUAL, human=MODEL_PERSON), "Person: gemini:x (max_tokens 100), not literal."),
        (sketch(USUAL, human=agent("literal", persona="hasty")), "Person: persona hasty, not the"),
        (sketch("PF PP"), "Tasks: 2 tasks, without GUIDE_03."),
        (sketch(f"{USUAL} PP"), "Tasks: 4 tasks, with GUIDE_04."),
        (sketch("P P F"), "Seeds: 0, not 0–1."),
        (sketch("PF PP F"), "Seeds: not every task has every seed, so 5 instances"),
        (with_task(sketch(USUAL), "GUIDE_02", fingerprint="new"), "another version of GUIDE_02"),
        (with_task(sketch(USUAL), "GUIDE_02", chance=None), "the gate has not passed GUIDE_02"),
        (sketch(USUAL, frames="stream:2"), "Frames: stream:2, not paper."),
        (sketch(USUAL, assistant=agent("model", max_frames=8)), "Frames: max_frames 8, not"),
        (sketch(USUAL, optics={"width": 160, "height": 384}), "Optics: width 160, not 512."),
        (sketch(USUAL, renderer="mujoco"), "Optics: renderer mujoco, not raster."),
        (sketch(USUAL, scene="office_01"), "Scene: office_01, not the default."),
        (sketch(USUAL, appearance={"height_m": 1.6}), "Appearance: height_m 1.6, not"),
        (sketch(USUAL, form="static"), "Form: static questions"),
        (replace(sketch(USUAL), protocol="Later-2"), "Protocol: Later-2, not InteractiveBench"),
        (sketch(USUAL, human=MODEL_PERSON), "`iworld bench --ceiling` measures it"),
    ],
)
def test_each_difference_is_a_footnote_on_the_odd_run_alone(other, note):
    report = Report([other, sketch(USUAL, assistant="a"), sketch(USUAL, assistant="b")])
    assert any(note in str(each) for each in report.notes), report.notes
    assert {each.places for each in report.notes} == {(0,)}
    assert report.conditions.startswith("3 tasks, seeds 0–1, person literal, frames paper, 512×384")


def test_another_assistant_or_way_to_reach_it_needs_no_footnote():
    other = agent("other", temperature=1, url="http://127.0.0.1:1", retries=0)
    report = Report([sketch(USUAL), sketch(USUAL, assistant=other)])
    assert report.notes == []
    assert "unless noted" not in report.conditions


@pytest.mark.parametrize("format", ["terminal", "markdown", "latex", "html"])
def test_a_score_is_shown_with_its_protocol_and_only_when_the_run_is_whole(format):
    def text(outcomes):
        runs = [sketch(outcomes), sketch("F " * 120, assistant="silent")]
        return " ".join(render(runs, format).replace("\\", "").replace("{}", "").split())

    whole = text("P " * 50 + "F " * 70)
    assert "41.7%" in whole
    assert "Protocol InteractiveBench-1" in whole
    broken = text("P " * 50 + "F " * 68 + "I -")
    assert "118 of 120 episodes scored (1 invalid, 1 missing)" in broken
    assert "The server hung up." in broken
    # Neither 50/120 nor 50/118, as a rate or as a lead over the run that passed nothing.
    assert "41.7" not in broken
    assert "42.4" not in broken


@pytest.mark.parametrize("format", ["terminal", "markdown", "latex", "html"])
def test_first_errors_are_called_estimates_and_say_whose(format):
    errors = [FirstError(1, "R2", "Lost."), FirstError(1, "R2", "Lost.", by="gpt:x")]
    rows = [row("FIND_01", seed, "failed", first_error=e) for seed, e in enumerate(errors)]
    text = " ".join(render([run_of(rows)], format).split())
    assert "an estimate, by the trace (1), the judge gpt:x (1)" in text


def test_memory_is_set_against_the_run_that_differs_in_nothing_else():
    runs = [
        sketch("P P P F", assistant=agent("model", memory=True)),
        sketch("F F F F", frames="new"),
        sketch("P F F F"),
    ]
    _, found = table_in(runs, "memory")
    assert found == ["model, memory", "model, frames paper", "4", "+50.0", "0.500"]
    assert len(table_in(runs, "runs")) == 1 + 2
    assert table_in(runs[:2], "memory") is None


def test_static_questions_are_set_against_the_same_assistant_in_interaction():
    runs = [sketch("P F F F", human=MODEL_PERSON), sketch("P P F F", form="static")]
    _, found = table_in([*runs, sketch("P P P P", assistant="other", human=MODEL_PERSON)], "form")
    assert found == ["model, static", "model", "4", "+25.0", "1.000"]
    assert table_in(runs, "agreement") is None
    assert [note.topic for note in Report(runs).notes] == ["Ceiling", "Form"]


def test_assistants_by_people_make_a_grid():
    runs = [
        sketch("P P P F", assistant="a"),
        sketch("P F F F", assistant="b"),
        sketch("P P F F", assistant="a", human=MODEL_PERSON),
    ]
    assert table_in(runs, "grid") == [
        ["Assistant", "literal", "gemini:x"],
        ["a", "75.0%", "50.0%"],
        ["b", "25.0%", "–"],
    ]
    assert table_in(runs[:2], "grid") is None


def test_people_are_compared_in_pairs_and_real_ones_as_a_group():
    runs = [
        sketch("P P F F", human=MODEL_PERSON),
        sketch("P P F F", human=player("P1")),
        sketch("P F F I", human=player("P2")),
        sketch("F F F F", assistant="other"),
    ]
    # With P2, 2 of 3 are alike and luck gives 4/9, so kappa is (6/9 - 4/9) / (5/9).
    # Together, 6 of 7 are, luck gives 24/49, and kappa is (42 - 24) / (49 - 24).
    assert table_in(runs, "agreement")[1:] == [
        ["model", "gemini:x and player:P1", "4", "100.0%", "1.00"],
        ["model", "gemini:x and player:P2", "3", "66.7%", "0.40"],
        ["model", "player:P1 and player:P2", "3", "66.7%", "0.40"],
        ["All", "Real with simulated people", "7", "85.7%", "0.72"],
    ]


def test_many_runs_are_each_tested_against_the_first():
    runs = [sketch(USUAL, assistant=name) for name in "abcde"]
    assert [found[:2] for found in table_in(runs, "runs")[1:]] == [[n, "a"] for n in "bcde"]
    assert len(table_in(runs[:4], "runs")) == 1 + 6


def test_json_has_the_comparisons_with_each_runs_summary():
    first, second = json.loads(render([sketch("P F"), sketch("P P", human=MODEL_PERSON)], "json"))
    (test,), (accord,) = second["comparisons"], first["agreements"]
    assert (test["with"], test["difference"], test["p"]) == (first["label"], 0.5, 1)
    assert (accord["with"], accord["share"]) == (second["label"], 0.5)
    assert (first["notes"], len(second["notes"])) == ([], 2)
