"""What clocks, countdowns and screens show."""

import numpy as np
import pytest

from interactive_world.physics.geometry import frames_of
from interactive_world.rendering.looks.readings import readings_of
from interactive_world.rendering.looks.subject import Subject
from interactive_world.scenes.entries import Mark
from interactive_world.scenes.lettering import squeeze
from support.studio import Studio, changed_pixels

PAGE = Mark(reading="screen", caps_mm=(10, 24))


@pytest.mark.parametrize(
    ("category", "patch", "clock_ms", "reading", "words"),
    [
        ("clock", {}, 0, "time", "8:15"),
        ("clock", {}, 16 * 3_600_000 + 59_999, "time", "0:15"),
        ("microwave", {"running": True, "countdown_ms": 60_001}, 0, "countdown", "1:01"),
        ("kitchen_timer", {"wet": True, "countdown_ms": 9000}, 0, "countdown", "0:00"),
        ("hob", {"running": True}, 0, "setting", "160°"),
        ("kettle", {"contents": (("water", 1),)}, 0, "level", "1"),
    ],
)
def test_readings(category, patch, clock_ms, reading, words):
    scene = Studio(category).scene
    state = scene.initial.changed({"thing": patch}, clock_ms=clock_ms)
    subject = Subject(scene, state, frames_of(scene, state), scene["thing"])
    assert readings_of(subject)[reading] == words


@pytest.mark.parametrize("category", ["clock", "alarm_clock", "phone"])
def test_clocks_follow_the_simulated_one(category):
    studio = Studio(category)
    start, soon, later = (studio.draw(studio.shot(clock_ms=ms)) for ms in (0, 59_000, 1_500_000))
    assert np.array_equal(start.color, soon.color)
    assert changed_pixels(start, later) > 5


@pytest.mark.parametrize("patch", [{}, {"running": True, "unplugged": True}])
def test_a_screen_without_power_shows_no_text(patch):
    studio = Studio("tv")
    with_text = studio.picture({"thing": patch | {"screen": "News"}})
    assert np.array_equal(with_text.color, studio.picture({"thing": patch}).color)


@pytest.mark.parametrize(
    "text", ["{time} <b>%s</b>", "x" * 100_000, "a\n" * 200, "豆 🙂 \x00\x1b\t\ud800", " "], ids=len
)
def test_any_text_can_be_put_on_a_screen(text):
    studio = Studio("laptop")
    plain, written = ({"thing": {"running": True, "screen": each}} for each in ("", text))
    assert changed_pixels(studio.picture(plain), studio.picture(written)) > 100


def test_screen_text_is_wrapped_and_never_shrunk_past_its_least_size():
    assert squeeze("Cafe\u0301 {x}", PAGE, (0.29, 0.18)).lines == ("Café {x}",)
    address = "example.org/" + "long" * 20
    assert "".join(squeeze(address, PAGE, (0.29, 0.18)).lines) == address
    long = squeeze("many words " * 100, PAGE, (0.29, 0.18))
    assert (long.caps_mm, len(long.lines), long.lines[-1][-1]) == (10, 10, "…")
