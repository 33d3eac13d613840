"""Reading BDDL problem files."""

import pytest

from interactive_world.authoring.activities.reading import installed_activities, read_activity
from interactive_world.errors import InputError
from support.activity_files import activity_text, write_activity

pytest.importorskip("bddl", reason="Activities need the behavior extra")

TEXT = activity_text()
OPEN = "(open electric_refrigerator.n.01_1)"
FORALL = "(forall (?a - apple.n.01) "


def test_every_installed_activity_is_read():
    activities = {name: read_activity(path) for name, path in installed_activities().items()}
    assert len(activities) == 1016
    assert all(each.goals and each.facts for each in activities.values())
    assert "backslash" in activities["wash_a_baseball_cap"].notes[0]
    assert "twice" in activities["passing_out_drinks"].notes[0]


def test_a_name_is_found_in_any_case():
    assert read_activity("hiding_Easter_eggs").name == "hiding easter eggs"
    with pytest.raises(InputError, match="Did you mean hiding_easter_eggs"):
        read_activity("hiding_eastr_eggs")


def test_a_second_goal_expression_is_kept(tmp_path):
    activity = read_activity(write_activity(tmp_path, f"(and {OPEN}) (hot ?mug.n.04_1)"))
    assert activity.goals == (("open", "electric_refrigerator.n.01_1"), ("hot", "mug.n.04_1"))


def test_only_variables_keep_their_question_marks(tmp_path):
    first = read_activity(write_activity(tmp_path)).goals[0]
    assert first[-1] == ("inside", "?apple.n.01", "electric_refrigerator.n.01_1")


@pytest.mark.parametrize(
    "raw",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.upper().encode(),
        f"; a note (\n{TEXT}".replace("\n", "\r\n").encode(),
        f"; a note (\n{TEXT}".replace("\n", "\r").encode(),
    ],
    ids=["bom", "utf-16", "capitals", "crlf", "cr"],
)
def test_it_reads_the_same_however_it_was_saved(tmp_path, raw):
    plain = read_activity(write_activity(tmp_path))
    (tmp_path / "saved.bddl").write_bytes(raw)
    saved = read_activity(tmp_path / "saved.bddl")
    assert (saved.kinds, saved.facts, saved.goals) == (plain.kinds, plain.facts, plain.goals)


BROKEN = {
    "empty": ("", "not a BDDL problem"),
    "binary": (bytes(range(256)), "not UTF-8"),
    "huge": (b"a " * 600_000, "1 MB"),
    "deep": ("(" * 100_000, "not a BDDL problem"),
    "cut short": (TEXT[:-3], "matching brackets"),
    "trailing": (f"{TEXT} {OPEN}", "not a BDDL problem"),
    "other section": (TEXT.replace(":domain", ":constraints"), "constraints"),
    "two sections": (TEXT.replace("(:goal", f"(:goal {OPEN}) (:goal"), "two :goal"),
    "no goal": (activity_text(""), "empty"),
    "no kind": (activity_text(objects="pear.n.01_1"), "has no kind"),
    "two kinds": (activity_text(objects="mug.n.04_1 - pear.n.01"), "both"),
    "template": (activity_text(objects="{{x}} - pear.n.01"), "Expected a name"),
    "undeclared": (activity_text("(hot ?pear.n.01_1)"), "not among"),
    "contradiction": (activity_text(init=f"{OPEN} (not {OPEN})"), "stated and denied"),
    "long not": (activity_text(f"(not {OPEN} {OPEN})"), "not how"),
    "no binder": (activity_text(f"(forall {OPEN})"), "not how"),
    "no count": (activity_text(f"(forn (x) (?a - apple.n.01) {OPEN})"), "not how"),
    "no members": (activity_text(f"(forall (?a - pear.n.01) {OPEN})"), "no object is one"),
    "explosive": (activity_text(FORALL * 15 + OPEN + ")" * 15), "at most 5000 terms"),
}


@pytest.mark.parametrize(("content", "message"), BROKEN.values(), ids=BROKEN)
def test_a_broken_file_is_named_with_its_fault(tmp_path, content, message):
    path = tmp_path / "broken.bddl"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(InputError, match=message) as raised:
        read_activity(path)
    assert str(raised.value).startswith(str(path))


def test_what_is_no_file_is_refused(tmp_path):
    for source in (tmp_path, tmp_path / "none.bddl", "x" * 5000, ""):
        with pytest.raises(InputError):
            read_activity(source)
