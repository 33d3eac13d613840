"""A list of commands under construction, with what it will have done to hands and doors."""

from interactive_world.language.surroundings import Surroundings, is_loose
from interactive_world.protocol import Command, Correction, Percept, Sighting

_PUTS = ("Put", "PutInside", "PutOnFloor", "Drop")
_MOVES = ("Walk", "Forward", "Turn")
_TOOL_USERS = ("Pour", "Stir", "Cut", "Wipe")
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

    @property
    def moved(self) -> bool:
        return any(command.verb in _MOVES for command in self.commands)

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

    def add(self, verb: str, *targets: str, amount: float | None = None) -> None:
        """Add a command, after the picking up and opening that it implies."""
        form = next((known for known in self.percept.verbs if known.name == verb), None)
        if form is None:
            raise Unable("Sorry, I can't do that.")
        if len(targets) < len(form.targets) - form.optional:
            raise Unable(
                f"What should I {verb.lower()} it with?"
                if verb in _TOOL_USERS and targets
                else "Which thing do you mean?"
            )
        targets = targets[: len(form.targets)]
        if verb in _PUTS and targets:
            self._take(targets[0])
            self.held.remove(targets[0])
        elif verb in _TOOL_USERS and len(targets) > 1 and self._is_loose(targets[1]):
            self.needed.add(targets[0])
            self._take(targets[1])
        elif verb == "Grab":
            self._make_ready(targets[0])
            self.held.append(targets[0])
        elif verb in ("TurnOn", "Wait"):
            self._shut_ovens(targets)
        if verb in _SWITCHES:
            self._states[targets[0]] = _SWITCHES[verb]
        elif verb == "PutInside":
            self._states[targets[1]] = "open"
        if targets:
            thing = self.percept.by_handle.get(targets[0] if verb in _TOOL_USERS else targets[-1])
            self.room = thing.room if thing else targets[-1]
        self.commands.append(Command(verb, targets, amount if form.unit else None))

    def _shut_ovens(self, starting: tuple[str, ...]) -> None:
        """Nobody needs telling to shut an oven that they start, or that they leave to cook."""
        started = [command.targets for command in self.commands if command.verb == "TurnOn"]
        for thing in self.percept.things:
            if "heat" in thing.affordances and "open" in thing.affordances and self.is_open(thing):
                running = "on" in thing.states or (thing.handle,) in started
                if thing.handle in starting or (running and not starting):
                    self.add("Close", thing.handle)

    def _is_loose(self, handle: str) -> bool:
        return is_loose(self.percept.by_handle[handle])

    def _take(self, handle: str) -> None:
        if handle not in self.held:
            self.add("Grab", handle)

    def _make_ready(self, handle: str) -> None:
        """Free a hand, and open whatever the thing is shut in."""
        if len(self.held) > 1:
            spare = [held for held in self.held if held not in self.needed]
            self.add("Put", (spare or self.held)[0])
        thing = self.percept.by_handle[handle]
        touched = any(
            handle in command.targets[:1] and command.verb in _PUTS for command in self.commands
        )
        holders = [] if touched else list(self.around.holders(thing))
        for inner, holder in reversed(list(zip((thing, *holders), holders, strict=False))):
            shut = "open" in holder.affordances and not self.is_open(holder)
            if shut and thing.relation == "inside" and "open" not in inner.affordances:
                self.add("Open", holder.handle)
