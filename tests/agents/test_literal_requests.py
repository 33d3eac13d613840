"""Instructions that are put as statements, and speech that must not pass in silence."""

from dataclasses import replace

import pytest

from interactive_world.human_agent.literal.speech import UNSURE
from interactive_world.protocol import Command, Intent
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
    thing,
)

ROW = "There are five tins in a row in front of you."


def oven(*states, inside=""):
    def changed(thing):
        if thing.handle == inside:
            return replace(thing, parent="oven", relation="inside")
        return replace(thing, states=states) if thing.handle == "oven" else thing

    return replace(cooking(), things=tuple(map(changed, cooking().things)))


@pytest.mark.parametrize(
    "order", ["Go ahead and pick that one up.", "Pick them up.", "Take the lentils."]
)
@pytest.mark.parametrize(
    ("place", "tin"),
    [
        ("second from the left", 2),
        ("the second from the right", 4),
        ("on the far left", 1),
        ("last in the row", 5),
        ("fourth in the row", 4),
    ],
)
def test_a_place_in_a_row_introduces_a_thing(place, tin, order):
    intent = Talk(accessibility()).say(f"{ROW} The lentils are {place}. {order}")
    assert (brief(intent), intent.speech) == (f"Grab tin_{tin}", "")


@pytest.mark.parametrize("before", [ROW, "The middle tin is soup."])
@pytest.mark.parametrize("order", ["Pick that one up.", "Take it.", "Pick them up."])
@pytest.mark.parametrize("statement", ["sit two along", "are ninth from the left"])
def test_a_pronoun_after_a_statement_not_followed_draws_a_question(before, statement, order):
    talk = Talk(accessibility())
    intent = talk.say(f"{before} The lentils {statement}. {order}")
    assert (brief(intent), intent.speech) == ("", "Which tin do you mean?")
    assert brief(talk.say("The second from the left.")) == "Grab tin_2"


@pytest.mark.parametrize(
    ("states", "words", "commands"),
    [
        (
            "open on",
            "Make sure the oven door is shut, then give it another seven and a half minutes.",
            "Close oven; Wait 450",
        ),
        ("closed on", "Make sure the oven door is shut, then wait a minute.", "Wait 60"),
        ("open on", "Check that the oven is switched off.", "TurnOff oven"),
        ("open off", "Ensure the oven is on and the door is closed.", "TurnOn oven; Close oven"),
        ("open on", "Please make sure the oven isn't open.", "Close oven"),
        ("open on", "Keep the oven shut for 5 more minutes.", "Close oven; Wait 300"),
        ("closed off", "Turn the oven on and keep the door shut.", "TurnOn oven"),
        ("closed off", "Turn the oven on. Make sure it's on.", "TurnOn oven"),
        ("closed off", "Keep the fridge open.", "Open fridge"),
        ("open on", "Make sure the fish pie is in the oven.", "Grab meal_2; PutInside meal_2 oven"),
        ("open on", "Make sure the fish pie is on the table.", "Grab meal_2; Put meal_2 table"),
        ("closed on", "Keep the lasagne in the oven for 2 more minutes.", "Wait 120"),
        ("open on", "Make sure the oven is shut later.", ""),
        ("open on", "Make sure you shut the oven.", "Close oven"),
    ],
)
def test_a_wanted_state_is_brought_about_unless_it_holds(states, words, commands):
    intent = Talk(oven(*states.split(), inside="meal_1")).say(words)
    assert (brief(intent), intent.speech) == (commands, "")


@pytest.mark.parametrize(
    "remark", ["No peanuts are listed.", "Peanuts are not listed.", "The text is clear now."]
)
def test_a_remark_about_no_thing_leaves_it_meaning_what_they_hold(remark):
    intent = Talk(holding(decision(), "box_2")).say(f"{remark} Put it in the basket.")
    assert brief(intent) == "PutInside box_2 basket"


