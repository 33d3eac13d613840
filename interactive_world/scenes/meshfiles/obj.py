"""Wavefront OBJ.

trimesh's reader is not used: it passes over missing textures and bad lines in silence, and counts
negative indices from the end of the file instead of from their own line.
"""

import re
import warnings
from dataclasses import dataclass
from itertools import islice

import numpy as np
import shapely

from interactive_world.errors import InputError
from interactive_world.scenes.meshfiles.folder import Folder
from interactive_world.scenes.meshfiles.mtl import plain, read_paints
from interactive_world.scenes.meshfiles.soup import (
    Array,
    Soup,
    area_vectors,
    check_triangles,
    distinct,
    sums,
)

_LISTS = (b"v", b"vt", b"vn")
_RUN = re.compile(
    rb"^[ \t]*(?:(v|vt|vn|f)[ \t].*\n(?:\1[ \t].*\n){0,20000}+|(usemtl|mtllib)[ \t](.*))", re.M
)
_BATCH_BYTES = 2_000_000
_MOST_CONCAVE = 20_000


@dataclass(frozen=True)
class _Lines:
    """The numbers of all the lines with one keyword. Slashes join several into one word."""

    numbers: Array
    per_word: Array
    per_line: Array


def read_obj(raw: bytes, folder: Folder) -> Soup:
    text = plain(raw)
    runs: dict[bytes, list[memoryview]] = {keyword: [] for keyword in (*_LISTS, b"f")}
    counts = dict.fromkeys(runs, 0)
    libraries, materials, material, settings = [], dict[bytes, int](), b"", []
    for match in _RUN.finditer(text):
        if keyword := match[1]:
            lines = text.count(b"\n", *match.span())
            runs[keyword].append(memoryview(text)[slice(*match.span())])
            counts[keyword] += lines
            if keyword == b"f":
                check_triangles(counts[keyword])
                paint = materials.setdefault(material, len(materials))
                settings.append((lines, paint, *(counts[each] for each in _LISTS)))
        elif match[2] == b"usemtl":
            material = match[3].strip()
        else:
            libraries.append(match[3].strip())
    check_triangles(counts[b"f"])
    faces = _parsed(text, b"f", runs[b"f"], 3)
    check_triangles(int((faces.per_line - 2).sum()))
    paints = read_paints(libraries, list(materials), folder)
    points = _table(text, b"v", runs[b"v"], 3, 6)
    uvs = _table(text, b"vt", runs[b"vt"], 1, 2)
    normals = _table(text, b"vn", runs[b"vn"], 3, 3)
    if len(bad := np.flatnonzero(~np.isfinite(points[:, :3]).all(axis=1))):
        raise _fault(text, b"v", bad[0], "has a vertex that is NaN or infinite")

    face_of = np.repeat(np.arange(len(faces.per_line)), faces.per_line)
    setting_of = np.repeat(np.arange(len(settings)), [row[0] for row in settings])[face_of]
    table, starts = np.array(settings), np.cumsum(faces.per_word) - faces.per_word
    indices = []
    for slot, listed in enumerate((points, uvs, normals)):
        given = faces.numbers.take(starts + slot, mode="clip") * (faces.per_word > slot)
        index = np.where(given < 0, given + table[setting_of, 2 + slot] + 1, given)
        wrong = (index > len(listed)) | ((index < 1) & ((given != 0) | (slot == 0)))
        if wrong.any() and (slot == 0 or len(listed)):
            what = f"names '{_LISTS[slot].decode()}' {given[wrong][0]}, of {len(listed)}"
            raise _fault(text, b"f", face_of[wrong][0], what)
        indices.append(np.where(wrong, 0, index).astype(np.int32))
    first, vertex_of = distinct(*indices)
    at = points[indices[0][first] - 1]
    uv, normal = (
        np.nan_to_num(np.insert(listed, 0, 0, axis=0), posinf=0, neginf=0)[index[first]]
        for listed, index in zip((uvs, normals), indices[1:], strict=True)
    )
    corners = _triangulated(at[:, :3], vertex_of, faces.per_line)
    colors = at[:, 3:] / (255 if (at[:, 3:] > 1.5).any() else 1)
    colors[np.isnan(colors).any(axis=1)] = np.nan
    return Soup(
        at[:, :3],
        normal.astype(np.float32),
        (uv * (1, -1) + (0, 1)).astype(np.float32),
        colors.astype(np.float32),
        vertex_of[corners].astype(np.int32),
        table[setting_of[corners[:, 0]], 1],
        paints,
    )


def _table(text: bytes, keyword: bytes, runs: list[memoryview], least: int, most: int) -> Array:
    """A row for each line, filled out with NaN."""
    lines = _parsed(text, keyword, runs, least)
    rows = np.full((len(lines.per_line), most), np.nan)
    starts = np.cumsum(lines.per_line) - lines.per_line
    for column in range(most):
        present = lines.per_line > column
        rows[present, column] = lines.numbers[starts[present] + column]
    return rows


