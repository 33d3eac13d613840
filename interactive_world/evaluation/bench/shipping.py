"""Taking the user's files to workers that share no disk with the parent."""

import atexit
import functools
import hashlib
import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from interactive_world.episode.agents import AgentSpec
from interactive_world.errors import InputError
from interactive_world.evaluation.bench.messages import Ending, Finished, Job
from interactive_world.models.connect import vendor_of

MAX_SHIPPED_BYTES = 1_000_000_000


@dataclass(frozen=True)
class Parcel:
    """Files by their absolute paths on the parent, and its working folder."""

    files: Mapping[str, bytes]
    working_folder: str

    @staticmethod
    def of(paths: Iterable[Path]) -> "Parcel":
        files = list(dict.fromkeys(paths))
        if sum(path.stat().st_size for path in files) > MAX_SHIPPED_BYTES:
            raise InputError("Your packs, scenes and meshes come to over 1 GB. Run fewer at once.")
        return Parcel({str(path): path.read_bytes() for path in files}, str(Path.cwd()))

    @property
    def name(self) -> str:
        digest = hashlib.sha256(self.working_folder.encode(errors="replace"))
        for path, content in self.files.items():
            digest.update(path.encode(errors="replace") + hashlib.sha256(content).digest())
        return digest.hexdigest()[:16]

    def unpack(self) -> None:
        """Under one root, in their own folders, so that they still find each other."""
        root = _root(self.name)
        for path, content in self.files.items():
            copy = Path(_within(root, path))
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
        sys.path.append(_within(root, self.working_folder))


def anchored(job: Job) -> Job:
    """On the parent: the job with its agents' files named by absolute paths."""
    return _with_agents_paths(job, lambda path: str(Path(path).expanduser().resolve()))


def arrived(job: Job, parcel_name: str) -> Job:
    """On a worker: the job with the copies in place of the parent's files."""
    moved = functools.partial(_within, _root(parcel_name))
    job, looks = _with_agents_paths(job, moved), job.setup.appearance
    looks = replace(looks, body_file=looks.body_file and moved(looks.body_file))
    setup = replace(job.setup, scene=job.setup.scene and moved(job.setup.scene), appearance=looks)
    return replace(job, setup=setup, task=moved(job.task))


def returned(ending: Ending, parcel_name: str) -> Ending:
    """On a worker: the ending with the parent's paths back in it."""
    if not isinstance(ending, Finished):
        return ending
    root = json.dumps(str(_root(parcel_name)), ensure_ascii=False)[1:-1]
    return replace(ending, record=ending.record.replace(root.encode(), b""))


def _with_agents_paths(job: Job, change: Callable[[str], str]) -> Job:
    def changed(spec: AgentSpec) -> AgentSpec:
        file, _, name = spec.name.rpartition(":")
        if vendor_of(spec.name):
            prompts = {k: change(v.strip()) for k, v in spec.args.items() if k == "prompt"}
            return replace(spec, args={**spec.args, **prompts})
        return replace(spec, name=f"{change(file)}:{name}") if file.endswith(".py") else spec

    setup = job.setup
    return replace(
        job, setup=replace(setup, assistant=changed(setup.assistant), human=changed(setup.human))
    )


def _within(root: Path, name: str) -> str:
    """A bundled task's or scene's name is no absolute path, and stays as it is."""
    path = PurePath(name)
    return str(root / path.relative_to(path.anchor)) if path.is_absolute() else name


@functools.cache
def _root(parcel_name: str) -> Path:
    folder = tempfile.mkdtemp(prefix=f"iworld-{parcel_name}-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder).resolve()
