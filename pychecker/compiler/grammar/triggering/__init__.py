"""Triggered abilities (603), and the events that they watch."""
