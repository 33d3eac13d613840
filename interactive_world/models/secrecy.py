"""Keeping keys out of everything that is written or shown."""

import base64
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote

REDACTED = "[redacted]"

_SECRET_NAME = re.compile(r"key$|secret|password|token$|credential|authorization", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"://([^/@:\s]*):([^/@\s]+)@")
_URL_KEY = re.compile(r"[?&][\w-]*(?:key|token)=([^&\s]+)", re.IGNORECASE)
# Anything shorter may be a placeholder such as "none", which a model may well say by itself.
_SHORTEST_SECRET = 8


def secrets_among(*settings: Mapping[str, Any]) -> list[str]:
    """The secrets in these settings and in the environment."""
    return [secret for mapping in (*settings, os.environ) for secret in secrets_in(mapping)]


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
        for user, password in _URL_PASSWORD.findall(value):
            yield from (*spellings(password), basic_credentials(user, password))
        for key in _URL_KEY.findall(value):
            yield from spellings(key)
        if value.lstrip().startswith("{"):
            with suppress(ValueError, RecursionError):
                yield from secrets_in(json.loads(value))


def spellings(secret: str) -> set[str]:
    """As it is written and as a server may quote it, with and without percent-encoding."""
    return {secret, unquote(secret), quote(unquote(secret), safe="", errors="replace")}


def basic_credentials(user: str, password: str) -> str:
    """A URL's user part as the Authorization header carries it."""
    return base64.b64encode(unquote(f"{user}:{password}").encode(errors="replace")).decode()


def redacted(data: Any, secrets: Iterable[str], *, short_too: bool = False) -> Any:
    """Text, or JSON's values, with the secrets cut out. A short one is cut only as a whole word."""
    patterns = [
        re.escape(secret)
        if len(secret) >= _SHORTEST_SECRET
        else rf"(?<!\w){re.escape(secret)}(?!\w)"
        for secret in sorted(set(secrets), key=lambda secret: (-len(secret), secret))
        if len(secret) >= (1 if short_too else _SHORTEST_SECRET)
    ]
    return _cut(data, re.compile("|".join(patterns))) if patterns else data


def _cut(data: Any, secret: re.Pattern[str]) -> Any:
    if isinstance(data, Mapping):
        return {key: _cut(item, secret) for key, item in data.items()}
    if isinstance(data, list):
        return [_cut(item, secret) for item in data]
    return secret.sub(REDACTED, data) if isinstance(data, str) else data


def without_secrets(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A value that holds a secret of any length is left out whole."""
    kept: dict[str, Any] = {}
    for name, value in settings.items():
        if isinstance(value, Mapping):
            kept[name] = without_secrets(value)
        else:
            kept[name] = REDACTED if any(secrets_in(value, str(name))) else value
    return kept
