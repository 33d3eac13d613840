"""Each figure against a small case whose arithmetic is shown."""

import json
from dataclasses import replace

import pytest

from interactive_world.evaluation.analysis.verdicts import FirstError
from interactive_world.evaluation.metrics.summary import summary_of
from support.running import RESULT_FIELDS
from support.stored_runs import agent, lifelike, row, run_of, sketch, spent, with_task

SCORES = ("pass", "pass_interval", "mcr", "mcr_interval", "action_cost", "action_cost_interval")


def test_fifty_of_120_is_the_papers_best_score():
    summary = summary_of(sketch("P " * 50 + "F " * 70))
    assert f"{summary['pass']:.1%}" == "41.7%"
    # Wilson: (50 + 1.9207 -+ 1.96 * sqrt(50 * 70 / 120 + 0.9604)) / (120 + 3.8415)
    assert summary["pass_interval"] == pytest.approx([0.3324, 0.5061], abs=1e-4)
    assert (summary["episodes"], summary["invalid"], len(summary["results"])) == (120, 0, 120)
    rates = [part["pass"] for part in summary["categories"].values()]
    assert rates == [20 / 20, 20 / 20, 10 / 20, 0, 0, 0]
    assert summary["results"][0].keys() >= RESULT_FIELDS


def test_pass_and_mcr_are_means_for_each_task_and_then_over_tasks():
    summary = summary_of(
        run_of(
            [
                row("FIND_01", 0),
                row("FIND_01", 1, "failed", completion=0.5),
                row("FIND_01", 2, "failed", completion=0.0),
                row("PLAN_01", 0, "failed", completion=0.25),
            ]
        )
    )
    assert summary["pass"] == pytest.approx((1 / 3 + 0) / 2)
    assert summary["mcr"] == pytest.approx(((1 + 0.5 + 0) / 3 + 0.25) / 2)
    finding, planning = (summary["categories"][name] for name in ("finding", "planning"))
    assert (finding["episodes"], finding["pass"], finding["mcr"]) == (3, pytest.approx(1 / 3), 0.5)
    assert (planning["episodes"], planning["pass"], planning["mcr"]) == (1, 0, 0.25)


def test_action_cost_counts_only_passes_that_have_an_oracle_to_divide_by():
    rows = [
        row("FIND_01", 0, actions=6, oracle_actions=4),
        row("FIND_01", 1, actions=10, oracle_actions=4),
        row("FIND_02", 0, actions=3, oracle_actions=3),
        row("FIND_02", 1, "failed", actions=90, oracle_actions=3),
        row("FIND_03", 0, actions=90, oracle_actions=None),
        row("FIND_03", 1, actions=90, oracle_actions=0),
    ]
    summary = summary_of(run_of(rows))
    assert summary["action_cost"] == ((6 / 4 + 10 / 4) / 2 + 3 / 3) / 2 == 1.5
    # The tasks' 2 and 1 have a standard error of 0.5, and Student's t for one degree is 12.706.
    assert summary["action_cost_interval"] == pytest.approx([0, 1.5 + 12.706 * 0.5], abs=1e-3)
    assert summary_of(sketch("F F"))["action_cost"] is None
    assert summary_of(sketch("P F"))["action_cost_interval"] is None


def test_a_capability_weighs_its_checkpoints_equally_and_counts_only_clean_passes():
    three = [("clean", "memory spatial"), ("recovered", "memory"), ("failed", "memory")]
    rows = [
        row("FIND_01", checkpoints=three),
        row("PLAN_01", status="failed", checkpoints=[("clean", "memory memory"), ("failed", "")]),
    ]
    summary = summary_of(run_of(rows))
    scores = {name: each["score"] for name, each in summary["capabilities"].items()}
    assert len(scores) == 9
    # Not (1/3 + 1) / 2, which would weigh the tasks equally.
    assert (scores.pop("memory"), scores.pop("spatial")) == ((1 + 1) / (3 + 1), 1)
    assert set(scores.values()) == {None}
    assert summary["capabilities"]["memory"]["checkpoints"] == 4
    assert summary["categories"]["finding"]["capabilities"]["memory"]["score"] == pytest.approx(
        1 / 3
    )


def test_pass_k_is_the_share_of_sets_of_k_seeds_that_all_pass():
    # Of 4 seeds there are 6 pairs, 4 triples and 1 whole. Three passes fill 3, 1 and 0 of them.
    assert summary_of(sketch("PPPP PPFP PFFF"))["pass_k"] == pytest.approx(
        {
            "1": (1 + 3 / 4 + 1 / 4) / 3,
            "2": (1 + 3 / 6 + 0) / 3,
            "3": (1 + 1 / 4 + 0) / 3,
            "4": (1 + 0 + 0) / 3,
        }
    )
    assert list(summary_of(sketch("PPPP PP"))["pass_k"]) == ["1", "2"]


def test_chance_is_the_mean_of_the_packs_and_unknown_if_one_is():
    run = with_task(sketch({"FIND_01": "PPP", "PLAN_01": "F"}), "FIND_01", chance=0.05)
    assert summary_of(run)["chance"] == pytest.approx((0.05 + 0.2) / 2)
    summary = summary_of(with_task(run, "PLAN_01", chance=None))
    assert (summary["chance"], summary["categories"]["finding"]["chance"]) == (None, 0.05)


