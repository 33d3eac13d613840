"""`iworld task generate`, against a loopback server that plays both models."""

import functools
from pathlib import Path

import pytest

from interactive_world import run_episode
from interactive_world.authoring.gate import check_pack
from interactive_world.authoring.generation import revising
from interactive_world.authoring.starting import STARTER
from support.running import iworld
from support.vendor_server import Answer, Error, VendorServer

SOUND = STARTER.read_text(encoding="utf-8")
APPROVAL = {"findings": "", "approved": True}


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    quick = functools.partial(check_pack, seeds=[0], chance_seeds=[0])
    monkeypatch.setattr(revising, "check_pack", quick)


def fenced(text):
    return f"Here it is.\n```yaml\n{text}```\nI hope that helps."


def generate(responses, *arguments, idea="Milk that has gone off"):
    with VendorServer(responses) as server:
        models = ("--author", "local:tiny", "--author-url", server.url, "--author-arg", "retries=0")
        return iworld("task", "generate", idea, "--out", "milk.yaml", *models, *arguments), server


def test_findings_go_back_to_the_author_until_both_critics_accept(tmp_path):
    objection = {"findings": "Say which month it is.", "approved": False}
    last = SOUND.replace("mislaid", "lost")
    drafts = [SOUND.replace("turns: 20", "turns: 9"), SOUND, last]
    ran, server = generate([*map(fenced, drafts[:2]), objection, fenced(last), APPROVAL])
    first, after_gate, review, after_review, _ = server.requests
    assert ran.status == 0, ran.out + ran.err
    assert all(word in first.text for word in ("Milk that has gone off", "[Pour]", "carton"))
    assert "Allow at least 16 turns" in after_gate.text
    assert str(tmp_path) not in after_gate.text
    assert (len(review.images), "Pick up" in review.text) == (32, True)
    assert "Say which month it is." in after_review.text
    assert Path("milk.yaml").read_text() == last.replace("id: STARTER", 'id: "MILK"')
    assert sorted(path.name for path in Path("milk-drafts").glob("*.yaml"))[-1] == "3.yaml"
    result = run_episode("milk.yaml", "oracle")
    assert (result.task, result.status, result.checked) == ("MILK", "passed", True)


def test_it_stops_after_eight_revisions_and_keeps_every_draft():
    ran, server = generate(["I would rather not."])
    assert (ran.status, len(server.requests), Path("milk.yaml").exists()) == (1, 9, False)
    assert len(list(Path("milk-drafts").glob("*.yaml"))) == 9


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (fenced(SOUND.replace("home_01, flat_03, house_04", "../secret.yaml")), "not a bundled"),
        (
            fenced(SOUND.replace("add: carton", "add: carton\n    mesh: {file: a.obj}")),
            "not a mesh",
        ),
        (Answer(SOUND, stop="truncated"), "was truncated"),
    ],
    ids=["scene", "mesh", "truncated"],
)
def test_a_draft_that_names_a_file_or_was_cut_short_is_not_played(answer, words):
    ran, server = generate([answer], "--revisions", 1)
    assert (ran.status, words in server.requests[1].text) == (1, True), ran.out


@pytest.mark.parametrize("failure", [Error(500), "Looks fine to me!"], ids=["outage", "no verdict"])
def test_a_reviewer_that_fails_approves_nothing_and_loses_nothing(failure):
    ran, _ = generate([fenced(SOUND), failure])
    assert (ran.status, ran.err.startswith("Error: local:tiny")) == (1, True), ran.err
    assert (Path("milk-drafts/1.yaml").exists(), Path("milk.yaml").exists()) == (True, False)


def test_wrong_input_is_refused_before_any_request():
    ran, server = generate([fenced(SOUND)], idea=" ")
    assert (ran.status, server.requests) == (2, [])
    Path("milk.yaml").write_text("mine")
    ran, server = generate([fenced(SOUND)])
    assert (ran.status, server.requests, Path("milk.yaml").read_text()) == (2, [], "mine")
    assert "--author claude needs a key" in iworld("task", "generate", "An idea").err
