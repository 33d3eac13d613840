"""Scores, intervals and comparisons, from stored runs alone."""
