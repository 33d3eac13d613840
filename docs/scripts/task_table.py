"""Write the docs' list of bundled tasks from their packs and locks, without simulating."""

import re
from pathlib import Path
from statistics import mean
from typing import get_args

from interactive_world.episode.baselines import BASELINES
from interactive_world.protocol import Category
from interactive_world.tasks.lock import chance_rate, has_passed_gate, lock_path, read_lock
from interactive_world.tasks.pack import TaskPack, matching_tasks

PAGE = Path(__file__).parents[1] / "benchmark-tasks.md"


def row(pack: TaskPack) -> str:
    title = re.sub(r"([\\|<*_`\[])", r"\\\1", " ".join(pack.spec.title.split()))
    link = f"[{pack.id}](../taskpacks/{pack.path.parent.name}/{pack.path.name})"
    chance = chance_rate(pack)
    rate = "not frozen" if chance is None else f"{100 * chance:g}%"
    return f"| {link} | {title} | {', '.join(pack.capabilities)} | {rate} |"


def overall(packs: list[TaskPack]) -> list[str]:
    """What the gate measured when each task was frozen."""
    gates = [read_lock(lock_path(pack))[pack.id]["gate"] for pack in packs if has_passed_gate(pack)]
    rates = [f"{mean(gate[name] for gate in gates):.1%}" for name in BASELINES]
    seeds, redrawn = (sum(gate[name] for gate in gates) for name in ("seeds", "redrawn"))
    return [
        "",
        "The [baselines](authoring.md#baselines) get no frames. These are their pass rates over "
        "seeds 0–39 of every task, and a task's chance rate is the best of the four. Over 40 seeds "
        f"it is known only to about ten points. {redrawn} of those {seeds:,} seeds "
        f"({redrawn / seeds:.1%}) had to be drawn again.",
        "",
        f"| {' | '.join(f'`{name}`' for name in BASELINES)} |",
        "|" + "---|" * len(rates),
        f"| {' | '.join(rates)} |",
    ]


def page(packs: list[TaskPack]) -> str:
    lines = [
        "# Benchmark tasks",
        "",
        f"There are {len(packs)} bundled tasks. `iworld task show ID` draws one, and "
        "[`iworld task gallery`](authoring.md#the-gallery) shows them all with pictures. "
        "`docs/scripts/task_table.py` writes this page.",
        *overall(packs),
    ]
    for category in get_args(Category):
        if rows := [row(pack) for pack in packs if pack.spec.category == category]:
            lines += ["", f"## {category.title()}", "", "| Task | Title | Capabilities | Chance |"]
            lines += ["|---|---|---|---|", *rows]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(matching_tasks("*")), encoding="utf-8")
