"""The state of reading one sentence."""

from dataclasses import replace

from interactive_world.language.syntax import Link, Step
from interactive_world.language.tokens import Reader


class Sentence:
    """Adds to the steps of the sentences before."""

    def __init__(self, reader: Reader, steps: list[Step]) -> None:
        self.reader = reader
        self.steps = steps
        self.first = len(steps)
        self.negated = False
        self.denied = False
        self.past = False
        self.awaits = False
        self.role = ""
        self.deferred: list[Step] = []
        self.fronted: tuple[Link, ...] = ()

    def add(self, start: int, *steps: Step) -> None:
        text = self.reader.since(start)
        self.steps += (
            replace(step, text=text, role=self.role, awaits=self.awaits) for step in steps
        )
        self.role = ""

    def drop_rest(self) -> None:
        self.reader.at = len(self.reader.words)
        self.steps.append(Step("Remark", manner="preview"))

    def skip_clause(self) -> None:
        while not self.reader.at_pause:
            self.reader.at += 1
