"""Whatever befalls a run, the same command ends with what an undisturbed one would have."""

import errno
import os
import random
import signal
import sys
import threading
import time
from pathlib import Path

import pytest

from interactive_world.evaluation.bench import folder, local, running
from interactive_world.evaluation.bench.messages import Finished
from interactive_world.evaluation.rows import crashed_row_data
from support.benching import (
    CALL_TOKENS,
    PATIENCE_S,
    SMALL,
    Model,
    arguments,
    contents,
    finished_in,
    is_gone,
    launch_iworld,
    serving,
    wait_until,
    workers_of,
)
from support.running import iworld
from support.vendor_server import Drop, Error, Hang

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX signals.")
TWO_AT_ONCE = ("--jobs", 1, "--in-flight", 2)


def paid_twice(model):
    return model.calls - len(model.answered)


def requests_of(out, keys):
    return [contents(out)[f"{task}-seed{seed}/episode.json"]["texts"][1] for task, seed in keys]


def calls_for(model, requests):
    return sum(
        n for (_, parts), n in model.answered.items() if parts[0].startswith(tuple(requests))
    )


@posix_only
def test_killing_the_runner_at_random_moments_loses_nothing(pack, out, undisturbed):
    draws, kills = random.Random(7), 3
    with serving() as model:
        command = arguments(pack, out, model, *TWO_AT_ONCE)
        for _ in range(kills):
            done = requests_of(out, finished_in(out))
            before, target = calls_for(model, done), model.calls + draws.randint(2, 5)
            with launch_iworld(*command) as runner:
                wait_until(lambda target=target: model.calls >= target)
                workers = workers_of(runner.pid)
                time.sleep(draws.uniform(0, 0.03))
                runner.kill()
            assert workers
            wait_until(lambda workers=workers: all(map(is_gone, workers)))
            assert calls_for(model, done) == before >= len(done) * Model.CALLS
        assert iworld(*command).status == 0
    assert contents(out) == undisturbed.contents
    assert paid_twice(model) <= 2 * kills
    assert sorted(path.name for path in out.iterdir() if path.name != ".lock") == [
        *("episodes", "report.html", "run.json", "tokens.log")
    ]


@pytest.mark.parametrize("writes", range(7))
def test_a_runner_that_dies_within_any_write_is_resumed_for_free(
    pack, out, undisturbed, monkeypatch, writes
):
    class Killed(BaseException):
        pass

    def dying(real, left=iter(range(writes))):  # noqa: B008
        def rename(source, target):
            if "TINY" in str(target) and next(left, None) is None:
                raise Killed
            return real(source, target)

        return rename

    with serving() as model:
        command = arguments(pack, out, model, seeds="0")
        with monkeypatch.context() as patch, pytest.raises(Killed):  # noqa: PT012
            patch.setattr(Path, "rename", dying(Path.rename))
            patch.setattr(Path, "replace", dying(Path.replace))
            patch.setattr(Path, "unlink", lambda *_, **__: None)
            iworld(*command)
        assert iworld(*command).status == 0
    assert contents(out) == {k: v for k, v in undisturbed.contents.items() if "seed0" in k}
    assert model.calls == Model.CALLS


@posix_only
def test_a_killed_worker_is_replaced_within_the_run(pack, out, undisturbed):
    def trouble(number):
        if number == 7:
            workers_of(os.getpid())[0].kill()

    with serving(trouble) as model:
        ran = iworld(*arguments(pack, out, model, "--jobs", 2, "--in-flight", 4))
    assert ran.status == 0
    assert contents(out) == undisturbed.contents
    assert paid_twice(model) <= 2


@posix_only
def test_an_episode_that_kills_its_workers_takes_no_other_with_it(pack, out, undisturbed, tmp_path):
    fatal = undisturbed.contents["TINY-seed1/episode.json"]["instance"]["request"]
    (tmp_path / "mine.py").write_text(
        "import os\nclass Mine:\n def respond(self, seen):\n"
        f"  return os._exit(9) if seen.request == {fatal!r} else '[done]'\n"
    )
    given = ("--task", pack, "--seeds", "0-2", "--jobs", 1, "--in-flight", 3, *SMALL, "--json")
    ran = iworld("bench", "--assistant", f"{tmp_path}/mine.py:Mine", "--out", out, *given)
    assert (ran.status, ran.json["pass"]) == (1, None)
    assert [each["status"] for each in ran.json["results"]] == ["failed", "invalid", "failed"]
    assert "exit status 9" in ran.json["results"][1]["error"]


