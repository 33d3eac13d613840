"""How poured things look."""

import functools
from collections.abc import Mapping

import numpy as np

from interactive_world.scenes.entries import manifest_folder
from interactive_world.scenes.materials import rgb
from interactive_world.scenes.visuals import Material
from interactive_world.yamlfile import read_document


def mixture_material(contents: tuple[tuple[str, int], ...]) -> Material:
    """The substances' colours, blended by amount."""
    shades = [rgb(_colors().get(name.lower(), _colors()["other"])) for name, _ in contents]
    blend = np.average(shades, axis=0, weights=[amount for _, amount in contents])
    red, green, blue = blend.round(2).tolist()
    return Material((red, green, blue), gloss=0.3)


@functools.cache
def _colors() -> Mapping[str, str]:
    colors: Mapping[str, str] = read_document(manifest_folder() / "substances.yaml").data
    return colors
