"""`iworld task show`, and the story that it draws."""

from pathlib import Path

import pytest
from PIL import Image

from interactive_world.authoring import story as stories
from interactive_world.authoring.oracle_run import run_oracle
from interactive_world.authoring.story import tell
from interactive_world.tasks.pack import load_task
from support.playing import altered
from support.running import ADVICE, REQUEST, iworld, write_pack


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lines_of(story, *voices):
    return [line.text for panel in story.panels for line in panel.lines if line.voice in voices]


def test_the_story_has_the_request_the_oracles_words_and_the_goal(tmp_path):
    story = tell(run_oracle(load_task(write_pack(tmp_path))))
    assert [panel.heading for panel in story.panels] == ["Request", "Turn 1", "End"]
    assert lines_of(story, "person")[0] == REQUEST
    assert lines_of(story, "oracle", "action") == [ADVICE, "[Grab] <prize>"]
    assert "Goal 1 holds." in lines_of(story, "progress")


def test_evidence_is_marked_where_the_keys_go_in_and_thinning_keeps_it(monkeypatch):
    monkeypatch.setattr(stories, "MAX_PANELS", 8)
    run = run_oracle(load_task("FIND_03"))
    story = tell(run)
    (marked,) = (panel for panel in story.panels if panel.evidence)
    assert (marked.heading, marked.action.command.verb) == ("Warm-up", "PutInside")
    assert (len(story.panels), len(lines_of(story, "action"))) == (8, len(run.episode.actions))


def test_evidence_on_a_label_is_marked_where_its_print_shows():
    story = tell(run_oracle(load_task("PREVENT_01")))
    (marked,) = (panel for panel in story.panels if panel.evidence)
    assert marked.action.command.verb == "LookAt"
    assert marked.evidence[0].print_px > 2


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"warmup": "[Walk] <prize>\n[Open] <prize>"}, "Panel 2, warm-up: [Open] <prize> Refused"),
        ({"oracle": "[Walk] <prize>"}, "Goal 1 is missed"),
        ({"never": [{"holds": "(held prize)", "means": "Touched."}]}, "never happen: Touched."),
    ],
)
def test_a_faulty_pack_is_drawn_as_far_as_it_gets(changes, words, tmp_path):
    ran = iworld("task", "show", write_pack(tmp_path, **changes))
    assert (ran.status, words in ran.out) == (0, True), ran
    assert Path("TINY.png").is_file()


def test_evidence_that_no_frame_shows_is_reported(tmp_path):
    story = tell(run_oracle(altered(tmp_path, "FIND_03", warmup="")))
    assert [story.names[key] for key in story.unseen] == ["keys"]


@pytest.mark.parametrize("name", ["sheet.png", "new/sheet.JPG"])
def test_it_replaces_its_own_sheet_and_no_other_picture(name, tmp_path):
    pack = write_pack(tmp_path, title="Très long " * 80)
    assert iworld("task", "show", pack, "--out", name).status == 0
    first = Path(name).read_bytes()
    assert iworld("task", "show", pack, "--out", name, "--seed", 1).status == 0
    assert Path(name).read_bytes() != first
    Image.new("RGB", (4, 4)).save(name)
    photo = Path(name).read_bytes()
    ran = iworld("task", "show", pack, "--out", name)
    assert (ran.status, "already holds" in ran.err, Path(name).read_bytes()) == (2, True, photo)


@pytest.mark.parametrize("arguments", [["FIND_99"], ["FIND_03", "--out", "sheet.pdf"]])
def test_wrong_input_leaves_nothing(arguments):
    assert (iworld("task", "show", *arguments).status, list(Path().iterdir())) == (2, [])
