"""Finding an activity's fixtures among the scene's own things."""

from collections.abc import Mapping

from interactive_world.authoring.activities.problem import noun_of
from interactive_world.authoring.activities.shapes import (
    BLOCK,
    abilities,
    counterparts,
    is_same,
    shapes_for,
)
from interactive_world.authoring.activities.stage import Stage, room_of, with_parts
from interactive_world.authoring.activities.starting import start_state
from interactive_world.authoring.activities.vocabulary import Needs
from interactive_world.physics.scene import Scene, Thing
from interactive_world.seeding import Draws

_FRIDGE = "electric_refrigerator.n.01"
_ROOMY_M2 = 0.5


def pick_fixtures(
    stage: Stage, needs: Mapping[str, Needs], rooms: Mapping[str, str], draws: Draws
) -> None:
    """Give a role to each that the scene has: in its own room if possible, or else in another."""
    activity = stage.activity
    # A wildcard is all the others of its kind in the room, so it waits for them to be chosen.
    for name in sorted(activity.kinds, key=lambda name: name.endswith("*")):
        kind, wanted = activity.kinds[name], activity.room_of(name)
        if kind not in needs or wanted is None:
            continue
        options = _options(stage, kind, needs[kind], rooms[wanted], draws)
        if name.endswith("*"):
            stage.members[kind].remove(name)
            nouns = {
                stage.thing(each).noun for each in stage.members[kind] if each in stage.role_of
            }
            for key in options if kind in activity.goal_kinds else ():
                if room_of(stage.scene, key) == rooms[wanted] and stage.scene[key].noun in nouns:
                    stage.members[kind].append(f"{kind}_{key}")
                    _give_role(stage, f"{kind}_{key}", kind, key)
        elif options:
            _give_role(stage, name, kind, options[0])
            if (room := room_of(stage.scene, options[0])) != rooms[wanted]:
                own = stage.scene.rooms[room].name
                stage.note(f"The {noun_of(kind)} is in the {own}, not the {noun_of(wanted)}.")


def _give_role(stage: Stage, name: str, kind: str, key: str) -> None:
    role = stage.fresh_role(kind, len(stage.members[kind]) > 1)
    state = start_state(stage, name, [each.part for each in with_parts(stage.scene, key)])
    stage.role_of[name] = stage.declare(role, stage.picking(key) | state)
    if _stands_in(stage.scene[key], kind):
        stage.stand_ins.add(name)


def _stands_in(thing: Thing, kind: str) -> bool:
    listed = counterparts()["fixtures"].get(kind, ())
    return thing.lookup_names.isdisjoint(listed) and not is_same(kind, thing.model.category)


def _options(stage: Stage, kind: str, needs: Needs, room: str, draws: Draws) -> list[str]:
    scene = stage.scene
    nouns = [*counterparts()["fixtures"].get(kind, ())]
    nouns += [shape.category for shape in shapes_for(kind, needs) if shape.category != BLOCK]
    # BEHAVIOR's fridges freeze.
    if kind == _FRIDGE and (True, "frozen") in [use[:2] for use in stage.activity.uses]:
        nouns = ["freezer"]
    taken = {
        each.key for name in stage.role_of for each in with_parts(scene, stage.thing(name).key)
    }
    keys = dict.fromkeys(key for noun in nouns for key in draws.shuffled(scene.named(noun)))
    found = {
        key: abilities([each.part for each in with_parts(scene, key)])
        for key in keys
        if taken.isdisjoint(each.key for each in with_parts(scene, key))
    }
    return sorted(
        (key for key, can in found.items() if needs.must <= can),
        key=lambda key: (
            room_of(scene, key) != room,
            _stands_in(scene[key], kind),
            len(needs.should - found[key]),
            _floor_area_m2(scene, key) < _ROOMY_M2 * draws.uniform(),
        ),
    )


def _floor_area_m2(scene: Scene, key: str) -> float:
    surfaces = (each.part.surface for each in with_parts(scene, key))
    return sum(4 * surface.half[0] * surface.half[1] for surface in surfaces if surface)
