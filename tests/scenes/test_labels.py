"""What tasks rely on: colours, print and clear refusals."""

import numpy as np
import pytest

from interactive_world.errors import InputError
from interactive_world.scenes.catalogue import build_model, colors_of, fields_of
from interactive_world.scenes.layout import Design
from interactive_world.scenes.materials import palette, rgb

TASK_OBJECTS = (
    *("keys", "phone", "snack_box", "tin", "carton", "jar", "mixing_bowl", "pot", "jug"),
    *("wooden_spoon", "recipe_card", "ready_meal", "basket", "laundry_basket", "cardboard_box"),
    *("bucket", "mug", "plate", "bottle", "apple", "book", "wallet", "glasses", "remote"),
)
INGREDIENTS = (
    "Ingredients: wheat flour, sugar, sunflower oil, oats, peanuts, barley malt, honey, salt."
)


def pictures(category, color=None, size=None, **text):
    design = Design(category, color=color, size=size, text=tuple(text.items()))
    whole = build_model(design).parts[0]
    return [piece.material.texture.pixels for piece in whole.pieces if piece.material.texture]


@pytest.mark.parametrize("category", TASK_OBJECTS)
def test_task_objects_come_in_every_colour(category):
    assert set(colors_of(category)) == set(palette())
    assert build_model(Design(category, color="purple")).parts[0].color == "purple"


@pytest.mark.parametrize("category", ["snack_box", "tin", "carton", "jar"])
def test_a_package_is_mostly_its_colour(category):
    for color in palette():
        front = pictures(category, color)[0] / 255
        assert (np.abs(front - rgb(color)).max(axis=2) < 0.02).mean() > 0.45


@pytest.mark.parametrize(
    ("category", "field", "words", "side"),
    [
        ("snack_box", "ingredients", INGREDIENTS, "back"),
        ("tin", "name", "Chopped tomatoes", "front"),
        ("jar", "name", "Bicarbonate of soda", "front"),
        ("carton", "date", "Use by 28 September", "back"),
        ("ready_meal", "directions", "Oven: 18 minutes", "top"),
        ("recipe_card", "body", "\n".join(["3. Pour in the blue jar"] * 8), "top"),
    ],
)
def test_deciding_print_fits(category, field, words, side):
    prints = build_model(Design(category, text=((field, words),))).parts[0].prints
    assert (field, words, side) in [(each.field, each.text, each.side) for each in prints]


def test_the_longest_ingredients_are_painted_at_least_7_mm_high():
    _, back = pictures("snack_box", "white", ingredients=" ".join(["HEFT"] * 18))
    inked = (back[: len(back) * 4 // 5].max(axis=2) < 140).any(axis=1)
    edges = np.flatnonzero(np.diff(inked))
    assert (np.diff(edges)[::2] / len(back) * 187).min() >= 6.8


def test_tins_differ_only_where_the_name_is():
    (beans, _), (peas, _) = pictures("tin", name="Beans"), pictures("tin", name="Peas")
    rows, columns = np.nonzero((beans != peas).any(axis=2))
    assert 0.27 < rows.min() / len(beans) < rows.max() / len(beans) < 0.75
    assert 0.35 < columns.min() / beans.shape[1] < columns.max() / beans.shape[1] < 0.65


@pytest.mark.parametrize(
    ("design", "message"),
    [
        (Design("mugg"), "Did you mean mug"),
        (Design("mug", color="gray"), "Did you mean grey"),
        (Design("bin", color="red"), "Choose from grey"),
        (Design("tin", text=(("nmae", "Peas"),)), "Did you mean name"),
        (Design("mug", text=(("name", "Peas"),)), "no label"),
        (Design("tin", text=(("name", "Very long words " * 6),)), "Shorten it"),
        (Design("tin", text=(("name", "Supercalifragilistic"),)), "does not fit"),
        (Design("tin", text=(("name", "x" * 10**6),)), "over 400"),
        (Design("tin", text=(("name", "豆"),)), "font has no '豆'"),
        (Design("recipe_card", text=(("body", "a\n" * 9),)), "at most 8"),
        (Design("mug", size=(5, 5, 5)), "Keep each side"),
        (Design("dining_table", size=(1, float("nan"), 1)), "Keep each side"),
    ],
)
def test_a_bad_design_is_refused_with_its_mend(design, message):
    with pytest.raises(InputError, match=message):
        build_model(design)


@pytest.mark.parametrize("category", ["snack_box", "carton", "receipt", "menu_board"])
def test_stock_text_shrinks_with_a_thing_that_is_made_smaller(category):
    size = tuple(0.45 * side for side in build_model(Design(category)).size)
    if category == "receipt":
        size = (*size[:2], 0.002)
    blank = tuple((field, "") for field in fields_of(category))
    stock, bare = (pictures(category, size=size, **dict(text)) for text in ((), blank))
    assert any((one != other).any() for one, other in zip(stock, bare, strict=True))
