"""Each SDK over real HTTP."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from interactive_world.models.connect import connect
from interactive_world.models.failures import LimitError
from interactive_world.models.messages import Completion, Image, Request, object_schema
from interactive_world.protocol import InputError, Outage
from support.vendor_server import (
    KEYS,
    SPECS,
    Answer,
    Drop,
    Error,
    Hang,
    Raw,
    VendorServer,
    usage_of,
)

SCHEMA = object_schema(word={"type": "string"})
REQUEST = Request("Be brief.", ("Hello",), SCHEMA)

every_sdk = pytest.mark.parametrize("spec", SPECS)


@pytest.fixture
def waits(monkeypatch):
    slept = []
    monkeypatch.setattr("interactive_world.models.client.sleep", slept.append)
    return slept


@every_sdk
def test_a_request_arrives_whole_and_in_order(spec, monkeypatch):
    images = [bytes([255, 216, 251, number]) * 9 for number in range(32)]
    parts = [part for i, image in enumerate(images) for part in (f"№{i} 鍵", Image(image))]
    with VendorServer(["Hi"]) as server:
        client = server.connect(spec, monkeypatch)
        assert client.complete(Request("Rules", tuple(parts), SCHEMA)) == Completion(
            "Hi", usage_of(spec)
        )
    (sent,) = server.requests
    assert (sent.system, sent.schema) == ("Rules", SCHEMA)
    assert sent.parts == tuple(getattr(part, "jpeg", part) for part in parts)
    assert client.name == f"{sent.vendor}:{sent.model}"
    carried = [vendor for vendor, key in KEYS.items() if key in str(sent.headers)]
    assert carried == ([] if sent.vendor == "local" else [spec])
    assert not any(word in json.dumps(sent.body) for word in ("temperature", "top_p", "topP"))


def test_a_request_holds_at_most_32_images():
    with pytest.raises(InputError, match="at most 32 images"):
        Request("Rules", (Image(b"x"),) * 33)


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        ("claude:x", {"max_tokens": 64000, "output_config": {"effort": "low"}}),
        ("gpt:x", {"max_output_tokens": 64000, "reasoning": {"effort": "low"}, "store": False}),
        ("gemini:x", {"maxOutputTokens": 64000}),
        ("local:x", {"max_tokens": 64000, "reasoning_effort": "low"}),
    ],
)
def test_settings_reach_the_server(spec, expected, monkeypatch):
    settings = {"temperature": "0", "max_tokens": "64000", "effort": "low", "extra": '{"a": [1]}'}
    with VendorServer(["Hi"]) as server:
        server.connect(spec, monkeypatch, json_schema="false", **settings).complete(REQUEST)
    (sent,) = server.requests
    fields = sent.body | sent.body.get("generationConfig", {})
    assert fields.items() >= {"temperature": 0, "a": [1], **expected}.items()
    assert (sent.model, sent.schema) == ("x", None)
    if sent.vendor == "gemini":
        assert list(fields["thinkingConfig"].values()) == ["LOW"]


@every_sdk
def test_faults_come_back_marked_with_their_usage(spec, monkeypatch):
    script = [
        (Answer("No.", "refused"), "refused"),
        (Answer("", "refused"), "refused"),
        (Answer('{"word": "unfin', "truncated"), "truncated"),
        (Answer("", "truncated"), "truncated"),
        (Answer(""), "empty"),
        (Answer(" \n"), "empty"),
    ]
    with VendorServer([answer for answer, _ in script]) as server:
        client = server.connect(spec, monkeypatch)
        for answer, fault in script:
            assert client.complete(REQUEST) == Completion(answer.text, usage_of(spec), fault)


@every_sdk
def test_passing_trouble_is_retried_with_growing_waits(spec, monkeypatch, waits):
    with VendorServer([Error(429), Error(500), Error(529), Drop(), "Hi"]) as server:
        assert server.connect(spec, monkeypatch, backoff="1").complete(REQUEST).text == "Hi"
    assert [sent.body for sent in server.requests] == [server.requests[0].body] * 5
    assert all(0.75 * top <= wait <= top for wait, top in zip(waits, (1, 2, 4, 8), strict=True))


@every_sdk
def test_the_servers_own_wait_is_honoured(spec, monkeypatch, waits):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000.0)
    script = [
        Error(429, headers={"Retry-After": "7"}),
        Error(429, headers={"Retry-After": formatdate(1_800_000_030, usegmt=True)}),
        Error(503, headers={"Retry-After-Ms": "250"}),
        Raw('{"error": {"details": [{"retryDelay": "12s"}]}}', 429),
        Error(429, headers={"Retry-After": "nan"}),
        Error(429, headers={"Retry-After": "86400"}),
    ]
    with VendorServer(script) as server, pytest.raises(Outage, match="wait 86400 s"):
        server.connect(spec, monkeypatch, retries="9").complete(REQUEST)
    assert waits == [7, 30, 0.25, 12, 0]


@every_sdk
@pytest.mark.parametrize(
    ("response", "attempts", "message"),
    [
        (Error(503, "Overloaded"), 3, "HTTP 503; Overloaded; 3 attempts.*--human-arg retries"),
        (Drop(), 3, "hung up"),
        (Error(401), 1, "rejected the key.*_API_KEY|wants a key.*api_key_env"),
        (Error(400, "API key not valid."), 1, "rejected the key|wants a key"),
        (Error(429, "insufficient_quota"), 1, "billing"),
        (Error(400, "Your credit balance is too low"), 1, "billing"),
        (Error(409), 3, "busy"),
        (Error(404), 1, "model's id"),
        (Error(400, "Too long " * 999), 1, "rejected the request.*Too long"),
    ],
)
def test_lasting_trouble_is_an_outage(spec, response, attempts, message, monkeypatch):
    with VendorServer([response]) as server, pytest.raises(Outage, match=message) as caught:
        server.connect(spec, monkeypatch, "human", retries="2").complete(Request("Rules", ("Hi",)))
    assert len(server.requests) == attempts
    assert len(str(caught.value)) < 450


@every_sdk
def test_a_timeout_is_retried_and_then_an_outage(spec, monkeypatch):
    with VendorServer([Hang()]) as server, pytest.raises(Outage, match=r"2 attempts.*timeout="):
        server.connect(spec, monkeypatch, timeout="0.05", retries="1").complete(REQUEST)


@every_sdk
def test_garbage_is_an_outage_and_never_an_empty_reply(spec, monkeypatch):
    bodies = ["", "{}", "[]", "null", '{"conte', '{"choices": [], "content": 1, "candidates": 1}']
    script = [Raw("<html>Sign in</html>", content_type="text/html"), *map(Raw, bodies)]
    with VendorServer(script) as server:
        client = server.connect(spec, monkeypatch)
        for _ in script:
            with pytest.raises(Outage, match="not a model's response"):
                client.complete(REQUEST)
    assert len(server.requests) == len(script)


@every_sdk
def test_threads_share_a_client_and_any_text_survives(spec, monkeypatch):
    with VendorServer(lambda sent: f"{sent.text}\udc00") as server, ThreadPoolExecutor(4) as pool:
        client = server.connect(spec, monkeypatch)
        requests = [Request("Rules", (f"{number}\ud800",)) for number in range(8)]
        texts = [completion.text for completion in pool.map(client.complete, requests)]
    assert texts == [f"{number}??" for number in range(8)]


@every_sdk
@pytest.mark.parametrize(
    ("status", "words", "message"),
    [
        (
            400,
            "At most 1 image(s) may be provided in one prompt.",
            "image limit.*2 frames.*max_frames",
        ),
        (500, "image input is not supported", "image limit.*max_frames"),
        (400, "prompt is too long: 213462 tokens > 200000 maximum", "context limit.*200000"),
        (400, "This model's maximum context length is 3744 tokens.", "context limit.*max_tokens"),
        (400, "The input token count (1196265) exceeds the maximum", "context limit"),
        (500, "the request exceeds the available context size", "context limit.*frame_size"),
        (400, "One of the image dimensions exceeds 2000 pixels", "size limit.*frame_size"),
        (413, "No.", "size limit"),
        (429, "Request too large on tokens per min", "size limit"),
        (400, "max_tokens: 16000 > 8192, which is the maximum", "output limit.*max_tokens=N"),
    ],
)
def test_a_limit_is_named_with_its_setting_and_not_retried(
    spec, status, words, message, monkeypatch
):
    with VendorServer([Error(status, words)]) as server, pytest.raises(LimitError, match=message):
        server.connect(spec, monkeypatch).complete(Request("Rules", (Image(b"x"),) * 2, SCHEMA))
    assert len(server.requests) == 1


def test_response_time_is_that_of_the_attempt_that_was_answered(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("interactive_world.models.client.perf_counter", lambda: clock[0])

    def slowly(_):
        clock[0] += 2.5
        return "Hi" if len(server.requests) == 3 else Error(503)

    with VendorServer(slowly) as server:
        usage = server.connect("claude", monkeypatch).complete(REQUEST).usage
    assert (usage.requests, usage.response_s) == (1, 2.5)


def test_a_prompt_that_openai_flags_is_a_refusal_and_another_bad_one_is_not(monkeypatch):
    script = [
        Raw(json.dumps({"error": {"code": "invalid_prompt", "message": message}}), 400)
        for message in ("Flagged under our usage policy.", "It has no input.")
    ]
    with VendorServer(script) as server:
        client = server.connect("gpt", monkeypatch)
        assert client.complete(REQUEST).fault == "refused"
        with pytest.raises(Outage, match="rejected the request"):
            client.complete(REQUEST)


def test_a_server_that_is_not_running_is_an_outage():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
        client = connect("local:tiny", "assistant", url, {"retries": "0", "timeout": "1"})
        with pytest.raises(Outage, match=f"local:tiny at {url} "):
            client.complete(REQUEST)


def test_a_failed_openai_response_is_retried(monkeypatch):
    failed = {"status": "failed", "error": {"code": "server_error", "message": "Oops"}}
    with VendorServer([Raw(json.dumps(failed)), "Hi"]) as server:
        assert server.connect("gpt", monkeypatch).complete(REQUEST).text == "Hi"


@pytest.mark.parametrize("error", [Error(400), Error(422), Error(500, "Bad response_format")])
def test_a_local_server_that_rejects_schemas_is_offered_one_once(error, monkeypatch):
    with VendorServer(lambda sent: error if sent.schema else "Hi") as server:
        client = server.connect("local:tiny", monkeypatch, retries="0")
        assert [client.complete(REQUEST).text for _ in range(2)] == ["Hi", "Hi"]
    assert [sent.schema for sent in server.requests] == [SCHEMA, None, None]


def test_an_unrelated_rejection_does_not_turn_schemas_off(monkeypatch):
    with VendorServer([Error(400), Error(400), "Hi"]) as server:
        client = server.connect("local:tiny", monkeypatch)
        with pytest.raises(Outage):
            client.complete(REQUEST)
        client.complete(REQUEST)
    assert server.requests[-1].schema == SCHEMA
