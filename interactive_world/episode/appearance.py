"""The person's looks, as a user gives them and as an episode needs them."""

import contextlib
import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics.body.appearance import Appearance

Looks = Appearance | Mapping[str, Any] | None

USUAL = Appearance()


def appearance_of(given: Looks) -> Appearance:
    """Its body file is known to load, and will be found again from any working folder."""
    if given is None:
        return USUAL
    if isinstance(given, Mapping):
        fields = [field.name for field in dataclasses.fields(Appearance)]
        for name in given:
            if name not in fields:
                raise InputError(f"An appearance has no {name!r}.{did_you_mean(str(name), fields)}")
        given = Appearance(**given)
    if not isinstance(given, Appearance):
        raise InputError("An appearance is an Appearance, or a dict such as {'height_m': 1.6}.")
    if given.body_file is None:
        return given
    from interactive_world.physics.body.figure import figure_of

    path = Path(given.body_file)
    # "~2024.npz" is a file's name if there is no such user.
    with contextlib.suppress(RuntimeError):
        path = path.expanduser()
    anchored = dataclasses.replace(given, body_file=str(path.absolute()))
    figure_of(anchored)
    return anchored
