"""The contract that every bundled scene keeps, and what tasks need of homes."""

import re
from collections import Counter

import numpy as np
import pytest
import shapely

from interactive_world import run_episode
from interactive_world.authoring.inspection import openable, opening_faults, standing_faults
from interactive_world.physics.geometry import geometry_of, probes
from interactive_world.physics.scene import load_scene
from interactive_world.scenes.bundled import bundled_paths, summaries
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.loading import load_layout, scene_names
from interactive_world.seeding import Draws
from support.scene_boxes import placed_solids, prism, solids, space_above

# `iworld scene check` opens them all.
OPENED_IN_EACH = 6


def parts_of(name):
    layout = load_layout(name)
    return [(each, part) for each in layout.placements for part in build_model(each.design).parts]


def outdoors(layout):
    floor = shapely.union_all([shapely.Polygon(room.outline) for room in layout.rooms]).buffer(0.04)
    return [
        each.name
        for each in layout.placements
        if each.support is None
        and not floor.contains(prism(build_model(each.design).parts[0].bounds).placed(each).plan)
    ]


def cramped_rooms(layout):
    """Rooms that no way 0.84 m wide leads into, with every door open. This uses no grid."""
    blocks = [prism(wall) for wall in layout.walls]
    for each in layout.placements:
        model = build_model(each.design)
        if "passage" in model.parts[0].affordances:
            blocks += [solid.placed(each) for solid in solids(model, 1)]
        elif each.support is None and not (each.state and each.state.attached):
            blocks += placed_solids(each)
    taken = shapely.union_all([solid.plan for solid in blocks if solid.bottom < 1.8])
    outlines = {room.key: shapely.Polygon(room.outline) for room in layout.rooms}
    islands = shapely.get_parts(shapely.union_all([*outlines.values()]) - taken.buffer(0.42))
    (reached,) = (each for each in islands if each.contains(shapely.Point(layout.start[:2])))
    return [key for key, outline in outlines.items() if (reached & outline).area < 0.3]


def unlit_rooms(geometry):
    layout, unlit = geometry.scene.layout, []
    for room in layout.rooms:
        outline = shapely.Polygon(room.outline)
        lights = [each for each in layout.lights if outline.contains(shapely.Point(each.position))]
        bulbs = [(*each.position, *each.position, 0.05) for each in lights]
        if not lights or geometry.capsule_hit(bulbs, geometry.everything):
            unlit.append(room.key)
    return unlit


def in_front_of_windows(geometry):
    scene = geometry.scene
    solid = geometry.solid(scene.named("curtains")) & (geometry.frame_of_box > 0)
    hits = []
    for window in scene.layout.windows:
        grown = (0.25, -0.05, -0.15) if window.half[0] < window.half[1] else (-0.05, 0.25, -0.15)
        hits.append(geometry.box_hit(probes([np.eye(4)], [window], grown), solid))
    return [hit for hit in hits if hit]


@pytest.mark.parametrize("summary", summaries(), ids=lambda summary: summary.name)
def test_every_scene_keeps_the_contract(summary):
    scene = load_scene(summary.name)
    layout, geometry = scene.layout, geometry_of(scene, scene.initial)
    assert summary == (layout.name, layout.kind, len(layout.rooms), len(layout.placements))
    assert [fault.text for fault in standing_faults(scene)] == []
    sample = Draws(summary.name).shuffled(openable(scene))[:OPENED_IN_EACH]
    assert opening_faults(scene, sample) == []
    assert outdoors(layout) == []
    assert cramped_rooms(layout) == []
    assert unlit_rooms(geometry) == []
    assert in_front_of_windows(geometry) == []
    if summary.kind in ("home", "flat", "house"):
        kitchen = [
            k for k in scene.named("drawer") if scene.room_at(geometry.centre(k)) == "kitchen"
        ]
        assert len(kitchen) >= 5
        assert len(scene.named("dining_table")) == len(scene.named("front_door")) == 1
        assert layout.windows
        assert "bathroom" in {room.kind for room in layout.rooms}
        assert scene.named("toilet")


def test_there_are_many_places_and_no_two_share_a_plan():
    counts = Counter(each.kind for each in summaries())
    assert counts.keys() >= {"flat", "house", "office", "shop", "cafe", "pharmacy", "workshop"}
    assert counts.total() >= 50
    texts = [path.read_text("utf-8") for path in bundled_paths().values()]
    assert len({tuple(re.findall("outline: .*", text)) for text in texts}) == len(texts)


@pytest.mark.parametrize("name", ["flat_02", "house_01"])
def test_the_oracle_finds_the_keys_in_the_smallest_and_the_largest_home(name):
    assert run_episode("FIND_03", "oracle", scene=name).status == "passed"


def test_scenes_are_listed_by_kind():
    assert scene_names("home") == ("home_01",)
    assert scene_names("submarine") == ()


def test_the_first_home_stays_within_its_budget():
    layout = load_layout("home_01")
    pieces = list(layout.shell)
    for _, part in parts_of("home_01"):
        pieces += part.pieces + (part.joint.pieces if part.joint else ())
    assert 120 <= len(layout.placements) <= 200
    assert sum(len(piece.mesh.triangles) for piece in pieces) <= 220_000


def test_kitchen_drawers_are_roomy_and_free_in_front():
    layout = load_layout("home_01")
    drawers = [
        (each, part)
        for each, part in parts_of("home_01")
        if each.design.category == "drawer_unit" and part.noun == "drawer"
    ]
    assert len(drawers) == 9
    for unit, part in drawers:
        assert part.surface.half[0] >= 0.25
        assert part.surface.headroom >= 0.13
        middle = space_above(part.surface).placed(unit).plan.centroid.y
        for thing in layout.placements:
            if thing.support == f"{unit.name}/{part.name}":
                assert np.min([solid.plan.bounds[1] for solid in placed_solids(thing)]) > middle


def test_the_task_surfaces_are_left_empty():
    supports = {each.support for each in load_layout("home_01").placements}
    assert not supports & {"prep_counter", "dining_table", "oven_unit/oven"}
