import json
import traceback

import pytest

from interactive_world.models.connect import connect
from interactive_world.models.messages import Request
from interactive_world.protocol import Outage
from support.vendor_server import KEYS, SPECS, Error, VendorServer

REQUEST = Request("Rules", ("Hello",))


def everything_shown(client, outages):
    shown = [client.name, repr(client), repr(client._endpoint), json.dumps(client.settings)]
    for _ in range(outages):
        with pytest.raises(Outage) as caught:
            client.complete(REQUEST)
        assert caught.value.__context__ is None
        shown += traceback.format_exception(caught.value)
    return "\n".join(shown)


@pytest.mark.parametrize("own_key", [None, "my-own-key"])
@pytest.mark.parametrize("spelling", ["Authorization", "authorization"])
def test_local_receives_nothing_of_a_vendors(own_key, spelling, monkeypatch):
    for name in ("ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"private-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Team: private-1\n{spelling}: Bearer private-2")
    monkeypatch.setenv("MY_KEY", own_key or "")
    settings = {"api_key_env": "MY_KEY"} if own_key else {}
    with VendorServer(["Hi"]) as server:
        server.connect("local:tiny", monkeypatch, **settings).complete(REQUEST)
        server.connect("gpt", monkeypatch).complete(REQUEST)
    local, hosted = server.requests
    assert local.headers.get("authorization") == (own_key and f"Bearer {own_key}")
    assert not any(secret in repr(local) for secret in ("private", *KEYS.values()))
    assert hosted.headers["openai-organization"] == "private-ORG_ID"
    assert hosted.headers["x-team"] == "private-1"


@pytest.mark.parametrize("spec", SPECS)
def test_an_echoed_key_is_hidden(spec, monkeypatch):
    key = "sk-hunter2-0123456789"
    monkeypatch.setenv("MY_KEY", f"{key}\n")
    script = [
        Error(401, f"Wrong key {key[:12]}***"),
        Error(403, f"Not for {key}"),
        Error(500, "x" * 188 + key),
        f"Your key is {key}",
    ]
    with VendorServer(script) as server:
        client = server.connect(spec, monkeypatch, api_key_env="MY_KEY", retries="0")
        shown = everything_shown(client, outages=3)
        assert client.complete(REQUEST).text == "Your key is [redacted]"
    assert key in str(server.requests[0].headers)
    assert "hunter2" not in shown
    assert "Not for [redacted]" in shown


@pytest.mark.parametrize("spec", SPECS)
def test_credentials_in_a_url_or_extra_fields_are_sent_but_never_shown(spec, monkeypatch):
    def echo(sent):
        return Error(403, f"{sent.headers['authorization']} {sent.path} hunter/2 hunter4")

    with VendorServer(echo) as server:
        for name, value in server.environment.items():
            if name.endswith("URL"):
                value = value.replace("//", "//me:hunter%2F2@") + "?token=hunter3"
            monkeypatch.setenv(name, value)
        url = server.url.replace("//", "//me:hunter%2F2@") + "?token=hunter3"
        settings = {"extra": '{"auth": {"api_key": "hunter4"}, "top_k": 5}'}
        client = connect(spec, "assistant", url if "local" in spec else None, settings)
        shown = everything_shown(client, outages=1)
    (sent,) = server.requests
    assert sent.path.endswith("?token=hunter3")
    assert "hunter" not in shown
    assert sent.headers["authorization"].split()[1] not in shown
    assert client.settings["extra"] == {"auth": {"api_key": "[redacted]"}, "top_k": 5}


def test_a_placeholder_key_does_not_censor_speech(monkeypatch):
    monkeypatch.setenv("MY_KEY", "none")
    with VendorServer(["Take none of them."]) as server:
        client = server.connect("local:tiny", monkeypatch, api_key_env="MY_KEY")
        assert client.complete(REQUEST).text == "Take none of them."
