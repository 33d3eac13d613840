"""English to steps. Nothing here needs a percept."""

from dataclasses import replace
from functools import lru_cache

from interactive_world.language.amounts import read_number
from interactive_world.language.clauses import Clause, read_clause
from interactive_world.language.frames import steps_of
from interactive_world.language.lexicon import is_a, tables, verb_of_gerund
from interactive_world.language.noun_phrases import read_phrase
from interactive_world.language.ordering import mentions, settled
from interactive_world.language.requests import read_wanted_state, read_wish_to_see
from interactive_world.language.sentence import Sentence
from interactive_world.language.statements import read_statement
from interactive_world.language.syntax import Phrase, Step
from interactive_world.language.time_clauses import add_with_time_clause, is_delay, read_time_clause
from interactive_world.language.tokens import Reader, sentences
from interactive_world.protocol import MAX_SPEECH_CHARS

_WITH_TOOL = ("Cut", "Stir", "Wipe", "Cook", "UseComputer", "Open", "Close", "unlock", "lock")


@lru_cache(maxsize=256)
def parse(text: str) -> tuple[Step, ...]:
    """The steps in ``text``, in order. Anything past ``MAX_SPEECH_CHARS`` is not read."""
    steps: list[Step] = []
    for words in sentences(text[:MAX_SPEECH_CHARS]):
        _Sentence(Reader(words), steps).read()
    return settled(steps)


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
    for determiner in ("my", "the"):
        for words in sentences(request[:MAX_SPEECH_CHARS]):
            reader = Reader(words)
            for at in (at for at, word in enumerate(words) if word == determiner):
                reader.at = at
                if (phrase := read_phrase(reader)) and phrase.noun:
                    return Phrase(phrase.noun, plural=phrase.plural, text=f"my {phrase.noun}")
    return None


