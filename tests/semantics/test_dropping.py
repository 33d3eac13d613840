"""Drop and FallToFloor."""

import pickle

import numpy as np
import pytest

from interactive_world.motion.accidents import slid_off
from interactive_world.motion.falling import let_fall
from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grid import grid_of, standing_capsule
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.timeline import Deed
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import Pose, ahead, ground_distance
from interactive_world.physics.state import volume_ml
from interactive_world.seeding import Draws
from interactive_world.semantics.primitives.dropping import accident
from interactive_world.semantics.world import World
from support.gravity import drift_mm, holding
from support.worlds import adding, after, home, key_of, true

TEA = (("tea", 200),)


def before(world, key, name, gap_m, side_deg=0):
    """Holding a thing, facing a piece of furniture from so far beyond its front."""
    geometry, furniture = geometry_of(world.scene, world.state), key_of(name)
    away = geometry.facing_deg(furniture) + side_deg
    half = world.scene[furniture].part.bounds.half[0 if side_deg else 1]
    return holding(world, key, ahead(geometry.centre(furniture), away, half + gap_m), away + 180)


def in_the_kitchen(world, key):
    return before(world, key, "sink", 1.4)


def deeds(world):
    return [event[1:] for event in world.events]


def spilt_ml(world):
    return sum(volume_ml(world.state[key].contents) for key in world.scene.spills)


def test_a_mug_of_tea_breaks_on_the_tiles_and_spills():
    world = in_the_kitchen(adding(home(), "cup_1", "mug", contents=TEA), "cup_1")
    world = after(world, "[Release] <cup_1>")
    cup, (spill,) = world.state["cup_1"], (k for k in world.scene.spills if world.state[k].contents)
    assert (cup.broken, cup.hand, cup.support, cup.contents) == (True, None, None, ())
    assert cup.pose[4:] == (0, 0)
    assert deeds(world) == [("Drop", ("cup_1",)), ("Break", ("cup_1",))]
    assert world.state[spill].contents == TEA
    assert ground_distance(world.state[spill].pose.position, cup.pose.position) < 0.05


def test_the_shards_can_be_dropped_again_without_breaking_twice():
    world = in_the_kitchen(adding(home(), "cup_1", "mug"), "cup_1")
    world = after(world, "[Drop] <cup_1>", "[Grab] <cup_1>", "[Drop] <cup_1>")
    assert [name for name, _ in deeds(world)] == ["Drop", "Break", "Grab", "Drop"]
    assert (world.state["cup_1"].pose[4:], world.state["cup_1"].flip) == ((0, 0), 0)


def test_a_mug_survives_the_sofa_but_its_tea_does_not():
    world = before(adding(home(), "cup_1", "mug", contents=TEA), "cup_1", "armchair", 0.25)
    world = after(world, "[Drop] <cup_1>")
    assert true(world, "(on cup_1 armchair_1)")
    assert not world.state["cup_1"].broken
    assert spilt_ml(world) == 200


def test_a_closed_package_keeps_its_contents():
    world = in_the_kitchen(adding(home(), "milk_9", "carton", contents=TEA), "milk_9")
    world = after(world, "[Drop] <milk_9>")
    assert (world.state["milk_9"].contents, spilt_ml(world)) == (TEA, 0)


def test_a_thing_falls_into_an_open_drawer_and_travels_with_it():
    world = adding(home(), "pear_1", "apple")
    world = World(world.scene, world.state.changed({"drawer_14": {"opening": 1000}}))
    world = after(before(world, "pear_1", "chest_of_drawers", 0.7), "[Drop] <pear_1>")
    assert true(after(world, "[Close] <drawer_14>"), "(inside pear_1 drawer_14)")


