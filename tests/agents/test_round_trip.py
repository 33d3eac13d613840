"""Every primitive and option goes from a command to English, and back to being done."""

from dataclasses import replace

import pytest

from interactive_world.episode.oracle import Oracle
from interactive_world.episode.person import percept_of
from interactive_world.language.grammar import RELATIONS, parse_command
from interactive_world.language.phrasing import STAGED, say_command
from interactive_world.protocol import Command, InputError
from interactive_world.semantics.planning import VERBS
from interactive_world.tasks.instance import Check, Step
from support.errands import errand, told
from support.playing import person_said

CHORES = {
    "moving": """
        [Walk] <living_room>; [Turn] -30; [Forward] 0.3; [Squat]; [StandUp]; [LookAround]
        [LookScan]; [Wait] 90; [Confirm]; [Confirm] <sofa_1>; [Sit] <sofa_1>; [StandUp]; [Sit]
        [CloseDoor] <door_1>; [OpenDoor] <door_1>""",
    "neighbours": """
        [Grab] <apple_1>; [Put] <apple_1> next to <plate_9>
        [Grab] <apple_1>; [Put] <apple_1> left of <steak_9>
        [Grab] <apple_1>; [Put] <apple_1> <table_1> right of <steak_9>
        [Grab] <apple_1>; [Put] <apple_1> in front of <spoon_9>
        [Grab] <apple_1>; [Put] <apple_1> behind <spoon_9>
        [Grab] <apple_1>; [PutOnFloor] <apple_1> next to <basket_9>
        [Grab] <apple_1>; [PutOnFloor] <apple_1> <parcel_9>
        [Grab] <apple_1>; [PutOnFloor] <apple_1>
        [Grab] <apple_1>; [Put] <apple_1> under <hall_table_1>""",
    "shelves": """
        [Grab] <apple_1>; [Put] <apple_1> <bookshelf_1> second shelf
        [Grab] <apple_1>; [Put] <apple_1> <bookshelf_2> shelf -2
        [Grab] <apple_1>; [Put] <apple_1> <shelf_20>
        [Grab] <apple_1>; [PutInside] <apple_1> <fridge_1> top shelf
        [Grab] <apple_1>; [Put] <apple_1> <fridge_1> bottom shelf
        [Grab] <apple_1>; [PutInside] <apple_1> <fridge_1> next to <cheese_1>
        [Grab] <apple_1>; [PutInside] <apple_1> next to <cheese_1>
        [Grab] <apple_1>; [Put] <apple_1>
        [Grab] <apple_1>; [PutInside] <apple_1> <basket_9>; [Close] <fridge_1>""",
    "devices": """
        [TurnOn] <oven_1>; [TurnOn] <oven_1> 200C; [TurnOn] <oven_1> 350F; [TurnOn] <oven_1> 120
        [TurnOff] <oven_1>; [TurnOn] <hob_1> low; [TurnOff] <hob_1>; [TurnOn] <tap_1> hot
        [TurnOff] <tap_1>; [TurnOn] <microwave_1> 90s; [TurnOn] <timer_1> 300s
        [Detach] <kettle_1>; [Attach] <kettle_1>; [Detach] <kettle_1>
        [Attach] <kettle_1> <socket_1>""",
    "screens": r'''
        [AnswerPhone] <phone_9>; [Put] <phone_9>; [UseComputer] <laptop_1>
        [UseComputer] <laptop_1> "Stop. Don't open the **oven**, it's 2°C!"
        [UseComputer] <laptop_1> "say \"hi\""''',
    "water": """
        [Pour] <jug_9> <tap_1> 150; [Pour] <bowl_9> <jug_9> 100; [Put] <jug_9>
        [Stir] <bowl_9> <spoon_9>; [Pour] <spoon_9> <tap_1>; [Put] <spoon_9>
        [Pour] <glass_1> <tap_1>; [Pour] <sink_1> <glass_1>""",
    "cooking": """
        [Cook] <steak_9> <pot_1> 30s; [Flip] <steak_9>; [Cook] <steak_9>
        [Cook] <potato_1> <microwave_1> 60s; [Cook] <potato_1> 45s
        [Cook] <egg_1> <oven_1>""",
    "handwork": """
        [Cut] <bread_1> <knife_1>; [Put] <knife_1>; [Wipe] <plate_9> <sponge_1>; [Drop] <sponge_1>
        [LookAt] <box_9>; [Open] <drawer_2>; [Close] <drawer_2>""",
    "locks": "[Open] <medicine_cabinet_1> <key_1>; [Close] <medicine_cabinet_1> <key_1>",
    "furniture": """
        [Pull] <chair_1>; [Push] <chair_1>; [Pull] <chair_1> 0.3; [Push] <chair_1> <table_1>
        [Push] <parcel_9> 0.25; [Pull] <parcel_9>; [Push] <parcel_9> <basket_9> 0.2
        [Pull] <parcel_9> <basket_9>""",
    "assembly": """
        [Attach] <leg_9> <top_9>; [Attach] <leg_8> <top_9>; [Detach] <leg_9>
        [Put] <leg_9> <table_1>; [Raise] <glass_9>""",
}
COMMANDS = {
    name: [
        parse_command(text, VERBS)
        for line in lines.strip().splitlines()
        for text in line.split(";")
    ]
    for name, lines in CHORES.items()
}


