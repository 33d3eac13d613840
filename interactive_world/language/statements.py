"""Clauses that give no order: where a thing is, a warning, a bare name, a remark."""

from dataclasses import replace

from interactive_world.language.amounts import read_measure
from interactive_world.language.clauses import place_of, read_clause
from interactive_world.language.frames import steps_of
from interactive_world.language.lexicon import singular, stem, tables
from interactive_world.language.noun_phrases import read_links, read_phrase
from interactive_world.language.syntax import IT, Link, Phrase, Step
from interactive_world.language.tokens import Reader


class Statements:
    """Reads them from one sentence, adding to the steps of the sentences before."""

    def __init__(self, reader: Reader, steps: list[Step]) -> None:
        self.reader = reader
        self.steps = steps
        self.first = len(steps)
        self.negated = False
        self.denied = False
        self.past = False
        self.fronted: tuple[Link, ...] = ()

    def _add(self, start: int, *steps: Step) -> None:
        text = self.reader.since(start)
        self.steps += (replace(step, text=text) for step in steps)

    def _drop_rest(self) -> None:
        self.reader.at = len(self.reader.words)
        self.steps.append(Step("Remark"))

    def _skip_clause(self) -> None:
        while not self.reader.at_pause:
            self.reader.at += 1

    def _statement(self) -> None:
        reader, start = self.reader, self.reader.at
        if self.negated:
            self._skip_clause()
            self._add(start, Step("Remark"))
        elif reader.word() == "in" and self._in_a_while():
            self._drop_rest()
        elif reader.take("report") or self._reaches_report():
            self._report(start)
        elif self._existential():
            return
        elif reader.skip("not"):
            phrase = read_phrase(reader) if reader.word() != "yet" else None
            self._rejection(start, phrase)
        elif not self._bare_movement() and not self._fronted_place():
            self._about(start, None if reader.peek("subject") else read_phrase(reader))

    def _reaches_report(self) -> bool:
        """Go on to the verb of "I think I saw you putting ...", unless it is denied."""
        reader, start = self.reader, self.reader.at
        if reader.word() in ("i", "you") or self.past:
            seen = None
            while (
                not reader.at_pause and not reader.peek("denial") and not reader.peek("determiner")
            ):
                if reader.take("placing"):
                    return True
                if reader.take("sighting"):
                    seen = reader.at
                else:
                    reader.at += 1
            if seen is not None and not reader.peek("denial"):
                reader.at = seen
                return True
        reader.at = start
        return False

    def _existential(self) -> bool:
        """ "There are three drawers under it", or "under it are three drawers"."""
        reader, start = self.reader, self.reader.at
        placed = reader.skip("there") or self.fronted
        if (
            placed
            and reader.skip("is", "are")
            and not reader.peek("denial")
            and (thing := read_phrase(reader))
        ):
            thing = replace(thing, links=thing.links + self.fronted, determiner="the")
            self.fronted = ()
            self._skip_clause()
            self._add(start, Step("Mention", (thing,)))
            return True
        reader.at = start
        return False

    def _buried_place(self, start: int) -> bool:
        """The place in "they should still be in the top drawer", whatever its verb."""
        reader, mark = self.reader, self.reader.at
        reader.at, thing = start, None
        while not reader.at_pause and not reader.peek("denial"):
            if reader.word() in ("they", "them", "it"):
                thing = IT
            elif reader.word() in ("your", "the") and singular(reader.word(1)) in tables()["noun"]:
                thing = Phrase(reader.word(1))
            leads = reader.word(1) == "the" and reader.skip("in", "into", "inside", "was")
            if thing and leads and (place := read_phrase(reader)):
                self._skip_clause()
                self._add(start, Step("Locate", (thing, _innermost(place))))
                return True
            reader.at += 1
        reader.at = mark
        return False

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
        self.past = True
        clause = read_clause(self.reader, "put", "put")
        steps = [step for step in steps_of(clause) if len(step.args) == 2]
        self._skip_clause()
        if not steps and self._buried_place(start):
            return
        mentions = [Step("Mention", (phrase,)) for phrase in clause.objects]
        found = [Step("Locate", (s.args[0], _innermost(s.args[1]))) for s in steps[:1]]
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
        while len(links) < 8 and not reader.peek("subject") and (more := read_links(reader)):
            links += more
        if not links:
            return False
        follows = reader.peek("verb") or reader.word() in ("there", "is", "are")
        if follows or (reader.word() == "," and reader.word(1)):
            self.fronted = links
        else:
            self._name(start, Phrase(links=links, text=reader.since(start)))
        return True

    def _about(self, start: int, subject: Phrase | None) -> None:
        reader = self.reader
        if subject and subject.unclear and self._buried_place(start):
            return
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
        mark = reader.at
        had = read_phrase(reader) if reader.take("having") else None
        if subject and had and had.text.startswith(("your", "them")):
            self._add(start, Step("Locate", (had, subject)))
            return
        reader.at = mark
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
        elif "denial" not in found and self._buried_place(start):
            return
        elif subject and (subject.determiner or subject.pronoun or found & {"copula", "auxiliary"}):
            self._add(start, Step("Mention", (subject,)))
        else:
            remark = (
                found
                or said.word().endswith(("ing", "ly"))
                or said.peek("number")
                or said.word()[:1].isdigit()
            )
            remark = remark or said.word() in ("to", "which")
            order = any(
                said.peek(k, 1) for k in ("determiner", "pronoun", "particle", "manner", "noun")
            )
            self._add(
                start, Step("Remark" if remark else "Unclear", manner="" if order else "fragment")
            )

    def _predicate(self, start: int, subject: Phrase) -> bool:
        """What follows "is": a place, or another name for the subject."""
        reader = self.reader
        if reader.peek("denial") or reader.peek("harm") or reader.peek("harm", 1):
            return False
        if reader.word() == "where" and reader.word(1) in ("you", "your", "they", "it"):
            self._skip_clause()
            self._add(start, Step("Locate", (IT, subject)))
            return True
        reader.skip("back")
        links: tuple[Link, ...] = ()
        if reader.peek("determiner") == "the" and (named := read_phrase(reader)):
            placed = (
                named.colors or subject.unclear or any(k.relation == "rank" for k in named.links)
            )
            if subject.pronoun and not named.unclear:
                self._name(start, named, stated=True)
            else:
                self._add(
                    start, Step("Mention", (named if placed and not named.unclear else subject,))
                )
            return True
        if reader.peek("relation") in ("in", "into", "on", "at"):
            mark = reader.at
            if not reader.peek("bearing") and not reader.peek("held") and reader.take("relation"):
                place = read_phrase(reader)
                if place and (
                    place.noun or place.group or "one" in place.text or subject.pronoun != "it"
                ):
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
        listed = start and self.reader.words[start - 1] in ("then", "and", "next", "finally")
        before = self.steps[-1] if len(self.steps) > self.first else None
        if listed and not stated and before and before.verb in ("LookAt", "Check", "Open", "Grab"):
            self._add(start, replace(before, args=(phrase,)))
            return
        for at in reversed(range(len(self.steps))):
            step = self.steps[at]
            if step.verb == "Remark":
                continue
            if step.args and step.verb not in ("Skip", "Warn", "Mention") and not step.negated:
                last = step.args[-1]
                if step.verb == "Name" and _is_room(last):
                    room = Link("in", (replace(last, links=()),))
                    phrase = replace(phrase, links=(*phrase.links, *last.links, room))
                    self.steps[at] = replace(step, args=(phrase,))
                    return
                same = not phrase.noun or stem(phrase.noun) in stem(last.noun)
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
    if _is_room(place) or place.group or place.noun in tables()["casing"]:
        for at, link in enumerate(place.links):
            inner = place_of(place.links[at:]) if link.relation in ("in", "on") else None
            if inner and not _is_room(inner) and not inner.group:
                outer = Link("in", (replace(place, links=place.links[:at]),))
                before = place.links[:at] if _is_room(place) else ()
                return replace(inner, links=(*inner.links, *before, outer))
    return place


def _is_short(phrase: Phrase) -> bool:
    """Whether words without "the" are a name, as "top drawer" is and "sing loudly" is not."""
    known = not phrase.noun or stem(phrase.noun).split()[-1] in tables()["noun"]
    return known or _is_room(phrase) or bool(phrase.colors) or phrase.text == phrase.noun.split()[0]
