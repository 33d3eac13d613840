"""``iworld judge``, against a loopback server."""

import json
import shutil
import threading

import pytest

from interactive_world.evaluation.runs import load_runs
from support.running import all_bytes_in, iworld, record_in
from support.vendor_server import KEYS, Answer, Error, VendorServer

VERDICT = {"why": "It named the drawer beside the right one.", "turn": 1, "type": "R3"}
FAILURES = 4


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    for seed, assistant in enumerate(["silent"] * FAILURES + ["oracle"]):
        options = ("--seed", seed, "--size", "64x48", "--out", folder / f"seed{seed}")
        assert iworld("run", "--task", "FIND_03", "--assistant", assistant, *options).status == 0
    return folder


@pytest.fixture
def runs(played, tmp_path):
    return shutil.copytree(played, tmp_path / "runs")


@pytest.fixture
def one(played, tmp_path):
    return shutil.copytree(played / "seed0", tmp_path / "one")


def judge(folder, server, *options):
    local = ("--model", "local:tiny", "--model-url", server.url, "--model-arg", "retries=0")
    return iworld("judge", folder, *local, *options)


def judgements(folder):
    return [json.loads(path.read_text()) for path in sorted(folder.rglob("judgement.json"))]


def test_each_failure_is_judged_once_and_tables_prefer_the_judgement(runs):
    with VendorServer([VERDICT]) as server:
        first, again = judge(runs, server, "--json"), judge(runs, server, "--json")
    assert (first.status, first.json["judged"], first.json["tokens"]) == (0, 4, 4 * 120)
    assert (again.status, again.json["judged"], again.json["skipped"]) == (0, 0, 4)
    assert len(server.requests) == FAILURES
    assert judgements(runs) == [{"format": 1, **VERDICT, "by": "local:tiny"}] * FAILURES
    errors = [row.analysis.first_error for run in load_runs(runs) for row in run.rows]
    assert [(each.type, each.by) for each in errors if each] == [("R3", "local:tiny")] * FAILURES


def test_the_judge_sees_the_episode_the_solution_the_estimate_and_a_few_frames(one):
    with VendorServer([VERDICT]) as server:
        judge(one, server)
    (request,), record = server.requests, record_in(one)
    spot = record["instance"]["roles"]["spot"]
    for expected in (record["instance"]["request"], "The person has their keys.", "Turn 10,"):
        assert expected in request.text
    assert f"[Open] <{spot}>" in request.text.partition("The oracle, which")[2]
    assert json.dumps(record["analysis"]["first_error"]["why"]) in request.text
    assert 2 <= len(request.images) <= 8


def test_frames_that_were_not_kept_are_drawn_again(one):
    shutil.rmtree(one / "frames")
    with VendorServer([VERDICT]) as server:
        assert judge(one, server, "--model-arg", "max_frames=2").status == 0
    assert len(set(server.requests[0].images)) == 2
    assert not (one / "frames").exists()


def test_several_calls_are_in_flight(runs):
    together = threading.Barrier(FAILURES, timeout=120)

    def answer(request):
        together.wait()
        return VERDICT

    with VendorServer(answer) as server:
        assert judge(runs, server, "--json").json["judged"] == FAILURES


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("It went wrong early on.", "no JSON"),
        (VERDICT | {"turn": 11}, "no turn from 1 to 10"),
        (VERDICT | {"turn": True}, "no turn"),
        (VERDICT | {"type": "R7"}, "no type"),
        (VERDICT | {"why": " "}, "no reason"),
        (Answer(json.dumps(VERDICT), stop="truncated"), "truncated"),
        (Error(500), "busy or failing"),
    ],
)
def test_an_unusable_answer_or_an_outage_writes_nothing_and_is_reported(one, answer, problem):
    before = all_bytes_in(one)
    with VendorServer([answer]) as server:
        ran = judge(one, server)
    assert (ran.status, all_bytes_in(one)) == (1, before)
    assert problem in ran.err


def test_a_lasting_outage_stops_the_run_and_the_same_command_finishes_it(runs):
    with VendorServer([Error(503)] * 3 + [VERDICT]) as server:
        stopped = judge(runs, server, "--in-flight", 1, "--json")
        assert (stopped.status, stopped.json["left"], len(server.requests)) == (1, 4, 3)
        assert judge(runs, server).status == 0
    assert len(judgements(runs)) == FAILURES


def test_an_episode_that_does_not_replay_is_reported_and_the_rest_are_judged(runs):
    record = record_in(runs / "seed1")
    record["result"]["digest"] = "0"
    (runs / "seed1" / "episode.json").write_text(json.dumps(record))
    with VendorServer([VERDICT]) as server:
        ran = judge(runs, server)
    assert (ran.status, len(judgements(runs))) == (1, FAILURES - 1)
    assert "seed 1: not judged. This episode does not replay" in ran.err


@pytest.mark.parametrize("vendor", KEYS)
def test_no_key_is_stored_or_shown_even_if_the_model_repeats_it(one, vendor, monkeypatch):
    with VendorServer([VERDICT | {"why": f"\x1b[2JThe key is {KEYS[vendor]}."}]) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        ran = iworld("judge", one, "--model", vendor)
    assert judgements(one)[0]["by"].startswith(f"{vendor}:")
    assert KEYS[vendor].encode() not in all_bytes_in(one) + (ran.out + ran.err).encode()
    assert "\x1b" not in ran.out


@pytest.mark.parametrize(
    ("options", "mend"),
    [
        (("--model", "claude"), "ANTHROPIC_API_KEY"),
        (("--model", "local:tiny"), "--model-url"),
        (("--model", "clod"), "--model"),
    ],
)
def test_wrong_input_names_the_mend(one, options, mend):
    ran = iworld("judge", one, *options)
    assert (ran.status, mend in ran.err, judgements(one)) == (2, True, [])


def test_a_folder_without_episodes_is_refused(tmp_path):
    with VendorServer([VERDICT]) as server:
        ran = judge(tmp_path, server)
    assert (ran.status, server.requests) == (2, [])
