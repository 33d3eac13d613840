import math

from hypothesis import given
from hypothesis import strategies as st

from interactive_world.evaluation.bench.pacing import Pacer


def waiting(pacer, *tickets):
    for ticket in tickets:
        pacer.wants_leave(ticket)
    return pacer


def test_without_limits_every_call_goes_at_once():
    pacer = waiting(Pacer(None, None, ()), 2, 0, 1)
    assert pacer.due(0) == [0, 1, 2]
    assert pacer.wait_s(0) == math.inf


def test_a_rate_spaces_calls_evenly_and_the_oldest_episode_goes_first():
    pacer = waiting(Pacer(30, None, ()), 5, 3)
    assert (pacer.due(10), pacer.due(11.9), pacer.wait_s(11.5)) == ([3], [], 0.5)
    assert waiting(pacer, 4).due(12) == [4]
    assert pacer.due(1000) == [5]


def test_a_server_that_asks_one_call_to_wait_holds_them_all():
    pacer = waiting(Pacer(None, None, ()), 0, 1)
    pacer.pause_until(30)
    assert (pacer.due(29), pacer.due(30)) == ([], [0, 1])


def test_a_call_that_failed_holds_no_share_of_the_budget():
    pacer = waiting(Pacer(None, 100, ()), 0, 1)
    assert pacer.due(0) == [0]
    pacer.forget(0)
    assert pacer.due(0) == [1]


@given(st.integers(1, 5000), st.integers(1, 300), st.integers(1, 64), st.randoms())
def test_a_budget_is_passed_by_less_than_one_call(budget, cost, in_flight, draws):
    pacer, calling = waiting(Pacer(None, budget, ()), *range(in_flight)), []
    while calling := calling + pacer.due(0):
        pacer.paid(ticket := calling.pop(draws.randrange(len(calling))), cost)
        pacer.wants_leave(ticket)
    assert budget <= pacer.spent < budget + cost


def test_a_resumed_run_remembers_what_calls_cost():
    pacer = waiting(Pacer(None, 100, [10, 40, 10]), 0, 1, 2)
    assert (pacer.spent, pacer.due(0), pacer.is_blind) == (60, [0], False)
    assert Pacer(None, 100, [0]).is_blind