def test_says_when_a_wanted_state_holds_already():
    assert Talk(cooking()).say("Make sure the oven is off.") == Intent("It already is.")


@pytest.mark.parametrize(
    "words", ["Keep that in mind.", "Keep an eye on the oven.", "Keep your hand on the table."]
)
def test_a_figure_of_speech_puts_nothing_anywhere(words):
    assert not Talk(holding(cooking(), "bowl")).say(words).commands


@pytest.mark.parametrize(
    "words",
    [
        "Let me have a closer look at the fish pie's label.",
        "Let me take a quick look at the fish pie.",
        "Can I get a better look at the fish pie's cooking instructions?",
        "Could I see the fish pie?",
        "I'd like to see the label on the fish pie.",
        "I need a closer look at the fish pie.",
        "Have a good look at the fish pie.",
    ],
)
def test_a_wish_to_see_is_an_order_to_show(words):
    assert brief(Talk(cooking()).say(words)) == "LookAt meal_2"


@pytest.mark.parametrize(
    ("words", "then"),
    [
        ("It goes on the table as well.", "; Put meal_1 table"),
        ("The lasagne needs to go on the table.", "; Put meal_1 table"),
        ("It belongs in the fridge.", "; PutInside meal_1 fridge"),
        ("It goes on the table. Put it there.", "; Put meal_1 table"),
        ("That goes in later.", ""),
        ("It goes in the fridge later.", ""),
        ("It goes in the fridge in ten minutes.", ""),
        ("It goes in the fridge once it has cooled.", ""),
        ("It goes in the fridge, but not yet.", ""),
        ("The fish pie goes on the table.", ""),
    ],
)
def test_where_a_thing_goes_is_an_order_about_what_they_take(words, then):
    intent = Talk(oven("open", inside="meal_1")).say(f"Time to take the lasagne out. {words}")
    assert brief(intent) == f"Grab meal_1{then}"


def test_where_a_thing_goes_is_an_order_about_what_they_hold():
    intent = Talk(holding(cooking(), "meal_2")).say("That goes in the oven.")
    assert brief(intent) == "PutInside meal_2 oven"


@pytest.mark.parametrize(
    "lead", ["Once that's done,", "Great. When you're done,", "After you've done that,"]
)
def test_once_that_is_done_is_followed_only_with_nothing_pending(lead):
    words = f"{lead} turn on the oven."
    assert brief(Talk(cooking()).say(words)) == "TurnOn oven"
    busy = replace(cooking(), pending=(Command("Wait", (), 60),))
    assert Talk(busy).say(words) == Intent()


@pytest.mark.parametrize(
    "order",
    [
        "Look for the bananas and open the drawer right underneath them, the one with batteries",
        "Open the top drawer under the bananas",
    ],
)
def test_looks_for_a_landmark_in_the_room_that_was_given(order):
    talk = Talk(finding())
    intent = talk.say(f"Don't worry, they're in the kitchen. {order}.")
    assert (brief(intent), intent.speech) == ("Walk kitchen", "")
    there = {"room": "kitchen", "position": (2, 2)}
    assert brief(talk.say("", finding(**there))) == "LookAround"
    bananas = loose("bananas", 2.7, 3, parent="counter_3", in_view=True)
    assert brief(talk.say("", finding(bananas, **there))).endswith("Open drawer_31")


def test_never_asks_for_a_room_that_was_given():
    intent = Talk(finding()).say("They're in the kitchen. Open the drawer with the batteries.")
    assert "Which drawer" in intent.speech
    assert "room" not in intent.speech


@pytest.mark.parametrize(
    "words",
    [
        "Reach out a little.",
        "The lasagne wants a spell in the oven.",
        "Let me get my bearings.",
        "Make sure the oven is hot.",
        "I want the lasagne warmed through.",
        "The oven should be on.",
    ],
)
def test_speech_that_leads_to_nothing_is_not_met_with_silence(words):
    intent = Talk(cooking()).say(words)
    assert not intent.commands
    assert intent.speech in (UNSURE, "Should I do something now? Tell me what.")


