"""A person without sight is guided across a room to one of five like bottles, by words alone."""

import math

import pytest

from interactive_world.episode.loop import start
from interactive_world.episode.person import percept_of
from interactive_world.episode.scoring import score
from interactive_world.tasks.pack import load_task
from support.playing import altered, person_said, say

# Each guide goes round the box that stands in the way, on the clear side, and up to the table.
GUIDES = (
    (
        "Turn 90 degrees to your {clear}, then take one and a half steps forward.",
        "Good. Now turn {other} and walk four steps straight ahead.",
        "Turn {other} again, go one and a half steps, and then turn to your {clear}.",
        "Edge forward 20 centimetres. The table is right in front of you.",
        "There are five bottles in a row. Pick up the one on the far left.",
    ),
    (
        "There's a box on the floor ahead. Turn to your {oclock} o'clock and walk 90 cm.",
        "Now turn to your {back_oclock} o'clock. Walk forward four paces.",
        "Take three small side steps to your {other}.",
        "Move forward 20 cm, slowly.",
        "The bottles stand in a row. Feel for the second one from the left and pick it up.",
    ),
    (
        "Carefully side-step three small steps to your {clear}.",
        "The way is clear now, so go straight ahead for 2.4 metres.",
        "Move 90 centimetres sideways to the {other}.",
        "Walk forward about eight inches and stop.",
        "Reach out and grab the middle bottle.",
    ),
    (
        "1. Make a quarter turn to the {clear}.\n2. Walk 0.9 m.\n3. Turn {other}.",
        "Keep going forward for four steps.",
        "Turn {other}. Take three small steps. Turn {clear}.",
        "Almost there! Come forward 0.2 metres.",
        "Counting from your right, it's the second bottle. Pick it up.",
    ),
    (
        "Please turn {clear} and go forward a step and a half.",
        "Now a quarter turn {other}, and take 4 steps.",
        "Shuffle three small steps to your {other}.",
        "Go ahead 20 cm.",
        "You are at the table. Take the last bottle on your right.",
    ),
)


def place_of(episode, role):
    return episode.world.state[episode.instance.roles[role]].pose.position[:2]


def clear_side(episode):
    percept = percept_of(episode)
    x, y = place_of(episode, "beside")
    bearing = math.atan2(y - percept.position[1], x - percept.position[0])
    return "right" if math.sin(bearing - math.radians(percept.heading_deg)) > 0 else "left"


@pytest.mark.parametrize("place", range(5))
def test_is_guided_to_each_of_five_like_bottles(place, tmp_path):
    tins = load_task("ACCESS_01").document.data["roles"]["tins"]
    roles = {"tins": {**tins, "add": "bottle"}, "answer": {"is": str(place)}}
    episode = start(altered(tmp_path, "ACCESS_01", roles), 0)
    left = clear_side(episode) == "left"
    sides = {
        "clear": "left" if left else "right",
        "other": "right" if left else "left",
        "oclock": 9 if left else 3,
        "back_oclock": 3 if left else 9,
    }
    assert math.dist(percept_of(episode).position, place_of(episode, "table")) > 3
    episode = say(episode, *(words.format(**sides) for words in GUIDES[place]))
    held = [*episode.world.state.carried()]
    assert held == [episode.instance.roles["wanted"]], person_said(episode)
    assert all(finding.met for finding in score(episode).findings)
