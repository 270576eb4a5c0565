"""What a step can derive: see "One step" in encodings/README.md."""

# The predicates that a step shows, with their arities.
OUTPUTS = {
    "add": 1,
    "del": 1,
    "forget": 1,
    "next": 2,
    "open_frame": 0,
    "decider": 1,
    "chose": 1,
    "note": 2,
    "illegal": 2,
    "undecided": 1,
    "unsure": 0,
    "halt": 0,
    "collect": 0,
    "idle": 0,
}
