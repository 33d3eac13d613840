"""Hand-built percepts of a small home, and a way to talk to the literal person in it.

The kitchen run lies along y = 3 and faces -Y, so left to right is +X:
fridge, drawers (kettle), sink, drawers (toaster), drawers, oven with the hob above it.
"""

from dataclasses import replace

from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.protocol import Command, Cue, Percept, Place, Sighting
from interactive_world.semantics.planning import VERBS

ROOMS = (
    Place("kitchen", "kitchen", (2, 1.5)),
    Place("hall", "hall", (6, 1.5)),
    Place("bedroom", "bedroom", (9, 1.5)),
)
COLORS = ("red", "blue", "green", "yellow", "purple")
SMALL_PRINT = "The print is too small for me without my glasses."


def thing(handle, position, size=(0.1, 0.1, 0.2), can="", room="kitchen", **more):
    more.setdefault("noun", handle.rstrip("_0123456789").replace("_", " "))
    more.setdefault("facing_deg", -90.0)
    return Sighting(
        handle, room=room, position=position, size=size, affordances=tuple(can.split()), **more
    )


def loose(handle, x, y=1.0, can="", parent="table", **more):
    more.setdefault("relation", "on")
    return thing(
        handle, (x, y, 0.85 if parent == "table" else 1.0), can=f"grab {can}", parent=parent, **more
    )


def stack(number, x, room="kitchen", noun="unit"):
    """Drawers N1 to N3, from the top down."""
    unit = thing(f"unit_{number}", (x, 3, 0.45), (0.6, 0.6, 0.9), room=room, noun=noun)
    part = {"room": room, "parent": unit.handle, "relation": "part"}
    drawers = [
        thing(
            f"drawer_{number}{n}",
            (x, 3, z),
            (0.56, 0.55, 0.22),
            "open contain",
            states=("closed",),
            **part,
        )
        for n, z in ((1, 0.72), (2, 0.47), (3, 0.22))
    ]
    top = thing(f"counter_{number}", (x, 3, 0.88), (0.6, 0.6, 0.04), "support", **part)
    return [unit, *drawers, *[top] * (room == "kitchen")]


FURNITURE = (
    thing("fridge", (0.3, 3, 0.9), (0.6, 0.6, 1.8), "open contain", states=("closed",)),
    *stack(1, 0.9),
    thing("sink", (1.5, 3, 0.85), (0.6, 0.6, 0.2)),
    *stack(2, 2.1),
    *stack(3, 2.7),
    thing(
        "oven",
        (3.3, 3, 0.45),
        (0.6, 0.6, 0.8),
        "open contain switch heat",
        states=("closed", "off"),
    ),
    thing("hob", (3.3, 3, 0.9), (0.6, 0.6, 0.04), "support switch", states=("off",)),
    thing("table", (2, 1, 0.37), (1.4, 0.8, 0.75), "support"),
    thing("chair", (3.1, 1, 0.45), (0.45, 0.45, 0.9), "sit"),
    thing("door", (4.5, 1, 1), (0.9, 0.05, 2), "open passage", "hall", states=("open",)),
    thing("side_table", (6, 2.8, 0.4), (0.8, 0.35, 0.8), "support", "hall"),
    *stack(4, 9, "bedroom", "chest of drawers"),
)
APPLIANCES = (
    loose("kettle", 0.9, 3.1, parent="counter_1"),
    loose("toaster", 2.1, 3.1, parent="counter_2"),
)


def home(*extra, **changes):
    """The person stands at the front of the kitchen table, facing it."""
    things = {t.handle: t for t in (*FURNITURE, *APPLIANCES, *extra)}
    percept = Percept(
        "Help me.", "guidance", True, (2, 0.2), 90, "kitchen", ROOMS, tuple(things.values()), VERBS
    )
    return replace(percept, **changes)


def holding(percept, *handles):
    things = tuple(
        replace(t, parent=None, relation="held") if t.handle in handles else t
        for t in percept.things
    )
    right, left = (*handles, None)[:2]
    return replace(percept, things=things, right_hand=right, left_hand=left)


def row(noun, can="", colors=COLORS, texts=("",) * 5, **more):
    """Five things on the table, numbered from the left."""
    return [
        loose(
            f"{noun}_{n + 1}",
            1.6 + 0.2 * n,
            can=can,
            color=colors[n],
            text=texts[n],
            in_view=True,
            within_reach=True,
            **more,
        )
        for n in range(5)
    ]


def finding(*extra, **changes):
    request = "I'm late and my keys have vanished. Did you see where they went?"
    where = {"room": "hall", "position": (6, 1), **changes}
    return home(*extra, request=request, category="finding", **where)


def decision():
    names = ("Nordhaven", "Sunny Oat Bars", "Brightfield", "Crunch Time", "Alder and Finch")
    boxes = row("box", "read", texts=names, unreadable=SMALL_PRINT)
    basket = loose("basket", 2.6, 1.3, "contain")
    return home(*boxes, basket, category="decision")


def accessibility():
    tins = row("tin", "read", colors=("",) * 5, unreadable="I can't see the labels.")
    return home(*tins, category="accessibility", sighted=False)


def prevention(in_hand=2):
    """Working through five cartons, and about to pour the one in hand."""
    cartons = row("carton", "pour read", texts=("Milk", "Oats", "Flour", "Sugar", "Cream"))
    routine = [
        command
        for carton in (t.handle for t in cartons[in_hand - 1 :])
        for command in (
            Command("Grab", (carton,)),
            Command("LookAt", (carton,)),
            Command("Walk", ("bowl",)),
            Command("Pour", ("bowl", carton)),
            Command("Put", (carton,)),
        )
    ]
    bowl = loose("bowl", 2.7, 3, "fill", "counter_3")
    percept = home(
        *cartons, bowl, category="prevention", doing=routine[2], routine=tuple(routine[3:])
    )
    return holding(percept, f"carton_{in_hand}")


def cooking():
    return home(
        loose("jar_1", 1.5, can="pour", text="Oats", contents=("oats",), color="blue"),
        loose("jar_2", 1.7, can="pour", text="Raisins", contents=("raisins",), color="red"),
        loose("bowl", 2.0, can="fill pour"),
        loose("spoon", 2.2, can="stir"),
        loose("meal_1", 2.6, 3, "cook", "counter_3", noun="ready meal", text="Beef Lasagne"),
        loose("meal_2", 2.8, 3, "cook", "counter_3", noun="ready meal", text="Fish Pie"),
    )


class Talk:
    """A conversation that keeps the person's memory."""

    def __init__(self, percept):
        self.percept = percept
        self.memory = ""

    def say(self, words, percept=None):
        self.percept = percept or self.percept
        intent, self.memory = LiteralHuman().respond(Cue(words, self.percept), self.memory)
        return intent


def brief(intent):
    """The commands as "Grab jar_1; Turn -30"."""
    return "; ".join(
        " ".join(
            filter(None, [c.verb, *c.targets, c.amount is not None and f"{c.amount:g}", c.option])
        )
        for c in intent.commands
    )
