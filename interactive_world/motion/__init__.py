"""Layer 2: routes, stances, postures and reaches."""
