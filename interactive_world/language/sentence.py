"""The state of reading one sentence."""

from interactive_world.language.syntax import IDLE, MOVEMENTS, Link, Step, replace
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

    @property
    def is_under_way(self) -> bool:
        """Whether this sentence has just had them walk or turn."""
        return len(self.steps) > self.first and self.steps[-1].verb in MOVEMENTS

    def last_order(self) -> list[int]:
        """Where the steps of the last clause that asked for something are."""
        orders = [at for at, step in enumerate(self.steps) if step.verb not in IDLE]
        return [at for at in orders if self.steps[at].text == self.steps[orders[-1]].text]

    def retract(self) -> bool:
        """Take back that clause, if there is one."""
        found = self.last_order()
        self.steps[:] = [s for at, s in enumerate(self.steps) if at not in found or s.negated]
        return bool(found)

    def drop_rest(self) -> None:
        self.reader.at = len(self.reader.words)
        self.steps.append(Step("Remark", manner="preview"))

    def skip_clause(self) -> None:
        while not self.reader.at_pause:
            self.reader.at += 1
