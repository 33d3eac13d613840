"""The iworld command. Each command imports what it needs when it runs, so help is instant."""

from interactive_world.cli.app import main

__all__ = ["main"]
