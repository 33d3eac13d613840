"""What the literal person makes of words, given what they hold, have done and have seen."""

from dataclasses import replace

import pytest

from interactive_world.episode.loop import start, step
from interactive_world.episode.oracle import Oracle
from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.protocol import Command
from support.percepts import (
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
    thing,
)

BANANAS = loose("bananas", 2.7, 3, parent="counter_3", in_view=True)


def after(percept, verb, *targets):
    return replace(percept, finished=(Command(verb, targets),))


@pytest.mark.parametrize("words", ["Put it down.", "Set it down there.", "Put the bowl here."])
def test_puts_a_thing_down_where_they_were_sent_in_an_earlier_turn(words):
    percept = after(holding(cooking(), "bowl"), "Walk", "side_table")
    assert brief(Talk(percept).say(words)) == "Put bowl side_table"


def test_here_is_the_table_that_they_stand_at_and_there_needs_a_place():
    percept = holding(cooking(), "meal_1")
    assert brief(Talk(percept).say("Put it down here.")) == "Put meal_1 table"
    intent = Talk(percept).say("Put it over there.")
    assert (brief(intent), intent.speech) == ("", "Where should I put it?")


def test_a_jar_put_down_is_one_in_hand():
    third = loose("jar_3", 1.3, can="pour", text="Coconut")
    kitchen = replace(cooking(), things=(*cooking().things, third))
    intent = Talk(holding(kitchen, "jar_1", "jar_2")).say(
        "Put both jars down, and then tip in the coconut."
    )
    assert brief(intent) == "Put jar_2; Put jar_1; Grab jar_3; Pour bowl jar_3"
    assert not intent.speech
    intent = Talk(holding(kitchen, "jar_2")).say("Put that jar down. Fetch the wooden spoon.")
    assert (brief(intent), intent.speech) == ("Put jar_2; Grab spoon", "")


@pytest.mark.parametrize(
    "words",
    ["Next comes the raisins.", "Now we need the raisins.", "The second ingredient is raisins."],
)
def test_it_is_what_was_just_named_rather_than_what_is_held(words):
    intent = Talk(holding(cooking(), "jar_1")).say(f"{words} Pour it into the bowl.")
    assert brief(intent) == "Grab jar_2; Pour bowl jar_2"


def test_asks_whether_it_is_the_bowl_or_the_spoon():
    talk = Talk(holding(cooking(), "spoon"))
    intent = talk.say("Stir the bowl with the spoon, then put it on the side table.")
    assert (brief(intent), intent.speech) == (
        "Stir bowl spoon",
        "Do you mean the bowl or the spoon?",
    )
    assert brief(talk.say("The bowl.")) == "Grab bowl; Put bowl side_table"


def test_them_is_the_dishes_spoken_of_one_at_a_time():
    talk = Talk(cooking())
    talk.say("Show me the lasagne.")
    talk.say("Show me the fish pie.")
    assert brief(talk.say("Pick them up.")) == "Grab meal_1; Grab meal_2"


def test_a_neighbour_of_a_held_thing_is_judged_only_once_it_is_back():
    talk = Talk(holding(decision(), "box_2"))
    assert not talk.say("Take the box to its right.").commands
    talk = Talk(holding(decision(), "box_2"))
    assert brief(talk.say("Put it down and take the one to its right.")) == "Put box_2"
    assert brief(talk.say("", decision())) == "Grab box_3"


def test_before_puts_its_step_last():
    pie = loose("pie", 3.3, 3, parent="oven", relation="inside")
    oven = replace(home().by_handle["oven"], states=("open",))
    talk = Talk(home(pie, oven))
    talk.say("Look at the oven.")
    assert brief(talk.say("Before you shut it, take the pie out.")) == "Grab pie; Close oven"


@pytest.mark.parametrize(
    "words",
    [
        "Check the date before you pour it.",
        "Stop before you pour that into the bowl!",
        "Before you pour it in, put it back.",
    ],
)
def test_a_warning_with_before_never_pours(words):
    intent = Talk(prevention()).say(words)
    assert intent.halt or intent.commands
    assert "Pour" not in brief(intent)


