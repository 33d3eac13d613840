"""Making and checking scenes and tasks."""
