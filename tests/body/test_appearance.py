import json
import pickle
import subprocess
import sys
from dataclasses import asdict

import numpy as np
import pytest

from interactive_world.errors import InputError
from interactive_world.physics.body import frame
from interactive_world.physics.body.appearance import SKIN_TONES, Appearance
from interactive_world.physics.body.camera import head_camera
from interactive_world.physics.body.figure import built_in_figure, figure_of, stature_mm
from interactive_world.physics.body.state import FULL, SIDES, Body
from support.bodies import apply, frames, grip_of, random_bodies, reaching, seated, vertices_of

HEIGHTS = [1.55, 1.73, 1.9]


def test_an_appearance_survives_json_and_pickling():
    appearance = Appearance(1.6, "brown", "model.npz", (1, -0.5))
    assert {Appearance(**json.loads(json.dumps(asdict(appearance))))} == {appearance}
    assert pickle.loads(pickle.dumps(appearance)) == appearance
    assert figure_of(Appearance()) is built_in_figure()
    assert stature_mm(Appearance()) == Body().stature


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"height_m": 175}, "in metres, from 1.55 to 1.90"),
        ({"height_m": 1.54}, "in metres"),
        ({"height_m": float("nan")}, "in metres"),
        ({"height_m": "tall"}, "in metres"),
        ({"skin": "borwn"}, "Did you mean brown"),
        ({"shape": (1.0,)}, "body file too"),
        ({"body_file": "model.npz", "shape": (float("inf"),)}, "finite numbers"),
        ({"body_file": "model.npz", "shape": 3}, "finite numbers"),
        ({"body_file": 3}, "file's name"),
    ],
)
def test_a_wrong_appearance_says_how_to_mend_it(fields, message):
    with pytest.raises(InputError, match=message):
        Appearance(**fields)


def test_the_built_in_body_never_imports_torch():
    script = """
import sys
from interactive_world.physics.body.export import Appearance, figure_of
figure_of(Appearance(1.6, "dark")).pieces
sys.exit("torch" in sys.modules or "smplx" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("height", HEIGHTS)
def test_the_body_is_as_tall_as_asked_and_wears_the_camera(height):
    figure = figure_of(Appearance(height))
    heights = vertices_of(figure, Body(gaze_pitch=0, stature=figure.stature))[:, 2]
    assert (heights.min(), heights.max()) == pytest.approx((0, height), abs=0.005)
    for body in random_bodies(10):
        body = body._replace(stature=figure.stature)
        eye = apply(frames(body)["head"], np.roll(frame.HEAD_TO_EYE, -1) * body.scale)
        assert eye == pytest.approx(head_camera(body)[:3, 3], abs=1e-9)


@pytest.mark.parametrize("height", HEIGHTS)
@pytest.mark.parametrize("side", SIDES)
def test_a_hand_of_any_size_meets_its_grip_point_exactly(height, side):
    for distance in (0.4, 0.65):
        body = Body(700, -300, 4000, 300, 2000, stature=round(height * 1000))
        body = reaching(body, side, 10, -20, distance, point=FULL)
        tip = np.multiply(frame.POINTING_TIP, (frame.OUTWARD[side], 1, 1)) * body.scale
        assert apply(frames(body)[f"{side}_wrist"], tip) == pytest.approx(grip_of(body, side))


@pytest.mark.parametrize("height", [1.55, 1.9])
@pytest.mark.parametrize("opening", [20, 45, 75, 90])
def test_a_hand_of_any_size_closes_on_a_thing_of_the_real_size(height, opening):
    figure = figure_of(Appearance(height))
    body = reaching(Body(stature=figure.stature), "right", 0, 0, 0.5, opening=opening)
    points = (vertices_of(figure, body, "hands") - grip_of(body, "right")) * 1000
    assert np.hypot(points[:, 0], points[:, 1]).min() == pytest.approx(opening / 2, abs=4)


def test_every_tone_has_paler_nails_darker_lips_and_a_palm_no_darker_than_the_back():
    backs = []
    for tone in SKIN_TONES:
        materials = {p.name: p.material for p in figure_of(Appearance(skin=tone)).pieces}
        picture = materials["hands"].texture.pixels.mean(axis=2) / 255
        back, palm, nail = picture[8, 110], picture[120, 110], picture[8, 465]
        assert back == pytest.approx(np.mean(materials["face"].color), abs=0.01)
        assert palm > back - 0.01
        assert nail > back > np.mean(materials["lips"].color)
        backs.append(back)
    assert backs == sorted(set(backs), reverse=True)


@pytest.mark.parametrize("height", HEIGHTS)
@pytest.mark.parametrize("seat", [0.42, 0.46, 0.7])
def test_a_seated_person_lies_on_the_seat_with_their_hands_on_their_thighs(height, seat):
    figure = figure_of(Appearance(height))
    body = seated(seat, figure.stature)
    trousers, hands = (vertices_of(figure, body, name) for name in ("trousers", "hands"))
    over_the_seat = trousers[trousers[:, 0] < -0.17 * body.scale]
    assert over_the_seat[:, 2].min() == pytest.approx(seat, abs=0.025)
    assert np.linalg.norm(hands[::5, None] - trousers, axis=2).min() < 0.02
    assert hands[:, 2].min() > seat + 0.06
    soles = vertices_of(figure, body, "shoes")[:, 2].min()
    assert soles > 0.1 if seat == 0.7 else abs(soles) < 0.012
