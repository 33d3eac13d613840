import pickle
from itertools import pairwise

import pytest

from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling
from interactive_world.episode.loop import step
from interactive_world.errors import InputError
from interactive_world.protocol import Intent, thinned
from interactive_world.rendering.renderer import Optics
from support.playing import oracle_turns, say, started


class CountingFilm(Film):
    drawn = 0

    def picture(self, *arguments):
        self.drawn += 1
        return super().picture(*arguments)


@pytest.fixture
def film():
    return CountingFilm(optics=Optics(32, 24))


def times_by_turn(mode, turns):
    return [Sampling.parse(mode).times_ms(episode) for episode in turns]


@pytest.mark.parametrize("count", [33, 56, 100, 1000])
def test_thinning_keeps_the_latest_8_and_spreads_24(count):
    kept = thinned(range(count))
    assert kept[24:] == list(range(count - 8, count))
    gaps = [b - a for a, b in pairwise(kept[:24])]
    assert 1 <= min(gaps) >= max(gaps) - 1
    assert kept[0] <= max(gaps)
    assert 0 < count - 8 - kept[23] <= max(gaps)


def test_paper_shows_four_frames_an_action_and_at_most_32():
    for episode in oracle_turns("GUIDE_01", 0)[:-1]:
        moments = [time for action in episode.actions for time in action.moments_ms]
        assert len(moments) == 4 * len(episode.actions)
        times = Sampling().times_ms(episode)
        assert times == thinned(moments)
        assert (len(times), times[-1]) == (min(len(moments), 32), episode.now_ms)


def test_new_shows_every_frame_once_with_the_warm_up_whole():
    turns = oracle_turns("FIND_03", 0)[:-1]
    first, second = times_by_turn("new", turns)
    assert len(first) == 4 * len(turns[0].actions) > 32
    assert first + second == [time for action in turns[1].actions for time in action.moments_ms]


def test_a_turn_of_standing_still_shows_the_present():
    episode = say(started("FIND_03", 0), "")
    assert Sampling("new").times_ms(episode) == [episode.requested_ms + 2000]


@pytest.mark.parametrize(("mode", "period_ms"), [("stream:2", 500), ("stream:0.5", 2000)])
def test_a_stream_shows_every_tick_once(mode, period_ms):
    turns = oracle_turns("DECIDE_01", 0)
    shown = [time for times in times_by_turn(mode, turns[:-1]) for time in times]
    assert shown == list(range(0, turns[-2].now_ms + 1, period_ms))


def test_a_long_wait_in_a_fast_stream_is_thinned():
    episode = say(started("PLAN_01", 0), "Wait 10 minutes.")
    assert len(Sampling.parse("stream:30").times_ms(episode)) == 1024


@pytest.mark.parametrize("text", ["video", "stream", "stream:0", "stream:31", "stream:nan"])
def test_an_unknown_mode_is_refused(text):
    with pytest.raises(InputError, match="such as 'stream:2'"):
        Sampling.parse(text)


def test_a_frame_is_drawn_when_it_is_looked_at_and_only_once(film):
    first, second = oracle_turns("DECIDE_01", 0)[:2]
    frames = film.observe(first, Sampling()).frames
    assert film.drawn == 0
    assert frames[0].pixels.shape == (24, 32, 3)
    assert frames[0].jpeg.startswith(b"\xff\xd8")
    assert film.drawn == 1
    assert [frame.was_viewed for frame in frames] == [True, False, False, False]
    later = film.observe(second, Sampling()).frames
    assert len({frame.pixels.tobytes() for frame in (*frames, *later)}) > 4
    assert film.drawn == len(later) == 8


def test_branches_share_a_film_without_sharing_their_futures(film):
    left, right = (say(started("FIND_03", 0), f"Turn {side}.") for side in ("left", "right"))
    one, other = (film.observe(episode, Sampling()).frames[-1] for episode in (left, right))
    assert one.time_s == other.time_s
    assert (one.pixels != other.pixels).any()


@pytest.mark.parametrize(("task", "count"), [("FIND_03", 1), ("ACCESS_01", 0)])
def test_the_person_sees_none_of_the_warm_up_and_nothing_without_sight(task, count, film):
    cues = []

    class Watcher:
        def respond(self, cue, memory):
            cues.append(cue)
            return Intent(), memory

    episode = step(started(task, 0), "Hello.", Watcher(), film)
    assert [frame.time_s for frame in cues[0].frames] == [episode.requested_ms / 1000] * count
    assert cues[0].percept.finished == ()


def test_a_pickled_observation_holds_pixels_and_nothing_of_the_world():
    observation = Film(optics=Optics(32, 24)).observe(started("DECIDE_01", 0), Sampling())
    stored = pickle.dumps(observation)
    assert (pickle.loads(stored).frames[-1].pixels == observation.frames[-1].pixels).all()
    assert b"home_01" not in stored
