import json
import shutil
import threading
from itertools import pairwise
from pathlib import Path

import pytest

from interactive_world.cli.bench_progress import progress_line
from interactive_world.evaluation.bench.dispatch import Tally
from interactive_world.evaluation.calls import spelt_out
from interactive_world.evaluation.replay import replay
from support.benching import (
    CALL_TOKENS,
    PATIENCE_S,
    SMALL,
    Model,
    arguments,
    contents,
    finished_in,
    launch_iworld,
    serving,
    wait_until,
)
from support.running import RESULT_FIELDS, all_bytes_in, iworld, pictures_in, record_in, write_pack
from support.vendor_server import KEYS, Hang, VendorServer


def bench(pack, out, *more):
    return iworld("bench", "--task", pack, "--out", out, "--jobs", 1, *SMALL, *more)


def test_the_summary_has_the_promised_shape(undisturbed):
    summary = undisturbed.summary
    passes = [each["status"] == "passed" for each in summary["results"]]
    assert 0 < sum(passes) < 6
    assert (summary["episodes"], summary["invalid"]) == (6, 0)
    assert summary["pass"] == pytest.approx(sum(passes) / 6)
    assert summary["categories"]["finding"]["episodes"] == 6
    assert all(set(each) >= RESULT_FIELDS for each in summary["results"])
    assert [record_in(each["out"])["result"]["seed"] for each in summary["results"]] == [*range(6)]


def test_an_episode_of_a_run_is_the_one_that_run_plays(pack, out, undisturbed):
    with serving() as model:
        served = ("--assistant-url", model.url, "--assistant-arg", "backoff=0", *SMALL)
        alone = out / "episodes" / "TINY-seed3"
        iworld(
            "run", "--task", pack, "--seed", 3, "--assistant", "local:tiny", *served, "--out", alone
        )
    (alone / "index.html").unlink()
    own = {name: each for name, each in undisturbed.contents.items() if "seed3" in name}
    del own[str(Path("TINY-seed3", "summary.json"))]
    assert contents(out) == own


def test_many_calls_are_in_flight_on_one_worker_and_change_nothing(pack, out, undisturbed):
    together = threading.Barrier(6)

    def trouble(number):
        together.wait(PATIENCE_S)

    with serving(trouble) as model:
        ran = iworld(*arguments(pack, out, model, "--jobs", 1))
    assert ran.status == 0
    assert f"6/6 episodes, {round(undisturbed.summary['pass'] * 6)} passed, 2.16k tokens" in ran.err
    assert contents(out) == undisturbed.contents


def test_the_record_holds_exactly_what_both_models_were_sent(pack, out):
    def answer(request):
        if request.model == "person":
            return {"speech": "Fine.", "commands": ["[TurnLeft] 90"], "memory": ""}
        return "Turn left."

    with VendorServer(answer) as server:
        roles = ("--assistant", "local:helper", "--human", "local:person")
        urls = ("--assistant-url", server.url, "--human-url", server.url)
        assert bench(pack, out, *roles, *urls).status == 0
    record = record_in(episode := out / "episodes" / "TINY-seed0")
    calls = [spelt_out(call, record) for turn in record["turns"] for call in turn["calls"]]
    assert [call["role"] for call in calls] == ["assistant", "human"] * 4
    for call, request in zip(calls, server.requests, strict=True):
        frames = [part["frame_ms"] for part in call["parts"] if isinstance(part, dict)]
        assert (call["system"], pictures_in(episode, frames)) == (request.system, request.images)
        texts = (each for each in (call["parts"], request.parts))
        assert len({"".join(p for p in parts if isinstance(p, str)) for parts in texts}) == 1
    assert len(replay(record).episode.since_request) == 4


