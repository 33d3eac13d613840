"""Comparisons, and the units of what is compared."""

from fractions import Fraction

import pytest

from interactive_world import InputError
from interactive_world.physics.pose import Pose
from interactive_world.physics.scene import Addition
from interactive_world.physics.state import DEGREE, ThingState
from interactive_world.scenes.layout import Design
from interactive_world.scenes.quantities import printed_quantity
from interactive_world.semantics.world import World
from support.worlds import adding, after, formula, home, key_of, true

NAMES = {"tins": ["tin_7", "tin_8", "tin_9"], "budget": ["£0.30"]}


@pytest.fixture(scope="module")
def world():
    table = key_of("dining_table")
    mixture = ("milk", 200), ("oats", 50)
    world = adding(home(), "jug_9", "jug", table, (0, -0.3), contents=mixture)
    world = adding(world, "basket_9", "basket", key_of("prep_counter"))
    tins = [
        Addition(key, Design("tin", text=(("name", price),)), ThingState(Pose(), support))
        for key, price, support in zip(
            NAMES["tins"], ("Only 10p", "£0.20", "£4"), ("basket_9", "basket_9", table), strict=True
        )
    ]
    scene = world.scene.extended(tins)
    world = after(World(scene, scene.initial), "[Wait] 90s", "[Squat]", "[StandUp]", "[Squat]")
    oven = {"running": True, "setting": 200, "temperature": 100 * DEGREE}
    state = world.state.changed({key_of("oven"): oven})
    return World(scene, state, world.now_ms, events=world.events)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(= (amount jug_9) 0.25l)", True),
        ("(= (amount jug_9 milk) (* 4 (amount jug_9 oats)))", True),
        ("(< 190ml (amount jug_9 milk) 210ml)", True),
        ("(< 210ml (amount jug_9 milk) 230ml)", False),
        ("(> (amount jug_9 water) 0)", False),
        ("(= (- (amount jug_9) (amount jug_9 milk)) 5cl)", True),
        ("(= (temperature oven) 212F 100C)", True),
        ('(>= (setting oven) "200 °C")', True),
        ("(= (setting hob) 0)", True),
        ("(= (count (?t - tins) (inside ?t basket_9)) 2)", True),
        ("(= (sum (?t - tins) (label ?t name) when (inside ?t basket_9)) budget)", True),
        ("(<= (sum (?t - tins) (label ?t name)) budget)", False),
        ("(and (= (times Squat) 2) (= (times Grab jug_9) 0))", True),
        ("(< 1.5min (time) 100s)", True),
    ],
)
def test_comparisons(world, text, expected):
    assert true(world, text, **NAMES) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(> (amount jug_9) 5min)", "do not agree"),
        ("(> (label tin_9 name) $4)", "do not agree"),
        ("(> (times Squat) 5ml)", "do not agree"),
        ("(> (* (time) (time)) 1)", "Only one"),
        ("(> (- (temperature oven) (temperature jug_9)) 9F)", "in Celsius"),
        ("(> (amount jug_9) 5furlongs)", "Expected a number"),
        ("(> (amount jug_9) nan)", "Expected a number"),
        ("(> (amuont jug_9) 5)", "Did you mean amount"),
        ("(> (amount tin_9) 5)", "cannot hold"),
        ("(> (setting jug_9) 5)", "no settings"),
        ("(> (label tin_9 nmae) 5)", "Did you mean name"),
        ("(> (label tin_9 brand) 5)", "Expected one number"),
        ("(> (time 3) 5)", "how 'time' is written"),
        ("(> (time))", "how '>' is written"),
        ("(amount jug_9)", "Compare it"),
    ],
)
def test_a_faulty_number_says_what_is_wrong(world, text, message):
    with pytest.raises(InputError, match=message):
        formula(world, text, **NAMES)


@pytest.mark.parametrize(
    ("text", "value", "dimension"),
    [
        ("Net wt. 1.5 kg", "1500", "weight"),
        ("2,49 €", "2.49", "€"),
        ("Now $3.50 each", "3.5", "$"),
        ("Oven: 12 minutes", "720", "time"),
        ("Keep at -18°C", "-18", "temperature"),
        ("Omega-3", "3", None),
        ("250 kcal", "250", None),
    ],
)
def test_a_label_is_read_as_it_is_printed(text, value, dimension):
    assert printed_quantity(text) == (Fraction(value), dimension)


@pytest.mark.parametrize("text", ["1,250 g", "1.250,00 €", "2 for £3", "Free"])
def test_a_label_that_could_be_misread_is_refused(text):
    with pytest.raises(InputError):
        printed_quantity(text)
