"""Packs with one thing wrong."""

import json

from interactive_world.authoring.starting import STARTER
from interactive_world.tasks.pack import load_task


def starter(folder, roles=None, cartons=None, **fields):
    """The pack that `task new` writes, in one scene. ``cartons`` changes a part of that role."""
    data = {**load_task(STARTER).document.data, "scene": {"name": "home_01"}, **fields}
    data["roles"] = {**data["roles"], **(roles or {})}
    data["roles"]["cartons"] = {**data["roles"]["cartons"], **(cartons or {})}
    path = folder / "pack.json"
    path.write_text(json.dumps(data, indent=1))
    return load_task(path)
