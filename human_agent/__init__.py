"""The simulated person. They know the world only through the protocol."""
