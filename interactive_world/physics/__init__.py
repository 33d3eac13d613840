"""Layer 1: world state, the body, and collision queries."""
