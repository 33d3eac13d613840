import pytest

import interactive_world
from interactive_world import InputError, Outage, run_episode
from interactive_world.episode.film import Film
from interactive_world.evaluation.storage import claim_folder, write_atomically
from interactive_world.scenes.entries import manifest_folder
from support.running import (
    ADVICE,
    GOAL,
    REQUEST,
    Scripted,
    all_bytes_in,
    pictures_in,
    record_in,
    write_pack,
)


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_the_record_holds_the_start_states_of_picked_things(tmp_path, out):
    roles = {
        "prize": {"add": "keys", "ontop": {"pick": "dining_table"}},
        "door": {"pick": "fridge", "state": {"dirty": True}},
    }
    run_episode(write_pack(tmp_path, roles=roles), Scripted(), out=out)
    assert record_in(out)["instance"]["scene"]["restated"]["fridge_1"]["dirty"]


def test_the_record_holds_the_whole_episode(pack, out):
    assistant, heard = Scripted("", 42, ADVICE), []
    result = run_episode(pack, assistant, seed=2, frames="new", out=out, on_speech=heard.append)
    record = record_in(out)
    instance, settings, turns = record["instance"], record["settings"], record["turns"]
    assert (result.status, result.actions, result.oracle_actions) == ("passed", 1, 1)
    assert (record["format"], record["version"]) == (1, interactive_world.__version__)
    assert set(record["libraries"]) >= {"python", "numpy", "numba"}
    assert record["result"]["digest"] == result.digest
    assert (instance["task"], instance["seed"], instance["request"]) == ("TINY", 2, REQUEST)
    assert (settings["assistant"]["name"], settings["human"]["name"]) == ("Scripted", "literal")
    assert (settings["frames"], settings["renderer"]) == ("new", "raster")
    assert [(t["reply"]["decision"], t["reply"]["fault"], t["reply"]["text"]) for t in turns] == [
        ("silent", None, ""),
        ("silent", "malformed", ""),
        ("interrupt", None, ADVICE),
        ("done", None, ""),
    ]
    assert [line["text"] for line in record["dialogue"]] == [line.text for line in heard]
    keys = instance["roles"]["prize"]
    (grab,) = record["actions"]
    assert (grab["command"], grab["turn"], grab["ok"]) == (f"[Grab] <{keys}>", 3, True)
    assert list(grab["changed"]) == [keys]
    assert grab["changed"][keys]["hand"] in ("left", "right")
    assert record["final"]["changed"] == grab["changed"]
    assert [(each["means"], each["met"]) for each in record["findings"]] == [(GOAL, True)]
    for turn, seen in zip(turns, assistant.observations, strict=True):
        assert pictures_in(out, turn["frames_ms"]) == [frame.jpeg for frame in seen.frames]
        assert turn["person_frames_ms"] == []


def test_of_a_long_stream_the_frames_that_were_looked_at_are_kept(tmp_path, out):
    class Glancing:
        def respond(self, observation):
            self.offered = len(observation.frames)
            self.pictures = [frame.jpeg for frame in observation.frames[3:5]]
            return "[done]"

    assistant, pack = Glancing(), write_pack(tmp_path, warmup="[Walk] <prize> takes 10s")
    run_episode(pack, assistant, frames="stream:10", out=out)
    assert assistant.offered > 32
    assert pictures_in(out, record_in(out)["turns"][0]["frames_ms"]) == assistant.pictures


@pytest.mark.parametrize(
    ("error", "ended_by"),
    [
        (ValueError("oops"), "assistant_error"),
        (InputError("oops"), "assistant_error"),
        (SystemExit("oops"), "assistant_error"),
        (Outage("oops"), "outage"),
    ],
)
def test_an_assistant_that_raises_is_invalid_even_with_the_goal_met(error, ended_by, pack, out):
    result = run_episode(pack, Scripted(ADVICE, error), out=out)
    assert (result.status, result.ended_by, result.completion) == ("invalid", ended_by, None)
    assert "oops" in result.error
    assert [turn["reply"]["text"] for turn in record_in(out)["turns"]] == [ADVICE]


@pytest.mark.parametrize(
    ("error", "ended_by"),
    [(KeyError(), "person_error"), (SystemExit(), "person_error"), (Outage(), "outage")],
)
def test_a_person_who_raises_is_invalid(error, ended_by, pack):
    class Broken:
        def respond(self, cue, memory):
            raise error

    result = run_episode(pack, Scripted(ADVICE), human=Broken())
    assert (result.status, result.ended_by) == ("invalid", ended_by)


def test_an_interrupted_episode_leaves_its_record(pack, out):
    with pytest.raises(KeyboardInterrupt):
        run_episode(pack, Scripted("", KeyboardInterrupt()), out=out)
    result = record_in(out)["result"]
    assert (result["ended_by"], result["turns"]) == ("interrupted", 1)


def test_a_broken_renderer_is_a_crash_that_leaves_a_record(pack, out, monkeypatch):
    monkeypatch.setattr(Film, "picture", lambda *_: 1 / 0)
    result = run_episode(pack, "oracle", out=out)
    assert (result.status, result.ended_by) == ("invalid", "crash")
    assert (record_in(out)["frames_ms"], len(record_in(out)["actions"])) == ([], 1)
    assert "ZeroDivisionError" in (out / "index.html").read_text(encoding="utf-8")


def test_secrets_in_nested_settings_urls_and_the_environment_stay_out(pack, out, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "made-up-variable")
    assistant = Scripted(ValueError("made-up-variable made-up-header made-up-password"))
    assistant.settings = {
        "headers": {"Authorization": "made-up-header"},
        "url": "http://me:made-up-password@127.0.0.1/v1",
        "max_tokens": 7,
    }
    result = run_episode(pack, assistant, out=out)
    assert b"made-up" not in all_bytes_in(out) + result.error.encode()
    assert record_in(out)["settings"]["assistant"]["settings"]["max_tokens"] == 7


def test_a_class_in_place_of_an_object_is_refused(pack):
    with pytest.raises(InputError, match=r"Scripted\(\)"):
        run_episode(pack, Scripted)


def test_only_one_run_can_claim_a_folder(out):
    claim_folder(out)
    with pytest.raises(InputError, match="already holds"):
        claim_folder(out)


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    write_atomically(tmp_path / "file", b"old")
    monkeypatch.setattr("os.fsync", lambda descriptor: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_the_exported_loop_plays_the_same_episode(pack):
    from interactive_world.human_agent.literal import LiteralHuman

    assert all(hasattr(interactive_world, name) for name in interactive_world.__all__)
    episode = interactive_world.start(pack, seed=0)
    for reply in (ADVICE, "[done]"):
        episode = interactive_world.step(episode, reply, LiteralHuman())
    assert interactive_world.score(episode).passed
    assert episode.digest() == run_episode(pack, Scripted(ADVICE)).digest


def test_an_async_assistant_is_wrong_input_and_not_a_failure(pack):
    class Awaiting:
        async def respond(self, observation):
            return "[done]"

    with pytest.raises(InputError, match="is async"):
        run_episode(pack, Awaiting())


def test_a_scene_that_starts_inside_the_furniture_is_blamed_for_it(tmp_path):
    home = (manifest_folder() / "scenes" / "home_01.yaml").read_text("utf-8")
    scene = tmp_path / "cramped.yaml"
    scene.write_text(home.replace("start: [2.6, 2.0,", "start: [5.1, 1.6,"), "utf-8")
    with pytest.raises(InputError, match=r"cramped.yaml: 'start' is inside the table"):
        run_episode("FIND_03", "oracle", scene=str(scene))
