"""Stored episodes play again, with no model, to the states that they had."""

import shutil
from pathlib import Path

import pytest

import interactive_world
from interactive_world import InputError, run_episode
from interactive_world.episode.agents import AgentSpec
from interactive_world.evaluation.replay import Diverged, replay
from interactive_world.evaluation.runs import load_runs
from interactive_world.protocol import Reply
from interactive_world.rendering.renderer import Optics
from interactive_world.scenes.bundled import bundled_paths
from support.running import ADVICE, Scripted, iworld, pictures_in, record_in, write_pack
from support.vendor_server import VendorServer

SMALL = Optics(64, 48, supersample=1, effects=False)
FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format_1"


def played(task, assistant, out, **more):
    result = run_episode(task, assistant, out=out, optics=SMALL, **more)
    return result, record_in(out)


@pytest.mark.parametrize(
    ("task", "assistant", "more"),
    [
        ("PREVENT_01", "nag", {"seed": 5}),
        ("ACCESS_01", "enumerate", {"appearance": {"height_m": 1.6}}),
        ("GUIDE_05", "guess", {"human": AgentSpec("literal", args={"persona": "hasty"})}),
        ("FIND_03", "oracle", {"scene": "flat_01", "frames": "stream:1"}),
    ],
)
def test_a_record_replays_to_its_digest_dialogue_and_frames(tmp_path, task, assistant, more):
    result, record = played(task, assistant, tmp_path, **more)
    again = replay(record)
    assert again.episode.digest() == result.digest
    assert [line.text for line in again.episode.dialogue] == [s["text"] for s in record["dialogue"]]
    times_ms = record["frames_ms"][-3:]
    drawn = again.film().frames(again.episode, times_ms)
    assert [frame.jpeg for frame in drawn] == pictures_in(tmp_path, times_ms)


def test_neither_model_is_needed(tmp_path):
    def answer(request):
        commands = {"speech": "Right.", "commands": ["[TurnLeft] 30", "[Squat]"], "memory": "m"}
        return commands if request.model == "person" else "Look down there."

    with VendorServer(answer) as server:
        roles = [AgentSpec(f"local:{name}", server.url) for name in ("helper", "person")]
        result, record = played(write_pack(tmp_path), roles[0], tmp_path / "out", human=roles[1])
    assert result.actions > 2
    assert replay(record).episode.digest() == result.digest


def test_an_invalid_episode_replays_as_far_as_it_got(tmp_path):
    odd = Reply("interrupt", ADVICE, usage="lots", raw=object())
    result, record = played(write_pack(tmp_path), Scripted(odd, KeyError()), tmp_path / "out")
    assert (result.status, replay(record).episode.digest()) == ("invalid", result.digest)


def test_a_record_outlives_its_pack_and_scene(tmp_path):
    (home := tmp_path / "home").mkdir()
    shutil.copy(bundled_paths()["home_01"], home / "mine.yaml")
    pack = write_pack(home, scene={"name": "mine.yaml"})
    result, record = played(pack, "oracle", tmp_path / "out")
    shutil.copy(bundled_paths()["flat_01"], home / "mine.yaml")
    assert replay(record).episode.digest() == result.digest
    shutil.rmtree(home)
    assert replay(record).episode.digest() == result.digest


def test_a_record_that_was_tampered_with_does_not_replay(tmp_path):
    _, record = played(write_pack(tmp_path), "oracle", tmp_path / "out")
    record["turns"][0]["intents"][0]["commands"] = [{"verb": "Squat"}]
    with pytest.raises(Diverged):
        replay(record)
    del record["turns"][0]["reply"]
    with pytest.raises(InputError, match="damaged"):
        replay(record)


def test_the_first_formats_run_opens_whole_and_replays(tmp_path):
    (run,) = load_runs(FORMAT_1 / "run")
    assert [(row.task, row.seed, row.status) for row in run.rows] == [("KEPT_01", 0, "failed")]
    record = record_in(run.rows[0].out)
    assert interactive_world.replay(run.rows[0].out).digest() == run.rows[0].digest
    assert run.rows[0].analysis.first_error.turn == 1
    assert all(
        jpeg[:2] == b"\xff\xd8" for jpeg in pictures_in(run.rows[0].out, record["frames_ms"])
    )
    assert iworld("report", shutil.copytree(FORMAT_1 / "run", tmp_path / "run")).status == 0


def test_the_first_formats_pack_and_scene_draw_what_they_drew(tmp_path):
    result, record = played(FORMAT_1 / "pack.yaml", "oracle", tmp_path)
    kept = record_in(FORMAT_1 / "run" / "episodes" / "KEPT_01-seed0")
    assert result.status == "passed"
    assert record["instance"]["roles"] == kept["instance"]["roles"]
    assert record["instance"]["request"] == kept["instance"]["request"]