def test_the_static_form_has_no_action_cost_chance_or_ceiling():
    summary = summary_of(sketch("P F", form="static"))
    assert summary["pass"] == 0.5
    assert [summary[name] for name in ("action_cost", "chance", "ceiling")] == [None] * 3


def test_what_was_spent_includes_invalid_episodes_and_how_it_went_does_not():
    rows = [
        row(
            *("FIND_01", 0),
            interruptions=3,
            unclear=(1, 4),
            responses_s=(1.0, 2.0, 3.0),
            assistant_totals=spent(100, 10, empty=1, malformed=2),
            human_totals=spent(7, 3, truncated=1),
        ),
        row("FIND_01", 1, responses_s=(4.0,), assistant_totals=spent(200, 20, empty=1)),
        row(
            *("FIND_01", 2, "invalid"),
            interruptions=9,
            responses_s=(14.0,),
            assistant_totals=spent(400, 40, empty=5),
        ),
    ]
    summary = summary_of(run_of(rows))
    own, persons = summary["tokens"]["assistant"], summary["tokens"]["human"]
    assert (own["input_tokens"], own["output_tokens"], persons["input_tokens"]) == (700, 70, 7)
    # The 95th percentile of five lies 0.8 of the way from the fourth to the fifth.
    assert summary["response_s"] == pytest.approx({"median": 3, "p95": 4 + 0.8 * 10, "replies": 5})
    assert (summary["turns"], summary["not_understood"]) == (4 + 4, 2)
    assert summary["interruptions"] == (3 + 0) / 2
    assert summary["faults"] == {
        "assistant": {"empty": 2, "malformed": 2},
        "human": {"truncated": 1},
    }


def test_first_errors_are_counted_as_estimates_with_who_made_them():
    errors = [FirstError(1, "R1", ""), FirstError(2, "R1", "", "a judge"), FirstError(1, "R6", "")]
    rows = [row("FIND_01", n, "failed", first_error=e) for n, e in enumerate([*errors, None])]
    assert summary_of(run_of([*rows, row("FIND_02")]))["first_errors"] == {
        "estimate": True,
        "by": {"trace": 2, "a judge": 1},
        "types": {"R1": 2, "R2": 0, "R3": 0, "R4": 0, "R5": 0, "R6": 1},
        "untyped": 1,
    }


@pytest.mark.parametrize(("word", "counts"), [("PI", (4, 1, 0)), ("P-", (3, 0, 1))])
def test_a_gap_withholds_every_score_but_those_of_whole_categories(word, counts):
    run = sketch({"FIND_01": word, "PLAN_01": "PF"})
    tested = row("FIND_01", checkpoints=[("clean", "memory")])
    summary = summary_of(replace(run, rows=[tested, *run.rows[1:]]))
    assert (summary["episodes"], summary["invalid"], summary["missing"]) == counts
    for part in (summary, summary["categories"]["finding"]):
        assert [part[name] for name in (*SCORES, "ceiling")] == [None] * 7
        assert (part["pass_k"], part["capabilities"]["memory"]["score"]) == ({}, None)
    assert summary["categories"]["planning"]["pass"] == 0.5
    assert "again" in summary["mend"]


@pytest.mark.parametrize("outcomes", ["--", "II", "P", "F", "P P", "FF FF"])
def test_the_smallest_runs_give_strict_json(outcomes):
    summary = summary_of(sketch(outcomes))
    assert json.loads(json.dumps(summary, allow_nan=False)) == summary


def test_the_order_of_the_episodes_changes_no_figure():
    run = lifelike(0.4, seeds=3)
    forward, backward = (summary_of(replace(run, rows=run.rows[::step])) for step in (1, -1))
    assert forward | {"results": None} == backward | {"results": None}


def test_with_the_literal_person_the_episodes_hold_the_ceiling():
    rows = [row("FIND_01", 0, "failed", oracle_actions=None), row("FIND_01", 1), row("FIND_02")]
    summary = summary_of(run_of(rows))
    assert (summary["ceiling"], summary["ceiling_from"]) == ((1 / 2 + 1) / 2, "episodes")


def test_with_another_person_the_ceiling_needs_the_oracle_on_the_same_instances():
    hasty = agent("literal", persona="hasty")
    run = sketch("PF FF", human=hasty)
    oracle = sketch("PPF PFF FFF", assistant="oracle", human=hasty, folder="best")
    assert summary_of(run)["ceiling"] is None
    for summary in (summary_of(run, [oracle]), summary_of(replace(run, ceiling=oracle))):
        assert (summary["ceiling"], summary["ceiling_from"]) == ((2 / 2 + 1 / 2) / 2, "best")
    unfit = [
        sketch("PP PP", assistant="oracle"),
        sketch("PP PP", assistant="guess", human=hasty),
        sketch("PP PI", assistant="oracle", human=hasty),
        sketch("PP P", assistant="oracle", human=hasty),
        sketch("PP PP", assistant="oracle", human=hasty, scene="office_01"),
        with_task(oracle, "GUIDE_02", fingerprint="edited"),
    ]
    assert summary_of(run, unfit)["ceiling"] is None
    assert summary_of(run, [*unfit, oracle])["ceiling"] == 0.75
