"""A real Dask scheduler and two worker processes, all on loopback."""

import json
import shutil
import signal
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest

from interactive_world.evaluation.bench import cluster as cluster_module
from interactive_world.scenes.bundled import bundled_paths
from support.benching import (
    SMALL,
    arguments,
    contents,
    launch,
    launch_iworld,
    serving,
    wait_until,
)
from support.running import iworld, write_pack

_ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def cluster(tmp_path):
    """Its processes work in a folder of their own."""
    (elsewhere := tmp_path / "elsewhere").mkdir()
    with ExitStack() as stack:

        def dask(*given):
            process = launch("-m", "dask", *given, *_ON_LOOPBACK, cwd=elsewhere, quiet=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        scheduler = dask("scheduler", "--port", 0, "--scheduler-file", "scheduler.json")
        note = elsewhere / "scheduler.json"
        wait_until(lambda: note.exists() and note.read_text().endswith("}"))
        address = json.loads(note.read_text())["address"]
        workers = [dask("worker", address, "--nthreads", 1, "--no-nanny") for _ in range(2)]
        with cluster_module.distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=300)
            yield SimpleNamespace(
                address=address, scheduler=scheduler, workers=workers, client=client
            )


def callers(model, workers):
    """The workers that have a connection to the model open."""
    port = int(model.url.split(":")[2].removesuffix("/v1"))
    connections = {each: psutil.Process(each.pid).net_connections() for each in workers}
    return [w for w, open_ in connections.items() if any(c.raddr[1:] == (port,) for c in open_)]


def test_a_cluster_gives_the_local_results(pack, out, undisturbed, cluster):
    seen = set()
    with serving(lambda number: seen.update(callers(model, cluster.workers))) as model:
        ran = iworld(*arguments(pack, out, model, "--cluster", cluster.address, "--json"))
    assert (ran.status, ran.json["pass"]) == (0, undisturbed.summary["pass"])
    assert (contents(out), model.calls) == (undisturbed.contents, undisturbed.calls)
    assert seen == set(cluster.workers)


def test_it_does_so_too_when_a_worker_is_killed(pack, out, undisturbed, cluster):
    def trouble(number):
        if number == 7:
            callers(model, cluster.workers)[0].kill()

    with serving(trouble) as model:
        ran = iworld(*arguments(pack, out, model, "--cluster", cluster.address, "--in-flight", 4))
    assert ran.status == 0
    assert sorted(each.poll() or 0 for each in cluster.workers) == [-signal.SIGKILL, 0]
    assert contents(out) == undisturbed.contents
    assert model.calls <= undisturbed.calls + 2


def test_workers_stop_calling_when_the_parent_is_killed(pack, out, undisturbed, cluster):
    def trouble(number):
        if number == 4:
            runner.kill()

    with serving(trouble) as model:
        command = arguments(pack, out, model, "--cluster", cluster.address, "--in-flight", 2)
        runner = launch_iworld(*command)
        runner.communicate()
        busy = lambda dask_worker: len(dask_worker.state.tasks)  # noqa: E731
        wait_until(lambda: not any(cluster.client.run(busy).values()))
        assert model.calls <= 6
        assert iworld(*command).status == 0
    assert contents(out) == undisturbed.contents


def test_the_users_files_travel_with_the_work(out, cluster, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    shutil.copy(bundled_paths()["home_01"], home / "flat.yaml")
    pack = write_pack(home, scene={"name": "flat.yaml"})
    (home / "my_words.py").write_text("WORDS = 'Pick up the keys.'")
    (home / "mine.py").write_text(
        "from my_words import WORDS\nclass Mine:\n def respond(self, seen):\n"
        "  return '[done]' if seen.dialogue[1:] else WORDS\n"
    )
    given = ("bench", "--assistant", f"{home}/mine.py:Mine", "--task", pack, *SMALL, "--json")
    local = iworld(*given, "--out", tmp_path / "local")
    start = cluster_module.ClusterWorkers.start

    def start_with_the_files_gone(*given):
        shutil.rmtree(home, ignore_errors=True)
        start(*given)

    monkeypatch.setattr(cluster_module.ClusterWorkers, "start", start_with_the_files_gone)
    ran = iworld(*given, "--out", out, "--cluster", cluster.address)
    assert (ran.json["pass"], local.json["pass"], home.exists()) == (1, 1, False)
    assert contents(out) == contents(tmp_path / "local")


def test_a_scheduler_that_is_not_there_is_named(pack, out, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_S", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        ran = iworld(
            "bench", "--assistant", "oracle", "--task", pack, "--cluster", address, "--out", out
        )
    assert (ran.status, out.exists()) == (2, False)
    assert f"No Dask scheduler answers at '{address}'" in ran.err


def test_a_lost_scheduler_ends_the_run_and_costs_no_answer(pack, out, undisturbed, cluster):
    def trouble(number):
        if number == 4:
            cluster.scheduler.kill()

    with serving(trouble) as model:
        ran = iworld(*arguments(pack, out, model, "--cluster", cluster.address, "--in-flight", 2))
        assert (ran.status, "The cluster could not play it" in ran.err) == (1, True)
        for worker in cluster.workers:
            worker.kill()
        assert iworld(*arguments(pack, out, model, "--jobs", 1)).status == 0
    assert contents(out) == undisturbed.contents
    assert model.calls <= undisturbed.calls + 2


def test_a_secret_among_the_settings_is_never_sent(pack, out):
    with serving() as model:
        secret = ("--assistant-arg", 'extra={"api_key": "made-up-0123456789"}')
        ran = iworld(*arguments(pack, out, model, *secret, "--cluster", model.url))
    assert (ran.status, "cannot hold a secret" in ran.err, model.times_s) == (2, True, [])
