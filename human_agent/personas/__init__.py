"""Habits that make any person harder to guide."""

from .person import PERSONAS, WithPersona

__all__ = ["PERSONAS", "WithPersona"]
