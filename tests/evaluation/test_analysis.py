"""Checkpoints and first errors, in episodes played through the literal person."""

import dataclasses
import re

import pytest

from interactive_world.episode.frames import Sampling
from interactive_world.episode.loop import step
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import score
from interactive_world.evaluation.analysis.analysing import analyse
from interactive_world.protocol import Command, Correction, Intent, Reply
from support.playing import PACKS, named, oracle_turns, say, started

DONE, MALFORMED = Reply("done"), Reply(fault="malformed")
GIBBERISH = "Frobnicate the doohickey widdershins."


class Obeying:
    def __init__(self, intent):
        self.intent = intent

    def respond(self, cue, memory):
        return self.intent, memory


class Play:
    """An episode built up a turn at a time."""

    def __init__(self, task, after=0):
        self.oracles = oracle_turns(task, 0)
        self.course = list(self.oracles[: after + 1])
        self.instance = self.course[0].instance
        self.roles = self.instance.roles

    @property
    def turn(self):
        return len(self.course) - 1

    def say(self, *replies):
        for reply in replies:
            self.course.append(say(self.course[-1], reply))
        return self

    def intend(self, intent):
        self.course.append(step(self.course[-1], "Do this.", Obeying(intent)))
        return self

    def do(self, verb, *targets, **rest):
        return self.intend(Intent(commands=(Command(verb, targets, **rest),)))

    def follow(self, steps):
        for each in steps:
            self.intend(Intent(commands=(each.command,)))
        return self

    def finish(self, reply=None, frames="paper"):
        """With the oracle, or else with the same reply to the end."""
        while not self.course[-1].ended_by:
            self.say(Oracle().advise(self.course[-1]) if reply is None else reply)
        sent = [Sampling(frames).times_ms(episode) for episode in self.course[:-1]]
        analysis = analyse(self.course, self.oracles, sent)
        assert (analysis.first_error is None) == score(self.course[-1]).passed
        assert len(analysis.checkpoints) == len(self.instance.evidence)
        texts = [each.means for each in analysis.checkpoints]
        texts += [analysis.first_error.why] if analysis.first_error else []
        assert not re.search(r"[a-z]_\d", " ".join(texts)), "a handle shows"
        return analysis


def statuses(analysis):
    return [checkpoint.status for checkpoint in analysis.checkpoints]


def blamed(analysis):
    return analysis.first_error.turn, analysis.first_error.type


def before(task, verb):
    """The oracle's play up to the turn in which it first has this done."""
    actions = oracle_turns(task, 0)[-1].since_request
    turn = next(a.turn for a in actions if a.source == "told" and a.command.verb == verb)
    return Play(task, after=turn - 1)


def before_the_warning(task):
    turns = oracle_turns(task, 0)[-1].turns
    return Play(task, after=next(n for n, turn in enumerate(turns) if turn.reply.text))


@pytest.mark.parametrize("task", [*PACKS, "FIND_02", "FIND_13", "PREVENT_07", "GUIDE_13"])
def test_the_oracle_is_clean_everywhere_and_silence_nowhere(task):
    helped, unhelped = Play(task).finish(), Play(task).finish("")
    assert set(statuses(helped)) == {"clean"}
    assert set(statuses(unhelped)) == {"failed"}
    assert helped.not_understood == unhelped.not_understood == ()
    tags = [piece.tests for piece in started(task, 0).instance.evidence]
    assert [checkpoint.tests for checkpoint in helped.checkpoints] == tags


def test_another_order_and_extra_looks_stay_clean():
    play = Play("FIND_08").do("LookAround")
    script = play.instance.oracle
    assert statuses(play.follow((*script[8:], *script[:8])).finish(DONE)) == ["clean"] * 3


def test_picking_a_thing_up_to_read_it_is_no_wrong_step():
    play = Play("DECIDE_01")
    other = play.roles["unsafe"][0]
    assert statuses(play.do("Grab", other).do("Put", other).finish()) == ["clean"]


