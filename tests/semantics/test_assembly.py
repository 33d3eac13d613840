"""Attach, Detach and Raise."""

from dataclasses import replace
from functools import cache

import pytest

from interactive_world.errors import InputError
from interactive_world.motion.grid import grid_of, route_length
from interactive_world.motion.refusal import Reason
from interactive_world.physics.geometry import frame_index, frames_of, geometry_of
from interactive_world.physics.mounts import mounts_of
from interactive_world.scenes.catalogue import build_model, categories
from interactive_world.scenes.layout import Design
from interactive_world.scenes.model import Mount
from support.kits import BOOKCASE, LEGS, TABLE, at, bookcase_kit, fitted, furnished, table_kit
from support.soundness import check_clear, lowest, refusal, watched
from support.worlds import after, home, key_of, true

KITS = {"table": (table_kit, TABLE), "bookcase": (bookcase_kit, BOOKCASE)}


@cache
def built(name):
    kit, parts = KITS[name]
    return fitted(kit(), *parts)


def stands_upright(world, key):
    now = world.state[key]
    return (now.pose.pitch, now.pose.roll, now.flip) == (0, 0, 0)


@pytest.mark.parametrize(
    ("name", "stature"), [("table", 1550), ("table", 1900), ("bookcase", 1550), ("bookcase", 1730)]
)
def test_a_kit_is_built_raised_and_used_with_nothing_passing_through_anything(name, stature):
    kit, parts = KITS[name]
    world = kit(stature)
    for part in parts:
        world = watched(after(world, f"[Grab] <{part}>"), f"[Attach] <{part}> <kit>", part)
    assert len({world.state[part].mount for part in parts}) == len(parts)
    assert not world.state.held()
    assert true(world, "(and (assembled kit) (not (raised kit)))")
    world = watched(world, "[Raise] <kit>", "kit", every_ms=110)
    assert stands_upright(world, "kit")
    assert true(world, "(raised kit)")
    assert -0.001 <= lowest(world, "kit") <= 0.013
    top = "kit" if name == "table" else "lid"
    world = after(world, "[Grab] <apple>", f"[Put] <apple> <{top}>")
    check_clear(world, "kit")
    assert geometry_of(world.scene, world.state).centre(key_of("apple"))[2] > 0.45


@pytest.mark.parametrize("name", KITS)
def test_a_kit_comes_apart_in_the_reverse_order(name):
    world, (kit, parts) = built(name), KITS[name]
    for part in reversed(parts):
        world = watched(world, f"[Detach] <{part}>", part)
        assert (world.state[part].support, world.state[part].mount) == (None, None)
        world = after(world, f"[Put] <{part}>")
        assert world.state[part].pose == kit().state[part].pose


def test_a_part_comes_in_along_the_way_out():
    world = after(table_kit(), "[Grab] <leg_1>")
    world, track = world.begin(world.plan("[Attach] <leg_1> <kit>")), []
    for time_ms in range(world.now_ms, world.free_at_ms, 40):
        frame = frames_of(world.scene, world.advance(time_ms).state)[
            frame_index(world.scene["leg_1"])
        ]
        track.append(frame @ (0, 0, 0.018, 1))
    near = [point - track[-1] for point in track if abs(point[2] - track[-1][2]) < 0.05]
    assert max(point[2] for point in near) > 0.03
    assert all(abs(x) < 0.006 and abs(y) < 0.006 and z > -0.002 for x, y, z, _ in near)


def test_any_part_of_an_assembly_can_be_named_as_the_base():
    world = after(fitted(table_kit(), "leg_1"), "[Grab] <leg_2>", "[Attach] <leg_2> <leg_1>")
    assert world.state["leg_2"].support == "kit"


def test_parts_go_on_only_where_and_when_they_fit():
    def attaching(world, part):
        return refusal(after(world, f"[Grab] <{part}>"), f"[Attach] <{part}> <kit>")

    assert refusal(table_kit(), "[Attach] <leg_1> <kit>")[1] == "I'm not holding the table leg."
    assert attaching(table_kit(), "side_1")[1] == "The side panel doesn't fit the table top."
    assert attaching(table_kit(), "sponge")[0] == Reason.MISSING_AFFORDANCE
    three_legs = fitted(table_kit(), *LEGS[:3])
    assert (
        attaching(three_legs, "brace")[1] == "Something else has to go on before the notched board."
    )
    assert attaching(fitted(table_kit(), *LEGS), "spare")[0] == Reason.NO_FREE_PLACEMENT
    assert "the floor is in the way" in attaching(table_kit(flip=0), "leg_1")[1]


def test_a_covered_mount_cannot_be_filled():
    loose = {"leg_1": table_kit().state["leg_1"]._asdict()}
    world = replace(built("table"), anchor=built("table").state.changed(loose))
    world = after(world, "[Grab] <leg_1>")
    assert refusal(world, "[Attach] <leg_1> <kit>")[1] == "The notched board has to come off first."


def test_a_part_is_not_forced_through_what_is_in_its_way():
    world = furnished(
        ("kit", "bookcase_frame", at(2.7, 2.6, 0.12, pitch=-90)),
        ("box", "cardboard_box", at(2.7, 3.0, 0.016)),
        ("side", "bookcase_side", at(1.6, 1.2)),
    )
    reason, _ = refusal(after(world, "[Grab] <side>"), "[Attach] <side> <kit>")
    assert reason == Reason.TRAJECTORY_COLLISION


