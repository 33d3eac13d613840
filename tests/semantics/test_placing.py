import pytest

from interactive_world.motion.refusal import Reason
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import Pose, localised
from interactive_world.physics.relations import is_related
from interactive_world.physics.scene import Addition
from interactive_world.physics.state import ThingState
from interactive_world.protocol import Command
from interactive_world.scenes.layout import Design
from interactive_world.semantics.world import World
from support.worlds import adding, after, home, key_of, true

TABLE = key_of("dining_table")


def holding(category, world=None):
    world = adding(world or home(), "it_1", category, on=key_of("prep_counter"), at=(0.3, -0.15))
    return after(world, "[Grab] <it_1>")


def related(world, relation, neighbour):
    return is_related(
        geometry_of(world.scene, world.state), world.state, relation, "it_1", neighbour
    )


@pytest.mark.parametrize(
    ("relation", "axis", "sign"),
    [("left of", 0, -1), ("right of", 0, 1), ("in front of", 1, -1), ("behind", 1, 1)],
)
def test_a_thing_goes_to_the_side_of_its_neighbour_that_is_asked_for(relation, axis, sign):
    world = holding("apple", adding(home(), "mug_9", "mug", on=TABLE, at=(0, -0.15)))
    world = after(world, f"[Put] <it_1> {relation} <mug_9>")
    shift = world.state["it_1"].pose[axis] - world.state["mug_9"].pose[axis]
    assert world.state["it_1"].support == TABLE
    assert 50 < shift * sign < 250
    sides = ("left of", "right of", "in front of", "behind", "under")
    assert [side for side in sides if related(world, side, "mug_9")] == [relation]
    assert related(world, "next to", "mug_9")


def test_left_is_as_seen_from_the_nearest_edge_of_a_table():
    world = holding("apple", adding(home(), "mug_9", "mug", on=TABLE, at=(0.58, 0)))
    world = after(world, "[Put] <it_1> <dining_table> left of <mug_9>")
    assert world.state["it_1"].pose.y < world.state["mug_9"].pose.y - 50


@pytest.mark.parametrize(
    ("words", "neighbour", "support"),
    [
        ("under", "dining_table", None),
        ("under", "kitchen_shelf", "prep_counter"),
        ("under", "tap", "sink"),
        ("next to", "bin", None),
        ("next to", "toaster", "fridge_drawers"),
    ],
)
def test_a_relation_finds_its_own_support(words, neighbour, support):
    world = after(holding("apple"), f"[Put] <it_1> {words} <{neighbour}>")
    assert world.state["it_1"].support == (support and key_of(support))
    assert related(world, words, key_of(neighbour))


def test_shelves_count_from_the_bottom_or_from_the_top():
    world, heights = holding("apple"), {}
    for words in ("bottom shelf", "on the second shelf", "shelf 3", "second shelf from the top"):
        placed = after(world, f"[PutInside] <it_1> <fridge> {words}")
        heights[words] = placed.facts.centre("it_1")[2]
        assert true(placed, "(inside it_1 fridge)")
    bottom, second, third, below_top = heights.values()
    assert bottom < second < third
    top = after(world, "[PutInside] <it_1> <fridge> top shelf").facts.centre("it_1")[2]
    assert below_top < top >= third
    _, outcome = world.do("[Put] <it_1> <bookshelf> shelf 9")
    assert outcome.detail == "The bookshelf has only 5 shelves."


@pytest.mark.parametrize(
    "command",
    [
        "[Put] <it_1> next to",
        "[Put] <it_1> <dining_table> <bread>",
        "[Put] <it_1> <dining_table> sideways <bread>",
        Command("Put", ("it_1", "bread"), option="shelf x"),
    ],
)
def test_a_relation_that_makes_no_sense_says_what_was_expected(command):
    _, outcome = holding("apple").do(command)
    assert outcome.reason == Reason.MALFORMED_COMMAND
    assert "Expected [Put] <thing> {<support>} {next to <neighbour>}" in outcome.detail


def test_what_would_overhang_is_unstable():
    _, outcome = holding("pot").do("[Put] <it_1> <bathroom_shelf>")
    assert outcome.reason == Reason.PLACE_UNSTABLE


def test_what_rides_in_a_thing_must_fit_too():
    world = adding(home(), "basket_9", "basket", on=TABLE, at=(0, -0.2))
    command = "[PutInside] <basket_9> <fridge> second shelf"
    assert after(world, "[Grab] <basket_9>").do(command)[1].reason != Reason.TARGET_TOO_SMALL
    world = adding(world, "vase_9", "vase", on="basket_9")
    assert after(world, "[Grab] <basket_9>").do(command)[1].reason == Reason.TARGET_TOO_SMALL


def test_a_tipped_thing_is_gripped_where_it_lies_and_put_back_upright():
    lying = ThingState(Pose.of((3, 2, 0.04), 30, pitch=90))
    scene = home().scene.extended([Addition("it_1", Design("bottle"), lying)])
    world = World(scene, scene.initial)
    moving = world.begin(world.plan("[Grab] <it_1>"))
    contact_ms = moving.advance(moving.free_at_ms).events[-1].time_ms
    before, gripped = (
        moving.advance(ms).facts.centre("it_1") for ms in (contact_ms - 1, contact_ms)
    )
    assert gripped == pytest.approx(before, abs=0.004)
    assert after(world, "[Grab] <it_1>", "[Put] <it_1>").state["it_1"].pose.is_level


@pytest.mark.parametrize(("category", "end"), [("frying_pan", 1), ("wooden_spoon", -1)])
def test_a_thing_with_a_handle_is_held_by_it(category, end):
    world = holding(category)
    grip_x, _, _ = localised(world.state["it_1"].pose.matrix(), (0, 0, 0))
    assert grip_x * end > world.scene["it_1"].model.size[0] / 4


def test_the_first_of_two_bulky_things_leaves_room_on_a_tray():
    world = adding(home(), "tray_9", "serving_tray", on=TABLE)
    for key, across in (("it_1", 0.25), ("it_2", -0.25)):
        world = adding(world, key, "envelope", on=key_of("prep_counter"), at=(across, -0.15))
    for key in ("it_1", "it_2"):
        world = after(world, f"[Grab] <{key}>", f"[Put] <{key}> <tray_9>")
    assert [world.state[key].support for key in ("it_1", "it_2")] == ["tray_9"] * 2
