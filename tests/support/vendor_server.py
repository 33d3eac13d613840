"""A loopback server that speaks the Anthropic, OpenAI, Gemini and Chat Completions formats.

with VendorServer([Error(429), "Hello"]) as server:
    client = server.connect("claude", monkeypatch)
    ...
    assert server.requests[0].images == [...]
"""

import base64
import json
import threading
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from interactive_world.models.connect import connect
from interactive_world.protocol import Usage

SPECS = ("claude", "gpt", "gemini", "local:tiny")
USAGE = Usage(100, 20, 30, cache_write_tokens=15, reasoning_tokens=8, requests=1)
KEYS = {vendor: f"loopback-{vendor}-key-0123456789" for vendor in ("claude", "gpt", "gemini")}


def usage_of(spec):
    """What a client reads from a default ``Answer``. Gemini reports no writes to its cache."""
    return replace(USAGE, cache_write_tokens=0) if spec == "gemini" else USAGE


@dataclass(frozen=True)
class Received:
    """A request in no vendor's terms. Parts are str or image bytes; headers are in lower case."""

    vendor: str
    model: str
    system: str
    parts: tuple
    schema: dict | None
    headers: dict
    path: str
    body: dict

    @property
    def images(self):
        return [part for part in self.parts if isinstance(part, bytes)]

    @property
    def text(self):
        return "\n".join(part for part in self.parts if isinstance(part, str))


@dataclass(frozen=True)
class Answer:
    """A model's output. ``stop`` is "end", "refused" or "truncated".

    ``input_tokens`` includes the cache's reads and writes, and ``output_tokens`` the reasoning.
    """

    text: str = ""
    stop: str = "end"
    input_tokens: int = 100
    output_tokens: int = 20
    cached_tokens: int = 30
    cache_write_tokens: int = 15
    reasoning_tokens: int = 8


@dataclass(frozen=True)
class Error:
    status: int
    message: str = "Something went wrong."
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Raw:
    """A body sent as it is."""

    body: str
    status: int = 200
    content_type: str = "application/json"


@dataclass(frozen=True)
class Drop:
    """Close the connection without an answer."""


@dataclass(frozen=True)
class Hang:
    """Say nothing until the server stops."""


class VendorServer:
    """Answers from a script, whose last entry repeats, or from a callback given a ``Received``.

    A response is an ``Answer``, ``Error``, ``Raw``, ``Drop`` or ``Hang``; a str or a dict stands
    for an answer with that text or JSON. An exception in a callback is raised again on exit.
    """

    def __init__(self, responses):
        self.requests = []
        self._responses = responses
        self._errors = []
        self._lock = threading.Lock()
        self.stopping = threading.Event()

    def __enter__(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.root = f"http://127.0.0.1:{self._http.server_port}"
        self._thread = threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self.stopping.set()
        self._http.shutdown()
        self._http.server_close()
        self._thread.join()
        if self._errors:
            raise self._errors[0]

    @property
    def url(self):
        """The URL for ``local:MODEL``."""
        return f"{self.root}/v1"

    @property
    def environment(self):
        """Variables that point all three vendors here, each with a key of its own."""
        return {
            "ANTHROPIC_API_KEY": KEYS["claude"],
            "ANTHROPIC_BASE_URL": self.root,
            "OPENAI_API_KEY": KEYS["gpt"],
            "OPENAI_BASE_URL": self.url,
            "GEMINI_API_KEY": KEYS["gemini"],
            "GOOGLE_GEMINI_BASE_URL": self.root,
        }

    def connect(self, spec, monkeypatch, role="assistant", **settings):
        """A client of this server that does not wait between retries."""
        for name, value in self.environment.items():
            monkeypatch.setenv(name, value)
        url = self.url if spec.startswith("local") else None
        return connect(spec, role, url, {"backoff": "0", **settings})

    def respond(self, path, headers, body):
        try:
            request = _decode(path, headers, body)
            with self._lock:
                index = len(self.requests)
                self.requests.append(request)
            if callable(self._responses):
                response = self._responses(request)
            else:
                response = self._responses[min(index, len(self._responses) - 1)]
            if isinstance(response, dict):
                response = json.dumps(response)
            if isinstance(response, str):
                response = Answer(response)
            if isinstance(response, Answer):
                response = Raw(json.dumps(_ENCODERS[request.vendor](response)))
        except Exception as error:
            self._errors.append(error)
            return Error(418, f"The test server failed: {error!r}")
        return response


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        match self.server.owner.respond(self.path, headers, body):
            case Hang():
                self.server.owner.stopping.wait()
            case Error(status, message, extra):
                error = {"error": {"code": status, "type": "error", "message": message}}
                self._send(status, json.dumps(error), {"Content-Type": "application/json", **extra})
            case Raw(text, status, content_type):
                self._send(status, text, {"Content-Type": content_type})

    def _send(self, status, text, headers):
        data = text.encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(data))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


