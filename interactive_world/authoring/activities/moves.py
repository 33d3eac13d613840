"""Ways to make one predicate true or false, tried in the simulator."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from interactive_world.authoring.activities.stage import holders, room_of, with_parts
from interactive_world.physics.pose import ground_distance
from interactive_world.physics.scene import Thing
from interactive_world.protocol import Command
from interactive_world.semantics.world import World

EFFORT = 600
"""A search ends after so many commands. A count, unlike a time limit, is the same everywhere."""

# Before a command is refused, every stance and grip is tried.
_REFUSAL_EFFORT = 30
_OPTIONS = 3
_HEATING_S = (120, 600, 1800)
_FREEZING_S = 3600
_FREEZING_WAITS = 4

Errand = Sequence[Command]


@dataclass
class Budget:
    """With the last literal that was tried and its last refusal, to say why there is no plan."""

    left: int = EFFORT
    literal: str = ""
    refusal: str = ""


@dataclass(frozen=True)
class Plan:
    """The commands so far, and the world that they leave. ``own`` are the task's things."""

    world: World
    own: tuple[str, ...]
    budget: Budget
    commands: tuple[Command, ...] = ()

    def doing(self, errand: Errand) -> "Plan | None":
        """With whatever must be opened or put down first, or ``None`` if a step is refused."""
        plan: Plan | None = self
        for command in errand:
            plan = plan and plan._ready_for(command, errand)
            if plan and not (command.verb == "Grab" and plan.world.state[command.targets[0]].hand):
                plan = plan._do(command)
        return plan

    def tidied(self, but: Sequence[str] = ()) -> "Plan":
        """With what it opened shut again, where that can be done. Open doors get in the way."""
        plan, start = self, self.world.scene.initial
        for key in dict.fromkeys(c.targets[0] for c in self.commands if c.verb == "Open"):
            is_ours = not start[key].opening and key not in but
            if is_ours and plan.world.state[key].opening:
                plan = plan._do(Command("Close", (key,))) or plan
        return plan

    def _ready_for(self, command: Command, errand: Errand) -> "Plan | None":
        scene, state = self.world.scene, self.world.state
        named = [key for each in errand for key in each.targets]
        plan: Plan | None = self
        for key in state.held().values():
            if key not in named and command.verb != "Close":
                plan = plan and plan._do(Command("Put", (key,)))
        things = [key for key in command.targets if key in scene.things]
        shut = [box for key in things for box in scene.shut_in(state, key)]
        if command.verb == "PutInside" and scene[things[1]].shuts_in(state[things[1]]):
            shut.append(things[1])
        if shut and command.verb != "Cook":
            outer = [box for key in things for box in (key, *scene.containers(state, key))]
            plan = plan and plan.tidied(outer)
            for box in dict.fromkeys(shut):
                plan = plan and plan._do(Command("Open", (box,)))
        return plan

    def _do(self, command: Command) -> "Plan | None":
        if self.budget.left <= 0:
            return None
        self.budget.left -= 1
        world, outcome = self.world.do(command)
        if not outcome.ok:
            self.budget.left -= _REFUSAL_EFFORT
            self.budget.refusal = outcome.detail
            return None
        return replace(self, world=world, commands=(*self.commands, command))


def errands(plan: Plan, predicate: str, words: Sequence[str], wanted: bool) -> Iterator[Errand]:
    """Lists of commands, any of which may bring a literal about."""
    scene, key = plan.world.scene, words[0]
    grab = _command("Grab", key)
    match predicate, wanted:
        case "on" | "inside", True:
            for holder in holders(scene, words[1], "ontop" if predicate == "on" else "inside"):
                yield grab, _command("PutInside" if holder.encloses else "Put", key, holder.key)
        case "next_to" | "under", True:
            option = predicate.replace("_", " ")
            yield grab, Command("Put", (key, words[1]), option=option)
            if predicate == "next_to" and scene[words[1]].can("grab"):
                yield _command("Grab", words[1]), Command("Put", (words[1], key), option=option)
        case "inroom", True:
            for anchor in _landmarks(plan, words[1]):
                yield grab, _command("PutOnFloor", key, anchor)
        case "on_floor", True:
            yield grab, _command("PutOnFloor", key)
        case "on" | "inside" | "next_to" | "under" | "on_floor", False:
            tops = (t for t in _nearest(plan, key, "support") if t.fixed and not t.owner)
            for top in islice((top for top in tops if not top.can("heat")), 2 * _OPTIONS):
                yield grab, _command("Put", key, top.key)
        case "open", _:
            verb = ("Open" if wanted else "Close") + "Door" * scene[key].can("passage")
            yield (_command(verb, key),)
        case "running", _:
            yield (_command("TurnOn" if wanted else "TurnOff", key),)
            yield _command("Close", key), _command("TurnOn", key)
        case ("dirty" | "wet", False) | ("empty", True):
            yield from _cleaning(plan, key)
        case "wet", True:
            yield from _rinsing(plan, key)
            for cloth in _cloths(plan, key):
                for rinse in _rinsing(plan, cloth):
                    yield *rinse, _command("Wipe", key, cloth)
        case "contains" | "full", _:
            yield from _filling(plan, key, words[1]) if wanted else _emptying(plan, key)
        case ("cooked" | "hot", True) | ("frozen", False):
            yield from _heating(plan, key, predicate == "cooked")
        case "frozen", True:
            for freezer in _devices(plan, key, "freezer"):
                waits = [Command("Wait", amount=_FREEZING_S)] * _FREEZING_WAITS
                yield grab, _command("PutInside", key, freezer), _command("Close", freezer), *waits


