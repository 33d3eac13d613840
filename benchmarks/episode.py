"""The time and memory of `iworld run` on one core, once the kernels are compiled.

The baseline is a process that only imports the libraries that the simulator needs. Unix only.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from _measure import pin_to_one_core, report

RUNS = 5
BASELINE = "import gymnasium, jinja2, numba, pydantic, shapely, typer; print('Assistant:')"


def measure(*arguments: str) -> tuple[float, float, float]:
    """Seconds to the assistant's first words, seconds in all, and peak megabytes."""
    start, first_s = time.perf_counter(), None
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as child:
        for line in child.stdout:
            if first_s is None and line.startswith("Assistant:"):
                first_s = time.perf_counter() - start
        _, status, usage = os.wait4(child.pid, 0)
    if status or first_s is None:
        raise SystemExit(f"{arguments} failed.")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return first_s, time.perf_counter() - start, usage.ru_maxrss * bytes_per_unit / 1e6


def play(task: str) -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as out:
        command = ["--task", task, "--assistant", "oracle", "--out", out]
        return measure("-m", "interactive_world.run", *command)


def medians(runs: list[tuple[float, float, float]]) -> list[float]:
    return [statistics.median(column) for column in zip(*runs, strict=True)]


def main() -> None:
    pin_to_one_core()
    play("FIND_03")
    first_s, whole_s, peak_mb = medians([play("FIND_03") for _ in range(RUNS)])
    _, longest_s, longest_mb = play("PLAN_01")
    _, baseline_s, baseline_mb = medians([measure("-c", BASELINE) for _ in range(RUNS)])
    figures = {
        "first_turn_s": first_s,
        "episode_with_page_s": whole_s,
        "peak_mb": peak_mb,
        "plan_01_with_page_s": longest_s,
        "plan_01_peak_mb": longest_mb,
        "imports_alone_s": baseline_s,
        "imports_alone_mb": baseline_mb,
    }
    report("One episode, from the command line", figures)


if __name__ == "__main__":
    main()