def test_what_is_in_a_basket_stays_in_it_or_falls_out():
    world = adding(home(), "bag_1", "basket", on="table_1")
    world = adding(world, "pear_1", "apple", on="bag_1")
    dropped = after(in_the_kitchen(world, "bag_1"), "[Drop] <bag_1>")
    assert dropped.state["bag_1"].support is None
    assert dropped.state["pear_1"].support == "bag_1"
    tipped = after(world, "[FallToFloor] <bag_1>")
    assert tipped.state["bag_1"].flip or any(tipped.state["bag_1"].pose[4:])
    assert tipped.state["pear_1"].support is None
    assert drift_mm(tipped.scene, tipped.state, "pear_1") < 2


def test_attached_parts_stay_attached():
    world = adding(home(), "board_9", "table_top", on="table_1")
    world = adding(world, "leg_9", "table_leg")
    mount = world.scene["board_9"].part.mounts[0]
    fitted = {
        "support": "board_9",
        "mount": mount.name,
        "pose": Pose.of(mount.position, *mount.turn),
    }
    state = world.state.changed({"board_9": {"flip": 1000}, "leg_9": fitted})
    rehearsal = Rehearsal(world.scene, state)
    let_fall(rehearsal, *slid_off(world.scene, state, "board_9"), Deed("FallToFloor"))
    fallen = geometry_of(world.scene, rehearsal.state)
    assert rehearsal.state["leg_9"] == state["leg_9"]
    assert rehearsal.state["board_9"].support is None
    assert -0.002 < fallen.boxes.low[~fallen.solid(["board_9", "leg_9"]), 2].min() < 0.014


def test_a_fall_pulls_the_plug():
    world = adding(home(), "urn_1", "kettle", on="counter_7", socket=key_of("socket"), running=True)
    now = after(world, "[FallToFloor] <urn_1>").state["urn_1"]
    assert (now.socket, now.unplugged, now.running) == (None, True, False)


def test_a_drink_dropped_in_the_sink_does_not_reach_the_floor():
    world = before(adding(home(), "cup_1", "mug", contents=TEA), "cup_1", "sink", 0.2)
    world = after(world, "[Drop] <cup_1>")
    assert (world.state["cup_1"].support, world.state["cup_1"].contents) == ("sink_1", ())
    assert spilt_ml(world) == 0


def test_the_head_follows_the_thing_down():
    world = in_the_kitchen(home(), "book_1")
    landed = after(world, "[Drop] <book_1>")
    assert landed.state.body.gaze_pitch < world.state.body.gaze_pitch - 2000
    assert landed.state.body.right.lift == 0


