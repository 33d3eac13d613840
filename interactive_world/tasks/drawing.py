"""Drawing one instance of a pack from a seed."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from interactive_world.errors import InputError, did_you_mean
from interactive_world.motion.grid import grid_of, obstacles, standing_capsule
from interactive_world.physics.arranging import POSING
from interactive_world.physics.body.state import Body
from interactive_world.physics.geometry import geometry_of
from interactive_world.physics.pose import centidegrees, mm
from interactive_world.physics.scene import Scene, load_scene
from interactive_world.physics.state import Patch
from interactive_world.physics.stating import changes_of
from interactive_world.protocol import MAX_SPEECH_CHARS
from interactive_world.scenes.loading import scene_names
from interactive_world.scenes.states import FieldError, State, within
from interactive_world.seeding import Draws
from interactive_world.semantics.formula import format_formula
from interactive_world.semantics.impressions import WITHHOLDABLE
from interactive_world.semantics.perception import Withheld
from interactive_world.tasks.casting import Cast
from interactive_world.tasks.instance import (
    Check,
    Evidence,
    Happening,
    Instance,
    Limits,
    Step,
)
from interactive_world.tasks.pack import TaskPack, Unbuildable, drawn_before
from interactive_world.tasks.schema import Condition
from interactive_world.tasks.scripts import Script, read_script
from interactive_world.tasks.templates import duration_ms, fill, minute_of_day

_RESERVED = ("index", "person", "loop", "range", "self", "true", "false", "none")


def draw_instance(
    pack: TaskPack, seed: int, attempt: int = 0, scene: str | None = None, twin: int = 0
) -> Instance:
    """Every draw comes from a hash of the task, the seed, the attempt and what it is for.

    Each ``twin`` above 0 draws the pack's hidden roles afresh, and all else as before.
    """
    spec = pack.spec
    purpose = spec.id, seed, attempt
    place = load_scene(scene_source(scene)) if scene else drawn_scene(pack, seed, attempt)
    cast = Cast(place, *purpose, folder=pack.path.parent)
    for name, role in spec.roles.items():
        with pack.blaming("roles", name), drawn_before(spec.roles.keys() - {name, *cast.roles}):
            if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name in _RESERVED:
                raise InputError(f"'{name}' cannot name a role. Use a word of your own.")
            cast.draw(name, role, twin if name in spec.hidden else 0)
    _check_hidden(pack)
    if spec.time:
        with pack.blaming("time"):
            cast.scene = cast.scene.at_time(minute_of_day(spec.time, cast.roles))
    reader = _Reader(pack, cast)
    return Instance(
        task=spec.id,
        title=spec.title,
        category=spec.category,
        seed=seed,
        attempt=attempt,
        scene=cast.scene,
        start=reader.start(),
        roles=cast.roles,
        sighted=spec.sight,
        pace=spec.pace,
        known=reader.known(),
        withheld=reader.withheld(),
        warmup=reader.script("warmup", spec.warmup),
        request=reader.words(spec.request, "request"),
        routine=tuple(step.command for step in reader.script("routine", spec.routine)),
        events=reader.events(),
        evidence=reader.evidence(),
        goals=reader.checks("goals", spec.goals),
        never=reader.checks("never", spec.never),
        limits=reader.limits(),
        play_out_ms=reader.duration(spec.play_out, "play_out"),
        oracle=reader.script("oracle", spec.oracle),
        pack=pack,
    )


def scene_source(scene: str, folder: Path = Path()) -> str:
    """A bundled scene's name, or a path made absolute, so it holds in any working folder."""
    is_path = Path(scene).suffix or len(Path(scene).parts) > 1
    return str((folder / scene).resolve()) if is_path else scene.lower()


def scene_sources(pack: TaskPack) -> list[str]:
    """Every scene that the pack may be drawn in."""
    choice = pack.spec.scene
    with pack.blaming("scene"):
        sources = [scene_source(name, pack.path.parent) for name in choice.name or ()]
        for kind in choice.kind or ():
            if not (names := scene_names(kind.lower())):
                raise InputError(
                    f"There is no scene of the kind '{kind}'. See `iworld scene list`."
                )
            sources += names
    return sources


def drawn_scene(pack: TaskPack, seed: int, attempt: int) -> Scene:
    sources = scene_sources(pack)
    with pack.blaming("scene"):
        return load_scene(Draws(pack.spec.id, seed, attempt, "scene").choice(sources))


def _check_hidden(pack: TaskPack) -> None:
    roles = pack.spec.roles
    for index, name in enumerate(pack.spec.hidden):
        with pack.blaming("hidden", index):
            if name not in roles:
                raise InputError(f"There is no role '{name}'.{did_you_mean(name, roles)}")
            if roles[name].is_ is not None:
                raise InputError(f"'{name}' is derived. Name the drawn roles that it comes from.")


def _check_start(scene: Scene) -> None:
    bare = load_scene(scene.source)
    geometry, body = geometry_of(bare, bare.initial), bare.initial.body
    standing = standing_capsule(body.position)
    if hit := geometry.capsule_hit([standing], obstacles(geometry)):
        noun = bare[hit].noun if hit in bare.things else hit
        raise InputError(f"{scene.source}: 'start' is inside the {noun}. Move it to open floor.")


