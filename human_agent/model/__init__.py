"""The person as played by a language model."""

from .person import ModelHuman

__all__ = ["ModelHuman"]
