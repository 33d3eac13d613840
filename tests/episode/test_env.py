import json
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from interactive_world.errors import InputError, Outage
from interactive_world.protocol import Reply
from interactive_world.tasks.pack import load_task
from interactive_world.tasks.splits import EVALUATION_SEEDS
from support.playing import oracle_turns, started

ID = "InteractiveWorld/Assist-v0"
SMALL = {"width": 32, "height": 24, "max_frames": 4}


def make(task="FIND_03", **options):
    return gymnasium.make(ID, task=task, **SMALL | options)


def winning_words(seed):
    return oracle_turns("FIND_03", seed)[-1].turns[0].reply.text


def test_it_passes_gymnasiums_checks_without_a_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(render_mode="rgb_array").unwrapped)


def test_a_seed_means_what_it_means_everywhere():
    env = make(max_frames=32, task="DECIDE_01")
    observation, info = env.reset(seed=7)
    episode = started("DECIDE_01", 7)
    assert env.unwrapped.snapshot().digest() == episode.digest()
    assert info == {"task": "DECIDE_01", "seed": 7, "turns_left": episode.turns_left}
    assert observation["dialogue"] == f"Person: {observation['request']}"
    assert observation["frame_count"] == 4
    assert [bool(frame.any()) for frame in observation["frames"]] == [True] * 4 + [False] * 28
    assert env.reset()[1]["seed"] >= EVALUATION_SEEDS


@pytest.mark.parametrize(
    "form",
    [
        str,
        lambda words: Reply("interrupt", words),
        lambda words: json.dumps({"decision": "interrupt", "text": words}),
    ],
)
def test_speech_in_any_form_earns_the_reward_at_the_end(form):
    env = make()
    env.reset(seed=7)
    assert env.step(form(winning_words(7)))[1:4] == (0, False, False)
    _, reward, terminated, truncated, info = env.step("[done]")
    assert (reward, terminated, truncated, info["status"]) == (1, True, False, "passed")
    assert info["digest"] == oracle_turns("FIND_03", 7)[-1].digest()


def test_silence_runs_into_the_turn_limit():
    env = make()
    first, _ = env.reset(seed=0)
    steps = [env.step("") for _ in range(10)]
    assert [each[1:4] for each in steps] == [(0, False, False)] * 9 + [(0, False, True)]
    assert steps[-1][0]["dialogue"] == first["dialogue"]


@pytest.mark.parametrize(
    ("task", "ids"),
    [
        (["find-3", "DECIDE_01"], {"FIND_03", "DECIDE_01"}),
        ("P*_01", {"PLAN_01", "PREVENT_01"}),
        (str(load_task("GUIDE_01").path), {"GUIDE_01"}),
    ],
    ids=["list", "glob", "file"],
)
def test_the_seed_picks_among_tasks(task, ids):
    env = make(task, max_frames=1)
    assert {env.reset(seed=seed)[1]["task"] for seed in range(6)} == ids


def test_a_restored_snapshot_can_go_another_way():
    env = make()
    first, _ = env.reset(seed=7)
    snapshot = env.unwrapped.snapshot()
    assert env.step("[done]")[1] == 0
    env.reset(seed=8)
    again, _ = env.unwrapped.restore(snapshot)
    assert np.array_equal(again["frames"], first["frames"])
    env.step(winning_words(7))
    assert env.step("[done]")[1] == 1


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_steps_and_resets_each_copy(mode):
    envs = gymnasium.make_vec(ID, 2, vectorization_mode=mode, task="FIND_03", **SMALL)
    observation, _ = envs.reset(seed=7)
    assert observation["frames"].shape == (2, 4, 24, 32, 3)
    envs.step((winning_words(7), ""))
    assert envs.step(("[done]", "[done]"))[1].tolist() == [1, 0]
    assert envs.step(("", ""))[4]["turns_left"].tolist() == [10, 10]
    envs.close()


@pytest.mark.parametrize(("error", "ended_by"), [(Outage, "outage"), (KeyError, "person_error")])
def test_a_failing_person_makes_the_episode_invalid(error, ended_by):
    class Failing:
        def respond(self, cue, memory):
            raise error("down")

    env = make(human=Failing())
    env.reset(seed=0)
    _, reward, _, truncated, info = env.step("Hello.")
    assert (reward, truncated, info["status"], info["ended_by"]) == (0, True, "invalid", ended_by)


@pytest.mark.parametrize(
    "options",
    [{"task": []}, {"max_frames": 33}, {"width": 0}, {"frames": "all"}, {"human": "literl"}],
    ids=str,
)
def test_bad_options_are_refused_when_it_is_made(options):
    with pytest.raises(InputError):
        make(**options)
