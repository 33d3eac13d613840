"""English to steps. Nothing here needs a percept."""

from collections.abc import Iterator
from functools import lru_cache

from interactive_world.language.afterthoughts import with_doors_chosen
from interactive_world.language.amounts import read_number
from interactive_world.language.clauses import Clause, read_clause
from interactive_world.language.controls import by_control, is_control
from interactive_world.language.endings import finish
from interactive_world.language.frames import steps_of
from interactive_world.language.fronting import take_fronted
from interactive_world.language.lexicon import is_a, tables, verb_of_gerund
from interactive_world.language.links import leads_verb
from interactive_world.language.noun_phrases import read_phrase
from interactive_world.language.openers import read_opener
from interactive_world.language.ordering import settled
from interactive_world.language.presenting import read_presented
from interactive_world.language.requests import read_wanted_state, read_wish_to_see
from interactive_world.language.seating import with_seats_chosen
from interactive_world.language.sentence import Sentence
from interactive_world.language.statements import read_statement
from interactive_world.language.syntax import Phrase, Step, replace
from interactive_world.language.time_clauses import is_delay
from interactive_world.language.tokens import Reader, sentences
from interactive_world.protocol import MAX_SPEECH_CHARS

_WITH_TOOL = ("Cut", "Stir", "Wipe", "Cook", "UseComputer", "Open", "Close", "unlock", "lock")
_SHARING = ("Open", "Close", "unlock", "lock", "Cut", "Cook", "Wipe", "rinse", "check")


@lru_cache(maxsize=256)
def parse(text: str) -> tuple[Step, ...]:
    """The steps in ``text``, in order. Anything past ``MAX_SPEECH_CHARS`` is not read."""
    steps: list[Step] = []
    for words in sentences(text[:MAX_SPEECH_CHARS]):
        _Sentence(Reader(words), steps).read()
    return settled(with_doors_chosen(with_seats_chosen(steps)))


@lru_cache(maxsize=4096)
def parse_phrase(text: str) -> Phrase | None:
    """``text`` as one noun phrase, if that is all that it is."""
    found = sentences(text[:MAX_SPEECH_CHARS])
    if len(found) != 1:
        return None
    reader = Reader(found[0])
    phrase = read_phrase(reader)
    return phrase if reader.done else None


def sought_in(request: str) -> Phrase | None:
    """What someone who says ``request`` is looking for: "my keys", or else the first "the ..."."""
    return next(iter(all_sought_in(request)), None)


@lru_cache(maxsize=16)
def all_sought_in(request: str) -> tuple[Phrase, ...]:
    """The thing sought, and any that are listed with it: "my keys, my pen and my wallet"."""
    for determiner in ("my", "the"):
        for words in sentences(request[:MAX_SPEECH_CHARS]):
            reader = Reader(words)
            for at in (at for at, word in enumerate(words) if word == determiner):
                reader.at = at
                if listed := tuple(_listed_as_mine(reader)):
                    return listed
    return ()


def _listed_as_mine(reader: Reader) -> Iterator[Phrase]:
    first = reader.at
    while reader.at == first or reader.word() == "my":
        start, phrase = reader.at, read_phrase(reader)
        stated = start > first and reader.sees("copula", "auxiliary")
        if not (phrase and phrase.noun) or stated:
            return
        yield Phrase(phrase.noun, plural=phrase.plural, text=f"my {phrase.noun}")
        if not any([reader.skip(","), reader.skip("and")]):
            return


