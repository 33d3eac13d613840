"""Made-up runs, in memory and on disk as ``iworld bench`` leaves them, with no simulator."""

import json
import random
from dataclasses import replace
from pathlib import Path

from interactive_world.evaluation.analysis.verdicts import (
    CAPABILITIES,
    ERROR_TYPES,
    Analysis,
    Checkpoint,
    FirstError,
)
from interactive_world.evaluation.rows import Row
from interactive_world.evaluation.runs import MANIFEST_FILE, Run, TaskEntry, episode_folder
from interactive_world.evaluation.storage import ROW_FILE, as_data
from interactive_world.version import PROTOCOL, VERSION

CATEGORIES = {
    "GUIDE": "guidance",
    "PLAN": "planning",
    "ACCESS": "accessibility",
    "DECIDE": "decision",
    "PREVENT": "prevention",
    "FIND": "finding",
}
TASKS = [f"{prefix}_{number:02}" for prefix in CATEGORIES for number in range(1, 21)]
_STATUSES = {"P": "passed", "F": "failed", "I": "invalid"}


def row(task, seed=0, status="passed", checkpoints=(), first_error=None, unclear=(), **changes):
    """``checkpoints`` are pairs of a status and the capabilities tested, as one string."""
    marks = tuple(Checkpoint("A clue.", tuple(tests.split()), how) for how, tests in checkpoints)
    fields = {
        "completion": {"passed": 1.0, "failed": 0.0, "invalid": None}[status],
        "turns": 4,
        "actions": 2,
        "oracle_actions": None if status == "invalid" else 2,
        "ended_by": "outage" if status == "invalid" else "done",
        "digest": "0" * 64,
        "out": None,
        "error": "The server hung up." if status == "invalid" else None,
        "assistant_totals": None,
        "human_totals": None,
        "checked": True,
        "category": CATEGORIES.get(task.partition("_")[0], "finding"),
        "interruptions": 0,
        "responses_s": (),
        "analysis": Analysis(marks, first_error, unclear),
    }
    return Row(task, seed, status, **fields | changes)


def spent(tokens_in, tokens_out, **faults):
    parts = {"cached_tokens": 0, "cache_write_tokens": 0, "reasoning_tokens": 0}
    totals = {"input_tokens": tokens_in, "output_tokens": tokens_out, **parts}
    return totals | {"requests": 4, "response_s": 8.0, "faults": faults}


def agent(name, **settings):
    return {"name": name, "settings": settings, "prompt_version": None}


def run_of(rows, assistant="model", human="literal", missing=(), folder="run", **settings):
    """A role is a name or an ``agent``. ``missing`` are the tasks and seeds never played."""
    roles = {"assistant": assistant, "human": human}
    roles = {role: agent(who) if isinstance(who, str) else who for role, who in roles.items()}
    usual = {"frames": "paper", "renderer": "raster", "optics": {"width": 512, "height": 384}}
    planned = [*((each.task, each.seed) for each in rows), *missing]
    tasks = {
        task: TaskEntry(f"Task {task}", row(task).category, f"print of {task}", 0.2)
        for task in dict(planned)
    }
    everything = {**roles, **usual, "scene": None, **settings}
    return Run(Path(folder), VERSION, PROTOCOL, everything, tasks, planned, rows)


def sketch(outcomes, **options):
    """A run from a word a task and a letter a seed: Passed, Failed, Invalid, or - for missing."""
    words = outcomes if isinstance(outcomes, dict) else zip(TASKS, outcomes.split(), strict=False)
    cells = [(task, *cell) for task, word in dict(words).items() for cell in enumerate(word)]
    rows = [row(task, seed, _STATUSES[letter]) for task, seed, letter in cells if letter != "-"]
    return run_of(rows, missing=[cell[:2] for cell in cells if cell[2] == "-"], **options)


def with_task(run, task, **changes):
    return replace(run, tasks={**run.tasks, task: replace(run.tasks[task], **changes)})


def lifelike(skill, seeds=1, draw=0, **options):
    """All 120 tasks, some harder than others, with every figure that a model's run has."""
    draws, rows = random.Random(f"{skill} {draw}"), []
    for task in TASKS:
        own = random.Random(task)
        ease = own.gauss(0, 0.25) + random.Random(task[:3]).uniform(-0.2, 0.2)
        tests = [" ".join(own.sample(list(CAPABILITIES), 2)) for _ in range(own.randint(1, 3))]
        rows += [_played(task, seed, skill + ease, tests, draws) for seed in range(seeds)]
    return run_of(rows, **options)


def _played(task, seed, odds, tests, draws):
    passed, turns = draws.random() < odds, draws.randint(3, 14)
    kind = draws.choices(list(ERROR_TYPES), (8, 6, 2, 1, 2, 1))[0]
    error = FirstError(draws.randint(1, turns), kind, "It named a drawer that held no keys.")
    clean = [draws.random() < (0.9 if passed else 0.3) for _ in tests]
    faults = {"malformed": 1} if draws.random() < 0.05 else {}
    return row(
        *(task, seed, "passed" if passed else "failed"),
        checkpoints=[("clean" if ok else "failed", t) for ok, t in zip(clean, tests, strict=True)],
        first_error=None if passed else error,
        unclear=(1,) * (draws.random() < 0.1),
        completion=1.0 if passed else draws.choice((0.0, 0.0, 0.5)),
        turns=turns,
        actions=draws.randint(4, 8),
        oracle_actions=4,
        interruptions=draws.randint(0, 2),
        responses_s=tuple(round(draws.lognormvariate(0.7, 0.5), 3) for _ in range(turns)),
        assistant_totals=spent(9000 * turns, 120 * turns, **faults),
    )


def store(run, folder):
    """Write the files that a report reads."""
    folder.mkdir(parents=True)
    heading = {name: getattr(run, name) for name in ("version", "protocol", "settings", "tasks")}
    _write(folder / MANIFEST_FILE, heading | {"seeds": sorted({seed for _, seed in run.planned})})
    for each in run.rows:
        (place := episode_folder(folder, (each.task, each.seed))).mkdir(parents=True)
        _write(place / ROW_FILE, each)
    return folder


def _write(path, value):
    path.write_text(json.dumps({"format": 1, **as_data(value)}, indent=1))
