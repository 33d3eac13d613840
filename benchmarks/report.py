"""Time `iworld report` on 12,000 made-up episodes, beside merely reading their files.

python benchmarks/report.py [--json]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from _measure import report

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.stored_runs import lifelike, store

SEEDS, REPEATS = 100, 3
READING = """
import json, pathlib, sys
for path in pathlib.Path(sys.argv[1]).glob("episodes/*/summary.json"):
    json.loads(path.read_bytes())
"""


def timed(name: str, *arguments: object) -> dict[str, float]:
    """Medians for a whole new process. Processor time is the steadier on a busy machine."""
    walls, processors = [], []
    for _ in range(REPEATS):
        start, before = time.perf_counter(), os.times()
        subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
        walls.append(time.perf_counter() - start)
        processors.append(sum(os.times()[2:4]) - sum(before[2:4]))
    return {f"{name}_s": statistics.median(walls), f"{name}_cpu_s": statistics.median(processors)}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        run = lifelike(0.4, SEEDS)
        folder = store(run, Path(scratch) / "run")
        command = "-m", "interactive_world", "report", folder
        figures = {
            "episodes": len(run.rows),
            **timed("only_reading", "-c", READING, folder),
            **timed("report", *command),
            **timed("report_as_json", *command, "--json"),
            **timed("report_of_episodes", *command, "--episodes"),
            "page_kb": (folder / "report.html").stat().st_size / 1000,
        }
    if hasattr(os, "getloadavg"):
        figures["load_average"] = os.getloadavg()[0]
    report("A report on a stored run", figures)


if __name__ == "__main__":
    main()
