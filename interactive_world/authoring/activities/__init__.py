"""Turning a BEHAVIOR activity into a Guidance TaskPack."""