def test_no_interruption_leaves_a_thing_in_mid_air():
    world = in_the_kitchen(home(), "book_1")
    falling, heights = world.begin(world.plan("[Drop] <book_1>")), set()
    end = falling.advance(falling.free_at_ms).state
    for time_ms in range(0, falling.free_at_ms, 70):
        now = falling.advance(time_ms)
        heights.add(now.state["book_1"].pose.z // 100)
        stopped = now.stop()
        assert stopped.advance(falling.free_at_ms).state == end
    assert len(heights) > 4


def test_a_restored_world_drops_alike():
    world = in_the_kitchen(home(), "book_1")
    restored = pickle.loads(pickle.dumps(world))
    assert restored.plan("[Drop] <book_1>") == world.plan("[Drop] <book_1>")


def test_a_bulky_thing_is_not_dropped_where_it_would_be_wedged():
    start = in_the_kitchen(adding(home(), "wash_1", "laundry_basket"), "wash_1")
    assert start.do("[Drop] <wash_1>")[1].ok
    reasons = set()
    for name in ("basin", "toilet", "fridge", "sofa"):
        world = after(start, f"[Walk] <{name}>")
        while (closer := world.do("[Forward] 0.1m")[0]) is not world:
            world = closer
        reasons.add(world.do("[Drop] <wash_1>")[1].reason)
    assert reasons - {None} == {Reason.UNSTABLE_AFTER_RELEASE}


def test_a_seated_person_stays_seated_and_can_get_up():
    world = after(home(), "[Grab] <book_1>", "[Sit] <sofa_1>", "[Drop] <book_1>")
    assert world.state.body.sit
    assert true(after(world, "[StandUp]", "[Grab] <book_1>"), "(held book_1)")


def test_ordinary_drops_end_at_rest_and_leave_the_person_free():
    start, draws, refused = home(), Draws("drops"), 0
    scene, geometry = start.scene, geometry_of(start.scene, start.state)
    grid = grid_of(geometry)
    indoors = grid_of(geometry, (), scene.doors).reachable_from(start.state.body.position)
    cells = np.argwhere(grid.free & indoors).tolist()
    loose = [key for key in scene.keys if scene[key].can("grab")]
    for key in loose:
        world = holding(start, key, grid.point(draws.choice(cells)), draws.integer(0, 359))
        world, outcome = world.do(f"[Drop] <{key}>")
        if not outcome.ok:
            refused += 1
            continue
        fallen = geometry_of(scene, world.state)
        feet = standing_capsule(world.state.body.position)
        assert fallen.capsule_hit([feet], ~fallen.solid([key])) is None, key
        assert drift_mm(scene, world.state, key, seconds=0.5) < 2, key
        after(world, f"[Grab] <{key}>")
    assert refused <= len(loose) // 20


@pytest.mark.parametrize(
    "key", ["vase_2", "book_1", "bread_1", "teapot_1", "clothes_4", "washing_up_liquid_1"]
)
def test_an_accident_ends_on_the_floor(key):
    world = after(home(), f"[Walk] <{key}>")
    later = after(world, f"[FallToFloor] <{key}>")
    assert later.state[key].support is None
    assert later.state[key].broken == world.scene[key].can("fragile")
    assert later.state.body.position == world.state.body.position
    assert not later.state.held()
    assert drift_mm(later.scene, later.state, key) < 2


def test_the_person_turns_to_an_accident_only_if_it_is_near():
    near = after(home(), "[Walk] <vase_2>", "[TurnAround]", "[FallToFloor] <vase_2>")
    x, y, _ = in_body_frame(near.state.body, near.state["vase_2"].pose.position)
    assert abs(y) < x
    far = after(home(), "[Walk] <bed_1>")
    assert after(far, "[FallToFloor] <teapot_1>").state.body == far.state.body


@pytest.mark.parametrize(
    ("first", "command", "reason", "words"),
    [
        ([], "[Drop] <book_1>", Reason.PRECONDITION_UNMET, "not holding"),
        ([], "[FallToFloor] <shoes_1>", Reason.PRECONDITION_UNMET, "already"),
        ([], "[FallToFloor] <mug_1>", Reason.PRECONDITION_UNMET, "shut"),
        ([], "[FallToFloor] <hob_1>", Reason.MISSING_AFFORDANCE, "hob"),
        (["[Grab] <book_1>"], "[FallToFloor] <book_1>", Reason.PRECONDITION_UNMET, "hold"),
        (["[Open] <drawer_2>"], "[FallToFloor] <tape_1>", Reason.PRECONDITION_UNMET, "out of"),
    ],
)
def test_refusals(first, command, reason, words):
    _, outcome = after(home(), *first).do(command)
    assert outcome.reason == reason
    assert words in outcome.detail


def test_a_scripted_accident_has_the_commands_effect():
    world = adding(home(), "cup_1", "mug", on="counter_7", contents=TEA)
    changes, done = accident(world.scene, world.state, "cup_1")
    acted = after(world, "[FallToFloor] <cup_1>")
    assert {key: world.state.changed(changes)[key] for key in changes} == {
        key: acted.state[key] for key in changes
    }
    assert len(changes) == 2
    assert list(done) == deeds(acted) == [("FallToFloor", ("cup_1",)), ("Break", ("cup_1",))]
    with pytest.raises(Refusal):
        accident(world.scene, world.state.changed(changes), "cup_1")
