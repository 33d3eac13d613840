"""Intervals and paired tests, against SciPy's where it has them and against simulated truth."""

from itertools import product

import numpy as np
import pytest
from scipy import stats

from interactive_world.evaluation.metrics.intervals import pooled, rate
from interactive_world.evaluation.metrics.pairs import agreement, both_scored, paired_test
from support.stored_runs import sketch, with_task

TRIALS = 1000
# 95%, less three standard errors of that many trials.
LEAST_COVERAGE = 0.93


def rate_of(outcomes):
    words = enumerate(outcomes.split())
    return rate((str(task), letter == "P") for task, word in words for letter in word)


def wilson(passes, count):
    return pytest.approx(tuple(stats.binomtest(passes, count).proportion_ci(method="wilson")))


@pytest.mark.parametrize(
    ("passes", "count"), [(50, 120), (5, 20), (0, 20), (20, 20), (0, 1), (1, 1), (1, 2)]
)
def test_one_seed_of_many_tasks_or_many_of_one_task_give_wilsons_interval(passes, count):
    letters = "P" * passes + "F" * (count - passes)
    assert rate_of(" ".join(letters)).interval == wilson(passes, count)
    assert rate_of(letters).interval == wilson(passes, count)


@pytest.mark.parametrize("passes", [0, 5, 20])
def test_seeds_that_only_repeat_their_tasks_outcome_add_no_certainty(passes):
    outcomes = "PPPPPPPP " * passes + "FFFFFFFF " * (20 - passes)
    assert rate_of(outcomes).interval == wilson(passes, 20)


def test_tasks_that_score_alike_count_for_more():
    # Six tasks at 1/2 have no spread, of a possible 6/4. So 6 * (1.5 + 0.5) / (0 + 0.5) = 24.
    assert rate_of("PPFF " * 6).interval == wilson(12, 24)


@pytest.mark.parametrize(("tasks", "seeds"), [(120, 1), (120, 5), (20, 5), (20, 50), (5, 10)])
@pytest.mark.parametrize(("a", "b"), [(0.3, 0.4), (2, 3), (0.2, 3)])
def test_intervals_cover_the_true_rate_of_tasks_that_vary_in_difficulty(tasks, seeds, a, b):
    draws = np.random.default_rng(0)
    passes = draws.binomial(seeds, draws.beta(a, b, (TRIALS, tasks)))
    intervals = np.array([pooled([(n, seeds) for n in run]).interval for run in passes.tolist()])
    truth = a / (a + b)
    assert np.mean((intervals[:, 0] <= truth) & (truth <= intervals[:, 1])) >= LEAST_COVERAGE
    if tasks == 120:
        widths = intervals[:, 1] - intervals[:, 0]
        assert widths.mean() < 1.4 * 2 * 1.96 * (passes.mean(axis=1) / seeds).std()


def test_intervals_cover_when_tasks_have_unequal_numbers_of_checkpoints():
    draws = np.random.default_rng(0)
    tries = 5 * draws.integers(1, 7, (TRIALS, 30))
    hits = draws.binomial(tries, draws.beta(0.6, 0.4, tries.shape))
    intervals = [pooled(run).interval for run in np.stack((hits, tries), axis=2).tolist()]
    assert np.mean([low <= 0.6 <= high for low, high in intervals]) >= LEAST_COVERAGE


def test_with_one_seed_the_paired_test_is_mcnemars():
    first = sketch("P " * 9 + "F " * 1 + "P " * 4 + "F " * 6)
    second = sketch("F " * 9 + "P " * 1 + "P " * 4 + "F " * 6)
    result = paired_test(first, second)
    assert (result.instances, result.difference) == (20, (9 - 1) / 20)
    assert result.p == pytest.approx(2 * (1 + 10) / 2**10)
    # Agresti and Min: (8 -+ 1.96 * sqrt(9.5 + 1.5 - 8 * 8 / 22)) / 22
    assert result.interval == pytest.approx((0.1102, 0.6170), abs=1e-4)
    back = paired_test(second, first)
    assert (back.difference, back.p) == (-result.difference, result.p)


def test_p_counts_every_way_of_swapping_the_runs_task_by_task():
    result = paired_test(sketch("PPP PPF PFF PPF PFP"), sketch("FFF FFF PPF PFF PFP"))
    leads = (3, 2, -1, 1, 0)
    totals = [np.dot(signs, leads) for signs in product((1, -1), repeat=5)]
    assert result.difference == pytest.approx(5 / 15)
    assert result.p == sum(abs(total) >= 5 for total in totals) / 32 == 12 / 32


def test_a_lead_in_one_task_proves_nothing_however_many_its_seeds():
    result = paired_test(sketch(f"{'P' * 30} {'F' * 30}"), sketch(f"{'F' * 30} {'F' * 30}"))
    assert result.p == 1
    assert result.interval[0] < 0
    # Unless that task is all that is asked about.
    assert paired_test(sketch("P" * 6), sketch("F" * 6)).p == 2 / 2**6


def test_a_run_does_not_differ_from_itself_but_the_interval_has_width():
    result = paired_test(sketch("P F " * 10), sketch("P F " * 10))
    assert (result.difference, result.p) == (0, 1)
    assert result.interval == pytest.approx((-1.96 / 22, 1.96 / 22), abs=1e-4)


def test_only_instances_that_both_planned_of_unedited_tasks_are_paired():
    first, second = sketch("PPI PP PP"), with_task(sketch("FF FF"), "GUIDE_02", fingerprint="new")
    assert paired_test(first, second).instances == 2
    assert paired_test(sketch("PI PP"), sketch("FF FF")) is None
    assert paired_test(sketch("P- PP"), sketch("FF FF")) is None
    assert paired_test(first, sketch({"FIND_01": "P"})) is None


def test_runs_that_are_equally_good_but_at_different_tasks_are_seldom_told_apart():
    draws = np.random.default_rng(0)

    def drawn():
        passes = draws.random((20, 4)) < draws.beta(0.5, 0.5, (20, 1))
        return sketch(" ".join("".join("FP"[each] for each in task) for task in passes.tolist()))

    runs = [drawn() for _ in range(TRIALS + 1)]
    results = list(map(paired_test, runs, runs[1:]))
    assert np.mean([result.p >= 0.05 for result in results]) >= LEAST_COVERAGE
    assert np.mean([r.interval[0] <= 0 <= r.interval[1] for r in results]) >= LEAST_COVERAGE


def test_agreement_and_kappa():
    first = sketch("P " * 20 + "P " * 5 + "F " * 10 + "F " * 15 + "I")
    second = sketch("P " * 20 + "F " * 5 + "P " * 10 + "F " * 15 + "P")
    result = agreement(both_scored(first, second))
    assert (result.instances, result.share) == (50, (20 + 15) / 50)
    # They pass 0.5 and 0.6, so luck alone would agree on 0.5 * 0.6 + 0.5 * 0.4 = 0.5.
    assert result.kappa == pytest.approx((0.7 - 0.5) / (1 - 0.5))
    assert agreement(both_scored(sketch("P P"), sketch("P P"))).kappa is None
    assert agreement(both_scored(sketch("I"), sketch("P"))) is None
