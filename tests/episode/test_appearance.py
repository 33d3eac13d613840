import re

import gymnasium
import pytest

from interactive_world import Appearance, InputError, run_episode, start
from support.playing import started
from support.running import ADVICE, Scripted, iworld, record_in, write_pack


def test_the_stature_holds_from_the_first_instant_and_skin_changes_no_state():
    short = start("DECIDE_01", 0, appearance={"height_m": 1.6})
    assert {world.state.body.stature for world in (*short.history, short.world)} == {1600}
    dark = start("DECIDE_01", 0, appearance=Appearance(skin="dark"))
    assert dark.digest() == started("DECIDE_01", 0).digest() != short.digest()


@pytest.mark.parametrize(("name", "action"), [("Act", "[Grab] <keys>"), ("Assist", ADVICE)])
def test_both_environments_draw_the_chosen_skin(tmp_path, name, action):
    options = {"task": write_pack(tmp_path), "width": 64, "height": 48, "max_frames": 4}
    brightness = []
    for skin in ("dark", "pale"):
        env = gymnasium.make(f"InteractiveWorld/{name}-v0", appearance={"skin": skin}, **options)
        env.reset(seed=0)
        brightness.append(env.step(action)[0]["frames"].mean())
    assert brightness[0] < brightness[1]


def test_run_and_step_keep_the_appearance(tmp_path):
    pack, flags = write_pack(tmp_path), ("--height", 1.85, "--skin", "Brown")
    looks = {"height_m": 1.85, "skin": "brown", "body_file": None, "shape": []}
    iworld("step", "start", "--task", pack, *flags, "--out", tmp_path / "step")
    iworld("step", "done", tmp_path / "step")
    iworld("run", "--task", pack, "--assistant", "silent", *flags, "--out", tmp_path / "run")
    for record in (record_in(tmp_path / "step"), record_in(tmp_path / "run")):
        assert record["settings"]["appearance"] == looks
        assert record["final"]["body"]["stature"] == 1850
    assert "1.85 m, brown skin" in (tmp_path / "run" / "index.html").read_text(encoding="utf-8")
    digest = run_episode(pack, Scripted(), appearance=looks).digest
    assert digest == record_in(tmp_path / "step")["result"]["digest"]


def test_a_body_file_may_be_given_from_the_home_folder(tmp_path, monkeypatch):
    pytest.importorskip("smplx", reason="Install the smplx extra.")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    with pytest.raises(InputError, match=re.escape(str(tmp_path / "none.npz"))):
        start("FIND_03", appearance={"body_file": "~/none.npz"})


@pytest.mark.parametrize("given", [{"height": 1.6}, {"height_m": 160}, "tall"], ids=str)
def test_a_wrong_appearance_is_refused(given):
    with pytest.raises(InputError, match="height"):
        gymnasium.make("InteractiveWorld/Act-v0", appearance=given)
