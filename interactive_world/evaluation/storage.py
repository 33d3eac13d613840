"""Writing files so that a crash leaves the old one or the new one, and no secret in either."""

import dataclasses
import json
import os
import re
import tempfile
import uuid
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from interactive_world.errors import InputError

REDACTED = "[redacted]"

_SECRET_NAME = re.compile(r"key$|secret|password|token$|credential|authorization", re.IGNORECASE)
_SHORTEST_SECRET = 8


def write_atomically(path: Path, data: bytes) -> None:
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}")
    try:
        with scratch.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_json(path: Path, data: Any) -> None:
    text = json.dumps(data, ensure_ascii=False, indent=1)
    write_atomically(path, text.encode(errors="replace"))


def read_json(path: Path, format_version: int) -> dict[str, Any]:
    """One of the product's own versioned files."""
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as fault:
        raise InputError(f"{path} cannot be read: {fault}") from None
    if not isinstance(data, dict) or data.get("format") != format_version:
        raise InputError(f"{path} is not in format {format_version}. A newer release may read it.")
    return data


def require_unused(folder: Path, names: Iterable[str]) -> None:
    """Make sure, before any work, that writing these files there would replace nothing."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise InputError(f"{nearest} is a file. Give --out a folder.")
    for name in names:
        if os.path.lexists(folder / name):
            raise InputError(f"{folder} already holds {name}. Choose another --out, or delete it.")


def claim_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as fault:
        raise InputError(
            f"Cannot write in {folder}: {fault.strerror}. Choose another --out."
        ) from None


def as_data(value: Any) -> Any:
    """Dataclasses and named tuples as JSON's objects."""
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {each.name: as_data(getattr(value, each.name)) for each in dataclasses.fields(value)}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return as_data(value._asdict())
    if isinstance(value, Mapping):
        return {str(key): as_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_data(item) for item in value]
    return value if value is None or isinstance(value, str | int | float) else repr(value)


def secrets_among(*settings: Mapping[str, Any]) -> list[str]:
    """The values, in these settings and in the environment, whose names mark them as secret."""
    named = (item for mapping in (*settings, os.environ) for item in mapping.items())
    found = {str(value) for name, value in named if _SECRET_NAME.search(name)}
    return sorted((s for s in found if len(s) >= _SHORTEST_SECRET), key=len, reverse=True)


def redacted(data: Any, secrets: list[str]) -> Any:
    if isinstance(data, dict):
        return {key: redacted(item, secrets) for key, item in data.items()}
    if isinstance(data, list):
        return [redacted(item, secrets) for item in data]
    if isinstance(data, str):
        for secret in secrets:
            data = data.replace(secret, REDACTED)
    return data


def without_secrets(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: REDACTED if _SECRET_NAME.search(name) else value for name, value in settings.items()
    }
