import io
import json
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image

from interactive_world.cli.script import read_script
from support.running import iworld, write_pack

EXAMPLE = Path(__file__).parents[2] / "examples" / "make_supper.txt"
HOME = "sim", "--scene", "home_01"
TYPING = '[UseComputer] <laptop> "order #3, 200°C"'
SCRIPT = f"# Lunch\n\n  [Open] <fridge>  # it's in here\n{TYPING} # then\n[Wait]"


def doing(*commands):
    return [word for command in commands for word in ("--do", command)]


def things(report):
    return {each["key"]: each for each in report["objects"]}


def test_without_commands_it_lists_objects_and_parts_but_no_dormant_spill():
    report = iworld(*HOME, "--json").json
    kinds = {(each["category"], each["room"]) for each in report["objects"]}
    assert {("fridge", "kitchen"), ("drawer", "kitchen"), ("sofa", "living_room")} <= kinds
    assert not any(category == "spill" for category, _ in kinds)
    assert report["outcomes"] == []
    rows = iworld(*HOME).out.splitlines()[1:]
    assert [row.split()[0] for row in rows] == list(things(report))


def test_refusals_are_outcomes_and_objects_are_as_at_the_end():
    commands = "[Grab] <remote>", "[Fly]", "[Grab] <unicorn>", "[Put] <remote> <dining_table>"
    ran = iworld(*HOME, *doing(*commands), "--json")
    assert ran.status == 0
    assert [(each["command"], each["ok"], each["reason"]) for each in ran.json["outcomes"]] == [
        (commands[0], True, None),
        (commands[1], False, "MALFORMED_COMMAND"),
        (commands[2], False, "NO_OBJECT"),
        (commands[3], True, None),
    ]
    remote = next(each for each in ran.json["objects"] if each["category"] == "remote")
    assert (remote["room"], remote["relation"]) == ("kitchen", "on")
    assert things(ran.json)[remote["parent"]]["category"] == "dining_table"


def test_the_table_shows_what_changed_and_keeps_text_as_text():
    out = iworld(*HOME, *doing("[Open] <fridge>", "[bold]\x1b[2J")).out
    assert "[bold][2J" in out
    assert "fridge_1" in out
    assert "sofa" not in out


def test_a_task_is_scored(tmp_path):
    command = "sim", "--task", write_pack(tmp_path), "--seed", 3, "--json"
    assert iworld(*command, *doing("[Grab] <keys>")).json["passed"] is True
    assert iworld(*command).json["passed"] is False


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_script_loads_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "chore").write_bytes(SCRIPT.replace("\n", newline).encode(encoding))
    assert read_script(str(tmp_path / "chore")) == ["[Open] <fridge>", TYPING, "[Wait]"]


def test_standard_input_comes_before_each_do(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"[Wait] 1s # first\n")))
    outcomes = iworld(*HOME, *doing("[Wait] 2s"), "--script", "-", "--json").json["outcomes"]
    assert [each["end_ms"] for each in outcomes] == [1000, 3000]


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        (b"[Wait]\n# caf\xe9", "chore:2: This is not UTF-8"),
        (b"[Wait]\n" * 10_001, "at most 10000"),
        (b"#" * 1_000_001, "1 MB"),
    ],
    ids=["encoding", "commands", "bytes"],
)
def test_a_bad_script_is_refused(tmp_path, content, phrase):
    (tmp_path / "chore").write_bytes(content)
    ran = iworld(*HOME, "--script", tmp_path / "chore", "--out", tmp_path / "out")
    assert (ran.status, phrase in ran.err, (tmp_path / "out").exists()) == (2, True, False)


def test_out_holds_frames_a_video_outcomes_and_poses_that_agree(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    commands = doing("[TurnLeft] 90", "[Fly]", "[Wait] 4h")
    ran = iworld(*HOME, *commands, "--height", 1.6, "--fps", 4, "--out", tmp_path, "--json")
    saved = json.loads((tmp_path / "outcomes.json").read_text())
    assert saved["outcomes"] == ran.json["outcomes"]
    assert (saved["settings"]["appearance"]["height_m"], saved["video_ms"][-1]) == (
        1.6,
        saved["outcomes"][-1]["end_ms"],
    )
    stills = sorted((tmp_path / "frames").iterdir())
    assert [len(each["frames_ms"]) for each in saved["outcomes"]] == [4, 0, 4]
    assert [int(path.stem) for path in stills] == [
        time for each in saved["outcomes"] for time in each["frames_ms"]
    ]
    with av.open(str(tmp_path / "video.mp4")) as file:
        codec = file.streams.video[0].codec_context
        assert (codec.name, codec.pix_fmt, file.streams.video[0].base_rate) == (
            "h264",
            "yuv420p",
            4,
        )
        pictures = [frame.to_ndarray(format="rgb24").astype(int) for frame in file.decode(video=0)]
    assert len(pictures) == len(saved["video_ms"]) < 4 * 8
    last = np.asarray(Image.open(stills[-1]))
    assert np.abs(pictures[-1] - last).mean() < 5 < np.abs(pictures[0] - last).mean()
    poses = np.load(tmp_path / "poses.npz")["poses"]
    assert poses.shape == (len(pictures), 156)
    assert not np.allclose(poses[0], poses[-1])
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["video.mp4", "outcomes.json", "poses.npz", "frames"])
def test_nothing_in_out_is_replaced(tmp_path, name):
    (tmp_path / name).write_text("mine")
    ran = iworld(*HOME, *doing("[Wait]"), "--out", tmp_path)
    assert (ran.status, f"already holds {name}" in ran.err) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_worked_chore_is_carried_out():
    report = iworld(*HOME, "--script", EXAMPLE, "--json").json
    assert [each for each in report["outcomes"] if not each["ok"]] == []
    pizza, bread = things(report)["pizza_1"], things(report)["bread_1"]
    assert (pizza["parent"], things(report)["plate_1"]["parent"]) == ("plate_1", "table_1")
    assert {"cooked", "cut"} <= {*pizza["states"], *bread["states"]}
