import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from interactive_world import run_episode
from interactive_world.evaluation import playthrough
from interactive_world.protocol import MAX_SPEECH_CHARS, Reply
from interactive_world.web.server import LocalServer
from support.running import ADVICE, GOAL, Scripted, iworld, pictures_in, record_in, write_pack
from support.sittings import SMALL, SMALL_OPTIONS, Client, play_process, serving, sitting_of

posix_only = pytest.mark.skipif(os.name != "posix", reason="It sends signals.")


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def test_a_player_sees_a_models_frames_and_leaves_the_same_record(pack, out, tmp_path):
    model = Scripted(Reply("interrupt", ADVICE))
    run_episode(pack, model, optics=SMALL, out=tmp_path / "run")
    with serving(sitting_of([pack], out, player="P1")) as url:
        client = Client(url)
        client.start()
        client.move(decision="interrupt", text=ADVICE)
        assert client.pictures() == [frame.jpeg for frame in model.observations[1].frames]
        assert client.move(decision="done")["status"] == "passed"
    played, run = record_in(out / "TINY-seed0"), record_in(tmp_path / "run")
    marks = played["settings"].pop("assistant")
    assert marks["name"] == "player:P1"
    assert marks["settings"] == {"played_by": "person", "player": "P1"}
    del run["settings"]["assistant"], run["result"]["out"], played["result"]["out"]
    assert played == run


def test_only_the_persons_speech_reaches_the_assistant(pack, out):
    with serving(sitting_of([pack], out, "person")) as url:
        client = Client(url)
        state = client.start()
        seen = client.pictures()
        state = client.do(state["words"], speech="On\nit.")
        while state["view"] == "person":
            state = client.move()
    record = record_in(out / "TINY-seed0")
    assert (record["result"]["status"], record["settings"]["human"]["name"]) == ("passed", "player")
    said = [line["text"] for line in record["dialogue"][1:] if line["speaker"] == "person"]
    assert said == ["On it."]
    assert seen
    assert pictures_in(out / "TINY-seed0", record["turns"][0]["person_frames_ms"]) == seen


def test_many_submits_of_one_screen_spend_one_turn(pack, out):
    with serving(sitting_of([pack], out)) as url, ThreadPoolExecutor(8) as pool:
        client = Client(url)
        first = client.start()
        move = {"screen": first["screen"], "decision": "silent"}
        statuses = pool.map(lambda _: Client(url).send("move", move).status, range(8))
        assert sorted(statuses) == [200] + [409] * 7
        client.settle()
        assert client.send("move", move).status == 409
        assert client.settle()["turns_left"] == first["turns_left"] - 1


def test_a_bad_move_is_explained_and_spends_nothing(pack, out):
    moves = [
        {},
        {"decision": "shout"},
        {"decision": "interrupt", "text": " \n"},
        {"decision": "ask", "text": 7},
        {"decision": "ask", "text": "a" * (MAX_SPEECH_CHARS + 1)},
        {"decision": "silent", "\ud800": 1},
        {"go": True},
    ]
    with serving(sitting_of([pack], out)) as url:
        client = Client(url)
        before = client.start()
        assert [client.post("move", **move).status for move in moves] == [400] * len(moves)
        assert client.settle() == before


def test_a_broken_partner_gives_no_score_and_the_answer_stays_hidden(pack, out, tmp_path):
    (tmp_path / "mine.py").write_text("class Mine:\n def respond(self, o): raise KeyError(1)\n")
    arguments = ([pack], out, "person", f"{tmp_path}/mine.py:Mine")
    with serving(sitting_of(*arguments)) as url:
        client = Client(url)
        state = client.start()
        assert state["status"] == "invalid"
        assert GOAL not in json.dumps(state)
        assert client.send("records/1").status == 404
    assert [slot.folder.name for slot in sitting_of(*arguments).unplayed] == ["TINY-seed0-2"]


def test_a_key_that_the_partner_says_aloud_is_not_shown(pack, out, tmp_path, monkeypatch):
    monkeypatch.setenv("MINE_KEY", "made-up-key-0123")
    source = "class Mine:\n def respond(self, o): return 'Mine is made-up-key-0123.'\n"
    (tmp_path / "mine.py").write_text(source)
    with serving(sitting_of([pack], out, "person", f"{tmp_path}/mine.py:Mine")) as url:
        assert Client(url).start()["words"] == "Mine is [redacted]."