def _decode(path, headers, body):
    route, model = urlsplit(path).path, body.get("model")
    if route == "/v1/messages":
        vendor, system = "claude", "".join(block["text"] for block in body["system"])
        (message,) = body["messages"]
        blocks = message["content"]
        schema = body.get("output_config", {}).get("format", {}).get("schema")
    elif route == "/v1/responses":
        vendor, (rules, blocks) = "gpt", (message["content"] for message in body["input"])
        system = "".join(block["text"] for block in rules)
        schema = body.get("text", {}).get("format", {}).get("schema")
    elif route == "/v1/chat/completions":
        vendor, (system, blocks) = "local", (message["content"] for message in body["messages"])
        schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
    elif route.endswith(":generateContent"):
        vendor, model = "gemini", route.removesuffix(":generateContent").split("/models/")[1]
        system = "".join(part["text"] for part in body["systemInstruction"]["parts"])
        (message,) = body["contents"]
        blocks = message["parts"]
        schema = body["generationConfig"].get("responseJsonSchema")
    else:
        raise ValueError(f"No vendor serves {route}")
    return Received(vendor, model, system, tuple(map(_part, blocks)), schema, headers, path, body)


def _part(block):
    match block:
        case {"text": text}:
            return text
        case {"source": {"data": data}} | {"inlineData": {"data": data}}:
            return base64.urlsafe_b64decode(data)
        case {"image_url": {"url": url}} | {"image_url": url}:
            return base64.b64decode(url.removeprefix("data:image/jpeg;base64,"), validate=True)
    raise ValueError(f"Unknown part with {list(block)}")


def _claude(answer):
    thinking = {"type": "thinking", "thinking": "Private thoughts.", "signature": "x"}
    stops = {"end": "end_turn", "refused": "refusal", "truncated": "max_tokens"}
    return {
        "type": "message",
        "role": "assistant",
        "content": [thinking, {"type": "text", "text": answer.text}] if answer.text else [],
        "stop_reason": stops[answer.stop],
        "usage": {
            "input_tokens": answer.input_tokens - answer.cached_tokens - answer.cache_write_tokens,
            "cache_creation_input_tokens": answer.cache_write_tokens,
            "output_tokens_details": {"thinking_tokens": answer.reasoning_tokens},
            "cache_read_input_tokens": answer.cached_tokens,
            "output_tokens": answer.output_tokens,
        },
    }


def _cache_counts(answer):
    return {"cached_tokens": answer.cached_tokens, "cache_write_tokens": answer.cache_write_tokens}


def _gpt(answer):
    part = {"type": "output_text", "text": answer.text, "annotations": []}
    if answer.stop == "refused":
        part = {"type": "refusal", "refusal": answer.text}
    truncated = answer.stop == "truncated"
    return {
        "object": "response",
        "status": "incomplete" if truncated else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if truncated else None,
        "output": [
            {"type": "reasoning", "summary": []},
            {"type": "message", "role": "assistant", "content": [part]},
        ],
        "usage": {
            "input_tokens": answer.input_tokens,
            "input_tokens_details": _cache_counts(answer),
            "output_tokens_details": {"reasoning_tokens": answer.reasoning_tokens},
            "output_tokens": answer.output_tokens,
        },
    }


def _gemini(answer):
    thoughts = answer.reasoning_tokens
    usage = {
        "promptTokenCount": answer.input_tokens,
        "cachedContentTokenCount": answer.cached_tokens,
        "candidatesTokenCount": answer.output_tokens - thoughts,
        "thoughtsTokenCount": thoughts,
    }
    if answer.stop == "refused" and not answer.text:
        return {"promptFeedback": {"blockReason": "SAFETY"}, "usageMetadata": usage}
    parts = [{"text": "Private thoughts.", "thought": True}, {"text": answer.text}]
    candidate = {
        "content": {"role": "model", "parts": parts} if answer.text else {"role": "model"},
        "finishReason": {"end": "STOP", "refused": "SAFETY", "truncated": "MAX_TOKENS"}[
            answer.stop
        ],
    }
    return {"candidates": [candidate], "usageMetadata": usage}


def _local(answer):
    stops = {"end": "stop", "refused": "content_filter", "truncated": "length"}
    message = {"role": "assistant", "content": answer.text or None}
    return {
        "object": "chat.completion",
        "choices": [{"index": 0, "message": message, "finish_reason": stops[answer.stop]}],
        "usage": {
            "prompt_tokens": answer.input_tokens,
            "prompt_tokens_details": _cache_counts(answer),
            "completion_tokens_details": {"reasoning_tokens": answer.reasoning_tokens},
            "completion_tokens": answer.output_tokens,
        },
    }


_ENCODERS = {"claude": _claude, "gpt": _gpt, "gemini": _gemini, "local": _local}
