"""The assistants under test. They know the world only through the protocol."""
