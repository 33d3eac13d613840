"""Importing an activity: staging it, planning its oracle, and playing that before it is written."""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from interactive_world.authoring.activities.goals import holds_at_start, translate
from interactive_world.authoring.activities.planning import plan_oracle
from interactive_world.authoring.activities.problem import Activity
from interactive_world.authoring.activities.refusal import Unsupported
from interactive_world.authoring.activities.shapes import counterparts, lacking, shapes_for
from interactive_world.authoring.activities.stage import Stage
from interactive_world.authoring.activities.staging import set_stage
from interactive_world.authoring.activities.vocabulary import check_vocabulary, needs_of
from interactive_world.authoring.activities.wording import Wording
from interactive_world.authoring.activities.writing import Script, notes_of, pack_id, pack_text
from interactive_world.authoring.gate.trial import played
from interactive_world.episode.episode import Episode
from interactive_world.episode.loop import start
from interactive_world.episode.oracle import Oracle
from interactive_world.episode.scoring import score
from interactive_world.errors import InputError
from interactive_world.language.grammar import format_command
from interactive_world.physics.scene import load_scene
from interactive_world.semantics.formula import Formula, holds
from interactive_world.semantics.formula.syntax import excerpt
from interactive_world.tasks.drawing import scene_source
from interactive_world.tasks.pack import TaskPack, load_task

ATTEMPTS = 4
SEEDS = (0, 1, 2)
"""The seeds that are played. A seed changes nothing but handles, which only break ties."""

_MOST_REPEATS = 3


@dataclass(frozen=True)
class Imported:
    """``notes`` are the departures from the activity, which also head the ``text``."""

    id: str
    scene: str
    text: str
    steps: int
    notes: list[str]


def import_activity(activity: Activity, scene: str | None = None) -> Imported:
    """A pack that the oracle has passed, or else ``Unsupported``."""
    check_vocabulary(activity)
    needs = needs_of(activity)
    for kind, own in needs.items():
        is_added = not any(map(activity.room_of, activity.members(kind)))
        if is_added and kind in activity.goal_kinds and not shapes_for(kind, own):
            raise lacking(kind, own)
    if all(holds_at_start(activity, goal, {}) for goal in activity.goals):
        raise Unsupported("start", "done", "The goal holds at the start, so there is no task.")
    scenes = [scene_source(scene)] if scene else _scenes_for(activity)
    refusals: list[Unsupported] = []
    with tempfile.TemporaryDirectory() as folder:
        for attempt in range(ATTEMPTS):
            source = scenes[attempt * len(scenes) // ATTEMPTS]
            place = load_scene(source)
            try:
                stage = set_stage(activity, needs, place, attempt)
                return _proven(stage, source, Path(folder) / "pack.yaml")
            except Unsupported as refusal:
                refusals.append(refusal)
            except InputError as fault:
                # Something may have no name that tells it from its neighbours.
                refusals.append(Unsupported("plan", "naming", f"No plan was found. {fault}"))
    # The attempt that got furthest says most.
    raise max(refusals, key=lambda refusal: refusal.cause == "plan")


def _scenes_for(activity: Activity) -> list[str]:
    rooms, scenes = {*map(activity.room_of, activity.kinds), "any"}, counterparts()["scenes"]
    return next(list(names) for room, names in scenes.items() if room in rooms)


def _proven(stage: Stage, scene: str, scratch: Path) -> Imported:
    goals = [translate(stage, goal, {}) for goal in stage.activity.goals]
    opening = _opening(stage, _loaded(pack_text(stage, scene, goals, Script()), scratch), SEEDS[0])
    roles = {key: role for role, key in opening.instance.roles.items() if isinstance(key, str)}
    steps = [
        re.sub(r"<(.+?)>", lambda key: f"<{roles.get(key[1], key[1])}>", format_command(command))
        for command in plan_oracle(opening)
    ]
    # Goals that differ only in the kind of dirt are one goal here.
    distinct: list[Formula] = list(dict.fromkeys(goals))
    wording = Wording(stage, opening)
    script = Script(wording.request(distinct), [*map(wording.sentence, distinct)], steps)
    text = pack_text(stage, scene, distinct, script)
    pack = _loaded(text, scratch)
    for seed in SEEDS:
        _play(_started(pack, seed))
    return Imported(pack_id(stage.activity.name), scene, text, len(steps), notes_of(stage))


def _loaded(text: str, scratch: Path) -> TaskPack:
    scratch.write_text(text, encoding="utf-8")
    try:
        return load_task(scratch)
    except InputError as fault:
        raise _unstageable(fault, scratch) from None


def _started(pack: TaskPack, seed: int) -> Episode:
    try:
        return start(pack, seed)
    except InputError as fault:
        raise _unstageable(fault, pack.path) from None


def _unstageable(fault: InputError, scratch: Path) -> Unsupported:
    cause = re.sub(rf"^{re.escape(str(scratch))}:\d+: ", "", str(fault))
    return Unsupported("start", "pack", f"It makes no valid pack. {cause}")


def _opening(stage: Stage, pack: TaskPack, seed: int) -> Episode:
    """The start, in which no goal may hold that the activity leaves to be done."""
    opening = _started(pack, seed)
    for theirs, ours in zip(stage.activity.goals, opening.instance.goals, strict=True):
        is_given = holds(ours.formula, opening.world.facts)
        if is_given and not holds_at_start(stage.activity, theirs, {}):
            message = f"The start is not supported: {excerpt(theirs)} would hold already."
            raise Unsupported("start", "given", message)
    return opening


def _play(opening: Episode) -> None:
    for end in played(opening, Oracle()):
        last = [turn.reply.text for turn in end.turns if turn.reply.text][-_MOST_REPEATS:]
        is_stuck = end.dialogue[-1].speaker == "person" and len(last) - len(set(last)) > 1
        if is_stuck and not end.ended_by:
            break
    if not (end.ended_by == "done" and score(end).passed):
        words = " / ".join(f"{each.speaker}: {each.text}" for each in end.dialogue[1:][-2:])
        message = f"No plan was found that the person can follow. The dialogue ends: {words}"
        raise Unsupported("plan", "dialogue", message)
