"""What two runs have in common: their settings, and the instances that both were to play."""

from typing import Any

from interactive_world.evaluation.rows import Row
from interactive_world.evaluation.runs import Key, Run, decisive


def is_static(run: Run) -> bool:
    return run.settings.get("form") == "static"


def settings_under(run: Run, *names: str) -> dict[str, Any]:
    """The decisive settings with these names or beneath them, such as ``human.effort``."""
    return {key: value for key, value in flat(run).items() if _is_under(key, names)}


def settings_except(run: Run, *names: str) -> dict[str, Any]:
    return {key: value for key, value in flat(run).items() if not _is_under(key, names)}


def flat(run: Run) -> dict[str, Any]:
    """The decisive settings and the protocol. Saying a default aloud makes no difference."""
    settings = {key: value for key, value in decisive(run.settings).items() if value != []}
    if settings.get("assistant.memory") is False:
        del settings["assistant.memory"]
    return settings | {"form": settings.get("form", "interactive"), "protocol": run.protocol}


def shared(first: Run, second: Run) -> list[Key]:
    """A task that was edited between the runs is not the same task."""
    both = first.tasks.keys() & second.tasks.keys()
    same = {t for t in both if first.tasks[t].fingerprint == second.tasks[t].fingerprint}
    theirs = set(second.planned)
    return [key for key in first.planned if key[0] in same and key in theirs]


def outcomes(run: Run) -> dict[Key, bool]:
    """Whether each scored episode passed."""
    return {(row.task, row.seed): passed(row) for row in run.rows if row.is_scored}


def passed(row: Row) -> bool:
    return row.status == "passed"


def _is_under(key: str, names: tuple[str, ...]) -> bool:
    return key in names or key.partition(".")[0] in names