def test_a_finished_run_asks_for_nothing_more(pack, out, undisturbed):
    shutil.copytree(undisturbed.out, out)
    with serving() as model:
        ran = iworld(
            *arguments(pack, out, model, "--json", "--rate", 5, "--assistant-arg", "retries=1")
        )
    assert (ran.status, ran.json["pass"], model.calls) == (0, undisturbed.summary["pass"], 0)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (
            ("--assistant-arg", "temperature=0.5"),
            "assistant.temperature was not set and is now 0.5",
        ),
        (("--frames", "new"), "frames was paper and is now new"),
        (("--size", "80x48"), "optics.width was 64 and is now 80"),
        (("--human-arg", "persona=hasty"), "human"),
        (("--seeds", "0-7"), "seeds now add 6, 7"),
        (("--seeds", "0-4"), "seeds now lack 5"),
        (("--task", "FIND_03"), "tasks now add FIND_03"),
        (("--seeds", "1-7", "--extend"), "only adds"),
        (("--scene", "flat_01"), "scene was not set and is now flat_01"),
        (("--assistant", "oracle"), "holds one run"),
    ],
)
def test_changed_settings_are_refused_by_name(pack, out, undisturbed, change, named):
    shutil.copytree(undisturbed.out, out)
    before = all_bytes_in(out)
    with serving() as model:
        ran = iworld(*arguments(pack, out, model, *change))
    assert (ran.status, all_bytes_in(out)) == (2, before)
    assert named in ran.err


def test_an_edited_pack_or_scene_is_refused_but_a_reworded_comment_is_not(tmp_path, out):
    from interactive_world.scenes.bundled import bundled_paths

    scene = shutil.copy(bundled_paths()["home_01"], tmp_path / "mine.yaml")
    pack = write_pack(tmp_path, scene={"name": "mine.yaml"})
    assert bench(pack, out, "--assistant", "silent").status == 0
    Path(pack).write_text(json.dumps(json.loads(Path(pack).read_text()), indent=4))
    assert bench(pack, out, "--assistant", "silent").status == 0
    scene.write_text(scene.read_text().replace("kind: home", "kind: office", 1))
    write_pack(tmp_path, scene={"name": "mine.yaml"}, limits={"turns": 5})
    ran = bench(pack, out, "--assistant", "silent")
    assert ran.status == 2
    assert "the pack of TINY has been edited; the file mine.yaml has been edited" in ran.err


def test_extending_a_run_plays_only_what_is_new(pack, out, undisturbed):
    with serving() as model:
        assert iworld(*arguments(pack, out, model, "--jobs", 1, seeds="0-3")).status == 0
        ran = iworld(*arguments(pack, out, model, "--jobs", 1, "--extend", "--json"))
    assert (ran.json["episodes"], model.calls) == (6, undisturbed.calls)
    assert contents(out) == undisturbed.contents


def test_two_runners_cannot_share_a_folder(pack, out):
    with serving(lambda number: Hang()) as model:
        command = arguments(pack, out, model, "--jobs", 1, "--in-flight", 1)
        with launch_iworld(*command) as first:
            wait_until(lambda: model.times_s)
            second = iworld(*command)
            first.kill()
    assert (second.status, len(model.times_s)) == (2, 1)
    assert "Another runner is using" in second.err


