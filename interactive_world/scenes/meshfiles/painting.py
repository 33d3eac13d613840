"""From a file's triangles and paints to pieces that a renderer draws."""

import colorsys
import io
import math
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from interactive_world.errors import InputError
from interactive_world.scenes.meshes import make_mesh, merged
from interactive_world.scenes.meshfiles.soup import (
    Array,
    Picture,
    Soup,
    area_vectors,
    distinct,
    linked,
    sums,
    unit,
)
from interactive_world.scenes.model import Piece
from interactive_world.scenes.visuals import Mesh, Texture

MAX_TEXTURE_SIDE = 8192
MAX_PIXELS = 300_000_000
MAX_PAINTS = 500

_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "TGA", "TIFF", "GIF")
_LARGEST_KEPT = 4096
_CREASE = math.cos(math.radians(40))
_HUES = (
    (15, "red"),
    (42, "orange"),
    (70, "yellow"),
    (170, "green"),
    (255, "blue"),
    (300, "purple"),
    (340, "pink"),
    (361, "red"),
)


def textures_of(soup: Soup, texels: int) -> dict[Picture, Texture]:
    """Each picture, with the largest halved until all come to at most ``texels``."""
    if len(soup.paints) > MAX_PAINTS:
        raise InputError(f"It has over {MAX_PAINTS} materials. Merge or bake them.")
    images = {paint.picture: _opened(paint.picture) for paint in soup.paints if paint.picture}
    if sum(math.prod(image.size) for image in images.values()) > MAX_PIXELS:
        raise InputError(
            f"Its textures come to over {MAX_PIXELS // 10**6} megapixels. Shrink them."
        )
    sizes = {
        picture: [min(2 ** round(math.log2(side)), _LARGEST_KEPT) for side in image.size]
        for picture, image in images.items()
    }
    while sum(map(math.prod, sizes.values())) > texels:
        largest = max(sizes.values(), key=math.prod)
        largest[largest.index(max(largest))] //= 2
    return {each: _texture(_pixels(each, images.pop(each), *sizes[each])) for each in sizes}


def _opened(picture: Picture) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(picture.encoded), formats=_FORMATS)
        if max(image.size) <= MAX_TEXTURE_SIDE:
            return image
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError):
        raise _unreadable(picture) from None
    raise InputError(
        f"Its texture '{picture.name}' is over {MAX_TEXTURE_SIDE:,} pixels a side. Shrink it."
    )


def _pixels(picture: Picture, image: Image.Image, width: int, height: int) -> Array:
    try:
        image.draft("RGB", (width, height))
        if image.mode.startswith("I"):
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        with warnings.catch_warnings(action="ignore"):
            return np.array(image.convert("RGB").resize((width, height), reducing_gap=2))
    except (OSError, ValueError, SyntaxError):
        raise _unreadable(picture) from None


def _unreadable(picture: Picture) -> InputError:
    return InputError(
        f"Its texture '{picture.name}' is damaged, or not a picture. Save it as PNG or JPEG."
    )


def _texture(pixels: Array) -> Texture:
    return Texture(lambda: pixels)


def pieces_of(soup: Soup, textures: dict[Picture, Texture]) -> tuple[Piece, ...]:
    normals = _corner_normals(soup)
    tinted = ~np.isnan(soup.colors[soup.triangles, 0]).any(axis=1)
    pieces = []
    for index, paint in enumerate(soup.paints):
        painted = soup.paint_of == index
        baked = painted & tinted & (paint.picture is None)
        for chosen in (painted & ~baked, baked):
            if not chosen.any():
                continue
            corners, facing = soup.triangles[chosen].ravel(), normals[chosen].reshape(-1, 3)
            points, uvs, material = soup.vertices[corners], soup.uvs[corners], paint.material
            if paint.picture:
                material = replace(material, texture=textures[paint.picture])
            elif chosen is baked:
                uvs, pixels = _baked(points[::3], soup.colors[corners].reshape(-1, 3, 3))
                material = replace(material, color=(1, 1, 1), texture=_texture(pixels))
            first, vertex_of = distinct(corners, *facing.T, *uvs.T)
            mesh = make_mesh(points[first], facing[first], uvs[first], vertex_of)
            pieces.append(Piece(_two_sided(mesh) if paint.two_sided else mesh, material))
    return tuple(pieces)


def _two_sided(mesh: Mesh) -> Mesh:
    return merged([mesh, Mesh(mesh.vertices, -mesh.normals, mesh.uvs, mesh.triangles[:, ::-1])])


