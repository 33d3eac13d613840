"""Importing a BEHAVIOR scene: writing its file, then loading it to see what can be walked to."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from interactive_world.errors import InputError
from interactive_world.evaluation.storage import replacing
from interactive_world.motion.grid import grid_of
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.scene import Scene, load_scene
from interactive_world.scenes.behavior.importing import Imported, import_scene
from interactive_world.scenes.behavior.writing import scene_text
from interactive_world.scenes.loading import MAX_THINGS
from interactive_world.textfile import MAX_BYTES

_NAMES_SHOWN = 6


@dataclass(frozen=True)
class Report:
    rooms: list[str]
    reachable_rooms: list[str]
    objects: int
    stand_ins: int
    notes: list[str]


def import_file(source: Path, out: Path) -> Report:
    """Nothing is written unless it loads, and nothing is overwritten."""
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{out}: A scene file is YAML. Give --out a name that ends in .yaml.")
    if out.exists():
        raise InputError(f"{out} already exists. Remove it, or give --out another name.")
    imported = import_scene(source)
    text = scene_text(imported.scene, ["Rebuilt from a BEHAVIOR-1K scene.", *_notes(imported)])
    things = sum(len(room["things"]) for room in imported.scene["rooms"].values())
    if things > MAX_THINGS or len(text.encode()) > MAX_BYTES:
        raise InputError(
            f"{source}: It makes {things} things, and a scene file holds {MAX_THINGS} in 1 MB. "
            "Save the scene with fewer rooms."
        )
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with replacing(out) as scratch:
            scratch.write_text(text, encoding="utf-8", newline="\n")
            scene = _loaded(scratch, source)
    except OSError as fault:
        raise InputError(f"{out} cannot be written: {fault.strerror}.") from None
    placements = scene.layout.placements
    stand_ins = sum(each.behavior.stand_in for each in placements if each.behavior)
    notes = _notes(imported, _NAMES_SHOWN)
    return Report(list(scene.rooms), reachable_rooms(scene), len(placements), stand_ins, notes)


def _loaded(path: Path, source: Path) -> Scene:
    try:
        return load_scene(str(path))
    except InputError as fault:
        cause = str(fault).removeprefix(str(path)).partition(": ")[2]
        raise InputError(f"{source}: It cannot be rebuilt from boxes. {cause}") from None


def _notes(imported: Imported, most: int | None = None) -> list[str]:
    notes = list(imported.repairs)
    for why, names in imported.left_out.items():
        more = f" and {len(names) - most} more" if most and len(names) > most else ""
        notes.append(f"Left out, {why}: {', '.join(names[:most])}{more}.")
    return notes


def reachable_rooms(scene: Scene) -> list[str]:
    """The rooms that the person can walk well into from the start, opening doors on the way."""
    grid = grid_of(geometry_of(scene, scene.initial), (), scene.doors)
    rows, columns = np.nonzero(grid.reachable_from(scene.initial.body.position))
    xs, ys = grid.point((rows, columns))  # type: ignore[arg-type]
    reached, taken = [], shapely.Polygon()
    for key, room in scene.rooms.items():
        shape = shapely.Polygon(room.outline)
        if shapely.contains_xy(shape.difference(taken).buffer(-0.25), xs, ys).any():
            reached.append(key)
        taken = taken.union(shape)
    return reached