@pytest.mark.parametrize("chore", COMMANDS)
def test_commands_are_said_understood_and_carried_out(chore):
    episode = errand()
    for command in COMMANDS[chore]:
        words = say_command(command, percept_of(episode))
        episode, done = told(episode, words)
        assert (done[-1:], person_said(episode)) == ([command], []), words
        assert {step.verb for step in done[:-1]} <= {"Grab", "Open"}, words


def test_the_chores_use_every_primitive_target_and_option():
    commands = [command for chore in COMMANDS.values() for command in chore]
    for verb in (verb for verb in VERBS if verb.name not in STAGED):
        own = [command for command in commands if command.verb == verb.name]
        counts = {len(command.targets) for command in own}
        # No door of the home has a lock, so test_literal_chores.py has those sentences.
        most = len(verb.targets) - verb.name.endswith("Door")
        assert counts == set(range(len(verb.targets) - verb.optional, most + 1)), verb.name
        assert any(command.option for command in own) == bool(verb.option), verb.name
        assert any(command.amount for command in own) == bool(verb.unit), verb.name
    assert {command.option for command in commands} >= set(RELATIONS)


def test_an_accident_cannot_be_asked_for():
    with pytest.raises(InputError, match="staged"):
        say_command(Command("FallToFloor", ("apple_1",)), percept_of(errand()))


@pytest.mark.parametrize(
    "script",
    [
        "[TurnOn] <oven_1>; [TurnOn] <oven_1> 200 degrees; [TurnOn] <microwave_1> 1:30",
        "[Open] <medicine_cabinet_1> <key_1>; [Close] <medicine_cabinet_1>; "
        "[Close] <medicine_cabinet_1> <key_1>; [Put] <key_1>",
    ],
)
def test_the_oracle_says_a_step_that_differs_from_the_last_only_by_a_setting_or_a_key(script):
    steps = tuple(Step(parse_command(text, VERBS)) for text in script.split(";"))
    episode = errand()
    unmet = (Check(("sitting", "sofa_1"), "They sat down."),)
    episode = replace(episode, instance=replace(episode.instance, oracle=steps, goals=unmet))
    for step in steps:
        episode, done = told(episode, Oracle().advise(episode))
        assert (done[-1].verb, done[-1].targets) == (step.command.verb, step.command.targets)
    assert Oracle().advise(episode).decision == "done"
    assert person_said(episode) == []
