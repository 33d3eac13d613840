"""The contract that every bundled scene keeps, and what tasks need of the first home."""

from functools import cache

import numpy as np
import pytest
import shapely

from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.loading import load_layout, scene_names
from support.scene_boxes import leaf, placed_solids, prism, solids, space_above

every_scene = pytest.mark.parametrize("name", scene_names())


@cache
def obstacles(name):
    """Each collider with its owner's name, and an index of their plans."""
    layout = load_layout(name)
    found = [("wall", prism(wall)) for wall in layout.walls]
    # An attached part has no place of its own: its base's mount gives it one.
    placed = [each for each in layout.placements if not (each.state and each.state.attached)]
    found += [(each.name, solid) for each in placed for solid in placed_solids(each)]
    return found, shapely.STRtree([solid.plan for _, solid in found])


def touching(name, solid):
    found, index = obstacles(name)
    return {found[at][0] for at in index.query(solid.plan) if solid.overlaps(found[at][1])}


def parts_of(name):
    layout = load_layout(name)
    return [(each, part) for each in layout.placements for part in build_model(each.design).parts]


def walkable(name, radius):
    """The floor that a circle can reach from the start, with every door open."""
    layout = load_layout(name)
    doors = {each.name: each for each, part in parts_of(name) if "passage" in part.affordances}
    blocks = [solid for owner, solid in obstacles(name)[0] if owner not in doors]
    for door in doors.values():
        blocks += [solid.placed(door) for solid in solids(build_model(door.design), 1)]
    taken = shapely.union_all([solid.plan for solid in blocks if solid.bottom < 1.8])
    floor = shapely.union_all([shapely.Polygon(room.outline) for room in layout.rooms])
    islands = shapely.get_parts(floor.difference(taken.buffer(radius)))
    (reached,) = (each for each in islands if each.contains(shapely.Point(layout.start[:2])))
    return reached


@every_scene
def test_things_rest_within_the_surface_of_an_earlier_support(name):
    surfaces = {}
    for placement, part in parts_of(name):
        if part.surface:
            key = f"{placement.name}/{part.name}" if part.parent else placement.name
            surfaces[key] = space_above(part.surface).placed(placement)
        if placement.support and not part.parent:
            space, thing = surfaces[placement.support], prism(part.bounds).placed(placement)
            assert thing.bottom == pytest.approx(space.bottom, abs=1e-4)
            assert thing.top <= space.top + 1e-4
            assert space.plan.buffer(1e-3).contains(thing.plan)


@every_scene
def test_nothing_floats_and_everything_is_indoors(name):
    layout = load_layout(name)
    walls = shapely.union_all([prism(wall).plan for wall in layout.walls])
    floor = shapely.union_all([shapely.Polygon(room.outline) for room in layout.rooms])
    for placement in layout.placements:
        plan = prism(build_model(placement.design).parts[0].bounds).placed(placement).plan
        assert floor.buffer(0.04).contains(plan), placement.name
        if placement.support is None and placement.position[2] > 0:
            assert placement.fixed, placement.name
            assert walls.distance(plan) < 0.05, placement.name


@every_scene
def test_nothing_overlaps(name):
    clashes = {
        (owner, other)
        for owner, solid in obstacles(name)[0]
        for other in touching(name, solid) - {owner}
    }
    assert clashes == set()


@every_scene
def test_every_door_and_drawer_opens_freely(name):
    clashes = set()
    for placement, part in parts_of(name):
        key = f"{placement.name}/{part.name}"
        contents = {each.name for each in load_layout(name).placements if each.support == key}
        for share in (0.25, 0.5, 0.75, 1) if part.joint else ():
            for solid in leaf(part, share):
                met = touching(name, solid.placed(placement)) - {placement.name} - contents
                clashes |= {(key, other) for other in met}
    assert clashes == set()


@every_scene
def test_wide_walkways_lead_into_every_room(name):
    reached = walkable(name, 0.42)
    for room in load_layout(name).rooms:
        assert reached.intersection(shapely.Polygon(room.outline)).area > 0.3, room.key


@every_scene
def test_every_surface_and_handle_can_be_walked_up_to(name):
    reached = walkable(name, 0.25)
    out_of_reach = [
        f"{placement.name}/{part.name}"
        for placement, part in parts_of(name)
        if (part.surface or part.joint)
        and reached.distance(prism(part.bounds).placed(placement).plan) > 0.6
    ]
    assert out_of_reach == []


@every_scene
def test_each_room_is_lit_from_above_everything_in_it(name):
    layout = load_layout(name)
    for room in layout.rooms:
        outline = shapely.Polygon(room.outline)
        lights = [each for each in layout.lights if outline.contains(shapely.Point(each.position))]
        assert 1 <= len(lights) <= 2
        for light in lights:
            assert (*light.low[:2], *light.high[:2]) == outline.bounds
            spot = shapely.Point(light.position).buffer(0.1)
            below = [solid.top for _, solid in obstacles(name)[0] if solid.plan.intersects(spot)]
            assert max(below, default=0) < light.position[2]


def test_scenes_are_listed_by_kind():
    assert "home_01" in scene_names("home")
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
