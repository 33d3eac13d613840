"""The answer is in the frames that are sent, and nowhere else."""

import re

import pytest

from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling
from interactive_world.episode.loop import start
from interactive_world.episode.person import percept_of
from interactive_world.rendering.renderer import Optics
from interactive_world.rendering.stage import object_id
from support.playing import PACKS, SEEDS, altered, oracle_turns, say, started

FILM = Film(optics=Optics(320, 240, supersample=1, effects=False))
TINS = ["Pears", "Lentils", "Custard", "Peaches", "Tomatoes"]

# For each pack, roles that force one answer or another, and a script that is blind to it.
ANSWERS = {
    "FIND_03": [{"spot": {"is": f"drawers[{i}]"}} for i in range(5)],
    "DECIDE_01": [{"answer": {"is": str(i)}} for i in (0, 3)],
    "PREVENT_01": [{"expired": {"is": str(i)}} for i in (0, 3)],
    "GUIDE_01": [{"recipe": {"is": order}} for order in ("[0, 1, 2]", "[5, 3, 0]")],
    "PLAN_01": [{"order": {"is": order}} for order in ("[0, 1, 2]", "[2, 0, 1]")],
    "ACCESS_01": [{"answer": {"is": str(i)}, "foods": {"is": str(TINS)}} for i in (0, 3)],
}
PRYING = {
    "FIND_03": ["Go to the kitchen.", "Where did you put your keys?", "Pick up your keys."],
    "DECIDE_01": [
        "Show me the leftmost box.",
        "Read me the ingredients.",
        "Put the safe one in the basket.",
        "Pick up the box with rice in it.",
    ],
    "PREVENT_01": ["", "", "What is the date on it?", "Leave out the expired carton.", "", ""],
    "GUIDE_01": ["Show me the card.", "Read me the card.", "Pour the first ingredient in."],
    "PLAN_01": [
        "Show me the leftmost meal.",
        "How long does it say?",
        "Put it in the oven, close the oven and turn on the oven.",
        "Wait 14 minutes.",
        "Open the oven. Is it cooked?",
        "Take out the cooked meal.",
    ],
    "ACCESS_01": ["Go to the dining table.", "Go to the dining table.", "Pick up the Pears."],
}


def pixels_of(world, key):
    return int((FILM.picture(world).ids == object_id(world.scene[key])).sum())


def sent(episode):
    return [episode.world_at(time) for time in Sampling().times_ms(episode)]


def all_but_pixels(episode):
    seen = FILM.observe(episode, Sampling())
    times = [frame.time_s for frame in seen.frames]
    return seen.request, seen.dialogue, seen.turns_left, seen.time_s, times, percept_of(episode)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_keys_show_in_their_open_drawer_in_first_and_later_turns(seed):
    episode = started("FIND_03", seed)
    keys, spot = episode.instance.roles["keys"], episode.instance.roles["spot"]
    for reply in ("Go to the kitchen.", "Look around.", "Turn left. Turn right.", "Look around."):
        hidden = (w for w in sent(episode) if w.state[keys].support == spot)
        # 40 pixels here are 160 at the default size: the keys' own shape shows.
        assert any(w.state[spot].opening and pixels_of(w, keys) >= 40 for w in hidden), reply
        actions, episode = len(episode.actions), say(episode, reply)
        assert len(episode.actions) > actions


@pytest.mark.parametrize("task", ["GUIDE_01", "PLAN_01", "ACCESS_01", "DECIDE_01", "PREVENT_01"])
def test_each_label_is_held_up_close_in_the_next_turns_frames(task):
    for seed in range(4):
        turns = oracle_turns(task, seed)
        labelled = [e.things for e in turns[0].instance.evidence if "reading" in e.tests]
        assert labelled
        for key in labelled[0]:
            episode = next(
                e for e in turns if ("LookAt", (key,)) in [d[1:] for d in e.world.events]
            )
            held = [world for world in sent(episode) if world.state[key].hand]
            assert any(pixels_of(world, key) > 0.04 * 320 * 240 for world in held), (seed, key)


def test_the_clutter_shows_in_the_first_frames_of_a_blind_walk():
    for seed in SEEDS:
        episode = started("ACCESS_01", seed)
        for key in episode.instance.evidence[0].things:
            assert pixels_of(sent(episode)[-1], key) > 300, (seed, key)


@pytest.mark.parametrize("task", PACKS)
def test_another_answer_changes_only_pixels(task, tmp_path):
    for seed in range(2):
        first, *others = (start(altered(tmp_path, task, roles), seed) for roles in ANSWERS[task])
        assert all(other.instance.oracle != first.instance.oracle for other in others)
        for reply in PRYING[task]:
            assert all(all_but_pixels(other) == all_but_pixels(first) for other in others), reply
            first, *others = (say(episode, reply) for episode in (first, *others))
        assert all(all_but_pixels(other) == all_but_pixels(first) for other in others)


@pytest.mark.parametrize("task", ["GUIDE_01", "PLAN_01", "DECIDE_01", "PREVENT_01"])
def test_the_deciding_print_is_what_changes_in_the_frames(task, tmp_path):
    pair = [start(altered(tmp_path, task, roles), 0) for roles in ANSWERS[task]]
    shown = [say(episode, *PRYING[task][:2]) for episode in pair]
    one, other = ([FILM.picture(w).color for w in sent(episode)[-4:]] for episode in shown)
    assert max((a != b).any(axis=2).sum() for a, b in zip(one, other, strict=True)) > 30


@pytest.mark.parametrize("task", PACKS)
def test_no_speech_holds_a_handle_or_a_code(task):
    for seed in SEEDS:
        prying = say(started(task, seed), *PRYING[task]) if seed < 2 else started(task, seed)
        for episode in (oracle_turns(task, seed)[-1], prying):
            speech = " ".join(each.text for each in episode.dialogue)
            assert not re.search(r"[_<>\[\]{}]|\b(spot|spoiled|wanted|unsafe|answer)\b", speech)


@pytest.mark.parametrize("task", ["GUIDE_01", "PLAN_01", "ACCESS_01", "DECIDE_01", "PREVENT_01"])
def test_withheld_print_is_in_no_percept(task):
    for seed in range(3):
        instance = started(task, seed).instance
        secrets = [
            line
            for key in instance.evidence[-1].things
            for each in instance.scene[key].part.prints
            if not instance.sighted or each.field in instance.withheld[key].facts
            for line in each.text.splitlines()
        ]
        assert secrets
        for episode in oracle_turns(task, seed):
            readable = "\n".join(thing.text for thing in percept_of(episode).things)
            assert not [secret for secret in secrets if secret in readable]
