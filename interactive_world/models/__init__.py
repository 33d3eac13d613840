"""Vendor clients behind one small interface."""
