import json

import pytest

from interactive_world.errors import InputError
from interactive_world.web.server import MAX_BODY_BYTES, LocalServer, as_json, static_file
from support.sittings import Client


@pytest.fixture
def served():
    """A client of a site that echoes, and the requests that reached the site."""
    reached = []

    def site(request):
        reached.append(request)
        if request.path == "broken":
            raise RuntimeError("an inner detail")
        return as_json(request.body) if request.path == "echo" else static_file(request.path)

    with LocalServer(site) as server:
        yield Client(server.url), reached


def test_it_listens_on_loopback_under_a_new_token_each_time():
    with LocalServer(as_json) as first, LocalServer(as_json) as second:
        assert first.socket.getsockname()[0] == "127.0.0.1"
        assert first.token != second.token
        assert len(first.token) >= 22


def test_a_port_in_use_is_wrong_input():
    with LocalServer(as_json) as server, pytest.raises(InputError, match="another --port"):
        LocalServer(as_json, server.socket.getsockname()[1])


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_may_post(served, name):
    client, _ = served
    host = f"{name}:{client.url.port}"
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert json.loads(client.send("echo", {"said": "é"}, headers).body) == {"said": "é"}


@pytest.mark.parametrize("body", [None, {}])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example:{port}"},
        {"Host": "rebound.example:{port}", "Origin": "http://rebound.example:{port}"},
        {"Host": "127.0.0.1.example:{port}"},
        {"Host": "127.0.0.1"},
        {"Host": ""},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_other_hosts_and_origins_are_refused_even_with_the_token(served, headers, body):
    client, reached = served
    headers = {name: value.format(port=client.url.port) for name, value in headers.items()}
    assert client.send("echo", body, headers).status == 403
    assert reached == []


def test_another_site_may_link_to_the_page_but_not_post_a_form(served):
    client, _ = served
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert client.send("play.html", None, headers).status == 200
    assert client.send("echo", {}, headers).status == 403


@pytest.mark.parametrize("path", ["/", "/echo", "//echo", "/guess/echo", "/{token}x/echo"])
def test_nothing_is_served_without_the_token(served, path):
    client, reached = served
    token = client.url.path.strip("/")
    answer = client.send(path.format(token=token))
    assert (answer.status, reached) == (403, [])
    assert token.encode() not in answer.body


@pytest.mark.parametrize(
    "path",
    ["../server.py", "..%2fserver.py", "..\\server.py", "../static/play.js", "play.js%00", "."],
)
def test_only_the_listed_files_are_served(served, path):
    client, _ = served
    assert client.send("play.js").status == 200
    assert client.send(path).status == 404


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b"{}", {"Content-Type": "text/plain"}, 415),
        (b"", {"Content-Length": str(MAX_BODY_BYTES + 1)}, 413),
        (b"", {"Content-Length": "9" * 5000}, 413),
        (b"", {"Content-Length": "-1"}, 411),
        (b"[1]", {}, 400),
        (b"\xff{", {}, 400),
        (b"[" * 100_000, {}, 400),
    ],
    ids=["form", "long", "endless", "negative", "list", "garbled", "deep"],
)
def test_bad_bodies_never_reach_the_site(served, body, headers, status):
    client, reached = served
    assert (client.send("echo", body, headers).status, reached) == (status, [])


def test_every_answer_has_a_strict_policy_and_no_inner_details(served, capsys):
    client, _ = served
    answers = [
        *map(client.send, ["play.html", "missing", "/", "broken"]),
        client.send("echo", method="OPTIONS"),
    ]
    assert [answer.status for answer in answers] == [200, 404, 403, 500, 501]
    for answer in answers:
        policy = answer.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
        assert "Access-Control-Allow-Origin" not in answer.headers
        assert b"an inner detail" not in answer.body
    assert "an inner detail" in capsys.readouterr().err
