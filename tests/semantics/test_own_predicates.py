"""Predicates that users register, by decorator and by entry point."""

import json
import sys

import pytest
from typer.testing import CliRunner

import interactive_world as iw
from interactive_world.cli.app import app
from interactive_world.semantics.predicates import PREDICATES
from support.playing import altered
from support.worlds import adding, after, formula, home, key_of

PLUGIN = '''
print("Loading the plugin")

def within_reach(facts, thing):
    """It is near the person."""
    return facts.holds(f"(near person {thing})")
'''


@pytest.fixture(autouse=True)
def _only_built_in_afterwards():
    before = dict(PREDICATES)
    yield
    PREDICATES.clear()
    PREDICATES.update(before)
    sys.modules.pop("my_rules", None)


@pytest.fixture
def install(tmp_path, monkeypatch):
    (tmp_path / "my_rules.py").write_text(PLUGIN)

    def install(package, *lines):
        folder = tmp_path / f"{package}-1.0.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        text = "\n".join(("[interactive_world.predicates]", *lines))
        (folder / "entry_points.txt").write_text(text)
        monkeypatch.syspath_prepend(tmp_path)

    return install


def test_arguments_come_in_their_kinds_and_facts_answer_questions():
    seen = []

    @iw.predicate(name="Holding", takes=["thing", "substance", "number", "text"])
    def anything(facts, vessel, substance, ml, note):
        seen.append((facts.noun(vessel), substance, ml, note, vessel in facts.things("mug")))
        return facts.number(f"(amount {vessel} {substance})") >= ml

    world = adding(home(), "mug_9", "mug", key_of("dining_table"), contents=(("tea", 200),))
    assert world.facts.holds('(holding mug_9 Tea 0.2l "a (note)")')
    assert not world.facts.holds("(holding mug_9 tea 201 note)")
    assert seen[0] == ("mug", "tea", 200.0, "a (note)", True)


def test_an_own_predicate_is_watched_in_mid_stride():
    @iw.predicate
    def in_doorway(facts):
        return abs(facts.centre("person")[0]) < 0.1

    world = home()
    walked = after(world.forbidding((formula(world, "(in_doorway)"),)), "[Walk] <hall>")
    assert (walked.broken, in_doorway(walked.facts)) == ((0,), False)


def test_a_name_is_given_once_but_a_function_may_be_defined_again():
    for verdict in (False, True):

        @iw.predicate
        def tidy(facts, verdict=verdict):
            return verdict

    assert home().facts.holds("(tidy)")
    for name, owner in (("tidy", "<locals>.tidy"), ("ontop", "itself"), ("forall", "itself")):
        with pytest.raises(iw.InputError, match=f"taken by .*{owner}"):
            iw.predicate(name=name)(lambda facts: True)


@pytest.mark.parametrize(
    ("register", "advice"),
    [
        (lambda: iw.predicate("tidy"), "name="),
        (lambda: iw.predicate(lambda facts: True), "cannot name"),
        (lambda: iw.predicate(name="tidy")(lambda: True), "must take the facts"),
        (lambda: iw.predicate(name="tidy", takes=["text"])(lambda facts: True), "1 more"),
        (lambda: iw.predicate(name="tidy", takes=["cup"])(lambda facts, x: True), "Choose from"),
    ],
)
def test_a_faulty_registration_is_refused_at_once(register, advice):
    with pytest.raises(iw.InputError, match=advice):
        register()


@pytest.mark.parametrize("field", ["goals", "never"])
@pytest.mark.parametrize(
    ("verdict", "cause"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: None, "returned None"), (sys.exit, "Exit")],
)
def test_a_predicate_without_a_verdict_makes_an_episode_invalid(tmp_path, field, verdict, cause):
    iw.predicate(name="faulty")(lambda facts: facts.number("(time)") > 1 and verdict())
    pack = altered(tmp_path, "FIND_03", warmup="", **{field: ["(faulty)"]})
    result = iw.run_episode(pack, "silent", human="literal")
    assert (result.status, result.completion) == ("invalid", None)
    assert cause in result.error


def test_an_installed_predicate_is_imported_only_when_a_condition_names_it(install, tmp_path):
    install("rules", "within_reach = my_rules:within_reach")
    iw.start(altered(tmp_path, "FIND_03", warmup=""))
    for goal, advice in (("(my_rules:within_reach keys)", ""), ("(withinreach)", "within_reach")):
        with pytest.raises(iw.InputError, match=f"There is no predicate.*{advice}"):
            iw.start(altered(tmp_path, "FIND_03", goals=[goal]))
    assert "my_rules" not in sys.modules
    pack = altered(tmp_path, "FIND_03", warmup="[Walk] <keys>", goals=["(within_reach keys)"])
    assert iw.score(iw.start(pack)).passed


def test_the_listing_shows_installed_predicates_and_warns_of_those_that_cannot_be_used(install):
    lines = ("within_reach", "held", "twice")
    install("rules", *(f"{name} = my_rules:within_reach" for name in lines), "gone = nowhere:f")
    install("others", "twice = other_rules:twice")
    result = CliRunner().invoke(app, ["predicates", "--json"])
    own = [(row["usage"], row["summary"]) for row in json.loads(result.stdout) if row["source"]]
    assert own == [("(within_reach <thing>)", "It is near the person.")]
    for warning in ("'held': that name is taken", "both installed", "could not be imported"):
        assert warning in result.stderr
