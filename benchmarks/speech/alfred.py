"""How many crowd-written household instructions `iworld parse --json` reads correctly.

    python benchmarks/speech/alfred.py FILE [--half 1|2] [--misses]

FILE is JSON Lines with `text`, the `verbs` that would be right and the `target` noun without
spaces. The sentences are ALFRED's (Shridhar et al., 2020; MIT), written by its crowd workers, and
are not part of this project.

A row is read correctly when one step has one of its verbs and a first argument that is a bare name
containing the target, and no step is made up. The word lists below are this script's own, so that
the parser isn't judged by its own lexicon.

- A name is bare if it has at most three words, and none is an article, a colour, a size, a state,
  a preposition or a conjunction. A last word may be a colour, as an orange is.
- A step is made up if it is an action and the sentence has no word for that action (`CUES`), if it
  names something that the sentence doesn't, or if it repeats the step before it word for word.
  Misspellings count as the word that they are close to.
"""

import argparse
import difflib
import hashlib
import json
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Step = dict[str, Any]

COLOURS = "red orange yellow green blue purple pink brown black white grey gray silver gold tan"
NOT_IN_A_NAME = """
    a an the this that these those your my its some another other one two it
    big small large little tall short long tiny huge round square dark wooden metal
    left right top bottom middle upper lower far nearest closest first second
    clean dirty cleaned washed rinsed sliced cut cooked heated warm hot cold chilled cooled empty
    on in at of to from with by near next under behind above into onto off up down and then is
"""
COMPOUNDS = ("counter top", "table top", "stove top", "desk top", "lap top", "cook top", "hot pad")
_MOVING = """
    walk go head move come step proceed return approach enter cross run travel continue advance
    turn face facing veer bear stand stop make take carry bring find locate look back get hang
    forward straight left right around follow navigate pass reach rotate spin leave exit
"""
_PUTTING = """
    put place set lay rest stick insert store slide load throw toss stack stow deposit position hang
    leave drop return move replace transfer carry bring take dispose discard sit add stand
"""
CUES = {
    **dict.fromkeys(("Walk", "Turn", "Forward", "SideStep"), _MOVING),
    **dict.fromkeys(("Put", "PutInside", "PutOnFloor", "Drop"), _PUTTING),
    **dict.fromkeys(("LookAt", "Check"), "look see check examine inspect view show hold turn"),
    "Grab": "grab take pick get fetch retrieve collect grasp remove lift gather pull hold obtain",
    "Open": "open reopen pull",
    "Close": "close shut push",
    "TurnOn": "on start run activate light power set",
    "TurnOff": "off stop",
    "Cut": "cut slice chop dice carve halve quarter split",
    "Cook": "cook heat warm microwave bake fry boil toast reheat",
    "Pour": "pour fill rinse wash clean empty add dump run wet",
    "Wipe": "wipe clean scrub dry",
    "Squat": "squat crouch kneel bend down",
    "Wait": "wait let leave allow after",
}
NOT_ACTIONS = ("Unclear", "Name", "Locate", "Warn", "Ask", "Use", "Skip", "Stop", "Search", "Read")
UNNAMED = ("it", "that", "them", "one", "you", "anything")


def is_bare(name: str) -> bool:
    for compound in COMPOUNDS:
        name = name.replace(compound, compound.replace(" ", ""))
    words = name.split()
    banned = set(NOT_IN_A_NAME.split()) & set(words) or set(COLOURS.split()) & set(words[:-1])
    return 0 < len(words) <= 3 and not banned


def _says(text: str, words: Iterable[str]) -> bool:
    said = re.findall(r"[a-z]+", re.sub(r"\b(\w)\.(\w)\b", r"\1\2", text.lower()))
    return any(
        word.rstrip("e") in "".join(said)
        if len(word) > 4
        else any(each.startswith(word.rstrip("e")) for each in said) or word in said
        for word in words
    ) or any(difflib.get_close_matches(word, said, 1, 0.75) for word in words)


def is_made_up(step: Step, before: Step | None, text: str) -> bool:
    if step["verb"] in NOT_ACTIONS:
        return False
    cues = CUES.get(step["verb"], re.findall("[A-Z][a-z]*", step["verb"])[0].lower()).split()
    named = [word for name in step["args"] if name not in UNNAMED for word in name.split()]
    repeated = step == before and bool(named)
    return repeated or not _says(text, cues) or not all(_says(text, [word]) for word in named)


def fault(row: dict[str, Any], steps: list[Step]) -> str:
    """Why the row is not read correctly, or "" if it is."""
    names = [step["args"][0] for step in steps if step["verb"] in row["verbs"] and step["args"]]
    names = [name for name in names if row["target"] in name.lower().replace(" ", "")]
    if not names:
        return "missed"
    if not any(map(is_bare, names)):
        return "not bare"
    pairs = zip(steps, [None, *steps], strict=False)
    return "made up" if any(is_made_up(*pair, row["text"]) for pair in pairs) else ""


def half_of(text: str) -> int:
    return 1 + hashlib.sha256(text.encode()).digest()[0] % 2


def read(texts: list[str]) -> list[list[Step]]:
    command = [sys.executable, "-m", "interactive_world", "parse", "--json"]
    lines = "".join(" ".join(text.split()) + "\n" for text in texts)
    done = subprocess.run(command, input=lines, capture_output=True, encoding="utf-8", check=True)
    return [json.loads(line)["steps"] for line in done.stdout.splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--half", type=int, choices=(1, 2), help="split by a hash of the text")
    parser.add_argument("--misses", action="store_true", help="print the rows read wrongly")
    asked = parser.parse_args()
    try:
        lines = asked.file.read_text("utf-8-sig").splitlines()
        rows = [json.loads(line) for line in lines if line.strip()]
        rows = [row for row in rows if asked.half in (None, half_of(row["text"]))]
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"can't read {asked.file}: {error}")
    if not rows:
        parser.error(f"{asked.file} has no rows")
    right = queried = 0
    for row, steps in zip(rows, read([row["text"] for row in rows]), strict=True):
        why = fault(row, steps)
        right += not why
        queried += not why and any(step["unplaced"] for step in steps)
        if why and asked.misses:
            reading = "; ".join(f"{step['verb']}({', '.join(step['args'])})" for step in steps)
            print(f"{why}: {row['text']}\n    {row['verbs']} {row['target']}: {reading}")
    print(f"{right} of {len(rows)} read correctly ({right / len(rows):.1%})")
    print(f"{queried} of them with stray words, which the person would ask about")


if __name__ == "__main__":
    main()
