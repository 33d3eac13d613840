"""Primitives that let things fall."""
