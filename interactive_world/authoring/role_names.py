"""Calling things what a pack's author calls them, and not by their handles."""

import re
from collections.abc import Mapping

from interactive_world.tasks.instance import Instance


def role_names(instance: Instance) -> dict[str, str]:
    """A thing's own role wins over its place in a list."""
    names: dict[str, str] = {}
    for role, value in instance.roles.items():
        for index, item in enumerate(value if isinstance(value, list) else ()):
            names.setdefault(str(item), f"{role}[{index}]")
    names |= {value: role for role, value in instance.roles.items() if isinstance(value, str)}
    return {key: name for key, name in names.items() if key in instance.scene.things}


def in_roles(text: str, names: Mapping[str, str]) -> str:
    return re.sub(r"\w+_\d+", lambda word: names.get(word[0], word[0]), text)
