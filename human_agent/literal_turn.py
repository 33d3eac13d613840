"""One turn of the literal person: going through the steps of an instruction, in order."""

from collections.abc import Callable
from dataclasses import replace

from interactive_world.language.describe import name_of
from interactive_world.language.parser import parse, sought_in
from interactive_world.language.resolver import Context, Resolution, resolve
from interactive_world.language.surroundings import Things, gap_m, is_loose
from interactive_world.language.syntax import IT, REMARKS, Link, Phrase, Step
from interactive_world.protocol import STEP_M, Correction, Intent, Percept, Sighting

from . import literal_speech as speech
from .literal_memory import Memory
from .literal_plan import Plan, Unable

MAX_COMMANDS = 40
# What each argument of a verb usually affords. It settles "it", and ties between things that fit.
_AFFORDS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("Grab", "Drop", "Flip", "Skip", "Warn", "PutOnFloor"), ("grab",)),
    **dict.fromkeys(("Open", "Close"), ("open passage",)),
    **dict.fromkeys(("TurnOn", "TurnOff"), ("switch",)),
    "Put": ("grab", "support"),
    "PutInside": ("grab", "contain fill"),
    "Pour": ("fill", "pour"),
    "Stir": ("fill", "stir"),
    "Sit": ("sit",),
    "AnswerPhone": ("call",),
    "Locate": ("grab", "open contain support"),
}
_FROM_HAND = {
    ("Put", 0),
    ("PutInside", 0),
    ("PutOnFloor", 0),
    ("Drop", 0),
    ("Pour", 1),
    ("Stir", 1),
}
_USES = ("Use", "Grab", "Pour", "Skip", "Warn")


class _Pause(Exception):
    """The rest of the instruction waits, for an answer or for another look."""


