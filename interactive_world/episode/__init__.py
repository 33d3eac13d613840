"""The turn loop, its frames and records, the oracle, and Gymnasium."""
