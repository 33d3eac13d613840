import json
import runpy
from pathlib import Path

import pytest
import yaml

from interactive_world.cli.parse import reading

ROOT = Path(__file__).parents[2]
ALFRED = ROOT.parent / "shared" / "data" / "speech" / "alfred.jsonl"
OURS = yaml.safe_load(Path(__file__).with_name("typed_steps.yaml").read_text("utf-8"))
VERBS = {"Walk": ["Walk", "LookAt"], "Put": ["Put", "PutInside", "PutOnFloor", "Drop"]}

fault = runpy.run_path(str(ROOT / "benchmarks" / "speech" / "alfred.py"))["fault"]


def misread(rows):
    return [row["text"] for row in rows if fault(row, reading(row["text"]))]


@pytest.mark.parametrize("verb", OURS)
def test_reads_hastily_typed_steps(verb):
    rows = [
        {"text": text, "verbs": VERBS.get(verb, [verb]), "target": target}
        for target, texts in OURS[verb].items()
        for text in texts
    ]
    assert misread(rows) == []


@pytest.mark.skipif(not ALFRED.exists(), reason="ALFRED's sentences are not part of the project")
def test_reads_crowd_written_instructions():
    rows = [json.loads(line) for line in ALFRED.read_text("utf-8").splitlines()]
    assert len(misread(rows)) <= 0.05 * len(rows)


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ([("Grab", "mug")], ""),
        ([("Walk", "mug")], "missed"),
        ([("Grab", "red mug")], "not bare"),
        ([("Grab", "mug on desk")], "not bare"),
        ([("Grab", "mug"), ("Open", "desk")], "made up"),
        ([("Grab", "mug"), ("Grab", "spoon")], "made up"),
        ([("Grab", "mug"), ("Grab", "mug")], "made up"),
    ],
)
def test_the_rule_finds_each_fault(steps, why):
    row = {"text": "Pick up the red mug on the desk", "verbs": ["Grab"], "target": "mug"}
    assert fault(row, [{"verb": verb, "args": [name]} for verb, name in steps]) == why