class _Sentence(Sentence):
    """Reads clause after clause: openers, instructions and questions, or else statements."""

    def read(self) -> None:
        reader = self.reader
        while not reader.done:
            start = reader.at
            if reader.skip(",", "?"):
                self.negated = self.negated and (reader.word() == "or" or not self.denied)
            elif read_wanted_state(self) or read_wish_to_see(self):
                continue
            elif not (self._aside() or self._opener() or self._instruction() or self._question()):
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

    def _opener(self) -> bool:
        reader = self.reader
        kind, length = reader.peek("opener"), reader.length("opener")
        rivals = ("verb", "report", "question", "relation")
        if not kind or any(reader.length(rival) > length for rival in rivals):
            return False
        if reader.length("verb") == length and reader.peek("determiner", length):
            return False
        after = reader.word(length)
        if (reader.peek("ordinal") and after in ("from", "one")) or (
            reader.peek("ordinal") and reader.peek("noun", 1)
        ):
            return False
        if kind == "fallback" and reader.word() == "or" and self.negated:
            kind = "join"
        elif reader.word() == "so" and reader.peek("subject", 1) and not reader.peek("opener", 1):
            kind = "preview"
        if kind == "heading" or (reader.peek("sequel") and not self.role):
            self.role = "heading" if kind == "heading" else "sequel"
        reader.at += length
        if kind == "sooner":
            self.deferred += self.steps[self.first :]
            self.steps[self.first :] = mentions(self.deferred)
        elif kind == "negation":
            self.negated, self.denied = True, False
        elif kind in ("fallback", "preview"):
            self.drop_rest()
        elif kind == "when":
            read_time_clause(self, reader.word(-1))
        elif kind == "join":
            self.negated = self.negated and (reader.word(-1) in ("or", "and") or not self.denied)
        elif kind not in ("filler", "heading"):
            self.steps.append(Step({"yes": "Yes", "no": "No"}.get(kind, "Remark")))
        return True

    def _instruction(self) -> bool:
        reader, start = self.reader, self.reader.at
        if self.past and reader.peek("placing") and reader.word(-1) in ("and", "then"):
            return False
        if reader.length("question") > reader.length("verb") or reader.peek("copula", 1):
            return False
        if reader.words[start : start + 3] in (("hold", "it"), ("hold", "it", ",")):
            reader.at += 2
            self.add(start, Step("Stop"))
            return True
        frame = reader.take("verb")
        word = reader.since(start)
        governed = self.negated or reader.word(-1) not in ("", ",")
        if (
            not frame
            and governed
            and not reader.peek("noun")
            and (word := verb_of_gerund(reader.word()))
        ):
            frame = tables()["verb"].meanings[word]
            reader.at += 1
        if not frame:
            return False
        if frame == "stop" and verb_of_gerund(reader.word()):
            self.negated = True
            self.add(start, Step("Stop"))
            return True
        if (
            word in ("go", "come", "start", "try", "continue")
            and (reader.peek("verb") or verb_of_gerund(reader.word()))
            and not reader.peek("particle")
        ):
            return True
        if word == "go" and reader.word() == "ahead" and reader.word(1) in ("", ","):
            reader.at += 1
            self.add(start, Step("Resume"))
            return True
        clause = self._light_verb() if frame == "give" else read_clause(reader, frame, word)
        if clause.objects and self.fronted:
            last = clause.objects[-1]
            clause.objects[-1] = replace(last, links=last.links + self.fronted)
        elif clause.typed:
            clause.links += self.fronted
        self.fronted = ()
        steps = steps_of(clause)
        if word in ("i need to see", "let us see"):
            self.role = "heading"
        if frame == "use" and reader.word() == "to" and reader.peek("verb", 1):
            steps = self._use_to(steps)
        if reader.peek("postponed") or is_delay(reader, clause.frame, clause.measures):
            self.drop_rest()
            return True
        if word == "wait" and reader.peek("aside") in ("until", "till") and not clause.measures:
            steps = [Step("Wait", manner="until")]
        if clause.has("instead"):
            steps = [replace(s, manner="instead") if s.manner in ("", "off") else s for s in steps]
        self._finish(start, steps, clause.has("yet"))
        return True

    def _light_verb(self) -> Clause:
        """Read "give the bowl a good stir" as "stir the bowl", and "give it a minute" as a wait."""
        reader = self.reader
        receiver = read_phrase(reader)
        reader.skip("all")
        start = reader.at
        if reader.skip("a", "another"):
            reader.skip("good", "quick", "gentle", "thorough", "final")
            if reader.peek("verb") and receiver:
                clause = read_clause(reader, reader.take("verb"), "give")
                clause.objects = [receiver]
                return clause
        reader.at = start
        return read_clause(reader, "wait", "give")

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

    def _finish(self, start: int, steps: list[Step], yet: bool) -> None:
        reader = self.reader
        aside = reader.peek("aside")
        onward = reader.word() == "to" and not aside and reader.peek("verb", 1) in ("walk", "look")
        if aside in ("if", "unless", "when", "once") and reader.length("opener") < 3:
            polite = reader.word(1) == "you" and reader.word(2) in ("can", "could", "are", "get")
            if not polite and not self.negated:
                self.drop_rest()
                return
        showing = aside in ("so", "so that") and reader.word(len(aside.split())) in ("i", "we")
        showing = showing or aside in ("to show", "to see", "to read", "to check", "for me to")
        if showing:
            steps = [replace(s, verb="LookAt") if s.verb in ("Flip", "Raise") else s for s in steps]
        if (
            aside in ("before", "after")
            and steps
            and add_with_time_clause(self, start, steps, aside)
        ):
            return
        if onward:
            reader.at += 1
        elif aside and not (aside == "so" and reader.peek("verb", 1)):
            while not reader.done and reader.word() not in (",", "then"):
                if reader.word() == "and" and not showing and reader.peek("verb", 1):
                    break
                reader.at += 1
        elif not (reader.peek("verb") or reader.peek("opener")):
            self.skip_clause()
        if self.negated:
            self.denied = any(step.args or step.verb not in ("Open", "Close") for step in steps)
            steps = [replace(step, negated=True, manner="yet" if yet else "") for step in steps]
        self.add(start, *(steps or [Step("Remark" if self.negated else "Unclear")]))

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
