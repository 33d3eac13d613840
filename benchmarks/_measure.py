"""What the benchmarks share."""

import json
import os
import platform
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path


def pin_to_one_core() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def median_ms(calls: Iterable[Callable[[], object]]) -> float:
    """The median wall-clock time of these calls."""
    times = []
    for call in calls:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def report(title: str, figures: dict[str, float]) -> None:
    """Print the figures, as JSON if the script was given --json."""
    machine = f"{_processor()}, Python {platform.python_version()}"
    if "--json" in sys.argv:
        print(json.dumps({"machine": machine, **figures}, indent=2))
        return
    print(f"{title} ({machine})")
    for name, value in figures.items():
        print(f"  {name:<36}{value:>10.4g}")


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())
