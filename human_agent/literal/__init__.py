"""The literal person: deterministic, free and fast."""

from .person import LiteralHuman

__all__ = ["LiteralHuman"]
