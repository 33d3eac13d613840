import re

import pytest

from support.running import (
    ADVICE,
    all_bytes_in,
    iworld,
    pictures_in,
    python,
    record_in,
    write_pack,
)
from support.vendor_server import KEYS, SPECS, Answer, Error, VendorServer

LOCAL_KEY = "loopback-local-key-0123456789"
ALL_KEYS = (*KEYS.values(), LOCAL_KEY)
DONE = {"decision": "done", "text": ""}


def is_person(request):
    return "commands" in request.schema["properties"]


def scripted(replies, person):
    replies = iter(replies)
    return lambda request: person(request) if is_person(request) else next(replies)


def take_keys(request):
    handle = re.search(r"<keys_\d+>", request.text)[0]
    return {"speech": "Got them.", "commands": [f"[Grab] {handle}"]}


def run(spec, responses, tmp_path, monkeypatch):
    """Both roles are the same model, as is the default for a hosted one."""
    out = tmp_path / "out"
    with VendorServer(responses) as server:
        for name, value in (server.environment | {"MY_SERVER": LOCAL_KEY}).items():
            monkeypatch.setenv(name, value)
        flags = ["--assistant", spec]
        for role in ("assistant", "human"):
            flags += [f"--{role}-arg", "retries=1", f"--{role}-arg", "backoff=0"]
            if spec.startswith("local"):
                flags += [f"--{role}-url", server.url, f"--{role}-arg", "api_key_env=MY_SERVER"]
        if spec.startswith("local"):
            flags += ["--human", spec]
        ran = iworld("run", "--task", write_pack(tmp_path), "--out", out, "--json", *flags)
    left = all_bytes_in(out) + (ran.out + ran.err).encode()
    assert [key for key in ALL_KEYS if key.encode() in left] == []
    assert (out / "index.html").is_file()
    return ran, record_in(out), server.requests


def key_of(request):
    (key,) = (key for key in ALL_KEYS if key in str(request.headers))
    return key


def assert_images_are_the_recorded_frames(requests, record, out):
    to_assistant = [request.images for request in requests if not is_person(request)]
    assert to_assistant == [pictures_in(out, turn["frames_ms"]) for turn in record["turns"]]
    for turn in record["turns"]:
        assert 1 <= len(turn["frames_ms"]) <= 32
        assert turn["frames_ms"] == sorted(set(turn["frames_ms"]))
    to_person = [image for request in requests if is_person(request) for image in request.images]
    seen_ms = [time for turn in record["turns"] for time in turn["person_frames_ms"]]
    assert to_person == pictures_in(out, seen_ms) != []


def test_one_anthropic_key_plays_find_03_with_the_model_person(tmp_path):
    replies = [{"decision": "interrupt", "text": "Go to the kitchen."}, DONE]
    walk = {"speech": "On my way.", "commands": ["[Walk] <kitchen>"]}
    with VendorServer(scripted(replies, lambda _: walk)) as server:
        ran = python(
            *("-m", "interactive_world.run", "--task", "FIND_03", "--assistant", "claude"),
            cwd=tmp_path,
            ANTHROPIC_API_KEY=KEYS["claude"],
            ANTHROPIC_BASE_URL=server.root,
        )
    assert ran.status == 0, ran.out + ran.err
    (out,) = (tmp_path / "runs").iterdir()
    record = record_in(out)
    assert [is_person(request) for request in server.requests] == [False, True, False]
    assert record["settings"]["human"]["name"].startswith("claude")
    assert (record["result"]["status"], record["result"]["ended_by"]) == ("failed", "done")
    assert record["actions"][-1]["command"] == "[Walk] <kitchen>"
    assert [len(turn["frames_ms"]) for turn in record["turns"]] == [32, 32]
    assert_images_are_the_recorded_frames(server.requests, record, out)
    assert "On my way." in ran.out
    assert "On my way." in (out / "index.html").read_text(encoding="utf-8")
    assert KEYS["claude"].encode() not in all_bytes_in(out) + (ran.out + ran.err).encode()


@pytest.mark.parametrize("spec", SPECS)
def test_a_whole_episode_with_faulty_replies_and_an_echoed_key(spec, tmp_path, monkeypatch):
    key = KEYS.get(spec, LOCAL_KEY)
    replies = ['{"decision": "shout"}', Answer(""), f"{ADVICE} {key}", DONE]
    ran, record, requests = run(spec, scripted(replies, take_keys), tmp_path, monkeypatch)
    assert (ran.status, ran.json["status"], ran.json["turns"]) == (0, "passed", 4)
    replies = [turn["reply"] for turn in record["turns"]]
    assert [reply["fault"] for reply in replies] == ["malformed", "empty", None, None]
    assert replies[0]["raw"] == '{"decision": "shout"}'
    assert [line["speaker"] for line in record["dialogue"]] == ["person", "assistant", "person"]
    assert {key_of(request) for request in requests} == {key}
    assert_images_are_the_recorded_frames(requests, record, tmp_path / "out")


@pytest.mark.parametrize("role", ["assistant", "human"])
@pytest.mark.parametrize("spec", SPECS)
def test_an_outage_is_invalid_and_keeps_what_was_played(spec, role, tmp_path, monkeypatch):
    down = Error(503, f"No capacity for {KEYS.get(spec, LOCAL_KEY)}")
    replies = ["[silent]", *([down, down] if role == "assistant" else [ADVICE])]
    ran, record, requests = run(spec, scripted(replies, lambda _: down), tmp_path, monkeypatch)
    result = ran.json
    assert (ran.status, result["status"], result["ended_by"]) == (1, "invalid", "outage")
    assert (result["completion"], result["turns"], record["findings"]) == (None, 1, [])
    assert "503" in result["error"]
    assert record["result"] == result
    assert is_person(requests[-1]) == (role == "human")
    last = record["unfinished_turn"]
    assert requests[1].images == pictures_in(tmp_path / "out", last["frames_ms"])
    assert (last["reply"] or {}).get("text") == (ADVICE if role == "human" else None)
