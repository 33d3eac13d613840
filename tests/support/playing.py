"""Playing episodes through the literal person, and making altered copies of packs."""

import functools
import json

from interactive_world.episode.loop import start, step
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.person import percept_of
from interactive_world.episode.scoring import score
from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.language.describe import describe
from interactive_world.tasks.pack import load_task

PACKS = ("GUIDE_01", "PLAN_01", "ACCESS_01", "DECIDE_01", "PREVENT_01", "FIND_03")
SEEDS = range(20)

started = functools.cache(start)


def say(episode, *replies):
    for reply in replies:
        episode = step(episode, reply, LiteralHuman())
    return episode


def silent_until(episode, reached):
    while not reached(episode):
        episode = say(episode, "")
    return episode


def finish_silently(episode):
    return silent_until(episode, lambda e: e.ended_by)


def oracle_until(episode, reached):
    while not reached(episode):
        episode = say(episode, Oracle().advise(episode))
    return episode


def finish_with_oracle(episode):
    return oracle_until(episode, lambda e: e.ended_by)


@functools.cache
def oracle_turns(task, seed):
    """The episode before each of the oracle's replies, and at its end."""
    episodes = [started(task, seed)]
    while not episodes[-1].ended_by:
        episodes.append(say(episodes[-1], Oracle().advise(episodes[-1])))
    return tuple(episodes)


def named(episode, key):
    return describe(key, percept_of(episode))


def unmet(episode):
    """The kinds of the findings that went against the assistant."""
    return [finding.kind for finding in score(episode).findings if not finding.met]


def person_said(episode):
    return [each.text for each in episode.dialogue[1:] if each.speaker == "person"]


def altered(folder, task, roles=None, **fields):
    """A copy of a pack. It keeps its id, so every role left alone is drawn as before."""
    data = {**load_task(task).document.data, **fields}
    data["roles"] = {**data["roles"], **(roles or {})}
    fixed = [name for name, role in data["roles"].items() if "is" in role]
    hidden = fields.get("hidden", load_task(task).spec.hidden)
    data["hidden"] = [name for name in hidden if name not in fixed]
    path = folder / f"{task}.json"
    path.write_text(json.dumps(data, indent=1))
    return load_task(path)
