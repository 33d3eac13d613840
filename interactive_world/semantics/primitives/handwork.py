"""Primitives that work on a thing with the hands or a tool."""
