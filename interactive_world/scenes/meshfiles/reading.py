"""Finding and reading a mesh file, which is read again if it or a file that it names changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from interactive_world.errors import InputError, did_you_mean
from interactive_world.scenes.meshfiles.folder import Folder, Stamp, stamp_of
from interactive_world.scenes.meshfiles.gltf import read_gltf
from interactive_world.scenes.meshfiles.obj import read_obj
from interactive_world.scenes.meshfiles.soup import Array, Soup, area_vectors, check_triangles
from interactive_world.scenes.meshfiles.spec import SUFFIXES, FileSpec, MeshFile

Y_UP_TO_Z_UP = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])

_MOST_REPEATS = 10_000
_UNITS = {"centimetres": 0.01, "millimetres": 0.001, "inches": 0.0254}
_known: dict[Path, tuple[dict[Path, Stamp], str]] = {}
_latest: dict[str, Soup] = {}


def located(spec: FileSpec, folder: Path) -> MeshFile:
    """``folder`` holds the scene file or pack that names the mesh."""
    path = folder / spec.file.replace("\\", "/")
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path} is not glTF or OBJ. Export it as {', '.join(SUFFIXES)}.")
    if not stamp_of(path) or not path.is_file():
        beside = path.parent.iterdir() if stamp_of(path.parent) and path.parent.is_dir() else ()
        hint = did_you_mean(path.name, (p.name for p in beside if p.suffix.lower() in SUFFIXES))
        raise InputError(f"There is no mesh file {path}.{hint or ' Check the path.'}")
    path = path.resolve()
    if not _is_known(path):
        _latest.clear()
        _latest[str(path)] = _read(path)
    return MeshFile(str(path), _known[path][1], spec.up, spec.scale)


def files_of(path: Path) -> list[Path]:
    """A mesh file, and the materials, buffers and textures that it names."""
    if not _is_known(path):
        _read(path)
    return list(_known[path][0])


def is_current(mesh: MeshFile) -> bool:
    return _is_known(Path(mesh.path)) and _known[Path(mesh.path)][1] == mesh.digest


def _is_known(path: Path) -> bool:
    return path in _known and all(stamp_of(p) == was for p, was in _known[path][0].items())


def soup_of(mesh: MeshFile) -> Soup:
    """The triangles, in the file's own frame and units."""
    # A scan's triangles are large, so they are handed over once and not kept.
    soup = _latest.pop(mesh.path, None) or _read(Path(mesh.path))
    if _known[Path(mesh.path)][1] != mesh.digest:
        raise InputError(
            f"{mesh.path} has changed since this world was made. Put the old one back."
        )
    return soup


def _read(path: Path) -> Soup:
    folder = Folder(path)
    with naming(path), np.errstate(all="ignore"):
        raw = folder.read(path)
        if raw.startswith(b"version https://git-lfs"):
            raise InputError("It is a Git LFS pointer, not the mesh. Run 'git lfs pull'.")
        if not raw:
            raise InputError("It is empty. Copy or export it again.")
        soup = (read_obj if path.suffix.lower() == ".obj" else read_gltf)(raw, folder)
        if not np.abs(soup.vertices).max() < 1e12:
            raise InputError("It has a vertex that is absurdly far away. Export it again.")
        real = area_vectors(soup.vertices, soup.triangles).any(axis=1)
        check_triangles(int(real.sum()))
    _known[path] = folder.stamps, folder.digest.hexdigest()
    uvs = soup.uvs.clip(-_MOST_REPEATS, _MOST_REPEATS)
    return replace(soup, uvs=uvs, triangles=soup.triangles[real], paint_of=soup.paint_of[real])


@contextmanager
def naming(path: Path | str) -> Iterator[None]:
    try:
        yield
    except InputError as fault:
        raise InputError(f"{path}: {fault}") from None


def check_extent(extent: Array, scale: float, least: float, most: float, mend: str) -> None:
    """Refuse a size that says the file is in other units."""
    if not least <= extent.max() <= most:
        units = [
            f"'scale: {factor:g}' for {unit}"
            for unit, factor in _UNITS.items()
            if least <= extent.max() / scale * factor <= most
        ]
        sides = " x ".join(f"{side:.4g}" for side in extent)
        hint = f", such as {' or '.join(units)}" if units else ""
        raise InputError(
            f"It would measure {sides} m, and its longest side must be {least:g} to {most:g} m. "
            f"Give {mend}{hint}."
        )
