"""The lists in ``words/`` that are consulted after parsing: how things look, and what is asked."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def _entries() -> Mapping[str, Any]:
    folder = files("interactive_world.language") / "words"
    texts = [(folder / name).read_text("utf-8") for name in ("appearance.yaml", "replies.yaml")]
    return dict(yaml.load("\n".join(texts), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


@cache
def listed(name: str) -> tuple[str, ...]:
    return _items(_entries()[name])


@cache
def grouped(name: str) -> Mapping[str, tuple[str, ...]]:
    return {key: _items(items) for key, items in _entries()[name].items()}


def _items(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(","))
