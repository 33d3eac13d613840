"""Write the docs' list of bundled tasks from their packs, without simulating."""

import re
from pathlib import Path
from typing import get_args

from interactive_world.protocol import Category
from interactive_world.tasks.pack import TaskPack, matching_tasks

PAGE = Path(__file__).parents[1] / "benchmark-tasks.md"


def row(pack: TaskPack) -> str:
    title = re.sub(r"([\\|<*_`\[])", r"\\\1", " ".join(pack.spec.title.split()))
    link = f"[{pack.id}](../taskpacks/{pack.path.parent.name}/{pack.path.name})"
    return f"| {link} | {title} | {', '.join(pack.capabilities)} |"


def page(packs: list[TaskPack]) -> str:
    lines = [
        "# Benchmark tasks",
        "",
        f"There are {len(packs)} bundled tasks. `iworld task show ID` draws one, and "
        "[`iworld task gallery`](authoring.md#the-gallery) shows them all with pictures. "
        "`docs/scripts/task_table.py` writes this page.",
    ]
    for category in get_args(Category):
        if rows := [row(pack) for pack in packs if pack.spec.category == category]:
            lines += ["", f"## {category.title()}", "", "| Task | Title | Capabilities |"]
            lines += ["|---|---|---|", *rows]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(matching_tasks("*")), encoding="utf-8")
