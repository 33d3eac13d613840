"""The user's files that a run depends on."""

import hashlib
import sys
import sysconfig
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from interactive_world.episode.agents import AgentSpec, is_users
from interactive_world.errors import InputError
from interactive_world.evaluation.bench.messages import Setup
from interactive_world.models.connect import vendor_of
from interactive_world.scenes.meshfiles.folder import stamp_of
from interactive_world.tasks.lock import lock_path
from interactive_world.tasks.pack import SUFFIXES, TaskPack
from interactive_world.yamlfile import read_document

_MESH_SUFFIXES = (".obj", ".glb", ".gltf")


def world_files(setup: Setup, packs: Sequence[TaskPack]) -> list[Path]:
    """Scenes, meshes and the body. A file whose name a template makes up is not found."""
    found: dict[Path, None] = {}
    for pack in _own(packs):
        _follow(pack.document.data, pack.path.parent, found)
    _follow(setup.scene, Path(), found)
    body = setup.appearance.body_file
    return [*found, *([Path(body)] if body else [])]


def all_files(setup: Setup, packs: Sequence[TaskPack]) -> list[Path]:
    """Those, and the packs, their locks, a prompt, and the agents' modules that are imported."""
    files = world_files(setup, packs) + prompt_files(setup)
    for pack in _own(packs):
        files += [pack.path, *([lock_path(pack)] if lock_path(pack).is_file() else [])]
    for spec in (setup.assistant, setup.human):
        files += _agents_files(spec)
    return list(dict.fromkeys(path.resolve() for path in files))


def watch_files(paths: Iterable[Path]) -> Callable[[], str | None]:
    """A function that names one of them that has changed since this call."""
    stamps = {path: stamp_of(path) for path in paths}
    return lambda: next((str(path) for path, was in stamps.items() if stamp_of(path) != was), None)


def prompt_files(setup: Setup) -> list[Path]:
    spec = setup.assistant
    prompt = spec.args.get("prompt") if vendor_of(spec.name) else None
    return [Path(prompt.strip()).expanduser()] if prompt else []


def content_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _own(packs: Sequence[TaskPack]) -> list[TaskPack]:
    return [pack for pack in packs if pack.reference != pack.id]


def _follow(data: object, folder: Path, found: dict[Path, None]) -> None:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            _follow(item, folder, found)
    elif isinstance(data, str) and data.lower().endswith((*SUFFIXES, *_MESH_SUFFIXES)):
        # What is wrong with a file is told when it is loaded, with the line that names it.
        with suppress(InputError, OSError, ValueError):
            path = (folder / data.replace("\\", "/")).resolve()
            if path.is_file() and path not in found:
                found[path] = None
                if path.suffix.lower() in SUFFIXES:
                    _follow(read_document(path).data, path.parent, found)
                else:
                    from interactive_world.scenes.meshfiles.reading import files_of

                    found.update(dict.fromkeys(files_of(path)))


def _agents_files(spec: AgentSpec) -> Iterator[Path]:
    if ":" in spec.name and is_users(spec.name):
        where = spec.name.rpartition(":")[0]
        home = Path(where).resolve().parent if where.endswith(".py") else Path.cwd()
        libraries = [Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib")]
        for name, module in list(sys.modules.items()):
            file = vars(module).get("__file__") if hasattr(module, "__dict__") else None
            if isinstance(file, str) and name.partition(".")[0] != "interactive_world":
                path = Path(file).resolve()
                installed = any(map(path.is_relative_to, libraries))
                if path.is_relative_to(home) and path.is_file() and not installed:
                    yield path
