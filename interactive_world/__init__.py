"""A simulator and benchmark for assistants on wearable cameras."""
