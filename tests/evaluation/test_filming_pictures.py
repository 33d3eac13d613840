"""The following camera, the steadiness of marks, and GIFs."""

import math
import tracemalloc
from itertools import groupby

import numpy as np
import pytest
from PIL import Image, ImageSequence

from interactive_world.episode.film import Film
from interactive_world.evaluation.filming.excerpt import excerpt_of
from interactive_world.evaluation.filming.following import follow
from interactive_world.evaluation.filming.gif import palette_of, write_gif
from interactive_world.evaluation.filming.marks import Sighting, Tracker, sightings
from interactive_world.evaluation.filming.script import script_of
from interactive_world.evaluation.filming.shooting import Shoot
from interactive_world.evaluation.filming.treatment import Treatment
from interactive_world.evaluation.replay import Replay
from interactive_world.evaluation.video import instants
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import localised
from interactive_world.rendering.renderer import Optics
from support.playing import oracle_turns

FPS = 10
# Flats, houses with narrow passages, a café and an office.
TASKS = ["FIND_03", "FIND_05", "ACCESS_12", "PLAN_06", "ACCESS_17", "PLAN_12"]


@pytest.mark.parametrize(("task", "shape"), list(zip(TASKS, [16 / 9, 9 / 16] * 3, strict=True)))
def test_the_camera_stays_clear_and_smooth_with_the_person_in_view(task, shape):
    episode = oracle_turns(task, 0)[-1]
    times = sorted({each.time_ms for each in instants(episode, FPS, episode.requested_ms)})[:400]
    path = follow(episode, times, FPS, shape)
    for world, view in zip(episode.worlds_at(times), path, strict=True):
        geometry, body = geometry_of(world.scene, world.state), world.state.body
        head = head_camera(body)[:3, 3]
        assert not geometry.capsule_hit([(*view.eye, *view.eye, 0.05)], geometry.everything)
        assert geometry.sees(view.eye, (*body.position, head[2]), geometry.frame_of_box == 0)
        assert math.dist(view.eye, head) > 0.5
        held = map(world.facts.centre, world.state.held().values())
        for point in (np.add(head, (0, 0, 0.12)), (*body.position, 0), *held):
            x, y, back = localised(view.camera, point)
            assert max(abs(x), abs(y) * shape) < -back * math.tan(math.radians(view.fov_deg / 2))
    legs = [np.array([view.eye for view in leg]) for _, leg in groupby(path, lambda v: v.leg)]
    assert len(legs) <= 4
    for eyes in legs:
        assert (np.linalg.norm(np.diff(eyes, 2, axis=0), axis=1) * FPS**2 < 10).all()


def test_a_held_picture_is_drawn_once(monkeypatch):
    course, drawn, draw = oracle_turns("FIND_03", 0), [], Film.picture

    def counting(film, world, *rest):
        drawn.append(world.now_ms)
        return draw(film, world, *rest)

    monkeypatch.setattr(Film, "picture", counting)
    asked_s, treatment = course[0].now_ms / 1000, Treatment(160, 120, FPS)
    beats = script_of(course[-1], excerpt_of(course, None, None, asked_s, asked_s), treatment)
    assert len(list(Shoot(Replay(course, "raster", Optics()), beats, treatment).frames())) > 5 * FPS
    assert drawn == [course[0].now_ms]


def test_a_hiding_place_is_marked_only_while_it_hides_the_evidence():
    episode, film = oracle_turns("FIND_03", 0)[-1], Film(optics=Optics(160, 120, 90, 1, False))
    (evidence,) = episode.instance.evidence
    actions = [each for each in episode.actions if evidence.entering in each.command.targets]
    opened, _, shut, *_ = actions
    marked = []
    for world in (
        episode.world_at(opened.moments_ms[1]),
        episode.world_at(shut.start_ms),
        shut.after,
    ):
        seen = sightings([evidence], world, film.picture(world), head_camera(world.state.body), 90)
        marked.append({each.label for each in seen.values() if each.box is not None})
    assert "Evidence: keys inside" not in marked[0]
    assert marked[1:] == [{"Evidence: keys"}, {"Evidence: keys inside"}]


def seen_at(x, width=40):
    box = np.array([x, 50, x + width, 80], float) if width else None
    return Sighting("Evidence: tin", box, width / 1000, np.array([x, 0, x, 0], float))


def test_a_mark_keeps_up_with_its_thing_and_ignores_a_passing_finger():
    tracker = Tracker(30)
    for frame, width in enumerate([40, 40, 20, 40, 0, 40, 20, 40]):
        (mark,) = tracker.follow({"tin": seen_at(25 * frame, width)})
        assert mark.box == pytest.approx((25 * frame, 50, 25 * frame + 40, 80), abs=3)
        assert mark.opacity > 0.8
    fading = [tracker.follow({"tin": seen_at(175, 0)}) for _ in range(10)]
    assert fading[0]
    assert not fading[-1]


def test_of_like_things_the_first_seen_keeps_the_label():
    tracker = Tracker(30)
    tracker.follow({"a": seen_at(0, 0), "b": seen_at(90)})
    marks = tracker.follow({"a": seen_at(0), "b": seen_at(90)})
    assert {mark.key: mark.label for mark in marks} == {"a": "", "b": "Evidence: tin"}


def noisy_frames(count):
    """The left half never changes, and has a speck of a colour that is nowhere else."""
    random = np.random.default_rng(0)
    for _ in range(count):
        pixels = np.tile(np.linspace(40, 220, 160).astype(np.uint8)[None, :, None], (120, 1, 3))
        pixels[:, 80:, :2] = random.integers(0, 256, (120, 80, 2))
        pixels[10:13, 10:13] = (150, 10, 250)
        yield Image.fromarray(pixels)


def test_a_gif_does_not_flicker_and_keeps_rare_colours(tmp_path):
    write_gif(tmp_path / "a.gif", noisy_frames(6), 12, palette_of(noisy_frames(2)))
    with Image.open(tmp_path / "a.gif") as gif:
        frames = np.array([frame.convert("RGB") for frame in ImageSequence.Iterator(gif)], int)
    assert len(frames) == 6
    assert (frames[:, :, :80] == frames[0, :, :80]).all()
    assert np.abs(frames[0, 11, 11] - (150, 10, 250)).max() < 12


def test_a_longer_gif_takes_no_more_memory(tmp_path):
    palette, peaks = palette_of(noisy_frames(1)), []
    for count in (10, 150):
        tracemalloc.start()
        write_gif(tmp_path / "a.gif", noisy_frames(count), 12, palette)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]