def _corner_normals(soup: Soup) -> Array:
    """The file's normals, or else ones that are smooth up to each crease."""
    areas = area_vectors(soup.vertices, soup.triangles)
    flat = unit(areas + 1e-20)
    ends = distinct(*soup.vertices.T)[1][soup.triangles].ravel()
    corners = np.arange(len(ends))
    following = corners.reshape(-1, 3)[:, [1, 2, 0]].ravel()
    edges, reverses = ends << 32 | ends[following], ends[following] << 32 | ends
    order = np.argsort(edges, kind="stable")
    across = order.take(np.searchsorted(edges[order], reverses), mode="clip")
    smooth = (edges[across] == reverses) & (
        (flat[corners // 3] * flat[across // 3]).sum(axis=1) > _CREASE
    )
    fan_of = linked(len(ends), corners[smooth], following[across[smooth]])
    made = unit(sums(fan_of, np.repeat(areas + 1e-20, 3, axis=0)))[fan_of].reshape(-1, 3, 3)
    given = unit(soup.normals)[soup.triangles]
    return np.where((given * flat[:, None]).sum(axis=2, keepdims=True) > 0.05, given, made)


def _baked(places: Array, colors: Array) -> tuple[Array, Array]:
    """Vertex colours as a texture: four texels a triangle, between which filtering blends.

    Triangles that are near each other get texels that are too, so distant views blur truly.
    """
    cells = ((places - places.min(axis=0)) / (np.ptp(places) + 1e-9) * 1023).astype(np.int64)
    along_curve = sum(
        (cells[:, axis] >> bit & 1) << (3 * bit + axis) for bit in range(10) for axis in range(3)
    )
    rank = np.argsort(np.argsort(along_curve, kind="stable"))
    bits = ((len(places) - 1).bit_length() + 1) // 2
    x, y = (
        2 * sum(((rank >> (2 * bit + axis) & 1) << bit for bit in range(bits)), 0 * rank)
        for axis in range(2)
    )
    a, b, c = colors.transpose(1, 0, 2)
    pixels = np.full((2 << bits, 2 << bits, 3), a.mean(axis=0))
    pixels[y, x], pixels[y, x + 1], pixels[y + 1, x], pixels[y + 1, x + 1] = a, b, c, b + c - a
    texels = np.column_stack([x, y])[:, None] + np.array([(0.5, 0.5), (1.5, 0.5), (0.5, 1.5)])
    return texels.reshape(-1, 2) / len(pixels), np.rint(pixels.clip(0, 1) * 255).astype(np.uint8)


def color_word(pieces: Sequence[Piece]) -> str:
    """The colour that covers more than half of it, or nothing."""
    shares: Counter[str] = Counter()
    for piece in pieces:
        mesh, material = piece.mesh, piece.material
        covered = np.cumsum(
            np.linalg.norm(area_vectors(mesh.vertices, mesh.triangles), axis=1), dtype=float
        )
        steps = np.arange(0.5, 200) if material.texture else np.array([0.5])
        colors = np.tile(material.color, (len(steps), 1)).astype(float)
        if material.texture:
            uvs = mesh.uvs[
                mesh.triangles[np.searchsorted(covered, steps / len(steps) * covered[-1])]
            ]
            out, round_ = np.sqrt(steps * 0.7549 % 1)[:, None], (steps * 0.5698 % 1)[:, None]
            u, v = (uvs[:, 0] * (1 - out) + out * (uvs[:, 1] * round_ + uvs[:, 2] * (1 - round_))).T
            height, width, _ = (pixels := material.texture.pixels).shape
            colors *= (
                pixels[(v * height).astype(int) % height, (u * width).astype(int) % width] / 255
            )
        for color in colors.round(3).tolist():
            shares[_word(*color)] += round(1e9 * covered[-1] / len(steps))
    word, share = shares.most_common(1)[0]
    return word if share > 0.55 * shares.total() else ""


def _word(red: float, green: float, blue: float) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(red, green, blue)
    if value < 0.2 or saturation < 0.16:
        return "black" if value < 0.25 else "grey" if value < 0.8 else "white"
    word = next(word for below, word in _HUES if hue * 360 < below)
    if word == "orange" and (value < 0.7 or saturation < 0.55):
        return "brown"
    return "pink" if word == "red" and saturation < 0.5 and value > 0.75 else word


def divided(pieces: Sequence[Piece], low: Array, high: Array) -> tuple[list[Piece], list[Piece]]:
    """The triangles that lie wholly within a box, and the rest."""
    inside: list[Piece] = []
    outside: list[Piece] = []
    for piece in pieces:
        mesh = piece.mesh
        flags = (low <= mesh.vertices) & (mesh.vertices <= high)
        within = np.asarray(flags[mesh.triangles].all(axis=(1, 2)))
        for chosen, side in ((within, inside), (~within, outside)):
            if chosen.all():
                side.append(piece)
            elif chosen.any():
                used, triangles = np.unique(mesh.triangles[chosen], return_inverse=True)
                part = make_mesh(mesh.vertices[used], mesh.normals[used], mesh.uvs[used], triangles)
                side.append(Piece(part, piece.material))
    return inside, outside
