"""Drawing a pack's roles: values, things picked from the scene, and things added to it."""

from collections import ChainMap, Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from shapely import Point, Polygon

from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics import placing
from interactive_world.physics.arranging import in_the_way
from interactive_world.physics.geometry import Geometry, geometry_of
from interactive_world.physics.pose import Vec2, ahead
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
from interactive_world.tasks.picking import pick
from interactive_world.tasks.schema import FloorSpot, Pick, Role
from interactive_world.tasks.templates import duration_ms, evaluate, fill, number

MAX_ADDITIONS = 60

_VARIANTS = 8
_EDGE_M = 0.07
_NEIGHBOUR_M = 0.25
_GAP_M = 0.015
_LEVEL = 0.99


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
        if role.is_ is not None:
            self.roles[name] = evaluate(role.is_, self.roles)
        else:
            values = self._values(role, draws)
            self.roles[name] = values if role.count else values[0]
        if role.state and not role.add:
            for index, key in enumerate(self.things(name)):
                self._restate(key, self._own_block(role, index))

    def _values(self, role: Role, draws: Draws) -> list[Any]:
        count = role.count or 1
        if role.add:
            return self._add(role, draws)
        if role.between:
            low, high = (round(number(bound, self.roles)) for bound in role.between)
            if low > high:
                raise InputError(f"'between' must give the lower number first, not {low}, {high}.")
            return [draws.integer(low, high) for _ in range(count)]
        return _sample(self._options(role), count, draws)

    def meanings(self, name: str) -> list[str]:
        """What a name stands for: a role's value, a key, a room, or the things with that noun."""
        name = name.lower()
        if name in self.roles:
            value = self.roles[name]
            return [str(item) for item in (value if isinstance(value, list) else [value])]
        return meanings_in(self.scene, name)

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
        key = self.thing(spot.before)
        facing = self.geometry.facing_deg(key)
        out = self.scene[key].part.bounds.half[1] + number(spot.distance, names)
        point = ahead(self.geometry.centre(key), facing, out)
        point = ahead(point, facing + 90, number(spot.aside, names))
        if not any(
            Polygon(room.outline).covers(Point(point)) for room in self.scene.rooms.values()
        ):
            raise Unbuildable(f"the floor spot before the {self.scene[key].noun} is in no room")
        return point, facing

    def _options(self, role: Role) -> list[Any]:
        if role.pick:
            return self._pick(Pick(pick=role.pick, room=role.room), role.count or 1)
        options = role.draw or evaluate(role.one_of or "", self.roles)
        if not isinstance(options, list):
            raise InputError(f"'{role.one_of}' is not a list. Give that role a 'count'.")
        return options

    def _pick(self, wanted: Pick, count: int = 1) -> list[str]:
        nouns = [key_stem(fill(noun, self.roles)) for noun in wanted.pick]
        kinds = [key_stem(fill(kind, self.roles)) for kind in wanted.room or ()]
        return pick(self._bare, nouns, kinds, count)

    def _nouns(self) -> set[str]:
        return {key_stem(thing.noun) for thing in self.scene.things.values()}

    def _add(self, role: Role, draws: Draws) -> list[str]:
        # One variant and one support serve the whole role, so its things differ only as it says.
        variant = draws.integer(0, _VARIANTS - 1)
        holder = role.ontop or role.inside
        support = self.thing(holder, draws) if holder else None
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
            state = self._placed(role, model, block, support, index, draws)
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
        support: str | None,
        index: int,
        draws: Draws,
    ) -> ThingState:
        with within("state"):
            model = replace(model, size=lying_size(model.size, block))
        if model.category == "spill" and not block.contents:
            raise InputError("A spill needs contents, such as state: {contents: {milk: 100ml}}.")
        if block.attached:
            return ThingState(NOWHERE)
        geometry = self.geometry
        if role.floor:
            point, facing = self.floor_point(role.floor, ChainMap({"index": index}, self.roles))
            spots = placing.spots_on_floor(geometry, model, point, facing + 90)
        elif support:
            near = self._along(role, model, support, index, draws)
            spots = placing.spots_on(geometry, model, support, near, gap_m=_GAP_M)
        else:
            neighbour = self.scene.initial[self.thing(role.near or "")]
            x, y, _ = neighbour.pose.position
            near = x + draws.choice((-_NEIGHBOUR_M, _NEIGHBOUR_M)), y
            if neighbour.support:
                spots = placing.spots_on(geometry, model, neighbour.support, near, gap_m=3 * _GAP_M)
            else:
                spots = placing.spots_on_floor(geometry, model, near, neighbour.pose.yaw / 100)
        if spot := next(spots, None):
            return ThingState(spot.pose, spot.support)
        raise Unbuildable(f"there is no room for the {model.parts[0].noun}")

    def _along(self, role: Role, model: Model, support: str, index: int, draws: Draws) -> Vec2:
        """A point near the support's front edge. Several things make a row, from left to right."""
        surface = self.scene[support].part.surface
        relation = "on" if role.ontop else "inside"
        if surface is None or surface.relation != relation:
            raise InputError(f"Nothing can be put {relation} the {self.scene[support].noun}.")
        if self.geometry.frame(support)[2, 2] < _LEVEL:
            raise InputError(f"The {self.scene[support].noun} is overturned, and bears nothing.")
        first, last = role.along or (0.2, 0.8)
        gaps = (role.count or 1) - 1
        share = first + (last - first) * (index / gaps if gaps else draws.uniform())
        (x, y, _), (half_x, half_y) = surface.centre, surface.half
        return x + half_x * (2 * share - 1), y - half_y + model.size[1] / 2 + _EDGE_M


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
