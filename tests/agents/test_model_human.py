import hashlib
import json
import math
import re
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from interactive_world.episode.loop import start
from interactive_world.episode.person import percept_of
from interactive_world.human_agent.model import ModelHuman
from interactive_world.human_agent.model.answer import parse_answer
from interactive_world.human_agent.model.layout import landmarks
from interactive_world.human_agent.model.percept import write_percept
from interactive_world.human_agent.model.prompt import build_request
from interactive_world.human_agent.model.speech import plain_speech
from interactive_world.language.describe import describe
from interactive_world.language.grammar import parse_command, usage
from interactive_world.language.surroundings import Surroundings
from interactive_world.models.output import MalformedError
from interactive_world.protocol import (
    Category,
    Command,
    Correction,
    Cue,
    Frame,
    Intent,
    Outage,
    Percept,
    Place,
    Sighting,
    Utterance,
    Verb,
)
from interactive_world.semantics import planning
from support.vendor_server import SPECS, USAGE, Answer, VendorServer, usage_of

VERBS = (
    Verb("Walk", "Go to a thing or a room.", ("place",)),
    Verb("Open", "Open a thing.", ("thing",)),
    Verb("Turn", "Turn left.", unit="deg", aliases=("TurnRight",), presets={"TurnRight": -90}),
)
FRAMES = tuple(Frame(i, lambda i=i: np.full((8, 8, 3), 20 * i, np.uint8)) for i in range(7))
OPEN = {"speech": "OK.", "commands": ["[Open] <drawer_2>"], "look_again": True, "memory": "Keys."}


def kitchen(turn_deg=0, **changes):
    """The person faces two cabinets with two drawers each. Handles are out of order."""
    cos, sin = math.cos(math.radians(turn_deg)), math.sin(math.radians(turn_deg))

    def thing(handle, x, z, size, y=2, **more):
        position = (x * cos - y * sin, x * sin + y * cos, z)
        return Sighting(handle, handle.split("_")[0], "kitchen", position, size, **more)

    front = {"facing_deg": turn_deg - 90}
    drawer = {"size": (0.6, 0.5, 0.2), "relation": "part", **front}
    jar = {
        "size": (0.1, 0.1, 0.2),
        "parent": "cabinet_1",
        "relation": "on",
        "affordances": ("grab",),
    }
    things = (
        thing("cabinet_1", -0.6, 0.45, (0.6, 0.6, 0.9), **front),
        thing("cabinet_2", 0, 0.45, (0.6, 0.6, 0.9), **front),
        thing("drawer_1", 0, 0.5, parent="cabinet_2", **drawer),
        thing("drawer_2", 0, 0.75, parent="cabinet_2", **drawer),
        thing("drawer_3", -0.6, 0.75, parent="cabinet_1", **drawer),
        thing("drawer_4", -0.6, 0.5, parent="cabinet_1", **drawer),
        thing("sink_1", 0.6, 0.85, (0.6, 0.5, 0.2), **front),
        thing("jar_1", -0.45, 1, color="red", text="Jam", **jar),
        thing("jar_2", -0.75, 1, color="blue", **jar),
    )
    rooms = (Place("kitchen", "kitchen", (0, 0)), Place("living_room", "living room", (5, 0)))
    percept = Percept(
        "My keys?", "finding", True, (0, 0), 90 + turn_deg, "kitchen", rooms, things, VERBS
    )
    return replace(percept, **changes)


def cue(percept=None, words="Open the top drawer by the sink."):
    dialogue = (Utterance("person", "My keys?"), Utterance("assistant", words))
    return Cue(words, percept or kitchen(), dialogue, FRAMES)


def line_of(handle, percept):
    lines = write_percept(percept).splitlines()
    return next(line for line in lines if f"<{handle}>" in line)


@pytest.fixture
def respond(monkeypatch):
    def respond(script, given=None, spec="local:tiny", **settings):
        with VendorServer(script) as server:
            person = ModelHuman(server.connect(spec, monkeypatch, "human", **settings))
            return *person.respond(given or cue(), "An old note."), server.requests

    return respond


