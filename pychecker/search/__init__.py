"""The graph of a scenario's lines of play: exploring, merging, counting and limits."""