class _Reader:
    """Resolves the fields of a pack that speak of its roles."""

    def __init__(self, pack: TaskPack, cast: Cast) -> None:
        self._pack = pack
        self._spec = pack.spec
        self._cast = cast

    def words(self, template: str, *keys: str | int) -> str:
        """Text that the assistant will hear, which must therefore hold no handle."""
        with self._pack.blaming(*keys):
            text = " ".join(fill(template, self._cast.roles).split())
            if not 0 < len(text) <= MAX_SPEECH_CHARS:
                raise InputError(f"Speech must have from 1 to {MAX_SPEECH_CHARS} characters.")
            for word in re.findall(r"\w+_\d+", text):
                if word in self._cast.scene.things:
                    raise InputError(f"This would say the handle '{word}' aloud. Use plain words.")
            return text

    def duration(self, template: str, *keys: str | int) -> int:
        with self._pack.blaming(*keys):
            return duration_ms(template, self._cast.roles)

    def script(self, script: Script, template: str) -> tuple[Step, ...]:
        with self._pack.blaming(script):
            return read_script(template, script, self._cast)

    def start(self) -> Body:
        cast = self._cast
        if self._spec.start is None:
            _check_start(cast.scene)
            return cast.scene.initial.body
        with self._pack.blaming("start"):
            point, facing = cast.floor_point(self._spec.start, cast.roles)
        grid = grid_of(cast.geometry)
        cell = grid.entry(point)
        if cell is None:
            raise Unbuildable("the person has no room to stand at the start", "start")
        x, y = grid.point(cell)
        return Body(mm(x), mm(y), centidegrees(facing + 180))

    def known(self) -> tuple[str, ...]:
        with self._pack.blaming("known"):
            return self._things(self._spec.known)

    def withheld(self) -> dict[str, Withheld]:
        found: dict[str, Withheld] = {}
        for index, entry in enumerate(self._spec.withheld):
            because = self.words(entry.because, "withheld", index, "because")
            facts = [fact.lower() for fact in entry.facts]
            with self._pack.blaming("withheld", index):
                for key in self._things(entry.of):
                    self._check_facts(key, facts, besides=WITHHOLDABLE)
                    earlier = found[key].facts if key in found else ()
                    found[key] = Withheld((*earlier, *facts), because)
        return found

    def events(self) -> tuple[Happening, ...]:
        found = []
        for index, event in enumerate(self._spec.events):
            say = self.words(event.say, "events", index) if event.say else None
            with self._pack.blaming("events", index):
                phone = self._cast.thing(event.ring) if event.ring else None
                if phone and not self._cast.scene[phone].can("call"):
                    raise InputError(f"'{event.ring}' cannot ring. Name a phone.")
                changes = self._changes(event.set)
                if phone:
                    changes[phone] = changes.get(phone, {}) | {"ringing": True}
            with self._pack.blaming("events", index, "fall"):
                falls = self._things(event.fall or ())
                for thing in map(self._cast.scene.things.__getitem__, falls):
                    if not thing.can("grab"):
                        raise InputError(f"The {thing.noun} cannot fall. Name something loose.")
            after_ms = self.duration(event.after, "events", index)
            found.append(Happening(after_ms, say, changes, falls))
        return tuple(sorted(found, key=lambda event: event.after_ms))

    def evidence(self) -> tuple[Evidence, ...]:
        found = []
        for index, entry in enumerate(self._spec.evidence):
            with self._pack.blaming("evidence", index):
                entering = self._cast.thing(entry.entering) if entry.entering else None
                things, fields = self._things(entry.see), tuple(map(str.lower, entry.read or ()))
                for key in things:
                    self._check_facts(key, fields, besides=("screen",))
                found.append(Evidence(things, entering, tuple(entry.tests), fields))
        return tuple(found)

    def checks(self, field: str, conditions: Sequence[Condition]) -> tuple[Check, ...]:
        cast, found = self._cast, []
        for index, condition in enumerate(conditions):
            with self._pack.blaming(field, index):
                formula = cast.formula(fill(condition.holds, cast.roles))
                means = fill(condition.means, cast.roles) or format_formula(formula)
                found.append(Check(formula, means))
        return tuple(found)

    def limits(self) -> Limits:
        given = self._spec.limits
        deadline = self.duration(given.deadline, "limits", "deadline") if given.deadline else None
        return Limits(given.turns, given.wrong_searches, given.interruptions, deadline)

    def _changes(self, blocks: Mapping[str, State]) -> dict[str, Patch]:
        cast = self._cast
        changes: dict[str, Patch] = {}
        for name, block in blocks.items():
            with within("set", name):
                if posing := [field for field in POSING if getattr(block, field)]:
                    raise FieldError(f"An event cannot set '{posing[0]}'. Remove it.", posing[0])
                for index, key in enumerate(cast.things(name)):
                    found = changes_of(cast.scene, key, cast.block(block, index), cast.thing)
                    changes |= {k: changes.get(k, {}) | patch for k, patch in found.items()}
        cast.substances.update(s for each in changes.values() for s, _ in each.get("contents", ()))
        return changes

    def _things(self, names: Sequence[str]) -> tuple[str, ...]:
        return tuple(key for name in names for key in self._cast.things(name))

    def _check_facts(self, key: str, facts: Sequence[str], besides: Sequence[str]) -> None:
        """A misspelt fact would withhold nothing, and quietly give the answer away."""
        thing = self._cast.scene[key]
        known = [*(each.field for each in thing.part.prints), *besides]
        for fact in facts:
            if fact not in known:
                raise InputError(f"The {thing.noun} has no '{fact}'.{did_you_mean(fact, known)}")
