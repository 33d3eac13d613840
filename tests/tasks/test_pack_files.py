"""Finding packs, and what their authors are told about mistakes."""

import re
from pathlib import Path

import pytest

from interactive_world.episode.loop import start
from interactive_world.errors import InputError
from interactive_world.tasks.pack import load_task, matching_tasks
from support.playing import altered, finish_with_oracle, started, unmet

# Each mistake: the pack, the text to change, its replacement, and what the message must say.
MISTAKES = [
    ("FIND_03", "format: 1", "format: 2", "Upgrade"),
    ("FIND_03", "title:", "titel:", "Did you mean title"),
    ("FIND_03", "category: finding", "category: findng", "'finding'"),
    ("FIND_03", "{kind: home}", "{kind: castle}", "iworld scene list"),
    ("FIND_03", "pick: drawer,", "pick: drawr,", "Did you mean drawer"),
    ("FIND_03", "count: 5", "count: 19", "there are only"),
    ("FIND_03", "count: 5", "count: 500", "less than or equal to 20"),
    ("FIND_03", "room: [kitchen, any]", "room: kitchn", "Did you mean kitchen"),
    ("FIND_03", "one_of: drawers", "one_of: drawer", "Did you mean drawers"),
    ("FIND_03", "spot:    {", "loop:    {", "cannot name a role"),
    ("FIND_03", "add: keys,", "add: kyes,", "Did you mean keys"),
    ("FIND_03", "add: phone, near: keys", "add: phone", "exactly one of ontop"),
    ("FIND_03", "ontop: {pick: [dining", "inside: {pick: [dining", "Nothing can be put inside"),
    ("FIND_03", "[Grab]", "[Grabb]", "Did you mean Grab"),
    ("FIND_03", "[Grab]", "[Open]", "was refused"),
    ("FIND_03", "[PutBack] <phone>", "[Open] <phone>", "was refused"),
    ("FIND_03", "[Close]", "[Clse]", "Did you mean Close"),
    ("FIND_03", "[LookAt]", "[LokAt]", "Did you mean LookAt"),
    ("FIND_03", "<way_out>", "<wayout>", "Did you mean way_out"),
    ("FIND_03", "in drawers %}", "in drawrs %}", "Did you mean drawers"),
    ("FIND_03", "[Close] <{{ drawer }}>", "[Close] <{{ drawer ) }}>", "unexpected ')'"),
    ("FIND_03", "[Close] <{{ drawer }}>", "[Close] <{{ drawer | lowr }}>", "Did you mean lower"),
    ("FIND_03", "[Close] <{{ drawer }}>", "[Close] <{{ spto }}>", "Did you mean spot"),
    ("FIND_03", "[Close] <{{ drawer }}>", "{# note #}{{ '[Clos' ~ 's]' }}", "no verb [Closs]"),
    ("GUIDE_01", "recipe[1]].french", "recipe[1]].frnch", "Did you mean french?"),
    ("FIND_03", "  way_out: {", "  Keys: {", "another letter case"),
    ("FIND_03", "hidden: spot", "title: Again", "already set on line 3"),
    ("FIND_03", "holds: (held keys)", "holds: ''", "is empty"),
    ("FIND_03", "title: Keys put away during a phone call", "title:", "is empty"),
    ("FIND_03", "near: keys", "near: way_out", "'way_out' comes later"),
    ("FIND_03", "one_of: drawers", "one_of: phone", "'phone' comes later"),
    ("FIND_03", "[memory, spatial]", "[memroy]", "Did you mean memory"),
    ("FIND_03", "[Open] <spot>", "[Open] <spto>", "Did you mean spot"),
    ("FIND_03", "[Open] <spot>", "[Open] <spot> takes 2s", "'takes'"),
    ("FIND_03", "request: I'm", "request: In {{ spot }} I'm", "aloud"),
    ("FIND_03", "(held keys)", "(hold keys)", "Did you mean held"),
    ("FIND_03", "(held keys)", "(held drawers)", "forall or exists"),
    ("FIND_03", "(held keys)", "(held keys", "matching brackets"),
    ("FIND_03", "turns: 10", "turns: 0", "greater than or equal to 1"),
    ("FIND_03", "limits:", "events: [{after: 1s, ring: keys}]\nlimits:", "Name a phone"),
    ("DECIDE_01", "facts: ingredients", "facts: ingredient", "Did you mean ingredients"),
    ("DECIDE_01", "along: 0.88", "along: 88", "from 0 to 1, not 88"),
    ("DECIDE_01", "between: [0, 4]", "between: [4, 0]", "lower number first"),
    ("DECIDE_01", '"boxes[answer]"', '"boxes[9]"', "no element 9"),
    ("ACCESS_01", "distance: 2.9", "distance: 999999999", "is in no room"),
    ("ACCESS_01", "distance: 1.35}", "distance: 999999999}", "is in no room"),
    ("PLAN_01", 'deadline: "{{ minutes }}min"', "deadline: soon", "such as 30s"),
]


