"""Measurements; `python -m benchmarks` runs the timed ones."""
