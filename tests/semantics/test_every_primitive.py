"""The paper's 36 primitives: their spellings, their effects and the reasons for refusing them."""

import json
from pathlib import Path

import gymnasium as gym
import pytest

from interactive_world.cli.script import read_script
from interactive_world.language.grammar import usage
from interactive_world.motion.refusal import Reason, Refusal
from interactive_world.semantics.planning import VERBS, read_command
from interactive_world.semantics.world import World
from support.invariants import body_faults, place_faults, resting_faults
from support.running import iworld
from support.worlds import adding, after, home, key_of, of_stature, true

SCRIPT = Path(__file__).parents[2] / "examples" / "every_primitive.txt"
TOUR = read_script(str(SCRIPT))
SPELLINGS = """
    Walk/Run/WalkTowards Forward/WalkForward Turn/TurnLeft/TurnRight/TurnAround Squat/SquatDown Sit
    StandUp LookAt LookAround LookScan Wait Grab Put/PutOn/PutBack/PutObjBack PutInside/PutIn/Insert
    Drop/Release Flip/TurnOver PutOnFloor FallToFloor Push Pull Open Close OpenDoor CloseDoor
    TurnOn/SwitchOn TurnOff/SwitchOff Cut Stir Pour Wipe Cook UseComputer/Type AnswerPhone Confirm
    Attach/Assemble/Install Detach/Disassemble/Remove Raise/Erect/StandUpright
"""
PAPER = {names[0]: names for names in (each.split("/") for each in SPELLINGS.split())}

# What the first use of a primitive in the tour makes true.
EFFECTS = {
    "Walk": "(near person sink)",
    "Sit": "(sitting chair)",
    "Grab": "(held jug)",
    "Put": "(on phone table)",
    "PutInside": "(inside spoon drawer_4)",
    "PutOnFloor": "(onfloor sponge)",
    "Drop": "(and (broken jug) (onfloor jug))",
    "Flip": "(upside_down snack_box)",
    "FallToFloor": "(onfloor book)",
    "Push": "(next_to kit bookshelf)",
    "Pull": "(not (unmoved chair))",
    "Open": "(open drawer_4)",
    "Close": "(closed drawer_4)",
    "OpenDoor": "(open hall_door)",
    "CloseDoor": "(closed hall_door)",
    "TurnOn": "(running tap)",
    "TurnOff": "(off tap)",
    "Cut": "(cut bread)",
    "Stir": "(stirred bowl)",
    "Pour": "(contains bowl milk)",
    "Wipe": "(wet sponge)",
    "Cook": "(cooked steak)",
    "UseComputer": '(showing laptop "new jug")',
    "AnswerPhone": "(not (ringing phone))",
    "Attach": "(attached last_leg kit)",
    "Detach": "(held last_leg)",
    "Raise": "(raised kit)",
}


def test_the_registry_and_the_tour_hold_the_papers_primitives():
    assert len(PAPER) == 36
    assert {verb.name for verb in VERBS} == {read_command(c).verb for c in TOUR} == set(PAPER)


@pytest.mark.parametrize("verb", VERBS, ids=lambda verb: verb.name)
def test_each_spelling_is_read_in_any_case(verb):
    targets = " <mug> (1)" * (len(verb.targets) - verb.optional)
    for name in PAPER[verb.name]:
        snake = "".join(f"_{c}" if c.isupper() else c for c in name).strip("_")
        for spelling in (name, name.upper(), snake.lower()):
            assert read_command(f"[{spelling}]{targets}").verb == verb.name


@pytest.mark.parametrize("verb", VERBS, ids=lambda verb: verb.name)
def test_a_malformed_command_is_told_what_was_expected(verb):
    wrong = [" <mug>" * (len(verb.targets) + 1), " <>" * max(len(verb.targets), 1)]
    wrong += [""] * (len(verb.targets) > verb.optional)
    for rest in wrong:
        _, outcome = home().do(f"[{verb.name}]{rest}")
        assert outcome.reason == Reason.MALFORMED_COMMAND
        assert f"Expected {usage(verb)}" in outcome.detail


