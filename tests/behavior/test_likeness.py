import pytest

from interactive_world.errors import InputError
from interactive_world.scenes.behavior.likeness import nearest, resolve
from interactive_world.scenes.behavior.tables import tables
from interactive_world.scenes.catalogue import build_model

pytest.importorskip("bddl", reason="Resolving needs the behavior extra")


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [("apple", "apple"), ("straight_chair", "chair"), ("washer", "front_loader")],
)
def test_a_like_thing_gets_its_shape_at_the_models_true_size(theirs, ours):
    model = tables().models[theirs][0]
    found = resolve(theirs, model)
    assert (found.design.category, found.stand_in) == (ours, False)
    size = build_model(found.design).size
    assert sorted(size) == pytest.approx(sorted(tables().boxes[model]), abs=0.006)


def test_a_relative_is_a_stand_in():
    found = resolve("eames_chair")
    assert found.stand_in
    whole = build_model(found.design).parts[0]
    assert "sit" in whole.affordances
    assert whole.noun != "eames chair" == whole.names[-1]


def test_a_block_goes_by_its_categorys_name():
    design = resolve("room_divider").design
    whole = build_model(design).parts[0]
    assert (design.category, whole.noun, whole.names) == ("block", "room divider", ("block",))


@pytest.mark.parametrize("size", [(0.05, 0.01, 0.3), (9, 0.02, 0.5), (0.3, 4, 2), (0.03,) * 3])
def test_an_unknown_thing_is_a_block_of_its_size(size):
    found = nearest("xyzzy", size)
    model = build_model(found.design)
    assert (model.parts[0].noun, found.stand_in) == ("block", True)
    assert model.size == pytest.approx(size, abs=0.002)
    assert ("grab" in model.parts[0].affordances) == (max(size) < 0.4)


def test_a_sample_of_all_categories_is_true_to_size_or_marked():
    for category in sorted(tables().models)[::16]:
        found, box = resolve(category), tables().usual_box(category)
        size = sorted(build_model(found.design).size)
        assert found.stand_in or size == pytest.approx(sorted(box), abs=0.02, rel=0.2), category


def test_wrong_names_are_refused():
    with pytest.raises(InputError, match="Did you mean apple"):
        resolve("aple")
    with pytest.raises(InputError, match="no model 'nothing'"):
        resolve("apple", "nothing")
