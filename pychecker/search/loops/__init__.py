"""Loops: rounds of play that can go on for ever, and shortcuts through them (732)."""

# The encodings' names for a task, a task and a label.
DRIFT, SKIPPED, REPEATS = "drift", "rounds_skipped", "repeats_loop"
