"""Named finishes and colours. ``"fabric blue"`` is a finish and its colour."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.entries import manifest_folder
from interactive_world.scenes.textures import pattern
from interactive_world.scenes.visuals import Material, Rgb
from interactive_world.yamlfile import read_document

_GREY: Rgb = (0.5, 0.5, 0.5)


@cache
def _tables() -> Any:
    return read_document(manifest_folder() / "materials.yaml").data


def palette(name: str = "bright") -> Mapping[str, str]:
    """The shade, in hex, of each plain colour word."""
    shades: Mapping[str, str] = _tables()["palettes"][name]
    return shades


@lru_cache(maxsize=4096)
def rgb(color: str, main: Rgb = _GREY) -> Rgb:
    """A colour word, six hex digits, or a relative of ``main``, such as light or contrast."""
    r, g, b = main
    if color == "main":
        return main
    if color == "light":
        return 0.55 + r * 0.45, 0.55 + g * 0.45, 0.55 + b * 0.45
    if color == "shaded":
        return r * 0.9, g * 0.9, b * 0.9
    if color == "dark":
        return r * 0.68, g * 0.68, b * 0.68
    if color == "contrast":
        return (0.1, 0.1, 0.12) if 0.3 * r + 0.59 * g + 0.11 * b > 0.56 else (1.0, 1.0, 1.0)
    digits = palette().get(color, color)
    if not re.fullmatch("[0-9a-fA-F]{6}", digits):
        hint = did_you_mean(color, palette())
        raise InputError(f"'{color}' is not a colour word or six hex digits.{hint}")
    r, g, b = (channel / 255 for channel in bytes.fromhex(digits))
    return r, g, b


def repeat_of(of: str) -> float:
    """The distance in metres over which a finish's texture repeats."""
    return float(_finish(of).get("repeat", 1))


@lru_cache(maxsize=4096)
def material(of: str, main: Rgb = _GREY) -> Material:
    finish = _finish(of)
    return Material(
        color=rgb(of.partition(" ")[2] or finish.get("color", "ffffff"), main),
        texture=pattern(finish["texture"]) if "texture" in finish else None,
        gloss=float(finish.get("gloss", 0)),
        metal=float(finish.get("metal", 0)),
        glow=float(finish.get("glow", 0)),
    )


def _finish(of: str) -> Any:
    name, finishes = of.partition(" ")[0], _tables()["finishes"]
    if name not in finishes:
        raise InputError(f"There is no finish '{name}'.{did_you_mean(name, finishes)}")
    return finishes[name]