def test_a_worker_that_is_stuck_is_replaced(pack, out, tmp_path, monkeypatch, undisturbed):
    (tmp_path / "mine.py").write_text(
        "import pathlib, time\nfrom interactive_world.episode.oracle import Oracle\n"
        "class Mine(Oracle):\n respond = print\n def advise(self, episode):\n"
        "  if not (mark := pathlib.Path(__file__).with_name('stuck')).exists():\n"
        "   mark.touch()\n   time.sleep(3600)\n"
        "  return super().advise(episode)\n"
    )
    monkeypatch.setattr(running, "LocalWorkers", lambda *given: local.LocalWorkers(*given, 15))
    given = ("--task", pack, "--out", out, *SMALL, "--json")
    assert iworld("bench", "--assistant", f"{tmp_path}/mine.py:Mine", *given).json["pass"] == 1
    assert (tmp_path / "stuck").exists()


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_keeps_even_the_calls_in_flight(pack, out, undisturbed, number):
    pressed = threading.Event()

    def trouble(request):
        if request == 7:
            os.killpg(runner.pid, number)
            pressed.set()
        if pressed.is_set():
            time.sleep(0.5)

    with serving(trouble) as model:
        command = arguments(pack, out, model, *TWO_AT_ONCE)
        runner = launch_iworld(*command)
        _, said = runner.communicate(timeout=PATIENCE_S)
        assert runner.returncode == 130
        assert "The same command goes on" in said
        assert "Traceback" not in said
        assert 0 < len(finished_in(out)) < 6
        pressed.clear()
        assert iworld(*command).status == 0
    assert contents(out) == undisturbed.contents
    assert paid_twice(model) == 0


@posix_only
def test_a_second_ctrl_c_does_not_wait_for_a_silent_server(pack, out):
    with (
        serving(lambda number: Hang()) as model,
        launch_iworld(*arguments(pack, out, model, "--jobs", 1)) as runner,
    ):
        wait_until(lambda: model.times_s)
        (worker,) = workers_of(runner.pid)
        os.killpg(runner.pid, signal.SIGINT)
        assert "Ctrl-C again" in next(line for line in runner.stderr if "in flight" in line)
        os.killpg(runner.pid, signal.SIGINT)
        assert runner.wait(PATIENCE_S) == 130
        assert is_gone(worker)


def filling(patch, out, room):
    """Writes fail as on a disk with so many bytes for the run, besides its reserve."""
    reserved = {}

    def require(size):
        files = {path.name: path.stat().st_size for path in out.glob(".reserve")}
        reserved.update(files)
        used = sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
        if used + size > room + sum(reserved.values()):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def write_bytes(path, data, real=Path.write_bytes):
        real(path, b"")
        require(len(data))
        return real(path, data)

    def append(path, value, real=folder._append):
        require(300)
        real(path, value)

    patch.setattr(Path, "write_bytes", write_bytes)
    patch.setattr(folder, "_append", append)


@pytest.mark.parametrize("share", [0.005, 0.1, 0.31, 0.6])
def test_a_full_disk_stops_the_run_and_costs_no_call(pack, out, undisturbed, monkeypatch, share):
    whole = sum(p.stat().st_size for p in (undisturbed.out / "episodes").rglob("*") if p.is_file())
    with serving() as model:
        command = arguments(pack, out, model, *TWO_AT_ONCE)
        with monkeypatch.context() as patch:
            filling(patch, out, 1000 + share * whole)
            ran = iworld(*command)
        assert ran.status == 1
        assert "No space left on device. Make room." in ran.err
        assert len(finished_in(out)) < 6
        assert iworld(*command).status == 0
    assert contents(out) == undisturbed.contents
    assert paid_twice(model) == 0


def test_refusals_hangs_and_dropped_connections_are_ridden_out(pack, out, undisturbed):
    troubles = {1: Error(429, headers={"Retry-After": "1"}), 4: Hang(), 6: Drop(), 9: Error(503)}
    with serving(troubles.get) as model:
        ran = iworld(*arguments(pack, out, model, *TWO_AT_ONCE, "--assistant-arg", "timeout=5"))
    assert ran.status == 0
    assert contents(out) == undisturbed.contents
    assert paid_twice(model) == 0


