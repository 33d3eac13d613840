"""What the viewer's server answers, and what it never does."""

import io
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from PIL import Image

from interactive_world.episode.film import Film
from interactive_world.evaluation.runs import load_runs
from interactive_world.web.server import LocalServer, Request
from interactive_world.web.view import replays
from interactive_world.web.view.site import Viewer
from support.running import ADVICE, iworld, pictures_in, record_in, write_pack

FIRST = "bench/episodes/TINY-seed0"
OWN_CLASS = """
class Wanderer:
    def __init__(self):
        self.replies = iter(["Walk to the bedroom.", "[done]"])

    def respond(self, observation):
        return next(self.replies)
"""


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    home = tmp_path_factory.mktemp("view")
    (home / "own.py").write_text(OWN_CLASS)
    task = ("--task", write_pack(home), "--size", "160x120")
    own, runs = ("--assistant", f"{home}/own.py:Wanderer"), home / "runs"
    ran = iworld("bench", *task, *own, "--seeds", "0-1", "--jobs", 1, "--out", runs / "bench")
    assert ran.status == 0, ran.err
    assert iworld("run", *task, "--assistant", "oracle", "--out", runs / "single").status == 0
    return runs


@pytest.fixture
def root(stored, tmp_path):
    return shutil.copytree(stored, tmp_path / "runs")


def get(viewer, path, **query):
    response = viewer(Request("GET", path, {name: str(each) for name, each in query.items()}))
    return json.loads(response.body) if "json" in response.content_type else response.body


def statuses(viewer):
    return {line["id"]: line["status"] for line in get(viewer, "episodes")["episodes"]}


def edit(folder, change):
    record = record_in(folder)
    change(record)
    (folder / "episode.json").write_text(json.dumps(record))


@pytest.mark.parametrize("part", [".", "bench", "bench/episodes", FIRST, "single"])
def test_it_lists_what_a_report_counts(stored, part):
    folder = stored / part
    listing, runs = get(Viewer(folder), "episodes"), load_runs(folder)
    listed = {(folder / line["id"], line["seed"], line["status"]) for line in listing["episodes"]}
    counted = {(folder / row.out, row.seed, row.status) for run in runs for row in run.rows}
    assert listed == counted
    assert len(listing["runs"]) == len(runs)


def test_it_follows_a_run_that_is_under_way(root):
    waiting = root / "bench" / "under-way"
    (root / "bench" / "episodes").rename(waiting)
    viewer = Viewer(root / "bench")
    first = get(viewer, "episodes")
    assert (first["episodes"], first["runs"][0]["planned"]) == ([], 2)
    assert get(viewer, "episodes", after=first["version"]) == b""
    waiting.rename(root / "bench" / "episodes")
    assert len(get(viewer, "episodes", after=first["version"])["episodes"]) == 2


def test_a_judgement_that_comes_later_replaces_the_first_error(root):
    viewer = Viewer(root)
    assert get(viewer, "episode", id=FIRST)["analysis"]["first_error"]["by"] == "trace"
    judged = {"turn": 2, "type": "R6", "why": "Too late.", "by": "local:judge"}
    (root / FIRST / "judgement.json").write_text(json.dumps({"format": 1, **judged}))
    assert get(viewer, "episodes")["episodes"][0]["first_error"] == judged
    assert get(viewer, "episode", id=FIRST)["analysis"]["first_error"] == judged


def test_what_is_stored_opens_without_simulating(stored, monkeypatch):
    monkeypatch.setattr(replays, "replay", lambda _: pytest.fail("It simulated."))
    viewer, times_ms = Viewer(stored), record_in(stored / FIRST)["frames_ms"]
    assert len(get(viewer, "episode", id=FIRST)["chapters"]) == 3
    assert get(viewer, "turn", id=FIRST, number=2)["observation"]["turns_left"] == 3
    served = [get(viewer, "frame", id=FIRST, ms=time) for time in times_ms]
    assert served == pictures_in(stored / FIRST, times_ms)
    assert get(viewer, "cover", id=FIRST) == served[-1]
    shrunk = get(viewer, "frame", id=FIRST, ms=times_ms[0], size=80)
    assert Image.open(io.BytesIO(shrunk)).size == (80, 60)


