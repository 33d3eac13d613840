"""``iworld play`` in a thread or a process, and a client that does what its page does."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit

from interactive_world.episode.agents import AgentSpec
from interactive_world.episode.appearance import USUAL
from interactive_world.rendering.optics import optics_of
from interactive_world.web.play.sitting import Setup, Sitting
from interactive_world.web.server import LocalServer
from support.running import KEPT_VARIABLES

# The first run in a checkout compiles the kernels.
PATIENCE_S = 300
SMALL = optics_of(96, 72, 90, "fast", 0, 0)
SMALL_OPTIONS = ("--size", "96x72", "--quality", "fast")


@dataclass(frozen=True)
class Answer:
    status: int
    headers: object
    body: bytes


class Client:
    """``heard`` gathers every answer."""

    def __init__(self, url):
        self.url, self.heard, self.state = urlsplit(url), [], None

    def send(self, path, body=None, headers=(), method=None):
        """``path`` is sent as it is, after the token unless it starts with a slash."""
        sent = {} if body is None else {"Content-Type": "application/json"}
        data = json.dumps(body) if isinstance(body, dict) else body
        target = path if path.startswith("/") else self.url.path + path
        with closing(HTTPConnection(self.url.netloc, timeout=PATIENCE_S)) as connection:
            verb = method or ("GET" if body is None else "POST")
            connection.request(verb, target, data, sent | dict(headers))
            response = connection.getresponse()
            self.heard.append(Answer(response.status, response.headers, response.read()))
        return self.heard[-1]

    def settle(self):
        """Wait for a screen that takes a move."""
        deadline = time.monotonic() + PATIENCE_S
        while (state := json.loads(self.send("state").body))["busy"]:
            assert state["view"] != "gone"
            assert time.monotonic() < deadline
            time.sleep(0.05)
        self.state = state
        return state

    def post(self, path, **body):
        return self.send(path, {"screen": self.state["screen"], **body})

    def move(self, **body):
        answer = self.post("move", **body)
        assert answer.status == 200, answer.body
        return self.settle()

    def start(self):
        self.settle()
        return self.move(go=True)

    def do(self, words, **rest):
        """As the person, type an action and confirm how it was read."""
        read = json.loads(self.post("preview", words=words).body)
        return self.move(steps=[each["step"] for each in read["steps"]], **rest)

    def pictures(self):
        return [self.send(path).body for path in self.state["pictures"]]


def sitting_of(tasks, out, role="assistant", partner=None, seeds=(0,), **changes):
    if not isinstance(partner, AgentSpec):
        partner = AgentSpec(partner or ("literal" if role == "assistant" else "oracle"))
    usual = {"player": None, "scene": None, "appearance": USUAL, "frames": "paper"}
    setup = Setup(role, partner, **(usual | {"renderer": "raster", "optics": SMALL} | changes))
    return Sitting(setup, [str(task) for task in tasks], seeds, out)


@contextmanager
def serving(sitting):
    """Yields the page's address. Leaving the block is as good as Ctrl-C."""
    with LocalServer(sitting.desk) as server, ThreadPoolExecutor(1) as pool:
        played = pool.submit(sitting.play, lambda result: None)
        played.add_done_callback(lambda _: sitting.desk.show({"view": "gone"}))
        try:
            yield server.url
        finally:
            sitting.desk.closing = True
            with suppress(KeyboardInterrupt):
                played.result()


@contextmanager
def play_process(*arguments, **variables):
    """Yields the process, with its page's ``url``. It has none of this machine's keys."""
    kept = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
    command = [sys.executable, "-m", "interactive_world", "play", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=kept | variables, **pipes) as process:
        try:
            printed = ""
            while not (found := re.search(r"Play at (\S+)", printed)):
                line = process.stdout.readline()
                assert line, printed
                printed += line
            process.url = found[1]
            yield process
        finally:
            process.send_signal(signal.SIGTERM)
            try:
                process.wait(30)
            finally:
                process.kill()
