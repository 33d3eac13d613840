"""BEHAVIOR-1K: its categories as our shapes, and its scene files as ours."""