class Turn:
    def __init__(self, percept: Percept, memory: Memory) -> None:
        self.percept = percept
        self.memory = memory
        self.plan = Plan(percept)
        self.said: list[str] = []
        self.steps: tuple[Step, ...] = ()
        self.at = 0
        self.look_again = False
        self.stopped = False
        self.may_defer = True
        self.station = ""
        self.refused: list[str] = []
        self.lead: int | None = None
        self.sought = sought_in(percept.request) if percept.category == "finding" else None

    def follow(self, words: str, start: int = 0) -> None:
        """Do the steps from ``start`` on, as far as they can be done without guessing."""
        self.steps = parse(words)
        self.memory.words, self.memory.asked = words, ""
        try:
            for self.at in range(start, len(self.steps)):
                if len(self.plan.commands) >= MAX_COMMANDS:
                    raise Unable("That's a lot at once. Tell me the rest when I've done this.")
                self._do(self.steps[self.at])
            if self.lead is not None:
                self.at = self.lead
                self._go_by_lead(self.steps[self.at])
        except _Pause:
            self.memory.at = self.at
            return
        except Unable as reason:
            self.said.append(str(reason))
        self.memory.forget_instruction()

    def intent(self) -> Intent:
        plan = self.plan
        halt = self.stopped and not plan.commands and not plan.corrections
        said = self.said or (["Okay, I've stopped. What should I do?"] if halt else [])
        waiting = bool(self.memory.searched) or (bool(self.memory.words) and not self.memory.asked)
        return Intent(
            " ".join(dict.fromkeys(said)),
            tuple(plan.commands),
            halt,
            tuple(plan.corrections),
            look_again=waiting and not halt,
        )

    def look_for_sought(self) -> None:
        """Take what they came for, if the place that they opened shows it."""
        self.memory.searched = ""
        if self.sought is None:
            return
        found = resolve(self.sought, self.percept)
        if found.only is None:
            self.said.append("They aren't here." if self.sought.plural else "It isn't here.")
            self.memory.forget_instruction()
            return
        self.said.append("Found them!" if self.sought.plural else "Found it!")
        self.memory.notice(found.only)
        if found.only not in self.plan.held:
            self.plan.add("Grab", found.only)

    def _do(self, step: Step) -> None:
        if step.negated or step.verb in ("Skip", "Warn"):
            self._refrain(step)
        elif handler := getattr(self, f"_{step.verb.lower()}", None):
            handler(step)
        else:
            self._act(step)

    def context(self, verb: str = "", index: int = 0) -> Context:
        focus = [tuple(group) for group in self.memory.focus]
        in_hand = [(handle,) for handle in reversed(self.plan.held)]
        doing = self.percept.doing
        at_work = [(handle,) for handle in reversed(doing.targets)] if doing else []
        if verb in _USES:
            at_work += [(c.targets[0],) for c in self.plan.intended if c.verb == "Grab"][:1]
            in_hand.sort(key=lambda group: group not in at_work)
        if (verb, index) in _FROM_HAND and not self.steps[self.at].negated:
            focus.sort(key=lambda group: group[0] not in self.plan.held)
            if in_hand and not self._just_named(verb, index):
                focus = [group for group in focus if group in in_hand] + in_hand + focus
        room = self.plan.room
        if self.sought and verb in ("Open", "Locate", "Check") and not self.plan.commands:
            # Which drawer is the whole point, so being in some room is too weak a hint.
            seen = any(t.in_view and "contain" in t.affordances for t in self.percept.things)
            room = self.memory.room or (room if seen else "")
        return Context((*focus, *in_hand, *at_work), self._suits(verb, index), room, self.station)

    def _just_named(self, verb: str, index: int) -> bool:
        """Whether this very speech has already named something that "it" could be."""
        suits = self._suits(verb, index)
        latest = self._things(self.memory.focus[0]) if self.memory.focus else []
        named = any(step.args for step in self.steps[: self.at])
        return (
            named
            and bool(latest)
            and suits is not None
            and suits(latest[0])
            and not self.plan.commands
        )

    def _suits(self, verb: str, index: int) -> Callable[[Sighting], bool] | None:
        wanted = _AFFORDS.get(verb, ())[index : index + 1]
        if not wanted:
            return None

        def suits(thing: Sighting) -> bool:
            thing = self._working_part(thing, wanted[0])
            if verb == "Close" and not self.plan.is_open(thing):
                return False
            return any(word in thing.affordances for word in wanted[0].split())

        return suits

    def _working_part(self, thing: Sighting, affordances: str) -> Sighting:
        """The one part of a thing that does what the whole doesn't, as a unit's top does."""
        wanted = set(affordances.split())
        if wanted.intersection(thing.affordances) or is_loose(thing) or thing.relation == "part":
            return thing
        parts = [p for p in self.plan.around.parts(thing) if wanted.intersection(p.affordances)]
        return parts[0] if len(parts) == 1 else thing

    def _things(self, handles: list[str] | tuple[str, ...]) -> Things:
        return [self.percept.by_handle[h] for h in handles if h in self.percept.by_handle]

    def _find(self, step: Step, index: int) -> Resolution:
        if settled := self.memory.settled.get(f"{self.at}:{index}"):
            return Resolution((settled,))
        return resolve(step.args[index], self.percept, self.context(step.verb, index))

    def _one(self, step: Step, index: int = 0, found: Resolution | None = None) -> str:
        """The one thing that an argument means. Otherwise ask, or wait to see more."""
        phrase = step.args[index]
        found = found or self._find(step, index)
        if self.plan.moved and _depends_on_viewpoint(phrase, self._things(found.handles)):
            raise _Pause
        if handle := found.only:
            self.memory.settled[f"{self.at}:{index}"] = handle
            self._notice(handle)
            thing = self.percept.by_handle.get(handle)
            wanted = _AFFORDS.get(step.verb, ())[index : index + 1]
            return self._working_part(thing, wanted[0]).handle if thing and wanted else handle
        if not found.handles or found.doubt == "unseen":
            self._go_and_see(phrase, found)
        if not found.handles:
            raise Unable(speech.not_found(phrase, self.percept))
        self.said.append(speech.which(phrase, found, self.percept))
        self.memory.asked, self.memory.choices = f"{self.at}:{index}", list(found.handles)
        if len(found.handles) > 1:
            self.memory.notice(*found.handles)
        raise _Pause

    def _notice(self, handle: str) -> None:
        if handle in self.percept.by_handle:
            self.memory.notice(handle)
        else:
            self.memory.room = handle

    def _go_and_see(self, phrase: Phrase, found: Resolution) -> None:
        """Put a step off if what comes before it, or going where it says, may show the thing."""
        if self.plan.commands and (phrase.noun or phrase.links or self.memory.searched):
            raise _Pause
        for link in reversed(phrase.links) if self.may_defer and self.percept.sighted else ():
            if link.relation in ("in", "on", "from", "of") and link.anchors[0].noun:
                place = resolve(link.anchors[0], self.percept, self.context()).only
                thing = self.percept.by_handle.get(place or "")
                if (
                    thing
                    and link.relation != "on"
                    and "open" in thing.affordances
                    and not self.plan.is_open(thing)
                ):
                    self._open_up(thing)
                    raise _Pause
                if place and not (
                    thing.within_reach
                    if thing
                    else self.plan.around.place(self.plan.room) == self.plan.around.place(place)
                ):
                    self.plan.add("Walk", place)
                    raise _Pause

    def _several(self, step: Step, index: int = 0) -> list[str]:
        """An argument's things, where "both" and "each" are allowed."""
        phrase, found = step.args[index], self._find(step, index)
        things = self._things(found.handles)
        many = phrase.determiner == "every" or phrase.plural or phrase.pronoun == "them"
        if many and len(things) > 1 and not found.doubt:
            rows = self.plan.around.across(things)
            ordered = [t.handle for row in rows for level in row for t in level]
            handles = ordered + [t.handle for t in things if t.handle not in ordered]
            self.memory.notice(*handles)
            return handles
        return [self._one(step, index, found)]

    def _act(self, step: Step) -> None:
        if not step.args and step.verb in ("Sit", "AnswerPhone", "Open", "Close", "Drop"):
            step = replace(step, args=(IT if step.verb in ("Open", "Close", "Drop") else Phrase(),))
        targets = [self._one(step, index) for index in range(len(step.args))]
        self.plan.add(step.verb, *targets, amount=step.amount)

    def _remark(self, step: Step) -> None:
        """Praise, explanations and previews ask for nothing."""

    _yes = _remark

    def _no(self, step: Step) -> None:
        self.stopped = self.stopped or all(s.verb == "No" for s in self.steps)

    def _resume(self, step: Step) -> None:
        self.stopped = False

    def _stop(self, step: Step) -> None:
        self.stopped = True

    def _unclear(self, step: Step) -> None:
        raise Unable(speech.not_understood(step.text))

    def _mention(self, step: Step) -> None:
        found = resolve(step.args[0], self.percept, self.context())
        if found.only:
            self._notice(found.only)
        elif things := self._things(found.handles):
            self.memory.notice(*(thing.handle for thing in things))

    def _name(self, step: Step) -> None:
        """A thing named with no verb: the replacement for one refused, or the place to look."""
        if self.plan.corrections and step.manner != "stated" or self.refused and not step.manner:
            self._use(step)
        elif self.sought and any(
            "open" in t.affordances for t in self._things(self._find(step, 0).handles)
        ):
            self.lead = self.at
        else:
            self._mention(step)
            if len(self.steps) == 1 and step.manner != "stated":
                known = self._find(step, 0).handles
                raise Unable(
                    "What should I do with it?" if known else speech.not_understood(step.text)
                )

    def _ask(self, step: Step) -> None:
        spoken_of = self._things(self.memory.focus[0] if self.memory.focus else self.plan.held)
        self.said.append(speech.answer(step.text, spoken_of, self.percept))

    def _read(self, step: Step) -> None:
        things = self._things(self._find(step, 0).handles) if step.args else []
        if not step.args or not things and step.args[0].pronoun:
            self._ask(step)
        else:
            self.said.append(
                speech.read_out(
                    things or [t for t in self.percept.things if t.in_view], self.percept
                )
            )

    def _search(self, step: Step) -> None:
        """ "Find the toaster" is a way to say "go to it", but nothing unknown is looked for."""
        found = self._find(step, 0) if step.args else Resolution()
        if found.only and not found.doubt and not step.args[0].pronoun:
            (self._check if step.text.startswith(("search", "look through")) else self._walk)(step)
        elif (
            found.handles and not self.sought and not found.doubt and self.at + 1 < len(self.steps)
        ):
            self._mention(step)
        elif found.handles and not self.sought:
            self._one(step, 0, found)
        elif not (self.plan.commands or self.lead is not None):
            raise Unable(
                speech.ONE_PLACE if self.sought else "I don't know where to look. Where is it?"
            )

    def _locate(self, step: Step) -> None:
        thing, place = step.args
        sought = self.sought
        if sought and (thing.pronoun or thing.noun.split()[-1:] == sought.noun.split()[-1:]):
            found = self._find(step, 1)
            if self.lead is None or self._things(found.handles):
                self.lead = self.at
            if found.handles:
                self._mention(replace(step, args=(place,)))
        else:
            link = Link("in", (replace(place, links=()),))
            self._mention(
                replace(step, args=(replace(thing, links=(*thing.links, link, *place.links)),))
            )

    def _go_by_lead(self, step: Step) -> None:
        """Look where they were told the lost thing is, unless the steps have seen to that."""
        if (
            self.memory.searched
            or self.stopped
            or any(s.negated and s.verb == "Open" for s in self.steps)
        ):
            return
        if any(command.verb == "Grab" for command in self.plan.commands):
            return
        index = len(step.args) - 1
        phrase, found = step.args[index], self._find(step, index)
        if (
            len(found.handles) > 1
            and (phrase.plural or phrase.determiner in ("every", "any"))
            and not phrase.links
        ):
            raise Unable(speech.ONE_PLACE)
        thing = self.percept.by_handle.get(handle := self._one(step, index, found))
        if thing is None:
            if self.plan.around.place(self.plan.room) != self.plan.around.place(handle):
                self.plan.add("Walk", handle)
            if self.plan.around.place(self.percept.room) == self.plan.around.place(handle):
                self.said.append("Where exactly?")
        else:
            self._open_up(thing)

    def _open_up(self, thing: Sighting) -> None:
        """Get to see what is in or on a thing."""
        if self.sought:
            self._only_one_place(thing)
            self.memory.searched = thing.handle
        if "open" in thing.affordances and not self.plan.is_open(thing):
            self.plan.add("Open", thing.handle)
        elif not self.plan.opened(thing.handle):
            self.plan.add("LookAt", thing.handle)

    def _only_one_place(self, thing: Sighting) -> None:
        if self.memory.searched not in ("", thing.handle):
            self.plan.commands.clear()
            self.memory.searched = ""
            raise Unable(speech.ONE_PLACE)

    def _check(self, step: Step) -> None:
        phrase = step.args[0]
        found = self._find(step, 0)
        things = self._things(found.handles)
        if (
            self.sought
            and len(things) > 1
            and (phrase.plural or phrase.determiner == "every" or phrase.pronoun == "anything")
        ):
            raise Unable(speech.ONE_PLACE)
        if things and all(is_loose(thing) for thing in things):
            self._lookat(step)
        elif thing := self.percept.by_handle.get(handle := self._one(step, 0, found)):
            self._open_up(thing)
        else:
            self.plan.add("Walk", handle)

    def _open(self, step: Step) -> None:
        step = self._door_of_focus(step if step.args else replace(step, args=(IT,)))
        handles = self._several(step)
        if self.sought and len(handles) > 1:
            raise Unable(speech.ONE_PLACE)
        for thing in self._only_things(handles):
            if "passage" in thing.affordances:
                self.plan.add("OpenDoor", thing.handle)
                continue
            if self.sought:
                self._only_one_place(thing)
                self.memory.searched = thing.handle
            if not self.plan.opened(thing.handle):
                self.plan.add("Open", thing.handle)

    def _close(self, step: Step) -> None:
        step = self._door_of_focus(step if step.args else replace(step, args=(IT,)))
        if self.memory.searched and self.plan.commands:
            raise _Pause
        for thing in self._only_things(self._several(step)):
            self.plan.add("CloseDoor" if "passage" in thing.affordances else "Close", thing.handle)

    def _door_of_focus(self, step: Step) -> Step:
        """After the fridge has been spoken of, "the door" is the fridge's."""
        phrase = step.args[0]
        if phrase.noun == "door" and not phrase.links:
            suits = self._suits(step.verb, 0)
            recent = [t for group in self.memory.focus for t in self._things(group[:1])]
            near = [t for t in self.percept.things if t.within_reach and "open" in t.states]
            for thing in (*recent, *near * (step.verb == "Close")):
                if suits and suits(thing) and thing.noun != "drawer":
                    self.memory.settled[f"{self.at}:0"] = thing.handle
                    break
        return step

    def _only_things(self, handles: list[str]) -> Things:
        if things := self._things(handles):
            return things
        raise Unable("Which thing do you mean?")

    def _walk(self, step: Step) -> None:
        if not step.args:
            if self.lead is None and not any(s.args for s in self.steps[self.at + 1 :]):
                raise Unable("Where should I go?")
            return
        if step.manner == "carry" and len(step.args) > 1:
            carried = self._one(step, 1)
            if carried not in self.plan.held:
                self.plan.add("Grab", self._only_things([carried])[0].handle)
        found = self._find(step, 0)
        things = self._things(found.handles)
        if len(things) > 1 and found.doubt != "unknowable" and _are_together(things):
            # Going up to one of several neighbours decides nothing.
            self.plan.add("Walk", self.plan.around.by_distance(things)[0].handle)
            self.memory.notice(*found.handles)
            self.station = ""
            return
        self.station = self._one(step, 0, found)
        self.plan.add("Walk", self.station)

    def _turn(self, step: Step) -> None:
        if step.amount is not None:
            self.plan.add("Turn", amount=step.amount)
        elif not self._heads_somewhere():
            raise Unable("Which way should I turn?")

    def _forward(self, step: Step) -> None:
        if step.amount is not None or not self._heads_somewhere():
            self.plan.add("Forward", amount=STEP_M if step.amount is None else step.amount)

    def _heads_somewhere(self) -> bool:
        return any(step.verb == "Walk" and step.args for step in self.steps[self.at + 1 :])

    def _sidestep(self, step: Step) -> None:
        metres = step.amount or 0.0
        turn = 90.0 if metres > 0 else -90.0
        self.plan.add("Turn", amount=turn)
        self.plan.add("Forward", amount=abs(metres))
        self.plan.add("Turn", amount=-turn)

    def _lookat(self, step: Step) -> None:
        for handle in self._several(step):
            looked = self.plan.commands and self.plan.commands[-1].verb == "LookAt"
            if handle not in self.percept.by_handle:
                self.plan.add("Walk", handle)
            elif not (
                looked
                and any(c.verb == "LookAt" and c.targets == (handle,) for c in self.plan.commands)
            ):
                self.plan.add("LookAt", handle)

    def _grab(self, step: Step) -> None:
        phrase = step.args[0]
        if self.sought and self.memory.searched and phrase.pronoun:
            raise _Pause
        if self.sought and self.lead is not None and not resolve(self.sought, self.percept).handles:
            at, self.at = self.at, self.lead
            self._go_by_lead(self.steps[self.at])
            self.at, self.lead = at, None
            if self.plan.commands:
                raise _Pause
        things = self._only_things(self._several(step))
        shown = self.steps[self.at + 1 : self.at + 2]
        if len(things) > 1 and shown and shown[0].verb in ("LookAt", "Flip"):
            return
        if len(things) > 2:
            raise Unable(f"I can't hold them all. Which {things[0].noun} do you mean?")
        for thing in things:
            if thing.handle in self.refused:
                raise Unable(f"You said not to take {name_of(thing)}. Which one do you mean?")
            self._replace_with(thing.handle)
            if thing.handle not in self.plan.held:
                self.plan.add("Grab", thing.handle)
            elif len(self.steps) == 1 and not self.said:
                self.said.append("I'm already holding it.")

    def _put(self, step: Step) -> None:
        if len(step.args) == 1:
            for thing in self._only_things(self._several(step)):
                self._put_back(thing)
            return
        things = self._only_things(self._several(step))
        spoken_of = list(self.memory.focus[0])
        if step.args[1].pronoun:
            self.memory.focus.append(self.memory.focus.pop(0))
        place = self._only_things([self._support(step, things[0])])[0]
        inside = step.verb == "PutInside"
        can = {"on": "support" in place.affordances, "in": "contain" in place.affordances}
        if can["on"] != can["in"]:
            inside = can["in"]
        for thing in things:
            if (
                step.verb == "PutInside"
                and "pour" in thing.affordances
                and "fill" in place.affordances
                and not can["in"]
            ):
                self.plan.add("Pour", place.handle, thing.handle)
            else:
                self.plan.add("PutInside" if inside else "Put", thing.handle, place.handle)
        self.memory.notice(*spoken_of)

    _putinside = _put

    def _support(self, step: Step, thing: Sighting) -> str:
        found = self._find(step, 1)
        options = self._things(found.handles)
        alike = len(options) > 1 and all(option.noun == "counter" for option in options)
        if alike:
            origin = [option for option in options if option.handle == thing.parent]
            return (origin or sorted(options, key=lambda o: (gap_m(thing, o), o.handle)))[0].handle
        handle = self._one(step, 1, found)
        anchor = self.percept.by_handle.get(handle)
        if step.manner == "beside" and anchor:
            tops = [
                t for t in self.percept.things if "support" in t.affordances and t is not anchor
            ]
            beside = min(
                tops, key=lambda top: (gap_m(anchor, top), top.noun != "counter"), default=anchor
            )
            return anchor.parent if anchor.parent and anchor.relation != "part" else beside.handle
        return handle

    def _put_back(self, thing: Sighting) -> None:
        to_be_poured = any(
            c.verb == "Pour" and c.targets[1:] == (thing.handle,) for c in self.plan.intended
        )
        poured = any(c.verb == "Pour" and thing.handle in c.targets for c in self.plan.commands)
        if to_be_poured and not poured and self.percept.routine:
            self._correct(thing.handle)
        if thing.handle in self.plan.held:
            self.plan.add("Put", thing.handle)
        elif not self.plan.commands and not self.plan.corrections:
            self.said.append("I'm not holding it.")

    def _pour(self, step: Step) -> None:
        sources = self._only_things(self._several(step, 1))
        planned = [c.targets[0] for c in self.plan.intended if c.verb == "Pour"]
        if not step.args[0].text:
            spoken_of = [
                t.handle
                for g in self.memory.focus
                for t in self._things(g)
                if "fill" in t.affordances and t not in sources
            ]
            for vessel in (*planned, *spoken_of)[:1]:
                self.memory.settled[f"{self.at}:0"] = vessel
        found = self._find(step, 0)
        others = tuple(h for h in found.handles if h not in [source.handle for source in sources])
        vessel = self._only_things(
            [self._one(step, 0, replace(found, handles=others or found.handles))]
        )[0]
        for source in sources:
            if source.handle in self.refused:
                raise Unable(f"You said not to use {name_of(source)}. Which one do you mean?")
            if not (self._replace_with(source.handle) and planned):
                self.plan.add("Pour", vessel.handle, source.handle, amount=step.amount)

    def _stir(self, step: Step) -> None:
        if len(step.args) == 1 and not self._find(step, 0).handles:
            step = replace(step, args=(IT,))
        vessel = self._one(step)
        tools = [t.handle for t in self._things(self.plan.held) if "stir" in t.affordances]
        if len(step.args) > 1:
            tools = [self._one(step, 1)]
        form = next((verb for verb in self.percept.verbs if verb.name == "Stir"), None)
        if not tools and form and not form.optional:
            tools = [self._one(replace(step, args=(*step.args, Phrase())), 1)]
        self.plan.add("Stir", vessel, *tools[:1])

    def _use(self, step: Step) -> None:
        phrase = step.args[0]
        old = next((link.anchors[0] for link in phrase.links if link.relation == "instead"), None)
        if old is None and step.manner == "instead" and not self.refused and self.plan.intended:
            old = IT
        if old and (handle := resolve(old, self.percept, self.context("Skip")).only):
            self._leave(self.percept.by_handle[handle])
        thing = self._only_things([self._one(replace(step, verb="Use"))])[0]
        if self._replace_with(thing.handle) and self.plan.intended:
            return
        if any(thing.handle in command.targets for command in self.plan.intended):
            self.said.append("Okay.")
        elif is_loose(thing) and thing.handle not in self.plan.held:
            self.plan.add("Grab", thing.handle)
        elif not is_loose(thing):
            raise Unable(f"What should I do with {name_of(thing)}?")

    def _replace_with(self, handle: str) -> bool:
        """Take a thing in place of the one just refused, if this speech offers it as that."""
        step, corrections = self.steps[self.at], self.plan.corrections
        offered = step.verb in ("Use", "Name") or step.manner == "instead"
        if not (
            offered
            and corrections
            and corrections[-1].instead is None
            and corrections[-1].thing != handle
        ):
            return False
        corrections[-1] = Correction(corrections[-1].thing, handle)
        self.said = ["Okay, I'll use that one instead."]
        return True

    def _refrain(self, step: Step) -> None:
        """ "Don't ..." and "skip ...": nothing here may end in the thing being done."""
        if step.negated and step.verb in ("Skip", "Stop"):
            return
        index = 1 if step.verb == "Pour" else 0
        if step.manner == "yet" or not step.args or step.args[index].pronoun == "anything":
            self.stopped = self.stopped or bool(self.plan.intended) and step.verb != "Remark"
            return
        verb = "Skip" if step.verb in _USES or step.verb == "PutInside" else step.verb
        found = resolve(step.args[index], self.percept, self.context(verb))
        found = (
            Resolution((self.memory.settled[f"{self.at}:{index}"],))
            if f"{self.at}:{index}" in self.memory.settled
            else found
        )
        planned = [h for h in found.handles if any(h in c.targets for c in self.plan.intended)]
        if step.verb == "Warn" and not planned:
            self._mention(step)
        elif verb != "Skip":
            self.stopped = self.stopped or any(
                c.verb == verb and c.targets[:1] == (found.only,) for c in self.plan.intended
            )
        elif found.only or self.percept.routine:
            self.stopped = self.stopped or not found.only
            self._leave(self._only_things([self._one(step, index, found)])[0])
        else:
            self.refused += found.handles if len(found.handles) == 1 else ()

    def _leave(self, thing: Sighting) -> None:
        self.refused.append(thing.handle)
        self._correct(thing.handle)
        self.said.append("Okay, I'll leave it out." if self.percept.routine else "Okay, I won't.")
        if thing.handle in self.plan.held:
            self.plan.add("Put", thing.handle)

    def _correct(self, handle: str) -> None:
        if all(correction.thing != handle for correction in self.plan.corrections):
            self.plan.corrections.append(Correction(handle))


def asks_for_nothing(steps: tuple[Step, ...]) -> bool:
    return all(step.verb in REMARKS or step.verb in ("Ask", "Read") for step in steps)


def _depends_on_viewpoint(phrase: Phrase, things: Things) -> bool:
    sides = ("left", "right", "near", "far", "first", "last", "middle")
    return any(
        link.relation in ("bearing", "distance")
        or (link.side.partition(" ")[0] in sides and any(map(is_loose, things)))
        for link in phrase.links
    )


def _are_together(things: Things) -> bool:
    """Whether each is within a step of another."""
    alike = len({(thing.noun, thing.room) for thing in things}) == 1
    return alike and all(any(gap_m(a, b) < 1.0 for b in things if b is not a) for a in things)