@pytest.mark.parametrize("spec", SPECS)
def test_words_become_an_intent(spec, respond):
    intent, memory, (sent,) = respond([OPEN], spec=spec)
    commands = (Command("Open", ("drawer_2",)),)
    assert intent == Intent(
        "OK.", commands, look_again=True, raw=json.dumps(OPEN), usage=usage_of(spec)
    )
    assert memory == "Keys."
    assert sent.images == [frame.jpeg for frame in FRAMES[-4:]]
    assert "[Turn] {45}: Turn left. ([TurnRight] is -90)" in sent.system
    assert "An old note." in sent.text
    assert sent.text.count("Open the top drawer by the sink.") == 1


@pytest.mark.parametrize("in_view", [True, False])
def test_no_frames_are_sent_while_any_print_is_withheld(in_view, respond):
    *others, jar = kitchen().things
    withheld = replace(jar, unreadable="No glasses.", in_view=in_view)
    *_, (sent,) = respond([OPEN], cue(kitchen(things=(*others, withheld))))
    assert sent.images == []
    assert "<jar_2> blue; UNREADABLE;" in sent.text
    assert 'what is UNREADABLE: "No glasses."' in sent.text


@pytest.mark.parametrize("most", [0, 2])
def test_fewer_frames_are_the_latest(most, respond):
    *_, (sent,) = respond([OPEN], max_frames=str(most))
    assert sent.images == [frame.jpeg for frame in FRAMES[7 - most :]]


def test_no_frames_are_sent_without_sight(respond):
    *_, (sent,) = respond([OPEN], cue(kitchen(sighted=False)))
    assert sent.images == []
    assert "You cannot see." in sent.system


@pytest.mark.parametrize(
    ("first", "problem"),
    [
        ({"commands": ["[Open] <keys_1>"]}, "You know of no <keys_1>"),
        ({"commands": ["[Open] <drawer>"]}, "fits several"),
        ({"commands": ["[Opn] <drawer_1>"]}, "Did you mean Open"),
        ({"commands": ["[Open]"]}, "Expected [Open] <thing>"),
        ({"commands": "[Open] <drawer_1>"}, "must be a list"),
        ({"commands": [1]}, "must be a string"),
        ({"commands": ["[Turn]"] * 41}, "at most 40"),
        ({"speech": "OK", "actions": ["[Turn]"]}, "no field 'actions'"),
        ({"halt": "false"}, "true or false"),
        ({"corrections": [{"thing": "jar_1", "instead": "jar_9"}]}, "no <jar_9>"),
        ({"corrections": [{"thing": "jar_1", "with": "jar_2"}]}, "Each correction"),
        ("I open it.", "Expected a JSON object"),
        ("", "empty"),
        (Answer("No.", "refused"), "refusal"),
        (Answer('{"speech": ""}', "truncated"), "cut off"),
    ],
)
def test_an_unusable_answer_gets_one_more_chance(first, problem, respond):
    intent, _, (_, second) = respond([first, OPEN])
    assert problem in second.parts[-1]
    assert (intent.speech, intent.usage) == ("OK.", USAGE + USAGE)
    (rejected,) = intent.rejected
    assert problem in rejected.problem
    assert rejected.fault == (getattr(first, "stop", "malformed") if first else "empty")
    with pytest.raises(Outage, match=r"two tries.*--human literal"):
        respond([first, first, OPEN])


