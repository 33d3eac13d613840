"""Layer 3: primitives, processes, predicates and perception."""
