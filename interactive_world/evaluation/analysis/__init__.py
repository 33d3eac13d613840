"""Why an episode went as it did: its checkpoints, and an estimate of its first error."""
