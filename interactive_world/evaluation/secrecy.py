"""Keeping keys out of everything that is written or shown."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

REDACTED = "[redacted]"

_SECRET_NAME = re.compile(r"key$|secret|password|token$|credential|authorization", re.IGNORECASE)
_URL_SECRET = re.compile(r"://[^/@:\s]*:([^/@\s]+)@|[?&][\w-]*(?:key|token)=([^&\s]+)", re.I)
_SHORTEST_SECRET = 8


def secrets_among(*settings: Mapping[str, Any]) -> list[str]:
    """The secrets in these settings and in the environment, longest first."""
    found = {secret for mapping in (*settings, os.environ) for secret in secrets_in(mapping)}
    return sorted((s for s in found if len(s) >= _SHORTEST_SECRET), key=lambda s: (-len(s), s))


def secrets_in(value: object, name: str = "") -> Iterator[str]:
    """Text whose name marks it as secret, at any depth and inside JSON, and a URL's credentials."""
    if isinstance(value, Mapping):
        for inner_name, inner in value.items():
            yield from secrets_in(inner, str(inner_name))
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from secrets_in(inner, name)
    elif isinstance(value, str):
        if _SECRET_NAME.search(name):
            yield value.strip()
        yield from (password or key for password, key in _URL_SECRET.findall(value))
        if value.lstrip().startswith("{"):
            with suppress(ValueError, RecursionError):
                yield from secrets_in(json.loads(value))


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
    """A setting that holds a secret of any length is left out whole."""
    return {
        name: REDACTED if any(secrets_in(value, name)) else value
        for name, value in settings.items()
    }
