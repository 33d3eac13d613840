"""One turn of the literal person: what they have planned, and what each phrase means."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from interactive_world.language.context import Context
from interactive_world.language.parser import all_sought_in
from interactive_world.language.resolver import Resolution, resolve
from interactive_world.language.surroundings import AT_M, Things, gap_m
from interactive_world.language.syntax import Phrase, Step
from interactive_world.language.word_lists import listed
from interactive_world.protocol import Intent, Percept, Sighting

from . import speech
from .arguments import (
    AFFORDS,
    FROM_HAND,
    attended,
    counted_as_told,
    counts_them,
    depends_on_viewpoint,
    is_placed_by_pronoun,
    leaves_the_choice,
    means_held,
    one_by_one,
    working_part,
)
from .memory import Memory
from .mentions import by_learnt_name, doubted, is_bare
from .plan import Plan, Unable
from .unseen import go_and_see, room_told

USES = ("Use", "Grab", "Pour", "Skip", "Warn")


class Pause(Exception):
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
        self.lost = False
        self.may_defer = True
        self.station = ""
        self.refused: list[str] = []
        self.spread: list[str] = []
        self.lead: int | None = None
        self.stated: list[str] = []
        lost = all_sought_in(percept.request) if percept.category == "finding" else ()
        self.missing = [phrase for phrase in lost if phrase.noun not in memory.found]
        self.sought = next(iter(self.missing), None)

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

    def context(self, verb: str = "", index: int = 0) -> Context:
        focus = [tuple(group) for group in self.memory.focus]
        in_hand = [(handle,) for handle in reversed(self.plan.held)]
        at_work = [(handle,) for handle in reversed(attended(self.percept))]
        if verb in USES:
            at_work += [(c.targets[0],) for c in self.plan.intended if c.verb == "Grab"][:1]
            in_hand.sort(key=lambda group: group not in at_work)
        if (verb, index) in FROM_HAND and not self._is_offered(verb, index):
            focus.sort(key=lambda group: group[0] not in self.plan.held)
            if in_hand and not self._just_named(verb, index):
                focus = [group for group in focus if group in in_hand] + in_hand + focus
        room = self.plan.room
        if self.sought and verb in ("Open", "Locate", "Check") and not self.plan.commands:
            # Which drawer is the whole point, so being in some room is too weak a hint.
            seen = any(t.in_view and "contain" in t.affordances for t in self.percept.things)
            room = self.memory.room or (room if seen else "")
        # Where a lost thing is, is told from memory and not from the present view.
        looking = not (self.sought or self.plan.faces_elsewhere)
        groups = (*focus, *in_hand, *at_work)
        return Context(groups, self.suits(verb, index), room, self.station, looking)

    def _is_offered(self, verb: str, index: int) -> bool:
        """Whether "it" is not what they hold, as in "Next is the honey. Pour it in"."""
        step = self.steps[self.at]
        if step.negated or len(step.args) < 2 or not self._just_named(verb, index):
            return step.negated
        (latest, *_) = self.things(self.memory.focus[0])
        into = step.args[0] if verb == "Pour" else Phrase()
        if into.noun and latest.handle not in self.meant(into).handles:
            return True
        return not {"contain", "fill", "support"}.intersection(latest.affordances)

    def _just_named(self, verb: str, index: int) -> bool:
        """Whether this very speech has already named something that "it" could be."""
        suits = self.suits(verb, index)
        latest = self.things(self.memory.focus[0]) if self.memory.focus else []
        named = any(step.args for step in self.steps[: self.at])
        return (
            named
            and bool(latest)
            and suits is not None
            and suits(latest[0])
            and not self.plan.commands
        )

    def suits(self, verb: str, index: int) -> Callable[[Sighting], bool] | None:
        wanted = AFFORDS.get(verb, ())[index : index + 1]
        if not any(wanted):
            return None

        def suits(thing: Sighting) -> bool:
            thing = working_part(thing, wanted[0], self.plan.around)
            if verb == "Close" and not index and not self.plan.is_open(thing):
                return False
            return any(word in thing.affordances for word in wanted[0].split())

        return suits

    def things(self, handles: list[str] | tuple[str, ...]) -> Things:
        return [self.percept.by_handle[h] for h in handles if h in self.percept.by_handle]

    def only_things(self, handles: list[str]) -> Things:
        if things := self.things(handles):
            return things
        raise Unable("Which thing do you mean?")

    def settle(self, index: int, handle: str) -> None:
        """Fix what an argument of this step means."""
        self.memory.settled[f"{self.at}:{index}"] = handle

    def among(self, index: int, found: Resolution) -> Resolution:
        """What an argument may mean, unless an answer has settled that."""
        settled = self.memory.settled.get(f"{self.at}:{index}")
        return Resolution((settled,)) if settled else found

    def ask(self, index: int, question: str, choices: Sequence[str]) -> Pause:
        """Ask what an argument means. The step then pauses for the answer."""
        self.said.append(question)
        self.memory.asked, self.memory.choices = f"{self.at}:{index}", list(choices)
        return Pause()

    def find(self, step: Step, index: int) -> Resolution:
        if settled := self.memory.settled.get(f"{self.at}:{index}"):
            return Resolution((settled,))
        phrase = counted_as_told(step.args[index], self.steps[: self.at])
        if leaves_the_choice(phrase, self.memory.words):
            return Resolution(doubt="alternatives")
        if in_hand := self.in_hand(phrase, self.suits(step.verb, index)):
            return Resolution((in_hand,))
        both = phrase.text in listed("both") and len(self.plan.held) == 2
        if both and (step.verb, index) in FROM_HAND:
            return Resolution(tuple(self.plan.held))
        if phrase.text in listed("several") and len(set(self.stated)) == 1:
            # "The Snack Stars are safe. Pack those" is about one box, whatever others came up.
            phrase = replace(phrase, pronoun="it", plural=False)
        found = self._resolve(phrase, self.context(step.verb, index))
        last = phrase.text.rpartition(" ")[2]
        if last in listed("part_or_whole") and not (found.handles if phrase.noun else found.only):
            whole = self.meant(Phrase(last, determiner="the", colors=phrase.colors))
            found = whole if whole.handles else found
        if (phrase.pronoun or not found.handles) and (told := by_learnt_name(self, phrase)):
            return Resolution((told,))
        if self.lost and is_bare(phrase):
            return doubted(self, step, found)
        if found.doubt and (room := room_told(self)):
            here = [t for t in self.things(found.handles) if self.plan.around.is_in(t, room)]
            found = replace(found, handles=tuple(t.handle for t in here) or found.handles)
        puts = step.verb in ("Put", "PutInside") and not index and not step.negated
        if puts and not phrase.noun and not (phrase.colors or phrase.links) and found.only:
            # What was just named and what they hold are both "it".
            rivals = self.plan.held if self._is_offered(step.verb, index) else []
            into = self.meant(step.args[1]).handles if rivals else ()
            rivals = [handle for handle in rivals if handle not in into]
            if rivals and found.only not in rivals:
                return Resolution((*rivals, found.only))
        held = tuple(handle for handle in self.plan.held if handle in found.handles)
        if not held and len(found.handles) > 1 and puts and not phrase.links:
            # The wine in their hand is "the bottle", though others are more plainly called so.
            only_held = replace(self.percept, things=tuple(self.things(self.plan.held)))
            held = tuple(filter(None, [resolve(phrase, only_held).only if phrase.noun else ""]))
        if held and not found.doubt and means_held(step, index, len(held)):
            return replace(found, handles=held)
        return found

    def _resolve(self, phrase: Phrase, context: Context) -> Resolution:
        """At the drawers, "the left stack" may be counted from memory or in the present view."""
        found = resolve(phrase, self.percept, context)
        if self.sought and not self.plan.moved and found.only:
            in_view = resolve(phrase, self.percept, replace(context, looking=True))
            rivals = [t for t in self.things(in_view.handles) if t.handle != found.only]
            if in_view.only and any(self.plan.around.distance_m(t) < AT_M for t in rivals):
                return Resolution((found.only, in_view.only))
        return found

    def in_hand(self, phrase: Phrase, suits: Callable[[Sighting], bool] | None = None) -> str:
        """ "This one" or "your mug" is the one in hand, whatever was last spoken of."""
        held = self.things(self.plan.held) if phrase.text in listed("in_hand") else []
        if phrase.text.startswith("your ") and phrase.noun and not (phrase.plural or phrase.colors):
            held = [t for t in self.things(self.plan.held) if t.noun == phrase.noun]
        return held[0].handle if len(held) == 1 and (not suits or suits(held[0])) else ""

    def one(self, step: Step, index: int = 0, found: Resolution | None = None) -> str:
        """The one thing that an argument means. Otherwise ask, or wait to see more."""
        phrase = step.args[index]
        found = found or self.find(step, index)
        if found.doubt == "alternatives":
            raise Unable(speech.ONE_PLACE if self.sought else "Which one? I need you to choose.")
        if self.plan.moved and depends_on_viewpoint(phrase, self.things(found.handles)):
            raise Pause
        if is_placed_by_pronoun(phrase) and any(c.verb == "Put" for c in self.plan.commands):
            raise Pause
        if handle := found.only:
            self.settle(index, handle)
            self.notice(handle)
            thing = self.percept.by_handle.get(handle)
            wanted, around = AFFORDS.get(step.verb, ())[index : index + 1], self.plan.around
            return (
                working_part(thing, wanted[0], around).handle if thing and any(wanted) else handle
            )
        if (not found.handles or found.doubt == "unseen") and go_and_see(self, phrase, found):
            raise Pause
        if not found.handles:
            raise Unable(speech.not_found(phrase, self.percept))
        if len(found.handles) > 1:
            self.memory.notice(*found.handles)
        raise self.ask(index, speech.which(phrase, found, self.percept), found.handles)

    def notice(self, handle: str) -> None:
        if handle in self.percept.by_handle:
            self.memory.notice(handle)
        else:
            self.memory.room = handle

    def several(self, step: Step, index: int = 0) -> list[str]:
        """An argument's things, where "both" and "each" are allowed."""
        if run := self.listed_things(step, index):
            self.memory.notice(*run)
            return run
        phrase, found = step.args[index], self.find(step, index)
        things = self.things(found.handles)
        many = phrase.determiner == "every" or phrase.plural or phrase.pronoun == "them"
        many = many and (
            phrase.text.startswith(listed("one_by_one")) or counts_them(phrase, things)
        )
        many = many or bool(phrase.pronoun and self.spread and list(found.handles) == self.spread)
        if many and len(things) > 1 and found.sure and not found.doubt:
            rows = self.plan.around.across(things)
            ordered = [t.handle for row in rows for level in row for t in level]
            handles = ordered + [t.handle for t in things if t.handle not in ordered]
            self.memory.notice(*handles)
            self.spread = handles
            return handles
        return [self.one(step, index, found)]

    def listed_things(self, step: Step, index: int) -> list[str]:
        """The things of "the bottom four switches" or "the red and blue boxes"."""
        context = self.context(step.verb, index)
        if len(step.args[index].colors) > 1:
            # A row may run out of the picture.
            context = replace(context, looking=False)
        found = [resolve(each, self.percept, context) for each in one_by_one(step.args[index])]
        fits = [self.things(each.handles) if each.sure else [] for each in found]
        # Things that are listed together lie together, which settles a colour that two have.
        counts = [Counter(thing.parent for thing in things) for things in fits]
        shared = [place for place in (*counts, ())[0] if all(each[place] == 1 for each in counts)]
        if len(shared) == 1:
            fits = [[t for t in things if t.parent in shared] for things in fits]
        run = [things[0].handle for things in fits if len(things) == 1]
        return run if len(set(run)) == len(fits) else []

    def put_down(self, handle: str) -> None:
        """What they were told to take out of something doesn't go back in."""
        containers = self.things([self.memory.taken_out.pop(handle, "")])
        tops = [
            top
            for top in self.percept.things
            for container in containers
            if "support" in top.affordances and top.room == container.room
            if top.noun.endswith(listed("worktop"))
        ]
        nearest = min(tops, key=lambda top: gap_m(containers[0], top), default=None)
        self.plan.add("Put", handle, *([nearest.handle] if nearest else []))

    def meant(self, phrase: Phrase) -> Resolution:
        return resolve(phrase, self.percept, self.context())

    def open_up(self, thing: Sighting) -> None:
        """Get to see what is in or on a thing."""
        if self.sought:
            self.only_one_place(thing)
            self.memory.searched = thing.handle
        if "open" in thing.affordances and not self.plan.is_open(thing):
            self.plan.add("Open", thing.handle)
        elif not self.plan.opened(thing.handle):
            self.plan.add("LookAt", thing.handle)

    def only_one_place(self, thing: Sighting) -> None:
        if self.memory.searched not in ("", thing.handle):
            self.plan.commands.clear()
            self.memory.searched = ""
            raise Unable(speech.ONE_PLACE)
