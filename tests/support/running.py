"""A tiny task, and ways to call the command line and read what it leaves."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import pytest

from interactive_world.cli import main
from interactive_world.protocol import Reply

RESULT_FIELDS = {
    *("task", "seed", "status", "completion", "turns", "actions"),
    *("oracle_actions", "ended_by", "digest", "out"),
}
REQUEST = "What should I take with me?"
ADVICE = "Pick up the keys."
GOAL = "They hold what opens the door."

_PACK = {
    "format": 1,
    "id": "TINY",
    "title": "Leaving the house",
    "category": "finding",
    "scene": {"name": "home_01"},
    "roles": {"prize": {"add": "keys", "ontop": {"pick": "dining_table"}}},
    "known": ["prize"],
    "request": REQUEST,
    "goals": [{"holds": "(held prize)", "means": GOAL}],
    "limits": {"turns": 4},
    "oracle": "[Grab] <prize>",
}
KEPT_VARIABLES = ("PATH", "HOME", "XDG_CACHE_HOME", "IWORLD_CACHE", "SYSTEMROOT", "TMPDIR")


def write_pack(folder, **changes):
    path = Path(folder) / "tiny.json"
    path.write_text(json.dumps(_PACK | changes))
    return str(path)


class Scripted:
    """Gives each reply in turn, raising those that are exceptions, and then says done."""

    def __init__(self, *replies):
        self.replies, self.observations = iter(replies), []

    def respond(self, observation):
        self.observations.append(observation)
        reply = next(self.replies, Reply("done"))
        if isinstance(reply, BaseException):
            raise reply
        return reply


@dataclass(frozen=True)
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def iworld(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ending:
        main([str(argument) for argument in arguments])
    return Ran(ending.value.code, out.getvalue(), err.getvalue())


def python(*arguments, cwd=None, **variables):
    """A new process, with none of this machine's keys, endpoints or proxies."""
    kept = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=kept | variables,
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=600,
    )
    return Ran(done.returncode, done.stdout, done.stderr)


def record_in(folder):
    return json.loads((Path(folder) / "episode.json").read_text(encoding="utf-8"))


def pictures_in(folder, times_ms):
    return [(Path(folder) / "frames" / f"{time:08}.jpg").read_bytes() for time in times_ms]


def all_bytes_in(folder):
    return b"".join(path.read_bytes() for path in Path(folder).rglob("*") if path.is_file())
