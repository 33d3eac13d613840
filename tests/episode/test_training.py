"""Splits, rewards and the oracle as a teacher, through the environment."""

import pickle
from collections import Counter
from itertools import combinations

import gymnasium
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from interactive_world.episode.appearance import USUAL
from interactive_world.episode.rewards import potential
from interactive_world.episode.sampling import Tasks
from interactive_world.errors import InputError
from interactive_world.scenes.loading import scene_names
from interactive_world.tasks.pack import matching_tasks
from interactive_world.tasks.splits import EVALUATION_SEEDS, SPLITS
from support.running import ADVICE, iworld, record_in, write_pack

ID = "InteractiveWorld/Assist-v0"
SMALL = {"width": 32, "height": 24, "max_frames": 2, "quality": "fast"}
PUT_BACK = "Put the keys on the dining table."
WORDS = (ADVICE, PUT_BACK, "", "Turn left.", "Well done.")


def make(task, **options):
    return gymnasium.make(ID, task=task, **{"max_frames": 0} | options)


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("pack"), limits={"turns": 9})


def rewards(env, *words):
    env.reset(seed=0)
    return [env.step(each)[1] for each in words]


def ids(split):
    return {pack.id for pack in SPLITS[split].among(matching_tasks("*"))}


def scenes(split):
    split = SPLITS[split]
    packs = split.among(matching_tasks("*"))
    return {split.scene_for(pack, seed) for pack in packs for seed in range(20)}


def test_the_families_are_parted_with_every_category_in_each():
    parts = [ids(name) for name in ("train", "validation", "test")]
    assert [len(part) for part in parts] == [84, 12, 24]
    assert len(set().union(*parts)) == 120
    assert all(len({task.partition("_")[0] for task in part}) == 6 for part in parts)
    assert ids("test-seeds") == parts[0] > ids("test-scenes")


def test_no_scene_or_seed_is_in_two_parts():
    parts = [scenes(name) for name in ("train", "validation-scenes", "test-scenes")]
    assert all(not one & other for one, other in combinations(parts, 2))
    assert [len(part) for part in parts[1:]] == [6, 7]
    assert set().union(*parts) <= set(scene_names())
    assert [SPLITS[name].seeds.stop for name in ("test", "validation")] == [500, EVALUATION_SEEDS]


@given(st.sampled_from(list(SPLITS.values())), st.integers(0, 2**63 - 1) | st.integers(0, 1500))
def test_any_seed_lands_in_the_split_and_stays_there(split, number):
    seed = split.seed_for(number)
    assert seed in split.seeds
    assert split.seed_for(seed) == seed


def test_training_draws_nothing_that_is_held_out():
    env, allowed = make("FIND_0*", split="train", reveal=True), scenes("train")
    infos = [env.reset(seed=seed)[1] for seed in (0, 1, 999, None)]
    assert all(each["seed"] >= EVALUATION_SEEDS for each in infos)
    assert all(each["task"] in ids("train") and each["scene"] in allowed for each in infos)
    assert env.reset(seed=0)[1] == infos[0]


def test_bench_scores_the_instance_that_the_environment_draws(tmp_path):
    given = ("--task", "FIND_0[15]", "--split", "test-scenes", "--no-keep-frames", "--json")
    ran = iworld("bench", "--assistant", "oracle", *given, "--out", tmp_path)
    (result,) = ran.json["results"]
    record, env = record_in(result["out"]), make("FIND_01", split="test-scenes", reveal=True)
    _, info = env.reset(seed=0)
    assert info["scene"] == record["instance"]["scene"]["source"] == "house_13"
    while "digest" not in info:
        *_, info = env.step(info["oracle"])
    assert (info["digest"], record["settings"]["split"]) == (result["digest"], "test-scenes")
    wrong = iworld("bench", "--assistant", "oracle", *given, "--seeds", 500, "--dry-run")
    assert "from 0 to 499, not 500" in wrong.err
    listed = iworld("task", "list", "--split", "test", "--json").json
    assert {each["id"] for each in listed} == ids("test")


def test_categories_are_drawn_by_their_weights():
    tasks = Tasks("*", None, USUAL, categories={"Finding": 3, "planning": 1, "decision": 0})
    drawn = Counter(tasks.pick(seed).spec.category for seed in range(4000))
    assert set(drawn) == {"finding", "planning"}
    assert drawn["finding"] == pytest.approx(3000, abs=100)


