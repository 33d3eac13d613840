"""Running episodes with agents, and the records and pages that they leave."""