def test_lost_frames_are_drawn_as_they_were_on_one_thread_and_nothing_is_written(root, monkeypatch):
    times_ms = record_in(root / FIRST)["frames_ms"]
    kept = pictures_in(root / FIRST, times_ms)
    shutil.rmtree(root / FIRST / "frames")
    before = {path: path.stat().st_mtime_ns for path in root.rglob("*")}
    threads = []

    def noting(work):
        return lambda *arguments: threads.append(threading.current_thread()) or work(*arguments)

    monkeypatch.setattr(Film, "picture", noting(Film.picture))
    for name in ("replay", "oracles_course", "tracks_of"):
        monkeypatch.setattr(replays, name, noting(getattr(replays, name)))
    viewer = Viewer(root)
    with ThreadPoolExecutor(4) as pool:
        others = [pool.submit(get, viewer, path, id=FIRST) for path in ("map", "oracle")]
        drawn = list(pool.map(lambda time: get(viewer, "frame", id=FIRST, ms=time), times_ms))
    assert drawn == kept
    assert all("path" in each.result() for each in others)
    assert len(threads) > len(times_ms) > 1
    assert len(set(threads)) == 1
    assert before == {path: path.stat().st_mtime_ns for path in root.rglob("*")}


def test_only_a_few_replays_are_kept(root, monkeypatch):
    names = [f"copy{number}" for number in range(replays.KEPT_EPISODES + 1)]
    for name in names:
        shutil.copytree(root / "single", root / name)
    played, replay = [], replays.replay
    monkeypatch.setattr(replays, "replay", lambda record: played.append(1) or replay(record))
    viewer = Viewer(root)
    for name in (*names, names[-1], names[0]):
        get(viewer, "map", id=name)
    assert len(played) == len(names) + 1


def test_the_oracle_is_as_a_run_of_its_own_has_it(stored):
    viewer, own = Viewer(stored), record_in(stored / "single")
    oracle = get(viewer, "oracle", id=FIRST)
    assert oracle["result"]["digest"] == own["result"]["digest"]
    assert oracle["chapters"][1]["lines"][0]["text"].startswith(ADVICE[:-1])
    last_ms = own["frames_ms"][-1]
    drawn = get(viewer, "frame", id=FIRST, ms=last_ms, oracle=1)
    assert [drawn] == pictures_in(stored / "single", [last_ms])
    # The keys end in the hand, and so within reach of where the path does.
    (keys,) = oracle["things"]
    assert keys["track"][-1][1:] == pytest.approx(oracle["path"][-1][1:3], abs=0.7)
    assert keys["track"][-1][1:] != keys["track"][0][1:]


def test_the_path_runs_from_the_recorded_start_to_the_recorded_end(stored):
    record, path = record_in(stored / FIRST), get(Viewer(stored), "map", id=FIRST)["path"]
    for body, sample in (
        (record["instance"]["start"], path[0]),
        (record["final"]["body"], path[-1]),
    ):
        facing = (body["heading"] + body["gaze_yaw"]) / 100 % 360
        assert sample[1:] == pytest.approx([body["x"] / 1000, body["y"] / 1000, facing], abs=0.01)
    assert path[-1][0] == record["ended_ms"]
    assert path[0][1:3] != path[-1][1:3]


@pytest.mark.parametrize("name", ["dialogue", "turns", "actions", "result", "instance", "analysis"])
@pytest.mark.parametrize("value", [7, "text", [[1]]])
def test_a_record_of_the_wrong_shape_is_a_problem_of_its_own(root, name, value):
    edit(root / "single", lambda record: record.update({name: value}))
    viewer = Viewer(root)
    assert "damaged" in get(viewer, "episode", id="single")["problem"]
    assert get(viewer, "episode", id=FIRST)["result"]["seed"] == 0


