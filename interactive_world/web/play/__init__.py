"""``iworld play``: a real person in either role."""
