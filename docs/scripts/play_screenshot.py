"""Photograph ``iworld play`` in Chromium, with the keys on their way into the drawer."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

from interactive_world import start

ROOT = Path(__file__).parents[2]
PICTURE = ROOT / "docs" / "media" / "play.jpg"
sys.path.append(str(ROOT / "tests"))

from support.browser import chromium  # noqa: E402
from support.sittings import play_process  # noqa: E402


def main() -> None:
    putting = next(a for a in start("FIND_03").actions if a.command.verb == "PutInside")
    with (
        tempfile.TemporaryDirectory() as out,
        chromium() as page,
        play_process("--task", "FIND_03", "--seeds", "0-4", "--out", out, "--no-open") as process,
    ):
        page.open(process.url, (1280, 800))
        page.move("#start")
        page["#advice"].send_keys("You put them in a drawer in the kitchen. Open it.")
        page.move("#say")
        times_s = [float(label.split()[0]) for label in page.texts("#assistant .strip button")]
        index = min(
            range(len(times_s)), key=lambda i: abs(times_s[i] * 1000 - putting.moments_ms[1])
        )
        page.all("#assistant .strip button")[index].click()
        page["#advice"].send_keys("The top one under the toaster.")
        page.settle()
        shot = Image.open(io.BytesIO(page.browser.get_screenshot_as_png()))
    shot.convert("RGB").save(PICTURE, quality=88, subsampling=0)


if __name__ == "__main__":
    main()
