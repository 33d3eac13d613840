import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from interactive_world import Command, InputError, World
from support.playing import started
from support.running import iworld, python, write_pack

ID = "InteractiveWorld/Act-v0"
SMALL = {"width": 32, "height": 24}
OPEN = "[Open] <fridge>"


def make(seed=0, **options):
    env = gymnasium.make(ID, **SMALL | options)
    env.reset(seed=seed)
    return env


def line_about(key, observation):
    return next((x for x in observation["percept"].splitlines() if x.startswith(f"- <{key}>")), "")


@pytest.mark.parametrize(
    "options", [{"render_mode": "rgb_array"}, {"max_frames": 0, "task": "DECIDE_01"}], ids=str
)
def test_it_passes_gymnasiums_checks_without_a_warning(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, **SMALL | options).unwrapped)


@pytest.mark.parametrize("action", [OPEN, Command("Open", ("fridge",))], ids=str)
def test_a_command_changes_the_world_and_what_is_perceived(action):
    env = gymnasium.make(ID, **SMALL)
    before, _ = env.reset()
    after, reward, terminated, truncated, info = env.step(action)
    assert (reward, terminated, truncated, info["ok"], info["reason"]) == (
        0,
        False,
        False,
        True,
        "",
    )
    assert (before["frame_count"], after["frame_count"], after["outcome"]) == (1, 4, "Done.")
    assert not line_about("cheese_1", before)
    assert line_about("cheese_1", after)
    assert env.unwrapped.snapshot().episode.world.state == World.load("home_01").do(OPEN)[0].state


def test_samples_and_nonsense_are_refusals_that_change_nothing():
    env = make(max_frames=1)
    env.action_space.seed(0)
    start = env.unwrapped.snapshot().episode.world.state
    wrong = ["", "\ud800", None, 3, Command("Grab", "mug"), Command("Wait", (), "5"), Command("?")]
    for action in [*wrong, *(env.action_space.sample() for _ in range(30))]:
        observation, _, _, _, info = env.step(action)
        assert info["reason"] in ("MALFORMED_COMMAND", "NO_OBJECT"), action
        assert observation["outcome"] == f"{info['reason']}: {info['detail']}"
        assert (info["ok"], observation["frame_count"]) == (False, 1)
    assert env.unwrapped.snapshot().episode.world.state == start


def test_the_step_limit_truncates_and_earns_nothing(tmp_path):
    env = make(task=write_pack(tmp_path), max_steps=6, max_frames=0)
    steps = [env.step("[Grab] <keys>")[1:4] for _ in range(6)]
    assert steps == [(0, False, False)] * 5 + [(0, False, True)]
    with pytest.raises(InputError, match="over"):
        env.step(OPEN)


def test_only_done_with_the_goals_met_is_rewarded():
    env, spot = make(7, task="FIND_03", max_frames=0), started("FIND_03", 7).instance.roles["spot"]
    start = env.unwrapped.snapshot()
    assert env.step("[done]")[1:4] == (0, True, False)
    env.unwrapped.restore(start)
    assert env.step(f"[Open] <{spot}>")[1:4] == (0, False, False)
    assert env.step("[Grab] <keys>")[1:4] == (0, False, False)
    _, reward, terminated, _, info = env.step("[done]")
    assert (reward, terminated, info["status"], info["seed"]) == (1, True, "passed", 7)


def test_in_a_task_commands_cannot_find_what_the_person_has_not_seen():
    env = make(7, task="FIND_03", max_frames=0)
    keys = started("FIND_03", 7).instance.roles["keys"]
    commands = "[Walk] <keys>", f"[Walk] <{keys}>", "[Walk] <unicorn>"
    steps = [env.step(command) for command in commands]
    assert {each[0]["outcome"] for each in steps} == {"NO_OBJECT: I don't know where that is."}
    assert "keys" not in steps[-1][0]["percept"]


def test_what_an_event_has_the_person_say_is_in_the_outcome(tmp_path):
    pack = write_pack(tmp_path, events=[{"after": "8s", "say": "The taxi is here."}])
    env = make(task=pack, max_frames=0)
    said = [env.step("[Wait] 5s")[0]["outcome"] for _ in range(3)]
    assert said == ["Done.", "Done.\nThe taxi is here.", "Done."]


def test_a_lock_is_known_of_only_once_it_has_been_tried():
    env, key = make(max_frames=0), "medicine_cabinet_1"
    assert "locked" not in line_about(key, env.step("[Walk] <medicine_cabinet>")[0])
    assert "locked" in line_about(key, env.step("[Open] <medicine_cabinet>")[0])
    listed = iworld("sim", "--scene", "home_01", "--json").json["objects"]
    assert "locked" in next(each["states"] for each in listed if each["key"] == key)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original_does(clone):
    env = make(max_frames=1)
    env.step(OPEN)
    other = clone(env)
    ours, theirs = (each.step("[Grab] <cheese>")[0] for each in (env, other))
    assert "Right hand: <cheese_1>" in ours["percept"]
    assert ours["percept"] == theirs["percept"]
    assert ours["frames"].any()
    assert np.array_equal(ours["frames"], theirs["frames"])


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_carries_each_copys_own_text(mode):
    envs = gymnasium.make_vec(ID, 2, vectorization_mode=mode, max_frames=1, **SMALL)
    first, _ = envs.reset(seed=0)
    second, _, _, _, info = envs.step((OPEN, "[Café]"))
    envs.step(envs.action_space.sample())
    envs.close()
    assert first["outcome"] == ("", "")
    assert second["outcome"][0] == "Done."
    assert "[Café]" in second["outcome"][1]
    assert (info["ok"].tolist(), second["frames"].shape) == ([True, False], (2, 1, 24, 32, 3))


def test_without_frames_no_renderer_is_imported():
    code = (
        "import sys, gymnasium, interactive_world\n"
        f"env = gymnasium.make({ID!r}, max_frames=0)\n"
        f"env.reset(); print(env.step({OPEN!r})[0]['frames'].shape, *sys.modules)"
    )
    ran = python("-c", code)
    assert ran.out.startswith("(0, 480, 640, 3)"), ran.err
    heavy = {"av", "interactive_world.rendering.raster", "interactive_world.rendering.stage"}
    assert not heavy & set(ran.out.split())


@pytest.mark.parametrize(
    "options", [{"scene": "hom"}, {"max_steps": 0}, {"max_frames": -1}, {"task": "no"}], ids=str
)
def test_bad_options_are_refused_when_it_is_made(options):
    with pytest.raises(InputError):
        gymnasium.make(ID, **options)
