"""A user's own assistant: the example that keeps a diary, and how such a class's errors show."""

import runpy
from pathlib import Path

import numpy as np
import pytest

from interactive_world import Frame, Observation, Reply, run_episode
from interactive_world.episode.agents import AgentSpec
from interactive_world.protocol import Usage
from interactive_world.rendering.renderer import Optics
from support.running import ADVICE, Scripted, write_pack
from support.vendor_server import Error, VendorServer

EXAMPLE = Path(__file__).parents[2] / "examples" / "diary_assistant.py"


def play(responses, folder, frames="stream:1"):
    with VendorServer(responses) as server:
        diarist = AgentSpec(f"{EXAMPLE}:Diarist", args={"model": "tiny", "url": server.url})
        pack = write_pack(folder, warmup="[Walk] <prize>")
        result = run_episode(pack, diarist, frames=frames, optics=Optics(128, 96))
    return result, server.requests


@pytest.mark.parametrize("frames", ["stream:1", "new"])
def test_the_diarist_acts_on_what_it_noted_in_an_earlier_turn(frames, tmp_path):
    notes = iter(["Keys on the table."])

    def model(request):
        if request.text == "Note:":
            return next(notes, "Nothing.")
        if "Wait." not in request.text:
            return "Wait."
        return ADVICE if "Keys on the table." in request.text else "[done]"

    result, requests = play(model, tmp_path, frames)
    assert result.status == "passed"
    noted = [image for request in requests if request.text == "Note:" for image in request.images]
    assert len(set(noted)) == len(noted) > 1


def test_the_diarist_notes_only_frames_that_show_something_new():
    shades = (0, 1, 50, 52, 100)
    frames = [Frame(s, lambda s=s: np.full((8, 8, 3), s, np.uint8)) for s in shades]
    with VendorServer(["Seen."]) as server:
        diarist = runpy.run_path(str(EXAMPLE))["Diarist"]("tiny", server.url)
        for shown in (frames[:3], frames[3:4], frames[4:]):
            diarist.respond(Observation("Help.", (), tuple(shown), 9))
    noted = [request.images for request in server.requests if request.text == "Note:"]
    assert noted == [[frames[0].jpeg, frames[2].jpeg], [frames[4].jpeg]]
    assert diarist.diary == ["0 s: Seen.", "100 s: Seen."]


def test_a_users_own_counts_are_totalled_even_with_gaps(tmp_path):
    usages = Usage(np.int64(7), None, float("nan")), Usage(5, 2)
    assistant = Scripted(*(Reply(usage=usage) for usage in usages), "{")
    result = run_episode(write_pack(tmp_path), assistant)
    assert str(result.assistant_totals) == "12 tokens in; 2 out; 1 unusable (1 malformed)"
    assert result.human_totals is None


def test_a_server_that_is_down_is_an_outage(tmp_path):
    result, _ = play([Error(503, headers={"Retry-After-Ms": "1"})], tmp_path)
    assert (result.status, result.ended_by) == ("invalid", "outage")


def test_an_error_inside_a_library_is_shown_at_the_users_own_line(tmp_path):
    result, _ = play([Error(404)], tmp_path)
    lines = EXAMPLE.read_text(encoding="utf-8").splitlines()
    number = next(n for n, line in enumerate(lines, start=1) if "completions.create" in line)
    assert (result.status, result.ended_by) == ("invalid", "assistant_error")
    assert f"NotFoundError at diary_assistant.py:{number} in ask: " in result.error
