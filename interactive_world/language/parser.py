"""English to steps. Nothing here needs a percept."""

from dataclasses import replace
from functools import lru_cache

from interactive_world.language.amounts import read_measure
from interactive_world.language.frames import place_of, read_clause, steps_of
from interactive_world.language.lexicon import stem, tables
from interactive_world.language.noun_phrases import read_links, read_phrase
from interactive_world.language.syntax import REMARKS, Link, Phrase, Step
from interactive_world.language.tokens import Reader, sentences
from interactive_world.protocol import MAX_SPEECH_CHARS


@lru_cache(maxsize=256)
def parse(text: str) -> tuple[Step, ...]:
    """The steps in ``text``, in order. Anything past ``MAX_SPEECH_CHARS`` is not read."""
    steps: list[Step] = []
    for words in sentences(text[:MAX_SPEECH_CHARS]):
        _Sentence(Reader(words), steps).read()
    return tuple(steps)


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


class _Sentence:
    """Reads clause after clause, adding to the steps of the sentences before."""

    def __init__(self, reader: Reader, steps: list[Step]) -> None:
        self.reader = reader
        self.steps = steps
        self.first = len(steps)
        self.negated = False
        self.fronted: tuple[Link, ...] = ()

    def read(self) -> None:
        reader = self.reader
        while not reader.done:
            start = reader.at
            if reader.skip(",", "?"):
                self.negated = self.negated and reader.word() == "or"
            elif not (self._opener() or self._instruction() or self._question()):
                self._statement()
            reader.at = max(reader.at, start + 1)

    def _add(self, start: int, *steps: Step) -> None:
        text = self.reader.since(start)
        self.steps += (replace(step, text=text) for step in steps)

    def _drop_rest(self) -> None:
        self.reader.at = len(self.reader.words)
        self.steps.append(Step("Remark"))

    def _skip_clause(self) -> None:
        while not self.reader.at_pause:
            self.reader.at += 1

    def _opener(self) -> bool:
        reader = self.reader
        kind, length = reader.peek("opener"), reader.length("opener")
        rivals = ("verb", "report", "question", "relation")
        if not kind or any(reader.length(rival) > length for rival in rivals):
            return False
        after = reader.word(length)
        if (
            reader.peek("ordinal")
            and after in ("from", "one")
            or reader.peek("ordinal")
            and reader.peek("noun", 1)
        ):
            return False
        if kind == "fallback" and reader.word() == "or" and self.negated:
            kind = "join"
        elif reader.word() == "so" and reader.peek("subject", 1) and not reader.peek("opener", 1):
            kind = "preview"
        reader.at += length
        if kind == "negation":
            self.negated = True
        elif kind in ("fallback", "preview"):
            self._drop_rest()
        elif kind == "when":
            self._time_clause(reader.word(-1))
        elif kind == "join":
            self.negated = self.negated and reader.word(-1) in ("or", "and")
        elif kind != "filler":
            self.steps.append(Step({"yes": "Yes", "no": "No"}.get(kind, "Remark")))
        return True

    def _time_clause(self, word: str) -> None:
        """ "Once you are there, ..." follows on; "when it beeps, ..." is for another time."""
        reader = self.reader
        follows = reader.word() in ("you", "that") or reader.word().endswith("ing")
        acted = any(step.verb not in REMARKS for step in self.steps)
        if read_measure(reader) or (word in ("once", "when", "after") and not (follows and acted)):
            self._drop_rest()
            return
        reader.at += 1
        while not reader.at_pause and not (reader.peek("verb") and reader.word(-1) != "you"):
            reader.at += 1

    def _instruction(self) -> bool:
        reader, start = self.reader, self.reader.at
        if reader.length("report") > reader.length("verb") or reader.peek("copula", 1):
            return False
        frame = reader.take("verb")
        word = reader.since(start)
        if not frame and word == "" and (gerund := _gerund(reader.word())):
            if not reader.peek("noun") and (self.negated or reader.word(-1) not in ("", ",")):
                frame, word = tables()["verb"].meanings[gerund], gerund
                reader.at += 1
        if not frame:
            return False
        if frame == "stop" and _gerund(reader.word()):
            self.negated = True
            self._add(start, Step("Stop"))
            return True
        if (
            word in ("go", "come", "start", "try", "continue")
            and (reader.peek("verb") or _gerund(reader.word()))
            and not reader.peek("particle")
        ):
            return True
        if word == "go" and reader.word() == "ahead" and reader.word(1) in ("", ","):
            reader.at += 1
            self._add(start, Step("Resume"))
            return True
        clause = read_clause(reader, frame, word)
        if clause.objects and self.fronted:
            last = clause.objects[-1]
            clause.objects[-1] = replace(last, links=last.links + self.fronted)
        self.fronted = ()
        steps = steps_of(clause)
        if frame == "use" and reader.word() == "to" and reader.peek("verb", 1):
            steps = self._use_to(steps)
        if reader.peek("postponed") or _is_delay(reader, clause.frame, clause.measures):
            self._drop_rest()
            return True
        if clause.has("instead"):
            steps = [replace(step, manner=step.manner or "instead") for step in steps]
        self._finish(start, steps, clause.has("yet"))
        return True

    def _use_to(self, uses: list[Step]) -> list[Step]:
        """ "Use the spoon to stir it"."""
        self.reader.at += 1
        start = self.reader.at
        frame = self.reader.take("verb")
        steps = steps_of(read_clause(self.reader, frame, self.reader.since(start)))
        tools = uses[0].args if uses and frame in ("Cut", "Stir", "Wipe") else ()
        return [replace(step, args=step.args + tools) for step in steps]

    def _finish(self, start: int, steps: list[Step], yet: bool) -> None:
        reader = self.reader
        aside = reader.peek("aside")
        if aside in ("if", "unless", "when", "once") and reader.length("opener") < 3:
            polite = reader.word(1) == "you" and reader.word(2) in ("can", "could", "are", "get")
            if not polite and not self.negated:
                self._drop_rest()
                return
        showing = aside in ("so", "so that") and reader.word(len(aside.split())) == "i"
        if showing:
            steps = [replace(s, verb="LookAt") if s.verb in ("Flip", "Raise") else s for s in steps]
        if aside and not (aside == "so" and reader.peek("verb", 1)):
            while not reader.done and reader.word() not in (",", "then"):
                if reader.word() == "and" and not showing and reader.peek("verb", 1):
                    break
                reader.at += 1
        elif not (reader.peek("verb") or reader.peek("opener")):
            self._skip_clause()
        if self.negated:
            steps = [replace(step, negated=True, manner="yet" if yet else "") for step in steps]
        self._add(start, *(steps or [Step("Remark" if self.negated else "Unclear")]))

    def _question(self) -> bool:
        reader, start = self.reader, self.reader.at
        if not reader.peek("question") or (reader.word() == "which" and reader.words[-1] != "?"):
            return False
        reader.at = len(reader.words)
        self._add(start, Step("Ask"))
        return True

    def _statement(self) -> None:
        reader, start = self.reader, self.reader.at
        if self.negated:
            self._skip_clause()
            self._add(start, Step("Remark"))
        elif reader.word() == "in" and self._in_a_while():
            self._drop_rest()
        elif reader.take("report"):
            self._report(start)
        elif reader.skip("not"):
            phrase = read_phrase(reader) if reader.word() != "yet" else None
            self._rejection(start, phrase)
        elif not self._bare_movement() and not self._fronted_place():
            self._about(start, None if reader.peek("subject") else read_phrase(reader))

    def _in_a_while(self) -> bool:
        start = self.reader.at
        self.reader.at += 1
        measure = read_measure(self.reader)
        self.reader.at = start
        return measure is not None

    def _rejection(self, start: int, phrase: Phrase | None) -> None:
        """ "Not that jar, the blue one": the parts must not be read as one description."""
        if phrase is None:
            self._skip_clause()
            self._add(start, Step("Stop" if self.reader.word(-1) == "yet" else "No"))
            return
        words = self.reader.words
        if "," in words[start : self.reader.at]:
            pause = words.index(",", start)
            phrase = read_phrase(Reader(words[start + 1 : pause])) or phrase
            self.reader.at = pause
        self._add(start, Step("Skip", (phrase,)))

    def _report(self, start: int) -> None:
        """ "You put them in the top drawer"."""
        clause = read_clause(self.reader, "put", "put")
        steps = [step for step in steps_of(clause) if len(step.args) == 2]
        self._skip_clause()
        mentions = [Step("Mention", (phrase,)) for phrase in clause.objects]
        found = [Step("Locate", step.args) for step in steps[:1]]
        self._add(start, *(found or mentions or [Step("Remark")]))

    def _bare_movement(self) -> bool:
        """ "Two steps forward" and "slightly right" need no verb."""
        reader, start = self.reader, self.reader.at
        clause = read_clause(reader, "walk", "move")
        timed = "s" in clause.measures
        moves = clause.directions or clause.measures.keys() & {"m", "deg", "clock"}
        sized = clause.measures or clause.slight or "forward" in clause.directions
        if moves and sized and not timed and not clause.objects and reader.at_pause:
            if "m" not in clause.measures and "forward" not in clause.directions:
                clause.frame = "turn"
            self._add(start, *(steps_of(clause) or [Step("Unclear")]))
            return True
        reader.at = start
        return False

    def _fronted_place(self) -> bool:
        """ "In the kitchen, open ...", or an answer such as "under the toaster"."""
        reader, start = self.reader, self.reader.at
        links: tuple[Link, ...] = ()
        while len(links) < 8 and (more := read_links(reader)):
            links += more
        if not links:
            return False
        if reader.word() == "," and reader.word(1) or reader.peek("verb"):
            self.fronted = links
        else:
            self._name(start, Phrase(links=links, text=reader.since(start)))
        return True

    def _about(self, start: int, subject: Phrase | None) -> None:
        reader = self.reader
        if subject and reader.at_pause and (subject.determiner or _is_short(subject)):
            self._name(start, subject)
            return
        if subject and reader.skip("instead"):
            self._name(start, subject)
            return
        if (
            subject
            and reader.length("copula") >= reader.length("auxiliary")
            and reader.take("copula")
        ):
            while reader.take("manner") or reader.skip(
                "probably", "actually", "definitely", "likely"
            ):
                pass
            if self._predicate(start, subject):
                return
        self._skip_clause()
        said = Reader(reader.words[start : reader.at])
        found = {
            kind
            for kind in ("copula", "auxiliary", "subject", "harm", "denial")
            for at in range(len(said.words))
            if said.peek(kind, at)
        }
        if subject and "harm" in found and "denial" not in found:
            self._add(start, Step("Warn", (subject,)))
        elif subject and (subject.determiner or subject.pronoun or found & {"copula", "auxiliary"}):
            self._add(start, Step("Mention", (subject,)))
        else:
            remark = (
                found
                or said.word().endswith(("ing", "ly"))
                or said.peek("number")
                or said.word()[:1].isdigit()
            )
            self._add(
                start, Step("Remark" if remark or said.word() in ("to", "which") else "Unclear")
            )

    def _predicate(self, start: int, subject: Phrase) -> bool:
        """What follows "is": a place, or another name for the subject."""
        reader = self.reader
        if reader.peek("denial") or reader.peek("harm") or reader.peek("harm", 1):
            return False
        reader.skip("back")
        links: tuple[Link, ...] = ()
        if reader.peek("determiner") == "the" and (named := read_phrase(reader)):
            if subject.pronoun and not named.unclear:
                self._name(start, named, stated=True)
            else:
                self._add(start, Step("Mention", (subject if named.unclear else named,)))
            return True
        if reader.peek("relation") in ("in", "on", "at"):
            mark = reader.at
            if not reader.peek("bearing") and not reader.peek("held") and reader.take("relation"):
                place = read_phrase(reader)
                if place and (place.noun or place.group or not subject.pronoun == "it"):
                    self._skip_clause()
                    self._add(start, Step("Locate", (subject, _innermost(place))))
                    return True
            reader.at = mark
        while len(links) < 8 and (more := read_links(reader)):
            links += more
        if links and subject.pronoun:
            self._name(start, Phrase(links=links, text=reader.since(start)), stated=True)
        elif links:
            self._add(start, Step("Mention", (replace(subject, links=subject.links + links),)))
        return bool(links)

    def _name(self, start: int, phrase: Phrase, stated: bool = False) -> None:
        """A bare description adds to the last thing spoken of, if it can be the same thing."""
        for at in reversed(range(len(self.steps))):
            step = self.steps[at]
            if step.verb == "Remark":
                continue
            if step.args and step.verb not in ("Skip", "Warn", "Mention") and not step.negated:
                last = step.args[-1]
                same = not phrase.noun or stem(phrase.noun) == stem(last.noun)
                if (
                    same
                    and not last.pronoun
                    and (phrase.links or phrase.colors)
                    and not _is_room(last)
                ):
                    self.steps[at] = replace(step, args=(*step.args[:-1], last.refined(phrase)))
                    return
            break
        self._add(start, Step("Name", (phrase,), manner="stated" if stated else ""))