@pytest.mark.parametrize(
    "words",
    [
        "Well done, you're doing great!",
        "The lasagne needs 18 minutes.",
        "That goes in later.",
        "It should be ready in ten minutes.",
        "The lasagne needs 18 minutes. Once that's done, take it out.",
        "Let me know when it beeps.",
    ],
)
def test_praise_explanations_and_previews_get_no_reply(words):
    assert Talk(cooking()).say(words) == Intent()


def test_those_is_the_one_box_just_spoken_of_whatever_others_came_up():
    talk = Talk(decision())
    first, second = (t for t in decision().things if t.handle in ("box_1", "box_2"))
    talk.say(f"Show me the {first.color} box.")
    intent = talk.say(f"The {second.color} box has no milk. Put those in the basket.")
    assert {command.targets[0] for command in intent.commands} == {"box_2"}


def test_a_second_thing_named_after_a_put_goes_to_the_same_place():
    intent = Talk(cooking()).say("Now put the lasagne in the oven, and then the fish pie too.")
    assert [command.verb for command in intent.commands].count("PutInside") == 2


@pytest.mark.parametrize(
    ("states", "words", "commands"),
    [
        (("open", "off"), "Turn the oven on.", "TurnOn oven"),
        (("open", "on"), "Wait 2 minutes.", "Wait 120"),
        (("open", "off"), "Wait 2 minutes.", "Wait 120"),
        (("closed", "on"), "Wait 2 minutes.", "Wait 120"),
    ],
)
def test_an_oven_left_open_is_not_shut_unasked(states, words, commands):
    assert brief(Talk(oven(*states)).say(words)) == commands


def test_a_microwave_is_shut_since_it_cannot_start_otherwise():
    microwave = thing("microwave", (2.7, 3, 1.1), can="open contain switch heat", states=("open",))
    intent = Talk(home(microwave)).say("Turn on the microwave.")
    assert brief(intent) == "Close microwave; TurnOn microwave"


@pytest.mark.parametrize(
    "words",
    [
        "Almonds in that one, I'm afraid. Let me see the back of the blue box.",
        "Whey powder in this one. Same again with the blue box, please.",
        "That one contains pecans, so that's no good either. Now do the same with the blue box.",
        "Cashews in that one. Let's try the blue box next.",
    ],
)
def test_a_look_is_repeated_on_the_next_thing_after_a_remark(words):
    talk = Talk(decision())
    talk.say("Show me the red box.")
    assert talk.say(words) == Talk(decision()).say("Show me the blue box.")


@pytest.mark.parametrize(
    ("words", "commands"),
    [
        ("Now the raisins go in. Then stir it with the spoon.", "Pour; Stir"),
        ("Now the raisins go in. Stir the bowl with the spoon.", "Pour; Stir"),
        ("Now the raisins go in. Pour them into the bowl.", "Pour"),
        ("Next come the raisins. Add those to the bowl.", "Pour"),
        ("Oats, then raisins, mixed and served at the table. Pour the raisins in.", "Pour"),
        ("The raisins go in last.", ""),
        ("Now we wait nine minutes.", "Wait"),
        ("Sit tight.", ""),
    ],
)
def test_a_cook_may_narrate_the_steps(words, commands):
    jars = (replace(t, affordances=(*t.affordances, "fill")) for t in cooking().things[-6:-4])
    kitchen = replace(cooking(), things=(*cooking().things[:-6], *jars, *cooking().things[-4:]))
    talk = Talk(kitchen)
    talk.say("Pour the oats into the bowl.")
    done = talk.say(words, holding(kitchen, "jar_1")).commands
    assert "; ".join(c.verb for c in done if c.verb not in ("Grab", "Put")) == commands
    assert ("bowl", "jar_1") not in [c.targets for c in done]
