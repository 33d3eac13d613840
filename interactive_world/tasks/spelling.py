"""Reading a pack as it was meant: roles' names in any letter case, and numbers that are print."""

from dataclasses import replace
from typing import Any

from interactive_world.yamlfile import Document, Keys

_WORDED = ("id", "title", "request", "say", "because", "means", "screen")


def as_meant(document: Document) -> Document:
    for keys, spelling in document.spellings.items():
        if _is_worded(keys) and "<<" not in keys:
            _respell(document.data, keys, spelling)
    roles = document.data.get("roles") if isinstance(document.data, dict) else None
    if not isinstance(roles, dict) or all(name == name.lower() for name in roles):
        return document
    lowered: dict[str, Any] = {}
    for name, role in roles.items():
        if name.lower() in lowered:
            message = f"There is a role '{name.lower()}' already, in another letter case. Keep one."
            raise document.error(message, "roles", name)
        lowered[name.lower()] = role
    lines = {
        ("roles", str(keys[1]).lower(), *keys[2:]): line
        for keys, line in document.lines.items()
        if len(keys) > 1 and keys[0] == "roles"
    }
    return replace(document, data=document.data | {"roles": lowered}, lines=document.lines | lines)


def _is_worded(keys: Keys) -> bool:
    if keys[:1] == ("roles",) and keys[2:3] in (("text",), ("draw",)):
        return keys[2] == "text" and len(keys) == 4
    return bool(keys) and keys[-1] in _WORDED


def _respell(data: Any, keys: Keys, spelling: str) -> None:
    """A price of 1.50 must not be printed as 1.5."""
    for key in keys[:-1]:
        data = data[key]
    if str(data[keys[-1]]).lower() != spelling:
        data[keys[-1]] = spelling
