"""Many episodes at once, into a folder that can be resumed."""