@pytest.mark.parametrize("trouble", [Error(429), Drop(), Hang()], ids=["429", "drop", "hang"])
def test_after_a_lost_connection_only_the_unanswered_calls_are_made(
    pack, out, undisturbed, trouble
):
    impatient = ("--assistant-arg", "timeout=3", "--assistant-arg", "retries=0", "--json")
    with serving(lambda number: trouble if number >= 10 else None) as first:
        ran = iworld(*arguments(pack, out, first, *TWO_AT_ONCE, *impatient))
    assert ran.status == 1
    assert 0 < ran.json["invalid"] < 6
    assert (ran.json["pass"], ran.json["mcr"]) == (None, None)
    with serving() as second:
        again = iworld(*arguments(pack, out, second, "--jobs", 1, "--json"))
    assert (again.status, again.json["pass"]) == (0, undisturbed.summary["pass"])
    assert contents(out) == undisturbed.contents
    assert not first.answered & second.answered
    assert len(list((out / "retried").iterdir())) == ran.json["invalid"]
    assert sum(folder.RunFolder(out).tokens_by_call()) == undisturbed.calls * CALL_TOKENS


def test_a_server_that_is_down_stops_a_long_run_early(pack, out):
    with serving(lambda number: Error(401)) as model:
        ran = iworld(*arguments(pack, out, model, *TWO_AT_ONCE, "--json", seeds="0-99"))
    assert ran.status == 1
    assert "12 invalid episodes in a row" in ran.err
    assert 12 <= ran.json["invalid"] <= 14


@posix_only
def test_ctrl_c_that_also_ends_the_logs_reader_loses_no_call(pack, out):
    def trouble(number):
        if number == 1:
            runner.stderr.close()
            os.killpg(runner.pid, signal.SIGINT)
            time.sleep(1)

    with serving(trouble) as model:
        runner = launch_iworld(*arguments(pack, out, model, seeds="0"))
        runner.wait(PATIENCE_S)
        runner.stdout.close()
    assert len(folder.RunFolder(out).calls(("TINY", 0))) == model.calls == 2


def test_a_prompt_that_is_edited_meanwhile_enters_no_score(pack, out, tmp_path):
    (prompt := tmp_path / "prompt.txt").write_text("Be brief.")

    def trouble(number):
        if number == 4:
            prompt.write_text("Be very thorough.")

    with serving(trouble) as model:
        more = ("--assistant-arg", f"prompt={prompt}", "--jobs", 1, "--in-flight", 1)
        ran = iworld(*(command := arguments(pack, out, model, *more, seeds="0-2")))
        assert (ran.status, finished_in(out)) == (1, {("TINY", 0)})
        assert "prompt.txt was changed" in ran.err
        prompt.write_text("Be brief.")
        assert iworld(*command).status == 0
    assert model.calls == 3 * Model.CALLS


def test_an_episode_that_could_not_begin_keeps_the_answers_it_had(out):
    run, key = folder.RunFolder(out), ("TINY", 0)
    for name in ("episodes", "under-way"):
        (out / name).mkdir(parents=True)
    run.note_call(key, 5, {"text": "Turn left."})
    run.store(key, Finished(b"", crashed_row_data(*key, "finding", "The scheduler is gone."), {}))
    assert (run.row(key).status, run.calls(key)) == ("invalid", [{"text": "Turn left."}])


@posix_only
def test_a_dead_worker_is_noticed_though_its_child_lives(pack, out, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import os, pathlib, time\nclass Mine:\n def respond(self, seen):\n"
        "  if not (mark := pathlib.Path(__file__).with_name('forked')).exists():\n"
        "   if child := os.fork():\n    mark.write_text(str(child))\n    os._exit(3)\n"
        "   time.sleep(3600)\n  return '[done]'\n"
    )
    ran = iworld(
        "bench", "--assistant", f"{tmp_path}/mine.py:Mine", "--task", pack, "--out", out, *SMALL
    )
    os.kill(int((tmp_path / "forked").read_text()), signal.SIGKILL)
    assert ran.status == 0
