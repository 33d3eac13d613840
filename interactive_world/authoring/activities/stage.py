"""A pack's roles as they are settled, with what each of the activity's objects has become."""

import re
from typing import Any

from interactive_world.authoring.activities.problem import Activity, noun_of
from interactive_world.motion.refusal import Refusal
from interactive_world.physics.scene import Scene, Thing
from interactive_world.physics.things import key_stem
from interactive_world.protocol import Command
from interactive_world.semantics.world import World
from interactive_world.tasks.casting import Cast
from interactive_world.tasks.pack import Unbuildable
from interactive_world.tasks.schema import Role

Fields = dict[str, Any]

_RESERVED = (
    *("index", "person", "loop", "range", "self", "true", "false", "none", "floor"),
    *("and", "or", "not", "in", "is", "if", "else"),
)


class Stage:
    """``role_of`` and ``room_of`` are keyed by the activity's names: things have a role, and the
    ground a room. ``spills`` has the role of what covers a floor, by the floor and the substance.
    """

    def __init__(self, activity: Activity, scene: Scene) -> None:
        self.activity = activity
        self.cast = Cast(scene, "import")
        self.roles: dict[str, Fields] = {}
        self.role_of: dict[str, str] = {}
        self.room_of: dict[str, str] = {}
        self.spills: dict[tuple[str, str], str] = {}
        self.members = {kind: activity.members(kind) for kind in activity.kinds.values()}
        self.stand_ins: set[str] = set()
        self.start: Fields | None = None
        self.notes = list(activity.notes)

    @property
    def scene(self) -> Scene:
        return self.cast.scene

    def thing(self, name: str) -> Thing:
        return self.scene[self.cast.roles[self.role_of[name]]]

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def declare(self, role: str, fields: Fields, to_hand: bool = False) -> str:
        """Draw a role as a pack would. If that fails, the scene is as it was.

        With ``to_hand``, it also fails unless the person can pick the thing up.
        """
        before = self.cast.scene
        try:
            self.cast.draw(role, Role.model_validate(fields))
            if to_hand and not _can_be_fetched(self.scene, self.cast.roles[role]):
                raise Unbuildable("it is out of reach")
        except Exception:
            self.cast.scene = before
            self.cast.roles.pop(role, None)
            raise
        self.roles[role] = fields
        return role

    def fresh_role(self, words: str, numbered: bool = False) -> str:
        """Numbers follow without an underscore, so that no role looks like a key."""
        stem = re.sub(r"[ _](?=\d)", "", noun_of(words.lower())).replace(" ", "_")
        stem = stem if stem[:1].isalpha() else f"thing{stem}"
        names = (f"{stem}{number or ''}" for number in range(numbered, 1000))
        taken = {*self.roles, *self.scene.rooms, *_RESERVED}
        return next(name for name in names if name not in taken)

    def role_for(self, name: str) -> str:
        kind = self.activity.kinds.get(name, name)
        return self.fresh_role(kind, len(self.members.get(kind, ())) > 1)

    def naming(self, key: str) -> str:
        """What the pack calls a thing: its role, or else its key."""
        return next((role for role, own in self.cast.roles.items() if own == key), key)

    def picking(self, key: str) -> Fields:
        """A role for just this thing of the scene's own."""
        bare = self.scene.place or self.scene
        given = (name for name, own in bare.given_names.items() if own == key)
        nouns = (key_stem(bare[key].noun), *given)
        noun = next((noun for noun in nouns if bare.named(noun) == [key]), None)
        return {"pick": noun} if noun else {"draw": [key]}


def _can_be_fetched(scene: Scene, key: str) -> bool:
    world = World(scene, scene.initial)
    for box in scene.shut_in(scene.initial, key):
        world, _ = world.do(Command("Open", (box,)))
    return not isinstance(world.plan(Command("Grab", (key,))), Refusal)


def room_of(scene: Scene, key: str) -> str:
    return scene.room_at(scene.initial[scene.outermost(scene.initial, key)].pose.position)


def with_parts(scene: Scene, key: str) -> list[Thing]:
    return [scene[key], *scene.parts_of(key)]


def able(scene: Scene, key: str, affordance: str) -> list[Thing]:
    """The thing itself if it has an affordance, and otherwise those of its parts that have."""
    found = [each for each in with_parts(scene, key) if affordance in each.part.affordances]
    return found[:1] if found and found[0].key == key else found


def holders(scene: Scene, key: str, relation: str) -> list[Thing]:
    """What to put a thing in or on, so that it is "inside" or "ontop" of this one."""
    return (able(scene, key, "contain") if relation == "inside" else []) or [
        each
        for each in able(scene, key, "support")
        if not scene.containers(scene.initial, each.key)
    ]
