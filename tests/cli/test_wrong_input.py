import errno
import tempfile

import pytest

from support.running import iworld, python

RUN = "run --task FIND_03 --assistant"
HEAVY = {"numba", "scipy", "anthropic", "openai", "google"}


def assert_refused(ran, *phrases):
    assert (ran.status, ran.out, ran.err.count("Error: ")) == (2, "", 1), ran.err
    assert "Traceback" not in ran.err
    assert "Compiling" not in ran.err
    assert [phrase for phrase in phrases if phrase not in ran.err] == []


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "phrases"),
    [
        (f"{RUN} claude", ["ANTHROPIC_API_KEY", "--assistant oracle"]),
        (f"{RUN} gpt", ["OPENAI_API_KEY", "--assistant oracle"]),
        (f"{RUN} gemini", ["GEMINI_API_KEY", "--assistant oracle"]),
        (f"{RUN} silent --human claude", ["ANTHROPIC_API_KEY", "--human literal"]),
        (f"{RUN} local:tiny", ["--assistant-url"]),
        (f"{RUN} orcale", ["Did you mean oracle?"]),
        (f"{RUN} missing.py:Mine", ["no file missing.py"]),
        (f"{RUN} silent --sede 3", ["--sede", "--seed"]),
        (f"{RUN} silent --seed -1", ["--seed"]),
        (f"{RUN} silent --seed x", ["--seed"]),
        (f"{RUN} silent --frames all", ["stream:FPS"]),
        (f"{RUN} silent --renderer rastor", ["Did you mean raster?"]),
        (f"{RUN} silent --scene hom_01", ["home_01"]),
        (f"{RUN} silent --assistant-arg hot", ["NAME=VALUE"]),
        (f"{RUN} claude --assistant-arg temperature=9", ["from 0 to 2"]),
        (f"{RUN} silent --out {'x' * 300}", ["Cannot write", "--out"]),
        ("run --task FNID_03 --assistant silent", ["Did you mean FIND_03?"]),
        ("run --task missing.yaml --assistant silent", ["missing.yaml"]),
        ("run --task FIND_03", ["--assistant"]),
        (f"{RUN} silent --height 175", ["metres"]),
        (f"{RUN} silent --skin green", ["olive"]),
        (f"{RUN} silent --shape 1,2", ["body file"]),
        (f"{RUN} silent --shape wide", ["--shape"]),
        ("sim --out new", ["--scene"]),
        ("sim --scene hom_01 --out new", ["home_01"]),
        ("sim --scene missing.yaml", ["missing.yaml"]),
        ("sim --scene home_01 --seed 3", ["--task"]),
        ("sim --scene home_01 --script missing.txt", ["missing.txt"]),
        ("sim --scene home_01 --fps 0", ["--fps"]),
        ("step start --task FNID_03 --out new", ["Did you mean FIND_03?"]),
        ("step start --task FIND_03 --out new --frames all", ["stream:FPS"]),
        ("step start --task FIND_03 --out new --human gpt", ["OPENAI_API_KEY"]),
    ],
)
def test_wrong_input_gets_one_message_and_leaves_nothing(command, phrases, tmp_path):
    assert_refused(iworld(*command.split(), "--json"), *phrases)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", [f"{RUN} silent", "step start --task FIND_03"])
def test_an_out_that_is_taken_is_left_alone(command, tmp_path):
    (tmp_path / "episode.json").write_text("mine")
    assert_refused(iworld(*command.split(), "--out", tmp_path), "already holds episode.json")
    assert_refused(iworld(*command.split(), "--out", "episode.json/new"), "is not a folder")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_unwritable_out_is_refused(tmp_path, monkeypatch):
    # File modes would not stop root.
    def deny(dir):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(tempfile, "TemporaryFile", deny)
    assert_refused(iworld(*RUN.split(), "silent", "--out", "a/b"), "Permission denied", "--out")
    assert list(tmp_path.iterdir()) == []


def test_a_class_that_cannot_start_does_not_show_its_key(tmp_path):
    (tmp_path / "mine.py").write_text("def Mine(api_key):\n    raise SystemError(api_key)\n")
    ran = iworld(*RUN.split(), "mine.py:Mine", "--assistant-arg", "api_key=made-up-0123456789")
    assert ran.status == 2
    assert ran.err.endswith("SystemError: [redacted]\n")


def test_a_file_that_exits_when_imported_is_wrong_input(tmp_path):
    (tmp_path / "script.py").write_text("raise SystemExit(0)\n")
    assert_refused(iworld(*RUN.split(), "script.py:Mine"), "could not be imported")


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("--help", 0),
        ("run --help", 0),
        (f"{RUN} claude", 2),
        (f"{RUN} oracle --out taken", 2),
        ("run --task NONE --assistant oracle", 2),
        (f"{RUN} oracle --frames all", 2),
        ("step silent nowhere", 2),
    ],
)
def test_help_and_refusals_import_no_simulator_or_sdk(command, status, tmp_path):
    (tmp_path / "taken").touch()
    ran = python("-X", "importtime", "-m", "interactive_world", *command.split())
    imported = {line.rpartition("|")[2].strip() for line in ran.err.splitlines()}
    assert ran.status == status
    assert "typer" in imported
    assert not imported & HEAVY
