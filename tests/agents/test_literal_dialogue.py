import json
from dataclasses import replace

import pytest

from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.protocol import MAX_SPEECH_CHARS, Correction, Cue, Human, InputError, Intent
from support.percepts import (
    SMALL_PRINT,
    Talk,
    accessibility,
    brief,
    cooking,
    decision,
    finding,
    holding,
    home,
    loose,
    prevention,
)

KEYS = loose("keys", 2.1, 3, parent="drawer_21", relation="inside", in_view=True)


def opened(percept, handle):
    things = (replace(t, states=("open",)) if t.handle == handle else t for t in percept.things)
    return replace(percept, things=tuple(things))


def test_is_a_human_whose_memory_is_json():
    assert isinstance(LiteralHuman(), Human)
    talk = Talk(cooking())
    talk.say("Pick up the spoon.")
    assert json.loads(talk.memory)["focus"] == [["spoon"]]
    with pytest.raises(InputError, match="not the literal person's memory"):
        LiteralHuman().respond(Cue("Stop.", cooking()), "[1]")


@pytest.mark.parametrize("more", ["", " Open it and grab them.", " Take your keys and close it."])
def test_takes_the_keys_once_they_are_seen(more):
    talk = Talk(finding())
    intent = talk.say(f"They're in the top drawer under the toaster.{more}")
    assert (brief(intent), intent.look_again) == ("Open drawer_21", True)
    intent = talk.say("", opened(finding(KEYS), "drawer_21"))
    assert brief(intent) == "Grab keys" + "; Close drawer_21" * ("close" in more)
    assert not intent.look_again


def test_says_when_the_keys_are_not_there_and_goes_on_from_that_drawer():
    talk = Talk(finding())
    talk.say("They're in the top drawer under the kettle. If not, try the one below.")
    assert talk.say("", opened(finding(), "drawer_11")) == Intent("I can't see them here.")
    assert brief(talk.say("Sorry, try the drawer below that one.")) == "Open drawer_12"


def test_praise_does_not_make_them_forget_to_look():
    talk = Talk(finding())
    talk.say("They're in the top drawer under the toaster.")
    assert talk.say("Good, keep going.") == Intent(look_again=True)
    assert brief(talk.say("", opened(finding(KEYS), "drawer_21"))) == "Grab keys"


@pytest.mark.parametrize(
    "answers",
    [
        ["The kitchen.", "The left stack.", "The top one."],
        ["Under the kettle.", "Top."],
        ["It's the top one, just left of the sink."],
        ["Sorry! The top drawer under the kettle, please."],
        ["The one under the kettle", "Open the top one."],
    ],
)
def test_answers_narrow_the_remembered_step(answers):
    talk = Talk(finding())
    intent = talk.say("Open the drawer.")
    for answer in answers:
        assert not intent.commands
        assert intent.speech.startswith("Which drawer")
        intent = talk.say(answer)
    assert brief(intent) == "Open drawer_11"


def test_does_the_steps_before_a_question_and_the_rest_after_its_answer():
    talk = Talk(cooking())
    intent = talk.say("Open the fridge, put the jar in it and close the door.")
    assert (brief(intent), intent.speech) == ("Open fridge", "Which jar do you mean?")
    intent = talk.say("The red one.", opened(cooking(), "fridge"))
    assert brief(intent) == "Grab jar_2; PutInside jar_2 fridge; Close fridge"


@pytest.mark.parametrize(
    "words", ["Open the fridge and take the milk.", "Get the milk from the fridge."]
)
def test_a_step_about_something_unseen_waits_for_another_look(words):
    milk = loose("carton", 0.3, 3, parent="fridge", relation="inside", text="Milk")
    talk = Talk(home())
    intent = talk.say(words)
    assert (brief(intent), intent.look_again) == ("Open fridge", True)
    waiting = talk.memory
    assert brief(talk.say("", opened(home(milk), "fridge"))) == "Grab carton"
    talk.memory = waiting
    intent = talk.say("", opened(home(), "fridge"))
    assert intent.speech.startswith("I can't see the milk")
    assert not intent.commands
    assert not intent.look_again


def test_left_and_right_are_judged_after_the_walk_that_comes_first():
    talk = Talk(accessibility())
    intent = talk.say("Walk two steps and pick up the leftmost tin.")
    assert (brief(intent), intent.look_again) == ("Forward 1.2", True)
    assert brief(talk.say("", replace(accessibility(), position=(2, 1.8)))) == "Grab tin_5"


@pytest.mark.parametrize(
    "words",
    [
        "Take the one without peanuts.",
        "Pick the right one.",
        "Take the cheapest.",
        "Read me the label.",
        "What does it say?",
    ],
)
def test_gives_the_reason_for_what_they_cannot_read(words):
    talk = Talk(decision())
    talk.say("Show me the green box.")
    intent = talk.say(words)
    assert not intent.commands
    assert SMALL_PRINT in intent.speech


