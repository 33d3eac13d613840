"""A model that plays the tiny task, and ways to run, disturb and compare benchmark runs."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import psutil

from support.running import ADVICE, KEPT_VARIABLES
from support.vendor_server import VendorServer

SMALL = ("--size", "64x48", "--quality", "fast")
CALL_TOKENS = 120
PATIENCE_S = 300


def asked(request):
    """What tells one request from every other."""
    return request.system, request.parts


class Model:
    """Looks around, then advises rightly or not by the number in the request, then is done.

    ``trouble`` is given each request's number, and may return a response to send instead.
    """

    CALLS = 3

    def __init__(self, trouble=lambda number: None):
        self.trouble = trouble
        self.answered, self.times_s = Counter(), []
        self._guard = threading.Lock()

    def __call__(self, request):
        with self._guard:
            number = len(self.times_s)
            self.times_s.append(time.monotonic())
        if (instead := self.trouble(number)) is not None:
            return instead
        with self._guard:
            self.answered[asked(request)] += 1
        advice = ADVICE if int(re.search(r"number (\d+)", request.text)[1]) % 2 else "Turn left."
        words = ["Look around.", advice, ""][request.text.count("] You: ")]
        return {"decision": "interrupt" if words else "done", "text": words}

    @property
    def calls(self):
        return self.answered.total()


@contextmanager
def serving(trouble=lambda number: None):
    model = Model(trouble)
    with VendorServer(model) as server:
        model.url = server.url
        yield model


def arguments(pack, out, model, *more, seeds="0-5"):
    served = ("--assistant", "local:tiny", "--assistant-url", model.url, "--human", "literal")
    common = ("--task", pack, "--seeds", seeds, "--out", out, "--assistant-arg", "backoff=0")
    return ["bench", *served, *map(str, (*common, *SMALL, *more))]


def launch(*arguments, cwd=None, quiet=False):
    """A process in a group of its own, with none of this machine's keys, endpoints or proxies."""
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        env={name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ},
        cwd=cwd,
        stdout=subprocess.DEVNULL if quiet else subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def launch_iworld(*arguments):
    return launch("-m", "interactive_world", *arguments)


def wait_until(condition):
    deadline_s = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        assert time.monotonic() < deadline_s, "It never happened."
        time.sleep(0.005)
    return found


def workers_of(pid):
    children = psutil.Process(pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def finished_in(out):
    rows = (json.loads(path.read_text()) for path in Path(out).glob("episodes/*/summary.json"))
    return {(row["task"], row["seed"]) for row in rows if row["status"] != "invalid"}


def contents(out):
    """Every file of every episode, less the wall-clock times, and where and through what it ran."""
    episodes = Path(out) / "episodes"
    files = sorted(path for path in episodes.rglob("*") if path.is_file())
    return {
        str(path.relative_to(episodes)): json.loads(path.read_text(), object_hook=_timeless)
        if path.suffix == ".json"
        else path.read_bytes()
        for path in files
    }


def _timeless(fields):
    passing = ("response_s", "responses_s", "out", "url", "timeout", "retries")
    return {name: value for name, value in fields.items() if name not in passing}