def _parsed(text: bytes, keyword: bytes, runs: list[memoryview], least: int) -> _Lines:
    batches, batch = [], bytearray()
    for run in runs:
        batch += run
        if len(batch) > _BATCH_BYTES:
            batches.append(_numbers(bytes(batch), keyword))
            batch.clear()
    batches.append(_numbers(bytes(batch), keyword))
    done = 0
    for each in batches:
        if isinstance(each, int):
            raise _fault(text, keyword, done + each, "has something that is not a number")
        if len(short := np.flatnonzero(each.per_line < least)):
            raise _fault(text, keyword, done + short[0], f"has fewer than {least} numbers")
        done += len(each.per_line)
    parts = [(b.numbers, b.per_word, b.per_line) for b in batches if isinstance(b, _Lines)]
    return _Lines(*map(np.concatenate, zip(*parts, strict=True)))


def _numbers(block: bytes, keyword: bytes) -> _Lines | int:
    """The block's lines, or the index of the first that cannot be read."""
    block = re.sub(rb"(?<![.\d])#.*", b"", block) if b"#" in block else block
    block = re.sub(rb"\n[ \t]*" + keyword, b"\n", b"\n" + block)
    if keyword == b"f":
        block = re.sub(rb"/+(?=\s)", b"", block).replace(b"//", b"/0/")
    else:
        # Windows prints NaN as 1.#QNAN or -nan(ind), and some locales use a decimal comma.
        block = re.sub(rb"\S*[#(/]\S*", b"nan", block) if re.search(rb"[#(/]", block) else block
        block = block.replace(b",", b".")
    if lines := _read(block, keyword):
        return lines
    each = enumerate(block.split(b"\n")[1:-1])
    return next((index for index, line in each if not _read(b"\n" + line + b"\n", keyword)), 0)


def _read(block: bytes, keyword: bytes) -> _Lines | None:
    letters, kind = np.frombuffer(block, np.uint8), np.int64 if keyword == b"f" else np.float64
    words = np.flatnonzero((letters[1:] > 32) & (letters[:-1] <= 32)) + 1
    slashes = np.searchsorted(words, np.flatnonzero(letters == ord("/")), "right") - 1
    per_word = np.bincount(slashes, minlength=len(words)).astype(np.int32) + 1
    per_line = np.diff(np.searchsorted(words, np.flatnonzero(letters == ord("\n"))))
    with warnings.catch_warnings(action="error"):
        try:
            numbers = np.fromstring(block.replace(b"/", b" ").strip(), kind, sep=" ")
        except (ValueError, DeprecationWarning):
            return None
    return _Lines(numbers, per_word, per_line) if len(numbers) == per_word.sum() else None


def _fault(text: bytes, keyword: bytes, index: int, what: str) -> InputError:
    match = next(islice(re.finditer(rb"^[ \t]*%s[ \t].*" % keyword, text, re.M), index, None))
    line, shown = text.count(b"\n", 0, match.start()) + 1, match[0][:60].decode(errors="replace")
    return InputError(f"Line {line} {what}: {shown.strip()!r}. Mend it, or export the mesh again.")


def _triangulated(points: Array, vertex_of: Array, sides: Array) -> Array:
    """Each triangle's corners. A face is a fan, unless that would fold over a notch in it."""
    starts = np.cumsum(sides) - sides
    face_of = np.repeat(np.arange(len(sides)), sides - 2)
    second = np.arange(len(face_of)) + 2 * face_of + 1
    corners = np.column_stack([starts[face_of], second, second + 1])
    if len(corners) == len(sides):
        return corners
    areas = area_vectors(points, vertex_of[corners])
    facing = sums(face_of, areas)
    folded = np.unique(face_of[(areas * facing[face_of]).sum(axis=1) < 0])
    for face in folded[:_MOST_CONCAVE]:
        axis = int(np.abs(facing[face]).argmax())
        ring = points[vertex_of[starts[face] : starts[face] + sides[face]]]
        flat = ring[:, [(axis + 1) % 3, (axis + 2) % 3]]
        corner_at = {(x, y): starts[face] + index for index, (x, y) in enumerate(flat.tolist())}
        try:
            cut = shapely.constrained_delaunay_triangles(shapely.Polygon(flat))
        except shapely.errors.GEOSException:
            continue
        cut = shapely.orient_polygons(cut, exterior_cw=bool(facing[face, axis] < 0))
        found = [corner_at.get((x, y), -1) for x, y in shapely.get_coordinates(cut).tolist()]
        if 0 < len(found) <= 4 * (sides[face] - 2) and min(found) >= 0:
            rows = corners[starts[face] - 2 * face :][: sides[face] - 2]
            rows[:] = starts[face]
            rows[: len(found) // 4] = np.reshape(found, (-1, 4))[:, :3]
    return corners
