"""Having an author model write a pack, which the gate and a reviewer model criticise."""

from interactive_world.authoring.generation.revising import MOST_REVISIONS, Draft, generate

__all__ = ["MOST_REVISIONS", "Draft", "generate"]
