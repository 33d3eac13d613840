"""Push and Pull."""

from dataclasses import replace

import pytest

from interactive_world.motion.grid import grid_of, route_length
from interactive_world.motion.refusal import Reason
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import ground_distance
from interactive_world.physics.state import ThingState
from support.kits import at, furnished
from support.soundness import check_clear, lowest, refusal, watched
from support.worlds import adding, after, home, key_of, of_stature

STATURES = (1550, 1730, 1900)
CHAIR, TABLE, BENCH = "chair_3", key_of("dining_table"), key_of("bench")


def place(world, key):
    return geometry_of(world.scene, world.state).centre(key)


def gone(before, later, key):
    return tuple(b - a for a, b in zip(place(before, key)[:2], place(later, key), strict=False))


def with_box(stature=1730):
    """A box in the open, due north of the person."""
    return furnished(("box", "cardboard_box", at(2.6, 2.9)), stature=stature)


@pytest.mark.parametrize("stature", STATURES)
@pytest.mark.parametrize(("chair", "out"), [("chair_3", 1), ("chair_4", -1)])
def test_a_chair_goes_in_under_the_table_and_comes_out_again(chair, out, stature):
    start = of_stature(home(), stature)
    tucked = watched(start, f"[Push] <{chair}> <{TABLE}>", chair)
    assert gone(start, tucked, chair)[0] == 0
    assert -out * gone(start, tucked, chair)[1] > 0.2
    pulled = watched(tucked, f"[Pull] <{chair}>", chair)
    assert 0.25 < out * gone(tucked, pulled, chair)[1] <= 0.5001
    back = watched(pulled, f"[Push] <{chair}>", chair)
    assert ground_distance(place(back, chair), place(tucked, chair)) < 0.15


def test_a_chair_that_is_in_goes_no_further():
    world = after(home(), f"[Push] <{CHAIR}>")
    assert refusal(world, f"[Push] <{CHAIR}>")[1] == "The chair is already pushed in."


@pytest.mark.parametrize("stature", STATURES)
@pytest.mark.parametrize(
    ("command", "north_m"), [("[Push] <box>", 0.5), ("[Pull] <box>", -0.5), ("[Pull] <box> 1m", -1)]
)
def test_it_goes_away_from_the_person_or_toward_them(command, north_m, stature):
    start = with_box(stature)
    world = watched(start, command, "box")
    assert gone(start, world, "box") == pytest.approx((0, north_m), abs=0.001)
    assert world.state.body.y < world.state["box"].pose.y


def test_both_hands_take_hold_unless_one_is_full():
    def hands_on_it(world):
        body = next(k.body for k in world.plan("[Push] <box>").keyframes if "box" in k.changes)
        assert body.bend > 0
        return [
            side for side in ("left", "right") if body.hand(side).z < 500 and body.hand(side).lift
        ]

    assert hands_on_it(with_box()) == ["left", "right"]
    one_full = after(with_box(), "[Grab] <sponge>")
    assert hands_on_it(one_full) == ["left"]
    assert refusal(after(one_full, "[Grab] <stopper>"), "[Push] <box>")[1] == "My hands are full."


def test_it_goes_up_to_a_target():
    world = furnished(("box", "cardboard_box", at(2.6, 2.9)), ("stand", "side_table", at(4, 2.9)))
    world = watched(world, "[Push] <box> <stand>", "box")
    touching = 4 - 0.25 - world.scene["box"].model.size[0] / 2
    assert place(world, "box")[:2] == pytest.approx((touching - 0.04, 2.9), abs=0.015)
    assert refusal(world, "[Push] <box> <stand>")[1] == "The box is already next to the side table."


def test_what_is_on_it_comes_along_and_rugs_are_slid_over():
    start = adding(furnished(("stand", "side_table", at(2.6, 3))), "mug", "mug", "stand")
    on_mat = watched(start, "[Push] <stand> 0.9m", "stand")
    off = watched(on_mat, "[Pull] <stand> 0.7m", "stand")
    assert gone(start, off, "mug") == pytest.approx((0, 0.2), abs=0.001)
    assert lowest(on_mat, "stand") == pytest.approx(0.012, abs=0.001)
    assert lowest(off, "stand") == pytest.approx(0, abs=0.001)


def test_it_stops_short_of_an_obstacle_and_is_then_refused():
    start = with_box()
    world = watched(start, "[Push] <box> 5m", "box")
    assert 1 < gone(start, world, "box")[1] < 1.3
    reason, detail = refusal(world, "[Push] <box>")
    assert reason == Reason.PATH_BLOCKED
    assert "sink" in detail


def test_it_stops_before_a_cord_would_pull_out():
    kettle = ThingState(at(0, 0, 0.56).pose, "stand", socket=key_of("socket"))
    start = furnished(("stand", "side_table", at(3.6, 3.9)), ("jug", "kettle", kettle))
    world = after(start, "[Pull] <stand> 2m")
    assert -0.6 < gone(start, world, "stand")[1] < -0.2
    assert refusal(world, "[Pull] <stand>")[1] == "I'd have to unplug the kettle first."


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("[Push] <fridge>", Reason.MISSING_AFFORDANCE),
        ("[Pull] <sponge>", Reason.MISSING_AFFORDANCE),
        ("[Push] <kettle>", Reason.PRECONDITION_UNMET),
        ("[Push] <bin> -1m", Reason.PRECONDITION_UNMET),
        ("[Push] <bin> 900m", Reason.PRECONDITION_UNMET),
        ("[Push] <coffee_table> <remote>", Reason.PRECONDITION_UNMET),
    ],
)
def test_what_cannot_be_moved_is_refused(command, reason):
    assert refusal(home(), command)[0] == reason


def test_a_seat_in_use_stays_where_it_is():
    world = replace(home(), anchor=home().state.changed({CHAIR: {"occupied": True}}))
    assert refusal(world, f"[Pull] <{CHAIR}>")[1] == "Someone is sitting on the chair."


def test_speech_stops_it_anywhere():
    start = with_box()
    moving, reached = start.begin(start.plan("[Push] <box> 1m")), set()
    for time_ms in range(0, moving.free_at_ms, 600):
        stopped = moving.advance(time_ms).stop()
        world = stopped.advance(stopped.free_at_ms)
        check_clear(world, "box")
        reached.add(world.state["box"].pose.y)
        assert world.state["box"].pose == stopped.state["box"].pose
        watched(world, "[Walk] <bin>", "box", every_ms=400)
    assert len(reached) > 4


def test_a_bench_in_a_doorway_changes_the_way_until_it_is_moved():
    def way_m(world):
        grid = grid_of(geometry_of(world.scene, world.state))
        return route_length(grid.route((2.6, 1.5), (2.6, -1.3)))

    start = furnished(("seat", "bench", at(2.6, 1.1)))
    start = replace(start, anchor=start.state.changed(body=start.state.body._replace(y=2400)))
    open_m = way_m(after(start, "[Pull] <seat> 1.2m"))
    blocked = watched(start, "[Push] <seat> 1.1m", "seat")
    assert way_m(blocked) > open_m + 3
    cleared = watched(blocked, "[Pull] <seat> 0.8m", "seat")
    walks = [world.plan("[Walk] <sofa>").duration_ms for world in (blocked, cleared)]
    assert walks[0] > walks[1] + 1500


def test_a_basket_on_the_floor_is_pushed_with_its_load():
    start = adding(furnished(("hamper", "laundry_basket", at(2.6, 2.9))), "mug", "mug", "hamper")
    assert gone(start, watched(start, "[Push] <hamper>", "hamper"), "mug") == pytest.approx(
        (0, 0.5)
    )
