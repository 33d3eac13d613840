"""The generator of floor plans and their furniture."""
