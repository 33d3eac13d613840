"""What the person can do. Importing a module registers its primitives."""

from interactive_world.semantics.primitives import devices, hands, looking, moving, using

__all__ = ["devices", "hands", "looking", "moving", "using"]
