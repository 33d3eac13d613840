"""``python -m interactive_world.run`` is ``iworld run``."""

import sys

from interactive_world.cli import main

if __name__ == "__main__":
    main(["run", *sys.argv[1:]])