class _Sentence(Sentence):
    """Reads clause after clause: openers, instructions and questions, or else statements."""

    def read(self) -> None:
        reader = self.reader
        while not reader.done:
            start = reader.at
            if reader.skip(",", "?"):
                over = self.denied or reader.words[0] == "without"
                self.negated = self.negated and (reader.word() == "or" or not over)
            elif read_wanted_state(self) or read_wish_to_see(self) or read_presented(self):
                continue
            elif not (
                self._aside() or read_opener(self) or self._instruction() or self._question()
            ):
                read_statement(self)
            reader.at = max(reader.at, start + 1)
        self.steps += self.deferred

    def _aside(self) -> bool:
        """The "step 2 is" of a recipe, or "we need the honey": neither is an order."""
        reader, start = self.reader, self.reader.at
        if (
            reader.skip("step")
            and read_number(reader)
            and (reader.take("copula") or reader.skip(","))
        ):
            return True
        reader.at = start
        named = reader.length("naming") >= reader.length("opener") and reader.take("naming")
        if named and not self.negated and (phrase := read_phrase(reader)) and phrase.noun:
            self.add(start, Step("Mention", (phrase,)))
            return True
        reader.at = start
        return False

    def _instruction(self) -> bool:
        reader, start = self.reader, self.reader.at
        if self.past and reader.peek("placing") and reader.word(-1) in ("and", "then"):
            return False
        if reader.length("question") > reader.length("verb") or reader.peek("copula", 1):
            return False
        if reader.words[start : start + 3] in (("hold", "it"), ("hold", "it", ",")) or (
            reader.words[start : start + 3]
            in (("wait", ",", "not"), ("wait", ",", "no"), ("wait", ",", "you"))
        ):
            reader.at += 2
            self.add(start, Step("Stop"))
            return True
        frame, word = self._verb()
        if not frame:
            return False
        if frame == "stop" and verb_of_gerund(reader.word()):
            self.negated = True
            self.add(start, Step("Stop"))
            return True
        if word in tables()["catenative"] and reader.word() == "to" and leads_verb(reader):
            reader.at += not reader.peek("verb")
        leads = reader.peek("verb") or verb_of_gerund(reader.word())
        adverb = reader.sees("particle", "direction") and reader.peek("verb") not in (
            "Open",
            "Close",
        )
        adverb = adverb or (reader.sees("particle") and not reader.peek("determiner", 1))
        if word in tables()["catenative"] and leads and not adverb:
            return True
        if frame == "stop" and self.is_under_way and reader.sees("relation", "waypoint"):
            frame = "walk"
        if word == "go" and reader.word() == "ahead" and reader.word(1) in ("", ","):
            reader.at += 1
            self.add(start, Step("Resume"))
            return True
        clause = self._light_verb() if frame == "give" else read_clause(reader, frame, word)
        self._share_object(clause)
        if self.fronted:
            take_fronted(clause, self.fronted)
        self.fronted = ()
        steps = self._by_control(clause) or steps_of(clause)
        if word in tables()["announcing"]:
            self.role = "heading"
        if frame == "use" and reader.word() == "to" and reader.peek("verb", 1):
            steps = self._use_to(steps)
        if reader.peek("postponed") or is_delay(reader, clause.frame, clause.measures):
            self.drop_rest()
            return True
        if word == "wait" and reader.peek("limit") and not clause.measures:
            steps = [Step("Wait", manner="until")]
        if clause.has("instead"):
            steps = [replace(s, manner="instead") if s.manner in ("", "off") else s for s in steps]
        finish(self, start, clause, steps)
        return True

    def _share_object(self, clause: Clause) -> None:
        """ "Open and close the chest" opens the chest too."""
        ahead = self.reader.fork()
        bare = not (clause.objects or clause.links or clause.measures or clause.particles)
        if clause.frame not in _SHARING or not bare or not ahead.skip("and"):
            return
        ahead.skip("then")
        start = ahead.at
        if (frame := ahead.take("verb")) in _SHARING:
            clause.objects = read_clause(ahead, frame, ahead.since(start)).objects[:1]

    def _verb(self) -> tuple[str, str]:
        """The frame and the words of a verb, which may be "opening" if something leads up to it."""
        reader, start = self.reader, self.reader.at
        if self.is_under_way and reader.word() == "to" and reader.peek("verb", 1) == "walk":
            reader.at = start = start + 1
        if frame := reader.take("verb"):
            if reader.since(start) == "go through" and any(
                reader.sees("passage", "room", ahead=ahead) for ahead in range(4)
            ):
                reader.at -= 1
                return "walk", "go"
            return frame, reader.since(start)
        word = "" if reader.peek("noun") else verb_of_gerund(reader.word())
        frame = tables()["verb"].meanings.get(word, "")
        onward = self.is_under_way and (frame in ("walk", "turn") or reader.word() == "stopping")
        if frame and (self.negated or onward or reader.word(-1) not in ("", ",")):
            reader.at += 1
            return frame, word
        return "", ""

    def _light_verb(self) -> Clause:
        """Read "give the bowl a good stir" as "stir the bowl", and "give it a minute" as a wait."""
        reader = self.reader
        outer, reader.frame = reader.frame, "give"
        receiver = read_phrase(reader)
        reader.frame = outer
        reader.skip("all")
        start = reader.at
        if reader.skip("a", "another"):
            reader.take("light_adjective")
            if reader.peek("verb") and receiver:
                clause = read_clause(reader, reader.take("verb"), "give")
                clause.objects = [receiver]
                return clause
        reader.at = start
        return read_clause(reader, "wait", "give")

    def _by_control(self, clause: Clause) -> list[Step]:
        """ "Press the button on the fan to turn it off"."""
        reader, start = self.reader, self.reader.at
        meant = clause.objects and is_control(clause.objects[0]) and reader.skip("to")
        if meant and (frame := reader.take("verb")):
            purpose = steps_of(read_clause(reader, frame, reader.since(start + 1)))
            if steps := by_control(clause, purpose):
                return steps
        reader.at = start
        return []

    def _use_to(self, uses: list[Step]) -> list[Step]:
        """ "Use the spoon to stir it"."""
        self.reader.at += 1
        start = self.reader.at
        frame = self.reader.take("verb")
        steps = steps_of(read_clause(self.reader, frame, self.reader.since(start)))
        if not uses or frame not in _WITH_TOOL:
            return steps
        keyed = "key" if frame in ("Open", "Close") and is_a(uses[0].args[0].noun, "key") else ""
        if frame in ("Open", "Close") and not keyed:
            return steps
        return [replace(s, args=s.args + uses[0].args, manner=s.manner or keyed) for s in steps]

    def _question(self) -> bool:
        reader, start = self.reader, self.reader.at
        if not reader.peek("question"):
            return False
        relative = reader.word() == "which" or (start and reader.word() in ("where", "who"))
        if relative and reader.words[-1] != "?":
            self.skip_clause()
            self.add(start, Step("Remark"))
            return True
        reader.at = len(reader.words)
        self.add(start, Step("Ask"))
        return True
