import io
import json
import runpy
from pathlib import Path

import pytest

from interactive_world import run_episode
from support.running import RESULT_FIELDS, all_bytes_in, iworld, python, record_in, write_pack

EXAMPLE = Path(__file__).parents[2] / "examples" / "own_assistant.py"
NOISY = """
import os
print("importing")
class Mine:
    def __init__(self, api_key):
        self.key = api_key
    def respond(self, observation):
        print("thinking")
        os.write(1, b"native code")
        if observation.turns_left < 4:
            raise KeyError(self.key)
        return f"Hello \\x1b[2J {self.key}"
"""


def test_json_is_alone_on_standard_output_when_a_users_class_prints_and_raises(tmp_path):
    (tmp_path / "mine.py").write_text(NOISY)
    key = "made-up-0123456789"
    ran = python(
        *("-m", "interactive_world", "run", "--task", write_pack(tmp_path), "--out", "out"),
        *("--assistant", "mine:Mine", "--assistant-arg", f"api_key={key}", "--json"),
        cwd=tmp_path,
    )
    assert set(ran.json) >= RESULT_FIELDS
    assert (ran.status, ran.json["ended_by"]) == (1, "assistant_error")
    assert "KeyError at mine.py:11" in ran.json["error"]
    assert all(text in ran.err for text in ("importing", "thinking", "native code", "Hello"))
    assert "\x1b" not in ran.err
    assert key.encode() not in all_bytes_in(tmp_path / "out") + (ran.out + ran.err).encode()


def test_a_failed_task_exits_with_0_and_each_run_gets_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = "run", "--task", write_pack(tmp_path), "--assistant", "silent", "--seed", 5
    first, second = iworld(*command), iworld(*command, "--json")
    assert (first.status, second.status) == (0, 0)
    assert "TINY seed 5: FAILED" in first.out
    assert Path(second.json["out"]) == Path("runs/TINY-silent-seed5-2")
    assert record_in("runs/TINY-silent-seed5")["result"]["digest"] == second.json["digest"]


def test_an_entry_point_names_an_assistant(tmp_path, monkeypatch):
    (tmp_path / "quitting.py").write_text("class Q:\n    respond = lambda self, seen: '[done]'\n")
    package = tmp_path / "quitting-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: quitting\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[interactive_world.assistants]\nq = quitting:Q\n")
    monkeypatch.syspath_prepend(tmp_path)
    result = run_episode(write_pack(tmp_path), "q")
    assert (result.turns, result.ended_by) == (1, "done")


def test_the_example_passes_only_when_it_names_the_right_place(tmp_path):
    warmup = "[Grab] <prize>\n[Open] <fridge>\n[PutInside] <prize> <fridge>\n[Close] <fridge>"
    roles = {
        "prize": {"add": "keys", "ontop": {"pick": "dining_table"}},
        "fridge": {"pick": "fridge"},
    }
    pack = write_pack(tmp_path, roles=roles, warmup=warmup, known=[], request="Where are my keys?")
    flags = "--assistant", f"{EXAMPLE}:Rummager", "--assistant-arg", "place=fridge", "--json"
    ran = iworld("run", "--task", pack, "--out", tmp_path / "out", *flags)
    assert (ran.json["status"], ran.json["turns"]) == ("passed", 2)
    assert run_episode(pack, runpy.run_path(str(EXAMPLE))["Rummager"]()).status == "failed"


def test_parse_prints_verbs_and_bare_nouns_for_each_line(monkeypatch):
    lines = "Great! Put the red mug on the coffee table.\n\nDon't open the fridge.\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(lines))
    (put,), nothing, (leave,) = (
        json.loads(line)["steps"] for line in iworld("parse", "--json").out.splitlines()
    )
    assert (put["verb"], put["args"], nothing) == ("Put", ["mug", "coffee table"], [])
    assert put["qualifiers"][0]["colors"] == ["red"]
    assert (put["negated"], leave["negated"]) == (False, True)
    monkeypatch.setattr("sys.stdin", io.StringIO(lines))
    assert iworld("parse").out == "Put(mug, coffee table)\n(no steps)\nnot Open(fridge)\n"


@pytest.mark.parametrize(
    ("command", "fields", "sample"),
    [
        ("task list", {"id", "category", "title", "path"}, "FIND_03"),
        ("scene list", {"name", "kind", "rooms", "objects"}, "home_01"),
        ("actions", {"name", "aliases", "summary"}, "Grab"),
        ("predicates", {"name", "arguments", "summary"}, "inside"),
        ("objects", {"category", "affordances"}, "mug"),
    ],
)
def test_listings(command, fields, sample):
    rows = iworld(*command.split(), "--json").json
    assert all(set(row) >= fields for row in rows)
    assert any(sample in row.values() for row in rows)
    assert sample in iworld(*command.split()).out
