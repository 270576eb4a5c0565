"""Faults in the encodings that can be found without running a scenario."""
