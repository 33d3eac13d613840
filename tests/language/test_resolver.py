import pytest

from interactive_world.language.context import Context
from interactive_world.language.parser import parse_phrase
from interactive_world.language.resolver import resolve
from support.percepts import decision, finding, home, loose, row


def fitting(words, percept, context=None):
    return " ".join(sorted(resolve(parse_phrase(words), percept, context).handles))


@pytest.mark.parametrize(
    ("words", "handles"),
    [
        ("the refrigerator", "fridge"),
        ("the hallway", "hall"),
        ("the drawer under the toaster", "drawer_21 drawer_22 drawer_23"),
        ("the drawer directly under the toaster", "drawer_21"),
        ("the top drawer to the right of the sink", "drawer_21 drawer_31"),
        ("the top drawer just to the right of the sink", "drawer_21"),
        ("the top drawer next to the sink", "drawer_11 drawer_21"),
        ("the drawer between the sink and the stove, the top one", "drawer_21 drawer_31"),
        ("the middle drawer of the middle stack", "drawer_22"),
        ("the drawer below the top drawer under the kettle", "drawer_12"),
        ("the top drawer under the kettle, right of the sink", ""),
        ("the fourth drawer from the top under the kettle", ""),
        ("the top drawer under the sink", ""),
    ],
)
def test_gives_everything_that_fits(words, handles):
    assert fitting(words, finding()) == handles


def test_a_row_is_counted_from_where_the_person_stands_or_else_from_its_front():
    tins = row("tin")
    behind = home(*tins, position=(2, 1.8), heading_deg=270)
    elsewhere = home(*tins, room="hall", position=(6, 2.5))
    assert fitting("the leftmost tin", behind) == "tin_5"
    assert fitting("the leftmost tin", elsewhere) == "tin_1"


def test_an_unseen_landmark_is_passed_over_and_reported():
    found = resolve(parse_phrase("the top drawer left of the sink, under the blender"), finding())
    assert (found.only, found.doubt) == ("drawer_11", "unseen")


def test_context_never_settles_what_only_the_assistant_can_know():
    context = Context(focus=(("box_3",),))
    assert fitting("the box", decision(), context) == "box_3"
    assert resolve(parse_phrase("the box without peanuts"), decision(), context).only is None


def test_a_jar_just_spoken_of_is_not_the_carton_beyond_the_frame():
    jar = loose("jar_1", 2, color="yellow", in_view=True)
    carton = loose("carton_1", 3.4, 0.4, parent="counter_3", color="yellow", in_view=True)
    context = Context(focus=(("jar_1",),), looking=True)
    assert fitting("the yellow carton", home(jar, carton), context) == "carton_1"
    assert fitting("the yellow carton", home(jar), context) == "jar_1"
