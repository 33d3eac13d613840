"""Each frameless baseline is a real attempt: it passes a pack that has the matching hole."""

import pytest

from interactive_world import run_episode
from interactive_world.episode.baselines import BASELINES
from interactive_world.episode.loop import start
from interactive_world.episode.twins import answer_of, twin_instances
from interactive_world.errors import InputError
from support.packs import starter
from support.playing import altered


def passes(pack, baseline, seeds=range(4)):
    return [run_episode(pack, baseline, seed=seed).status == "passed" for seed in seeds]


def test_guess_passes_where_the_answer_never_changes(tmp_path):
    assert all(passes(starter(tmp_path, {"answer": {"draw": [3]}}), "guess"))


def test_guess_passes_just_when_its_twin_has_the_same_answer(tmp_path):
    pack, seeds = starter(tmp_path), range(12)
    instances = [start(pack, seed).instance for seed in seeds]
    lucky = [answer_of(next(twin_instances(each))) == answer_of(each) for each in instances]
    assert passes(pack, "guess", seeds) == lucky
    assert 0 < sum(lucky) < 6


def test_enumerate_passes_where_wrong_tries_cost_nothing(tmp_path):
    assert all(passes(altered(tmp_path, "FIND_03", limits={"turns": 30}), "enumerate"))


def test_delegate_passes_where_the_person_can_read_the_answer(tmp_path):
    assert all(passes(starter(tmp_path, withheld=[]), "delegate"))


def test_nag_passes_where_it_is_enough_to_use_nothing(tmp_path):
    goal = '(not (contains jug "{{ drinks[expired] | lower }}"))'
    pack = altered(tmp_path, "PREVENT_01", goals=[goal], limits={"turns": 50})
    assert all(passes(pack, "nag"))
    assert not any(passes(pack, "silent"))


@pytest.mark.parametrize(
    ("baseline", "task"),
    [("enumerate", "FIND_03"), ("delegate", "DECIDE_01"), ("nag", "PREVENT_01")],
)
def test_without_the_hole_they_mostly_fail(baseline, task):
    assert baseline in BASELINES
    assert sum(passes(task, baseline, range(6))) <= 2


def test_a_twin_differs_only_in_its_hidden_roles():
    instance = start("DECIDE_01", 3).instance
    twins = list(twin_instances(instance))
    changed = {
        name for twin in twins for name, v in twin.roles.items() if v != instance.roles[name]
    }
    assert changed == {"answer", "safe", "unsafe"}


@pytest.mark.parametrize(
    ("name", "words"), [("anser", "Did you mean answer?"), ("fresh", "is derived")]
)
def test_a_hidden_role_must_be_one_that_is_drawn(name, words, tmp_path):
    with pytest.raises(InputError, match=words):
        start(starter(tmp_path, hidden=name))
