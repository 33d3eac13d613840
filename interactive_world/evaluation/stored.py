"""The public way from a stored episode back to a live one."""

from pathlib import Path

from interactive_world.episode.episode import Episode
from interactive_world.evaluation import replay as replaying
from interactive_world.evaluation.record import read_record
from interactive_world.evaluation.storage import RECORD_FILE


def replay(folder: str | Path) -> Episode:
    """The episode in a folder, played again with no model and checked against its digest."""
    path = Path(folder)
    return replaying.replay(read_record(path.parent if path.name == RECORD_FILE else path)).episode
