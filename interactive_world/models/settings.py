"""A model's settings, read from the K=V strings of the command line."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from interactive_world.models.vendors import Vendor
from interactive_world.protocol import InputError, did_you_mean

MAX_SETTING_CHARS = 20_000

_OWN_FIELDS = ("model", "messages", "input", "contents", "system", "stream")
_OTHER_NAMES = {
    "api_key": "api_key_env",
    "key": "api_key_env",
    "max_output_tokens": "max_tokens",
    "max_retries": "retries",
    "reasoning_effort": "effort",
    "thinking": "effort",
}


@dataclass(frozen=True)
class Settings:
    """``None`` leaves a choice to the vendor."""

    max_tokens: int
    api_key_env: str | None = None
    temperature: float | None = None
    effort: str | None = None
    json_schema: bool = True
    timeout: float = 300.0
    retries: int = 5
    backoff: float = 1.0
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False)


def parse_settings(typed: Mapping[str, str], vendor: Vendor, flag: str) -> Settings:
    """Check each setting. No message repeats a value, which might be a key pasted by mistake."""
    readers: dict[str, tuple[Callable[[str], object], str]] = {
        "api_key_env": (_variable, "the name of a variable in capitals, such as MY_KEY, not a key"),
        "temperature": (partial(_number, float, 0, 2), "a number from 0 to 2"),
        "max_tokens": (partial(_number, int, 1, 10**6), "a whole number from 1 to 1000000"),
        "effort": (partial(_choice, vendor.efforts), f"one of {', '.join(vendor.efforts)}"),
        "json_schema": (lambda text: _choice(("true", "false"), text) == "true", "true or false"),
        "timeout": (partial(_number, float, 0.001, 3600), "seconds, above 0 and at most 3600"),
        "retries": (partial(_number, int, 0, 100), "a whole number from 0 to 100"),
        "backoff": (partial(_number, float, 0, 60), "seconds, from 0 to 60"),
        "extra": (_fields, """a JSON object, as in extra='{"top_p": 0.9}'"""),
    }
    values: dict[str, Any] = {"max_tokens": vendor.default_max_tokens}
    for name, typed_value in typed.items():
        if name not in readers:
            raise InputError(
                f"{flag}: a model has no setting {name[:40]!r}."
                f"{did_you_mean(_OTHER_NAMES.get(name, name), readers)}"
                " Other request fields go in extra, as JSON."
            )
        text = str(typed_value).strip()
        if len(text) > MAX_SETTING_CHARS:
            raise InputError(f"{flag}: {name} has at most {MAX_SETTING_CHARS} characters.")
        read, expected = readers[name]
        try:
            values[name] = read(text)
        except (ValueError, RecursionError):
            raise InputError(f"{flag}: {name} must be {expected}.") from None
    for name in _OWN_FIELDS:
        if name in values.get("extra", ()):
            raise InputError(f"{flag}: extra cannot set {name!r}, which the client sets. Drop it.")
    return Settings(**values)


def _number(kind: Callable[[str], float], low: float, high: float, text: str) -> float:
    if not low <= (number := kind(text)) <= high:
        raise ValueError
    return number


def _choice(choices: tuple[str, ...], text: str) -> str:
    if text.lower() not in choices:
        raise ValueError
    return text.lower()


def _variable(text: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]{0,63}", text):
        raise ValueError
    return text


def _fields(text: str) -> object:
    fields = json.loads(text)
    if not isinstance(fields, dict):
        raise ValueError
    # Python reads NaN and lone surrogates, which no request can carry.
    json.dumps(fields, allow_nan=False, ensure_ascii=False).encode()
    return fields
