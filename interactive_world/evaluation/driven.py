"""A run of commands: the report of it, and the files that it leaves."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from interactive_world.episode.driving import Drive
from interactive_world.episode.episode import Episode
from interactive_world.episode.film import Film
from interactive_world.episode.scoring import score
from interactive_world.evaluation.inventory import inventory
from interactive_world.evaluation.record import save_frames
from interactive_world.evaluation.storage import (
    OUTCOMES_FILE,
    POSES_FILE,
    VIDEO_FILE,
    as_data,
    replacing,
    write_json,
)
from interactive_world.version import VERSION

FORMAT = 1


def drive_through(opening: Episode, commands: Sequence[str]) -> tuple[Episode, dict[str, Any]]:
    """The episode after the last command, and what ``iworld sim --json`` prints."""
    drive, outcomes = Drive.of(opening, len(commands) + 1), []
    for command in commands:
        before, drive = drive.episode, drive.do(command)
        begun = drive.episode.actions[len(before.actions) :]
        outcomes.append(
            {
                "command": command.encode(errors="replace").decode(),
                **as_data(drive.outcome),
                "start_ms": before.now_ms,
                "end_ms": drive.episode.now_ms,
                "frames_ms": [time for action in begun for time in action.moments_ms],
            }
        )
    report: dict[str, Any] = {"objects": inventory(drive.episode.world), "outcomes": outcomes}
    if opening.instance.task:
        result = score(drive.finish().episode)
        report |= {"passed": result.passed, "findings": as_data(result.findings)}
    return drive.episode, report


def write_footage(
    folder: Path, episode: Episode, report: dict[str, Any], film: Film, fps: int
) -> None:
    """The quickest files come first, so that they are there if the rest is interrupted."""
    from interactive_world.evaluation.video import instants, write_video
    from interactive_world.physics.body.export import write_poses

    shown = instants(episode, fps, episode.requested_ms)
    times_ms = [instant.time_ms for instant in shown]
    instance = episode.instance
    settings = {
        "scene": instance.scene.source,
        **({"task": instance.task, "seed": instance.seed} if instance.task else {}),
        "appearance": as_data(episode.appearance),
        "renderer": film.renderer_name,
        "optics": as_data(film.optics),
        "fps": fps,
    }
    heading = {"format": FORMAT, "version": VERSION, "settings": settings}
    write_json(folder / OUTCOMES_FILE, heading | report | {"video_ms": times_ms})
    with replacing(folder / POSES_FILE) as scratch:
        bodies = (world.state.body for world in episode.worlds_at(times_ms))
        write_poses(scratch, bodies, episode.appearance, fps)
    moments_ms = [time for outcome in report["outcomes"] for time in outcome["frames_ms"]]
    for time_ms in moments_ms or [episode.now_ms]:
        save_frames(folder, film.frames(episode, [time_ms]))
    write_video(folder / VIDEO_FILE, episode, shown, fps, film)
