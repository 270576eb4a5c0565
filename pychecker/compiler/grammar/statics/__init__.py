"""Continuous effects (611), on objects and on the rules."""
