"""Drawing a pack's roles: values, things picked from the scene, and things added to it."""

from collections import ChainMap, Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics.arranging import in_the_way
from interactive_world.physics.geometry import Geometry, geometry_of
from interactive_world.physics.placing import spots_on_floor
from interactive_world.physics.pose import Vec2
from interactive_world.physics.scene import Scene
from interactive_world.physics.state import NOWHERE, ThingState
from interactive_world.physics.stating import cord_fault, stated
from interactive_world.physics.things import DEFAULT_BURN_MS, DEFAULT_COOK_MS, Addition, key_stem
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.layout import Design
from interactive_world.scenes.model import Model
from interactive_world.scenes.states import State, lying_size, within
from interactive_world.seeding import Draws
from interactive_world.semantics.formula import Formula, read_formula
from interactive_world.semantics.formula.grounding import meanings_in
from interactive_world.tasks.pack import Unbuildable
from interactive_world.tasks.picking import in_reading_order, nearest, parts_named, pick
from interactive_world.tasks.schema import FloorSpot, Pick, Role
from interactive_world.tasks.spots import point_before, spots_along, spots_beside
from interactive_world.tasks.templates import duration_ms, evaluate, fill, number

MAX_ADDITIONS = 60

_VARIANTS = 8


class Cast:
    """The roles drawn so far, and the scene with whatever they added."""

    def __init__(self, scene: Scene, *purpose: str | int, folder: Path = Path()) -> None:
        self._folder = folder
        self.scene = scene
        self.roles: dict[str, Any] = {}
        self.substances: set[str] = set()
        self._purpose = purpose
        self._bare = scene
        self._added: Counter[str] = Counter()

    @property
    def geometry(self) -> Geometry:
        return geometry_of(self.scene, self.scene.initial)

    def draw(self, name: str, role: Role, twin: int = 0) -> None:
        draws = Draws(*self._purpose, name, *([twin] if twin else []))
        values = self._values(role, draws)
        self.roles[name] = values if role.count else values[0]
        if role.clear:
            self.scene = self.scene.cleared(self.things(name))
        if role.state and not role.add:
            for index, key in enumerate(self.things(name)):
                self._restate(key, self._own_block(role, index))

    def _values(self, role: Role, draws: Draws) -> list[Any]:
        count = role.count or 1
        if role.add:
            return self._add(role, draws)
        if role.is_ is not None:
            indices = [{"index": index} for index in range(count)] if role.count else [{}]
            return [evaluate(role.is_, ChainMap(each, self.roles)) for each in indices]
        if role.between:
            low, high = (round(number(bound, self.roles)) for bound in role.between)
            if low > high:
                raise InputError(f"'between' must give the lower number first, not {low}, {high}.")
            return [draws.integer(low, high) for _ in range(count)]
        drawn = _sample(self._options(role), count, draws)
        return in_reading_order(self.geometry, drawn) if role.ordered else drawn

    def meanings(self, name: str) -> list[str]:
        """What a name stands for: a role's value, a key, a room, or the things with that noun."""
        name = name.lower()
        if name in self.roles:
            value = self.roles[name]
            return [str(item) for item in (value if isinstance(value, list) else [value])]
        scene = self.scene
        return [key for key in meanings_in(scene, name) if not scene.is_cleared(key)]

    def formula(self, text: str) -> Formula:
        return read_formula(text, self.scene, self.meanings, self.substances)

    def things(self, name: str) -> list[str]:
        keys = self.meanings(fill(name, self.roles))
        if not keys or any(key not in self.scene.things for key in keys):
            hint = did_you_mean(name, {*self.roles, *self._nouns()} - {name})
            raise InputError(f"'{name}' is not a thing in this task.{hint}")
        return keys

    def thing(self, name: str | Pick, draws: Draws | None = None) -> str:
        if isinstance(name, Pick):
            return (draws or Draws(*self._purpose, name.pick[0])).choice(self._pick(name))
        keys = self.things(name)
        if len(keys) > 1:
            raise InputError(f"'{name}' stands for {len(keys)} things. Give one of them a role.")
        return keys[0]

    def floor_point(self, spot: FloorSpot, names: Mapping[str, Any]) -> tuple[Vec2, float]:
        """The point, and the way that the thing's front faces."""
        key = self._own(spot.before, names)
        return point_before(
            self.geometry, key, number(spot.distance, names), number(spot.aside, names)
        )

    def _own(self, name: str | Pick, names: Mapping[str, Any], draws: Draws | None = None) -> str:
        """What a name stands for, for one of a role's things. A list has one for each of them."""
        if isinstance(name, Pick):
            return self.thing(name, draws)
        name, index = fill(name, names), names.get("index", -1)
        listed = self.roles.get(name.lower())
        if isinstance(listed, list) and index >= 0 and len(listed) > 1:
            if index >= len(listed):
                raise InputError(f"'{name}' has only {len(listed)} things, which is too few.")
            return self.things(name)[int(index)]
        return self.thing(name)

    def _options(self, role: Role) -> list[Any]:
        if role.pick:
            wanted = Pick(pick=role.pick, room=role.room, of=role.of, near=role.near)
            return self._pick(wanted, role.count or 1)
        options = role.draw or evaluate(role.one_of or "", self.roles)
        if not isinstance(options, list):
            raise InputError(f"'{role.one_of}' is not a list. Give that role a 'count'.")
        return options

    def _pick(self, wanted: Pick, count: int = 1) -> list[str]:
        nouns = [key_stem(fill(noun, self.roles)) for noun in wanted.pick]
        kinds = [key_stem(fill(kind, self.roles)) for kind in wanted.room or ()]
        if wanted.of:
            keys = parts_named(self.scene, self.thing(wanted.of), nouns)
        else:
            keys = pick(self._bare, nouns, kinds, count)
        keys = [key for key in keys if self.scene.is_there(self.scene.initial, key)]
        if not keys:
            raise InputError(f"Every {nouns[0]} has been cleared away.")
        return nearest(self.geometry, keys, self.thing(wanted.near), count) if wanted.near else keys

    def _nouns(self) -> set[str]:
        return {key_stem(thing.noun) for thing in self.scene.things.values()}

    def _add(self, role: Role, draws: Draws) -> list[str]:
        # One variant and one pick serve the whole role, so its things differ only as it says.
        variant = draws.integer(0, _VARIANTS - 1)
        holder = role.ontop or role.inside
        if isinstance(holder, Pick):
            holder = self.thing(holder, draws)
        keys = []
        for index in range(role.count or 1):
            names = ChainMap({"index": index}, self.roles)
            noun = fill(role.add or "", names)
            design = Design(
                noun if role.mesh else key_stem(noun),
                round(number(role.variant, names)) if role.variant else variant,
                color=fill(role.color, names).lower() if role.color else None,
                text=_printed(role.text, names),
            )
            if role.mesh:
                from interactive_world.scenes.meshfiles.objects import mesh_design

                mesh = role.mesh.model_copy(update={"file": fill(role.mesh.file, names)})
                design = mesh_design(mesh, self._folder, design)
            model = build_model(design)
            keys.append(self._fresh_key(model))
            block = self._own_block(role, index)
            state = self._placed(role, model, block, holder, names, draws)
            cook_ms = duration_ms(role.cooks_in, names) if role.cooks_in else DEFAULT_COOK_MS
            leeway_ms = DEFAULT_BURN_MS - DEFAULT_COOK_MS
            burn_ms = duration_ms(role.burns_in, names) if role.burns_in else cook_ms + leeway_ms
            if not 0 < cook_ms < burn_ms:
                raise InputError("'cooks_in' must be above zero, and 'burns_in' longer than that.")
            self.scene = self.scene.extended([Addition(keys[-1], design, state, cook_ms, burn_ms)])
            if role.state:
                self._restate(keys[-1], block)
        return keys

    def block(self, state: State | None, index: int) -> State:
        """A ``state`` block as it reads for one of a role's things."""
        names = ChainMap({"index": index}, self.roles)
        return state.filled(lambda text: fill(text, names)) if state else State()

    def _own_block(self, role: Role, index: int) -> State:
        with within("state"):
            return self.block(role.state, index)

    def _restate(self, key: str, block: State) -> None:
        with within("state"):
            changed = stated(self.scene, self.scene.initial, key, block, self.thing)
        self.scene = self.scene.starting(changed.things)
        if cause := cord_fault(self.scene, self.scene.initial, key):
            raise Unbuildable(cause)
        posed = block.lying or block.upside_down or block.attached
        if posed and in_the_way(self.scene, self.scene.initial, key):
            raise Unbuildable(f"there is no room for the {self.scene[key].noun}")

    def _fresh_key(self, model: Model) -> str:
        """Numbers are dealt at random, so a handle says nothing of its role."""
        if len(self.scene.additions) >= MAX_ADDITIONS:
            raise InputError(f"A pack may add at most {MAX_ADDITIONS} objects.")
        stem = key_stem(model.parts[0].noun)
        draws = Draws(*self._purpose, "key", stem, self._added[stem])
        self._added[stem] += 1
        first = len(self._bare.named(stem)) + 1
        keys = (f"{stem}_{n}" for n in range(first, first + MAX_ADDITIONS))
        return draws.choice([key for key in keys if key not in self.scene.things])

    def _placed(
        self,
        role: Role,
        model: Model,
        block: State,
        holder: str | None,
        names: Mapping[str, Any],
        draws: Draws,
    ) -> ThingState:
        with within("state"):
            model = replace(model, size=lying_size(model.size, block))
        if model.category == "spill" and not block.contents:
            raise InputError("A spill needs contents, such as state: {contents: {milk: 100ml}}.")
        if block.attached:
            return ThingState(NOWHERE)
        if role.floor:
            point, facing = self.floor_point(role.floor, names)
            spots = spots_on_floor(self.geometry, model, point, facing + 90)
        elif holder:
            support, relation = self._own(holder, names), "on" if role.ontop else "inside"
            shares = _shares(role, names, draws)
            spots = spots_along(self.geometry, model, support, relation, *shares)
        else:
            neighbour = self._own(role.near or "", names)
            spots = spots_beside(self.geometry, model, neighbour, draws.choice((-1, 1)))
        if spot := next(spots, None):
            return ThingState(spot.pose, spot.support)
        raise Unbuildable(f"there is no room for the {model.parts[0].noun}")


def _shares(role: Role, names: Mapping[str, Any], draws: Draws) -> tuple[float, float]:
    """How far along and how far back a thing goes. Those that share a support make a row."""
    with within("along"):
        first, last = (_share(end, names) for end in role.along or ("0.2", "0.8"))
    with within("depth"):
        depth = _share(role.depth or "0", names)
    gaps = (role.count or 1) - 1
    return first + (last - first) * (names["index"] / gaps if gaps else draws.uniform()), depth


def _share(template: str, names: Mapping[str, Any]) -> float:
    if not 0 <= (share := number(template, names)) <= 1:
        raise InputError(f"Expected a number from 0 to 1, not {share:g}.")
    return share


def _printed(text: Mapping[str, str], names: Mapping[str, Any]) -> tuple[tuple[str, str], ...]:
    found = []
    for field, template in text.items():
        with within("text", field):
            found.append((field.lower(), fill(template, names)))
    return tuple(sorted(found))


def _sample(options: list[Any], count: int, draws: Draws) -> list[Any]:
    if count > len(options):
        raise InputError(f"{count} are wanted, but there are only {len(options)} to draw from.")
    return draws.shuffled(options)[:count]