def test_rooms_amounts_corrections_and_halting():
    def read(**fields):
        return parse_answer(json.dumps(fields), kitchen(), "Old.")

    intent, memory = read(
        commands=["[walk] <living room>", "[TurnRight] 30", "[Walk] <sink>", "[Open] <drawer> (4)"],
        corrections=[{"thing": "<jar_1>", "instead": "jar_2"}, {"thing": "jar_2", "instead": ""}],
        halt=True,
    )
    assert intent.commands == (
        Command("Walk", ("living_room",)),
        Command("Turn", (), -30),
        Command("Walk", ("sink_1",)),
        Command("Open", ("drawer_4",)),
    )
    assert intent.corrections == (Correction("jar_1", "jar_2"), Correction("jar_2"))
    assert (intent.halt, memory) == (False, "Old.")
    assert read(halt=True, memory="") == (Intent(halt=True), "")
    assert read(look_again=True, memory="x" * 5000) == (Intent(), "x" * 1000)


@pytest.mark.parametrize(
    ("speech", "heard"),
    [
        ("I'm in the kitchen, 2 steps from a sink.", "I'm in the kitchen, 2 steps from a sink."),
        ("I will [Walk] <living_room>.", "I will walk the living room."),
        ("[TurnRight] 90", "Turn right 90"),
        ("The `sink_1` or <sink> (1)?", "The sink or the sink?"),
        ("Is it KEY_RING_7?", "Is it the key ring?"),
        ("jar_1 or jar 2?", "The red jar (2nd from the left) or the blue jar (1st from the left)?"),
        ("At the sink (1) now.", "At the sink now."),
        ("I moved the jar 2 steps.", "I moved the jar 2 steps."),
    ],
)
def test_speech_is_put_into_plain_words(speech, heard):
    assert plain_speech(speech, kitchen()) == heard
    assert parse_answer(json.dumps({"speech": speech}), kitchen(), "")[0].speech == heard


@pytest.mark.parametrize("turn_deg", [0, 90, 137, 180, 270])
def test_order_and_direction_hold_however_the_room_is_turned(turn_deg):
    percept = kitchen(turn_deg)
    assert write_percept(percept).split("Room <kitchen>:\n")[1].split("\n\n")[0].splitlines() == [
        "<cabinet_1> 2.1 m at 11 o'clock; 1/2 from left",
        "  <drawer_3> 1/2 from top; 1/2 from left overall",
        "  <drawer_4> 2/2 from top; 1/2 from left overall",
        '  on it: <jar_1> red; reads "Jam"; 2/2 from left',
        "  on it: <jar_2> blue; 1/2 from left",
        "<cabinet_2> 2.0 m at 12 o'clock; 2/2 from left; left of sink",
        "  <drawer_1> 2/2 from top; 2/2 from left overall",
        "  <drawer_2> 1/2 from top; 2/2 from left overall",
        "<sink_1> 2.1 m at 1 o'clock",
    ]


def test_from_behind_furniture_keeps_its_order_and_loose_things_swap():
    percept = kitchen(position=(-0.6, 3), heading_deg=270)
    assert "2/2 from left" in line_of("drawer_2", percept)
    assert "2/2 from left" in line_of("jar_2", percept)


@pytest.mark.parametrize("task", ["FIND_03", "DECIDE_01", "ACCESS_01"])
def test_a_real_home_is_written_briefly_with_the_landmarks_that_the_oracle_uses(task):
    percept = percept_of(start(task))
    assert len(write_percept(percept)) < 13_000
    marks, checked = landmarks(Surroundings(percept)), 0
    for thing in (thing for thing in percept.things if thing.noun in ("drawer", "cupboard")):
        phrase = describe(thing.handle, percept)
        if way := re.search(r"(under|above|left of|right of) the (.*?)(?: in the .*)?$", phrase):
            assert any(re.search(f"{way[1]} .*{way[2]}", mark) for mark in marks[thing.handle])
            checked += 1
    assert checked >= 10


def test_things_that_nothing_else_tells_apart_get_their_exact_place():
    twins = tuple(
        Sighting(f"mug_{n}", "mug", "living_room", (0, 4 + n, 0.5), (0.1, 0.1, 0.1)) for n in (1, 2)
    )
    assert line_of("mug_2", kitchen(things=twins)) == "<mug_2> 6.00 m at 12 o'clock, 0.50 m up"


