"""Primitives that join and part things."""
