"""A list of commands under construction, with what it will have done to hands and doors."""

from interactive_world.language.grammar import RELATIONS
from interactive_world.language.naming import is_tap
from interactive_world.language.surroundings import Surroundings, Things, is_loose
from interactive_world.protocol import STEP_M, Command, Correction, Percept, Sighting

from .sense import objection

_PUTS = ("Put", "PutInside", "PutOnFloor", "Drop")
_MOVES = ("Walk", "Forward", "Turn")
_TOOL_USERS = ("Pour", "Stir", "Cut", "Wipe", "Open", "OpenDoor", "Close", "CloseDoor")
_SWITCHES = {"Open": "open", "OpenDoor": "open", "Close": "closed", "CloseDoor": "closed"}


class Unable(Exception):
    """The person can't go on. The message is what they say."""


class Plan:
    def __init__(self, percept: Percept) -> None:
        self.percept = percept
        self.around = Surroundings(percept)
        self.commands: list[Command] = []
        self.corrections: list[Correction] = []
        self.held = [hand for hand in (percept.left_hand, percept.right_hand) if hand]
        self.room = percept.room
        self.needed: set[str] = set()
        self._states: dict[str, str] = {}
        self._cooking: dict[str, Sighting] = {}

    @property
    def moved(self) -> bool:
        return any(command.verb in _MOVES for command in self.commands)

    @property
    def faces_elsewhere(self) -> bool:
        """A step or two forward leaves the same things before their eyes."""
        paced_m = sum(abs(c.amount or 0) for c in self.commands if c.verb == "Forward")
        return paced_m > 2 * STEP_M or any(c.verb in ("Walk", "Turn") for c in self.commands)

    @property
    def intended(self) -> tuple[Command, ...]:
        """What the person was going to do before they were spoken to."""
        percept = self.percept
        return (*filter(None, [percept.doing]), *percept.pending, *percept.routine)

    def is_open(self, thing: Sighting) -> bool:
        planned = self._states.get(thing.handle)
        return planned == "open" if planned else "open" in thing.states

    def opened(self, handle: str) -> bool:
        return self._states.get(handle) == "open"

    def is_attached(self, thing: Sighting) -> bool:
        for command in reversed(self.commands):
            if command.verb in ("Attach", "Detach") and command.targets[0] == thing.handle:
                return command.verb == "Attach"
        return "attached" in thing.states

    def holders(self, thing: Sighting) -> Things:
        """What it will be on or in, from the inside out."""
        found: Things = []
        while len(found) < 8 and (holder := self.percept.by_handle.get(self._parent(thing))):
            found.append(thing := holder)
        return found

    def _parent(self, thing: Sighting) -> str:
        if thing.handle in self.held:
            return ""
        for command in reversed(self.commands):
            if command.verb in _PUTS and command.targets[0] == thing.handle:
                beside = len(command.targets) == 2 and command.option in RELATIONS
                return "" if beside else next(iter(command.targets[1:]), thing.parent or "")
        return thing.parent or ""

    def add(self, verb: str, *targets: str, amount: float | None = None, option: str = "") -> None:
        """Add a command, after the picking up and opening that it implies."""
        form = next((known for known in self.percept.verbs if known.name == verb), None)
        if form is None or (option and not form.option):
            raise Unable("Sorry, I can't do that.")
        known = self.percept.by_handle
        rooms = verb != "Walk" and any(target not in known for target in targets)
        if rooms or len(targets) < len(form.targets) - form.optional:
            raise Unable("Which thing do you mean?")
        targets = targets[: len(form.targets)]
        if targets and verb != "Walk":
            things = [known[target] for target in targets]
            if option not in RELATIONS and (question := objection(verb, things, self.around)):
                raise Unable(question)
            self._see_to_hands(verb, things)
        if verb in _SWITCHES:
            self._states[targets[0]] = _SWITCHES[verb]
        elif verb == "PutInside" and (len(targets) > 2 or option not in RELATIONS):
            self._states[targets[1]] = "open"
        elif verb == "Cook":
            self._shut_in_to_cook(*(known[target] for target in targets))
        if targets:
            thing = self.percept.by_handle.get(targets[0] if verb in _TOOL_USERS else targets[-1])
            self.room = thing.room if thing else targets[-1]
        self.commands.append(Command(verb, targets, amount if form.unit else None, option))

    def _shut_in_to_cook(self, food: Sighting, *appliance: Sighting) -> None:
        for each in (*appliance, *self.holders(food)):
            if {"heat", "open"} <= set(each.affordances):
                self._states[each.handle] = "closed"
                self._cooking[food.handle] = each
                return

    def _see_to_hands(self, verb: str, things: Things) -> None:
        first, last = things[0], things[-1]
        cord = verb in ("Attach", "Detach") and self.around.has_plug(first)
        if verb in ("Put", "PutInside") and last is not first and last.handle in self.held:
            # Nothing can be added to a thing while it is carried.
            self.add("Put", last.handle)
        shut = last is not first and "open" in last.affordances and not self.is_open(last)
        if verb in ("PutInside", "Cook") and shut:
            self._keep_a_hand_for_the_door(first)
        if verb in _PUTS or (verb == "Attach" and not cord and self._is_at_large(first)):
            self.take(first.handle)
            self.held.remove(first.handle)
        elif verb == "Pour" and is_tap(last) and is_loose(first):
            self.needed.add(first.handle)
            self.take(first.handle)
            self._free_a_hand()
        elif verb in _TOOL_USERS and len(things) > 1 and is_loose(last):
            self.needed.add(first.handle)
            self.take(last.handle)
        elif verb == "Grab" or (verb == "Detach" and self.is_attached(first) and not cord):
            self._make_ready(first.handle)
            self.held.append(first.handle)
        elif verb in ("TurnOn", "TurnOff", "UseComputer") and first.handle not in self.held:
            self._free_a_hand()
        elif verb == "Cook" and len(things) > 1:
            loaded = [each.handle for each in (first, *self.holders(first))]
            self.held = [handle for handle in self.held if handle not in loaded]

    def _keep_a_hand_for_the_door(self, load: Sighting) -> None:
        loaded = [each.handle for each in (load, *self.holders(load))]
        for handle in [held for held in self.held if held not in loaded]:
            self.add("Put", handle)

    def _is_at_large(self, thing: Sighting) -> bool:
        return is_loose(thing) and not self.is_attached(thing)

    def take(self, handle: str) -> None:
        if handle not in self.held:
            self.add("Grab", handle)

    def _free_a_hand(self) -> None:
        if len(self.held) > 1:
            spare = [held for held in self.held if held not in self.needed]
            self.add("Put", (spare or self.held)[0])

    def _make_ready(self, handle: str) -> None:
        """Free a hand, and open whatever the thing is shut in."""
        self._free_a_hand()
        if cooker := self._cooking.pop(handle, None):
            if not self.is_open(cooker):
                self.add("Open", cooker.handle)
            return
        thing = self.percept.by_handle[handle]
        touched = any(
            handle in command.targets[:1] and command.verb in _PUTS for command in self.commands
        )
        holders = [] if touched else list(self.around.holders(thing))
        for inner, holder in reversed(list(zip((thing, *holders), holders, strict=False))):
            shut = "open" in holder.affordances and not self.is_open(holder)
            if shut and inner.relation in ("inside", "part") and "open" not in inner.affordances:
                self.add("Open", holder.handle)
