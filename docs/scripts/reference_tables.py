"""Write the docs' tables of primitives and predicates from their registries."""

import re
from pathlib import Path

from interactive_world.language.grammar import usage
from interactive_world.semantics.planning import VERBS
from interactive_world.semantics.predicates import PREDICATES

PAGE = Path(__file__).parents[1] / "actions.md"
GOALS_PAGE = PAGE.with_name("goals.md")


def primitives() -> list[str]:
    rows = [f"| `{usage(verb)}` | {verb.summary} | {', '.join(verb.aliases)} |" for verb in VERBS]
    return ["| Command | Does | Also spelt |", "|---|---|---|", *rows]


def predicates() -> list[str]:
    rows = [
        f"| `{entry.usage}` | {entry.summary} | {', '.join(entry.aliases)} |"
        for name, entry in PREDICATES.items()
        if name == entry.name and not entry.source
    ]
    return ["| Predicate | Holds when | Also spelt |", "|---|---|---|", *rows]


def updated(page: str) -> str:
    for table in (primitives(), predicates()):
        if old := re.search(rf"^{re.escape(table[0])}\n(\|.*\n)*", page, re.MULTILINE):
            page = page.replace(old[0], "\n".join(table) + "\n")
    return page


if __name__ == "__main__":
    for path in (PAGE, GOALS_PAGE):
        path.write_text(updated(path.read_text(encoding="utf-8")), encoding="utf-8")
