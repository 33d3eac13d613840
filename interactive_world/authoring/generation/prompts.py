"""What the author and the reviewer are sent."""

import functools
import json
from collections.abc import Sequence
from pathlib import Path

from interactive_world.authoring.gate.trial import Trial
from interactive_world.authoring.starting import STARTER
from interactive_world.episode.film import Film
from interactive_world.episode.frames import Sampling
from interactive_world.episode.loop import start
from interactive_world.language.grammar import usage
from interactive_world.models.messages import Image, Request, object_schema, quoted
from interactive_world.models.settings import Prompting
from interactive_world.protocol import thinned
from interactive_world.scenes.catalogue import categories, fields_of
from interactive_world.scenes.loading import scene_names
from interactive_world.semantics.planning import VERBS
from interactive_world.semantics.predicates import PREDICATES
from interactive_world.tasks.json_schema import schema_text
from interactive_world.tasks.pack import TaskPack, load_task

_EXAMPLES = ("GUIDE_01", "PLAN_01", "ACCESS_01", "PREVENT_01", "FIND_03")
_VERDICT = object_schema(findings={"type": "string"}, approved={"type": "boolean"})


def for_author(idea: str, draft: str | None, findings: Sequence[str]) -> Request:
    parts = [_reference(), f"The idea: {quoted(idea)}\n"]
    if draft is not None:
        listed = "".join(f"- {finding}\n" for finding in findings)
        parts.append(f"Your last draft:\n{_fenced(draft)}Revise it to mend this:\n{listed}")
    return Request(_text("author.txt"), tuple(parts), stable=1)


def for_reviewer(idea: str, draft: str, pack: TaskPack, shown: Prompting) -> Request:
    end = Trial(start(pack, 0)).end
    frames = thinned(Film().frames(end, Sampling().times_ms(end)), shown.max_frames)
    dialogue = "".join(f"{each.speaker}: {quoted(each.text)}\n" for each in end.dialogue)
    text = f"The idea: {quoted(idea)}\nThe pack:\n{_fenced(draft)}The oracle's play:\n{dialogue}"
    images = (Image.of(frame, shown.frame_size) for frame in frames)
    return Request(_text("reviewer.txt"), (text, *images), _VERDICT)


@functools.cache
def _reference() -> str:
    examples = (STARTER, *(load_task(task).path for task in _EXAMPLES))
    sections = {
        "The format": [json.dumps(json.loads(schema_text()))],
        "Verbs": [f"{usage(verb)}: {verb.summary}" for verb in VERBS],
        "Predicates": list(dict.fromkeys(f"{p.usage}: {p.summary}" for p in PREDICATES.values())),
        "Objects, with their label fields": [
            f"{name} {' '.join(fields_of(name))}".strip() for name in categories()
        ],
        "Scenes": [", ".join(scene_names())],
        "Examples": [_fenced(path.read_text("utf-8")) for path in examples],
    }
    return "".join(f"# {name}\n" + "\n".join(lines) + "\n\n" for name, lines in sections.items())


def _fenced(yaml: str) -> str:
    return f"```yaml\n{yaml.rstrip()}\n```\n"


def _text(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")