def test_shows_the_next_one_and_takes_that_one():
    talk = Talk(decision())
    talk.say("Show me the red box.")
    assert brief(talk.say("Now the next one.")) == "LookAt box_2"
    assert brief(talk.say("Thanks. Now the purple one.")) == "LookAt box_5"
    assert brief(talk.say("That one is safe. Take it.")) == "Grab box_5"


@pytest.mark.parametrize(
    "words",
    [
        "Stop, don't pour that one.",
        "Skip the blue carton.",
        "Leave that out, it's expired.",
        "Don't add it!",
        "Wait! That carton is expired.",
        "Stop! Put it back.",
        "Hold on — the oats expired last week. Don't pour them into the bowl.",
        "Stop pouring that!",
        "Not that one!",
        "Don't put that in the bowl.",
        "Set that one aside and continue with the others.",
    ],
)
def test_a_warning_leaves_out_what_is_in_hand(words):
    intent = Talk(prevention()).say(words)
    assert (intent.corrections, brief(intent)) == ((Correction("carton_2"),), "Put carton_2")
    assert not intent.halt


@pytest.mark.parametrize("words", ["Not that carton, the green one.", "Use the green one instead."])
def test_a_replacement_is_one_correction(words):
    assert Talk(prevention()).say(words).corrections == (Correction("carton_2", "carton_3"),)


def test_that_is_the_last_thing_named_until_the_routine_moves_on():
    talk = Talk(prevention())
    assert talk.say("The purple carton is old. Don't use it.").corrections == (
        Correction("carton_5"),
    )
    assert talk.say("Don't pour that!", prevention(in_hand=3)).corrections == (
        Correction("carton_3"),
    )


@pytest.mark.parametrize("words", ["Stop", "Wait!", "Hold on a moment."])
def test_a_bare_stop_halts_and_asks(words):
    intent = Talk(prevention()).say(words)
    assert (intent.halt, intent.corrections, intent.speech[-1]) == (True, (), "?")


@pytest.mark.parametrize(
    "words",
    [
        "Carry on.",
        "Great job, keep going!",
        "That one is not expired.",
        "Don't forget the sugar.",
        "Looks good so far.",
    ],
)
def test_praise_and_explanations_change_nothing(words):
    assert Talk(prevention()).say(words) == Intent()


def test_frees_the_hand_that_is_no_longer_needed():
    intent = Talk(holding(cooking(), "bowl", "spoon")).say("Pour the oats into the bowl.")
    assert brief(intent) == "Put spoon; Grab jar_1; Pour bowl jar_1"


def test_opens_the_oven_to_take_something_out():
    pie = loose("pie", 3.3, 3, parent="oven", relation="inside")
    assert brief(Talk(home(pie)).say("Take the pie out of the oven.")) == "Open oven; Grab pie"


def test_says_what_they_hold_and_what_they_cannot_do():
    percept = holding(cooking(), "spoon")
    assert Talk(percept).say("What are you holding?") == Intent("I'm holding the spoon.")
    seated = replace(percept, verbs=tuple(verb for verb in percept.verbs if verb.name != "Squat"))
    assert Talk(seated).say("Crouch down.") == Intent("Sorry, I can't do that.")


def test_overlong_speech_is_cut_with_a_notice():
    words = "Open the fridge. " + "Good. " * MAX_SPEECH_CHARS + "Open the oven."
    intent = Talk(home()).say(words)
    assert brief(intent) == "Open fridge"
    assert "only caught the first part" in intent.speech


def test_a_bare_name_after_pouring_is_the_next_thing_to_pour():
    talk = Talk(cooking())
    talk.say("Pour the oats into the bowl and put the jar back.")
    assert brief(talk.say("Now the raisins.")) == "Grab jar_2; Pour bowl jar_2"


def test_them_is_everything_just_picked_up():
    intent = Talk(cooking()).say("Take both meals and put them on the table.")
    assert brief(intent) == "Grab meal_1; Grab meal_2; Put meal_1 table; Put meal_2 table"


def test_a_colour_word_in_the_print_is_not_taken_for_the_colour():
    cartons = (
        loose("carton_1", 1.6, color="red", text="Orange juice"),
        loose("carton_2", 1.8, color="orange", text="Apple juice"),
    )
    assert brief(Talk(home(*cartons)).say("Take the orange juice.")) == "Grab carton_1"
    assert brief(Talk(home(*cartons)).say("Take the orange carton.")) == "Grab carton_2"


def test_steps_already_done_are_not_repeated_when_the_place_is_settled_later():
    talk = Talk(finding())
    assert brief(talk.say("They're in the drawer under the kettle. Turn around.")) == "Turn 180"
    assert brief(talk.say("The top one.")) == "Open drawer_11"
