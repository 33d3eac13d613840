"""The tasks put as static questions, with lettered options."""