def test_a_budget_stops_the_run_and_a_larger_one_finishes_it(pack, out, undisturbed):
    with serving() as model:
        command = arguments(pack, out, model, "--jobs", 2, "--json")
        ran = iworld(*command, "--budget", "1k")
        assert (ran.status, ran.json["invalid"], ran.json["pass"]) == (1, 0, None)
        assert model.calls == -(-1000 // CALL_TOKENS)
        assert "Stopped at the budget, with 1,080 tokens used" in ran.err
        assert iworld(*command, "--budget", "1,000").status == 1
        assert model.calls == 9
        assert iworld(*command, "--budget", undisturbed.calls * CALL_TOKENS).status == 0
    assert (contents(out), model.calls) == (undisturbed.contents, undisturbed.calls)


def test_the_rate_holds_across_workers(pack, out):
    with serving() as model:
        ran = iworld(*arguments(pack, out, model, "--jobs", 2, "--rate", 60, seeds="0-1"))
    assert (ran.status, model.calls) == (0, 2 * Model.CALLS)
    # The first calls may be late, while each worker imports its SDK. None can be early.
    gaps_s = [later - earlier for earlier, later in pairwise(model.times_s)]
    assert sum(gaps_s) > 3


def test_an_own_class_is_paced_and_counted_by_its_replies(pack, out, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from interactive_world.protocol import Reply, Usage\nclass Mine:\n"
        " def respond(self, seen):\n  print('thinking', seen.frames[-1].pixels.shape)\n"
        "  return Reply('silent', usage=Usage(90, 10))\n"
    )
    given = ("--assistant", f"{tmp_path}/mine.py:Mine", "--seeds", "0-2", "--budget", 500, "--json")
    with launch_iworld(
        "bench", "--task", pack, "--out", out, "--jobs", 1, *SMALL, *given
    ) as runner:
        printed, said = runner.communicate(timeout=PATIENCE_S)
    assert (runner.returncode, json.loads(printed)["episodes"]) == (1, 1)
    assert said.count("thinking (48, 64, 3)") == 5


def test_a_dry_run_needs_no_key_writes_nothing_and_brackets_the_truth(pack, out):
    ran = bench(pack, out, "--assistant", "claude", "--human", "gemini", "--dry-run", "--json")
    assert (ran.status, ran.json["episodes"], out.exists()) == (0, 1, False)
    assert [(each["role"], each["calls"][1]) for each in ran.json["models"]] == [
        *(("assistant", 4), ("human", 4))
    ]
    with serving() as model:
        (need,) = iworld(*arguments(pack, out, model, "--dry-run", "--json")).json["models"]
        assert model.calls == 0
        iworld(*arguments(pack, out, model, "--jobs", 1, seeds="0-3"))
        left = iworld(*arguments(pack, out, model, "--dry-run", "--extend", "--json")).json
    assert need["calls"] == [6 * 2, 6 * 4]
    chars = sum(len(p) for system, parts in model.answered for p in (system, *parts) if p == str(p))
    assert need["input_tokens"][0] < chars / 3.5 * 6 / 4 < need["input_tokens"][1]
    assert (left["episodes"], left["models"][0]["calls"]) == (2, [4, 8])


def test_a_grid_with_its_studies_makes_a_run_of_each(pack, out):
    with serving() as model:
        more = ("--assistant", "silent", "--study", "memory", "--ceiling", "--jobs", 1, "--json")
        ran = iworld(*arguments(pack, out, model, *more, seeds="0"))
    names = [
        "local-tiny--literal",
        "silent--literal",
        "local-tiny--literal--memory",
        "oracle--literal",
    ]
    assert [Path(each["results"][0]["out"]).parents[1].name for each in ran.json] == names
    assert [each["pass"] for each in ran.json[1::2]] == [0, 1]
    assert sum("Your memory" in parts[0] for _, parts in model.answered) == Model.CALLS
    assert len(iworld("report", out, "--json").json) == 4


def test_the_ceiling_is_the_oracle_with_the_same_person(pack, out):
    ran = bench(pack, out, "--assistant", "silent", "--human-arg", "persona=hasty", "--ceiling")
    settings = record_in(out / "ceiling" / "episodes" / "TINY-seed0")["settings"]
    assert (ran.status, settings["assistant"]["name"]) == (0, "oracle")
    assert settings["human"] == record_in(out / "episodes" / "TINY-seed0")["settings"]["human"]


def test_the_static_form_needs_no_person(out):
    given = ("--assistant", "oracle", "--study", "static", "--no-keep-frames", "--json")
    assert [each["pass"] for each in bench("FIND_03", out, *given).json] == [1, 1]
    assert record_in(out / "oracle--static/episodes/FIND_03-seed0")["settings"]["form"] == "static"
    assert not list(out.rglob("*.jpg"))


def test_no_key_is_written(pack, out, monkeypatch):
    with VendorServer([f"My key is {KEYS['claude']}.", "[done]"]) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        stopped = bench(pack, out, "--assistant", "claude", "--human", "literal", "--budget", 1)
        assert KEYS["claude"].encode() not in all_bytes_in(out) + stopped.err.encode()
        assert bench(pack, out, "--assistant", "claude", "--human", "literal").status == 0
    assert b"My key is [redacted]." in all_bytes_in(out)
    assert KEYS["claude"].encode() not in all_bytes_in(out)


def test_tasks_are_chosen_by_glob_and_category(out):
    given = ("--task", "*_0[12]", "--task", "find-1", "--category", "Finding,decision")
    ran = iworld("bench", "--assistant", "silent", *given, "--no-keep-frames", "--out", out)
    assert ran.status == 0
    assert {task for task, _ in finished_in(out)} == {
        "FIND_01",
        "FIND_02",
        "DECIDE_01",
        "DECIDE_02",
    }


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (("--assistant", "claude"), "--human literal"),
        (("--assistant", "claude", "--human", "literal"), "ANTHROPIC_API_KEY"),
        (("--assistant", "orakle"), "Did you mean oracle?"),
        (("--assistant", "oracle", "--category", "findings"), "Did you mean finding?"),
        (("--assistant", "oracle", "--category", "planning"), "None of those tasks"),
        (("--assistant", "oracle", "--seeds", "0-999999999"), "at most"),
        (("--assistant", "claude-opus-5", "--dry-run"), "Did you mean claude:claude-opus-5?"),
        (("--assistant", "oracle", "--rate", "0"), "--rate"),
        (("--assistant", "oracle", "--rate", "nan"), "--rate"),
        (("--assistant", "oracle", "--budget", "$5"), "--budget"),
        (("--assistant", "oracle", "--study", "memory"), "Name a model"),
        (("--assistant", "oracle", "--scene", "nowhere"), "no scene"),
        (("--assistant", "oracle", "--static", "--human", "claude"), "no person"),
        (("--assistant", "oracle", "--renderer", "rastr"), "raster"),
    ],
)
def test_wrong_input_is_refused_before_a_folder_is_made(pack, out, given, words):
    ran = bench(pack, out, *given)
    assert (ran.status, out.exists()) == (2, False)
    assert words in ran.err


