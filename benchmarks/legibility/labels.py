"""How many of the words on labels Tesseract reads in the LookAt frames, as they are sent.

Each object is read twice: with its stock text, and with every field set as a task would set it.
It needs the `tesseract` program, with its English and French data.
"""

import argparse
import io
import os
import re
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from _texts import with_task_text
from _views import KEY, showings, standing_before
from PIL import Image, ImageOps

from interactive_world.episode.film import Film
from interactive_world.protocol import Frame
from interactive_world.scenes.catalogue import build_model, categories, fields_of
from interactive_world.scenes.layout import Design


class Pass(NamedTuple):
    """A way to give Tesseract a whole frame. Enlarging the decoded JPEG adds no information."""

    options: str
    inverted: bool = False
    enlarged: int = 2


SPARSE_TEXT, ONE_BLOCK, LOCAL_THRESHOLD = "--psm 11", "--psm 6", "-c thresholding_method=2"
# The English data has no accented letter but é.
PASSES = (
    Pass(SPARSE_TEXT),
    Pass(f"{SPARSE_TEXT} {LOCAL_THRESHOLD} -l fra", inverted=True),
    Pass(f"{ONE_BLOCK} {LOCAL_THRESHOLD} -l fra"),
    Pass(f"{ONE_BLOCK} {LOCAL_THRESHOLD}", inverted=True),
    Pass(f"{SPARSE_TEXT} {LOCAL_THRESHOLD}", enlarged=3),
    Pass(f"{ONE_BLOCK} -l fra", enlarged=3),
)


@dataclass
class Sample:
    """The words on each side of an object, and those found so far in each of its frames."""

    category: str
    sides: list[Counter[str]]
    found: dict[bytes, Counter[str]]

    @property
    def printed(self) -> Counter[str]:
        return sum(self.sides, Counter[str]())

    @property
    def unread(self) -> Counter[str]:
        return self.printed - sum(self.found.values(), Counter[str]())

    def unfinished(self) -> list[bytes]:
        """A frame that has given up the whole of a side is not read again."""
        frames = self.found.items() if self.unread else ()
        return [jpeg for jpeg, found in frames if all(side - found for side in self.sides)]


def words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text.lower()))


def read(jpegs: Sequence[bytes], way: Pass) -> list[Counter[str]]:
    """Tesseract is slow to start, so it takes the frames as the pages of one job."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.pgm") for index in range(len(jpegs))]
        for jpeg, path in zip(jpegs, paths, strict=True):
            image = Image.open(io.BytesIO(jpeg)).convert("L")
            size = way.enlarged * image.width, way.enlarged * image.height
            image = image.resize(size, Image.Resampling.BICUBIC)
            (ImageOps.invert(image) if way.inverted else image).save(path)
        pages = Path(folder, "pages.txt")
        pages.write_text("".join(f"{path}\n" for path in paths))
        done = subprocess.run(
            ["tesseract", pages, "stdout", *way.options.split()],
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
            capture_output=True,
            check=True,
        )
    return [words(page) for page in done.stdout.decode().split("\f")]


def frames(film: Film, design: Design) -> list[bytes]:
    start = standing_before(design)
    return [
        Frame(0, lambda world=world: film.picture(world).color).jpeg
        for world in list(showings(start)) or [start.do(f"[LookAt] <{KEY}>")[0]]
    ]


def photographed(designs: Sequence[Design]) -> Iterator[Sample]:
    film = Film()
    for design in designs:
        sides: dict[str, Counter[str]] = {}
        for each in build_model(design).parts[0].prints:
            sides.setdefault(each.side, Counter()).update(words(each.text))
        if sides:
            found = {jpeg: Counter[str]() for jpeg in frames(film, design)}
            yield Sample(design.category, list(sides.values()), found)


def measure(kind: str, designs: Sequence[Design]) -> None:
    samples = list(photographed(designs))
    printed = sum(sample.printed.total() for sample in samples)
    for number, way in enumerate(PASSES, 1):
        pages = [(sample, jpeg) for sample in samples for jpeg in sample.unfinished()]
        if not pages:
            break
        texts = read([jpeg for _, jpeg in pages], way)
        for (sample, jpeg), found in zip(pages, texts, strict=True):
            sample.found[jpeg] |= found
        got = printed - sum(sample.unread.total() for sample in samples)
        print(f"{kind}, pass {number}: {got} of {printed} words, {got / printed:.1%}", flush=True)
    for sample in samples:
        if unread := sample.unread:
            count = f"{unread.total()} of {sample.printed.total()}"
            print(f"  {sample.category:<20}{count} unread: {' '.join(unread)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("categories", nargs="*", help="try only these")
    parser.add_argument("--variant", type=int, default=0, help="picks sizes, colours and texts")
    arguments = parser.parse_args()
    labelled = filter(fields_of, arguments.categories or categories())
    stock = [Design(category, variant=arguments.variant) for category in labelled]
    measure("Stock text", stock)
    measure("Task text", [with_task_text(design) for design in stock])


if __name__ == "__main__":
    main()
