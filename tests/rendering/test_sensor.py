"""Motion blur and grain, and the ways to ask for other optics."""

import gymnasium as gym
import numpy as np
import pytest
from PIL import Image

from interactive_world.errors import InputError
from interactive_world.rendering.renderer import Optics, Picture
from interactive_world.rendering.sensor import blurred, grainy
from interactive_world.rendering.views import look_at
from interactive_world.seeding import Draws
from support.running import ADVICE, iworld, record_in, write_pack

SMALL = Optics(64, 48)
AHEAD = look_at((0, 0, 0), (0, 1, 0))
FLAGS = ("--size", "80x50", "--fov", 110, "--quality", "fast", "--exposure-ms", 20, "--noise", 0.5)
STORED = vars(Optics(80, 50, 110, 1, False, 20, 0.5))


def upright_line(depth_m):
    color = np.zeros((48, 64, 3), np.uint8)
    color[:, 32] = 255
    return Picture(color, np.full((48, 64), depth_m, np.float32), np.ones((48, 64), np.int32))


def streak(picture, opened, steady=()):
    return np.count_nonzero(blurred(picture, opened, AHEAD, steady, SMALL)[24, :, 0])


def test_a_turn_smears_everything_but_a_sidestep_only_what_is_near():
    # The focal length is 32 pixels, so each moves a thing 1 m away by 8.
    turned, stepped = look_at((0, 0, 0), (0.25, 1, 0)), look_at((0.25, 0, 0), (0.25, 1, 0))
    assert streak(upright_line(1), turned) == streak(upright_line(np.inf), turned) == 9
    assert [streak(upright_line(depth_m), stepped) for depth_m in (1, 50)] == [9, 1]
    assert streak(upright_line(1), turned, steady=[1]) == 1
    assert np.array_equal(blurred(upright_line(1), AHEAD, AHEAD, (), SMALL), upright_line(1).color)


def test_grain_is_unbiased_seeded_and_strongest_in_the_dark():
    def grain(level, noise=1.0, seed=0):
        return grainy(np.full((96, 96, 3), level, np.uint8), noise, Draws(seed)) - float(level)

    assert abs(grain(128).mean()) < 0.3
    assert grain(200).std() == pytest.approx(9, abs=0.3)
    assert grain(200, 0.5).std() == pytest.approx(4.5, abs=0.2)
    assert grain(40).std() > grain(200).std() + 1
    assert np.array_equal(grain(128), grain(128))
    assert abs(np.corrcoef(grain(128).ravel(), grain(128, seed=1).ravel())[0, 1]) < 0.05


def test_optics_change_the_frames_and_the_record_but_not_the_episode(tmp_path):
    run = "run", "--task", write_pack(tmp_path), "--assistant", "oracle", "--json"
    usual = iworld(*run, "--size", "32x24", "--out", tmp_path / "usual").json
    other = iworld(*run, *FLAGS, "--out", tmp_path / "other").json
    assert (other["status"], other["digest"]) == ("passed", usual["digest"])
    assert record_in(tmp_path / "other")["settings"]["optics"] == STORED
    assert Image.open(next((tmp_path / "other" / "frames").iterdir())).size == (80, 50)


def test_steps_keep_their_optics(tmp_path):
    out = tmp_path / "out"
    assert iworld("step", "start", "--task", write_pack(tmp_path), *FLAGS, "--out", out).status == 0
    assert Image.open(iworld("step", "say", out, ADVICE, "--json").json["frames"][-1]).size == (
        80,
        50,
    )
    iworld("step", "done", out)
    assert record_in(out)["settings"]["optics"] == STORED


def test_an_environment_blurs_only_a_moving_head_and_repeats_its_grain():
    def frames(**optics):
        env = gym.make("InteractiveWorld/Act-v0", width=96, height=72, quality="fast", **optics)
        still = env.reset(seed=0)[0]["frames"][0]
        return still, env.step("[TurnLeft] 90")[0]["frames"].astype(int)

    (still, turning), (exposed, smeared) = frames(), frames(exposure_ms=50)
    assert np.array_equal(exposed, still)
    assert np.abs(np.diff(smeared, axis=2)).mean() < 0.9 * np.abs(np.diff(turning, axis=2)).mean()
    noisy = frames(noise=0.5)[0]
    assert not np.array_equal(noisy, still)
    assert np.array_equal(noisy, frames(noise=0.5)[0])


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--size", "large", "640x480"),
        ("--size", "0x480", "width"),
        ("--size", "9000x480", "4096"),
        ("--fov", "nan", "field of view"),
        ("--quality", "fats", "Did you mean fast?"),
        ("--exposure-ms", "500", "0 to 100"),
        ("--noise", "-1", "noise"),
    ],
)
def test_bad_flags_are_refused(tmp_path, flag, value, cause):
    ran = iworld(
        "run", "--task", "FIND_03", "--assistant", "silent", flag, value, "--out", tmp_path
    )
    assert (ran.status, list(tmp_path.iterdir())) == (2, [])
    assert cause in ran.err


@pytest.mark.parametrize("optics", [{"fov_deg": 200}, {"quality": None}, {"exposure_ms": 0.5}])
def test_an_environment_refuses_bad_optics_at_once(optics):
    with pytest.raises(InputError):
        gym.make("InteractiveWorld/Assist-v0", task="FIND_03", **optics)
