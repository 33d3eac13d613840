import csv
import errno
import json
from pathlib import Path

import pytest

from interactive_world.evaluation.reports import page
from support.running import RESULT_FIELDS, iworld, python, write_pack
from support.stored_runs import sketch, store


@pytest.fixture(autouse=True)
def _two_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store(sketch("PP PF FF", assistant="first"), Path("runs/a"))
    store(sketch("PP PP PF", assistant="second"), Path("runs/b"))


def test_it_prints_the_tables_and_names_the_page_that_it_leaves():
    ran = iworld("report", "runs/a")
    assert (ran.status, ran.err) == (0, f"Page: {Path('runs/a/report.html')}\n")
    assert "50.0%" in ran.out
    assert "50.0%" in Path("runs/a/report.html").read_text("utf-8")


def test_a_comparison_does_not_replace_the_first_runs_page():
    iworld("report", "runs/a")
    ran = iworld("report", "runs/a", "runs/b")
    assert "Paired tests" in ran.out
    assert "comparison.html" in ran.err
    assert "second" in Path("runs/a/comparison.html").read_text("utf-8")
    assert "second" not in Path("runs/a/report.html").read_text("utf-8")


def test_json_is_a_summary_for_each_run_once_in_the_order_given():
    summaries = json.loads(iworld("report", "runs/b", "runs", "--json").out)
    assert [(each["label"], each["episodes"]) for each in summaries] == [
        ("second", 6),
        ("first", 6),
    ]
    assert summaries[1]["categories"]["guidance"]["pass"] == summaries[1]["mcr"] == 0.5
    assert summaries[1]["results"][0].keys() >= RESULT_FIELDS


def test_an_unfinished_run_is_reported_without_a_score_and_with_its_mend():
    store(sketch("PP P- PI"), Path("cut"))
    ran = iworld("report", "cut", "--json")
    (summary,) = json.loads(ran.out)
    assert (ran.status, summary["pass"], summary["episodes"], summary["invalid"]) == (0, None, 5, 1)
    assert "the same `iworld bench` command" in summary["mend"]


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        ("--out made/t.tex", "% Needs"),
        ("--out made/t.html", "<!doctype html>"),
        ("--out made/t.tex --format CSV", "run,category,"),
        ("--out made/t.txt --episodes", "run,task,seed,"),
    ],
)
def test_out_takes_the_format_from_its_ending_unless_told(arguments, start):
    ran = iworld("report", "runs/a", *arguments.split())
    assert (ran.status, ran.out) == (0, "")
    assert next(Path("made").iterdir()).read_text("utf-8").startswith(start)


def test_episodes_gives_a_row_for_each():
    rows = list(csv.DictReader(iworld("report", "runs", "--episodes").out.splitlines()))
    assert [row["run"] for row in rows] == ["first"] * 6 + ["second"] * 6
    assert [row["status"] for row in rows].count("passed") == 3 + 5


def test_out_replaces_a_file_only_when_told_to():
    Path("t.md").write_text("Mine.")
    ran = iworld("report", "runs/a", "--out", "t.md")
    assert (ran.status, Path("t.md").read_text()) == (2, "Mine.")
    ran = iworld("report", "runs/a", "--out", "t.md", "--replace", "--json")
    assert json.loads(ran.out)[0]["pass"] == 0.5
    assert "| first |" in Path("t.md").read_text("utf-8")


def test_a_page_of_the_users_is_kept_and_the_tables_still_print():
    Path("runs/a/report.html").write_text("Mine.")
    ran = iworld("report", "runs/a")
    assert (ran.status, Path("runs/a/report.html").read_text()) == (0, "Mine.")
    assert "50.0%" in ran.out
    assert "is not a report" in ran.err


def test_a_folder_that_cannot_be_written_still_prints(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    # Permissions would not stop root.
    monkeypatch.setattr(page, "write_atomically", refuse)
    ran = iworld("report", "runs/a")
    assert (ran.status, "50.0%" in ran.out) == (0, True)
    assert "Read-only file system. --format html --out FILE" in ran.err


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ("runs/a nowhere", "no folder nowhere"),
        ("runs/a/episodes", "holds no run"),
        ("runs/a --format markdwon", "Did you mean markdown?"),
        ("runs/a --json --format latex", "--json prints only JSON"),
        ("runs/a --episodes --format html", "only CSV"),
        ("runs/a --out runs", "is a folder"),
        ("runs/a --out runs/a/run.json/t.md", "Cannot write"),
    ],
)
def test_wrong_input_gets_one_message_and_leaves_nothing(arguments, phrase):
    before = set(Path().rglob("*"))
    ran = iworld("report", *arguments.split())
    assert (ran.status, ran.out, ran.err.count("Error: ")) == (2, "", 1)
    assert phrase in ran.err
    assert set(Path().rglob("*")) == before


def test_it_does_not_load_the_simulator():
    ran = python("-X", "importtime", "-m", "interactive_world", "report", "runs", cwd=Path.cwd())
    assert (ran.status, "evaluation.reports.page" in ran.err) == (0, True)
    assert "numba" not in ran.err


def test_episodes_played_singly_are_gathered_into_runs():
    task = write_pack(".")
    for assistant in ("oracle", "silent"):
        options = "--assistant", assistant, "--size", "96x72", "--out", f"single/{assistant}"
        assert iworld("run", "--task", task, *options).status == 0
    oracle, silent = json.loads(iworld("report", "single", "--json").out)
    assert (oracle["pass"], oracle["action_cost"], silent["pass"], silent["ceiling"]) == (
        1,
        1,
        0,
        1,
    )
    assert "the gate has not passed TINY" in oracle["notes"][0]