@posix_only
def test_ctrl_c_while_a_record_is_written_loses_nothing(pack, out, monkeypatch):
    write_record = playthrough.write_record

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        write_record(*arguments)

    def play(client):
        client.start()
        client.post("move", decision="done", text=ADVICE)

    monkeypatch.setattr(playthrough, "write_record", interrupted)
    sitting = sitting_of([pack], out, seeds=(0, 1))
    with LocalServer(sitting.desk) as server, ThreadPoolExecutor(1) as pool:
        pool.submit(play, Client(server.url))
        with pytest.raises(KeyboardInterrupt):
            sitting.play(lambda result: None)
    assert [path.name for path in out.iterdir()] == ["TINY-seed0"]
    assert record_in(out / "TINY-seed0")["result"]["status"] == "passed"


@posix_only
def test_the_same_command_goes_on_after_ctrl_c(pack, out):
    arguments = ("--task", pack, "--seeds", "3-4", "--out", out, "--no-open", *SMALL_OPTIONS)
    with play_process(*arguments) as process:
        client = Client(process.url)
        client.start()
        client.move(decision="done", text=ADVICE)
        client.move(go=True)
        client.move(decision="silent")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        printed = process.stdout.read()
    assert "Played 1 of 2, and passed 1." in printed
    assert "Traceback" not in printed
    cut_short = record_in(out / "TINY-seed4")["result"]
    assert (cut_short["ended_by"], cut_short["turns"]) == ("interrupted", 1)

    with play_process(*arguments) as process:
        client = Client(process.url)
        assert client.start()["episode"] == 2
        assert client.move(decision="done")["left"] == 0
        client.post("move", go=False)
        assert process.wait(60) == 0

    ran = iworld("play", *arguments, "--json")
    assert [(result["status"], result["out"]) for result in ran.json] == [
        ("passed", str(out / "TINY-seed3")),
        ("failed", str(out / "TINY-seed4-2")),
    ]
    for change, named in (("--player=P2", "player:P2"), ("--frames=new", "frames is 'paper'")):
        refused = iworld("play", *arguments, change)
        assert refused.status == 2
        assert named in refused.err


@posix_only
def test_the_page_is_opened_and_leaving_at_once_writes_nothing(pack, out, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f"#!{sys.executable}\nimport sys\nprint('Opened', sys.argv[1])\n")
    browser.chmod(0o700)
    with play_process("--task", pack, "--out", out, BROWSER=str(browser)) as process:
        assert f"Opened {process.url}\n" in iter(process.stdout.readline, "")
        client = Client(process.url)
        client.settle()
        client.post("move", go=False)
        assert process.wait(60) == 0
    assert not out.exists()


def test_every_task_is_played_at_one_seed_before_the_next(pack, out):
    sitting = sitting_of([pack, "find-3", "FIND_03"], out, seeds=(5, 2))
    names = [slot.folder.name for slot in sitting.slots]
    assert names == ["TINY-seed5", "FIND_03-seed5", "TINY-seed2", "FIND_03-seed2"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--role", "judge"], "--role is assistant or person"),
        (["--assistant", "oracle"], "You play the assistant"),
        (["--role", "person", "--human-arg", "a=b"], "You play the person"),
        (["--role", "person", "--assistant", "orcale"], "Did you mean oracle?"),
        (["--seeds", "4-2"], "numbers and ranges"),
        (["--seed", "-1"], "numbers and ranges"),
        (["--seeds", "0-999999999999"], "at most 1000 episodes"),
        (["--task", "FIND_03", "--seeds", "0-600"], "at most 1000 episodes"),
        (["--task", "NOTHING_*"], "No task matches"),
        (["--player", "a\x1b[2J"], "printable"),
        (["--frames", "all"], "Frames are"),
        (["--scene", "nowhere_01"], "nowhere_01"),
    ],
)
def test_wrong_input_is_refused_before_anything_is_served(pack, out, arguments, message):
    ran = iworld("play", "--task", pack, "--out", out, "--no-open", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
    assert not out.exists()
