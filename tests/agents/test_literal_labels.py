"""Things that go by a number or a code that is printed on them."""

import pytest

from support.percepts import Talk, brief, home, row

NUMBERS = ("Parcel 6", "Parcel 12", "Parcel 2", "Parcel 40", "Parcel 1")
CODES = ("X1", "X5", "B5", "X12", "C3")


@pytest.mark.parametrize(
    ("texts", "words", "done"),
    [
        (NUMBERS, "Pick up box 12.", "Grab box_2"),
        (NUMBERS, "Pick up box number 2 and put it on the table.", "Grab box_3; Put box_3 table"),
        (NUMBERS, "Show me the box marked 40.", "LookAt box_4"),
        (NUMBERS, "Take the box numbered 1, please.", "Grab box_5"),
        (CODES, "Pick up the box labelled X5.", "Grab box_2"),
        (CODES, "Pick up box B5.", "Grab box_3"),
        (CODES, "Show me the X12 box.", "LookAt box_4"),
    ],
)
def test_a_printed_number_picks_a_thing_out(texts, words, done):
    assert brief(Talk(home(*row("box", "read", texts=texts))).say(words)) == done


def test_a_number_that_they_cannot_read_is_not_taken_for_a_place_in_the_row():
    boxes = row("box", "read", unreadable="I can't read it.")
    assert not Talk(home(*boxes)).say("Pick up box 2.").commands
