"""The facts that goals can ask about. Each is a small function, registered once."""

from interactive_world.semantics.predicates import places, states
from interactive_world.semantics.predicates.registry import PREDICATES, Kind, Predicate
from interactive_world.semantics.predicates.users import find_predicate

__all__ = ["PREDICATES", "Kind", "Predicate", "find_predicate", "places", "states"]
