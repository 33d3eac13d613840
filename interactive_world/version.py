"""The release number, and the name of the rules that its scores follow."""

VERSION = "0.1.0"

PROTOCOL = "InteractiveBench-1"
"""It rises with any change to turns, scoring or the literal person that can move a score."""
