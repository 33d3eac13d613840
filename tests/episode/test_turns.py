"""Pace, interruptions, corrections, refusals and endings."""

import pytest

from interactive_world.episode.loop import start, step
from interactive_world.episode.person import PersonError
from interactive_world.episode.scoring import score
from interactive_world.errors import InputError
from interactive_world.protocol import Command, Intent, Reply
from support.playing import (
    altered,
    finish_with_oracle,
    named,
    oracle_until,
    person_said,
    say,
    silent_until,
    started,
    unmet,
)

POURING = "[Grab] <first>\n[Pour] <bowl> <first>\n[PutBack] <first>"


class Scripted:
    def __init__(self, intent):
        self.intent = intent

    def respond(self, cue, memory):
        return self.intent, memory


@pytest.fixture(scope="module")
def pouring(tmp_path_factory):
    """Second by second, a routine of walking to a jar, pouring it and putting it back."""
    folder, limits = tmp_path_factory.mktemp("pouring"), {"turns": 200}
    return start(altered(folder, "GUIDE_01", pace="second", routine=POURING, limits=limits), 0)


def in_bowl(episode):
    return dict(episode.world.state[episode.instance.roles["bowl"]].contents)


def substance(episode, jar):
    return episode.instance.scene.initial[jar].contents[0][0]


def place(episode):
    return episode.world.state.body.x, episode.world.state.body.y


@pytest.mark.parametrize(("pace", "finished"), [("actions", 6), ("action", 1), ("second", 0)])
def test_the_pace_sets_how_much_a_turn_holds(pace, finished, tmp_path):
    episode = start(altered(tmp_path, "DECIDE_01", pace=pace), 0)
    later = step(episode, "Wait.", Scripted(Intent(commands=(Command("Wait", amount=3),) * 8)))
    assert len(later.since_request) == finished
    assert later.now_ms - episode.now_ms == (2000 + 3000 * finished if finished else 1000)


def test_stop_halts_a_walk_at_once_and_the_routine_then_resumes(pouring):
    walking = say(pouring, "", "")
    assert place(pouring) != place(walking) != place(say(walking, ""))
    stopped = say(walking, "Stop!")
    assert place(stopped) == place(walking)
    assert stopped.since_request[-1].stopped
    assert list(in_bowl(say(stopped, "[done]")).values()) == [150]


def test_stop_lets_a_reach_finish_its_segment(pouring):
    jar = pouring.instance.roles["first"]
    rest = pouring.world.state.body.right, pouring.world.state.body.left
    reaching = silent_until(
        pouring, lambda e: e.doing and not e.world.activity.keyframes[0].splittable
    )
    stopped = say(reaching, "Stop!", "Stop!", "Stop!")
    assert stopped.since_request[-1].after.now_ms > reaching.now_ms
    assert stopped.doing is None
    assert not in_bowl(stopped)
    hands = stopped.world.state.body.right, stopped.world.state.body.left
    assert stopped.world.state[jar].hand or hands == rest


def test_stop_leaves_a_pour_part_way_and_the_rest_follows_later(pouring):
    flowing = silent_until(pouring, in_bowl)
    assert 0 < sum(in_bowl(flowing).values()) < 150
    stopped = say(flowing, "Stop!", "Stop!", "Stop!")
    assert in_bowl(stopped) == in_bowl(flowing)
    assert stopped.world.state[pouring.instance.roles["first"]].pouring_into is None
    assert sum(in_bowl(say(stopped, "[done]")).values()) == 150


@pytest.mark.parametrize("in_hand", [False, True])
def test_a_correction_changes_what_is_poured(in_hand, tmp_path):
    jars = {**started("GUIDE_01", 0).instance.roles}
    role = altered(tmp_path, "GUIDE_01").document.data["roles"]["jars"]
    role = {**role, "color": "{{ 'blue' if index == recipe[1] else 'red' }}"}
    pack = altered(
        tmp_path, "GUIDE_01", {"jars": role}, pace="second", routine=POURING, limits={"turns": 99}
    )
    episode = say(start(pack, 0), "")
    if in_hand:
        episode = silent_until(episode, lambda e: e.world.state[jars["first"]].hand)
    end = say(episode, "Not that jar, the blue one.", "[done]")
    assert in_bowl(end) == {substance(end, jars["second"]): 150}
    assert end.world.state.held() == {}


def test_the_routine_resumes_after_an_errand(pouring):
    end = say(pouring, "", "Look around.", "[done]")
    done = [
        (action.source, action.command.verb) for action in end.since_request if action.completed
    ]
    assert done == [("told", "LookAround"), *(("routine", v) for v in ("Grab", "Pour", "Put"))]


def test_a_new_instruction_replaces_what_is_pending_and_praise_does_not(tmp_path):
    episode = say(
        start(altered(tmp_path, "DECIDE_01", pace="action"), 0), "Turn left. Look around."
    )
    assert say(episode, "Well done.").since_request[-1].command.verb == "LookAround"
    verbs = [action.command.verb for action in say(episode, "Turn right.", "").since_request]
    assert verbs == ["Turn", "Turn"]


