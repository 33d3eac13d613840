"""Primitives that slide furniture."""
