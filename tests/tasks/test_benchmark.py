"""The bundled tasks, taken together, are as broad and as hard to guess as the benchmark claims."""

from collections import Counter
from statistics import mean
from typing import get_args

import pytest

from interactive_world.episode.baselines import BASELINES
from interactive_world.protocol import Category
from interactive_world.semantics.planning import VERBS
from interactive_world.tasks.lock import lock_path, read_lock
from interactive_world.tasks.pack import matching_tasks
from interactive_world.tasks.schema import Capability
from support.playing import started


@pytest.fixture(scope="module")
def packs():
    return matching_tasks("*")


def gate_of(pack):
    return read_lock(lock_path(pack))[pack.id]["gate"]


def test_each_category_has_twenty_tasks_with_titles_of_their_own(packs):
    assert Counter(pack.spec.category for pack in packs) == dict.fromkeys(get_args(Category), 20)
    assert len({pack.spec.title for pack in packs}) == len(packs)


def test_the_benchmark_seed_uses_forty_scenes_and_every_primitive(packs):
    instances = [started(pack.id, 0).instance for pack in packs]
    scripted = {step.command.verb for each in instances for step in (*each.warmup, *each.oracle)}
    routine = {command.verb for each in instances for command in each.routine}
    assert {verb.name for verb in VERBS} - scripted - routine == set()
    assert len({instance.scene.source for instance in instances}) >= 40


def test_every_capability_is_tested_by_several_tasks(packs):
    tested = Counter(capability for pack in packs for capability in pack.capabilities)
    assert min(tested[capability] for capability in get_args(Capability)) >= 5


@pytest.mark.parametrize("baseline", BASELINES)
def test_no_baseline_passed_more_than_three_in_twenty(packs, baseline):
    assert {gate_of(pack)["seeds"] for pack in packs} == {40}
    assert mean(gate_of(pack)[baseline] for pack in packs) <= 0.15


def test_fewer_than_one_seed_in_ten_was_drawn_again(packs):
    assert mean(gate_of(pack)["redrawn"] / gate_of(pack)["seeds"] for pack in packs) < 0.1