def _is_room(phrase: Phrase) -> bool:
    return phrase.noun in tables()["room"]


def _innermost(place: Phrase) -> Phrase:
    """ "In the kitchen, in the top drawer" is the top drawer in the kitchen."""
    if _is_room(place):
        for at, link in enumerate(place.links):
            if link.relation in ("in", "on") and (inner := place_of(place.links[at:])):
                room = Link("in", (replace(place, links=()),))
                return replace(inner, links=(*inner.links, *place.links[:at], room))
    return place


def _is_short(phrase: Phrase) -> bool:
    """Whether words without "the" are a name, as "top drawer" is and "sing loudly" is not."""
    known = not phrase.noun or stem(phrase.noun).split()[-1] in tables()["noun"]
    return known or _is_room(phrase) or bool(phrase.colors) or phrase.text == phrase.noun.split()[0]


def _is_delay(reader: Reader, frame: str, measures: dict[str, float]) -> bool:
    """ "Take it out in ten minutes" is for later."""
    if "s" not in measures or frame == "wait":
        return False
    words = reader.words
    return any(
        word in ("in", "after")
        and read_measure(Reader(words[at + 1 :])) is not None
        and words[at + 1] != "for"
        for at, word in enumerate(words[: reader.at - 1])
    )


def _gerund(word: str) -> str:
    """The verb that "taking" or "putting" comes from, or ""."""
    if not word.endswith("ing"):
        return ""
    forms = (word[:-3], word[:-3] + "e", word[:-4])
    return next((form for form in forms if form in tables()["verb"]), "")