def test_a_refusal_is_spoken_plainly_and_drops_the_steps_after_it():
    episode = started("GUIDE_01", 0)
    commands = (Command("Open", (episode.instance.roles["bowl"],)), Command("LookAround"))
    later = step(episode, "Open the bowl and look around.", Scripted(Intent(commands=commands)))
    (refused,) = later.since_request
    assert person_said(later) == [refused.outcome.detail]
    assert "the bowl" in refused.outcome.detail.lower()
    assert "_" not in refused.outcome.detail
    assert later.world.state.things == episode.world.state.things


def test_even_a_person_who_knows_a_handle_cannot_use_what_they_have_not_seen():
    episode = started("FIND_03", 0)
    for handle in (episode.instance.roles["keys"], "keys", "unicorn_1"):
        later = step(episode, "Go.", Scripted(Intent(commands=(Command("Walk", (handle,)),))))
        assert person_said(later) == ["I don't know where that is."]


def test_the_last_words_play_out_after_done():
    episode = started("FIND_03", 0)
    words = f"Your keys are in {named(episode, episode.instance.roles['spot'])}."
    end = say(episode, Reply("done", words))
    assert (unmet(end), len(end.turns)) == ([], 1)
    with pytest.raises(InputError, match="over"):
        say(end, "")


def test_an_episode_prints_as_one_line():
    end = say(started("FIND_03", 0), "", "[done]")
    assert repr(end) == "<Episode FIND_03 seed 0, 2 turns played, ended by done>"


def test_an_oven_left_on_goes_on_cooking_after_done():
    episode = started("PLAN_01", 0)
    meal, oven = episode.instance.roles["meals"][0], episode.instance.roles["oven"]
    end = say(oracle_until(episode, lambda e: e.world.state[oven].running), "[done]")
    assert end.world.state[meal].heated_ms >= end.instance.play_out_ms == 300_000


@pytest.mark.parametrize(
    "reply", [Reply("silent", "Turn left."), Reply("done", "Turn left.", "truncated"), None, 7]
)
def test_silent_and_faulty_replies_spend_a_turn_unheard(reply):
    episode = say(started("FIND_03", 0), reply)
    assert (episode.turns_left, len(episode.dialogue), episode.ended_by) == (9, 1, None)


def test_scripted_events_fire_once_and_on_time(tmp_path):
    roles = {"phone": {"add": "phone", "ontop": "counter", "along": 0.75}}
    events = [{"after": "3s", "say": "Is that my phone?", "ring": "phone"}]
    early = say(start(altered(tmp_path, "DECIDE_01", roles, events=events), 0), "")
    late, phone = say(early, "", "", ""), early.instance.roles["phone"]
    assert (person_said(early), early.world.state[phone].ringing) == ([], False)
    assert (person_said(late), late.world.state[phone].ringing) == (["Is that my phone?"], True)
    assert late.dialogue[-1].time_s == (late.requested_ms + 3000) / 1000


@pytest.mark.parametrize("intent", [None, Intent(commands=("[Grab] <jar>",)), Intent(speech=None)])
def test_a_broken_person_is_told_from_a_broken_simulator(intent):
    with pytest.raises(PersonError):
        step(started("FIND_03", 0), "Hello.", Scripted(intent))


@pytest.mark.parametrize(
    ("task", "turn", "mistake"),
    [
        ("FIND_03", 0, "Go to the bedroom."),
        ("GUIDE_01", 2, "Put it down. Go to the bedroom."),
        ("GUIDE_01", 1, "Pick up the spoon. Pick up the card."),
        ("DECIDE_01", 6, "Put it back. Pick up the basket."),
        ("PLAN_01", 10, "Open the oven."),
        ("PLAN_01", 11, "Turn off the oven."),
        ("ACCESS_01", 4, "Pick up the rightmost tin."),
        ("ACCESS_01", 9, "Put it down."),
        ("ACCESS_01", 0, "Turn around."),
    ],
)
def test_the_oracle_recovers_from_a_reversible_mistake(task, turn, mistake):
    before = oracle_until(started(task, 0), lambda episode: len(episode.turns) == turn)
    astray = say(before, mistake)
    assert astray.since_request[-1].completed
    assert len(astray.actions) > len(before.actions)
    assert unmet(finish_with_oracle(astray)) == []


def test_a_routine_step_that_cannot_be_done_is_not_passed_over_in_silence(tmp_path):
    episode = start(altered(tmp_path, "GUIDE_01", routine="[Pour] <bowl> <first>"), 0)
    assert person_said(say(episode, ""))[0] == "I'm not holding the jar."


def test_what_the_routine_opens_is_no_wrong_search(tmp_path):
    episode = start(altered(tmp_path, "FIND_03", routine="[Open] <fridge>\n[Close] <fridge>"), 0)
    assert score(finish_with_oracle(say(episode, ""))).passed
    assert "limit" in unmet(say(episode, "", "Open the fridge.", "[done]"))


def test_a_look_that_was_stopped_still_ends_with_the_thing_put_back(tmp_path):
    pack = altered(
        tmp_path, "GUIDE_01", pace="second", routine="[LookAt] <card>", limits={"turns": 99}
    )
    lifted = silent_until(start(pack, 0), lambda episode: episode.world.state.held())
    assert not say(lifted, "Stop!", "[done]").world.state.held()
