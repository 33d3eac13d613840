from itertools import pairwise

import av
import numpy as np
import pytest

from interactive_world.episode.driving import open_scene
from interactive_world.evaluation.driven import drive_through
from interactive_world.evaluation.video import LAPSE_MS, encode, instants
from support.playing import oracle_turns


def test_a_long_wait_is_time_lapsed_and_movement_is_not():
    commands = "[Walk] <sofa>", "[Wait] 4h", "[Wait] 2s", "[Walk] <fridge>"
    episode, report = drive_through(open_scene("home_01"), commands)
    wait, shown = report["outcomes"][1], instants(episode, 10)
    assert (shown[0].time_ms, shown[-1].time_ms) == (0, episode.now_ms)
    lapsed = [each for each in shown if each.lapsed_ms is not None]
    assert len(lapsed) == LAPSE_MS // 100
    assert all(each.time_ms - each.lapsed_ms == wait["start_ms"] for each in lapsed)
    in_real_time = (pair for pair in pairwise(shown[:-1]) if not set(pair) & set(lapsed))
    assert {after.time_ms - before.time_ms for before, after in in_real_time} == {100}


def test_any_episode_can_be_filmed_from_its_history():
    episode = oracle_turns("PREVENT_01", 0)[-1]
    times = [each.time_ms for each in instants(episode, 1)]
    assert times == sorted(set(times))
    assert [world.state for world in episode.worlds_at(times)] == [
        episode.world_at(time).state for time in times
    ]


def test_odd_sides_are_cropped_and_colours_survive(tmp_path):
    picture = np.full((33, 47, 3), (200, 60, 30), np.uint8)
    encode(tmp_path / "a:b.mp4", [picture], 20)
    with av.open(str(tmp_path / "a:b.mp4")) as file:
        (decoded,) = (frame.to_ndarray(format="rgb24") for frame in file.decode(video=0))
    assert decoded.shape == (32, 46, 3)
    assert np.abs(decoded.astype(int) - (200, 60, 30)).max() <= 4


def test_an_interrupted_video_leaves_no_file(tmp_path):
    def pictures():
        yield from [np.zeros((32, 32, 3), np.uint8)] * 100
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        encode(tmp_path / "video.mp4", pictures(), 20)
    assert list(tmp_path.iterdir()) == []