@pytest.mark.parametrize(
    "options",
    [
        {"split": "tset"},
        {"split": "test"},
        {"split": "train", "scene": "flat_01"},
        {"categories": "planning"},
        {"categories": {"finding": -1}},
        {"categories": []},
        {"reward": "dense"},
        {"action_cost": -0.1},
        {"shaping": float("nan")},
        {"gamma": 0},
    ],
    ids=str,
)
def test_bad_options_are_refused_when_it_is_made(options):
    with pytest.raises(InputError):
        make("FIND_03", **options)


def test_completion_pays_for_each_goal(tmp_path):
    two = write_pack(tmp_path, goals=["(held prize)", "(sitting)"])
    assert rewards(make(two), ADVICE, "[done]") == [0, 0]
    assert rewards(make(two, reward="completion"), ADVICE, "[done]") == [0, 0.5]


def test_shaping_pays_for_progress_and_takes_it_back(pack):
    earned = rewards(make(pack, shaping=0.5), ADVICE, PUT_BACK, ADVICE, "[done]")
    assert earned == [0.5, -0.5, 0.5, 1 - 0.5]


@given(st.lists(st.sampled_from(WORDS), max_size=8), st.sampled_from([1, 0.9]))
def test_no_way_of_playing_earns_more_than_its_outcome(pack, words, gamma):
    env = make(pack, shaping=2, gamma=gamma)
    env.reset(seed=0)
    first = potential(env.unwrapped.snapshot())
    steps = [env.step(each) for each in (*words, "[done]")]
    outcome = gamma ** len(words) * (steps[-1][4]["status"] == "passed")
    total = sum(gamma**turn * step[1] for turn, step in enumerate(steps))
    assert total == pytest.approx(outcome - 2 * first)


def test_actions_and_needless_speech_cost_what_was_asked(pack):
    env = make(pack, action_cost=0.01, speech_cost=0.1)
    earned = rewards(env, "Turn left. Turn right.", ADVICE, "Well done.", "", "[done]")
    assert earned == pytest.approx([-0.02, -0.01, -0.1, 0, 1])


def test_the_persons_own_routine_costs_nothing():
    env = make("PREVENT_01", action_cost=1, speech_cost=1)
    assert rewards(env, "Careful.", "", "") == [-1, 0, 0]


def test_the_oracle_takes_over_from_any_state_of_any_branch():
    env, other = make("GUIDE_05"), make("GUIDE_05")
    _, info = env.reset(seed=1001)
    assert set(info) == {"task", "seed", "turns_left"}
    env.step("Pick up the spoon.")
    other.reset(seed=0)
    other.unwrapped.restore(pickle.loads(pickle.dumps(env.unwrapped.snapshot())))
    digests = set()
    for each in (env, other):
        while "digest" not in (step := each.step(each.unwrapped.oracle_reply()))[4]:
            pass
        assert step[1] == 1
        digests.add(step[4]["digest"])
    assert len(digests) == 1


def test_single_sync_and_async_environments_play_the_same_episodes():
    options = {"task": ["FIND_03", "DECIDE_01"], "split": "train", "reveal": True, **SMALL}
    options |= {"shaping": 0.5, "frames": "new"}

    def course(envs):
        observation, info = envs.reset(seed=5)
        steps = [(observation["frames"].tobytes(), list(observation["dialogue"]))]
        for _ in range(4):
            observation, reward, *_, info = envs.step(tuple(info["oracle"]))
            seen = observation["frames"].tobytes(), list(observation["dialogue"])
            steps.append((*seen, reward.tolist(), info["seed"].tolist()))
        envs.close()
        return steps

    sync, parallel = (
        course(gymnasium.make_vec(ID, 2, vectorization_mode=mode, **options))
        for mode in ("sync", "async")
    )
    assert sync == parallel
    singles = [gymnasium.make(ID, **options) for _ in range(2)]
    starts = [env.reset(seed=5 + index) for index, env in enumerate(singles)]
    steps = [env.step(info["oracle"]) for env, (_, info) in zip(singles, starts, strict=True)]
    assert np.stack([step[0]["frames"] for step in steps]).tobytes() == sync[1][0]
    assert [step[0]["dialogue"] for step in steps] == sync[1][1]
