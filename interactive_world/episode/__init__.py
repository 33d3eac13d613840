"""The turn loop, its frames and scores, the oracle, and Gymnasium."""