def test_a_damaged_summary_or_manifest_hides_no_episode(root):
    (root / FIRST / "summary.json").write_text("{")
    (root / "bench" / "run.json").write_text("[]")
    viewer = Viewer(root)
    assert list(statuses(viewer).values()) == ["damaged", "failed", "passed"]
    assert "run.json" in get(viewer, "episodes")["problems"][0]
    assert get(viewer, "episode", id=FIRST)["result"]["status"] == "failed"


def test_an_episode_that_left_no_record_shows_its_error(root):
    summary = root / FIRST / "summary.json"
    crashed = {"status": "invalid", "error": "Its worker died."}
    summary.write_text(json.dumps(json.loads(summary.read_text()) | crashed))
    (root / FIRST / "episode.json").unlink()
    assert "Its worker died." in get(Viewer(root), "episode", id=FIRST)["problem"]


def test_no_request_reaches_a_file_outside_the_episodes(root, tmp_path):
    outside = shutil.copytree(root / "single", tmp_path / "outside")
    private = b"\xff\xd8private\xff\xd9"
    (outside / "frames" / "00000000.jpg").write_bytes(private)
    for name in ("00000000.jpg", "99999999.jpg"):
        (link := root / "single" / "frames" / name).unlink(missing_ok=True)
        link.symlink_to(outside / "frames" / "00000000.jpg")
    with LocalServer(Viewer(root)) as server:

        def fetch(path, method="GET", **query):
            connection = HTTPConnection(server.hosts[0])
            headers = {"Content-Type": "application/json"}
            target = f"/{server.token}/{path}?{urlencode(query)}"
            connection.request(method, target, "{}" if method == "POST" else None, headers)
            with connection.getresponse() as response:
                return response.status, response.read()

        for episode in ("../outside", str(outside), "single/../../outside", "bench", "", "\0"):
            for path in ("episode", "turn", "map", "oracle", "why-no-frame"):
                assert b"no such episode" in fetch(path, id=episode, number=1, ms=0)[1]
            assert fetch("frame", id=episode, ms=0) == fetch("cover", id=episode) == (204, b"")
        for path in ("../server.py", "%2e%2e/server.py", "single/episode.json", f"/{outside}"):
            assert fetch(path)[0] == 404
        for time in ("../../../outside/frames/00000000", "-1", "1e3", "9" * 5000, ""):
            assert fetch("frame", id="single", ms=time)[0] == 400
        status, drawn = fetch("frame", id="single", ms=0)
        assert (status, Image.open(io.BytesIO(drawn)).size) == (200, (160, 120))
        assert fetch("cover", id="single") == (204, b"")
        assert fetch("episodes", "POST")[0] == 405


def test_wrong_input_gets_one_message(stored, tmp_path):
    with LocalServer(Viewer(stored)) as taken:
        port = urlsplit(taken.url).port
        for arguments, words in (
            ([tmp_path / "absent"], "There is no folder"),
            ([tmp_path], "holds no run and no episode"),
            ([stored, "--port", port], "Choose another --port"),
        ):
            ran = iworld("view", *arguments, "--no-open")
            assert (ran.status, ran.out) == (2, "")
            assert words in " ".join(ran.err.split())


@pytest.mark.skipif(os.name != "posix", reason="It sends SIGINT.")
def test_the_command_serves_until_ctrl_c(stored):
    command = [sys.executable, "-m", "interactive_world", "view", stored, "--no-open"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job, such as a test run, ignores SIGINT and passes that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            url = urlsplit(process.stdout.readline().split()[-1])
            connection = HTTPConnection(url.netloc)
            connection.request("GET", f"{url.path}episodes")
            assert len(json.load(connection.getresponse())["episodes"]) == 3
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read()) == (0, "")
        finally:
            process.kill()
