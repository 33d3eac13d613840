"""The simulator on one core, with no rendering: routes, actions, snapshots and whole episodes."""

import copy
import math
import pickle
import random
import time
from dataclasses import replace
from functools import partial

import networkx as nx
import numpy as np
from _measure import median_ms, pin_to_one_core, report

from interactive_world import World
from interactive_world.episode.loop import start, step
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import score
from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.motion import search
from interactive_world.motion.grid import grid_of
from interactive_world.physics.geometry import geometry_of

TASKS = ("GUIDE_01", "PLAN_01", "ACCESS_01", "DECIDE_01", "PREVENT_01", "FIND_03")
ROUTES = 200
SEEDS = range(1000, 1010)
SNAPSHOTS = 1000


def routes(world: World) -> dict[str, float]:
    """Between the same random pairs of cells. Building networkx's graph is not counted."""
    grid = grid_of(geometry_of(world.scene, world.state), (), world.scene.doors)
    free, graph = grid.free, nx.Graph()
    for row, column in np.argwhere(free).tolist():
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            there = row + down, column + across
            if free[there] and free[row, there[1]] and free[there[0], column]:
                graph.add_edge((row, column), there, weight=math.hypot(down, across))
    cells, draw = sorted(max(nx.connected_components(graph), key=len)), random.Random(0)
    pairs = [draw.sample(cells, 2) for _ in range(ROUTES)]

    def octile(a: search.Cell, b: search.Cell) -> float:
        down, across = abs(a[0] - b[0]), abs(a[1] - b[1])
        return max(down, across) + (math.sqrt(2) - 1) * min(down, across)

    grid.route(*map(grid.point, pairs[0]))
    peer = median_ms(partial(nx.astar_path, graph, a, b, octile) for a, b in pairs)
    ours = median_ms(partial(search.a_star, free, a, b) for a, b in pairs)
    smoothed = median_ms(partial(grid.route, grid.point(a), grid.point(b)) for a, b in pairs)
    return {
        "networkx_a_star_ms": peer,
        "a_star_ms": ours,
        "smoothed_route_ms": smoothed,
        "a_star_speed_up": peer / ours,
        "smoothed_route_speed_up": peer / smoothed,
    }


def grabs(world: World) -> dict[str, float]:
    """From the middle of each room, every thing that is not shut away. Refusals count too."""
    scene, times, done = world.scene, [], 0
    keys = [k for k in scene.keys if scene[k].can("grab") and not scene.shut_in(world.state, k)]
    world.do(f"[Grab] <{keys[0]}>")
    for room in scene.rooms:
        there, _ = world.do(f"[Walk] <{room}>")
        for key in keys:
            # A state of its own, so that no grid or geometry is left over from the last grab.
            fresh = World(scene, replace(there.state), there.now_ms)
            began = time.perf_counter()
            done += fresh.do(f"[Grab] <{key}>")[1].ok
            times.append(1000 * (time.perf_counter() - began))
    median, slow = np.percentile(times, (50, 90)).tolist()
    return {
        "walk_and_grab_ms": median,
        "walk_and_grab_90th_percentile_ms": slow,
        "grabs_tried": len(times),
        "grabs_done": done,
    }


def snapshots() -> dict[str, float]:
    """Of a whole episode, part of the way through."""
    episode = start("GUIDE_01", 0)
    for _ in range(3):
        episode = step(episode, Oracle().advise(episode), LiteralHuman())
    return {
        "snapshot_us": 1000 * median_ms([partial(copy.copy, episode)] * SNAPSHOTS),
        "pickled_snapshot_us": 1000 * median_ms([partial(pickle.dumps, episode)] * 20),
    }


def play(task: str, seed: int) -> int:
    episode = start(task, seed)
    while not episode.ended_by:
        episode = step(episode, Oracle().advise(episode), LiteralHuman())
    assert score(episode).passed
    return len(episode.turns)


def episodes() -> dict[str, float]:
    """The oracle and the literal person, with each reset, warm-up and score counted."""
    rates, turns, seconds = {}, 0, 0.0
    for task in TASKS:
        play(task, 0)
        began = time.perf_counter()
        played = sum(play(task, seed) for seed in SEEDS)
        took = time.perf_counter() - began
        rates[f"turns_per_s_{task}"] = played / took
        turns, seconds = turns + played, seconds + took
    return {"turns_per_s": turns / seconds, **rates}


if __name__ == "__main__":
    pin_to_one_core()
    home = World.load("home_01")
    report("Simulation", routes(home) | grabs(home) | snapshots() | episodes())