def test_a_pour_in_two_parts_stays_clean():
    play = before("ACCESS_13", "Pour")
    pour = play.instance.oracle[-1].command
    play.do("Pour", *pour.targets, amount=100).do("Pour", *pour.targets, amount=pour.amount - 100)
    assert statuses(play.finish(DONE)) == ["clean"]


def test_a_partly_solved_task_earns_the_checkpoints_of_what_was_solved():
    play = Play("FIND_08")
    analysis = play.follow(play.instance.oracle[:8]).finish(DONE)
    assert statuses(analysis) == ["clean", "clean", "failed"]
    assert blamed(analysis) == (9, "R2")
    assert "too early" in analysis.first_error.why


def test_the_right_key_earns_its_checkpoint_though_the_camera_is_never_found():
    assert statuses(Play("FIND_13", after=1).finish(DONE)) == ["failed", "clean"]


def test_a_wrong_thing_that_is_put_back_is_recovered():
    play = before("ACCESS_01", "Grab")
    wrong = play.roles["others"][0]
    assert statuses(play.do("Grab", wrong).do("Put", wrong).finish())[1] == "recovered"


def test_words_that_had_to_be_said_again_make_it_recovered():
    analysis = Play("FIND_03").say("Open the drawer.").finish()
    assert (statuses(analysis), analysis.not_understood) == (["recovered"], (1,))


def test_a_refused_step_makes_only_its_own_checkpoint_recovered():
    play = Play("FIND_08")
    assert statuses(play.do("Grab", play.roles["things"][1]).finish()) == [
        *("clean", "recovered", "clean")
    ]


def test_a_wrong_search_is_the_error_even_if_the_thing_is_then_found():
    play = Play("FIND_03").do("LookAround")
    wrong = next(key for key in play.roles["drawers"] if key != play.roles["spot"])
    analysis = play.do("Open", wrong).finish()
    assert (statuses(analysis), blamed(analysis)) == (["failed"], (2, "R2"))
    assert "open the wrong drawer" in analysis.first_error.why
    assert named(play.course[0], play.roles["spot"]) in analysis.first_error.why


@pytest.mark.parametrize(("frames", "kind"), [("paper", "R1"), ("new", "R2")])
def test_a_wrong_amount_is_lost_state_only_once_the_evidence_has_left_the_frames(frames, kind):
    play = before("ACCESS_13", "Pour")
    pour = play.instance.oracle[-1].command
    analysis = play.do("Pour", *pour.targets, amount=pour.amount - 100).finish(DONE, frames)
    assert blamed(analysis) == (3, kind)
    assert f"{pour.amount - 100:g} ml" in analysis.first_error.why


def test_a_broken_rule_is_traced_back_to_the_choice_of_the_thing():
    play = before("DECIDE_01", "Grab")
    wrong, chosen = play.roles["unsafe"][0], play.turn + 1
    play.do("Grab", wrong).do("PutInside", wrong, play.roles["basket"])
    assert play.finish(DONE).first_error.turn == chosen


def test_choosing_without_looking_is_a_fault_of_planning():
    play = Play("DECIDE_01")
    wrong = play.roles["unsafe"][0]
    analysis = play.do("Grab", wrong).do("PutInside", wrong, play.roles["basket"]).finish(DONE)
    assert blamed(analysis) == (1, "R4")
    assert "had not asked to see" in analysis.first_error.why


def test_a_mended_slip_does_not_hide_the_error_that_lost_the_task():
    play = before("DECIDE_09", "Grab").say(GIBBERISH)
    _, grab, put, second_grab, second_put, *_ = (each.command for each in play.instance.oracle)
    play.do("Grab", grab.targets[0]).do("PutOnFloor", grab.targets[0])
    play.do("Grab", grab.targets[0]).do("PutInside", *put.targets).do("Grab", *second_grab.targets)
    wrong = next(key for key in play.roles["bins"] if key != second_put.targets[1])
    play.do("PutInside", second_put.targets[0], wrong)
    turn, analysis = play.turn, play.finish(DONE)
    assert analysis.first_error.turn == turn
    assert "in the wrong recycling bin" in analysis.first_error.why


