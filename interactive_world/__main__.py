"""``python -m interactive_world`` is ``iworld``."""

from interactive_world.cli import main

if __name__ == "__main__":
    main()
