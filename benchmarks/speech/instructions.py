"""Have a vision-language model word some steps, and see what the literal person makes of them.

    instructions.py draw FOLDER BATCH COUNT   numbered sheets in FOLDER/sheets, and the brief
    instructions.py check FOLDER [N ...]      FOLDER/answers*.txt have lines such as "17: Sit down."

The model sees a frame in which the things of the step are outlined, and is told no name for them.
"""

import itertools
import json
import re
import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import numpy as np
from _cases import Case, Step, cases
from _judging import verdict
from PIL import Image, ImageDraw
from scipy import ndimage

from interactive_world import Command, step
from interactive_world.episode.episode import Episode
from interactive_world.human_agent.literal import LiteralHuman
from interactive_world.language.grammar import format_command
from interactive_world.rendering.looks.subject import object_id
from interactive_world.rendering.renderer import Picture
from interactive_world.scenes.lettering import font

ACROSS = 2
CAPTION_PX = 34
OUTLINES = {"A": (255, 0, 255), "B": (0, 230, 255)}
BRIEF = """\
You are the assistant in a pair of camera glasses, and speak into the wearer's ear. Each numbered
picture is their view, and its caption is the next step that you want from them. A is outlined in
magenta and B in cyan. "held" is what they have in hand. They see neither outlines nor letters.

For each picture write what you would say, in your own words, as one line: "17: ...". They do what
you say literally and will not guess, so name each thing so that only one fits. Speak as you would
to a real person, and don't fall into one formula. Each picture stands alone: they remember nothing
of what you said for another.
"""
_CAPTIONS = {
    "Grab": "take {0}",
    "Put": "{0} onto {1}",
    "PutInside": "{0} into {1}",
    "Pour": "pour: {1} into {0}",
    "LookAt": "you need to read {0}",
    "TurnOn": "{0} on",
    "TurnOff": "{0} off",
    "Walk": "go to {0}",
    "Sit": "sit: {0}",
    **{verb: verb.lower() + " {0}" for verb in ("Open", "Close")},
    **{verb: verb.lower() + " {0}, tool: {1}" for verb in ("Cut", "Stir", "Wipe")},
}


def draw(folder: Path, batch: int, count: int) -> None:
    (folder / "sheets").mkdir(parents=True)
    (folder / "brief.txt").write_text(BRIEF, encoding="utf-8")
    drawn, tiles = [], []
    for number, (case, episode, picture) in enumerate(itertools.islice(cases(batch), count), 1):
        drawn.append(asdict(case))
        tiles.append(_tile(number, case.step, episode, picture))
        if len(tiles) == ACROSS**2 or number == count:
            _sheet(tiles).save(
                folder / "sheets" / f"{(number - 1) // ACROSS**2 + 1:03}.jpg", quality=88
            )
            tiles = []
    (folder / "cases.json").write_text(json.dumps(drawn), encoding="utf-8")


def _tile(number: int, wanted: Step, episode: Episode, picture: Picture) -> Image.Image:
    state, color = episode.world.state, picture.color.copy()
    keys = dict.fromkeys(key for command in wanted for key in command.targets)
    letters = dict(zip((key for key in keys if not state[key].hand), OUTLINES, strict=False))
    for key, letter in letters.items():
        things = episode.world.scene.things.values()
        shape = np.isin(picture.ids, [object_id(t) for t in things if key in (t.key, t.whole)])
        gap = ndimage.binary_dilation(ndimage.binary_fill_holes(shape), iterations=2)
        color[ndimage.binary_dilation(gap, iterations=2) & ~gap] = OUTLINES[letter]
    captions = (
        ("{0} beside {1}" if command.option else _CAPTIONS[command.verb]).format(
            *(letters.get(key, "held") for key in command.targets)
        )
        for command in wanted
    )
    height, width, _ = color.shape
    tile = Image.new("RGB", (width, height + CAPTION_PX))
    tile.paste(Image.fromarray(color), (0, CAPTION_PX))
    ImageDraw.Draw(tile).text((8, 2), f"{number}:  {'; '.join(captions)}", "white", font(24))
    return tile


def _sheet(tiles: list[Image.Image]) -> Image.Image:
    width, height = tiles[0].size
    sheet = Image.new("RGB", (ACROSS * width, ACROSS * height))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index % ACROSS * width, index // ACROSS * height))
    return sheet


def check(folder: Path, only: list[int]) -> None:
    text = "\n".join(path.read_text(encoding="utf-8") for path in folder.glob("answers*.txt"))
    answers = {int(n): words for n, words in re.findall(r"^(\d+):[ \t]*(.*)$", text, re.MULTILINE)}
    stored = json.loads((folder / "cases.json").read_text(encoding="utf-8"))
    counts: Counter[str] = Counter()
    for number in only or sorted(answers):
        case = _case(stored[number - 1])
        before = case.episode()
        after = step(before, answers[number], LiteralHuman())
        done = [action.command for action in after.actions[len(before.actions) :]]
        counts[found := verdict(case.step, after, done)] += 1
        if found != "right":
            said = " ".join(each.text for each in after.dialogue[len(before.dialogue) + 1 :])
            print(f"{number} {found} ({case.scene}): {answers[number]}")
            for name, commands in (("meant", case.step), ("did", done)):
                print(f"    {name}: {' '.join(map(format_command, commands))}")
            print(f"    said: {said}")
    for name in ("right", "wrong", "nothing"):
        print(f"{name}: {counts[name]} of {counts.total()}, {counts[name] / counts.total():.1%}")


def _case(stored: dict) -> Case:
    def commands(field: str) -> Step:
        return tuple(Command(**c | {"targets": tuple(c["targets"])}) for c in stored[field])

    return Case(**stored | {field: commands(field) for field in ("before", "step")})


if __name__ == "__main__":
    match sys.argv[1:]:
        case "draw", path, batch, count:
            draw(Path(path), int(batch), int(count))
        case "check", path, *numbers:
            check(Path(path), [int(number) for number in numbers])
        case _:
            sys.exit(__doc__)
