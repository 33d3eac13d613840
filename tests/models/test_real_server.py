"""A real model in each role, however badly it plays. docs/models.md says how to serve one."""

import os

import pytest

from support.running import iworld, record_in, write_pack

URL = os.environ.get("IWORLD_TEST_URL")
MODEL = os.environ.get("IWORLD_TEST_MODEL", "./smolvlm")

pytestmark = pytest.mark.skipif(not URL, reason="IWORLD_TEST_URL names no server.")


@pytest.mark.parametrize("role", ["human", "assistant"])
def test_a_real_model_plays_an_episode_to_its_end(role, tmp_path):
    # The person's requests are long, and slow on a CPU, so theirs is a short task in a small place.
    short = write_pack(tmp_path, scene={"name": "studio_01"}, limits={"turns": 2})
    task = "FIND_03" if role == "assistant" else short
    players = {"assistant": "oracle", "human": "literal", role: f"local:{MODEL}"}
    settings = "max_frames=1", "frame_size=256", "max_tokens=40", "timeout=900"
    ran = iworld(
        *("run", "--task", task, "--out", tmp_path, "--json", f"--{role}-url", URL),
        *(f"--{name}={player}" for name, player in players.items()),
        *(f"--{role}-arg={setting}" for setting in settings),
    )
    result, record = ran.json, record_in(tmp_path)
    endings = ("done", "turn_limit", *(["person_error"] if role == "human" else []))
    assert result["ended_by"] in endings, result["error"]
    last = record["turns"][-1]["reply"]["decision"]
    assert last == "done" or result["turns"] == record["instance"]["limits"]["turns"]
    totals = result[f"{role}_totals"]
    assert min(totals["input_tokens"], totals["output_tokens"], totals["response_s"]) > 0