def test_a_folder_that_holds_something_else_is_left_alone(pack, out):
    (out / "episodes").mkdir(parents=True)
    assert "already holds episodes" in bench(pack, out, "--assistant", "oracle").err
    assert bench(pack, pack, "--assistant", "oracle").status == 2
    assert [path.name for path in out.iterdir()] == ["episodes"]


def test_time_left_follows_the_pace_since_resuming():
    tally = Tally(120, finished=60, passed=25, tokens=3_400_000, invalid=2)
    line = "60/120 episodes, 25 passed, 2 invalid, 3.4M tokens, 1:00:00 left"
    assert progress_line(tally, elapsed_s=600, played=10) == line


def test_a_class_stays_in_its_thread_and_all_its_arguments_are_compared(pack, out, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import sqlite3\nclass Mine:\n settings = {'kind': 'mine'}\n"
        " def __init__(self, url):\n  self.notes = sqlite3.connect(':memory:')\n"
        " def respond(self, seen):\n  self.notes.execute('select 1')\n  return '[done]'\n"
    )
    mine = ("--assistant", f"{tmp_path}/mine.py:Mine", "--assistant-arg")
    assert bench(pack, out, *mine, "url=first").status == 0
    for more in ((), ("--dry-run",)):
        ran = bench(pack, out, *mine, "url=second", *more)
        assert (ran.status, "assistant.url was first and is now second" in ran.err) == (2, True)
