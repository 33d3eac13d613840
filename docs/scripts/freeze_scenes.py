"""Write the bundled scenes afresh from the generator: all of them, or those that are named."""

import sys
from pathlib import Path

from interactive_world.authoring.places.generator import generate_scene

FOLDER = Path(__file__).parents[2] / "assets_manifest" / "scenes"
COUNTS = {"flat": 16, "house": 14, "office": 8, "shop": 6, "cafe": 6, "pharmacy": 2, "workshop": 2}

if __name__ == "__main__":
    for kind, count in COUNTS.items():
        for seed in range(1, count + 1):
            name = f"{kind}_{seed:02}"
            if name in sys.argv or len(sys.argv) == 1:
                text = generate_scene(kind, seed)
                (FOLDER / f"{name}.yaml").write_text(text, encoding="utf-8", newline="\n")
                print(name, flush=True)
