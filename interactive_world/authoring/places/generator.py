"""A kind of place and a seed, to the text of a scene file that has passed inspection."""

import math
import tempfile
from dataclasses import replace
from pathlib import Path

from interactive_world.authoring.inspection import (
    Fault,
    opening_faults,
    sitting_faults,
    standing_faults,
)
from interactive_world.authoring.places.arranging import Arranger
from interactive_world.authoring.places.draft import Draft, facing_on
from interactive_world.authoring.places.groups import Outfitter
from interactive_world.authoring.places.plans import FRONT_DOOR, FloorPlan, draw_plan
from interactive_world.authoring.places.recipes import Plan, Style, recipes
from interactive_world.authoring.places.space import Space, wall_frame
from interactive_world.errors import InputError, did_you_mean
from interactive_world.physics.scene import Scene, load_scene
from interactive_world.scenes.catalogue import colors_of
from interactive_world.scenes.shell import edges_of
from interactive_world.seeding import Draws

_MOST_PLANS = 30
_MOST_ARRANGEMENTS = 8
_MOST_MENDS = 5
_SEATED_WITHIN_M = 0.7
_START_FROM_DOOR_M = 0.65
# What a place is for. Rather than lose one of these, it is drawn again.
_ESSENTIAL = frozenset(
    ("drawer_unit", "sink_unit", "fridge", "hob", "oven_unit", "dining_table", "bed", "toilet")
)


def kinds() -> tuple[str, ...]:
    return tuple(dict.fromkeys(plan.kind for plan in recipes().plans.values()))


def generate_scene(kind: str, seed: int) -> str:
    """Successive seeds go through a kind's plans and styles in turn."""
    if kind not in kinds():
        hint = did_you_mean(kind, kinds()) or f" Use one of: {', '.join(kinds())}."
        raise InputError(f"There are no plans of the kind '{kind}'.{hint}")
    plans = [name for name, plan in recipes().plans.items() if plan.kind == kind]
    styles = [name for name, style in recipes().styles.items() if kind in style.kinds]
    plan, style = plans[(seed - 1) % len(plans)], styles[(seed - 1) % len(styles)]
    for attempt in range(_MOST_PLANS):
        draft = _draft(recipes().plans[plan], recipes().styles[style], Draws(kind, seed, attempt))
        if draft and _mend(draft):
            title = f"Generated: {kind}, seed {seed} (plan {plan}, style {style})."
            return replace(draft, title=title).text()
    raise InputError(f"Seed {seed} gave no sound {kind} in {_MOST_PLANS} tries. Use another seed.")


def _draft(plan: Plan, style: Style, draws: Draws) -> Draft | None:
    floor = draw_plan(plan, draws)
    *doorways, front = floor.doorways
    assert front.into
    edge = next(edge for edge in edges_of(floor.rooms[front.into]) if edge.holds(front))
    entrance = wall_frame(edge, front.at[edge.axis])
    start = (*entrance.point(0, -_START_FROM_DOOR_M), (entrance.yaw - 90) % 360)
    doorways.append(front.model_copy(update={"color": draws.choice(colors_of(FRONT_DOOR))}))
    draft = Draft("", plan.kind, plan.height, start, doorways)
    outfitter = Outfitter(style, draws)
    for key, room in _finished(floor, style, draws).rooms.items():
        bare = Space.bare(key, floor.rooms, doorways, plan.height)
        for _ in range(_MOST_ARRANGEMENTS):
            arranger = Arranger(bare, outfitter, draws, entrance if key == front.into else None)
            if arranger.furnish(recipes().rooms[floor.recipes[key]]):
                break
        else:
            return None
        draft.add_room(key, room, arranger.space.members, draws.choice(style.finishes["tiles"]))
    return draft


def _finished(floor: FloorPlan, style: Style, draws: Draws) -> FloorPlan:
    """Each room has its own paint, but one flooring runs through all that ask for it."""
    floors = {name: draws.choice(finishes) for name, finishes in style.finishes.items()}
    rooms = {}
    for key, room in floor.rooms.items():
        recipe = recipes().rooms[floor.recipes[key]]
        walls = draws.choice(style.finishes[recipe.walls])
        facings = [
            facing_on(edge, edge.span, recipe.tiled, floors["tiles"])
            for edge in edges_of(room)
            if recipe.tiled
        ]
        finishes = {"floor": floors[recipe.floor], "walls": walls, "facings": tuple(facings)}
        rooms[key] = room.model_copy(update=finishes)
    return replace(floor, rooms=rooms)


def _mend(draft: Draft) -> bool:
    """Take out what fails inspection. Whether that leaves a sound scene with all that it needs."""
    with tempfile.TemporaryDirectory() as folder:
        for version in range(_MOST_MENDS):
            path = Path(folder) / f"draft_{version}.yaml"
            path.write_text(draft.text(), encoding="utf-8")
            scene = load_scene(str(path))
            faults = standing_faults(scene) or opening_faults(scene) or sitting_faults(scene)
            if not (faults := faults or _seatless_tables(scene)):
                return True
            keys = (scene.given_names[each.name] for each in scene.layout.placements)
            rows = dict(zip(keys, draft.rows(), strict=True))
            spare = [key for key, row in rows.items() if row and row["category"] not in _ESSENTIAL]
            # Of two things that clash, the later goes. It may be the cause of other faults too.
            faults = [fault for fault in faults if len(fault.things) == 2] or faults
            blamed = [[key for key in spare if key in fault.things][-1:] for fault in faults]
            if not all(blamed):
                return False
            draft.remove([rows[key] for (key,) in blamed])
    return False


def _seatless_tables(scene: Scene) -> list[Fault]:
    """Café tables that have lost both their chairs."""
    tables, chairs = (
        {key: scene.initial[key].pose.position for key in scene.named(category)}
        for category in ("cafe_table", "chair")
    )
    return [
        Fault(f"{key} has no chair.", (key,))
        for key, table in tables.items()
        if all(math.dist(table, chair) > _SEATED_WITHIN_M for chair in chairs.values())
    ]
