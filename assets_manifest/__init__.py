"""The object catalogue and the scenes, as data."""
