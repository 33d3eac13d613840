"""Commands as users write them, and goals that do not depend on how they were written."""

import pytest

from interactive_world.motion.refusal import Reason
from interactive_world.semantics.world import World
from support.worlds import after, home, key_of, true


def studio():
    return World.load("studio_01")


@pytest.mark.parametrize(
    ("target", "key"),
    [
        ("<dining_table> (1)", "table_1"),
        ("<nightstand> (2)", "bedside_table_2"),
        ("<couch>", "sofa_1"),
        ("<stove> (1)", "hob_1"),
        ("<kitchen> (1)", "kitchen"),
    ],
)
def test_a_target_goes_by_any_of_its_names_with_or_without_a_number(target, key):
    assert after(home(), f"[Walk] {target}").events[-1].targets == (key,)


@pytest.mark.parametrize("target", ["<sofa> (2)", "<sofa> (0)", "<kitchen> (2)", "<sofa_1> (1)"])
def test_a_number_that_nothing_has_is_no_object(target):
    assert home().do(f"[Walk] {target}")[1].reason == Reason.NO_OBJECT


@pytest.mark.parametrize("door", ["door_1", "door_2", "door_3", "door_4"])
def test_a_door_is_shut_from_the_side_that_the_person_is_on(door):
    beyond = ("kitchen", "living_room", "bedroom", "bathroom")[int(door[-1]) - 1]
    for room in ("hall", beyond):
        world = after(home(), f"[Walk] <{beyond}>", f"[Walk] <{room}>", f"[CloseDoor] <{door}>")
        assert true(world, f"(and (closed {door}) (inroom person {room}))")


def test_a_deed_counts_whichever_verb_brought_it_about():
    world = after(studio(), "[Walk] <hall>")
    assert true(world, "(and (did OpenDoor hall_door) (= (times OpenDoor) 1))")
    world = after(studio(), "[Grab] <book>", "[Put] <book> <shelf_1>")
    assert true(world, "(and (did PutInside book fridge) (not (did OpenDoor)))")
    assert not true(
        after(studio(), "[Grab] <book>", "[Put] <book> <table>"), "(did PutInside book)"
    )


def test_food_is_put_on_a_pan_and_is_then_on_the_hob():
    world = after(studio(), "[Grab] <steak>", "[Put] <steak> <pan>")
    assert true(world, "(and (on steak pan) (inside steak pan) (on steak hob))")


def test_the_floor_is_a_place_to_put_things():
    assert true(after(studio(), "[Grab] <book>", "[Put] <book> <floor>"), "(on_floor book)")


def test_a_wardrobe_opens_by_its_doors_and_a_chest_asks_which_drawer():
    world = after(home(), "[Open] <wardrobe>")
    assert true(world, "(and (forall (?d - wardrobe_door) (open ?d)) (inside clothes_1 wardrobe))")
    assert after(world, "[Close] <wardrobe>").state[key_of("wardrobe_door", 1)].opening == 0
    assert home().do("[Open] <chest>")[1].detail.endswith("Which one?")


def test_what_is_shut_away_cannot_be_looked_at():
    assert home().do("[LookAt] <cheese>")[1].detail == "The fridge is shut."


def test_someone_at_a_table_stays_seated_to_use_it():
    world = after(studio(), "[Grab] <mug>", "[Sit] <chair>")
    for command in ("[Put] <mug> <table>", "[Grab] <phone>", "[Put] <phone>"):
        world = after(world, command)
        assert true(world, "(sitting chair)"), command


def test_a_wait_may_be_written_as_minutes_and_seconds():
    assert after(home(), "[Wait] 1:30").now_ms == 90_000
