"""Captions, cards and their timing."""

from itertools import groupby, pairwise

import numpy as np
import pytest
from PIL import Image

from interactive_world.evaluation.analysis.verdicts import FirstError
from interactive_world.evaluation.filming import cards, paint
from interactive_world.evaluation.filming.captions import caption_overlay, pages_of
from interactive_world.evaluation.filming.excerpt import Line, excerpt_of
from interactive_world.evaluation.filming.script import script_of
from interactive_world.evaluation.filming.treatment import Treatment
from interactive_world.evaluation.filming.typesetting import MISSING, drawable
from interactive_world.scenes.lettering import font
from support.playing import oracle_turns

SIZES = [(120, 90), (161, 91), (480, 270), (360, 640), (1920, 1080), (4096, 90), (120, 4096)]
SPEECH = "Open the top drawer under the toaster, and take the keys with the orange tag. " * 2


def pages(text, size, voice="assistant"):
    return pages_of(Line(0, 1, voice, text), size)


@pytest.mark.parametrize("size", SIZES)
def test_captions_stay_in_the_picture_and_lose_no_word(size):
    assert [
        w for page in pages(SPEECH, size) for w in " ".join(page.lines).split()
    ] == SPEECH.split()
    for text in (SPEECH, "W" * 300, "鍵" * 50, "\u200b"):
        for page in pages(text, size, "error"):
            left, top, right, bottom = caption_overlay(page, size).box
            assert 0 <= left < right <= size[0]
            assert size[1] / 3 <= top < bottom <= size[1]


@pytest.mark.parametrize("size", SIZES)
def test_endless_speech_is_cut(size):
    shown = pages(SPEECH * 25, size)
    assert shown[-1].lines[-1].endswith("…")
    assert 20 < sum(page.reading_s for page in shown) < 50


def test_any_character_becomes_something_that_can_be_drawn():
    assert drawable("a\x00b\r\n\tc\u202e\u200d d\x1b") == "a b c d"
    assert drawable("Cafe\u0301 ключ 5 € ½ Ｗ → ế") == "Café ключ 5 € ½ W -> e"
    assert drawable("鍵🔑\ud800") == MISSING * 3
    assert font(20).getmask(MISSING).getbbox()


@pytest.mark.parametrize("speed", [1, 20])
def test_all_that_is_said_is_shown_in_order_for_long_enough(speed):
    course = oracle_turns("GUIDE_01", 0)
    episode, treatment = course[-1], Treatment(fps=10, speed=speed)
    beats = script_of(episode, excerpt_of(course), treatment)
    shown = [(page, list(run)) for page, run in groupby(beats, lambda beat: beat.caption) if page]
    heard = [(page.voice, word) for page, _ in shown for word in " ".join(page.lines).split()]
    assert heard == [
        (each.speaker, word) for each in episode.dialogue for word in each.text.split()
    ]
    assert all(len(run) / 10 >= max(len("".join(page.lines)) / 17, 1.5) for page, run in shown)
    times = [
        beat.time_ms for beat in beats if episode.requested_ms <= beat.time_ms < episode.now_ms
    ]
    steps = {after - before for before, after in pairwise(times)}
    assert steps == {0, 100 * speed}
    assert (beats[0].time_ms, beats[-1].time_ms) == (0, episode.now_ms)


def test_a_range_of_turns_has_its_own_words_and_flags_only_the_error():
    course = oracle_turns("GUIDE_01", 0)
    excerpt = excerpt_of(course, FirstError(4, "R1", "Misread."), turns="3-5")
    beats = script_of(course[-1], excerpt, Treatment(fps=5))
    assert (beats[0].time_ms, beats[-1].time_ms) == (course[2].now_ms, course[5].now_ms)
    said = course[5].dialogue[len(course[2].dialogue) :]
    assert [line.text for line in excerpt.lines if line.voice != "error"] == [u.text for u in said]
    turns = len(course) - 1
    assert [key for key, _ in groupby((beat.label, beat.flagged) for beat in beats)] == [
        (f"Turn {turn} of {turns}", turn == 4) for turn in (3, 4, 5)
    ]
    notes = {beat.caption.lines for beat in beats if beat.caption and beat.caption.voice == "error"}
    assert notes == {("Visual misreading (R1). Misread.",)}


def test_the_warm_up_is_labelled_with_its_speed():
    course = oracle_turns("FIND_03", 0)
    episode = course[-1]
    beats = script_of(episode, excerpt_of(course), Treatment(fps=5, warmup_speed=3))
    early = [beat for beat in beats if beat.label == "Warm-up · 3×"]
    assert [beat.time_ms for beat in early] == list(range(0, episode.requested_ms, 600))
    assert beats[len(early)].caption.voice == "person"


@pytest.mark.parametrize("size", SIZES)
def test_a_crowded_end_card_fits_and_puts_failures_first(size):
    result = {"status": "failed", "completion": 0.5, "turns": 3}
    findings = [{"kind": "goal", "means": SPEECH, "met": True}] * 30
    card = cards.end_card(result, [*findings, {"kind": "never", "means": "Fire.", "met": False}])
    assert (card[2].text, card[2].met) == ("Never: Fire.", False)
    inked = (np.asarray(cards.draw_card(Image.new("RGB", size, paint.INK), card)) > 60).any(axis=2)
    assert inked.sum() == inked[1:-1, 1:-1].sum() > 100