def test_parts_that_others_need_stay_on():
    assert (
        refusal(built("table"), "[Detach] <leg_2>")[1] == "The notched board has to come off first."
    )
    topless = after(built("bookcase"), "[Detach] <lid>")
    assert refusal(topless, "[Detach] <side_1>")[1] == "The middle panel has to come off first."
    assert refusal(topless, "[Detach] <lid>")[1] == "The top panel isn't attached to anything."
    laden = after(built("bookcase"), "[Raise] <kit>", "[Grab] <apple>", "[Put] <apple> <lid>")
    assert "take everything off" in refusal(laden, "[Detach] <lid>")[1]


def test_the_stopper_goes_in_the_plughole_and_comes_out():
    stopper = key_of("stopper")
    world = watched(after(home(), "[Grab] <stopper>"), "[Attach] <stopper> <sink>", stopper)
    assert (world.state[stopper].support, world.state[stopper].mount) == (
        key_of("sink"),
        "plughole",
    )
    assert watched(world, "[Detach] <stopper>", stopper).state[stopper].hand


def test_only_what_is_finished_and_lying_down_is_raised():
    unfinished = fitted(table_kit(), *LEGS)
    assert refusal(unfinished, "[Raise] <kit>")[1] == "The table top still has parts missing."
    assert refusal(home(), "[Raise] <bin>")[1] == "The bin is already upright."
    assert refusal(home(), "[Raise] <fridge>")[0] == Reason.MISSING_AFFORDANCE
    assert "both hands" in refusal(after(built("table"), "[Grab] <sponge>"), "[Raise] <kit>")[1]


def test_routes_go_round_what_was_raised():
    def way_m(world):
        return route_length(
            grid_of(geometry_of(world.scene, world.state)).route((1.5, 2.45), (4, 2.45))
        )

    assert way_m(home()) == pytest.approx(2.5)
    assert way_m(after(built("bookcase"), "[Raise] <kit>")) > 2.55


@pytest.mark.parametrize(
    ("category", "state"),
    [
        ("chair", at(2.7, 2.6, 0.23, pitch=-90)),
        ("chair", at(2.7, 2.9, 0.21, yaw=30, roll=90)),
        ("bin", at(2.7, 2.9, 0.146, yaw=200, roll=-90)),
        ("cardboard_box", at(2.2, 2.7, flip=1000)),
        ("glass", at(2.7, 2.9, 0.037, yaw=70, pitch=90)),
        ("glass", at(0, -0.2, 0.787, pitch=90, support=key_of("dining_table"))),
        ("mug", at(0.3, -0.2, 0.75, flip=1000, support=key_of("dining_table"))),
    ],
)
def test_a_single_thing_is_stood_up_on_what_it_lay_on(category, state):
    world = watched(furnished(("it", category, state)), "[Raise] <it>", "it", every_ms=110)
    assert stands_upright(world, "it")
    assert world.state["it"].support == state.support
    assert world.state["it"].pose.z == pytest.approx(750 if state.support else 0, abs=1)


def test_nothing_is_raised_into_a_table():
    world = furnished(("it", "chair", at(5.1, 1.15, 0.237, pitch=-90)))
    assert refusal(world, "[Raise] <it>")[0] == Reason.TRAJECTORY_COLLISION


def test_speech_stops_a_raise_only_where_the_thing_rests():
    world = built("table")
    moving, heights = world.begin(world.plan("[Raise] <kit>")), set()
    for time_ms in range(world.now_ms, moving.free_at_ms, 1500):
        stopped = moving.advance(time_ms).stop()
        world = stopped.advance(stopped.free_at_ms)
        up = geometry_of(world.scene, world.state).frame("kit")[2, 2]
        assert up == pytest.approx(round(up), abs=1e-6)
        assert -0.001 <= lowest(world, "kit") <= 0.013
        heights.add(round(up))
        assert round(up) == 1 or stands_upright(after(world, "[Raise] <kit>"), "kit")
    assert heights == {-1, 0, 1}


def test_every_bundled_order_is_possible_and_every_connector_has_its_part():
    parts = [part for name in categories() for part in build_model(Design(name)).parts]
    wanted = {mount.connector for part in parts for mount in mounts_of(part)}
    assert wanted - {"plug"} == {part.connector for part in parts} - {""}


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ({"after": ("b",)}, {"after": ("a",)}, "No order fills"),
        ({"covers": ("b",)}, {"after": ("a",)}, "No order fills"),
        ({"covers": ("a",)}, {}, "No order fills"),
        ({"after": ("c",)}, {}, "no such mount"),
        ({"name": "b"}, {}, "2 mounts named 'b'"),
    ],
)
def test_an_impossible_order_is_an_error(first, second, words):
    a, b = Mount("a", "peg", (0, 0, 0)), Mount("b", "peg", (1, 0, 0))
    part = build_model(Design("table_top")).parts[0]
    with pytest.raises(InputError, match=words):
        mounts_of(replace(part, mounts=(replace(a, **first), replace(b, **second))))
