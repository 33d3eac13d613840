"""Setting an activity up in a scene. Every choice is pinned, so each seed gives the same task."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from interactive_world.authoring.activities.fixtures import pick_fixtures
from interactive_world.authoring.activities.floors import Floors, choose_rooms
from interactive_world.authoring.activities.problem import AGENT, Activity, noun_of
from interactive_world.authoring.activities.props import Prop, choose_props
from interactive_world.authoring.activities.refusal import Unsupported
from interactive_world.authoring.activities.shapes import abilities_of
from interactive_world.authoring.activities.stage import Fields, Stage, holders, room_of, with_parts
from interactive_world.authoring.activities.starting import start_state
from interactive_world.authoring.activities.vocabulary import COATINGS, Needs
from interactive_world.errors import InputError
from interactive_world.physics.scene import Scene
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.layout import Design
from interactive_world.seeding import Draws
from interactive_world.tasks.pack import Unbuildable

_FEW = 4
_MOST_PLACES = 6
_MOST_TOPS = 3
_FLOOR_TRIES = 4
_WORKTOP_M = (0.35, 1.0)
_SPILL = "50ml"


def set_stage(activity: Activity, needs: Mapping[str, Needs], scene: Scene, attempt: int) -> Stage:
    """Each ``attempt`` makes other choices of furniture and places."""
    stage, draws = Stage(activity, scene), Draws("import", activity.name, attempt)
    rooms = choose_rooms(stage)
    setter = _Setter(stage, rooms, draws)
    pick_fixtures(stage, needs, rooms, draws)
    setter.add_all(choose_props(stage, needs, roomy=attempt > 0))
    return stage


class _Setter:
    def __init__(self, stage: Stage, rooms: Mapping[str, str], draws: Draws) -> None:
        self._stage = stage
        self._activity = stage.activity
        self._rooms = rooms
        self._draws = draws
        self._floors = Floors(stage, draws)
        self._waiting: dict[str, Prop] = {}

    def add_all(self, props: Mapping[str, Prop]) -> None:
        stage, activity = self._stage, self._activity
        room = self._room(next(iter(activity.members(AGENT)), ""))
        stage.start = self._before_a_lookalike(room) or next(self._floors.spots(room), None)
        self._waiting = dict(props)
        # What the goal is about gets the first choice of places.
        for name in sorted(props, key=lambda name: activity.kinds[name] not in activity.goal_kinds):
            self._add(name)
        for ground in stage.room_of:
            for fact in activity.said_of(ground, *COATINGS):
                self._add_spill(ground, fact[2])
        is_cleaning = any(use.predicate in COATINGS and not use.wanted for use in activity.uses)
        if is_cleaning and not any(stage.thing(name).can("wipe") for name in stage.role_of):
            sponge = {"add": "sponge", "variant": 0}
            if self._try(stage.fresh_role("sponge"), sponge, self._anywhere(room, True)):
                stage.note("A sponge is added, since nothing in the activity wipes here.")
        for fact in activity.facts:
            is_used = fact[0] == "inroom" or fact == activity.place_of(fact[1])
            if fact[0] in ("ontop", "inside", "nextto", "under") and not is_used:
                stage.note(f"Not arranged at the start: ({' '.join(fact)}).")

    def _before_a_lookalike(self, room: str) -> Fields | None:
        """One of many like fixtures is most easily named by someone who stands in front of it."""
        stage = self._stage
        for name, role in stage.role_of.items():
            thing, kind = stage.thing(name), self._activity.kinds.get(name)
            alike = [key for key, each in stage.scene.things.items() if each.noun == thing.noun]
            is_here = room_of(stage.scene, thing.key) == room
            if kind in self._activity.goal_kinds and is_here and len(alike) > _FEW:
                return {"before": role, "distance": 0.6}
        return None

    def _add(self, name: str) -> None:
        stage, kind = self._stage, self._activity.kinds[name]
        if (prop := self._waiting.pop(name, None)) is None:
            return
        place = self._activity.place_of(name)
        if place:
            self._add(place[2])
        parts = build_model(Design(prop.category, prop.variant)).parts
        fields: Fields = {"add": prop.category, "variant": prop.variant, "color": prop.color}
        state, role = start_state(stage, name, parts), stage.role_for(name)
        if not self._try(role, fields, self._as_stated(name), state):
            stated = f"({' '.join(place)})" if place else name
            is_loose = "grab" in parts[0].affordances
            elsewhere = self._anywhere(self._room(name), is_loose)
            if self._is_undone(name) or not self._try(role, fields, elsewhere, state):
                if kind in self._activity.goal_kinds:
                    message = f"The start is not supported: there is no room for {stated}."
                    raise Unsupported("start", noun_of(kind), message)
                stage.note(f"Left out, for want of room: {name}.")
                return
            stage.note(f"The {role} starts elsewhere, as there is no way to arrange {stated}.")
        stage.role_of[name] = role
        if prop.stand_in:
            stage.stand_ins.add(name)

    def _is_undone(self, name: str) -> bool:
        """Whether the goal is to take it from where it starts, so that it must start there."""
        if (place := self._activity.place_of(name)) is None:
            return False
        kinds = tuple(self._activity.kinds[each] for each in place[1:])
        return (False, place[0], kinds) in self._activity.uses

    def _add_spill(self, ground: str, substance: str) -> None:
        stage, kind = self._stage, self._activity.kinds[substance]
        role, noun = stage.fresh_role(kind), noun_of(kind)
        fields, state = {"add": "spill", "variant": 0}, {"state": {"contents": {noun: _SPILL}}}
        if not self._try(role, fields, self._on_floor(stage.room_of[ground]), state):
            message = f"The start is not supported: there is no room for the {noun} on the floor."
            raise Unsupported("start", noun, message)
        stage.spills[ground, substance] = role
        stage.note(f"The {noun} on the floor is one spill.")

    def _try(
        self, role: str, fields: Fields, places: Iterator[Fields], state: Fields | None = None
    ) -> bool:
        is_loose = "grab" in abilities_of(fields["add"])
        for place in islice(places, _MOST_PLACES):
            try:
                with suppress(Unbuildable):
                    self._stage.declare(role, fields | place | (state or {}), to_hand=is_loose)
                    return True
            except InputError as fault:
                message = f"The start is not supported: {fault}"
                raise Unsupported("start", role, message) from None
        return False

    def _as_stated(self, name: str) -> Iterator[Fields]:
        stage, place = self._stage, self._activity.place_of(name)
        if place is None or place[2] in stage.room_of:
            yield from self._on_floor(self._room(name))
        elif place[2] in stage.role_of:
            options = holders(stage.scene, stage.thing(place[2]).key, place[0])
            for holder in self._draws.shuffled(options):
                shelves = with_parts(stage.scene, holder.key) if holder.part.joint else [holder]
                yield from (self._at(each.key) for each in shelves if each.part.surface)

    def _anywhere(self, room: str, is_loose: bool) -> Iterator[Fields]:
        """Not on a thing that the goal speaks of, which might do the task's work for it."""
        stage, (low, high) = self._stage, _WORKTOP_M
        scene, kinds = stage.scene, self._activity.goal_kinds
        asked = {stage.thing(n).key for k in kinds for n in stage.members[k] if n in stage.role_of}
        tops = [
            key
            for key, thing in scene.things.items()
            if is_loose and thing.fixed and not thing.owner and not thing.can("heat")
            if key not in asked
            if thing.can("support") and low < thing.model.size[2] < high
            if room_of(scene, key) == room and scene.initial[key].pose.position[2] < low
        ]
        yield from map(self._at, self._draws.shuffled(tops)[:_MOST_TOPS])
        yield from self._on_floor(room)

    def _at(self, key: str) -> Fields:
        relation = "inside" if self._stage.scene[key].bears == "inside" else "ontop"
        return {relation: self._stage.naming(key), "along": self._draws.integer(1, 9) / 10}

    def _on_floor(self, room: str) -> Iterator[Fields]:
        return ({"floor": spot} for spot in islice(self._floors.spots(room), _FLOOR_TRIES))

    def _room(self, name: str) -> str:
        """Where an object is, by way of what it starts on."""
        stage, activity = self._stage, self._activity
        for _ in activity.kinds:
            if name in stage.role_of:
                return room_of(stage.scene, stage.thing(name).key)
            if wanted := activity.room_of(name):
                return stage.room_of.get(name) or self._rooms[wanted]
            name = place[2] if (place := activity.place_of(name)) else ""
        usual = stage.scene.room_at(stage.scene.initial.body.position)
        return next(iter(self._rooms.values()), usual)
