import re

import pytest

from interactive_world import run_episode
from interactive_world.episode.agents import AgentSpec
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


def run(spec, responses, tmp_path, monkeypatch, *more, **pack):
    """Both roles are the same model, as is the default for a hosted one."""
    out = tmp_path / "out"
    with VendorServer(responses) as server:
        for name, value in (server.environment | {"MY_SERVER": LOCAL_KEY}).items():
            monkeypatch.setenv(name, value)
        flags = ["--assistant", spec, *more]
        for role in ("assistant", "human"):
            flags += [f"--{role}-arg", "retries=1", f"--{role}-arg", "backoff=0"]
            if spec.startswith("local"):
                flags += [f"--{role}-url", server.url, f"--{role}-arg", "api_key_env=MY_SERVER"]
        if spec.startswith("local"):
            flags += ["--human", spec]
        ran = iworld("run", "--task", write_pack(tmp_path, **pack), "--out", out, "--json", *flags)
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


def test_memory_is_recorded_and_never_reaches_the_person(tmp_path, monkeypatch):
    replies = [{"decision": "ask", "text": ADVICE, "memory": "Zanzibar."}, DONE]
    flags = "--assistant-arg", "memory=true", "--assistant-arg", "max_frames=1"
    _, record, requests = run("claude", scripted(replies, take_keys), tmp_path, monkeypatch, *flags)
    assert [turn["reply"]["memory"] for turn in record["turns"]] == ["Zanzibar."] * 2
    assert ["Zanzibar" in str(request.body) for request in requests] == [False, False, True]
    assert "Zanzibar" not in str(record["dialogue"])
    sent_ms = record["turns"][1]["reply"]["frames_ms"]
    assert requests[2].images == pictures_in(tmp_path / "out", sent_ms)


def test_both_roles_tokens_times_and_faults_are_recorded_and_totalled(tmp_path, monkeypatch):
    replies = [Answer("No.", "refused"), Answer("{", "truncated"), ADVICE, DONE]

    def person(request):
        return take_keys(request) if "You answered" in request.text else Answer("")

    ran, record, _ = run("gpt", scripted(replies, person), tmp_path, monkeypatch)
    assistant, human = ran.json["assistant_totals"], ran.json["human_totals"]
    times_s = [turn["reply"]["usage"]["response_s"] for turn in record["turns"]]
    assert assistant == {
        "input_tokens": 400,
        "cached_tokens": 120,
        "cache_write_tokens": 60,
        "output_tokens": 80,
        "reasoning_tokens": 32,
        "requests": 4,
        "response_s": pytest.approx(sum(times_s)),
        "faults": {"refused": 1, "truncated": 1},
    }
    assert min(times_s) > 0
    (intent,) = record["turns"][2]["intents"]
    assert human == intent["usage"] | {"faults": {"empty": 1}}
    assert (human["requests"], human["reasoning_tokens"], ran.json["status"]) == (2, 16, "passed")
    assert "400 tokens in (120 cached, 60 written to the cache); 80 out (32 reasoning)" in ran.err
    assert re.search(r"Person totals: 2 answered in .* 1 unusable \(1 empty\)", ran.err)


def test_a_person_with_no_usable_answer_plays_on_but_gives_no_score(tmp_path, monkeypatch):
    def person(request):
        return take_keys(request) if ADVICE in request.text else "I am a teapot."

    replies = ["Hello.", ADVICE, DONE]
    ran, record, _ = run("local:tiny", scripted(replies, person), tmp_path, monkeypatch)
    result = ran.json
    assert (ran.status, result["status"], result["ended_by"]) == (1, "invalid", "person_error")
    assert (result["turns"], result["completion"], record["unfinished_turn"]) == (3, None, None)
    assert "failed on 1 of 2 occasions" in result["error"]
    assert result["human_totals"]["faults"] == {"malformed": 2}
    said = [line["text"] for line in record["dialogue"] if line["speaker"] == "person"]
    assert said[1:] == ["Sorry, I didn't catch that.", "Got them."]
    assert record["turns"][0]["intents"][0]["rejected"][1]["raw"] == "I am a teapot."


@pytest.mark.parametrize(
    ("spec", "turns", "flags", "checked"),
    [
        ("claude", 4, ["--check"], True),
        ("claude", 40, [], False),
        ("local:tiny", 4, [], False),
        ("local:tiny", 40, [], True),
        ("local:tiny", 40, ["--no-check"], False),
    ],
)
def test_a_check_is_full_size_and_no_part_of_the_episode(
    spec, turns, flags, checked, tmp_path, monkeypatch
):
    replies = [{"decision": "ask", "text": ADVICE, "memory": "Zanzibar."}] * (1 + checked) + [DONE]
    responses, flags = scripted(replies, take_keys), [*flags, "--assistant-arg", "memory=true"]
    ran, record, requests = run(
        spec, responses, tmp_path, monkeypatch, *flags, limits={"turns": turns}
    )
    checks, played = requests[:-3], requests[-3:]
    assert [len(request.images) for request in checks] == ([32, 4] if checked else [])
    assert ran.err.count("took a full-size request of 100 tokens") == len(checks)
    for check in checks:
        like = [request for request in played if is_person(request) == is_person(check)]
        assert len(check.text) > max(len(request.text) for request in like)
    assert 'Your memory: ""' in played[0].text
    assert (ran.json["status"], ran.json["assistant_totals"]["requests"]) == ("passed", 2)
    assert_images_are_the_recorded_frames(played, record, tmp_path / "out")


@pytest.mark.parametrize("role", ["assistant", "human"])
def test_a_check_that_meets_a_limit_names_the_setting_that_mends_it(role, tmp_path):
    def limited(request):
        if len(request.images) > 2:
            return Error(400, "At most 2 image(s) may be provided in one prompt.")
        return take_keys(request) if is_person(request) else ADVICE

    with VendorServer(limited) as server:
        players = {"assistant": "oracle", "human": "literal", role: "local:tiny"}
        command = ["run", "--task", write_pack(tmp_path), "--out", tmp_path / "out", "--check"]
        command += [f"--{name}={player}" for name, player in players.items()]
        command += [f"--{role}-url", server.url]
        ran = iworld(*command)
        assert (ran.status, len(server.requests), (tmp_path / "out").exists()) == (2, 1, False)
        assert re.search(rf"image limit.*At most 2 image.*--{role}-arg max_frames=N", ran.err)
        assert iworld(*command, f"--{role}-arg", "max_frames=2").status == 0


def test_a_server_that_is_down_at_the_check_is_an_outage(tmp_path):
    with VendorServer([Error(503)]) as server:
        assistant = AgentSpec("local:tiny", server.url, {"retries": "0"})
        result = run_episode(write_pack(tmp_path), assistant, check=True)
    assert (result.status, result.ended_by, len(server.requests)) == ("invalid", "outage", 1)
