from itertools import pairwise

import networkx as nx
import numpy as np
import pytest

from interactive_world.motion import search
from interactive_world.motion.grid import grid_of, obstacles, route_length, standing_capsule
from interactive_world.motion.refusal import Reason
from interactive_world.motion.rehearsal import Ignorance
from interactive_world.physics.geometry import geometry_of
from support.worlds import adding, after, home, true


def open_grid():
    scene = home().scene
    return grid_of(geometry_of(scene, scene.initial), (), scene.doors)


def graph_of(free):
    graph = nx.Graph()
    for row, column in np.argwhere(free).tolist():
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            there = row + down, column + across
            if free[there] and free[row, there[1]] and free[there[0], column]:
                graph.add_edge((row, column), there, weight=np.hypot(down, across))
    return graph


def test_path_lengths_agree_with_networkx():
    free, rng = open_grid().free, np.random.default_rng(0)
    graph = graph_of(free)
    cells = sorted(max(nx.connected_components(graph), key=len))
    for first, last in rng.integers(len(cells), size=(40, 2)):
        path = search.a_star(free, cells[first], cells[last])
        walked = sum(graph.edges[tuple(a), tuple(b)]["weight"] for a, b in pairwise(path.tolist()))
        shortest = nx.shortest_path_length(graph, cells[first], cells[last], "weight")
        assert walked == pytest.approx(shortest, rel=2e-4)


def test_there_is_no_path_between_cells_that_a_wall_parts():
    free = np.zeros((7, 7), dtype=bool)
    free[1:6, 1:3] = free[1:6, 4:6] = True
    assert len(search.a_star(free, (1, 1), (5, 5))) == 0
    assert not search.flood(free, (1, 1))[:, 4:].any()


def test_cells_are_ten_centimetres_and_smoothing_shortens_a_route():
    grid, start, end = open_grid(), (2.6, 2.0), (-1.0, -3.0)
    assert np.subtract(grid.point((1, 1)), grid.point((0, 0))) == pytest.approx((0.1, 0.1))
    cells = search.a_star(grid.free, grid.entry(start), grid.entry(end))
    route = grid.route(start, end)
    assert len(route) < 8 < len(cells)
    assert route_length(route) < route_length([grid.point(cell) for cell in cells])


@pytest.mark.parametrize("room", home().scene.rooms)
def test_every_room_is_reached_without_touching_anything(room):
    world = home()
    walking = world.begin(world.plan(f"[Walk] <{room}>"))
    for time_ms in range(0, walking.free_at_ms, 50):
        state = walking.advance(time_ms).state
        geometry = geometry_of(world.scene, state)
        body = standing_capsule((state.body.x / 1000, state.body.y / 1000), 0.13)
        assert geometry.capsule_hit([body], obstacles(geometry)) is None
    assert true(walking.advance(walking.free_at_ms), f"(inroom person {room})")


def test_a_shut_door_on_the_way_is_opened_and_no_other():
    world = home()
    opened = after(world, "[Walk] <bedroom>")
    assert sum(opened.state[key] != world.state[key] for key in world.scene.doors) == 1


def test_a_barricaded_room_is_refused():
    world = adding(home(), "sofa_9", "sofa", at=(-1.0, -3.0))
    world = adding(world, "sofa_8", "sofa", at=(-1.0, -2.05))
    assert world.do("[Walk] <bathroom>")[1].reason == Reason.PATH_BLOCKED


def test_someone_who_does_not_know_of_an_obstacle_stops_on_contact():
    world = adding(home(), "box_9", "cardboard_box", at=(2.6, 3.0))
    assert world.do("[Forward] 1.5m")[1].reason == Reason.PATH_BLOCKED
    timeline = world.plan("[Forward] 1.5m", Ignorance(("box_9",)))
    bumped = world.begin(timeline).advance(timeline.duration_ms)
    assert timeline.mishap
    assert true(bumped, "(did Bump box_9)")
    assert 2400 < bumped.state.body.y < 2750
