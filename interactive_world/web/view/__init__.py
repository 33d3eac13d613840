"""``iworld view``: stored episodes in the browser."""