@pytest.mark.parametrize("stature", [1550, 1730, 1900])
def test_each_primitive_moves_the_body_soundly_and_has_its_effect(stature):
    world, used = of_stature(World.load("studio_01"), stature), set()
    for command in TOUR:
        verb, timeline = read_command(command).verb, world.plan(command)
        assert not isinstance(timeline, Refusal), command
        moves = any(keyframe.body != world.state.body for keyframe in timeline.keyframes)
        assert moves == (verb not in ("Wait", "Confirm")), command
        effect = None if verb in used else EFFECTS.get(verb)
        assert not (effect and true(world, effect)), command
        world, used = world.begin(timeline), {*used, verb}
        for time_ms in range(world.now_ms, min(world.free_at_ms, world.now_ms + 15_000), 250):
            world = world.advance(time_ms)
            assert not body_faults(world.scene, world.state), command
        world = world.advance(world.free_at_ms)
        assert not effect or true(world, effect), command
        assert not place_faults(world.scene, world.state) + resting_faults(world.scene, world.state)


def test_the_command_line_and_the_environment_drive_the_whole_tour():
    report = json.loads(iworld("sim", "--scene", "studio_01", "--script", SCRIPT, "--json").out)
    assert [each["ok"] for each in report["outcomes"]] == [True] * len(TOUR)
    env = gym.make("InteractiveWorld/Act-v0", scene="studio_01", max_frames=0)
    env.reset()
    infos = [env.step(command)[4] for command in TOUR]
    assert [info["ok"] for info in infos] == [True] * len(TOUR)
    assert round(1000 * infos[-1]["time_s"]) == report["outcomes"][-1]["end_ms"]


def with_a(category, **where):
    return lambda: adding(home(), "it_1", category, **where)


def against_the_basin():
    world = after(with_a("laundry_basket", at=(3, 2))(), "[Grab] <it_1>", "[Walk] <basin>")
    while (closer := world.do("[Forward] 0.1m")[0]) is not world:
        world = closer
    return world


def studio():
    return World.load("studio_01")


TABLE = key_of("dining_table")
REFUSED = {
    "MALFORMED_COMMAND": (home, "grab the mug"),
    "NO_OBJECT": (home, "[Grab] <unicorn>"),
    "MISSING_AFFORDANCE": (home, "[Grab] <fridge>"),
    "PRECONDITION_UNMET": (home, "[Cut] <bread> <knife>"),
    "PATH_BLOCKED": (home, "[Forward] 10m"),
    "NO_COLLISION_FREE_STANCE": (with_a("mug", on=key_of("armchair")), "[Sit] <armchair>"),
    "TRAJECTORY_COLLISION": (with_a("cardboard_box", at=(1.46, 4.17)), "[Open] <drawer_3>"),
    "OUT_OF_REACH": (home, "[Open] <cupboard_8>", "[Grab] <bowl_1>"),
    "GRASP_FAILED": (studio, "[Grab] <table_leg_1>"),
    "NO_FREE_PLACEMENT": (home, "[Grab] <apple>", "[Put] <apple> under <bread>"),
    "TARGET_TOO_SMALL": (home, "[Grab] <vase>", "[PutInside] <vase> <drawer_1>"),
    "PLACE_UNSTABLE": (studio, "[Grab] <mug>", "[Put] <mug> <kit>"),
    "NOT_ARTICULATED": (home, "[Open] <sofa>"),
    "UNREADABLE_LABEL": (with_a("jar", on=TABLE, broken=True), "[LookAt] <it_1>"),
    "POSTCONDITION_FAILED": (home, "[Detach] <kettle>", "[TurnOn] <kettle>"),
    "UNSTABLE_AFTER_RELEASE": (against_the_basin, "[Drop] <it_1>"),
}


@pytest.mark.parametrize("reason", Reason)
def test_each_reason_has_a_case(reason):
    make, *before, command = REFUSED[reason]
    world = after(make(), *before)
    unchanged, outcome = world.do(command)
    assert outcome.reason == reason
    assert unchanged is world
