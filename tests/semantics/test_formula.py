from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interactive_world import InputError
from interactive_world.semantics.formula.matching import most_pairs
from support.worlds import adding, after, formula, home, key_of, true

MUGS = {"mugs": ["mug_8", "mug_9"], "places": ["kitchen", "hall"]}


@pytest.fixture(scope="module")
def world():
    table = key_of("dining_table")
    world = adding(
        adding(home(), "mug_8", "mug", table, (0, -0.3)), "mug_9", "mug", table, (0.3, -0.3)
    )
    return after(world, "[Grab] <mug_8>", "[Open] <fridge>")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(held mug_8)", True),
        ("(held ?mug_9)", False),
        ("(ontop mug_9 dining_table)", True),
        ("(on mug_8 dining_table)", False),
        ("(AND (open fridge) (closed oven) (off oven))", True),
        ("(or (running oven) (bumped))", False),
        ("(imply (held mug_9) (running oven))", True),
        ("(imply (held mug_8) (running oven))", False),
        ("(forall (?m - mugs) (held ?m))", False),
        ("(exists (?m - mugs) (held ?m))", True),
        ("(forn (1) (?m - mugs) (held ?m))", True),
        ("(forn (2) (?m - mugs) (held ?m))", False),
        ("(near person fridge)", True),
        ("(near person dining_table)", False),
        ("(inroom mug_8 kitchen)", True),
        ("(did grab mug_9)", False),
        ("(in_order (did Grab mug_8) (did Open fridge))", True),
        ("(in_order (did Open fridge) (did Grab mug_8))", False),
        ("(in_order (did Grab mug_8) (did Close fridge))", False),
        ("(and ; a remark (with brackets\n\t(grasped ?person ?mug_8))", True),
        ("(forall (?mug.n.01 - mugs) (exists (?mug.n.01 - mugs) (held ?mug.n.01)))", True),
        ("(forn (0) (?m - mugs) (ontop ?m floor))", True),
        ("(forpairs (?m - mugs) (?t - dining_table) (on ?m ?t))", True),
        ("(forpairs (?m - mugs) (?r - places) (inroom ?m ?r))", False),
        ("(fornpairs (1) (?m - mugs) (?r - places) (inroom ?m ?r))", True),
        ("(forpairs (?a - mugs) (?b - mugs) (held ?a))", True),
        ("(fornpairs (2) (?a - mugs) (?b - mugs) (held ?a))", False),
    ],
)
def test_formulas(world, text, expected):
    assert true(world, text, **MUGS) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("held mug_8", "matching brackets"),
        ("(held mug_8", "matching brackets"),
        ("(held mug_8) (held mug_9)", "one condition"),
        ("(hold mug_8)", "Did you mean held"),
        ("(held)", r"Expected \(held <thing>\)"),
        ("(held unicorn)", "not a thing"),
        ("(held mugs)", "forall or exists"),
        ("(open mug_8)", "can never change for the mug"),
        ("(inside mug_8 dining_table)", "can never change"),
        ("(contains mug_8 mlik)", "Nothing in this task contains 'mlik'"),
        ("(and)", "how 'and' is written"),
        ("(forall (?m - unicorns) (held ?m))", "could not fail"),
        ("(forn (3) (?m - mugs) (held ?m))", "from 0 to 2"),
        ("(fornpairs (1.5) (?a - mugs) (?b - mugs) (on ?a ?b))", "whole number"),
        ("(forpairs (?a - fridge) (?b - fridge) (on ?a ?b))", "no pair"),
        ('(showing tv "Hello)', "no partner"),
        ('(showing tv " ")', "some text"),
        ("(within soon (bumped))", "Expected a number"),
        ("(within 5kg (bumped))", "Expected a time"),
        ("(within 1s (bumped) after " * 15 + "(bumped)" + ")" * 15, "at most 5000 terms"),
        ("(did Juggle mug_8)", "no verb"),
        ("(not " * 30 + "(bumped)" + ")" * 30, "nested at most"),
        ("(forall (?a - shelf) " * 4 + "(bumped)" + ")" * 4, "at most 5000 terms"),
    ],
)
def test_a_faulty_formula_says_what_is_wrong(world, text, message):
    with pytest.raises(InputError, match=message):
        formula(world, text, **MUGS)


@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4))))
def test_a_matching_is_as_large_as_the_best_of_all_pairings(allowed):
    best = max(len(allowed & set(enumerate(order))) for order in permutations(range(5)))
    assert most_pairs(sorted(allowed)) == best


def test_the_largest_groups_that_fit_are_paired(world):
    keys = list(world.scene.things)
    groups = {"firsts": keys[:70], "seconds": keys[70:140]}
    assert true(world, "(forpairs (?a - firsts) (?b - seconds) (held mug_8))", **groups)


def test_a_deed_does_not_depend_on_how_it_was_spelt(world):
    later = after(world, "[PutBack] <mug_8>", "[Run] <hall>")
    assert true(later, "(and (did Put mug_8 dining_table) (did PutBack mug_8) (did Walk hall))")
    assert not true(later, "(did Walk bedroom)")


def test_nothing_is_near_through_a_wall():
    world = adding(home(), "box_8", "cardboard_box", at=(-0.35, 2.0))
    world = adding(
        adding(world, "box_9", "cardboard_box", at=(0.35, 2.0)),
        "box_7",
        "cardboard_box",
        at=(-1.05, 2.0),
    )
    assert true(world, "(and (near box_8 box_7) (not (near box_8 box_9)))")


@pytest.mark.parametrize("noun", ["armchair", "door", "drawer", "cupboard", "eggs", "table"])
def test_walking_to_a_thing_brings_the_person_near_it(noun):
    assert home().scene.named(noun)
    for key in home().scene.named(noun):
        assert true(after(home(), f"[Walk] <{key}>"), f"(near person {key})")
