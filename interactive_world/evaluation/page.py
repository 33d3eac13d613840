"""An episode as one HTML file that needs nothing else."""

import base64
from bisect import bisect_left
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2

from interactive_world.evaluation.record import frame_path, read_record
from interactive_world.evaluation.storage import write_atomically

PAGE_FILE = "index.html"


@dataclass
class _Chapter:
    """The warm-up, or a turn: what was said, what was done, and the frames of it."""

    title: str
    note: str = ""
    lines: list[dict[str, Any]] = field(default_factory=list)
    frames: list[dict[str, Any]] = field(default_factory=list)


def write_page(folder: Path) -> Path:
    """Make the page from the record in a folder."""
    record = read_record(folder)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["clock"] = _clock
    page = environment.get_template("episode.html.jinja").render(
        record=record, chapters=_chapters(record, folder)
    )
    write_atomically(folder / PAGE_FILE, page.encode(errors="replace"))
    return folder / PAGE_FILE


def _chapters(record: dict[str, Any], folder: Path) -> list[_Chapter]:
    turns = record["turns"]
    starts = [turn["time_ms"] for turn in turns]
    chapters = [_Chapter("Before the request")]
    chapters += [_Chapter(f"Turn {i}", _note(turn)) for i, turn in enumerate(turns, start=1)]
    for index, line in enumerate(record["dialogue"]):
        time_ms = round(line["time_s"] * 1000)
        # Words at the instant between two turns belong to the later one once the assistant speaks.
        spoken = line["speaker"] == "assistant" or _answers(record["dialogue"], index)
        chapters[bisect_left(starts, time_ms) + spoken].lines.append(line | {"time_ms": time_ms})
    for action in record["actions"]:
        chapters[action["turn"]].lines.append(
            action | {"speaker": None, "time_ms": action["start_ms"]}
        )
    for chapter in chapters:
        chapter.lines.sort(key=lambda line: line["time_ms"])
    for time_ms in record["frames_ms"]:
        during = [
            a["command"] for a in record["actions"] if a["start_ms"] < time_ms <= a["time_ms"]
        ]
        picture = base64.b64encode(frame_path(folder, time_ms).read_bytes()).decode()
        frame = {"time_ms": time_ms, "jpeg": picture, "caption": during[0] if during else ""}
        chapters[bisect_left(starts, time_ms)].frames.append(frame)
    return chapters


def _answers(dialogue: list[dict[str, Any]], index: int) -> bool:
    """Whether a line of the person's follows the assistant's words at the same instant."""
    now = dialogue[index]["time_s"]
    return any(
        line["speaker"] == "assistant" and line["time_s"] == now for line in dialogue[:index]
    )


def _note(turn: dict[str, Any]) -> str:
    reply, count = turn["reply"], len(turn["frames_ms"])
    move = f"{reply['fault']} reply" if reply["fault"] else reply["decision"]
    return f"{move} · given {count} frame{'s' * (count != 1)}"


def _clock(time_ms: int) -> str:
    minutes, seconds = divmod(time_ms // 100 / 10, 60)
    return f"{minutes:.0f}:{seconds:04.1f}"