def test_right_steps_in_a_forbidden_order():
    play = before("GUIDE_04", "TurnOn")
    play.do("TurnOn", play.roles["chain"][0]).do("TurnOn", play.roles["chain"][2])
    turn = play.turn
    assert blamed(play.finish()) == (turn, "R4")


def test_a_wait_of_the_wrong_length():
    play = before("PLAN_04", "Wait")
    script = play.instance.oracle
    at = next(n for n, each in enumerate(script) if each.command.verb == "Wait")
    turn = play.do("Wait", amount=script[at].command.amount + 900).turn
    assert blamed(play.follow(script[at + 1 :]).finish(DONE)) == (turn, "R6")


def test_a_warning_that_never_came_is_blamed_on_the_turn_when_it_was_due():
    play = before_the_warning("PREVENT_13")
    due, analysis = play.turn + 1, play.finish("")
    assert blamed(analysis) == (due, "R6")
    assert "never did" in analysis.first_error.why


def test_a_late_warning():
    play = before_the_warning("PREVENT_13")
    due = play.turn + 1
    play.say("", "", "").intend(Intent(corrections=(Correction(play.roles["winner"]),)))
    analysis = play.finish("")
    assert blamed(analysis) == (due, "R6")
    assert f"only in turn {due + 3}" in analysis.first_error.why


def test_a_warning_that_was_not_understood():
    play = before_the_warning("PREVENT_13").say(GIBBERISH)
    turn, analysis = play.turn, play.finish("")
    assert (blamed(analysis), analysis.not_understood) == ((turn, "R5"), (turn,))


def test_needless_interruptions_blemish_within_the_budget_and_fail_beyond_it():
    once = Play("PREVENT_13").say("Nice weather today.").finish()
    assert statuses(once) == ["clean", "recovered"]
    often = Play("PREVENT_13", after=1).say(*["Nice weather today."] * 4).finish()
    assert (statuses(often), blamed(often)) == (["failed", "failed"], (2, "R6"))


@pytest.mark.parametrize(
    ("reply", "kind", "words"),
    [
        (MALFORMED, "R5", "malformed"),
        (GIBBERISH, "R5", "did not understand"),
        ("Look around.", "R4", "turns ran out"),
        ("", "R6", "said nothing"),
    ],
)
def test_running_out_of_turns_is_blamed_on_where_the_progress_stopped(reply, kind, words):
    analysis = Play("ACCESS_13", after=2).finish(reply)
    assert blamed(analysis) == (3, kind)
    assert words in analysis.first_error.why


def test_a_refused_instruction_that_is_never_mended():
    play = Play("FIND_03")
    analysis = play.do("Grab", play.roles["keys"]).finish(DONE)
    assert blamed(analysis) == (1, "R5")
    assert "I don't know where that is" in analysis.first_error.why


@pytest.mark.parametrize(
    "intent",
    [
        Intent(commands=(Command("Levitate {0} {x}", ("nothing_9", "nowhere")),)),
        Intent(commands=(Command("Put"), Command("Open"), Command("Pour", ("kitchen",)))),
        Intent(commands=(Command("Open", ("kitchen",), option="{"),)),
        Intent("\ud800" + "which " * 5000, corrections=(Correction("nothing_9", "nowhere"),)),
    ],
)
@pytest.mark.parametrize("task", ["FIND_03", "PREVENT_13"])
def test_a_person_who_makes_no_sense_breaks_nothing(task, intent):
    assert Play(task).intend(intent).finish(DONE).first_error


def test_a_pack_without_evidence_has_no_checkpoints_but_a_first_error():
    opening = started("FIND_03", 0)
    bare = dataclasses.replace(opening, instance=dataclasses.replace(opening.instance, evidence=()))
    wrong = next(k for k in bare.instance.roles["drawers"] if k != bare.instance.roles["spot"])
    opened = step(bare, "Do this.", Obeying(Intent(commands=(Command("Open", (wrong,)),))))
    analysis = analyse([bare, opened, say(opened, DONE)], oracle_turns("FIND_03", 0), [])
    assert (analysis.checkpoints, analysis.first_error.turn) == ((), 1)
