"""The loop of drafts and findings."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from interactive_world.authoring import freezing
from interactive_world.authoring.gate import Report, check_pack
from interactive_world.authoring.generation import prompts
from interactive_world.authoring.pack_files import id_for, with_id, write_new
from interactive_world.errors import InputError, Outage
from interactive_world.models.client import Client
from interactive_world.models.output import MalformedError, last_object, speakable, without_thoughts
from interactive_world.scenes.loading import scene_names
from interactive_world.tasks import lock
from interactive_world.tasks.pack import TaskPack, load_task

MOST_REVISIONS = 8
MOST_IDEA_CHARS = 4000

_FENCED = re.compile(r"^```[ \t]*(?:ya?ml)?[ \t]*\r?\n(.*?)^```", re.I | re.M | re.S)
_REVIEWERS_TRIES = 2


@dataclass(frozen=True)
class Draft:
    """``path`` is where it is kept. One that has no findings is the finished pack."""

    number: int
    path: Path
    findings: tuple[str, ...]
    report: Report | None = None


def generate(
    idea: str, out: Path, author: Client, reviewer: Client, revisions: int = MOST_REVISIONS
) -> Iterator[Draft]:
    """Each draft is kept in a folder beside ``out``, which is written only if one is approved."""
    task, folder = id_for(out), out.with_name(f"{out.stem}-drafts")
    if not 0 < len(idea.strip()) <= MOST_IDEA_CHARS:
        raise InputError(f"Give an idea of 1 to {MOST_IDEA_CHARS} characters.")
    for path in (out, folder):
        if path.exists():
            raise InputError(f"{path} is there already. Choose another --out.")
    lock.read_lock(out.with_name(lock.LOCK_FILE))
    text: str | None = None
    findings: tuple[str, ...] = ()
    for number in range(1, revisions + 2):
        answer = author.complete(prompts.for_author(idea, text, findings))
        text, path = with_id(_yaml_in(answer.text), task), folder / f"{number}.yaml"
        write_new(path, text)
        if answer.fault:
            report, findings = None, (f"The answer was {answer.fault}. Give the whole pack.",)
        else:
            report, findings = _gate(path)
        if report and not findings:
            findings = _review(reviewer, idea, text, load_task(path))
        if report and not findings:
            write_new(out, text)
            freezing.record(load_task(out), report)
            yield Draft(number, out, (), report)
            return
        # A model has no need of this machine's paths.
        findings = tuple(each.replace(f"{path}:", "Line ") for each in findings)
        write_new(path.with_suffix(".txt"), "".join(f"{each}\n" for each in findings))
        yield Draft(number, path, findings, report)


def _yaml_in(answer: str) -> str:
    with suppress(MalformedError):
        answer = without_thoughts(answer)
    return str(next(reversed(_FENCED.findall(answer)), answer + "\n"))


def _gate(path: Path) -> tuple[Report | None, tuple[str, ...]]:
    try:
        report = check_pack(_naming_no_file(load_task(path)))
    except InputError as fault:
        return None, (str(fault),)
    return report, tuple(fault.message for fault in report.faults)


def _naming_no_file(pack: TaskPack) -> TaskPack:
    """A message about a file may quote it, and would then be sent to the model."""
    if unknown := [name for name in pack.spec.scene.name or () if name not in scene_names()]:
        raise pack.document.error(f"'{unknown[0][:80]}' is not a bundled scene.", "scene")
    for name, role in pack.spec.roles.items():
        if role.mesh:
            raise pack.document.error("Use an object of the catalogue, not a mesh.", "roles", name)
    return pack


def _review(reviewer: Client, idea: str, text: str, pack: TaskPack) -> tuple[str, ...]:
    request = prompts.for_reviewer(idea, text, pack, reviewer.prompting)
    for _ in range(_REVIEWERS_TRIES):
        answer = reviewer.complete(request)
        with suppress(MalformedError):
            verdict = (not answer.fault and last_object(without_thoughts(answer.text))) or {}
            if verdict.get("approved") is True:
                return ()
            if verdict.get("approved") is False:
                return (f"The reviewer objects: {speakable(str(verdict.get('findings')))}",)
    raise Outage(f"{reviewer.name} gave no verdict on {pack.path}, which has passed the gate.")
