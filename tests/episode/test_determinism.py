"""The same task, seed and replies give the same episode."""

import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from interactive_world.episode.loop import start
from support.playing import (
    PACKS,
    altered,
    finish_with_oracle,
    oracle_turns,
    oracle_until,
    say,
    started,
)

OTHER_PROCESS = """
import json, pickle, sys
from support.playing import finish_with_oracle, start
with open(sys.argv[1], "rb") as file:
    snapshots = pickle.load(file)
episodes = {task: start(task, 1) for task in sys.argv[2:]} | snapshots
ends = {name: finish_with_oracle(episode) for name, episode in episodes.items()}
print(json.dumps({name: [e.digest(), repr(e.dialogue)] for name, e in ends.items()}))
"""


def outcome(episode):
    return [episode.digest(), repr(episode.dialogue)]


@pytest.fixture(scope="module")
def snapshots(tmp_path_factory):
    paced = start(altered(tmp_path_factory.mktemp("paced"), "FIND_03", pace="second", limits={}), 1)
    midway = oracle_until(paced, lambda episode: len(episode.turns) == 3)
    assert midway.doing.start_ms < midway.now_ms < midway.world.free_at_ms
    return {"between actions": oracle_turns("GUIDE_01", 1)[5], "within an action": midway}


def test_other_processes_agree_under_any_hash_seed_in_any_order(snapshots, tmp_path):
    path = tmp_path / "snapshots.pickle"
    path.write_bytes(pickle.dumps(snapshots))
    expected = {task: outcome(oracle_turns(task, 1)[-1]) for task in PACKS}
    expected |= {name: outcome(finish_with_oracle(each)) for name, each in snapshots.items()}
    tests = str(Path(__file__).parents[1])
    for hash_seed, order in (("1", PACKS), ("2", ("FIND_03", "DECIDE_01"))):
        printed = subprocess.check_output(
            [sys.executable, "-c", OTHER_PROCESS, path, *order],
            env={**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONPATH": tests},
        )
        assert json.loads(printed) == {name: expected[name] for name in (*order, *snapshots)}


def test_a_snapshot_is_untouched_by_a_branch(snapshots):
    for snapshot in snapshots.values():
        straight = outcome(finish_with_oracle(snapshot))
        branch = say(snapshot, "Turn around.", "[done]")
        assert branch.digest() != straight[0]
        assert outcome(finish_with_oracle(snapshot)) == straight


def test_the_digest_tells_replies_and_seeds_apart():
    replies = ("", "Turn left.", "Turn right.", "Turn left. Turn right.", "Turn right. Turn left.")
    digests = {say(started("FIND_03", seed), text).digest() for seed in (0, 1) for text in replies}
    assert len(digests) == 2 * len(replies)


def test_a_numpy_seed_is_the_same_seed():
    assert start("FIND_03", np.int64(1)).digest() == started("FIND_03", 1).digest()
