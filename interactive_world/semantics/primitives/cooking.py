"""Primitives that cook."""