def test_after_does_not_repeat_what_is_done():
    percept = after(holding(cooking(), "jar_1"), "Pour", "bowl", "jar_1")
    assert brief(Talk(percept).say("After you pour the oats, put the jar back.")) == "Put jar_1"


@pytest.mark.parametrize(
    "order", ["Whizz everything up", "Jiggle it until it is loose", "Blanch almonds", "Sift flour"]
)
def test_an_unknown_order_is_never_passed_over_in_silence(order):
    assert order.lower().split()[0] in Talk(cooking()).say(f"Pick up the spoon. {order}.").speech


def test_a_hint_gets_a_question_and_no_action():
    intent = Talk(cooking()).say("The lasagne should go in the oven now.")
    assert (brief(intent), intent.speech) == ("", "Should I do something now? Tell me what.")


@pytest.mark.parametrize("clause", ["where the rolling pin is", "where you keep the cutlery"])
def test_a_relative_clause_is_no_question(clause):
    intent = Talk(finding()).say(f"Try the bottom drawer under the toaster, {clause}.")
    assert (brief(intent), intent.speech) == ("Open drawer_23", "")


def test_looks_round_once_for_a_landmark():
    talk = Talk(finding())
    words = "Go to the kitchen and find the bananas. "
    words += "Your keys are in the third drawer down, just below them."
    assert brief(talk.say(words)) == "Walk kitchen"
    there = {"room": "kitchen", "position": (2, 2)}
    intent = talk.say("", finding(**there))
    assert (brief(intent), intent.look_again) == ("LookAround", True)
    looking = talk.memory
    assert brief(talk.say("", finding(BANANAS, **there))) == "Walk bananas; Open drawer_33"
    talk.memory = looking
    intent = talk.say("", finding(**there))
    assert (brief(intent), intent.speech) == ("", "I can't see the bananas from here.")
    assert not intent.look_again


def test_looks_round_for_a_thing_not_yet_seen_only_with_sight():
    talk = Talk(home())
    assert brief(talk.say("Pick up the oats.")) == "LookAround"
    assert brief(talk.say("", cooking())) == "Grab jar_1"
    assert not Talk(home(sighted=False)).say("Pick up the oats.").commands


def test_a_phrase_that_would_not_read_back_is_not_echoed():
    talk = Talk(finding())
    talk.say("Go to the sink.")
    intent = talk.say("Open the third drawer down, just below it.")
    assert intent.speech == "I can't tell which drawer you mean."


def test_a_tin_is_no_trash_can():
    percept = home(thing("bin", (1, 1, 0.3), names=("trash can",)), sighted=False)
    assert not Talk(percept).say("Pick up the tin.").commands


def test_looking_down_away_from_any_table_scans_the_floor():
    assert brief(Talk(replace(accessibility(), position=(0, 0))).say("Look down.")) == "LookScan"


@pytest.mark.parametrize("seed", range(3))
def test_looking_down_at_a_real_table_looks_at_it(seed):
    episode = start("ACCESS_01", seed)
    while not Oracle().advise(episode).text.startswith(("Show", "Pick")):
        episode = step(episode, Oracle().advise(episode), LiteralHuman())
    action = step(episode, "Look down.", LiteralHuman()).actions[-1]
    assert action.outcome.ok
    assert action.command.verb == "LookAt"
    assert "table" in action.command.targets[0]


@pytest.mark.parametrize(
    ("words", "commands"),
    [
        ("The red box has almonds. Put this one in the basket.", "PutInside box_5 basket"),
        (
            "The red box has nuts, but this one is fine. Put it in the basket.",
            "PutInside box_5 basket",
        ),
        ("It has no nuts, unlike the red box. Put it in the basket.", "PutInside box_5 basket"),
        ("The red box has almonds. Put it in the basket.", ""),
        ("The red box is safe. Put that one in the basket.", ""),
    ],
)
def test_never_guesses_between_the_box_in_hand_and_the_box_just_named(words, commands):
    intent = Talk(holding(decision(), "box_5")).say(words)
    assert brief(intent) == commands
    assert intent.speech == ("" if commands else "Do you mean the purple box or the red box?")


def test_echoes_the_missing_thing_without_where_it_was_to_go():
    intent = Talk(accessibility()).say("Put the milk in the fridge.")
    assert intent.speech == "I can't find the milk."