def test_each_thing_is_listed_once_whatever_is_remembered_to_hold_it():
    place = "kitchen", (0, 2, 1), (0.5, 0.5, 0.5)
    things = (
        Sighting("cupboard_1", "cupboard", *place, affordances=("open",)),
        Sighting("shelf_1", "shelf", *place, parent="cupboard_1", relation="part"),
        Sighting("tin_1", "tin", *place, parent="shelf_1", relation="on", unreadable="Too small."),
        Sighting("book_1", "book", *place, parent="tray_1", relation="on", unreadable="In Dutch."),
        Sighting("tray_1", "tray", *place, parent="book_1", relation="on"),
        Sighting("pen_1", "biro", *place, parent="unknown_1", relation="on"),
    )
    written = write_percept(kitchen(things=things))
    assert [written.count(f"<{thing.handle}>") for thing in things] == [1] * 6
    assert all(fact in written for fact in ('"Too small."', '"In Dutch."', "<pen_1> (biro)"))


def test_the_prompt_lists_every_verb_but_the_accident_and_its_examples_parse():
    system = build_request(cue(kitchen(verbs=planning.VERBS)), "").system
    missing = [verb.name for verb in planning.VERBS if f"\n{usage(verb)}: " not in system]
    assert missing == ["FallToFloor"]
    examples = re.split(r", (?=\[)", re.search(r"For example: (.*)\.\n", system)[1])
    assert len([parse_command(example, planning.VERBS) for example in examples]) == 5


def test_options_and_further_targets_are_read_and_held_to_the_percept():
    percept = kitchen(verbs=planning.VERBS)

    def read(command):
        return parse_answer(json.dumps({"commands": [command]}), percept, "")[0].commands[0]

    assert read("[Put] <jar_1> <cabinet_2> to the left of <sink>") == Command(
        "Put", ("jar_1", "cabinet_2", "sink_1"), option="left of"
    )
    assert read('[UseComputer] <jar_1> "[Grab] <Jar>"').option == "[Grab] <Jar>"
    for command, problem in {
        "[Put] <jar_1> next to <plate_1>": "You know of no <plate_1>",
        "[Open] <drawer_1> <key_1>": "You know of no <key_1>",
        "[Put] <jar_1> across from <sink_1>": "A relation is next to",
        "[FallToFloor] <jar_1>": "There is no verb",
    }.items():
        with pytest.raises(MalformedError, match=problem):
            read(command)


def test_sitting_and_the_options_of_their_plans_are_shown():
    doing = Command("TurnOn", ("sink_1",), option="hot")
    written = write_percept(kitchen(posture="sitting", doing=doing))
    assert "You are sitting in <kitchen>." in written
    assert "Doing now: [TurnOn] <sink_1> hot" in written


def test_the_prompt_differs_by_category_and_changes_only_with_its_version():
    percept = kitchen(sighted=False, verbs=planning.VERBS)
    cues = [cue(replace(percept, category=category)) for category in get_args(Category)]
    requests = [build_request(given, "") for given in (*cues, replace(cues[0], words=""))]
    assert len({request.system for request in requests}) == 6
    text = json.dumps([[request.system, request.parts, request.schema] for request in requests])
    digest = hashlib.sha256(text.encode()).hexdigest()[:12]
    assert (ModelHuman.prompt_version, digest) == (3, "5526bd9054b1")


@pytest.mark.parametrize(
    ("states", "listed"), [((), False), (("closed",), False), (("open",), True)]
)
def test_a_cupboards_shelves_are_listed_only_while_it_is_open(states, listed):
    place = "kitchen", (0, 2, 1), (0.5, 0.5, 0.5)
    cupboard = Sighting("cupboard_1", "cupboard", *place, states=states, affordances=("open",))
    shelf = Sighting("shelf_1", "shelf", *place, parent="cupboard_1", relation="part")
    assert ("shelf_1" in write_percept(replace(kitchen(), things=(cupboard, shelf)))) == listed
