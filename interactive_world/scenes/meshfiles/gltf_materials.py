"""What a glTF material says of colour, shine and texture coordinates."""

import math
from typing import Any

import numpy as np

from interactive_world.scenes.meshfiles.soup import Array
from interactive_world.scenes.visuals import Material


def base_of(material: Any) -> tuple[Any, Any]:
    """The base colour's factor and texture."""
    if old := material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness"):
        return old.get("diffuseFactor", (1, 1, 1))[:3], old.get("diffuseTexture", {})
    new = material.get("pbrMetallicRoughness", {})
    return new.get("baseColorFactor", (1, 1, 1))[:3], new.get("baseColorTexture", {})


def look_of(material: Any) -> Material:
    red, green, blue = srgb(np.nan_to_num(np.array(base_of(material)[0], float))).tolist()
    finish = material.get("pbrMetallicRoughness", {})
    # With a map of them, the factors say nothing of the surface as a whole.
    if "metallicRoughnessTexture" in finish:
        return Material((red, green, blue))
    smooth, metal = 1 - finish.get("roughnessFactor", 1), finish.get("metallicFactor", 1)
    gloss, metal = np.nan_to_num([0.8 * smooth**2, metal * smooth]).clip(0, 1).tolist()
    return Material((red, green, blue), gloss=gloss, metal=metal)


def transform_of(texture: Any) -> Any:
    return texture.get("extensions", {}).get("KHR_texture_transform", {})


def mapped(uvs: Array, transform: Any) -> Array:
    angle = transform.get("rotation", 0)
    turn = [[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]]
    moved = (uvs * transform.get("scale", 1)) @ np.array(turn) + transform.get("offset", 0)
    return np.asarray(np.nan_to_num(moved), np.float32)


def srgb(linear: Array) -> Array:
    linear = linear.clip(0, 1)
    return np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)
