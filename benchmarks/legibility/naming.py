"""Draw every category for a model to name, and check its answers.

    naming.py draw FOLDER VARIANT    numbered sheets in FOLDER/sheets, and FOLDER/key.json
    naming.py check FOLDER           FOLDER/answers.txt has lines such as "17: kettle"

An answer counts if it holds one of the entry's own names. A fitted kitchen unit goes by the names
of its oven, cupboards or drawers too. The rest are listed, to be judged.
"""

import json
import random
import re
import sys
from pathlib import Path

from _views import first_person_view
from PIL import Image, ImageDraw

from interactive_world.episode.film import Film
from interactive_world.scenes.catalogue import build_model, categories
from interactive_world.scenes.layout import Design
from interactive_world.scenes.lettering import font

ACROSS = 2
# Plain shapes that stand in for imported objects, and are meant to look like nothing.
STAND_INS = {"block", "small_block", "blank_unit"}
FITTED_UNITS = {"cupboard_unit", "drawer_unit", "wall_unit", "oven_unit", "counter_oven"}


def draw(folder: Path, variant: int, only: list[str]) -> None:
    order, film = only or sorted({*categories()} - STAND_INS), Film()
    random.Random(variant).shuffle(order)
    (folder / "sheets").mkdir(parents=True)
    width, height = film.optics.width, film.optics.height
    for first in range(0, len(order), ACROSS**2):
        sheet = Image.new("RGB", (ACROSS * width, ACROSS * height))
        for index, category in enumerate(order[first : first + ACROSS**2]):
            world = first_person_view(Design(category, variant=variant))
            frame = Image.fromarray(film.picture(world).color)
            number = str(first + index + 1)
            ImageDraw.Draw(frame).text(
                (8, 4), number, "white", font(32), stroke_width=3, stroke_fill="black"
            )
            sheet.paste(frame, (index % ACROSS * width, index // ACROSS * height))
        sheet.save(folder / "sheets" / f"{first // ACROSS**2 + 1:03}.jpg", quality=88)
    (folder / "key.json").write_text(json.dumps(order), encoding="utf-8")


def check(folder: Path) -> None:
    order = json.loads((folder / "key.json").read_text(encoding="utf-8"))
    text = (folder / "answers.txt").read_text(encoding="utf-8")
    answers, matched = dict(re.findall(r"^(\d+):\s*(.*)$", text.lower(), re.MULTILINE)), 0
    for number, category in enumerate(order, start=1):
        (whole, *parts), answer = build_model(Design(category)).parts, answers.get(str(number), "")
        fronts = [part for part in parts if part.joint and category in FITTED_UNITS]
        names = [category.replace("_", " ")]
        names += [name for part in (whole, *fronts) for name in (part.noun, *part.names)]
        if any(
            re.search(rf"\b{re.escape(n.lower().removesuffix('s'))}(e?s)?\b", answer) for n in names
        ):
            matched += 1
        else:
            print(f"{number:>4} {category:<24}{answer}")
    print(f"{matched} of {len(order)} hold one of the entry's names.")


if __name__ == "__main__":
    match sys.argv[1:]:
        case "draw", path, variant, *only:
            draw(Path(path), int(variant), only)
        case "check", path:
            check(Path(path))
        case _:
            sys.exit(__doc__)
