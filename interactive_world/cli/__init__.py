"""The iworld command."""
