import json
from pathlib import Path

import pytest

from interactive_world import Reply, run_episode
from support.running import (
    ADVICE,
    GOAL,
    REQUEST,
    RESULT_FIELDS,
    Scripted,
    iworld,
    python,
    record_in,
    write_pack,
)


@pytest.fixture
def begun(tmp_path):
    out = tmp_path / "out"
    assert iworld("step", "start", "--task", write_pack(tmp_path), "--out", out).status == 0
    return out


def assert_refused(ran, phrase):
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert phrase in ran.err


def test_steps_in_separate_processes_are_the_episode_of_one_process(tmp_path):
    pack, out = write_pack(tmp_path), tmp_path / "out"
    calls = [
        (tmp_path, "start", "--task", "tiny.json", "--seed", 3, "--out", "out"),
        (out, "ask", ".", "Where are you?"),
        (out, "say", ".", ADVICE),
        (out, "done", "."),
    ]
    reports = [
        python("-m", "interactive_world", "step", *call, "--json", cwd=cwd, PYTHONHASHSEED=str(i))
        for i, (cwd, *call) in enumerate(calls)
    ]
    assert [ran.status for ran in reports] == [0] * 4
    *playing, last = (ran.json for ran in reports)
    assistant = Scripted(Reply("ask", "Where are you?"), Reply("interrupt", ADVICE))
    whole = run_episode(pack, assistant, seed=3, out=tmp_path / "whole")
    assert set(last["result"]) >= RESULT_FIELDS
    assert (last["finished"], last["result"]["status"]) == (True, "passed")
    assert last["result"]["digest"] == whole.digest != run_episode(pack, Scripted(), seed=3).digest
    for report, seen in zip(playing, assistant.observations, strict=True):
        assert (report["request"], report["finished"], report["result"]) == (REQUEST, False, None)
        said = [(line["speaker"], line["text"]) for line in report["dialogue"]]
        assert said == [(line.speaker, line.text) for line in seen.dialogue]
        assert [Path(p).read_bytes() for p in report["frames"]] == [f.jpeg for f in seen.frames]
    assert record_in(out)["turns"] == record_in(tmp_path / "whole")["turns"]


def test_the_folder_holds_nothing_of_the_answer_until_the_end(begun):
    def hints():
        files = (path for path in begun.rglob("*") if path.is_file() and path.suffix != ".jpg")
        text = "".join(path.read_text(encoding="utf-8") for path in files)
        return [hint for hint in ("prize", "keys_", GOAL) if hint in text]

    assert iworld("step", "silent", begun).status == 0
    assert iworld("step", "say", begun, "- Go to the kitchen.").status == 0
    assert sorted(path.name for path in begun.iterdir()) == ["frames", "journal.json"]
    assert hints() == []
    assert "FAILED" in iworld("step", "done", begun).out
    assert hints() == ["prize", "keys_", GOAL]
    assert_refused(iworld("step", "silent", begun), "is over")


def test_a_missing_or_damaged_folder_is_refused(begun):
    assert_refused(iworld("step", "silent", begun / "nowhere"), "no episode")
    assert_refused(iworld("step", "say", begun, " "), "nothing to say")
    path = begun / "journal.json"
    text = path.read_text()
    journal = json.loads(text)
    for damaged in (text[:50], "[]", json.dumps(journal | {"entries": 3}), "[" * 100_000):
        path.write_text(damaged)
        assert_refused(iworld("step", "silent", begun), "damaged")


def test_a_task_that_changed_midway_is_refused(begun):
    write_pack(begun.parent, warmup="[Walk] <prize>")
    assert_refused(iworld("step", "silent", begun), "has changed")


def test_a_person_who_raises_ends_it_as_invalid(tmp_path):
    (tmp_path / "person.py").write_text("class P:\n    respond = lambda self, cue, memory: 1 / 0\n")
    out, person = tmp_path / "out", f"{tmp_path / 'person.py'}:P"
    iworld("step", "start", "--task", write_pack(tmp_path), "--out", out, "--human", person)
    ran = iworld("step", "say", out, ADVICE, "--json")
    assert (ran.status, ran.json["result"]["ended_by"]) == (1, "person_error")
    assert record_in(out)["unfinished_turn"]["reply"]["text"] == ADVICE


@pytest.mark.parametrize(
    "flags",
    [
        ["--human-url", "http://127.0.0.1:9/v1?key=made-up"],
        ["--human-url", "http://me:made-up@127.0.0.1:9/v1"],
        ["--human-url", "http://127.0.0.1:9/v1", "--human-arg", 'extra={"api_key": "made-up"}'],
    ],
)
def test_a_secret_is_never_stored_between_steps(flags, tmp_path):
    out = tmp_path / "out"
    ran = iworld("step", "start", "--task", "FIND_03", "--out", out, "--human", "local:m", *flags)
    assert_refused(ran, "environment variable")
    assert not out.exists()