@pytest.mark.parametrize(("task", "old", "new", "advice"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_a_mistake_gets_its_file_its_line_and_advice(task, old, new, advice, tmp_path):
    text, path = load_task(task).path.read_text(), tmp_path / "mine.yaml"
    line = text[: text.index(old)].count("\n") + 1
    path.write_text(text.replace(old, new, 1))
    with pytest.raises(InputError) as raised:
        start(path)
    assert str(raised.value).startswith(f"{path}:{line}: ")
    assert advice in str(raised.value)


@pytest.mark.parametrize("name", ["FIND_03", "find-3", "Find 03", "find3"])
def test_ids_are_found_in_any_spelling(name):
    assert load_task(name).id == "FIND_03"


def test_unknown_tasks_and_bad_seeds_are_named():
    with pytest.raises(InputError, match="Did you mean FIND_"):
        load_task("FNID_03")
    with pytest.raises(InputError, match="no file"):
        load_task("missing.yaml")
    with pytest.raises(InputError, match="No task matches"):
        matching_tasks("COOK*")
    for seed in (-1, 2**63, 1.5, "7", True):
        with pytest.raises(InputError, match="A seed is"):
            start("FIND_03", seed)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_saved_on_windows_draws_the_same_task(encoding, tmp_path):
    path = tmp_path / "copy.yml"
    path.write_text(load_task("GUIDE_01").path.read_text("utf-8"), encoding, newline="\r\n")
    copy, original = start(path, 0), started("GUIDE_01", 0)
    assert copy.digest() == original.digest()
    assert copy.instance.scene.additions == original.instance.scene.additions


def test_letter_case_makes_no_difference(tmp_path):
    text, path = load_task("FIND_03").path.read_text(), tmp_path / "loud.yaml"
    head, _, rest = text.partition("category:")
    words = "finding|home|drawers?|spot|kitchen|any|keys|phone|dining_table|memory|held|Grab|takes"
    spoken = ("request:", "  - {holds")
    lines = [
        line if line.startswith(spoken) else re.sub(rf"\b({words})\b", lambda w: w[0].upper(), line)
        for line in rest.splitlines()
    ]
    loud = "\n".join(lines).replace("(held keys)", "(HELD Keys)")
    path.write_text(f"{head}pace: Actions\ncategory:{loud}")
    copy, original = start(path, 0), started("FIND_03", 0)
    assert copy.digest() == original.digest()
    for part in ("roles", "oracle", "goals", "evidence", "pace", "category"):
        assert getattr(copy.instance, part) == getattr(original.instance, part)


@pytest.mark.parametrize(
    "words", ["no", "12:30", "1.50", "007", "+44", "1e3", "True", "2024-05-01"]
)
def test_print_that_looks_like_something_else_stays_as_it_was_typed(words, tmp_path):
    path = tmp_path / "label.yaml"
    text = load_task("GUIDE_01").path.read_text("utf-8").replace("Muesli de Mamie", words)
    path.write_text(text.replace("Muesli from a card in another language", words), "utf-8")
    spec = load_task(path).spec
    assert (spec.title, spec.roles["card"].text["title"]) == (words, words)


@pytest.mark.parametrize(
    ("extra", "advice"),
    [
        ("#" * 1_000_000, "limit of 1 MB"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)),
            "aliases",
        ),
        ("events: [" + "{after: 1s, say: Hi}," * 101 + "]", "at most 100"),
    ],
    ids=["size", "aliases", "events"],
)
def test_too_large_a_pack_is_refused_as_it_loads(extra, advice, tmp_path):
    path = tmp_path / "large.yaml"
    path.write_text(load_task("FIND_03").path.read_text() + extra)
    with pytest.raises(InputError, match=advice):
        load_task(path)


@pytest.mark.parametrize("goals", [[], None, ""])
def test_a_pack_without_goals_is_refused_as_it_loads(goals, tmp_path):
    with pytest.raises(InputError, match=r"goals.*(at least 1|is empty)"):
        altered(tmp_path, "FIND_03", goals=goals)


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [("id: ", "id:\xa0", "no-break space"), ("title:", "// A note\ntitle:", "starts with '#'")],
)
def test_pasted_text_that_is_not_yaml_gets_its_cause(old, new, advice, tmp_path):
    path = tmp_path / "pasted.yaml"
    path.write_text(load_task("FIND_03").path.read_text().replace(old, new, 1), "utf-8")
    with pytest.raises(InputError, match=advice):
        load_task(path)


def test_numbers_may_be_quoted(tmp_path):
    pack = altered(tmp_path, "FIND_03", format="1", limits={"turns": "7"})
    assert start(pack).turns_left == 7


def test_the_pack_in_the_manual_works(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "tasks.md").read_text("utf-8")
    path = tmp_path / "example.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert unmet(finish_with_oracle(start(path, 3))) == []
