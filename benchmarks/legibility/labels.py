"""How many of the words on labels Tesseract reads in the LookAt frames, as they are sent.

It needs the `tesseract` program. Give categories to try only those.
"""

import io
import os
import re
import subprocess
import sys
from collections import Counter

from _views import KEY, showings, standing_before
from PIL import Image

from interactive_world.episode.film import Film
from interactive_world.protocol import Frame
from interactive_world.scenes.catalogue import build_model, categories
from interactive_world.scenes.layout import Design

# Tesseract wants print some 30 pixels high. Enlarging the decoded JPEG adds no information.
ENLARGED = 3
SPARSE_TEXT, ONE_BLOCK = "11", "6"


def words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text.lower()))


def read(jpeg: bytes) -> Counter[str]:
    image, png = Image.open(io.BytesIO(jpeg)), io.BytesIO()
    size = ENLARGED * image.width, ENLARGED * image.height
    image.resize(size, Image.Resampling.BICUBIC).save(png, "PNG", compress_level=1)
    found: Counter[str] = Counter()
    for layout in (SPARSE_TEXT, ONE_BLOCK):
        done = subprocess.run(
            ["tesseract", "stdin", "stdout", "--psm", layout],
            input=png.getvalue(),
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
            capture_output=True,
            check=True,
        )
        found |= words(done.stdout.decode())
    return found


def main() -> None:
    film, printed, missed = Film(), 0, 0
    for category in sys.argv[1:] or sorted(categories()):
        part = build_model(Design(category)).parts[0]
        if "read" not in part.affordances or not part.prints:
            continue
        wanted, found = words(" ".join(each.text for each in part.prints)), Counter[str]()
        start = standing_before(Design(category))
        for world in list(showings(start)) or [start.do(f"[LookAt] <{KEY}>")[0]]:
            found += read(Frame(0, lambda world=world: film.picture(world).color).jpeg)
        printed, missed = printed + wanted.total(), missed + (wanted - found).total()
        if unread := wanted - found:
            print(f"{category:<20}{unread.total()} of {wanted.total()} unread: {' '.join(unread)}")
    print(f"Read {printed - missed} of {printed} words: {1 - missed / printed:.1%}")


if __name__ == "__main__":
    main()