def _command(verb: str, *targets: str) -> Command:
    return Command(verb, targets)


def _nearest(plan: Plan, key: str, affordance: str) -> list[Thing]:
    """The task's own things come first, since the person knows of them."""
    scene, facts = plan.world.scene, plan.world.facts
    known = (thing for thing in scene.things.values() if thing.fixed or thing.key in plan.own)
    here = facts.centre(key)
    return sorted(
        (thing for thing in known if affordance in thing.part.affordances and thing.key != key),
        key=lambda thing: (
            thing.whole not in plan.own and thing.key not in plan.own,
            round(ground_distance(here, facts.centre(thing.key)), 3),
        ),
    )


def _devices(plan: Plan, key: str, *devices: str) -> list[str]:
    able = (*_nearest(plan, key, "switch"), *_nearest(plan, key, "contain"))
    return list(dict.fromkeys(t.key for t in able if t.part.device in devices))[:_OPTIONS]


def _landmarks(plan: Plan, room: str) -> list[str]:
    scene = plan.world.scene
    whole = (key for key, thing in scene.things.items() if thing.fixed and not thing.owner)
    standing = (key for key in whole if scene.initial[key].pose.position[2] < 0.05)
    keys = [key for key in standing if room_of(scene, key) == room and scene[key].model.has_front]
    # Nothing should be left where a door or a drawer opens.
    return sorted(keys, key=lambda key: any(t.part.joint for t in with_parts(scene, key)))


def _cloths(plan: Plan, key: str) -> list[str]:
    state = plan.world.state
    cloths = [thing.key for thing in _nearest(plan, key, "wipe") if thing.key in plan.own]
    return sorted(cloths, key=lambda cloth: not state[cloth].hand)[:_OPTIONS]


def _cleaning(plan: Plan, key: str) -> Iterator[Errand]:
    is_loose = plan.world.scene[key].can("grab")
    for cloth in _cloths(plan, key):
        wiping = _command("Grab", cloth), _command("Wipe", key, cloth)
        yield wiping
        if is_loose:
            yield _command("Grab", key), *wiping
    yield from _rinsing(plan, key)


def _rinsing(plan: Plan, key: str) -> Iterator[Errand]:
    for tap in _devices(plan, key, "tap") if plan.world.scene[key].can("grab") else ():
        yield _command("Grab", key), _command("Pour", key, tap)


def _filling(plan: Plan, key: str, substance: str) -> Iterator[Errand]:
    state = plan.world.state
    for source in _nearest(plan, key, "pour"):
        if has_ml := dict(state[source.key].contents).get(substance):
            # A little first, so that some is left for others and there is room for more.
            for amount in (min(has_ml, 30), None):
                yield (
                    _command("Grab", source.key),
                    Command("Pour", (key, source.key), amount=amount),
                )
    if substance == "water":
        yield from _rinsing(plan, key)


def _emptying(plan: Plan, key: str) -> Iterator[Errand]:
    for sink in _nearest(plan, key, "drain")[:_OPTIONS]:
        yield _command("Grab", key), _command("Pour", sink.key, key)


def _heating(plan: Plan, key: str, until_cooked: bool) -> Iterator[Errand]:
    scene, state = plan.world.scene, plan.world.state
    for heater in _devices(plan, key, "oven", "microwave", "hob"):
        put = _command("PutInside" if scene[heater].encloses else "Put", key, heater)
        loading = () if heater in scene.holders(state, key) else (_command("Grab", key), put)
        for seconds in (None,) if until_cooked else _HEATING_S:
            yield *loading, Command("Cook", (key, heater), amount=seconds)
