"""How long the literal person takes to parse and resolve a sentence in a furnished home.

Each sentence is parsed afresh and resolved against a new copy of the percept. The baseline is the
least that a model-driven person must do with the same percept: write its things out as JSON.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from _measure import pin_to_one_core, report

from interactive_world.episode.loop import start
from interactive_world.episode.person import percept_of
from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.language.context import Context
from interactive_world.language.parser import parse
from interactive_world.language.resolver import resolve
from interactive_world.protocol import Cue, Percept

ROUNDS = 50
SENTENCES = (
    "Open the fridge.",
    "Go to the kitchen and open the top drawer under the kettle.",
    "Pick up the second box from the left.",
    "Show me the back of the box closest to the basket.",
    "Put the rightmost box in the basket, please.",
    "Walk over to the dining table.",
    "Open the cupboard door just to the left of the sink.",
    "Don't take the box in the middle.",
    "Sit on the sofa in the living room.",
)


def parse_only(sentence: str, percept: Percept) -> None:
    parse(sentence)


def parse_and_resolve(sentence: str, percept: Percept) -> None:
    for step in parse(sentence):
        for phrase in step.args:
            resolve(phrase, percept, Context(room=percept.room, looking=True))


def respond(sentence: str, percept: Percept) -> None:
    LiteralHuman().respond(Cue(sentence, percept), "")


def write_out(sentence: str, percept: Percept) -> None:
    json.dumps([vars(thing) for thing in percept.things])


def cpu_ms(work: Callable[[str, Percept], None], percept: Percept, sentence: str) -> float:
    times = []
    for _ in range(ROUNDS):
        parse.cache_clear()
        fresh, began = replace(percept), time.process_time()
        work(sentence, fresh)
        times.append(time.process_time() - began)
    return 1000 * statistics.median(times)


def main() -> None:
    pin_to_one_core()
    percept = percept_of(start("DECIDE_01", 0))

    def times(work: Callable[[str, Percept], None]) -> list[float]:
        return list(map(partial(cpu_ms, work, percept), SENTENCES))

    both = times(parse_and_resolve)
    figures = {
        "things_known": len(percept.things),
        "parse_ms": statistics.median(times(parse_only)),
        "parse_and_resolve_ms": statistics.median(both),
        "parse_and_resolve_slowest_ms": max(both),
        "whole_response_ms": statistics.median(times(respond)),
        "baseline_json_ms": statistics.median(times(write_out)),
    }
    report("The literal person, in CPU time for the median sentence", figures)


if __name__ == "__main__":
    main()
