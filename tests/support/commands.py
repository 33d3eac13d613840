"""Seeded commands: mostly ones that make sense where the person is, and some that don't."""

from interactive_world.language.grammar import RELATIONS
from interactive_world.protocol import Command
from interactive_world.semantics.planning import VERBS

# What each target is usually drawn from. A "+" is something to pick up first.
_SUITED = {
    "Grab": ["grab"],
    "Put": ["+grab", "support", "grab"],
    "PutInside": ["+grab", "contain", "grab"],
    "PutOnFloor": ["+grab", "support"],
    "Drop": ["+grab"],
    "Flip": ["grab"],
    "FallToFloor": ["grab"],
    "Push": ["push", "support"],
    "Pull": ["push", "support"],
    "Sit": ["sit"],
    "Open": ["open", "+unlock"],
    "Close": ["open", "+unlock"],
    "OpenDoor": ["passage", "+unlock"],
    "CloseDoor": ["passage", "+unlock"],
    "TurnOn": ["switch"],
    "TurnOff": ["switch"],
    "Pour": ["fill", "+filled"],
    "Stir": ["filled", "+stir"],
    "Cut": ["slice", "+cut"],
    "Wipe": ["support", "+wipe"],
    "Cook": ["+cook", "heat"],
    "UseComputer": ["type"],
    "AnswerPhone": ["call"],
    "Attach": ["+connector", "mounts"],
    "Detach": ["attached"],
    "Raise": ["tipped"],
    "LookAt": ["read"],
}
_AMOUNTS = {"m": (-1, 2), "deg": (-200, 200), "s": (-1, 400), "ml": (-10, 600)}
_OPTIONS = {"setting": ["", "", "high", "90s", "200C"], "text": ["", "Café at 5?"]}
_OFTEN = [verb for verb in VERBS if verb.name in ("Put", "PutInside", "Open")]


def random_errand(world, draws):
    """One command, after any that would put what it needs in a hand."""
    verb, held = draws.choice([*VERBS, *_OFTEN * 2]), list(world.state.held().values())
    count = len(verb.targets) - max(
        draws.integer(0, verb.optional), draws.integer(0, 1) * verb.optional
    )
    count = max(count, 2 * (verb.name in ("Put", "Attach") and draws.integer(0, 3) > 0))
    before, targets = [], []
    for wanted in _SUITED.get(verb.name, [""] * 3)[:count]:
        suited = [key for key in world.scene.keys if _suits(world, key, wanted.lstrip("+"))]
        in_hand = [key for key in held if key in suited and wanted.startswith("+")]
        options = in_hand or suited
        key = draws.choice(options if options and draws.integer(0, 9) else world.scene.keys)
        if wanted.startswith("+") and key not in held:
            before += [Command("Put", (held[0],))] if len(held) == 2 else []
            before += [Command("Open", (box,)) for box in world.scene.shut_in(world.state, key)]
            before.append(Command("Grab", (key,)))
        targets.append(key)
    timid = verb.targets and draws.integer(0, 1)
    amount = round(draws.uniform(*_AMOUNTS[verb.unit]), 2) if verb.unit and not timid else None
    option = draws.choice(_OPTIONS.get(verb.option, [""]))
    if verb.option == "relation" and count > 1 and (count > 2 or not draws.integer(0, 2)):
        option = draws.choice([*RELATIONS, "shelf 2"])
    return [*before, Command(verb.name, tuple(targets), amount, option)]


def _suits(world, key, wanted):
    thing, now = world.scene[key], world.state[key]
    special = {
        "filled": now.contents and thing.can("pour"),
        "connector": thing.part.connector and not now.mount,
        "mounts": thing.part.mounts and not thing.can("socket"),
        "attached": now.mount,
        "tipped": now.flip or not now.pose.is_level,
    }
    return special.get(wanted, thing.can(wanted))
